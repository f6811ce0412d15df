#pragma once

#include "core/tables/table.h"

namespace lifelens::tables {

/// The hidden column that identifies an order among all the parts of `events`; empty if there is none. A receipt
/// number that restarts each day is none, which shows in its belonging to several users.
std::string findOrderIdColumn(const Table& events);

} // namespace lifelens::tables
