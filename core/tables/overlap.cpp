#include "core/tables/overlap.h"

#include "core/error.h"
#include "core/tables/row_matcher.h"
#include "core/tables/source_hashes.h"
#include "core/text.h"

#include <algorithm>

namespace lifelens::tables {
namespace {

/// One category with two needs in one file has no "later" that its author meant.
void checkTaxonomy(const Table& table)
{
    const Frame frame = table.readAll(table.select({"category", "need"}));
    const auto& categories = std::get<Texts>(frame.columns[0].values);
    const auto& needs = std::get<Texts>(frame.columns[1].values);
    std::map<Code, std::string_view> needOf;
    for (std::size_t row = 0; row < frame.rows(); ++row) {
        const std::string_view first = needOf.try_emplace(categories.codes[row], needs[row]).first->second;
        if (first != needs[row])
            refuse(Tr::tr("The category %1 is given two needs, %2 and %3; keep one.")
                       .arg(inQuotes(toQString(categories[row])), inQuotes(toQString(first)),
                            inQuotes(toQString(needs[row]))));
    }
}

std::map<std::string, QString> listVisibleReadings(const Origin& origin)
{
    std::map<std::string, QString> readings = origin.readings;
    std::erase_if(readings, [](const auto& reading) { return isHiddenColumn(reading.first); });
    return readings;
}

/// Removes from `base` the rows of each file that `exports` have with another mapping, and returns their number.
std::int64_t removeRemappedParts(Table& base, const std::vector<Table>& exports)
{
    std::map<QString, const Origin*> originsByFile;
    for (const Table& table : exports) {
        for (const Part& part : table.parts)
            originsByFile[part.origin.fileDigest] = &part.origin;
    }
    originsByFile.erase(QString());
    const std::int64_t rowCount = base.rows();
    std::erase_if(base.parts, [&](const Part& part) {
        const auto again = originsByFile.find(part.origin.fileDigest);
        return again != originsByFile.end() && listVisibleReadings(*again->second) != listVisibleReadings(part.origin);
    });
    // A column that only the earlier mapping had must not stay behind, empty.
    if (base.rows() < rowCount)
        std::erase_if(base.fields,
                      [filled = base.profile().filled](const Field& field) { return !filled.contains(field.name); });
    return rowCount - base.rows();
}

Table mergeExports(const std::vector<Table>& exports, const Kind& kind, Overlap overlap, MergeCounts& counts,
                   const QString& directory, const Progress& progress)
{
    Table joined;
    std::vector<std::size_t> exportByPart;
    for (std::size_t index = 0; index < exports.size(); ++index) {
        joined.addFields(exports[index].fields);
        joined.parts.insert(joined.parts.end(), exports[index].parts.begin(), exports[index].parts.end());
        exportByPart.resize(joined.parts.size(), index);
    }
    if (exportByPart.empty() || (exportByPart.front() == exportByPart.back() && !kind.latestWins))
        return joined;
    return matchRows(joined, exportByPart, kind, overlap, counts, progress.stage(0, 0.7))
        .apply(joined, kind, directory, progress.stage(0.7, 1));
}

} // namespace

const std::map<std::string, Overlap>& overlapNames()
{
    static const std::map<std::string, Overlap> names{
        {"skip", Overlap::Skip}, {"add", Overlap::Add}, {"replace", Overlap::Replace}};
    return names;
}

Merged mergeTables(const Table& base, const std::vector<Table>& exports, const Kind& kind, Overlap overlap,
                   const QString& directory, const Progress& progress)
{
    if (kind.name == "taxonomy")
        std::ranges::for_each(exports, checkTaxonomy);
    if (kind.latestWins)
        overlap = Overlap::Skip;
    MergeCounts counts;
    std::vector<Table> tables{base};
    if (overlap != Overlap::Add)
        counts.remapped = removeRemappedParts(tables.front(), exports);
    // Daily files that are named together replace a month of the table, and not each other.
    if (overlap == Overlap::Replace)
        tables.push_back(mergeExports(exports, kind, Overlap::Skip, counts, directory, progress.stage(0, 0)));
    else
        tables.insert(tables.end(), exports.begin(), exports.end());
    Table table = mergeExports(tables, kind, overlap, counts, directory, progress);
    return {std::move(table), counts};
}

} // namespace lifelens::tables
