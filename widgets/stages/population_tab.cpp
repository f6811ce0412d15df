#include "widgets/stages/population_tab.h"

#include "core/stages/population_charts.h"
#include "widgets/shell/reporting.h"

namespace lifelens::stages {

using namespace shell;

PopulationTab::PopulationTab(const Background::OnError& onError, const std::function<void(const Segment&)>& onSegment)
    : m_reader(onError), m_forecaster(onError)
{
    setLayout(column({{row({{m_stages, 2}, {m_entrants, 1}}), 1}, {row({{m_moves, 1}, {m_accuracy, 1}}), 1}}));
    layout()->setContentsMargins({});
    // The last month is left open, so that a refreshed report moves on to the next.
    amendRecipes(this, [this](reports::Recipe& recipe) {
        if (const Month month = results()->months.first + m_stages->chart().marked.value_or(0);
            month != results()->months.last)
            recipe.choices["month"] = monthText(month);
    });
    m_entrants->setToolTip(Tr::tr("Click a bar for the list."));
    for (charts::ChartView* view : {m_stages, m_accuracy}) {
        connect(view, &charts::ChartView::picked, this, [this](const charts::Marks& marks) {
            if (!marks.categories.empty() && !m_flows.empty())
                showMonth(results()->months.first + marks.categories.back());
        });
    }
    connect(m_entrants, &charts::ChartView::picked, this,
            [this, onSegment](const charts::Marks& marks, charts::Gesture gesture) {
                if (gesture == charts::Gesture::Click && !marks.categories.empty())
                    onSegment(entrants(marks.categories.front()));
            });
}

void PopulationTab::reload()
{
    m_flows.clear();
    m_reader.run(
        [results = results()](const Progress&) {
            const Scorecard::Counts cases = results->store.readCases(results->stages());
            return std::pair(results->store.readFlows(results->stages()),
                             qualityByMonth(*results, cases, Measure::Accuracy));
        },
        [this](std::pair<Flows, charts::Chart> read) {
            m_flows = std::move(read.first);
            m_accuracy->setChart(std::move(read.second));
            showMonth(results()->months.last);
        });

    charts::Chart waiting = entrantsChart(*results(), entrants(noStage), {});
    waiting.noData = Tr::tr("Counting…");
    m_entrants->setChart(std::move(waiting));
    m_forecaster.run(
        [results = results(), segment = entrants(noStage)](const Progress& progress) {
            return entrantsChart(*results, segment, membersOf(*results, segment, progress));
        },
        [this](charts::Chart chart) { m_entrants->setChart(std::move(chart)); });
}

void PopulationTab::showMonth(Month month)
{
    m_stages->setChart(stagesByMonth(*results(), m_flows, month));
    m_moves->setChart(flowsChart(*results(), m_flows, month));
}

Segment PopulationTab::entrants(Stage stage) const
{
    return {Segment::Rule::Enters, stage, results()->months.last + 1};
}

} // namespace lifelens::stages
