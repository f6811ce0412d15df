#include "core/needs/taxonomy.h"

#include "core/error.h"
#include "core/files.h"
#include "core/tables/kinds.h"
#include "core/text.h"

#include <algorithm>

namespace lifelens::needs {
namespace {

std::vector<std::string> needsOf(const tables::Frame& rows, const std::vector<std::string>& ownNeeds)
{
    Labels needs;
    for (const auto& names : {rows.values<tables::Texts>("need")->words, ownNeeds}) {
        for (const std::string& name : names)
            needs.add(name);
    }
    if (needs.size() > tables::maxNeeds)
        refuse(Tr::tr("The taxonomy and the events name more than %1 needs together, which is the limit.")
                   .arg(tables::maxNeeds));
    std::vector<std::string> names = needs.words();
    if (names.empty())
        std::ranges::transform(defaultNeeds(), std::back_inserter(names),
                               [](const DefaultNeed& need) { return need.name.toStdString(); });
    std::ranges::sort(names, {}, labelKey);
    return names;
}

/// Where a keyword ends in a name, and its length: the last noun says what a place is ("wine bar"), and of two that
/// end together the longer says more ("coffee shop").
using Match = std::pair<qsizetype, qsizetype>;

std::optional<Match> findKeyword(const QString& name, const QString& keyword)
{
    const bool isLatin = keyword.front().script() == QChar::Script_Latin;
    const auto isEdge = [&](qsizetype at) {
        return at < 0 || at >= name.size() || name[at].script() != QChar::Script_Latin;
    };
    for (qsizetype at = name.lastIndexOf(keyword); at >= 0; at = at == 0 ? -1 : name.lastIndexOf(keyword, at - 1)) {
        const qsizetype end = at + keyword.size();
        if (!isLatin || (isEdge(at - 1) && (isEdge(end) || (name[end] == u's' && isEdge(end + 1)))))
            return Match(end, keyword.size());
    }
    return std::nullopt;
}

const DefaultNeed* closestDefault(const QString& text)
{
    // These say only that something is sold, so any other keyword outranks them.
    static const QStringList vague{"shop", "store", "market", "club"};
    const QString name = toQString(labelKey(text.toStdString())).replace(u'_', u' ');
    const DefaultNeed* closest = nullptr;
    std::pair<bool, Match> best;
    for (const DefaultNeed& need : defaultNeeds()) {
        for (const QString& keyword : need.keywords) {
            const auto match = findKeyword(name, keyword);
            if (match && std::pair(!vague.contains(keyword), *match) > best) {
                best = {!vague.contains(keyword), *match};
                closest = &need;
            }
        }
    }
    return closest;
}

} // namespace

Way wayNamed(std::string_view name)
{
    if (name == wayName(Way::Delivery))
        return Way::Delivery;
    return name == wayName(Way::InStore) ? Way::InStore : Way::Unknown;
}

std::string_view wayName(Way way)
{
    if (way == Way::Unknown)
        return {};
    return way == Way::Delivery ? "delivery" : "in-store";
}

std::vector<tables::Field> taxonomyFields()
{
    return {
        {"category", tables::ValueType::Label}, {"need", tables::ValueType::Label}, {"way", tables::ValueType::Label}};
}

Taxonomy::Taxonomy(const tables::Frame& rows, const std::vector<std::string>& ownNeeds)
    : Taxonomy(needsOf(rows, ownNeeds), rows)
{
}

Taxonomy::Taxonomy(const std::vector<std::string>& needs, const tables::Frame& rows)
    : m_ways(needs.size(), Way::Unknown), m_rows(rows)
{
    for (const std::string& need : needs)
        m_needs.add(need);
    const auto& categories = *rows.values<tables::Texts>("category");
    const auto& needNames = *rows.values<tables::Texts>("need");
    const auto& ways = *rows.values<tables::Texts>("way");
    for (std::size_t row = 0; row < rows.rows(); ++row) {
        const Meaning meaning{static_cast<Need>(m_needs.find(needNames[row])), wayNamed(ways[row])};
        m_byCategory[labelKey(categories[row])] = meaning;
        if (meaning.need != noNeed && m_ways[meaning.need] == Way::Unknown)
            m_ways[meaning.need] = meaning.way;
    }
    for (const DefaultNeed& usual : defaultNeeds()) {
        if (const Code need = m_needs.find(usual.name.toStdString()); need != noCode && m_ways[need] == Way::Unknown)
            m_ways[need] = usual.way;
    }
}

Meaning Taxonomy::ofCategory(std::string_view category) const
{
    const auto found = m_byCategory.find(labelKey(category));
    if (found == m_byCategory.end())
        return ofNeed(category);
    const auto [need, way] = found->second;
    return {need, way == Way::Unknown && need != noNeed ? m_ways[need] : way};
}

Meaning Taxonomy::ofNeed(std::string_view need) const
{
    const Code code = m_needs.find(need);
    return code == noCode ? Meaning() : Meaning{static_cast<Need>(code), m_ways[code]};
}

const std::vector<DefaultNeed>& defaultNeeds()
{
    static const std::vector<DefaultNeed> needs = [] {
        std::vector<DefaultNeed> read;
        for (const QString& line : QString::fromUtf8(readFile(":/needs.csv")).split(u'\n', Qt::SkipEmptyParts).mid(1)) {
            const QStringList cells = line.split(u',');
            read.push_back({cells[0], wayNamed(cells[1].toStdString()), cells[2].split(u';')});
        }
        return read;
    }();
    return needs;
}

QString suggestNeed(const QString& category, const QStringList& inUse)
{
    const DefaultNeed* usual = closestDefault(category);
    for (const QString& need : inUse) {
        if (!need.isEmpty() && labelKey(need.toStdString()) == labelKey(category.toStdString()))
            return need;
    }
    if (!usual)
        return {};
    // The analyst's own name for the same thing, such as "takeaway" for food delivery.
    const auto own = std::ranges::find(inUse, usual, closestDefault);
    return own == inUse.end() ? usual->name : *own;
}

} // namespace lifelens::needs
