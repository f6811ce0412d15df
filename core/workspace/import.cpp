#include "core/workspace/import.h"

#include "core/files.h"
#include "core/json.h"
#include "core/tables/spellings.h"
#include "core/text.h"
#include "core/workspace/job_folder.h"
#include "core/workspace/vanished_places.h"

namespace lifelens::workspace {
namespace {

/// What an existing workspace adds to a request.
class Memory {
public:
    explicit Memory(const ImportRequest& request) : m_request(request)
    {
        if (!Workspace::exists(request.workspace))
            return;
        m_workspace.emplace(request.workspace);
        m_dataset = findDataset(*m_workspace, request.dataset);
    }

    tables::ImportOptions options() const
    {
        tables::ImportOptions options = m_request.options;
        if (options.timeZone.isEmpty() && m_dataset)
            options.timeZone = m_dataset->timeZone;
        return options;
    }

    tables::Recall recall() const
    {
        if (!m_workspace || !m_request.recalls)
            return {};
        return [this](const tables::Head& head, tables::ImportOptions& options) {
            const Database& database = m_workspace->database();
            QSqlQuery row =
                database.run("SELECT choices, dataset_id = ? AS own FROM mappings WHERE kind = ? AND signature = ? "
                             "ORDER BY own DESC, id DESC",
                             {m_dataset ? m_dataset->id : 0, toQString(m_request.kind), head.signature()});
            // Files with no header have nothing but their width in common.
            if (database.next(row) && (head.header.isPresent || row.value(1).toBool()))
                options.recall(parseJson(row.value(0).toString()).object(), row.value(1).toBool());
            recallIgnored(head, options);
        };
    }

    Version base() const
    {
        return m_dataset && m_dataset->table(m_request.kind) ? m_dataset->versions.at(m_request.kind) : Version();
    }

private:
    /// A column that was kept out last time stays out, even if the file has gained or lost others.
    void recallIgnored(const tables::Head& head, tables::ImportOptions& options) const
    {
        const QVariant last = m_workspace->database().scalar(
            "SELECT choices FROM mappings WHERE dataset_id = ? AND kind = ? ORDER BY id DESC",
            {m_dataset ? m_dataset->id : 0, toQString(m_request.kind)});
        if (!last.isValid())
            return;
        QStringList ignored = parseJson(last.toString()).object().value("ignored").toVariant().toStringList();
        ignored.removeIf([](const QString& column) { return column.toInt() > 0; });
        if (head.header.isPresent)
            options.recall({{"ignored", QJsonArray::fromStringList(ignored)}}, false);
    }

