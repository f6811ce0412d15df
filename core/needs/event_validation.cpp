#include "core/needs/event_validation.h"

#include "core/needs/excluded_rows.h"
#include "core/text.h"

namespace lifelens::needs {
namespace {

using validation::ValidationReport;
using enum validation::ValidationEntry::Kind;

/// A dominant user has this share of all orders, and this many times the median user's.
constexpr double minDominantShare = 0.02;
constexpr std::int64_t minDominantRatio = 10;

void addRowCounts(ValidationReport& report, const EventLog& log, const Encoder& encoder)
{
    const EventCounts& counts = log.counts;
    const auto userCount = std::ranges::count_if(counts.scenesByUser, [](std::int64_t count) { return count > 0; });
    report.add({RowsUsed,
                "orders",
                QT_TRANSLATE_NOOP("Tr", "Orders with a need, from %1 users."),
                std::ssize(log.sceneTimes),
                {countText(userCount)}});
    if (counts.otherEvents > 0)
        report.add({RowsUsed, "history_events",
                    QT_TRANSLATE_NOOP("Tr", "Views, clicks and other events, as history only."), counts.otherEvents});
    for (std::size_t need = encoder.taxonomy.needs().size(); need < log.needs.size(); ++need)
        report.add({RowsUsed,
                    "new_need",
                    QT_TRANSLATE_NOOP("Tr", "Orders of %1, which is new since training. They count as real orders, "
                                            "and the model gives them no probability until it is retrained."),
                    counts.scenesByNeed[need],
                    {inQuotes(toQString(log.needs[need]))}});
    report.add({RowsExcluded, purchasesWithoutNeedKey,
                QT_TRANSLATE_NOOP("Tr", "Purchases with no need. They count only as history, until their categories "
                                        "are given needs on the Data page."),
                counts.purchasesWithoutNeed});
    report.add({RowsExcluded, "merged_payments",
                QT_TRANSLATE_NOOP("Tr", "Payments of an order that is already counted."), counts.mergedPayments});
    report.add({RowsExcluded, "refunds",
                QT_TRANSLATE_NOOP("Tr", "Orders that are refunded, cancelled or have a negative amount."),
                counts.refunds});
    report.add({RowsExcluded, "other_behaviours",
                QT_TRANSLATE_NOOP("Tr", "Events whose behaviour is neither a purchase nor a view."),
                counts.unknownBehaviours});
    report.addStrayDates("events", log.dateRange);
}

void addInputRules(ValidationReport& report, const EventTable& events, const Encoder& encoder)
{
    const auto& [usesOrderLocation, sessionGap, usesUserId] = encoder.sceneOptions;
    if (sessionGap.count() == 0)
        report.add({Assumption, "session_visible",
                    QT_TRANSLATE_NOOP("Tr", "Every event before an order is known when its page opens, the cart "
                                            "included (session_gap=0).")});
    else if (events.table().profile().hasHours)
        report.add({FeatureDropped,
                    "session_hidden",
                    QT_TRANSLATE_NOOP("Tr", "The views, cart and other orders of an order's own visit: its user's "
                                            "events that follow each other within %1 minutes."),
                    {},
                    {QString::number(sessionGap.count())}});
    if (events.has("area") || events.has("city") || events.has("latitude")) {
        if (usesOrderLocation)
            report.add({Assumption, "order_location_used",
                        QT_TRANSLATE_NOOP("Tr", "An order's location is where the customer already was, as for "
                                                "check-ins or a delivery address (location=order).")});
        else
            report.add({FeatureDropped, "order_location_hidden",
                        QT_TRANSLATE_NOOP("Tr", "An order's own area, city and coordinates. The model gets the user's "
                                                "own position, or else the location of their previous event.")});
    }
    for (const std::string& attribute : encoder.leakingAttributes)
        report.add({FeatureDropped,
                    "leaking_attribute",
                    QT_TRANSLATE_NOOP("Tr", "The column %1 of the users table, which gives away the need of each "
                                            "user's latest order."),
                    {},
                    {inQuotes(toQString(attribute))}});
}

void addDominantUsers(ValidationReport& report, const EventLog& log)
{
    std::vector<std::int64_t> orderCounts = log.counts.scenesByUser;
    std::erase(orderCounts, 0);
    std::ranges::sort(orderCounts, std::greater());
    for (const std::int64_t orderCount : orderCounts) {
        const double share = static_cast<double>(orderCount) / static_cast<double>(log.sceneTimes.size());
        if (share < minDominantShare || orderCount < minDominantRatio * orderCounts[orderCounts.size() / 2])
            return;
        report.add({DominantUser,
                    "dominant_user",
                    QT_TRANSLATE_NOOP("Tr", "One user placed %1 of all orders, and may be a test or business account. "
                                            "Intervals and findings count them as one user."),
                    orderCount,
                    {percentText(share)}});
    }
}

} // namespace

ValidationReport validateEvents(const EventTable& events, const EventLog& log, const Encoder& encoder)
{
    ValidationReport report;
    addRowCounts(report, log, encoder);
    addInputRules(report, events, encoder);
    addDominantUsers(report, log);
    return report;
}

} // namespace lifelens::needs
