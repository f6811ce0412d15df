#include "core/tables/row_edits.h"

#include "core/parallel.h"
#include "core/tables/source_hashes.h"

#include <algorithm>
#include <numeric>
#include <ranges>

namespace lifelens::tables {
namespace {

/// The fields of `table`, and the hidden columns of all its parts.
std::vector<Field> listAllFields(Table table)
{
    for (const Part& part : table.parts) {
        for (const std::string& name : listSuppliedColumns(part))
            table.addFields({{name, ValueType::Number}});
    }
    return table.fields;
}

/// The donor rows of all parts, each read once.
struct DonorRows {
    std::vector<RowAddress> addresses;
    Frame frame;

    std::uint32_t findRow(RowAddress address) const
    {
        return static_cast<std::uint32_t>(std::ranges::lower_bound(addresses, address) - addresses.begin());
    }
};

DonorRows readDonors(const Table& table, const std::vector<Field>& fields, std::vector<RowAddress> addresses)
{
    std::ranges::sort(addresses);
    std::vector<Frame> frames(table.parts.size());
    parallelFor(frames.size(), [&](std::size_t part) {
        std::vector<std::uint32_t> rows;
        for (const RowAddress address : std::ranges::equal_range(addresses, part, {}, &RowAddress::part))
            rows.push_back(address.row);
        if (!rows.empty())
            frames[part] = takeRows(table.readPart(part, fields), rows);
    });
    std::erase_if(frames, [](const Frame& frame) { return frame.rows() == 0; });
    return {std::move(addresses), concatenate(fields, frames)};
}

bool suppliesColumn(const Part& part, const std::string& name)
{
    return part.origin.readings.contains(name) || part.profile.filled.contains(name);
}

/// Fills the rows of one part from their donors, and returns by row the columns that each one gained.
std::map<std::uint32_t, std::vector<std::string>>
fillFromDonors(Frame& frame, const Part& part, std::span<const std::pair<std::uint32_t, RowAddress>> donations,
               const DonorRows& donors, const Table& table, const Kind& kind)
{
    std::vector<std::uint32_t> donorRows;
    for (const RowAddress donor : donations | std::views::values)
        donorRows.push_back(donors.findRow(donor));
    const auto rowCount = static_cast<std::uint32_t>(frame.rows());
    const Frame combined = concatenate(frame.fields(), std::array{frame, takeRows(donors.frame, donorRows)});
    std::map<std::uint32_t, std::vector<std::string>> gainedColumns;
    for (std::size_t index = 0; index < frame.columns.size(); ++index) {
        const Column& column = combined.columns[index];
        const std::string& name = column.field.name;
        const Role* role = kind.role(name);
        const bool fillsEmptyCells = kind.latestWins && !(role && role->mayBeEmpty);
        const auto isAnswer = [&](const Part& source, std::uint32_t row) {
            return fillsEmptyCells ? !column.isMissing(row) : suppliesColumn(source, name);
        };
        std::vector<std::uint32_t> chosenRows(rowCount);
        std::iota(chosenRows.begin(), chosenRows.end(), 0);
        for (std::uint32_t donation = 0; donation < donations.size(); ++donation) {
            const auto& [row, donor] = donations[donation];
            if (chosenRows[row] == row && !isAnswer(part, row) &&
                isAnswer(table.parts[donor.part], rowCount + donation)) {
                chosenRows[row] = rowCount + donation;
                gainedColumns[row].push_back(name);
            }
        }
        frame.columns[index] = std::move(takeRows({{column}}, chosenRows).columns.front());
    }
    return gainedColumns;
}

} // namespace

void RowEdits::dropRow(RowAddress address)
{
    std::vector<bool>& isDropped = m_isDropped[address.part];
    if (address.row >= isDropped.size())
        isDropped.resize(std::max<std::size_t>(address.row + 1, 2 * isDropped.size()));
    isDropped[address.row] = true;
}

Table RowEdits::apply(const Table& table, const Kind& kind, const QString& directory, const Progress& progress) const
{
    const std::vector<Field> fields = listAllFields(table);
    std::vector<RowAddress> donorAddresses;
    std::ranges::copy(m_donations | std::views::join | std::views::values, std::back_inserter(donorAddresses));
    const DonorRows donors = readDonors(table, fields, std::move(donorAddresses));

    const auto editPart = [&](std::size_t index) -> std::vector<Part> {
        const Part& part = table.parts[index];
        const std::vector<bool>& isDropped = m_isDropped[index];
        if (isDropped.empty() && m_donations[index].empty())
            return {part};
        if (std::ranges::count(isDropped, true) == part.profile.rows)
            return {};
        Frame frame = table.readPart(index, fields);
        std::map<std::uint32_t, std::vector<std::string>> gainedColumns;
        if (!m_donations[index].empty())
            gainedColumns = fillFromDonors(frame, part, m_donations[index], donors, table, kind);
        // A part's origin says which columns its rows have, so rows that gained different ones are written apart.
        std::map<std::optional<std::vector<std::string>>, std::vector<std::uint32_t>> rowsByNewColumns;
        for (std::uint32_t row = 0; row < frame.rows(); ++row) {
            std::optional<std::vector<std::string>> newColumns;
            if (const auto gained = gainedColumns.find(row); gained != gainedColumns.end())
                std::erase_if(newColumns.emplace(std::move(gained->second)),
                              [&](const std::string& name) { return suppliesColumn(part, name); });
            if (row >= isDropped.size() || !isDropped[row])
                rowsByNewColumns[newColumns].push_back(row);
        }
        std::vector<Part> parts;
        for (const auto& [newColumns, rows] : rowsByNewColumns) {
            Frame kept = takeRows(frame, rows);
            std::erase_if(kept.columns, [&, &added = newColumns](const Column& column) {
                return !suppliesColumn(part, column.field.name) &&
                       (!added || std::ranges::count(*added, column.field.name) == 0);
            });
            Origin origin = part.origin;
            if (newColumns)
                origin.fileDigest.clear();
            parts.push_back(writeImportedPart(directory, kept, origin));
        }
        return parts;
    };
    Table edited{table.fields};
    mapInOrder(table.parts.size(), editPart, [&](std::size_t index, const std::vector<Part>& parts) {
        progress.report(index, table.parts.size());
        edited.parts.insert(edited.parts.end(), parts.begin(), parts.end());
    });
    return edited;
}

} // namespace lifelens::tables
