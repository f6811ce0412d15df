#include "core/quotas/scene_source.h"

#include "core/json.h"
#include "core/needs/real_orders.h"
#include "core/quotas/need_rows.h"
#include "core/text.h"

namespace lifelens::quotas {
namespace {

using runs::Part;

std::vector<Part> partsOf(const tables::Table& predictions, std::size_t piece)
{
    const tables::Frame frame = predictions.readPart(piece, predictions.select({runs::partColumn}));
    const auto codes = recoded(*frame.values<tables::Texts>(runs::partColumn), [](const std::string& name) {
        return static_cast<Code>(std::ranges::find(runs::partNames, name) - runs::partNames.begin());
    });
    std::vector<Part> parts(codes.size());
    std::ranges::transform(codes, parts.begin(), [](Code code) { return static_cast<Part>(code); });
    return parts;
}

} // namespace

SceneSource scenesOfRun(const workspace::Workspace& workspace, const workspace::Dataset& dataset, const QString& run)
{
    const runs::Run found = runs::finishedRun(workspace, run);
    if (found.study != u"needs")
        refuse(
            Tr::tr("Quotas come from a run of the needs study, and %1 is one of %2.").arg(inQuotes(run), found.study));
    if (found.dataset != dataset.name)
        refuse(Tr::tr("The run %1 is on the dataset %2, not %3.")
                   .arg(inQuotes(run), inQuotes(found.dataset), inQuotes(dataset.name)));
    const tables::Table predictions = workspace.loadTable(found.predictionsId);
    const auto read = [predictions](std::size_t piece, bool allColumns) {
        std::vector<Part> parts = partsOf(predictions, piece);
        const bool onlyTrains = std::ranges::count(parts, Part::Train) == std::ssize(parts);
        const auto fields = onlyTrains && !allColumns ? predictions.select({"time", "need", "way", "area", "venue_id"})
                                                      : predictions.fields;
        return SceneSource::Piece{predictions.readPart(piece, fields), std::move(parts)};
    };
    return {{jsonStrings(found.details["needs"]), needs::taxonomyRows(dataset)},
            needs::Split::fromJson(found.details["split"].toObject()),
            predictions.profile().hasHours,
            predictions.parts.size(),
            read,
            needs::ExcludedRows::fromRun(found, predictions.rows())};
}

SceneSource scenesOfDataset(const workspace::Workspace& workspace, const workspace::Dataset& dataset,
                            const Progress& progress)
{
    const auto orders = std::make_shared<const needs::RealOrders>(dataset, workspace.scratchFolder(), progress);
    if (orders->times().size() < needs::leastScenes)
        refuse(Tr::tr("Judging quotas takes at least %1 purchases that have a need, and this dataset has %2.")
                   .arg(needs::leastScenes)
                   .arg(orders->times().size()));
    const needs::Split split = needs::Split::of(orders->times(), false, 0);
    const auto read = [orders, split](std::size_t piece, bool) {
        SceneSource::Piece scenes{orders->read(piece)};
        for (const Time time : *scenes.frame.values<tables::Times>("time"))
            scenes.parts.push_back(split.partOf(0, time));
        return scenes;
    };
    return {needs::taxonomyOf(dataset), split, dataset.requireTable("events").profile().hasHours,
            orders->pieces(),           read,  orders->getExcludedRows()};
}

} // namespace lifelens::quotas
