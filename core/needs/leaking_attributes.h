#pragma once

#include "core/needs/event_log.h"
#include "core/needs/profiles.h"

namespace lifelens::needs {

/// A users table is exported after the orders, so a column such as "last category bought" holds the label of each
/// user's latest order. Removes the groupings that all but determine the need of users' last orders and not that of
/// their first, and returns the names of their attributes.
std::vector<std::string> removeLeakingAttributes(std::vector<Grouping>& groupings, const UserProfiles& profiles,
                                                 const EventLog& log);

} // namespace lifelens::needs
