#include "core/cluster/intake.h"

#include "core/tables/importer.h"
#include "core/tables/overlap.h"
#include "core/text.h"

#include <QFile>

#include <ranges>

namespace lifelens::cluster {

Intake::Intake(const QString& study, IntakeOptions options, runs::ImportContext context, QString folder,
               const Progress& progress)
    : m_protocol(experiments::protocolOf(study)),
      m_options(std::move(options)),
      m_context(std::move(context)),
      m_folder(std::move(folder))
{
    if (m_options.common.timeZone.isEmpty())
        m_options.common.timeZone = m_context.timeZone();
    const std::string& mainKind = m_protocol.keyedKinds.front().kind;
    if (auto unnamed = m_options.columns.extract(std::string()))
        m_options.columns[mainKind].merge(unnamed.mapped());
    m_streams = tables::spoolInput(m_folder, mainKind, progress);
    if (m_streams.empty() && m_options.files.empty())
        refuse(Tr::tr("Standard input is empty; send the rows as Arrow streams."));

    QStringList useful;
    std::ranges::transform(runs::studyNamed(study).kinds, std::back_inserter(useful), toQString);
    for (const experiments::KeyedKind& keyed : m_protocol.keyedKinds)
        useful += toQString(keyed.kind);
    useful.removeDuplicates();
    const auto requireUseful = [&](const std::string& kind) {
        if (!useful.contains(toQString(kind)))
            refuse(Tr::tr("A model of %1 reads no table %2; it reads %3.")
                       .arg(study, inQuotes(toQString(kind)), useful.join(", ")));
    };
    std::ranges::for_each(m_streams, requireUseful, &tables::Spooled::kind);
    std::ranges::for_each(m_options.files | std::views::keys, requireUseful);
    std::ranges::for_each(m_options.columns | std::views::keys, requireUseful);
}

void Intake::requireShareable() const
{
    for (const auto& [kind, role, makesRows] : m_protocol.keyedKinds) {
        if (makesRows && m_options.files.contains(kind))
            refuse(Tr::tr("The table %1 cannot travel as a file, since every partition would score it; deal it out by "
                          "its %2.")
                       .arg(toQString(kind), toQString(role)));
    }
}

std::vector<tables::FilePlan> Intake::plansOf(const std::string& kind, const QStringList& paths) const
{
    tables::ImportOptions options = m_options.common;
    if (const auto columns = m_options.columns.find(kind); columns != m_options.columns.end())
        options.columns = columns->second;
    std::vector<tables::FilePlan> plans = planImport(
        paths, tables::kindNamed(kind), options, [&](const tables::Head& head, tables::ImportOptions& fileOptions) {
            m_context.recallMapping(tables::kindNamed(kind), head, fileOptions);
        });
    std::vector<tables::Field> known;
    for (tables::FilePlan& plan : plans)
        matchAttributes(tables::kindNamed(kind), plan.mapping, known);
    return plans;
}

QJsonObject Intake::plan() const
{
    for (const auto& [kind, paths] : m_options.files)
        plansOf(kind, paths);
    QJsonObject planned;
    for (const tables::Spooled& stream : m_streams) {
        const tables::FilePlan plan = plansOf(stream.kind, {stream.path}).front();
        QStringList columns;
        const std::vector<bool> wanted = plan.wanted();
        for (qsizetype column = 0; column < std::ssize(wanted); ++column) {
            if (wanted[column])
                columns += plan.head.header.names[column];
        }
        QJsonValue key;
        const auto keyed = std::ranges::find(m_protocol.keyedKinds, stream.kind, &experiments::KeyedKind::kind);
        if (keyed != m_protocol.keyedKinds.end()) {
            const tables::Binding* binding = plan.mapping.findBinding(keyed->role);
            if (!binding)
                refuse(Tr::tr("The table %1 has no %2 to deal its rows out by.")
                           .arg(toQString(stream.kind), toQString(keyed->role)),
                       Remedy::Roles);
            key = plan.head.header.names[*binding->column];
        }
        planned[toQString(stream.kind)] = QJsonObject{{"columns", QJsonArray::fromStringList(columns)}, {"key", key}};
    }
    return planned;
}

workspace::Dataset Intake::convert(const std::function<void(const QString&)>& showNote, const Progress& progress) const
{
    workspace::Dataset dataset{.name = Tr::tr("the input")};
    std::map<std::string, QStringList> sources = m_options.files;
    for (const tables::Spooled& stream : m_streams) {
        if (stream.rows > 0)
            sources[stream.kind] += stream.path;
        else
            dataset.versions[stream.kind].table = {plansOf(stream.kind, {stream.path}).front().mapping.fields()};
    }
    for (const auto& [name, paths] : sources) {
        const tables::Kind& kind = tables::kindNamed(name);
        std::vector<tables::FilePlan> plans = plansOf(name, paths);
        if (plans.back().source.exportIndex > 0)
            tables::enableSourceHashes(plans, kind);
        if (const QString zone = m_context.findSourceZone(name);
            !zone.isEmpty() && plans.front().options.sourceZone.isEmpty())
            showNote(Tr::tr("The times of %1 are not in the column that training converted from %2, so those with no "
                            "offset are taken as local; give --source-zone if they are not.")
                         .arg(toQString(name), zone));
        const tables::Imported imported = convertFiles(plans, kind, m_folder, {}, progress);
        if (imported.rejects.rows() > 0)
            showNote(Tr::tr("Bad rows of %1 that were skipped: %2.")
                         .arg(toQString(name), countText(imported.rejects.rows())));
        dataset.versions[name].table =
            mergeTables({}, imported.exports, kind, tables::Overlap::Skip, m_folder, progress.stage(1, 1)).table;
    }
    for (const tables::Spooled& stream : m_streams)
        QFile::remove(stream.path);
    return dataset;
}

} // namespace lifelens::cluster
