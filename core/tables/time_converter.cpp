#include "core/tables/converters.h"
#include "core/tables/ids.h"
#include "core/tables/zones.h"
#include "core/text.h"

namespace lifelens::tables {
namespace {

class TimeConverter : public Converter {
public:
    TimeConverter(const Binding& binding, const ConversionRules& rules)
        : m_binding(binding),
          m_rules(rules),
          m_replacements(binding.role, rules.options),
          m_holdsDates(binding.holdsDates && !rules.conventions.hasLateClocks),
          m_hasTimeZone(!rules.options.timeZone.isEmpty()),
          m_sourceZone(rules.options.sourceZone)
    {
        if (!rules.options.dateFormat.isEmpty())
            m_format.emplace(rules.options.dateFormat);
        // A date is right to within a day without the dataset's zone, which is not worth a question.
        if (m_sourceZone.isEmpty() && (binding.role.type == ValueType::Time || m_hasTimeZone))
            m_sourceZone = binding.headingZone;
    }

    void append(const Cells& cells, const CellTypes& types, std::vector<Fault>& faults) override
    {
        if (const auto* typed = std::get_if<TimeCells>(&cells)) {
            for (std::size_t row = 0; row < typed->times.size(); ++row) {
                const Time time = typed->times[row];
                if (isPlausible(time))
                    addTime({typed->isUtc ? Status::Utc : Status::Local, time});
                else
                    addGap(row, time == noTime || isPlaceholderTime(time), {}, faults);
            }
            return;
        }
        std::deque<std::string> storage;
        const TextCells texts = asText(cells, storage);
        for (std::size_t row = 0; row < texts.size(); ++row) {
            const std::string_view text = m_replacements.apply(trimmed(texts[row]));
            const ParsedTime parsed = parseCell(text, getCellType(types, row));
            if (parsed.status == Status::Utc && m_utcRows.empty())
                m_utcExample = text;
            if (parsed.status == Status::Invalid)
                addGap(row, meansMissing(text) || isPlaceholderDate(text), text, faults);
            else
                addTime(parsed);
        }
    }

    void reserve(std::size_t rowCount) override { m_times.reserve(rowCount); }

    Values finish() override
    {
        moveToZone(m_utcRows, {});
        moveToZone(m_sourceZoneRows, m_sourceZone);
        return std::move(m_times);
    }

private:
    using Status = ParsedTime::Status;

    /// 201105 is May 2011 or 5 November 2020.
    bool isAmbiguousNumber(std::string_view text) const
    {
        return text.size() == 6 && m_binding.role.type != ValueType::Month && std::ranges::all_of(text, isDigit);
    }

    ParsedTime parseCell(std::string_view text, CellType type) const
    {
        if (m_format && type != CellType::Date) {
            if (const ParsedTime formatted = m_format->parse(text); formatted.status != Status::Invalid)
                return formatted;
        }
        const Conventions& conventions = m_rules.conventions;
        if (m_rules.header.serialDayOffset && type == CellType::Text && !conventions.hasSwappedDates &&
            parseTime(text).status == Status::NeedsOrder)
            throw Undecided(Undecided::Topic::SwappedDates);
        if (isAmbiguousNumber(text))
            return {};
        ParsedTime parsed = parseTime(text, conventions.dateOrder);
        if (parsed.status == Status::Invalid)
            parsed = parseTime(withoutTextPrefix(text), conventions.dateOrder);
        if (parsed.status == Status::Invalid)
            return m_binding.role.type == ValueType::Month ? parseShortMonth(text) : parsed;
        if (parsed.status == Status::NeedsOrder)
            throw Undecided(Undecided::Topic::DateOrder);
        constexpr std::size_t serialDigits = 5;
        if (type == CellType::Number && text.substr(0, text.find('.')).size() == serialDigits)
            parsed.time += std::chrono::days(m_rules.header.serialDayOffset.value_or(0));
        else if (type == CellType::Date && conventions.hasSwappedDates.value_or(false))
            parsed.time = exchangeDayAndMonth(parsed.time);
        return parsed;
    }

    void addGap(std::size_t row, bool isMissing, std::string_view text, std::vector<Fault>& faults)
    {
        m_times.push_back(noTime);
        if (isMissing && m_binding.isRequired)
            faults.push_back(makeEmptyFault(row));
        else if (!isMissing && isAmbiguousNumber(text))
            faults.push_back({row, Tr::tr("six digits can be a year and month, or a date with a short year"),
                              Fault::Cause::NotDate});
        else if (!isMissing)
            faults.push_back({row, Tr::tr("it is not a date that exists"), Fault::Cause::NotDate});
    }

    void addTime(ParsedTime parsed)
    {
        if (m_holdsDates && parsed.time != dayOf(parsed.time))
            throw Undecided(Undecided::Topic::LateClocks);
        const bool isInstant = parsed.status == Status::Utc || (parsed.status == Status::WithOffset && m_hasTimeZone);
        const bool isInSourceZone = parsed.status == Status::Local && !m_sourceZone.isEmpty();
        // pandas and JavaScript write a date as midnight in UTC, which a zone to the west would make the day before.
        if ((isInstant || isInSourceZone) && !m_holdsDates &&
            (m_binding.role.type == ValueType::Time || parsed.time != dayOf(parsed.time))) {
            (isInstant ? m_utcRows : m_sourceZoneRows).push_back(m_times.size());
            parsed.time -= std::chrono::seconds(parsed.offsetSeconds);
        }
        m_times.push_back(parsed.time);
    }

    void moveToZone(const std::vector<std::uint32_t>& rows, const QString& sourceZone)
    {
        if (rows.empty())
            return;
        if (!m_hasTimeZone) {
            const QString example = m_utcExample.empty() ? timeText(m_times[rows.front()]) : toQString(m_utcExample);
            const QString zone = sourceZone.isEmpty() ? "UTC" : sourceZone;
            refuse(Tr::tr("The value %1 of %2 is in %3 and not in local time, so name the time zone where it happened, "
                          "such as Asia/Shanghai.")
                       .arg(inQuotes(example), toQString(m_binding.role.name), zone),
                   Remedy::TimeZone);
        }
        Times times(rows.size());
        std::ranges::transform(rows, times.begin(), [&](std::uint32_t row) { return m_times[row]; });
        times = inZone(times, m_rules.options.timeZone, sourceZone);
        for (std::size_t index = 0; index < rows.size(); ++index)
            m_times[rows[index]] = times[index];
    }

    const Binding& m_binding;
    ConversionRules m_rules;
    Replacements m_replacements;
    std::optional<DateFormat> m_format;
    bool m_holdsDates;
    bool m_hasTimeZone;
    QString m_sourceZone;
    Times m_times;
    std::vector<std::uint32_t> m_utcRows;
    std::string m_utcExample;
    std::vector<std::uint32_t> m_sourceZoneRows;
};

} // namespace

std::unique_ptr<Converter> makeTimeConverter(const Binding& binding, const ConversionRules& rules)
{
    return std::make_unique<TimeConverter>(binding, rules);
}

} // namespace lifelens::tables
