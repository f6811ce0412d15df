#include "core/stages/edits.h"

#include "core/stages/editable_rows.h"
#include "core/text.h"
#include "core/workspace/import.h"

namespace lifelens::stages {
namespace {

constexpr auto categoriesKind = "child-categories";

tables::Frame correctionsAmong(const tables::Frame& rows, const ChildCategories& learned, const tables::Frame& earlier)
{
    // A run's categories have its corrections in them, so those would otherwise look as if they had been learned.
    Labels correctedBefore;
    for (const std::string& category : earlier.values<tables::Texts>("category")->words)
        correctedBefore.add(category);
    std::vector<std::uint32_t> kept;
    for (std::uint32_t row = 0; row < rows.rows(); ++row) {
        const std::string_view category = (*rows.values<tables::Texts>("category"))[row];
        const bool isChild = (*rows.values<tables::Texts>("is_child"))[row] == "yes";
        if (isChild != learned.contains(labelKey(category)) || correctedBefore.find(category) != noCode)
            kept.push_back(row);
    }
    return takeRows(rows, kept);
}

} // namespace

tables::Frame rowsToEdit(const workspace::Dataset& dataset, const std::string& kind, const ChildCategories& learned)
{
    tables::Frame rows = rowsOf(dataset, kind);
    if (kind != categoriesKind)
        return rows;
    Labels categories;
    std::map<Code, std::int64_t> uses;
    for (const char* source : {"events", "items", "places", categoriesKind}) {
        for (const char* role : {"category", "leaf_category"}) {
            const tables::WordCounts counts =
                countWords(dataset.table(source) ? *dataset.table(source) : tables::Table(), role);
            for (Code word = 0; word < counts.words.size(); ++word)
                uses[categories.add(counts.words[word])] += counts.rows[word];
        }
    }
    const ChildCategories chosen = corrected(learned, rows);
    const auto isChild = [&](Code category) { return chosen.contains(categories.keys()[category]); };
    std::vector<Code> order(categories.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(),
                             [&](Code category) { return std::pair(isChild(category), uses[category]); });
    std::vector<std::vector<std::string>> cells(2);
    for (const Code category : order) {
        cells[0].push_back(categories[category]);
        cells[1].emplace_back(isChild(category) ? "yes" : "no");
    }
    return rowsFromCells(kind, cells);
}

void saveEdits(const workspace::Workspace& workspace, const QString& dataset, const std::string& kind,
               const tables::Frame& rows, const ChildCategories& learned)
{
    if (kind == categoriesKind)
        return saveEditedTable(workspace, dataset, kind,
                               correctionsAmong(rows, learned, rowsOf(loadDataset(workspace, dataset), kind)));
    if (kind == "stages")
        const Stages checked(rows);
    else
        const Keywords checked(rows);
    saveEditedTable(workspace, dataset, kind, rows);
}

} // namespace lifelens::stages
