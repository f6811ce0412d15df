#include "widgets/quotas/quota_tab.h"

#include "widgets/charts/picking.h"

namespace lifelens::quotas {

QPushButton* QuotaTab::exportButton(const char* name, const QString& text, Export::Table table)
{
    return shell::button(name, text, [this, table] { emit exportWanted(table); });
}

QuotaTab::Reply QuotaTab::obstacleReply(const QString& obstacle, bool hasModel)
{
    return [this, obstacle, hasModel] {
        const Offer training{Tr::tr("Train a model…"), [this] { emit m_workbench.trainingWanted("needs"); }};
        const Offer data{Tr::tr("Look at the data"), [this] { emit m_workbench.pageWanted("data"); }};
        showNotice(hasModel ? Tr::tr("Nothing to show") : Tr::tr("No run yet"), obstacle, {hasModel ? data : training});
    };
}

charts::ChartView* QuotaTab::linkedView(const char* name)
{
    auto* view = new charts::ChartView(name);
    connect(view, &charts::ChartView::picked, this, [this, view](const charts::Marks& marks, charts::Gesture gesture) {
        pickInto(m_workbench.filter(), gesture, [&](cube::Filter& filter) { m_choosers.at(view)(filter, marks); });
    });
    return view;
}

void QuotaTab::draw(charts::ChartView* view, const cube::LinkedChart& linked)
{
    m_choosers[view] = linked.choose;
    view->setChart(linked.chart);
}

} // namespace lifelens::quotas
