#include "core/tables/table.h"

#include "core/files.h"
#include "core/parallel.h"
#include "core/tables/parquet_file.h"

#include <algorithm>
#include <atomic>
#include <cmath>

namespace lifelens::tables {
namespace {

std::int64_t countFilled(const Column& column)
{
    std::int64_t missing = 0;
    if (const auto* texts = std::get_if<Texts>(&column.values))
        missing = std::ranges::count(texts->codes, noCode);
    else if (const auto* times = std::get_if<Times>(&column.values))
        missing = std::ranges::count(*times, noTime);
    else if (const auto* numbers = std::get_if<Numbers>(&column.values))
        missing = std::ranges::count_if(*numbers, [](double number) { return std::isnan(number); });
    return std::ssize(column) - missing;
}

void profileTimes(Profile& profile, const Times& times)
{
    tsl::robin_map<Day::rep, std::int64_t> byDay;
    for (const Time time : times) {
        if (time == noTime)
            continue;
        ++byDay[dayOf(time).time_since_epoch().count()];
        ++profile.rowsByHour[hourOf(time)];
        profile.hasHours |= time != dayOf(time);
    }
    for (const auto& [day, rows] : byDay)
        profile.rowsByDay[Day(std::chrono::days(day))] = rows;
}

QString hex(std::uint64_t hash)
{
    return QString("%1").arg(hash, 16, 16, QChar(u'0'));
}

} // namespace

void Profile::merge(const Profile& other)
{
    rows += other.rows;
    for (const auto& [name, count] : other.filled)
        filled[name] += count;
    for (const auto& [day, count] : other.rowsByDay)
        rowsByDay[day] += count;
    std::ranges::transform(rowsByHour, other.rowsByHour, rowsByHour.begin(), std::plus());
    hasHours |= other.hasHours;
}

std::int64_t Profile::daysWithoutRows() const
{
    return rowsByDay.empty()
               ? 0
               : (rowsByDay.rbegin()->first - rowsByDay.begin()->first).count() + 1 - std::ssize(rowsByDay);
}

Profile profileOf(const Frame& frame)
{
    Profile profile;
    profile.rows = static_cast<std::int64_t>(frame.rows());
    for (const Column& column : frame.columns)
        profile.filled[column.field.name] = countFilled(column);
    const auto timed = std::ranges::find_if(
        frame.columns, [](const Column& column) { return std::holds_alternative<Times>(column.values); });
    if (timed != frame.columns.end())
        profileTimes(profile, std::get<Times>(timed->values));
    return profile;
}

bool Table::has(std::string_view name) const
{
    return std::ranges::find(fields, name, &Field::name) != fields.end();
}

std::int64_t Table::rows() const
{
    std::int64_t total = 0;
    for (const Part& part : parts)
        total += part.profile.rows;
    return total;
}

Profile Table::profile() const
{
    Profile total;
    for (const Part& part : parts)
        total.merge(part.profile);
    return total;
}

QString Table::digest() const
{
    std::uint64_t hash = 0;
    for (const Part& part : parts)
        hash = stableHash(part.digest.toStdString(), hash);
    return hex(hash);
}

std::vector<Field> Table::select(const std::vector<std::string>& names) const
{
    std::vector<Field> selected;
    for (const std::string& name : names) {
        if (const auto found = std::ranges::find(fields, name, &Field::name); found != fields.end())
            selected.push_back(*found);
    }
    return selected;
}

Frame Table::readPart(std::size_t part, const std::vector<Field>& wanted) const
{
    return readParquet(parts[part], wanted);
}

Frame Table::readAll(const std::vector<Field>& wanted) const
{
    std::vector<Frame> frames(parts.size());
    parallelFor(parts.size(), [&](std::size_t part) { frames[part] = readPart(part, wanted); });
    return frames.size() == 1 ? std::move(frames.front()) : concatenate(wanted, frames);
}

void Table::addFields(const std::vector<Field>& more)
{
    for (const Field& field : more) {
        if (!has(field.name))
            fields.push_back(field);
    }
}

WordCounts countWords(const Table& table, const std::string& column)
{
    WordCounts total;
    const auto count = [&](std::size_t part) {
        Frame frame = table.readPart(part, table.select({column}));
        auto& texts = std::get<Texts>(frame.columns.front().values);
        std::vector<std::int64_t> rows = wordCounts(texts);
        return std::pair(std::move(rows), std::move(texts.words));
    };
    mapInOrder(table.has(column) ? table.parts.size() : 0, count, [&](std::size_t, const auto& counted) {
        const auto& [rows, words] = counted;
        for (std::size_t word = 0; word < words.size(); ++word) {
            const Code code = total.words.add(words[word]);
            total.rows.resize(total.words.size());
            total.rows[code] += rows[word];
        }
    });
    return total;
}

Part writePart(const QString& folder, const Frame& frame)
{
    static std::atomic<int> written = 0;
    const QString path = folder + QString("/part-%1.parquet").arg(written++, 5, 10, QChar(u'0'));
    AtomicFile file(path);
    std::uint64_t hash = 0;
    Profile profile = profileOf(frame);
    ParquetEncoder encoder(
        frame.fields(),
        [&](std::string_view bytes) {
            hash = stableHash(bytes, hash);
            file.write(bytes);
        },
        profile);
    encoder.write(frame);
    encoder.finish();
    file.commit();
    return {path, hex(hash), std::move(profile), footerDigestOf(path)};
}

} // namespace lifelens::tables
