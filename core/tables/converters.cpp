#include "core/tables/converters.h"

#include "core/tables/cell_index.h"
#include "core/tables/ids.h"
#include "core/text.h"

#include <QRegularExpression>

#include <cmath>

namespace lifelens::tables {
namespace {

/// What a spreadsheet makes of an id such as -kPU9_x, or of a formula that failed.
bool isSpreadsheetError(std::string_view text)
{
    static const QStringList errors{"#NAME?", "#REF!", "#VALUE!", "#DIV/0!", "#NUM!", "#NULL!"};
    return text.starts_with('#') && errors.contains(toQString(text));
}

/// As asText(), without copying cells that are text already. Others are put in `formatted`.
const TextCells& viewAsText(const Cells& cells, TextCells& formatted, std::deque<std::string>& storage)
{
    const auto* texts = std::get_if<TextCells>(&cells);
    return texts ? *texts : formatted = asText(cells, storage);
}

bool namesTotal(std::string_view text)
{
    static const QRegularExpression total("^((grand |sub[- ]?)?totals?|合计|总计|小计|汇总|合計|總計) ?[:：]?$",
                                          QRegularExpression::CaseInsensitiveOption);
    // This runs for each distinct id, and nearly all end in a digit or are long.
    constexpr std::size_t longest = 16;
    return text.size() <= longest && std::ranges::none_of(text, isDigit) && toQString(text).contains(total);
}

/// Reads the numbers of one column under its file's decimal mark.
class NumberReader {
public:
    static constexpr double unreadable = std::numeric_limits<double>::infinity();

    NumberReader(const Role& role, const ConversionRules& rules)
        : m_role(role),
          m_mark(rules.conventions.decimalMark),
          m_trustsPoint(m_mark ? m_mark == DecimalMark::Point : !rules.header.suggestsDecimalComma)
    {
    }

    double read(std::string_view text, CellType type) const
    {
        const auto plain = m_trustsPoint || type == CellType::Number ? parsePlainNumber(text) : std::nullopt;
        return plain ? *plain : readWritten(text);
    }

    /// A number with a decimal comma or groups as a program writes it. Other text, such as 007 or +86, stays.
    std::string plainly(std::string_view text, CellType type) const
    {
        const double number =
            isAscii(text) && text.find_first_of(".,") == std::string_view::npos ? noNumber : read(text, type);
        if (!std::isfinite(number) || parsePlainNumber(text) == number)
            return std::string(withoutPointZero(text));
        std::string plain;
        appendNumber(plain, number);
        return plain;
    }

private:
    double readWritten(std::string_view text) const
    {
        if (meansMissing(text))
            return noNumber;
        const NumberReadings readings = readingsFor(m_role, text);
        // A decimal comma anywhere casts doubt on every 1.234 before it.
        if (!m_mark && (readings.isAmbiguous() || (m_trustsPoint && readings.withComma && !readings.withPoint)))
            throw Undecided(Undecided::Topic::DecimalMark);
        return readings.under(m_mark.value_or(DecimalMark::Point)).value_or(unreadable);
    }

    const Role& m_role;
    std::optional<DecimalMark> m_mark;
    bool m_trustsPoint;
};

/// Looks each cell up, and works only on the ones that it has not met.
class TextConverter : public Converter {
public:
    TextConverter(const Binding& binding, const ConversionRules& rules)
        : m_binding(binding),
          m_replacements(binding.role, rules.options),
          m_numberReader(binding.role, rules),
          m_groupsWithPoints(rules.header.suggestsDecimalComma)
    {
        for (const Word& word : binding.role.words) {
            for (const QString& spelling : word.synonyms + QStringList(toQString(word.value)))
                m_knownWords[nameKey(spelling)] = word.value;
        }
    }

    void append(const Cells& cells, const CellTypes& types, std::vector<Fault>& faults) override
    {
        std::deque<std::string> storage;
        TextCells formatted;
        const TextCells& texts = viewAsText(cells, formatted, storage);
        const bool isText = std::holds_alternative<TextCells>(cells);
        std::vector<Code> codes = m_cells.add(texts);
        for (std::size_t row = 0; row < texts.size(); ++row) {
            const Code cell = codes[row];
            if (cell == std::ssize(m_wordOfCell))
                learn(texts[row], isText ? getCellType(types, row) : CellType::Number);
            const Code word = m_wordOfCell[cell];
            if (word == noCode && m_faults.contains(cell))
                faults.emplace_back(m_faults[cell]).row = row;
            codes[row] = word;
        }
        m_texts.codes.insert(m_texts.codes.end(), codes.begin(), codes.end());
    }

