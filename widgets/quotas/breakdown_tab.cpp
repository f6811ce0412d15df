#include "widgets/quotas/breakdown_tab.h"

#include "widgets/charts/backdrop_loader.h"

namespace lifelens::quotas {

BreakdownTab::BreakdownTab(shell::Workbench& workbench) : QuotaTab(workbench)
{
    using namespace shell;
    setContent(panel(row({{column({{m_gaps, 1}, {m_needs, 1}}), 1}, {column({{m_map, 3}, {m_areas, 2}}), 1}})));
    m_map->addTool(toolButton(shell::addAction(
        m_map, "fitMap", Tr::tr("Fit the map to the orders"), [this] { m_map->map().fit(false); }, {}, "fit")));
    new charts::BackdropLoader(workbench, *m_map);
}

QuotaTab::Work BreakdownTab::work()
{
    return [this](const Comparison& comparison, const Policy& drilled) -> Reply {
        const auto chart = [&](View view) { return chartOf(view, comparison, drilled); };
        return [this, gaps = chart(View::Gaps), byNeed = chart(View::Needs), map = chart(View::Map),
                areas = chart(View::Areas)] {
            if (map.chart.hexagons != m_map->chart().hexagons)
                m_map->map().fit(true);
            draw(m_gaps, gaps);
            draw(m_needs, byNeed);
            draw(m_map, map);
            draw(m_areas, areas);
            // With areas but no coordinates, their table takes the map's place.
            m_map->setHidden(map.chart.hexagons.empty());
            showContent();
        };
    };
}

} // namespace lifelens::quotas
