#include "core/quotas/supply.h"

#include "core/places/band_assignment.h"
#include "core/quotas/shares.h"
#include "core/validation/date_range.h"

namespace lifelens::quotas {
namespace {

std::vector<double> sumOverAreas(const SupplyCounts& counts, std::size_t needs)
{
    std::vector<double> sums(needs);
    for (const auto& [area, own] : counts)
        std::ranges::transform(sums, own, sums.begin(), std::plus());
    return sums;
}

/// For each of `placeIds`, its latest time in `timeRole` of `table` that `isValid` accepts; noTime if it has none.
std::vector<Time> findLatestTimes(const tables::Table* table, const std::string& idRole, const std::string& timeRole,
                                  const Dictionary& placeIds, const std::function<bool(Time)>& isValid)
{
    std::vector<Time> latest(placeIds.size(), noTime);
    if (latest.empty() || !table || !table->has(idRole) || !table->has(timeRole))
        return latest;
    for (std::size_t part = 0; part < table->parts.size(); ++part) {
        const tables::Frame frame = table->readPart(part, table->select({idRole, timeRole}));
        const auto& ids = *frame.values<tables::Texts>(idRole);
        const auto& times = *frame.values<tables::Times>(timeRole);
        std::vector<Code> codes;
        for (const std::string& id : ids.words)
            codes.push_back(placeIds.find(id));
        for (std::size_t row = 0; row < frame.rows(); ++row) {
            const Code code = ids.codes[row] == noCode ? noCode : codes[ids.codes[row]];
            if (code != noCode && times[row] > latest[code] && isValid(times[row]))
                latest[code] = times[row];
        }
    }
    return latest;
}

} // namespace

SupplyShares::SupplyShares(const SupplyCounts& counts, std::span<const double> whole) : m_whole(sharesOf(whole))
{
    for (const auto& [area, own] : counts) {
        m_byArea.resize(area + 1);
        if (area != noCode)
            m_byArea[area] = sharesOf(own);
    }
}

SupplyShares SupplyShares::ofVenues(const SupplyCounts& counts, std::size_t needs)
{
    return {counts, sumOverAreas(counts, needs)};
}

SupplyShares SupplyShares::ofTable(const NeedRows& rows, std::size_t needs, Labels& areas)
{
    const std::vector<Code> areaOfRow = codesIn(areas, rows.texts("area"));
    const tables::Numbers& numbers = rows.numbers("count");
    SupplyCounts counts;
    std::vector<double> anywhere(needs);
    for (std::size_t row = 0; row < areaOfRow.size(); ++row) {
        if (rows.needs[row] != needs::noNeed) {
            auto& own = areaOfRow[row] == noCode ? anywhere : counts.try_emplace(areaOfRow[row], needs).first->second;
            own[rows.needs[row]] += numbers[row];
        }
    }
    std::vector<double> whole = sumOverAreas(counts, needs);
    for (std::size_t need = 0; need < needs; ++need) {
        for (auto& [area, own] : counts)
            own[need] += whole[need] == 0 ? anywhere[need] : 0;
        whole[need] = anywhere[need] > 0 ? anywhere[need] : whole[need];
    }
    return {counts, whole};
}

Dictionary findExpiredPlaces(const workspace::Workspace& workspace, const workspace::Dataset& dataset)
{
    const places::PlausibleDates dates(dataset);
    const places::LatestChecks checks(dataset, dates);
    const places::DecisionLog decisions(workspace, dataset.name);
    Dictionary candidates;
    for (Code code = 0; code < checks.placeIds().size(); ++code) {
        if (const std::string& id = checks.placeIds()[code]; checks.findCheck(id).isClosed)
            candidates.add(id);
    }
    for (const auto& [id, finding] : decisions.findings()) {
        if (finding.isClosed)
            candidates.add(id);
    }
    const tables::Table* events = dataset.table("events");
    const validation::DateRange eventDays = events ? validation::findDateRange(*events) : validation::DateRange();
    const std::vector<Time> lastEvents =
        findLatestTimes(events, "venue_id", "time", candidates, [&](Time time) { return eventDays.contains(time); });
    const std::vector<Time> verifications =
        findLatestTimes(dataset.table("places"), "place_id", "verified_on", candidates,
                        [&](Time time) { return dates.contains(time); });
    Dictionary expired;
    for (Code code = 0; code < candidates.size(); ++code) {
        const std::string& id = candidates[code];
        // The age of an open finding makes no difference here, so `asOf` stays unset.
        const places::PlaceFindings findings{
            .check = std::max(checks.findCheck(id), places::Finding{verifications[code]}, places::isEarlierFinding),
            .decision = decisions.current(id),
            .lastActive = monthNumber(lastEvents[code])};
        if (const auto assignment = findings.findHumanBand(); assignment && assignment->band == places::Band::Expired)
            expired.add(id);
    }
    return expired;
}

} // namespace lifelens::quotas