    void reserve(std::size_t rowCount) override { m_texts.codes.reserve(rowCount); }

    Values finish() override
    {
        if (!m_hasTwins)
            return std::move(m_texts);
        // Tidying can make two cells one word.
        Dictionary distinct;
        std::vector<Code> merged;
        std::ranges::transform(m_texts.words, std::back_inserter(merged),
                               [&](const std::string& word) { return distinct.add(word); });
        for (Code& code : m_texts.codes)
            code = code == noCode ? noCode : merged[code];
        return Texts{distinct.words(), std::move(m_texts.codes)};
    }

private:
    void learn(std::string_view cell, CellType type)
    {
        const std::string_view given = trimmed(cell);
        const std::string_view text = m_replacements.apply(given);
        // A value that the user has mapped, even to itself, is meant.
        const bool isMeant = text.data() != given.data();
        Fault fault{.reason = isMeant ? QString() : reasonAgainst(text)};
        std::string word;
        if (fault.reason.isEmpty())
            word = text.empty() || (!isMeant && isMissing(text)) ? m_binding.role.fallback : tidy(text, type, fault);
        if (word.empty() && m_binding.isRequired && fault.reason.isEmpty())
            fault = makeEmptyFault(0);
        if (!fault.reason.isEmpty())
            m_faults[static_cast<Code>(m_wordOfCell.size())] = fault;
        m_wordOfCell.push_back(word.empty() ? noCode : static_cast<Code>(m_texts.words.size()));
        if (!word.empty()) {
            m_hasTwins |= word != cell;
            m_texts.words.push_back(std::move(word));
        }
    }

    /// NA may be North America, and None a real answer, but no id or label is named as a program prints a null.
    bool isMissing(std::string_view text) const
    {
        using namespace std::string_view_literals;
        static constexpr std::array nulls{"NULL"sv, "null"sv, "(null)"sv, "NaN"sv, "nan"sv, "<NA>"sv, "undefined"sv};
        const Role& role = m_binding.role;
        return text == "\\N" || text == "#N/A" || text == "NULL" || (role.marksMeanMissing && meansMissing(text)) ||
               (role.type != ValueType::Text && std::ranges::count(nulls, text) > 0) ||
               (role.type == ValueType::Id && (text == "None" || text == "N/A"));
    }

    QString reasonAgainst(std::string_view text) const
    {
        if (m_binding.role.type != ValueType::Text && isSpreadsheetError(text))
            return Tr::tr("it is a spreadsheet's error, and the value is lost");
        if (!m_binding.keyHeading || text.empty())
            return {};
        if (text == m_binding.keyHeading)
            return Tr::tr("the row repeats the header");
        return namesTotal(text) ? Tr::tr("the row is a total of other rows") : QString();
    }

    std::string tidy(std::string_view text, CellType type, Fault& fault) const
    {
        const Role& role = m_binding.role;
        if (m_binding.holdsNumbers)
            return m_numberReader.plainly(text, type);
        if (role.type == ValueType::Id) {
            if (isRoundedId(withoutTextPrefix(text))) {
                fault.reason = Tr::tr("a spreadsheet has rounded this id; export the column again as text");
                return {};
            }
            return normalizeId(m_binding.hasFloatIds ? withoutPointZero(text) : text, m_groupsWithPoints);
        }
        // WeChat Pay puts a backtick before every cell.
        if (role.type == ValueType::Label && !text.starts_with('\''))
            text = withoutTextPrefix(text);
        if (const auto known = m_knownWords.empty() ? m_knownWords.end() : m_knownWords.find(nameKey(toQString(text)));
            known != m_knownWords.end())
            return known->second;
        if (!role.takesOtherWords) {
            QStringList allowed;
            std::ranges::transform(role.words, std::back_inserter(allowed), toQString, &Word::value);
            fault = {0, Tr::tr("it is none of %1").arg(allowed.join(", ")), Fault::Cause::UnknownWord};
            return {};
        }
        if (role.type == ValueType::Label)
            return toQString(text).normalized(QString::NormalizationForm_C).simplified().toStdString();
        if (isAscii(text) && text.find('\r') == std::string_view::npos)
            return std::string(text);
        return toQString(text)
            .normalized(QString::NormalizationForm_C)
            .replace("\r\n", "\n")
            .replace(u'\r', u'\n')
            .toStdString();
    }

