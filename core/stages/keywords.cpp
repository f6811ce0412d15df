#include "core/stages/keywords.h"

#include "core/error.h"
#include "core/text.h"

namespace lifelens::stages {
namespace {

/// Visits runs of letters and digits, and each Chinese character by itself.
template <typename Visit>
void forEachWord(std::string_view text, const Visit& visit)
{
    std::string word;
    bool followsNumber = false;
    const auto finish = [&] {
        if (word.size() > 3 && word.back() == 's')
            word.pop_back();
        // "6 to 12 months" is "6-12 months".
        if (!word.empty() && !(followsNumber && (word == "to" || word == "到" || word == "至"))) {
            visit(word);
            followsNumber = isDigit(word.front());
        }
        word.clear();
    };
    const auto addAscii = [&](char character) {
        const auto lower = static_cast<char>(character | ' ');
        if (isDigit(character) || (lower >= 'a' && lower <= 'z'))
            word += lower;
        else
            finish();
    };
    if (isAscii(text)) {
        std::ranges::for_each(text, addAscii);
    } else {
        // ™ would become letters of the word before it.
        for (const QChar character :
             toQString(text).remove(u'™').normalized(QString::NormalizationForm_KC).toCaseFolded()) {
            const char16_t unit = character.unicode();
            if (unit < 0x80) {
                addAscii(static_cast<char>(unit));
                continue;
            }
            const bool standsAlone = character.script() == QChar::Script_Han;
            if (standsAlone || !character.isLetterOrNumber())
                finish();
            if (character.isLetterOrNumber())
                word += QStringView(&unit, 1).toUtf8().constData();
            if (standsAlone)
                finish();
        }
    }
    finish();
}

} // namespace

Keywords::Keywords(const tables::Frame& rows)
{
    for (std::size_t row = 0; row < rows.rows(); ++row) {
        Keyword keyword{std::string((*rows.values<tables::Texts>("keyword"))[row])};
        const double from = (*rows.values<tables::Numbers>("from_month"))[row];
        const double to = (*rows.values<tables::Numbers>("to_month"))[row];
        if (!std::isnan(from) || !std::isnan(to))
            keyword.ages = checkedAges(keyword.text, from, to);
        keyword.excludes = (*rows.values<tables::Texts>("excludes"))[row] == "yes";

        std::vector<Code> phrases;
        for (const QString& part : toQString(halfWidth(keyword.text)).split(u'&')) {
            const Code phrase = addPhrase(part.toStdString());
            if (phrase == noCode)
                refuse(Tr::tr("The keyword %1 needs letters or digits, and on both sides of any &.")
                           .arg(inQuotes(toQString(keyword.text))));
            m_phrases[phrase].keywords.push_back(static_cast<Code>(row));
            phrases.push_back(phrase);
        }
        m_phrasesOfKeyword.push_back(std::move(phrases));
        m_keywords.push_back(std::move(keyword));
    }
}

Code Keywords::addPhrase(std::string_view text)
{
    std::vector<Code> words;
    forEachWord(text, [&](std::string_view word) { words.push_back(m_words.add(word)); });
    if (words.empty())
        return noCode;
    m_phrasesByFirstWord.resize(m_words.size());
    std::vector<Code>& alike = m_phrasesByFirstWord[words.front()];
    for (const Code phrase : alike) {
        if (m_phrases[phrase].words == words)
            return phrase;
    }
    alike.push_back(static_cast<Code>(m_phrases.size()));
    m_phrases.push_back({std::move(words)});
    return alike.back();
}

std::vector<Code> Keywords::match(std::string_view text) const
{
    std::vector<Code> words;
    forEachWord(text, [&](std::string_view word) { words.push_back(m_words.find(word)); });

    struct Place {
        Code phrase = noCode;
        std::size_t begin = 0;
        std::size_t end = 0;
    };
    std::vector<Place> places;
    for (std::size_t begin = 0; begin < words.size(); ++begin) {
        if (words[begin] == noCode)
            continue;
        for (const Code phrase : m_phrasesByFirstWord[words[begin]]) {
            const std::vector<Code>& wanted = m_phrases[phrase].words;
            const std::size_t end = begin + wanted.size();
            if (end <= words.size() && std::ranges::equal(wanted, std::span(words).subspan(begin, wanted.size())))
                places.push_back({phrase, begin, end});
        }
    }
    std::set<Code> phrases;
    for (const Place& place : places) {
        if (!phrases.contains(place.phrase) && std::ranges::none_of(places, [&](const Place& other) {
                return other.begin < place.end && place.begin < other.end &&
                       other.end - other.begin > place.end - place.begin;
            }))
            phrases.insert(place.phrase);
    }

    std::set<Code> matched;
    for (const Code phrase : phrases) {
        for (const Code keyword : m_phrases[phrase].keywords) {
            if (!std::ranges::all_of(m_phrasesOfKeyword[keyword], [&](Code part) { return phrases.contains(part); }))
                continue;
            if (m_keywords[keyword].excludes)
                return {};
            matched.insert(keyword);
        }
    }
    return {matched.begin(), matched.end()};
}

std::optional<AgeRange> Keywords::agesOf(std::span<const Code> keywords) const
{
    std::optional<AgeRange> any;
    AgeRange all{-oldestAge, oldestAge};
    for (const Code keyword : keywords) {
        if (const std::optional<AgeRange> ages = m_keywords[keyword].ages) {
            all = {std::max(all.from, ages->from), std::min(all.to, ages->to)};
            any = {std::min(any.value_or(*ages).from, ages->from), std::max(any.value_or(*ages).to, ages->to)};
        }
    }
    return any && all.from < all.to ? all : any;
}

} // namespace lifelens::stages
