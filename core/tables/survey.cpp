#include "core/tables/survey.h"

#include "core/text.h"

#include <algorithm>
#include <array>
#include <ranges>
#include <set>

namespace lifelens::tables {
namespace {

/// Counts, for each way of reading a column, the values that it cannot read and another can.
class Votes {
public:
    explicit Votes(Remedy topic) : m_isDates(topic == Remedy::DateOrder), m_against(m_isDates ? 3 : 2) {}

    bool concerns(const Binding& binding) const
    {
        const Values empty = missingColumn(binding.role.field(), 0).values;
        return m_isDates ? std::holds_alternative<Times>(empty)
                         : binding.holdsNumbers || std::holds_alternative<Numbers>(empty);
    }

    void add(const Role& role, std::string_view text, std::int64_t line)
    {
        std::array<std::optional<double>, 3> readings;
        if (!m_isDates) {
            const NumberReadings number = readingsFor(role, text);
            readings = {number.withPoint, number.withComma};
        } else if (parseTime(text).status == ParsedTime::Status::NeedsOrder) {
            for (std::size_t order = 0; order < readings.size(); ++order) {
                if (const ParsedTime parsed = parseTime(text, static_cast<DateOrder>(order));
                    parsed.status != ParsedTime::Status::Invalid)
                    readings[order] = static_cast<double>(parsed.time.time_since_epoch().count());
            }
        }
        const auto* first = std::ranges::find_if(readings, [](const auto& reading) { return reading.has_value(); });
        if (first == readings.end())
            return;
        for (std::size_t way = 0; way < m_against.size(); ++way) {
            m_against[way] += readings[way] ? 0 : 1;
            if (readings[way] && readings[way] != *first && example.isEmpty()) {
                example = toQString(text);
                exampleLine = line;
            }
        }
    }

    /// A few stray values may speak against the winner; they become bad rows.
    std::optional<std::size_t> winner() const
    {
        constexpr std::int64_t margin = 20;
        const auto best = std::ranges::min_element(m_against);
        const auto rivals =
            std::ranges::count_if(m_against, [&](std::int64_t against) { return against <= *best * margin; });
        return rivals == 1 ? std::optional<std::size_t>(best - m_against.begin()) : std::nullopt;
    }

    std::size_t leastBad() const { return std::ranges::min_element(m_against) - m_against.begin(); }
    bool isContradictory() const { return std::ranges::min(m_against) > 0; }

