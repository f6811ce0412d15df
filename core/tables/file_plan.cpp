#include "core/tables/file_plan.h"

#include "core/text.h"

#include <algorithm>
#include <ranges>

namespace lifelens::tables {
namespace {

/// Joins a date, which may be written as its midnight, and a clock such as 8:05 or 805.
std::string joinDateAndClock(std::string_view date, std::string_view clock, const Conventions& conventions)
{
    if (const std::size_t midnight = date.find("00:00:00"); midnight != std::string_view::npos && midnight > 0)
        date = date.substr(0, midnight - 1);
    std::string joined = std::string(date) + ' ';
    if (!clock.empty() && std::ranges::all_of(clock, isDigit)) {
        if (!conventions.clockDigits)
            throw Undecided(Undecided::Topic::ClockDigits);
        joined.append(std::max<std::ptrdiff_t>(*conventions.clockDigits - std::ssize(clock), 0), '0');
    }
    return std::string(trimmed(joined.append(clock)));
}

/// Exports write 0, 0 for a position that they could not find.
void clearZeroPositions(Frame& frame, const std::string& prefix)
{
    const auto findNumbers = [&](const std::string& name) {
        const auto column = std::ranges::find(frame.columns, Field{prefix + name, ValueType::Number}, &Column::field);
        return column == frame.columns.end() ? nullptr : &std::get<Numbers>(column->values);
    };
    Numbers* latitudes = findNumbers("latitude");
    Numbers* longitudes = findNumbers("longitude");
    for (std::size_t row = 0; latitudes && longitudes && row < latitudes->size(); ++row) {
        if ((*latitudes)[row] == 0 && (*longitudes)[row] == 0)
            (*latitudes)[row] = (*longitudes)[row] = noNumber;
    }
}

/// Cuts the times of a Date or Month column to its precision, and returns the seconds that each one lost.
Numbers truncateTimes(Column& column)
{
    Numbers remainders;
    for (Time& time : std::get<Times>(column.values)) {
        const Time truncated =
            time == noTime ? noTime : Time(column.field.type == ValueType::Date ? dayOf(time) : monthOf(time));
        remainders.push_back(time == truncated ? noNumber : static_cast<double>((time - truncated).count()));
        time = truncated;
    }
    return remainders;
}

/// Turns the batches of one slice into one frame.
class SliceConverter {
public:
    SliceConverter(const FilePlan& plan, const Conventions& conventions)
        : m_plan(plan), m_conventions(conventions), m_wanted(plan.wanted()), m_hashes(plan.hashes.columns.size())
    {
        for (const Binding& binding : plan.mapping.bindings)
            m_converters.push_back(makeConverter(binding, {conventions, plan.head.header, plan.options}));
    }

    void add(const Batch& batch)
    {
        // The text of a broken row cannot be cut into columns, so none of it is kept if any column is to stay out.
        const bool keepsText = std::ranges::all_of(m_wanted, std::identity());
        for (const BrokenRow& broken : batch.broken)
            m_rejects.push_back({.file = m_plan.head.fileName,
                                 .line = broken.line,
                                 .reason = broken.reason,
                                 .row = keepsText ? broken.text.substr(0, maxCellBytes) : "",
                                 .validQuoting = broken.validQuoting});

        std::map<std::size_t, Reject> rejects;
        for (std::size_t index = 0; index < m_converters.size(); ++index) {
            const Binding& binding = m_plan.mapping.bindings[index];
            Cells made;
            std::deque<std::string> storage;
            const Cells& cells = readCells(binding, batch, made, storage);
            checkSizes(cells, batch);
            std::vector<Fault> faults;
            m_converters[index]->reserve(batch.sliceRowCount);
            m_converters[index]->append(cells, batch.getTypes(&cells == &made ? SIZE_MAX : *binding.column), faults);
            if (faults.empty())
                continue;
            const TextCells texts = asText(cells, storage);
            const QString column =
                binding.column ? m_plan.head.columnName(*binding.column) : toQString(binding.role.name);
            for (const Fault& fault : faults)
                rejects.try_emplace(fault.row, Reject{m_plan.head.fileName,
                                                      batch.lines[fault.row],
                                                      column,
                                                      std::string(texts[fault.row]),
                                                      fault.reason,
                                                      {},
                                                      binding.role.name,
                                                      fault.cause});
        }
        if (!rejects.empty())
            keep(rejects, batch);
        for (std::size_t index = 0; index < m_hashes.size(); ++index)
            m_plan.hashes.columns[index].appendHashes(batch, m_hashes[index]);
        m_rows += batch.lines.size();
    }

