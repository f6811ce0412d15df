#include "widgets/needs/needs_page.h"

#include "widgets/needs/explore_tab.h"
#include "widgets/needs/rules_tab.h"
#include "widgets/needs/what_if_tab.h"

#include <QStackedWidget>
#include <QTabBar>

namespace lifelens::needs {

using namespace shell;

NeedsPage::NeedsPage(Workbench& workbench) : Page(workbench)
{
    auto* lens = new LensBar(workbench);
    auto* explore = new ExploreTab(workbench, *lens);
    auto* tabs = new QTabBar;
    auto* stack = new QStackedWidget;
    tabs->setObjectName("tabs");
    tabs->setDrawBase(false);
    for (const auto& [title, tab] :
         std::initializer_list<std::pair<QString, Page*>>{{Tr::tr("Explore"), explore},
                                                          {Tr::tr("What if"), new WhatIfTab(workbench)},
                                                          {Tr::tr("Rules"), new RulesTab(workbench)}}) {
        tabs->addTab(title);
        stack->addWidget(tab);
    }
    connect(tabs, &QTabBar::currentChanged, this, [stack, lens](int tab) {
        stack->setCurrentIndex(tab);
        lens->setVisible(tab == 0);
    });
    QWidget* top = panel(row({tabs, {lens, 1000}, Stretch()}));
    top->setFixedHeight(34);
    setContent(panel(column({top, {stack, 1}}, 4), {12, 4, 12, 8}));
    addActions(lens->actions() + explore->actions());
}

} // namespace lifelens::needs
