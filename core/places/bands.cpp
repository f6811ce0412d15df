#include "core/places/bands.h"

#include "core/places/population_curve.h"
#include "core/text.h"

namespace lifelens::places {
namespace {

/// No place is expired that is more likely open than closed.
constexpr double minExpiredProbability = 0.5;

/// The cuts to test, in order; testing stops at the first failure, so no luck is gained from trying many. They are
/// chosen by counts and probabilities, not by which places had closed: the cuts at which one more error is allowed
/// (59, 93, 124… places at 95%), and the last one. The sequence starts where the probabilities predict the widest
/// margin, because an error among the first 59 of thousands must not empty the band.
std::vector<Cut> listTestSequence(const Curve& curve, double target)
{
    const double required = computeRequiredPrecision(curve.front(), target);
    std::vector<Cut> sequence;
    std::size_t start = 0;
    double maxMargin = -std::numeric_limits<double>::infinity();
    Cut last;
    double expectedClosedCount = 0;
    const auto appendLast = [&] {
        const double margin = (expectedClosedCount / last.flagged() - required) * std::sqrt(last.effectiveCount);
        if (margin > maxMargin) {
            maxMargin = margin;
            start = sequence.size();
        }
        sequence.push_back(last);
    };
    int allowedErrorCount = -1;
    for (const Cut& cut : curve) {
        if (cut.threshold < minExpiredProbability || cut.flagged() == last.flagged())
            continue;
        expectedClosedCount += cut.threshold * (cut.flagged() - last.flagged());
        last = cut;
        const int previousCount = allowedErrorCount;
        while (isSurelyAbove(cut.flagged() - allowedErrorCount - 1, cut.flagged(), required))
            ++allowedErrorCount;
        if (allowedErrorCount > previousCount)
            appendLast();
    }
    if (!sequence.empty() && sequence.back().threshold != last.threshold)
        appendLast();
    sequence.erase(sequence.begin(), sequence.begin() + static_cast<std::ptrdiff_t>(start));
    return sequence;
}

QString describeAudit(const AuditResult& audit, double target)
{
    const auto audited = static_cast<double>(audit.auditedCount);
    const auto closed = static_cast<double>(audit.closedCount);
    const QString counts =
        Tr::tr("%1 of %2 had closed").arg(countText(audit.closedCount), countText(audit.auditedCount));
    if (audit.coversBand && isSurelyAbove(closed, audited, target))
        return Tr::tr("A random audit of the band has confirmed a precision above %1: %2.")
            .arg(percentText(target), counts);
    if (isSurelyAbove(audited - closed, audited, 1 - target))
        return Tr::tr("A random audit of the band shows a precision below %1: only %2. Do not expire places unseen.")
            .arg(percentText(target), counts);
    const QString assumption = Tr::tr("This assumes that checks were chosen at random, by outcome, by score or by idle "
                                      "months; no random audit has confirmed it yet.");
    return audit.auditedCount == 0 ? assumption : Tr::tr("%1 In the audit so far, %2.").arg(assumption, counts);
}

QString describeBound(const Cut& cut)
{
    constexpr double minNotableCorrection = 0.005;
    const double bound = computePrecisionBound(cut);
    const double checkedBound = lowerBound(cut.closed, cut.flagged());
    const QString text = Tr::tr("Of %1 held-out places at %2 or more, %3 had closed, so the precision among unchecked "
                                "places is at least %4 with 95% confidence.")
                             .arg(countText(std::llround(cut.flagged())), percentText(cut.threshold),
                                  countText(std::llround(cut.closed)), percentText(bound));
    return checkedBound - bound < minNotableCorrection
               ? text
               : Tr::tr("%1 That is corrected from %2, since the checked places have more closures or higher scores "
                        "than the others.")
                     .arg(text, percentText(checkedBound));
}

} // namespace

QString bandTitle(Band band)
{
    return band == Band::Expired ? Tr::tr("Expired") : band == Band::Review ? Tr::tr("Review") : Tr::tr("Open");
}

Thresholds Thresholds::of(const Curve& curve, double target)
{
    constexpr double wantedRecall = 0.95;
    constexpr double leastWorthALook = 0.05;
    Thresholds thresholds{.target = target};
    if (curve.empty())
        return thresholds;
    for (const Cut& cut : listTestSequence(curve, target)) {
        if (!meetsPrecisionTarget(cut, target))
            break;
        thresholds.expired = cut.threshold;
    }
    const auto enough =
        std::ranges::find_if(curve, [&](const Cut& cut) { return cut.closed >= wantedRecall * curve.back().closed; });
    thresholds.review = std::clamp<double>(enough->threshold, leastWorthALook, minExpiredProbability);
    return thresholds;
}

Thresholds Thresholds::retarget(const Curve& curve, double newTarget) const
{
    return curve.empty() ? Thresholds{review, newTarget <= target ? expired : never, newTarget} : of(curve, newTarget);
}

Thresholds Thresholds::fromJson(const QJsonObject& json)
{
    return {json["review"].toDouble(), json["expired"].toDouble(), json["target"].toDouble()};
}

tables::Texts bandsOf(const Thresholds& thresholds, std::span<const float> probabilities)
{
    tables::Texts bands{{bandNames.begin(), bandNames.end()}};
    for (const float probability : probabilities)
        bands.codes.push_back(static_cast<Code>(thresholds.bandOf(probability)));
    return bands;
}

QString expiredBandText(const Curve& curve, const Thresholds& thresholds, const AuditResult& audit)
{
    const QString target = percentText(thresholds.target);
    const QString auditText = describeAudit(audit, thresholds.target);
    if (curve.empty()) {
        const QString text =
            Tr::tr("No place is safe to expire unseen: there are too few checks and audits to measure precision.");
        return audit.auditedCount == 0 ? text : auditText;
    }
    if (Cut cut = cutAt(curve, thresholds.expired); cut.flagged() > 0) {
        cut.threshold = static_cast<float>(thresholds.expired);
        QStringList sentences{describeBound(cut), auditText};
        if (!meetsPrecisionTarget(cut, thresholds.target))
            sentences.insert(1, Tr::tr("That is short of the target of %1.").arg(target));
        return sentences.join(u' ');
    }
    if (Thresholds::of(curve, thresholds.target).expired != Thresholds::never)
        return Tr::tr("The expired band is switched off, or no held-out place reaches it.");
    const std::vector<Cut> sequence = listTestSequence(curve, thresholds.target);
    const Cut first = sequence.empty() ? cutAt(curve, minExpiredProbability) : sequence.front();
    const QString text =
        Tr::tr("The model's expired band is empty: no threshold surely reaches a precision of %1.").arg(target);
    return first.flagged() > 0 ? text + u' ' + describeBound(first) : text;
}

} // namespace lifelens::places
