#pragma once

#include "core/places/bands.h"
#include "core/places/checks.h"
#include "core/places/decisions.h"

// The one rule by which checks and decisions outrank a model, for every view and export.
namespace lifelens::places {

enum class BandSource : std::uint8_t { Check, Decision, Model };
/// The values of the column `band_source`.
inline constexpr std::array bandSourceNames{"check", "decision", "model"};
QString formatBandSource(BandSource source);

struct BandAssignment {
    Band band = Band::Open;
    BandSource source = BandSource::Model;
};

/// What people have found at one place, and the activity that may have outdated it.
struct PlaceFindings {
    /// The latest check or closing date; its time is noTime if there is none.
    Finding check;
    /// The current decision; null if there is none.
    const Decision* decision = nullptr;
    /// The activity is known for the months before this one.
    Month asOf = noMonth;
    Month lastActive = noMonth;

    /// Null if there is no decision, or if a later check or newer activity has outdated it.
    const Decision* findStandingDecision() const;
    /// The band of the latest finding; none if there is no finding, or if newer activity has outdated it.
    std::optional<BandAssignment> findHumanBand() const;
    BandAssignment assignBand(const Thresholds& thresholds, float probability) const;
};

/// The checks that a run's predictions obey: the dataset's current ones, which may be newer than the run.
class RunChecks {
public:
    RunChecks(const workspace::Dataset& dataset, const runs::Run& run, Month asOf);

    /// `storedCheck` is the check that is stored with the place's prediction.
    Finding findCheck(std::string_view placeId, const Finding& storedCheck) const;

private:
    PlausibleDates m_dates;
    LatestChecks m_checks;
    /// Predictions from a cluster bring checks that the workspace may lack.
    bool m_usesStoredChecks;
};

/// The fields `band` and `band_source`.
std::vector<tables::Field> getBandFields();

/// Returns those two columns for rows of predictions. With no `checks`, the checks stored in the rows are used. Rows
/// with no column `last_active`, such as test rows, get the model's bands.
std::vector<tables::Column> buildBandColumns(const tables::Frame& predictions, const Thresholds& thresholds, Month asOf,
                                             const DecisionLog& decisions, const RunChecks* checks);

} // namespace lifelens::places
