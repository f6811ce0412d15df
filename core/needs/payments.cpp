#include "core/needs/payments.h"

namespace lifelens::needs {
namespace {

/// Covers cash on delivery.
constexpr std::chrono::days maxPaymentDelay(7);
/// Orders and payments are logged by different systems.
constexpr std::chrono::minutes maxClockSkew(1);
/// Keeps the search linear for an account with thousands of unpaid orders.
constexpr std::size_t maxUnpaidOrderCount = 256;

bool canPayFor(const Event& payment, const Event& order)
{
    const auto areCompatible = [](Code one, Code other) { return one == noCode || other == noCode || one == other; };
    return payment.time - order.time <= maxPaymentDelay && areCompatible(payment.category, order.category) &&
           areCompatible(payment.venue, order.venue);
}

/// Leaves the matched payments as Behaviour::Payment, and makes purchases of the others.
void matchUserPayments(std::span<Event> events)
{
    std::deque<Event*> unpaidOrders;
    auto next = events.begin();
    for (Event& payment : events) {
        if (payment.behaviour != Behaviour::Payment)
            continue;
        for (; next != events.end() && next->time <= payment.time + maxClockSkew; ++next) {
            if (next->behaviour == Behaviour::Purchase)
                unpaidOrders.push_front(&*next);
        }
        unpaidOrders.resize(std::min(unpaidOrders.size(), maxUnpaidOrderCount));
        const auto match =
            std::ranges::find_if(unpaidOrders, [&](const Event* order) { return canPayFor(payment, *order); });
        if (match == unpaidOrders.end()) {
            payment.behaviour = Behaviour::Purchase;
            continue;
        }
        if (Event& order = **match; order.category == noCode)
            std::tie(order.category, order.need, order.way) = std::tie(payment.category, payment.need, payment.way);
        unpaidOrders.erase(match);
    }
}

} // namespace

std::int64_t mergePayments(std::vector<Event>& events)
{
    for (auto first = events.begin(); first != events.end();) {
        const auto end =
            std::find_if(first, events.end(), [&](const Event& event) { return event.user != first->user; });
        matchUserPayments({first, end});
        first = end;
    }
    return static_cast<std::int64_t>(
        std::erase_if(events, [](const Event& event) { return event.behaviour == Behaviour::Payment; }));
}

} // namespace lifelens::needs
