#include "core/places/constant_columns.h"

#include "core/text.h"

#include <QRegularExpression>

namespace lifelens::places {
namespace {

/// Row ids and parts of the date vary within a place, so only their names identify them.
bool isIdentifierName(const std::string& column)
{
    static const QRegularExpression pattern(
        R"((?i:(^|[\s_.-])id$|^(row[\s_]?(id|no|number)|index|year|unnamed:? ?\d+)$)|[a-z](Id|ID)$|编号$|^序号$|^年份$)");
    return pattern.match(toQString(column)).hasMatch();
}

/// The values of one column at one place.
struct ColumnValues {
    float min = std::numeric_limits<float>::max();
    float max = 0;
    std::set<Month> months;
};

struct ColumnStatistics {
    /// Places that have rows in several months, and a positive value in this column.
    double placeCount = 0;
    /// Those of them that have the same value in every month in which they have any row.
    double constantCount = 0;
    std::set<float> constants;
};

void addPlaceStatistics(const Place& place, std::span<const Code> columnBySource,
                        std::span<ColumnStatistics> statistics)
{
    std::vector<ColumnValues> columns(statistics.size());
    std::set<Month> months;
    for (const auto& [month, source, value] : place.readings) {
        if (columnBySource[source] == noCode)
            continue;
        ColumnValues& values = columns[columnBySource[source]];
        values.min = std::min(values.min, value);
        values.max = std::max(values.max, value);
        values.months.insert(month);
        months.insert(month);
    }
    for (std::size_t column = 0; months.size() > 1 && column < columns.size(); ++column) {
        const ColumnValues& values = columns[column];
        statistics[column].placeCount += values.max > 0 ? 1 : 0;
        if (values.max > 0 && values.min == values.max && values.months.size() == months.size()) {
            ++statistics[column].constantCount;
            statistics[column].constants.insert(values.max);
        }
    }
}

} // namespace

std::vector<bool> findConstantSources(const PlaceLog& log)
{
    // Buckets are random samples of the places.
    constexpr std::size_t maxBucketCount = 2;
    // Some places move, or are given another code.
    constexpr double minConstantShare = 0.9;
    const auto sourceCount = static_cast<int>(log.sources().size());
    Dictionary columns;
    std::vector<Code> columnBySource;
    for (int source = 0; source < sourceCount; ++source) {
        // The column `value` holds several sources, and each is tested alone.
        const std::string& column = log.getSourceColumn(source);
        columnBySource.push_back(column.empty() ? noCode
                                                : columns.add(column == "value" ? log.sources()[source] : column));
    }
    std::vector<ColumnStatistics> statistics(columns.size());
    for (std::size_t index = 0; columns.size() > 1 && index < std::min(log.buckets(), maxBucketCount); ++index) {
        const PlaceBucket bucket = log.read(index);
        for (const Place& place : bucket.places)
            addPlaceStatistics(place, columnBySource, statistics);
    }

    std::vector<bool> isConstant(sourceCount);
    bool hasMeasure = false;
    for (int source = 0; source < sourceCount; ++source) {
        const Code column = columnBySource[source];
        if (column == noCode)
            continue;
        const auto& [placeCount, constantCount, constants] = statistics[column];
        // Rows that name their source and all have one value are occurrences, whose presence is the sign of life.
        const bool isOccurrence = log.getSourceColumn(source) == "value" && constants.size() < 2;
        // Negative numbers, such as western longitudes, are read as zero.
        const bool isNeverPositive = log.tallies()[source].empty();
        isConstant[source] = isIdentifierName(columns[column]) || isNeverPositive ||
                             (!isOccurrence && placeCount > 0 && constantCount >= minConstantShare * placeCount);
        hasMeasure |= !isConstant[source];
    }
    return hasMeasure ? isConstant : std::vector<bool>(sourceCount);
}

} // namespace lifelens::places
