#include "core/stages/editable_rows.h"

#include "core/error.h"
#include "core/files.h"
#include "core/tables/kinds.h"
#include "core/tables/numbers.h"
#include "core/text.h"
#include "core/workspace/import.h"

namespace lifelens::stages {

tables::Frame rowsOf(const workspace::Dataset& dataset, const std::string& kind)
{
    const tables::Table* table = dataset.table(kind);
    return table ? table->readAll(workspace::templateOf(tables::kindNamed(kind)).fields()) : defaultRows(kind);
}

tables::Frame defaultRows(const std::string& kind)
{
    std::vector<std::vector<std::string>> columns(tables::kindNamed(kind).roles.size());
    const QString path = ":/" + toQString(kind) + ".csv";
    const QString text = QFile::exists(path) ? QString::fromUtf8(readFile(path)) : QString();
    for (const QString& line : text.split(u'\n', Qt::SkipEmptyParts).mid(1)) {
        const QStringList cells = line.split(u',');
        for (qsizetype column = 0; column < cells.size(); ++column)
            columns.at(column).push_back(cells[column].toStdString());
    }
    return rowsFromCells(kind, columns);
}

tables::Frame rowsFromCells(const std::string& kind, const std::vector<std::vector<std::string>>& columns)
{
    tables::Frame rows = workspace::templateOf(tables::kindNamed(kind));
    for (std::size_t index = 0; index < columns.size(); ++index) {
        tables::Values& values = rows.columns[index].values;
        auto* numbers = std::get_if<tables::Numbers>(&values);
        if (!numbers) {
            values = tables::textsOf(columns[index]);
            continue;
        }
        for (const std::string& cell : columns[index]) {
            const std::optional<double> number =
                cell.empty() ? tables::noNumber : tables::parseNumber(cell).under(tables::DecimalMark::Point);
            if (!number)
                refuse(Tr::tr("%1 is not a number of months.").arg(inQuotes(toQString(cell))));
            numbers->push_back(*number);
        }
    }
    return rows;
}

void saveRows(runs::ModelFile& file, const std::string& kind, const tables::Frame& rows)
{
    for (const tables::Column& column : rows.columns) {
        std::vector<std::string> cells(column.size());
        for (std::size_t row = 0; row < cells.size(); ++row)
            column.appendText(cells[row], row);
        file.putWords(kind + '.' + column.field.name, cells);
    }
}

tables::Frame loadRows(const runs::ModelFile& file, const std::string& kind)
{
    std::vector<std::vector<std::string>> columns;
    for (const tables::Role& role : tables::kindNamed(kind).roles) {
        columns.push_back(file.words(kind + '.' + role.name));
        if (columns.back().size() != columns.front().size())
            runs::ModelFile::refuseDamaged(kind);
    }
    return rowsFromCells(kind, columns);
}

} // namespace lifelens::stages
