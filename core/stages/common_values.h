#pragma once

#include "core/stages/month_log.h"

namespace lifelens::stages {

/// The categories and attributes of `log` that a model may store: those in the events of at least
/// `runs::minUsersPerValue` of the households for which `isCounted` returns true.
Dictionary findCommonValues(const MonthLog& log, const std::function<bool(std::string_view household)>& isCounted);

} // namespace lifelens::stages