    ConvertedRows finish()
    {
        Frame frame;
        Numbers timeRemainders;
        for (std::size_t index = 0; index < m_converters.size(); ++index) {
            Column column{m_plan.mapping.bindings[index].role.field(), m_converters[index]->finish()};
            if (column.field.type == ValueType::Date || column.field.type == ValueType::Month) {
                Numbers remainders = truncateTimes(column);
                if (column.field.name == m_plan.hashes.truncatedRole)
                    timeRemainders = std::move(remainders);
            }
            frame.columns.push_back(std::move(column));
        }
        for (const char* prefix : {"", "user_"})
            clearZeroPositions(frame, prefix);
        for (std::size_t index = 0; index < m_hashes.size(); ++index)
            frame.columns.push_back(
                {{m_plan.hashes.columns[index].name, ValueType::Number}, std::move(m_hashes[index])});
        if (!std::ranges::all_of(timeRemainders, [](double seconds) { return std::isnan(seconds); }))
            frame.columns.push_back({{timeRemainderColumn, ValueType::Number}, std::move(timeRemainders)});
        if (!m_badRows.empty()) {
            std::vector<std::uint32_t> good;
            std::ranges::set_difference(std::views::iota(0U, m_rows), m_badRows, std::back_inserter(good));
            frame = takeRows(frame, good);
        }
        std::ranges::stable_sort(m_rejects, {}, &Reject::line);
        return {std::move(frame), std::move(m_rejects)};
    }

private:
    /// The cells of `binding` in `batch`. Those that are not a column of it are put in `made`, with text in `storage`.
    const Cells& readCells(const Binding& binding, const Batch& batch, Cells& made,
                           std::deque<std::string>& storage) const
    {
        if (!binding.column)
            return made = TextCells(batch.lines.size(), binding.constant);
        if (!binding.clockColumn)
            return batch.columns[*binding.column];
        TextCells joined = asText(batch.columns[*binding.column], storage);
        const TextCells clocks = asText(batch.columns[*binding.clockColumn], storage);
        for (std::size_t row = 0; row < joined.size(); ++row)
            joined[row] =
                storage.emplace_back(joinDateAndClock(trimmed(joined[row]), trimmed(clocks[row]), m_conventions));
        return made = std::move(joined);
    }

    void checkSizes(const Cells& cells, const Batch& batch) const
    {
        if (const auto* texts = std::get_if<TextCells>(&cells)) {
            const auto tooLong =
                std::ranges::find_if(*texts, [](std::string_view text) { return text.size() > maxCellBytes; });
            if (tooLong != texts->end())
                refuseLongCell(m_plan.head.fileName, batch.lines[tooLong - texts->begin()]);
        }
    }

    void keep(std::map<std::size_t, Reject>& rejects, const Batch& batch)
    {
        std::string_view separator;
        for (std::size_t column = 0; column < m_wanted.size(); ++column) {
            if (!m_wanted[column])
                continue;
            std::deque<std::string> storage;
            const TextCells texts = asText(batch.columns[column], storage);
            for (auto& [row, reject] : rejects)
                reject.row.append(separator).append(texts[row]);
            separator = " | ";
        }
        for (auto& [row, reject] : rejects) {
            m_badRows.push_back(m_rows + row);
            m_rejects.push_back(std::move(reject));
        }
    }

