#pragma once

#include "core/places/metrics.h"

namespace lifelens::places {

enum class Band : std::uint8_t { Expired, Review, Open };
/// As files and the command line write them.
inline constexpr std::array bandNames{"expired", "review", "open"};
QString bandTitle(Band band);

/// The probabilities from which a place is in each band.
struct Thresholds {
    /// Above every probability.
    static constexpr double never = 2;
    static constexpr double minTarget = 0.5;
    static constexpr double maxTarget = 0.999;

    double review = 0.2;
    double expired = never;
    /// The precision that the expired band should surely have.
    double target = 0.95;

    Band bandOf(float probability) const
    {
        return probability >= expired ? Band::Expired : probability >= review ? Band::Review : Band::Open;
    }

    /// A top threshold of 0.5 or more that surely meets the target, and a lower one that leaves few closures open.
    static Thresholds of(const Curve& curve, double target);
    /// The thresholds of the same model for `newTarget`. With an empty `curve`, only a lower target keeps the band.
    Thresholds retarget(const Curve& curve, double newTarget) const;

    QJsonObject toJson() const { return {{"review", review}, {"expired", expired}, {"target", target}}; }
    static Thresholds fromJson(const QJsonObject& json);
};

/// The names of the bands of some probabilities.
tables::Texts bandsOf(const Thresholds& thresholds, std::span<const float> probabilities);

/// The random audits of the expired band.
struct AuditResult {
    std::int64_t auditedCount = 0;
    std::int64_t closedCount = 0;
    /// False if the band was widened after the audit, so that its lower part has none.
    bool coversBand = true;
};

/// What the held-out places and the audits say of the expired band, or why it is empty.
QString expiredBandText(const Curve& curve, const Thresholds& thresholds, const AuditResult& audit = {});

} // namespace lifelens::places