    /// A value that two ways read differently.
    QString example;
    std::int64_t exampleLine = 0;

private:
    bool m_isDates;
    std::vector<std::int64_t> m_against;
};

using CellVisitor = std::function<void(const Binding&, std::string_view text, CellType, std::int64_t line)>;

/// Calls `visit` for each cell in the column of each of `bindings`, until `isDone` or the end of the file.
void visitCells(const FilePlan& plan, const std::vector<Binding>& bindings, const CellVisitor& visit,
                const std::function<bool()>& isDone, const Progress& progress)
{
    const auto reader = plan.open();
    const std::vector<bool> columns = Mapping{bindings}.wantedColumns(plan.head);
    do {
        progress.report(0.0);
        const auto slice = reader->next(1U << 20U, columns);
        if (!slice)
            break;
        (*slice)([&](const Batch& batch) {
            for (const Binding& binding : bindings) {
                std::deque<std::string> storage;
                const Cells cells =
                    binding.column ? batch.columns[*binding.column] : TextCells(batch.lines.size(), binding.constant);
                const TextCells texts = asText(cells, storage);
                const CellTypes& types = batch.getTypes(binding.column ? *binding.column : SIZE_MAX);
                for (std::size_t row = 0; row < texts.size(); ++row)
                    visit(binding, trimmed(texts[row]),
                          std::holds_alternative<Numbers>(cells) ? CellType::Number : getCellType(types, row),
                          batch.lines[row]);
            }
        });
    } while (!isDone() && !plan.readOptions.headOnly);
}

std::vector<Binding> selectBindings(const FilePlan& plan, const Votes& votes)
{
    std::vector<Binding> bindings = plan.mapping.bindings;
    std::erase_if(bindings, [&](const Binding& binding) { return !votes.concerns(binding); });
    return bindings;
}

Votes countVotes(Remedy topic, const FilePlan& plan, const Progress& progress)
{
    Votes votes(topic);
    const auto vote = [&](const Binding& binding, std::string_view text, CellType type, std::int64_t line) {
        if (type == CellType::Text)
            votes.add(binding.role, text, line);
    };
    visitCells(plan, selectBindings(plan, votes), vote, [&] { return votes.winner().has_value(); }, progress);
    return votes;
}

/// A column of numbers holds hours, HHMM or HHMMSS, as its longest value shows.
int findClockDigits(const FilePlan& plan, const Progress& progress)
{
    std::vector<Binding> clocks;
    for (const Binding& binding : plan.mapping.bindings) {
        if (binding.clockColumn)
            clocks.push_back({binding.role, binding.clockColumn});
    }
    int digitCount = 2;
    const auto measure = [&](const Binding&, std::string_view text, CellType, std::int64_t) {
        if (text.size() > 6 || !std::ranges::all_of(text, isDigit))
            return;
        const bool isPastHours = text.size() > 2 || (text.size() == 2 && text > "24");
        digitCount = std::max(digitCount, text.size() > 4 ? 6 : isPastHours ? 4 : 2);
    };
    visitCells(plan, clocks, measure, [&] { return digitCount == 6; }, progress);
    return digitCount;
}

/// A spreadsheet that opens the CSV of another locale makes a wrong date of each value whose day is at most 12, and
/// leaves the others as text. Swapping is confirmed if it brings the dates closer to those texts.
bool findSwappedDates(const FilePlan& plan, const Progress& progress)
{
    bool isPossible = true;
    std::set<Day> typedDays;
    std::set<Day> textDays;
    const auto collect = [&](const Binding&, std::string_view text, CellType type, std::int64_t) {
        const ParsedTime parsed = parseTime(text);
        if (type == CellType::Date && parsed.time != noTime) {
            typedDays.insert(dayOf(parsed.time));
            isPossible &= toQDate(dayOf(parsed.time)).day() <= 12;
        } else if (parsed.status == ParsedTime::Status::NeedsOrder) {
            const Time dayFirst = parseTime(text, DateOrder::DayFirst).time;
            const Time monthFirst = parseTime(text, DateOrder::MonthFirst).time;
            isPossible &= dayFirst == noTime || monthFirst == noTime;
            if (dayFirst != monthFirst)
                textDays.insert(dayOf(std::max(dayFirst, monthFirst)));
        }
    };
    visitCells(plan, selectBindings(plan, Votes(Remedy::DateOrder)), collect, [&] { return !isPossible; }, progress);
    if (!isPossible || typedDays.empty() || textDays.empty())
        return false;
    const auto measureDistance = [&](Day day) {
        return std::ranges::min(textDays |
                                std::views::transform([&](Day text) { return std::abs((text - day).count()); }));
    };
    std::int64_t gain = 0;
    for (const Day day : typedDays)
        gain += measureDistance(day) - measureDistance(dayOf(exchangeDayAndMonth(day)));
    // Over whole years both readings are equally close, and then so many dates with no day above 12 decide.
    constexpr std::size_t minConclusiveCount = 20;
    return gain > 0 || typedDays.size() >= minConclusiveCount;
}

void settleByVotes(Remedy topic, std::span<const FilePlan> plans, std::size_t index, Conventions& conventions,
                   const Progress& progress)
{
    const FilePlan& plan = plans[index];
    const Votes own = countVotes(topic, plan, progress);
    std::optional<std::size_t> way = own.winner();
    // Where no value has two readings, the choice changes no value. A mix of date orders is still worth a question.
    if (!way && own.example.isEmpty() && (topic == Remedy::DecimalMark || !own.isContradictory()))
        way = own.leastBad();
    for (std::size_t other = 0; other < plans.size() && !way && !own.isContradictory(); ++other) {
        if (other != index)
            way = countVotes(topic, plans[other], progress).winner();
    }

    const Conventions earlier = own.isContradictory() ? Conventions() : plan.options.earlierConventions;
    if (topic == Remedy::DateOrder)
        conventions.dateOrder = way ? static_cast<DateOrder>(*way) : earlier.dateOrder;
    else
        conventions.decimalMark = way ? static_cast<DecimalMark>(*way) : earlier.decimalMark;
    if (topic == Remedy::DateOrder ? conventions.dateOrder.has_value() : conventions.decimalMark.has_value())
        return;

    if (topic == Remedy::DateOrder && own.isContradictory())
        refuse(Tr::tr("Some dates of %1 have the day first and others the month, so say which is right.")
                   .arg(plan.head.fileName),
               topic);
    const QString sentence =
        topic == Remedy::DateOrder
            ? Tr::tr("Nothing in %1 shows whether the day or the month comes first in the date %2 on line %3.")
            : Tr::tr("Nothing in %1 shows whether the number %2 on line %3 has decimals or thousands.");
    refuse(sentence.arg(plan.head.fileName, inQuotes(own.example), QString::number(own.exampleLine)), topic);
}

} // namespace

void settle(Undecided::Topic topic, std::span<const FilePlan> plans, std::size_t index, Conventions& conventions,
            const Progress& progress)
{
    switch (topic) {
    case Undecided::Topic::DateOrder:
        settleByVotes(Remedy::DateOrder, plans, index, conventions, progress);
        break;
    case Undecided::Topic::DecimalMark:
        settleByVotes(Remedy::DecimalMark, plans, index, conventions, progress);
        break;
    case Undecided::Topic::ClockDigits:
        conventions.clockDigits = findClockDigits(plans[index], progress);
        break;
    case Undecided::Topic::SwappedDates:
        conventions.hasSwappedDates = findSwappedDates(plans[index], progress);
        break;
    case Undecided::Topic::LateClocks:
        conventions.hasLateClocks = true;
        break;
    }
}

} // namespace lifelens::tables