    const FilePlan& m_plan;
    Conventions m_conventions;
    std::vector<bool> m_wanted;
    std::vector<Numbers> m_hashes;
    std::vector<std::unique_ptr<Converter>> m_converters;
    std::uint32_t m_rows = 0;
    std::vector<std::uint32_t> m_badRows;
    std::vector<Reject> m_rejects;
};

} // namespace

QString Reject::describe() const
{
    if (column.isEmpty())
        return Tr::tr("%1, line %2: %3").arg(file, QString::number(line), reason);
    if (trimmed(value).empty())
        return Tr::tr("%1, line %2, column %3: %4").arg(file, QString::number(line), column, reason);
    return Tr::tr("%1, line %2, column %3, value %4: %5")
        .arg(file, QString::number(line), column, inQuotes(toQString(value)), reason);
}

Frame rejectsFrame(std::span<const Reject> rejects)
{
    std::array<TextsBuilder, 5> texts;
    Numbers lines;
    for (const Reject& reject : rejects) {
        lines.push_back(static_cast<double>(reject.line));
        texts[0].add(reject.file.toStdString());
        texts[1].add(reject.column.toStdString());
        texts[2].add(reject.value);
        texts[3].add(reject.reason.toStdString());
        // Cutting a broken row short can split a character.
        texts[4].add(toQString(reject.row).toStdString());
    }
    return {{{{"file"}, texts[0].finish()},
             {{"line", ValueType::Number}, lines},
             {{"column"}, texts[1].finish()},
             {{"value"}, texts[2].finish()},
             {{"reason"}, texts[3].finish()},
             {{"row"}, texts[4].finish()}}};
}

std::vector<bool> FilePlan::markColumnsToRead() const
{
    std::vector<bool> isRead = wanted();
    for (const HashedColumn& hashed : hashes.columns) {
        for (const int column : hashed.sourceColumns)
            isRead[column] = true;
    }
    return isRead;
}

ConvertedRows FilePlan::convert(const Slice& slice, const Conventions& conventions) const
{
    SliceConverter converter(*this, conventions);
    slice([&](const Batch& batch) { converter.add(batch); });
    return converter.finish();
}

FilePlan planFile(const Source& source, const Kind& kind, ImportOptions options, const Recall& recall, bool headOnly)
{
    ReadOptions readOptions = readOptionsFor(kind, options);
    readOptions.headOnly = headOnly;
    const Head head = readHead(source, readOptions);
    if (recall)
        recall(head, options);
    if (options.timeZone.isEmpty())
        options.timeZone = head.header.timeZone;
    FilePlan plan{source, options, readOptions, head, mapColumns(kind, head, options)};
    const std::vector<bool> mapped = plan.wanted();
    plan.readOptions.requiredCellCount = mapped.rend() - std::ranges::find(mapped | std::views::reverse, true);
    return plan;
}

void markDateColumns(std::span<FilePlan> plans)
{
    std::vector<Binding*> withClocks;
    std::int64_t valueCount = 0;
    bool hasOtherTimes = false;
    for (FilePlan& plan : plans) {
        for (Binding& binding : plan.mapping.bindings) {
            if (binding.role.type != ValueType::Time || !binding.column || binding.clockColumn)
                continue;
            bool showsClock = false;
            for (const std::string& cell : plan.head.columns[*binding.column]) {
                ParsedTime parsed = parseTime(trimmed(cell), DateOrder::DayFirst);
                if (parsed.status == ParsedTime::Status::Invalid)
                    parsed = parseTime(trimmed(cell), DateOrder::MonthFirst);
                if (parsed.status == ParsedTime::Status::Invalid)
                    continue;
                const bool isMidnight = parsed.time == dayOf(parsed.time);
                showsClock |=
                    !isMidnight || parsed.status != ParsedTime::Status::Local || cell.find(':') != std::string::npos;
                hasOtherTimes |= !isMidnight;
                ++valueCount;
            }
            binding.holdsDates = !showsClock;
            if (showsClock)
                withClocks.push_back(&binding);
        }
    }
    // One midnight can be chance.
    for (Binding* binding : withClocks)
        binding->holdsDates = !hasOtherTimes && valueCount > 1;
}

} // namespace lifelens::tables
