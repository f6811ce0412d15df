#include "core/runs/import_context.h"

#include "core/json.h"
#include "core/text.h"

namespace lifelens::runs {
namespace {

constexpr auto importContextKey = "import";

/// The number of paths that were imported into a version, by its own import and those that it was appended to.
qsizetype countImportedPaths(const Database& database, qint64 versionId)
{
    const QStringList sources = database.texts(
        "WITH RECURSIVE chain (id) AS (SELECT ? UNION SELECT previous_id FROM versions JOIN chain USING (id) "
        "WHERE is_append) SELECT source FROM versions JOIN chain USING (id)",
        {versionId});
    return sources.join(", ").count(", ") + 1;
}

/// Removes the choices that describe one file and not the table, and those that could hold personal ids.
QJsonObject keepPortableChoices(QJsonObject choices, const tables::Kind& kind, const tables::Table& table)
{
    QJsonObject constants = choices["constants"].toObject();
    QJsonObject values = choices["values"].toObject();
    for (const tables::Role& role : kind.roles) {
        const QString name = toQString(role.name);
        const bool isText = role.type == tables::ValueType::Label || role.type == tables::ValueType::Text;
        // Files that were each given another constant, such as a city, say nothing of the next file's.
        if (constants.contains(name) && (!isText || countWords(table, role.name).words.size() != 1))
            constants.remove(name);
        if (role.type == tables::ValueType::Id)
            values.remove(name);
    }
    choices["constants"] = constants;
    choices["values"] = values;
    return choices;
}

/// Whether `head` has the column that a mapping names, or both columns of "date+clock".
bool hasMappedColumn(const tables::Head& head, const QString& name)
{
    const auto hasColumn = [&](const QString& column) {
        // A position was remembered for a file with no header, and means nothing in one that has names.
        const bool isPosition = column.toInt() > 0 && !head.header.names.contains(column);
        return head.findColumn(column) && !(isPosition && head.header.isPresent);
    };
    return hasColumn(name) || (name.contains(u'+') && std::ranges::all_of(name.split(u'+'), hasColumn));
}

qsizetype countMappedColumns(const tables::Head& head, const QJsonObject& choices)
{
    return std::ranges::count_if(choices["columns"].toObject().toVariantMap(),
                                 [&](const QVariant& column) { return hasMappedColumn(head, column.toString()); });
}

/// Removes the choices that do not apply to a table with the columns of `head`.
QJsonObject adaptChoices(QJsonObject choices, const tables::Kind& kind, const tables::Head& head)
{
    QJsonObject columns = choices["columns"].toObject();
    QJsonObject constants = choices["constants"].toObject();
    const auto isMissing = [&](const QString& role) {
        const QString column = columns.value(role).toString();
        return !column.isEmpty() && !hasMappedColumn(head, column);
    };
    // If one role has its standard name in place of the remembered one, the other standard names are trusted too.
    const bool hasStandardNames = std::ranges::any_of(
        columns.keys(), [&](const QString& role) { return isMissing(role) && hasMappedColumn(head, role); });
    // Times in another column may have been converted already, as those that Lifelens exports have.
    if (std::ranges::any_of(kind.roles, [&](const tables::Role& role) {
            return role.type == tables::ValueType::Time && isMissing(toQString(role.name));
        }))
        choices.remove("source_zone");

    QStringList ignored = choices["ignored"].toVariant().toStringList();
    ignored.removeIf([&](const QString& column) { return !hasMappedColumn(head, column); });
    for (const tables::Role& role : kind.roles) {
        const QString name = toQString(role.name);
        const bool usesStandardName =
            hasStandardNames && hasMappedColumn(head, name) && !columns.value(name).toString().isEmpty();
        if (usesStandardName)
            ignored.removeIf([&](const QString& column) { return nameKey(column) == nameKey(name); });
        if (usesStandardName || isMissing(name))
            columns.remove(name);
        if (std::ranges::any_of(role.aliases + QStringList(name), [&](const QString& alias) {
                return hasMappedColumn(head, alias) && std::ranges::count(ignored, nameKey(alias), nameKey) == 0;
            }))
            constants.remove(name);
    }
    choices["columns"] = columns;
    choices["constants"] = constants;
    choices["ignored"] = QJsonArray::fromStringList(ignored);
    return choices;
}

} // namespace

ImportContext::ImportContext(const ModelFile& file) : m_context(file.manifest[importContextKey].toObject()) {}

QString ImportContext::timeZone() const
{
    return m_context["time_zone"].toString();
}

void ImportContext::recallMapping(const tables::Kind& kind, const tables::Head& head,
                                  tables::ImportOptions& options) const
{
    std::vector<QJsonObject> mappings;
    for (const auto mapping : m_context["mappings"][toQString(kind.name)].toArray())
        mappings.push_back(mapping.toObject());
    // They are stored newest first, so the newest wins a tie.
    const auto best = std::ranges::max_element(
        mappings, {}, [&](const QJsonObject& choices) { return countMappedColumns(head, choices); });
    if (best != mappings.end())
        options.recall(adaptChoices(*best, kind, head), true);
}

QString ImportContext::findSourceZone(const std::string& kind) const
{
    return m_context["mappings"][toQString(kind)][0][u"source_zone"].toString();
}

void saveImportContext(const workspace::Workspace& workspace, const workspace::Dataset& dataset, ModelFile& file)
{
    if (file.manifest.contains("study"))
        return;
    const Database& database = workspace.database();
    QJsonObject mappingsByKind;
    for (const auto& [kind, version] : dataset.versions) {
        QJsonArray mappings;
        // Older mappings are those of a table that has been replaced.
        for (const QString& choices :
             database.texts("SELECT choices FROM mappings WHERE dataset_id = ? AND kind = ? ORDER BY id DESC LIMIT ?",
                            {dataset.id, toQString(kind), countImportedPaths(database, version.id)}))
            mappings += keepPortableChoices(parseJson(choices).object(), tables::kindNamed(kind), version.table);
        if (!mappings.isEmpty())
            mappingsByKind[toQString(kind)] = mappings;
    }
    file.manifest[importContextKey] = QJsonObject{{"time_zone", dataset.timeZone}, {"mappings", mappingsByKind}};
}

} // namespace lifelens::runs
