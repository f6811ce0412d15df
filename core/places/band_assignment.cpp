#include "core/places/band_assignment.h"

#include "core/runs/study.h"

namespace lifelens::places {

QString formatBandSource(BandSource source)
{
    const std::array texts{Tr::tr("Check"), Tr::tr("Decision"), Tr::tr("Model")};
    return texts.at(static_cast<std::size_t>(source));
}

const Decision* PlaceFindings::findStandingDecision() const
{
    return decision && decision->holds(asOf, lastActive) && check.time <= decision->computeFindingTime() ? decision
                                                                                                         : nullptr;
}

std::optional<BandAssignment> PlaceFindings::findHumanBand() const
{
    if (decision && decision->isFinding() && check.time <= decision->computeFindingTime()) {
        if (!decision->holds(asOf, lastActive))
            return std::nullopt;
        return BandAssignment{decision->verdict == Verdict::Expired ? Band::Expired : Band::Open, BandSource::Decision};
    }
    if (check.time == noTime)
        return std::nullopt;
    // Activity in the month of a check may precede it, so only later months are newer evidence.
    const Decision equivalent{.verdict = check.isClosed ? Verdict::Expired : Verdict::Open, .asOf = check.month() + 1};
    if (!equivalent.holds(asOf, lastActive))
        return std::nullopt;
    return BandAssignment{check.isClosed ? Band::Expired : Band::Open, BandSource::Check};
}

BandAssignment PlaceFindings::assignBand(const Thresholds& thresholds, float probability) const
{
    return findHumanBand().value_or(BandAssignment{thresholds.bandOf(probability), BandSource::Model});
}

RunChecks::RunChecks(const workspace::Dataset& dataset, const runs::Run& run, Month asOf)
    : m_dates(dataset, run.details.contains(runs::importedFromKey) ? asOf - 1 : noMonth),
      m_checks(dataset, m_dates, run.settings["date"].toString().isEmpty() ? std::numeric_limits<Month>::max() : asOf),
      m_usesStoredChecks(run.details.contains(runs::importedFromKey))
{
}

Finding RunChecks::findCheck(std::string_view placeId, const Finding& storedCheck) const
{
    const Finding check = m_checks.findCheck(placeId);
    return m_usesStoredChecks && m_dates.contains(storedCheck.time) ? std::max(check, storedCheck, isEarlierFinding)
                                                                    : check;
}

std::vector<tables::Field> getBandFields()
{
    return {{"band", tables::ValueType::Label}, {"band_source", tables::ValueType::Label}};
}

std::vector<tables::Column> buildBandColumns(const tables::Frame& predictions, const Thresholds& thresholds, Month asOf,
                                             const DecisionLog& decisions, const RunChecks* checks)
{
    const auto& ids = *predictions.values<tables::Texts>("place_id");
    const auto& probabilities = *predictions.values<tables::Probabilities>("p_expired");
    const auto* lastActive = predictions.values<tables::Times>("last_active");
    const auto* checkTimes = predictions.values<tables::Times>("checked_on");
    const auto* statuses = predictions.values<tables::Texts>("checked_as");
    tables::Texts bands{{bandNames.begin(), bandNames.end()}};
    tables::Texts sources{{bandSourceNames.begin(), bandSourceNames.end()}};
    for (std::size_t row = 0; row < predictions.rows(); ++row) {
        PlaceFindings findings;
        if (lastActive) {
            const Finding storedCheck{(*checkTimes)[row], (*statuses)[row] == "closed"};
            findings = {checks ? checks->findCheck(ids[row], storedCheck) : storedCheck, decisions.current(ids[row]),
                        asOf, monthNumber((*lastActive)[row])};
        }
        const auto [band, source] = findings.assignBand(thresholds, probabilities[row]);
        bands.codes.push_back(static_cast<Code>(band));
        sources.codes.push_back(static_cast<Code>(source));
    }
    const std::vector<tables::Field> fields = getBandFields();
    return {{fields[0], std::move(bands)}, {fields[1], std::move(sources)}};
}

} // namespace lifelens::places
