#pragma once

#include "core/reports/report.h"

namespace lifelens::reports {

/// The one that was changed last comes first.
QStringList reportNames(const workspace::Workspace& workspace);
/// Refuses a name that is no report.
Report loadReport(const workspace::Workspace& workspace, const QString& name);

/// Refuses a name that is taken. A ready report is saved without the items that it would leave out.
void addReport(Library& library, Report report, const QString& name);
/// Reads it, lets `change` edit or rename it, and saves it with its standings. A report that is not there starts empty.
/// If another program saves it meanwhile, the change is made again on what that left.
void changeReport(Library& library, const QString& name, const std::function<void(Report&)>& change);
void deleteReport(const workspace::Workspace& workspace, const QString& name);

} // namespace lifelens::reports
