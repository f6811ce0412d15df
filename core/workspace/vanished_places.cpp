#include "core/workspace/vanished_places.h"

#include "core/error.h"
#include "core/tables/kinds.h"
#include "core/tables/spellings.h"
#include "core/workspace/job_folder.h"

namespace lifelens::workspace {
namespace {

/// The rows of the replaced table whose ids the current one lacks.
struct VanishedPlaces {
    Dataset dataset;
    tables::Table replaced;
    std::vector<std::vector<std::uint32_t>> rowsByPart;
    std::int64_t count = 0;
};

VanishedPlaces findVanished(const Workspace& workspace, const QString& dataset)
{
    VanishedPlaces found{loadDataset(workspace, dataset)};
    const tables::Table& current = found.dataset.requireTable("places");
    const QVariant replacedId =
        workspace.database().scalar("SELECT old.table_id FROM versions new JOIN versions old ON old.id = "
                                    "new.previous_id WHERE new.id = ? AND NOT new.is_append",
                                    {found.dataset.versions.at("places").id});
    if (!replacedId.isValid())
        return found;
    found.replaced = workspace.loadTable(replacedId.toLongLong());
    const Dictionary present = countWords(current, "place_id").words;
    for (std::size_t part = 0; part < found.replaced.parts.size(); ++part) {
        const tables::Frame frame = found.replaced.readPart(part, found.replaced.select({"place_id"}));
        const auto& ids = *frame.values<tables::Texts>("place_id");
        std::vector<std::uint32_t>& rows = found.rowsByPart.emplace_back();
        for (std::uint32_t row = 0; row < ids.size(); ++row) {
            if (present.find(ids[row]) == noCode)
                rows.push_back(row);
        }
        found.count += std::ssize(rows);
    }
    return found;
}

} // namespace

std::int64_t countVanishedPlaces(const Workspace& workspace, const QString& dataset)
{
    return findVanished(workspace, dataset).count;
}

std::int64_t closeVanishedPlaces(const Workspace& workspace, const QString& dataset, Day day)
{
    const VanishedPlaces vanished = findVanished(workspace, dataset);
    if (vanished.count == 0)
        refuse(Tr::tr("No place vanished with the last import of places."));
    const Version& current = vanished.dataset.versions.at("places");
    tables::Table table = current.table;
    table.addFields({tables::kindNamed("places").role("closed_on")->field()});
    const auto closedOn = std::ranges::find(table.fields, "closed_on", &tables::Field::name) - table.fields.begin();

    const JobFolder folder(workspace, JobFolder::Area::Tables);
    tables::Spellings spellings(table);
    for (std::size_t part = 0; part < vanished.rowsByPart.size(); ++part) {
        if (vanished.rowsByPart[part].empty())
            continue;
        tables::Frame frame = takeRows(vanished.replaced.readPart(part, table.fields), vanished.rowsByPart[part]);
        std::ranges::replace(std::get<tables::Times>(frame.columns[closedOn].values), noTime, Time(day));
        spellings.unify(frame);
        table.parts.push_back(writePart(folder.path(), frame));
    }
    folder.sync();
    workspace.change([&] {
        addVersion(workspace, vanished.dataset.id, "places",
                   {0, table, current.rejects, Tr::tr("%1, with vanished places as closed").arg(current.source)},
                   current.id);
    });
    return vanished.count;
}

} // namespace lifelens::workspace
