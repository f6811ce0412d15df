#include "widgets/shell/reporting.h"

#include "core/reports/exhibits.h"
#include "core/reports/library.h"
#include "core/reports/report_store.h"
#include "core/text.h"
#include "widgets/pages.h"

#include <QDialog>

namespace lifelens::shell {
namespace {

constexpr auto exhibitProperty = "exhibit";

struct Amendment : QObject {
    Amendment(QWidget* holder, std::function<void(reports::Recipe&)> change) : QObject(holder), amend(std::move(change))
    {
    }

    std::function<void(reports::Recipe&)> amend;
};

/// The outermost one; null in a dialog.
const Page* pageAround(const QWidget* view)
{
    const Page* page = nullptr;
    for (; view && !view->isWindow(); view = view->parentWidget()) {
        if (const auto* around = dynamic_cast<const Page*>(view))
            page = around;
    }
    return page && page->workbench().dataset() ? page : nullptr;
}

reports::Recipe recipeOf(const QWidget* view, Workbench& workbench)
{
    reports::Recipe recipe{exhibitShownBy(view), workbench.dataset()->id};
    const reports::ExhibitType* type = reports::findExhibitType(recipe.exhibit);
    if (!type)
        return recipe;
    if (type->obeysFilter())
        recipe.view = workbench.filter().view();
    if (type->scope != reports::ExhibitType::Scope::Orders)
        recipe.view.lens = {};
    for (; view; view = view->parentWidget()) {
        for (const QObject* child : view->children()) {
            if (const auto* amendment = dynamic_cast<const Amendment*>(child))
                amendment->amend(recipe);
        }
    }
    std::erase_if(recipe.choices,
                  [&](const auto& choice) { return choice.second.isEmpty() || !type->choices.contains(choice.first); });
    aim(recipe, *workbench.dataset(), workbench.run(type->study));
    return recipe;
}

void addToReport(const QWidget* view, const reports::Exhibit& shown)
{
    const Page* page = pageAround(view);
    if (!page)
        return;
    Workbench& workbench = page->workbench();
    reports::Item item{recipeOf(view, workbench), reports::titleOf(shown)};
    if (item.recipe.exhibit.isEmpty()) {
        item.kept = shown;
        std::visit(
            [](auto& kept) {
                kept.source = Tr::tr("%1, as on %2").arg(kept.source, dateText(toDay(QDate::currentDate())));
            },
            *item.kept);
    }
    const auto name = std::make_shared<QString>(workbench.reportName());
    workbench.edit(
        [item, name, cubes = workbench.cubes()](const workspace::Workspace& workspace) {
            if (const QStringList names = reports::reportNames(workspace); !names.contains(*name))
                *name = names.value(0, Tr::tr("My report"));
            reports::Library library(workspace, {}, cubes);
            changeReport(library, *name, [&](reports::Report& report) { report.items.push_back(item); });
        },
        [&workbench, name, title = item.title] {
            workbench.chooseReport(*name);
            emit workbench.said(Tr::tr("Added %1 to the report %2.").arg(inQuotes(title), inQuotes(*name)));
        });
}

} // namespace

void amendRecipes(QWidget* holder, std::function<void(reports::Recipe&)> amend)
{
    new Amendment(holder, std::move(amend));
}

void showsExhibit(QWidget* view, const QString& exhibit)
{
    view->setProperty(exhibitProperty, exhibit);
    view->setAccessibleDescription(reports::exhibitType(exhibit).help);
}

QString exhibitShownBy(const QWidget* view)
{
    return view->property(exhibitProperty).toString();
}

QAction* addReportAction(QWidget* view, std::function<reports::Exhibit()> shown)
{
    QAction* action = addAction(
        view, "addToReport", Tr::tr("Add to the report"),
        [view, shown = std::move(shown)] { addToReport(view, shown()); }, QKeySequence("Ctrl+D"), "report");
    action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    // A view has no parent yet, and one in a dialog is of nothing that the workspace has.
    QMetaObject::invokeMethod(
        action, [=] { action->setVisible(!qobject_cast<QDialog*>(view->window())); }, Qt::QueuedConnection);
    return action;
}

QString sourceShownBy(const QWidget* view)
{
    const Page* page = pageAround(view);
    if (!page)
        return {};
    const auto type = std::ranges::find(pageTypes(), page->objectName(), &PageType::name);
    const std::optional<runs::Run> run = page->workbench().run(type->study);
    return cube::sourceText(*page->workbench().dataset(), run ? &*run : nullptr);
}

} // namespace lifelens::shell
