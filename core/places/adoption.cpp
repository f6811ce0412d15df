#include "core/places/adoption.h"

#include "core/places/population_curve.h"
#include "core/text.h"

#include <tsl/robin_set.h>

namespace lifelens::places {
namespace {

Month commonMonthOf(const tables::Table& rows)
{
    std::set<Time> months;
    for (std::size_t part = 0; part < rows.parts.size(); ++part) {
        const tables::Frame frame = rows.readPart(part, {asOfField()});
        std::ranges::unique_copy(std::get<tables::Times>(frame.columns.front().values),
                                 std::inserter(months, months.end()));
    }
    if (months.size() != 1 || months.contains(noTime))
        refuse(Tr::tr("The predictions differ in their column as_of; import those of one job at a time."));
    return monthNumber(*months.begin());
}

/// Refuses a place that is there twice.
tables::Table dossiersOf(const experiments::Arrival& arrival)
{
    tables::Table dossiers{{{"place_id", tables::ValueType::Id}, dossierField()}};
    tsl::robin_set<std::uint64_t> seen;
    for (std::size_t part = 0; part < arrival.rows.parts.size(); ++part) {
        arrival.progress.report(part, arrival.rows.parts.size());
        const tables::Frame frame = arrival.rows.readPart(part, dossiers.fields);
        const auto& ids = *frame.values<tables::Texts>("place_id");
        std::vector<std::uint32_t> explained;
        for (std::uint32_t row = 0; row < frame.rows(); ++row) {
            if (!seen.insert(stableHash(ids[row])).second)
                refuse(Tr::tr("The predictions have the place %1 twice.").arg(inQuotes(toQString(ids[row]))));
            if (!frame.columns.back().isMissing(row))
                explained.push_back(row);
        }
        if (!explained.empty())
            dossiers.parts.push_back(writePart(arrival.folder, takeRows(frame, explained)));
    }
    return dossiers;
}

void reportImportedRows(runs::Outcome& outcome)
{
    outcome.validation.add(
        {validation::ValidationEntry::Kind::RowsUsed, "places",
         QT_TRANSLATE_NOOP("Tr", "Places that were scored elsewhere, on data that was not validated here."),
         outcome.predictions.rows()});
}

} // namespace

tables::Field asOfField()
{
    return {"as_of", tables::ValueType::Month};
}

tables::Field dossierField()
{
    return {"dossier", tables::ValueType::Text};
}

runs::Outcome untestedOutcome(const tables::Table& predictions, Month asOf, const Thresholds& thresholds)
{
    return {.details = {{"as_of", monthText(asOf)},
                        {"places", static_cast<qint64>(predictions.rows())},
                        {"thresholds", thresholds.toJson()}},
            .predictions = predictions,
            .sideTables = {{heldOutTable, {}}, {runs::testTable, {predictions.select({"place_id", "p_expired"})}}}};
}

runs::Outcome adoptScoredPlaces(const experiments::Arrival& arrival)
{
    tables::Table predictions = arrival.rows;
    std::erase_if(predictions.fields,
                  [](const tables::Field& field) { return field == asOfField() || field == dossierField(); });
    runs::Outcome outcome = untestedOutcome(predictions, commonMonthOf(arrival.rows),
                                            Thresholds::fromJson(arrival.file.manifest["thresholds"].toObject()));
    outcome.sideTables[dossierTable] = dossiersOf(arrival);
    reportImportedRows(outcome);
    return outcome;
}

runs::Outcome adoptForeignPlaces(const experiments::Arrival& arrival, const tables::Table& tested)
{
    Dictionary testedIds;
    const std::vector<Scored> scored = readScoredPlaces(tested, &testedIds);
    const runs::Metrics metrics = metricsOf(scored);
    const double target = Thresholds::fromJson(arrival.like.details["thresholds"].toObject()).target;
    runs::Outcome outcome = untestedOutcome(
        arrival.rows, parseMonth(arrival.like.details["as_of"].toString()),
        Thresholds::of(metrics.empty() ? Curve() : buildPopulationCurve(scored, testedIds, arrival.rows), target));
    outcome.sideTables[dossierTable] = {};
    reportImportedRows(outcome);
    if (!metrics.empty())
        outcome.sideTables[heldOutTable] = outcome.sideTables[runs::testTable] = tested;
    // Test rows do not say which places are the head and which the tail.
    std::ranges::copy_if(metrics, std::inserter(outcome.metrics, outcome.metrics.end()),
                         [](const auto& metric) { return !metric.first.startsWith("tail_"); });
    return outcome;
}

} // namespace lifelens::places