    const Binding& m_binding;
    Replacements m_replacements;
    NumberReader m_numberReader;
    bool m_groupsWithPoints;
    std::map<QString, std::string> m_knownWords;
    CellIndex m_cells;
    std::vector<Code> m_wordOfCell;
    std::map<Code, Fault> m_faults;
    Texts m_texts;
    bool m_hasTwins = false;
};

class NumberConverter : public Converter {
public:
    NumberConverter(const Binding& binding, const ConversionRules& rules)
        : m_binding(binding), m_replacements(binding.role, rules.options), m_reader(binding.role, rules)
    {
    }

    void append(const Cells& cells, const CellTypes& types, std::vector<Fault>& faults) override
    {
        const std::size_t first = m_numbers.size();
        if (const auto* numbers = std::get_if<Numbers>(&cells)) {
            m_numbers.insert(m_numbers.end(), numbers->begin(), numbers->end());
            if (!m_replacements.isEmpty())
                replaceTyped(cells, first);
        } else {
            std::deque<std::string> storage;
            TextCells formatted;
            for (const std::string_view text : viewAsText(cells, formatted, storage))
                m_numbers.push_back(
                    m_reader.read(m_replacements.apply(trimmed(text)), getCellType(types, m_numbers.size() - first)));
        }
        const Role& role = m_binding.role;
        for (std::size_t row = first; row < m_numbers.size(); ++row) {
            const double number = m_numbers[row];
            if ((number >= role.min && number <= role.max && std::isfinite(number)) ||
                (std::isnan(number) && !m_binding.isRequired))
                continue;
            faults.push_back(makeFault(row - first, number));
            m_numbers[row] = noNumber;
        }
    }

    void reserve(std::size_t rowCount) override { m_numbers.reserve(rowCount); }
    Values finish() override { return std::move(m_numbers); }

private:
    void replaceTyped(const Cells& cells, std::size_t first)
    {
        std::deque<std::string> storage;
        const TextCells texts = asText(cells, storage);
        for (std::size_t row = 0; row < texts.size(); ++row) {
            if (const std::string_view replaced = m_replacements.apply(texts[row]); replaced != texts[row])
                m_numbers[first + row] = m_reader.read(replaced, CellType::Text);
        }
    }

    Fault makeFault(std::size_t row, double number) const
    {
        const Role& role = m_binding.role;
        if (std::isnan(number))
            return makeEmptyFault(row);
        if (std::isinf(number))
            return {row, Tr::tr("it is not a number"), Fault::Cause::NotNumber};
        return {row,
                std::isinf(role.max) ? Tr::tr("it is below %1").arg(role.min)
                                     : Tr::tr("it is outside %1 to %2").arg(role.min).arg(role.max),
                Fault::Cause::OutOfRange};
    }

    const Binding& m_binding;
    Replacements m_replacements;
    NumberReader m_reader;
    Numbers m_numbers;
};

} // namespace

Replacements::Replacements(const Role& role, const ImportOptions& options)
{
    if (const auto replacements = options.values.find(role.name); replacements != options.values.end()) {
        for (const auto& [from, to] : replacements->second)
            m_byKey[labelKey(from.toStdString())] = to.toStdString();
    }
}

std::string_view Replacements::lookUp(std::string_view text) const
{
    const auto found = m_byKey.find(labelKey(text));
    return found == m_byKey.end() ? text : found->second;
}

Fault makeEmptyFault(std::size_t row)
{
    return {row, Tr::tr("it is empty"), Fault::Cause::Empty};
}

NumberReadings readingsFor(const Role& role, std::string_view text)
{
    if (role.isPercentage && text.size() > 1 && text.ends_with('%'))
        text = trimmed(text.substr(0, text.size() - 1));
    NumberReadings readings = parseNumber(text);
    if (readings.isAmbiguous()) {
        const auto fits = [&](const std::optional<double>& number) {
            return number >= role.min && number <= role.max && (!role.isWhole || number == std::floor(*number));
        };
        if (!fits(readings.withPoint))
            readings.withPoint.reset();
        else if (!fits(readings.withComma))
            readings.withComma.reset();
    }
    return readings;
}

std::unique_ptr<Converter> makeConverter(const Binding& binding, const ConversionRules& rules)
{
    const Values empty = missingColumn(binding.role.field(), 0).values;
    if (std::holds_alternative<Times>(empty))
        return makeTimeConverter(binding, rules);
    if (std::holds_alternative<Numbers>(empty))
        return std::make_unique<NumberConverter>(binding, rules);
    return std::make_unique<TextConverter>(binding, rules);
}

} // namespace lifelens::tables
