#pragma once

#include "core/reports/recipe.h"

#include <QAction>

// How a chart or a table on a page gets into a report.
namespace lifelens::shell {

/// Says how to make again what a view shows, so that a report can refresh it. A view's own amendments are made first,
/// and then those of the widgets around it. One that is left with no exhibit is kept as it is.
void amendRecipes(QWidget* holder, std::function<void(reports::Recipe&)> amend);
/// Names a view's exhibit, which also gives it its line of help.
void showsExhibit(QWidget* view, const QString& exhibit);
/// Empty if it has none.
QString exhibitShownBy(const QWidget* view);

/// "Add to the report", with its shortcut while the view has the focus. `shown` gives what is on the screen.
QAction* addReportAction(QWidget* view, std::function<reports::Exhibit()> shown);

/// The dataset and the run of the page that a view is on.
QString sourceShownBy(const QWidget* view);

} // namespace lifelens::shell
