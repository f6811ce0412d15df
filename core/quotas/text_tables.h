#pragma once

#include "core/charts/sheet.h"
#include "core/quotas/ab_test.h"
#include "core/quotas/guess_you_like.h"
#include "core/quotas/pop_ups.h"

namespace lifelens::quotas {

/// Figures as the window and the command line both show them. The first row is the header.
using TextTable = charts::Cells;

/// As in the paper: a column for each period and for their mean, and a row for each policy. The model's change, the
/// noise floor and the orders follow.
TextTable kldRows(const Comparison& comparison);
/// For the policies' cells of that table: the interval, the noise floor and the orders.
TextTable kldDetails(const Comparison& comparison);
TextTable guessRows(const GuessReplay& replay);
TextTable popUpRows(std::span<const PopUpReplay> replays);
/// Of one need, or with none of all together.
TextTable abRows(const AbReport& report, const QString& need);
TextTable abRowsByNeed(const AbReport& report, const QString& metricKey);

} // namespace lifelens::quotas
