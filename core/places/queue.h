#pragma once

#include "core/places/ranking.h"

namespace lifelens::places {

enum class View : std::uint8_t {
    Queue,   ///< The review band with its audits, less what is settled.
    Flagged, ///< The expired and review bands, settled or not.
    Expired,
    Open,
    Decided,
    All,
    Audit, ///< A random sample of the unsettled places in the expired band.
};
inline constexpr std::array viewNames{"queue", "flagged", "expired", "open", "decided", "all", "audit"};

/// In the order of View.
QStringList viewTitles();

/// Which places to list.
struct Selection {
    View view = View::Queue;
    /// Words that must all be in the id, the name or the category.
    QString search;
    QString category;
    /// Of any one resolution; with none, anywhere.
    std::set<Hexagon> cells;

    /// For a subtitle.
    QString describe() const;
};

struct Pick {
    Ranking::Rank rank = 0;
    bool isAudit = false;
};

/// In the ranking's order. Every twentieth place of the queue is drawn at random from the other bands.
std::vector<Pick> pickPlaces(const Ranking& ranking, const Thresholds& thresholds, const DecisionLog& log,
                             const Selection& selection);
void keepWithin(std::vector<Pick>& picks, const Ranking& ranking, const std::set<Hexagon>& cells);

/// How many places were answered on the data that the run saw.
std::int64_t countDecided(const Ranking& ranking, const DecisionLog& log);

/// `what` with the place, the time and the state of the data filled in. Second thoughts on an audit are an audit.
Decision decisionOn(const Ranking& ranking, const DecisionLog& log, Pick pick, Decision what);

/// Of the places that are not settled, lowest first.
std::vector<float> unsettledProbabilities(const Ranking& ranking, const DecisionLog& log);
/// How many of those are in each band.
std::array<std::int64_t, bandNames.size()> countBands(std::span<const float> sorted, const Thresholds& thresholds);

/// The random audits that were answered on the data that the run saw.
std::vector<Scored> listAudits(const Ranking& ranking, const DecisionLog& log);
/// Counts those in the model's expired band. `sorted` is the result of unsettledProbabilities().
AuditResult summariseAudits(std::span<const Scored> audits, std::span<const float> sorted,
                            const Thresholds& thresholds);
/// expiredBandText() with the run's audits.
QString describeExpiredBand(const Ranking& ranking, const DecisionLog& log, const Curve& curve,
                            const Thresholds& thresholds);

} // namespace lifelens::places
