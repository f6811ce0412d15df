#pragma once

#include "core/needs/event_log.h"

namespace lifelens::needs {

/// Makes an order and its payment one purchase, at the order's time. A payment belongs to the user's latest unpaid
/// order of the preceding week whose category and venue do not contradict its own. A payment with no such order, as
/// at a till, becomes a purchase itself.
///
/// `events` must be sorted by user and time. Returns the number of payments that were removed from it.
std::int64_t mergePayments(std::vector<Event>& events);

} // namespace lifelens::needs