    const ImportRequest& m_request;
    std::optional<Workspace> m_workspace;
    std::optional<Dataset> m_dataset;
};

QString describeSources(const QStringList& paths)
{
    QStringList names;
    for (const QString& path : paths)
        names += QFileInfo(QDir::cleanPath(path)).fileName();
    return names.join(", ");
}

void remember(const Workspace& workspace, qint64 datasetId, const std::string& kind,
              std::span<const tables::FilePlan> plans)
{
    for (const tables::FilePlan& plan : plans) {
        tables::ImportOptions choices = plan.options;
        // By name, since next week's columns may come in another order.
        for (const tables::Binding& binding : plan.mapping.bindings) {
            if (binding.column && !binding.clockColumn && choices.columns.contains(binding.role.name))
                choices.columns[binding.role.name] = plan.head.columnName(*binding.column);
        }
        for (QString& column : choices.ignored) {
            if (const auto index = plan.head.findColumn(column))
                column = plan.head.columnName(*index);
        }
        workspace.database().run("INSERT INTO mappings (dataset_id, kind, signature, choices) VALUES (?, ?, ?, ?)",
                                 {datasetId, toQString(kind), plan.head.signature(), jsonText(choices.toJson())});
    }
    if (const QString& zone = plans.front().options.timeZone; !zone.isEmpty())
        workspace.database().run("UPDATE datasets SET time_zone = ? WHERE id = ?", {zone, datasetId});
}

void checkTableLimits(const tables::Table& table, const tables::Kind& kind)
{
    if (kind.name == "stages" && table.rows() > tables::maxStages)
        refuse(Tr::tr("The table would have %1 stages, and the limit is %2.").arg(table.rows()).arg(tables::maxStages));
    if (kind.otherColumns != tables::OtherColumns::Measures)
        return;
    const std::int64_t sourceCount =
        countWords(table, "source").words.size() +
        std::ranges::count_if(table.fields, [&](const tables::Field& field) { return !kind.role(field.name); });
    if (sourceCount > tables::maxSources)
        refuse(Tr::tr("The activity would have %1 sources, and the limit is %2; ignore some columns, or map several "
                      "sources to one.")
                   .arg(sourceCount)
                   .arg(tables::maxSources));
}

/// Compares the files themselves, so that importing again repairs a table whose file is missing or damaged.
bool isSameTable(const tables::Table& imported, const tables::Table& stored)
{
    const auto isSamePart = [](const tables::Part& part, const tables::Part& storedPart) {
        QFile file(storedPart.path);
        return part.path == storedPart.path || (part.digest == storedPart.digest && file.open(QIODevice::ReadOnly) &&
                                                file.readAll() == readFile(part.path));
    };
    return imported.fields == stored.fields && std::ranges::equal(imported.parts, stored.parts, isSamePart);
}

} // namespace

QStringList ImportRequest::toArguments() const
{
    QStringList arguments{"import", "--data=" + dataset, "--as=" + toQString(kind)};
    arguments += options.toArguments();
    if (append)
        arguments << "--append" << "--overlap=" + tables::nameOf(tables::overlapNames(), std::optional(overlap));
    if (!recalls)
        arguments += "--forget-mapping";
    return arguments << "--" << workspace << paths;
}

ImportReport importFiles(const ImportRequest& request, const Progress& progress)
{
    const tables::Kind& kind = tables::kindNamed(request.kind);
    checkedName(request.dataset);
    const Memory memory(request);
    auto plans = tables::planImport(request.paths, kind, memory.options(), memory.recall());
    const Version current = memory.base();
    const tables::Table base = request.append ? current.table : tables::Table();
    std::vector<tables::Field> known = base.fields;
    for (tables::FilePlan& plan : plans)
        tables::matchAttributes(kind, plan.mapping, known);
    tables::enableSourceHashes(plans, kind);

    const Workspace workspace(request.workspace, Workspace::IfMissing::Create);
    const JobFolder folder(workspace, JobFolder::Area::Tables);
    const double split = base.parts.empty() ? 0.97 : 0.7;
    const tables::Imported imported =
        tables::convertFiles(plans, kind, folder.path(), base, progress.stage(0, split, Tr::tr("Reading rows")));
    if (!base.parts.empty())
        tables::checkHoursAgree(
            {{Tr::tr("the table"), base.profile()}, {describeSources(request.paths), imported.table.profile()}});
    const tables::Merged merged = tables::mergeTables(base, imported.exports, kind, request.overlap, folder.path(),
                                                      progress.stage(split, 1, Tr::tr("Looking for repeated rows")));
    checkTableLimits(merged.table, kind);
    QStringList notes = imported.notes;
    for (const tables::Field& field : imported.table.fields) {
        if (kind.otherColumns == tables::OtherColumns::Measures && !base.parts.empty() && !base.has(field.name) &&
            field.type == tables::ValueType::Number)
            notes += Tr::tr("%1 is a new source of activity, beside those that the table has.")
                         .arg(inQuotes(toQString(field.name)));
    }
    const bool isUnchanged = current.id != 0 && isSameTable(merged.table, current.table) &&
                             (imported.rejects.rows() == 0 || isSameTable(imported.rejects, current.rejects));
    folder.sync();
    progress.stage(0, 1, Tr::tr("Saving")).report(1.0);
    workspace.change([&] {
        const qint64 datasetId = ensureDataset(workspace, request.dataset);
        if (!isUnchanged)
            addVersion(workspace, datasetId, kind.name,
                       {0, merged.table, imported.rejects, describeSources(request.paths)},
                       request.append ? std::optional(current.id) : std::nullopt);
        remember(workspace, datasetId, kind.name, plans);
    });
    return {.kept = imported.table.rows(),
            .rejected = imported.rejects.rows(),
            .merged = merged.counts,
            .tableRows = merged.table.rows(),
            .replacedTable = current.id != 0 && !request.append && !isUnchanged,
            .hasHours = merged.table.profile().hasHours,
            .plan = plans.front(),
            .vanished = kind.name == "places" ? countVanishedPlaces(workspace, request.dataset) : 0,
            .isUnchanged = isUnchanged,
            .notes = notes};
}

tables::Preview previewImport(const ImportRequest& request, bool headOnly)
{
    const Memory memory(request);
    return tables::previewFile(request.paths.front(), tables::kindNamed(request.kind), memory.options(),
                               memory.recall(), headOnly);
}

void saveEditedTable(const Workspace& workspace, const QString& dataset, const std::string& kind, tables::Frame frame)
{
    tables::Spellings().unify(frame);
    const JobFolder folder(workspace, JobFolder::Area::Tables);
    const tables::Table table{frame.fields(), {tables::writePart(folder.path(), frame)}};
    folder.sync();
    workspace.change([&] {
        addVersion(workspace, ensureDataset(workspace, dataset), kind, {0, table, {}, Tr::tr("edited in Lifelens")});
    });
}

tables::Frame templateOf(const tables::Kind& kind)
{
    tables::Frame frame;
    for (const tables::Role& role : kind.roles)
        frame.columns.push_back(tables::missingColumn(role.field(), 0));
    return frame;
}

} // namespace lifelens::workspace
