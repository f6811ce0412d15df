#include "core/workspace/import.h"

#include "app/commands/value_options.h"
#include "core/json.h"
#include "core/tables/import_notes.h"
#include "core/text.h"

#include <ranges>

namespace lifelens::app {
namespace {

struct ImportArguments {
    workspace::ImportRequest request;
    QStringList columns;
    QStringList constants;
    QStringList values;
    bool forgets = false;
    bool previews = false;
};

workspace::ImportRequest requestOf(const ImportArguments& given)
{
    workspace::ImportRequest request = given.request;
    request.recalls = !given.forgets;
    for (const QString& text : given.columns) {
        const auto [role, column] = splitAt(text, u'=', "ROLE=COLUMN");
        request.options.columns[role.toStdString()] = column;
    }
    for (const QString& text : given.constants) {
        const auto [role, value] = splitAt(text, u'=', "ROLE=VALUE");
        request.options.constants[role.toStdString()] = value;
    }
    for (const QString& text : given.values) {
        const auto [role, replacement] = splitAt(text, u':', "ROLE:FROM=TO");
        const auto [from, to] = splitAt(replacement, u'=', "FROM=TO");
        request.options.values[role.toStdString()][from] = to;
    }
    return request;
}

void showNotes(Console& console, const tables::FilePlan& plan, const tables::ImportOptions& given,
               const QStringList& notes)
{
    tables::ImportOptions used = plan.options;
    if (used.timeZone == plan.head.header.timeZone)
        used.timeZone.clear();
    QStringList recalled = used.toArguments();
    recalled.removeIf([given = given.toArguments()](const QString& argument) { return given.contains(argument); });
    if (!recalled.isEmpty())
        console.showNote(Tr::tr("As remembered from an earlier import: %1.").arg(recalled.join(u' ')));
    for (const QString& note : notes)
        console.showNote(note);
}

QJsonObject rolesOf(const tables::FilePlan& plan)
{
    QJsonObject roles;
    for (const tables::Binding& binding : plan.mapping.bindings)
        roles[toQString(binding.role.name)] =
            binding.column ? QJsonValue(plan.head.columnName(*binding.column)) : QJsonValue();
    return roles;
}

void runPreview(Console& console, const workspace::ImportRequest& request)
{
    const tables::Preview preview = previewImport(request, true);
    if (preview.question)
        throw Error(*preview.question);
    showNotes(console, preview.plan, request.options,
              preview.notes + tables::describeMappings(std::span(&preview.plan, 1)));
    constexpr std::size_t rowsShown = 10;
    constexpr qsizetype widestCell = 30;
    const tables::Frame& frame = preview.rows.frame;
    std::vector<QStringList> rows(1 + std::min(frame.rows(), rowsShown));
    for (const tables::Column& column : frame.columns) {
        rows.front() += toQString(column.field.name);
        for (std::size_t row = 1; row < rows.size(); ++row)
            rows[row] += column.text(row - 1).left(widestCell).simplified();
    }
    QStringList lines{textTable(rows)};
    const tables::Profile profile = profileOf(frame);
    if (profile.hasHours) {
        QStringList hours;
        for (int hour = 0; hour < hoursPerDay; ++hour)
            hours += QString("%1h %2").arg(hour, 2, 10, QChar(u'0')).arg(profile.rowsByHour[hour]);
        lines += Tr::tr("The first rows by hour: %1.").arg(hours.join(", "));
    }
    for (const tables::Reject& reject : preview.rows.rejects | std::views::take(rowsShown))
        lines += reject.describe();
    if (preview.advice)
        lines += formatWithOptions(*preview.advice);
    console.showResult(lines.join(u'\n'), {{"roles", rolesOf(preview.plan)},
                                           {"rows_kept", static_cast<qint64>(frame.rows())},
                                           {"rows_rejected", static_cast<qint64>(preview.rows.rejects.size())},
                                           {"rows_by_hour", jsonArray(profile.rowsByHour)}});
}

void runImport(Console& console, const workspace::ImportRequest& request)
{
    const workspace::ImportReport report = importFiles(request, console.progress());
    showNotes(console, report.plan, request.options, report.notes);
    const tables::MergeCounts& merged = report.merged;
    if (merged.retimed > 0)
        console.showNote(
            Tr::tr("Orders that the table had under the same id, and that now have another time: %1. If this file is "
                   "in another zone, append it again with --source-zone.")
                .arg(countText(merged.retimed)));
    if (merged.lookalikes > 0)
        console.showNote(
            Tr::tr("Rows that were added, and differ from an earlier row only in columns that are left out: %1. "
                   "If they are repeats, undo the import and ignore those columns.")
                .arg(countText(merged.lookalikes)));
    const QString kind = toQString(request.kind);
    QStringList sentences{
        Tr::tr("Rows read: %1; kept: %2; rejected: %3.")
            .arg(countText(report.kept + report.rejected), countText(report.kept), countText(report.rejected))};
    if (merged.shared > 0) {
        sentences += (request.overlap == tables::Overlap::Skip ? Tr::tr("Already in the table, and skipped: %1.")
                                                               : Tr::tr("Already in the table: %1."))
                         .arg(countText(merged.shared));
    }
    if (merged.superseded > 0)
        sentences += Tr::tr("Replaced by a later row: %1.").arg(countText(merged.superseded));
    if (merged.outdated > 0)
        sentences +=
            Tr::tr("Exported before the version that the table has, and skipped: %1.").arg(countText(merged.outdated));
    if (merged.remapped > 0)
        sentences += Tr::tr("Read from the same file before with another mapping, and replaced: %1.")
                         .arg(countText(merged.remapped));
    sentences += Tr::tr("Rows now in %1 of %2: %3.").arg(kind, inQuotes(request.dataset), countText(report.tableRows));
    if (report.isUnchanged)
        sentences += Tr::tr("The table is unchanged.");
    if (report.replacedTable)
        sentences += Tr::tr("They replace the earlier table, which undo brings back.");
    if (request.kind == "events" && !report.hasHours)
        sentences += Tr::tr("They have dates only, so there will be no views by hour.");
    if (report.vanished > 0)
        sentences += Tr::tr("Places that have vanished since then: %1; close-vanished keeps them as closed.")
                         .arg(countText(report.vanished));

    const auto number = [](std::int64_t count) { return static_cast<qint64>(count); };
    console.showResult(sentences.join(u' '), {{"dataset", request.dataset.trimmed()},
                                              {"kind", kind},
                                              {"rows_read", number(report.kept + report.rejected)},
                                              {"rows_kept", number(report.kept)},
                                              {"rows_rejected", number(report.rejected)},
                                              {"rows_shared", number(merged.shared)},
                                              {"rows_superseded", number(merged.superseded)},
                                              {"rows_remapped", number(merged.remapped)},
                                              {"unchanged", report.isUnchanged},
                                              {"rows", number(report.tableRows)},
                                              {"places_vanished", number(report.vanished)},
                                              {"roles", rolesOf(report.plan)}});
}

std::string describeKinds()
{
    QString text = Tr::tr("Kinds and their roles. * is required; of those marked +, one is enough:");
    for (const tables::Kind& kind : tables::allKinds()) {
        QStringList roles;
        for (const tables::Role& role : kind.roles) {
            const auto needing = std::ranges::find_if(
                kind.required, [&](const auto& any) { return std::ranges::count(any, role.name) > 0; });
            roles += toQString(role.name) + (needing == kind.required.end() ? "" : needing->size() == 1 ? "*" : "+");
        }
        text += QString("\n  %1: %2\n      %3").arg(toQString(kind.name), kind.help, roles.join(u' '));
    }
    return help(text);
}

} // namespace

std::pair<QString, QString> splitAt(const QString& text, QChar mark, const char* form)
{
    if (!text.contains(mark))
        refuse(Tr::tr("%1 is not of the form %2.").arg(inQuotes(text), form));
    return {text.section(mark, 0, 0).trimmed(), text.section(mark, 1)};
}

void addImport(CLI::App& program, Console& console)
{
    const Command<ImportArguments> command(
        program, "import", Tr::tr("Copy files into a dataset as one table."),
        [&](const ImportArguments& given) { (given.previews ? runPreview : runImport)(console, requestOf(given)); });
    workspace::ImportRequest& request = command->request;
    tables::ImportOptions& options = request.options;
    command.workspace(request.workspace);
    command
        .option("files", request.paths,
                Tr::tr("CSV, TSV, xlsx, Parquet, JSON, GeoJSON or SQLite files, or folders of them."))
        ->required();
    command.dataset(request.dataset)->required();
    command.kind(request.kind)->required();
    command
        .option("--map", command->columns,
                Tr::tr("Give a role to a column, by name or position; with no column, leave the role out."))
        ->type_name("ROLE=COLUMN");
    command.option("--constant", command->constants, Tr::tr("Give a role one value in every row."))
        ->type_name("ROLE=VALUE");
    command.option("--value", command->values, Tr::tr("Read one value as another, as in status:I=closed."))
        ->type_name("ROLE:FROM=TO");
    command.option("--ignore", options.ignored, Tr::tr("Never copy this column in."))->type_name("COLUMN");
    command.flag("--forget-mapping", command->forgets,
                 Tr::tr("Do not start from the choices made for the last file with these columns."));
    command.flag("--append", request.append, Tr::tr("Add to the table instead of replacing it."));
    command.choice("--overlap", request.overlap, tables::overlapNames(),
                   Tr::tr("What to do with rows that the table or an earlier file already has; skip by default."));
    command.option("--encoding", options.encoding, Tr::tr("Such as GB18030 or Windows-1252; UTF-8 by default."))
        ->type_name("NAME");
    command
        .option("--separator", options.separator,
                Tr::tr("One character, tab or \\001; found from the file by default."))
        ->type_name("CHARACTER");
    command.choice("--quoting", options.quoting, tables::quotingNames(),
                   Tr::tr("How a quote is written inside a quoted cell, or none if no cell is quoted."));
    addValueOptions(command, options);
    command.option("--sheet", options.sheet, Tr::tr("The sheet of a workbook, or the table of a SQLite file."))
        ->type_name("NAME");
    command.option("--header-row", options.headerRow, Tr::tr("The line of the header, or 0 if there is none."))
        ->check(CLI::NonNegativeNumber);
    command.flag("--skip-bad-rows", options.skipBadRows,
                 Tr::tr("Import the good rows, and keep the bad ones to look at."));
    command.flag("--preview", command->previews, Tr::tr("Show how the first rows would be read, and import nothing."));
    command.parser().footer(describeKinds);
}

} // namespace lifelens::app
