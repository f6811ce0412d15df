#include "widgets/needs/explore_tab.h"

#include "core/needs/event_log.h"
#include "core/text.h"
#include "widgets/charts/picking.h"

#include <QGridLayout>

namespace lifelens::needs {

using namespace shell;
using cube::View;

struct Exploring {
    std::shared_ptr<const cube::Source> source;
    std::optional<cube::Explorer> explorer;
};

namespace {

/// These share one place.
constexpr std::array sideViews{View::Map, View::Areas, View::Ranking, View::Totals};

} // namespace

ExploreTab::ExploreTab(Workbench& workbench, LensBar& lensBar)
    : Page(workbench),
      m_lensBar(lensBar),
      m_legend(new charts::Caption({.title = false, .subtitle = false})),
      m_resolution(mapResolution),
      m_exploring(std::make_shared<Exploring>()),
      m_drawer(errorNotice(), Background::Older::IsShown)
{
    m_legend->setObjectName("legend");
    m_legend->setCursor(Qt::PointingHandCursor);
    m_legend->setToolTip(Tr::tr("Click a need to look at it alone; Ctrl adds another."));
    connect(m_legend, &charts::Caption::keyClicked, this, &ExploreTab::pickNeed);

    auto* grid = new QGridLayout;
    grid->setSpacing(8);
    grid->addWidget(makeView(View::Hours), 0, 0, 1, 2);
    grid->addWidget(makeView(View::Day), 1, 0);
    grid->addWidget(makeView(View::Week), 1, 1);
    grid->addWidget(makeSide(), 0, 2, 2, 1);
    grid->addWidget(makeView(View::Timeline), 2, 0, 1, 3);
    for (const auto& [place, height, width] : {std::tuple(0, 38, 30), std::tuple(1, 36, 30), std::tuple(2, 26, 42)}) {
        grid->setRowStretch(place, height);
        grid->setColumnStretch(place, width);
    }
    setContent(panel(column({m_legend, {grid, 1}}, 4)));
}

charts::ChartView* ExploreTab::makeView(View view)
{
    auto* made = new charts::ChartView(cube::viewNames.at(static_cast<std::size_t>(view)),
                                       {.subtitle = false, .legend = view == View::Totals});
    made->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    connect(made, &charts::ChartView::picked, this,
            [this, view](const charts::Marks& marks, charts::Gesture gesture) { pick(view, marks, gesture); });
    connect(made, &charts::ChartView::approached, this, [this, view] { prepare(cube::brushedDimension(view)); });
    return m_views[view] = made;
}

QWidget* ExploreTab::makeSide()
{
    for (const View view : sideViews)
        m_side->addWidget(makeView(view));
    m_sideChoice = new Segments("side", {Tr::tr("Map"), Tr::tr("Areas"), Tr::tr("Ranking"), Tr::tr("Totals")});
    connect(m_sideChoice, &Segments::chosen, this, &ExploreTab::refilter);

    charts::ChartView& map = *m_views.at(View::Map);
    m_mapControls = new MapControls(workbench(), map);
    addActions(m_mapControls->actions());
    map.map().onResolution = [this](int resolution) {
        if (std::exchange(m_resolution, resolution) != resolution)
            QTimer::singleShot(0, this, &ExploreTab::refilter);
    };
    m_side->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    return panel(column({row({m_sideChoice, Stretch()}), {m_side, 1}}, 6));
}

void ExploreTab::reload()
{
    const workspace::Dataset& dataset = *workbench().dataset();
    m_drawer.cancel();
    if (!dataset.table("events")) {
        m_sources = {};
        return showNotice(Tr::tr("No orders yet"),
                          Tr::tr("Needs are read from a table of events: who ordered what, and when."),
                          {importOffer(Tr::tr("Import events…"), "events")});
    }
    if (std::exchange(m_datasetId, dataset.id) != dataset.id) {
        showNotice({}, Tr::tr("Reading the orders…"));
        m_resolution = mapResolution;
        m_views.at(View::Map)->map().fit(true);
        m_needs.clear();
    }
    const std::optional<runs::Run> run = workbench().run("needs");
    m_sources = {std::make_shared<cube::Source>(dataset, run, cube::Lens()),
                 std::make_shared<cube::Source>(dataset, run, cube::Lens{cube::Measure::Predicted})};
    refilter();
}

void ExploreTab::refilter()
{
    cube::SavedView shown = workbench().filter().view();
    const std::shared_ptr<const cube::Source> source = m_sources.at(shown.lens.needsRun() ? 1 : 0);
    if (!source)
        return;
    if (shown.lens.needsRun() && !source->run)
        return showNotice(
            Tr::tr("No predictions yet"), Tr::tr("This view shows what a model expects."),
            {trainingOffer("needs"), {Tr::tr("Show the real orders"), [this] { workbench().filter().setLens({}); }}});
    m_drawer.run(
        [source, shown, state = m_exploring, cubes = workbench().cubes(), path = workbench().path(),
         side = sideViews.at(m_sideChoice->current()), resolution = m_resolution](const Progress& progress) {
            if (state->source != source) {
                auto loaded = cubes->load(workspace::Workspace(path), *source, progress);
                if (!state->explorer || state->explorer->sharedCube() != loaded)
                    state->explorer.emplace(std::move(loaded));
                state->source = source;
            }
            cube::Explorer& explorer = *state->explorer;
            explorer.look(shown.filter, shown.lens, source->text());
            Drawing drawing{{},
                            rowsText(explorer) + " · " + explorer.source(),
                            explorer.cube().needs(),
                            explorer.cube().has(cube::Cube::hexagon),
                            explorer.cube().hasHours};
            const View besides = side == View::Map && !drawing.hasCoordinates ? View::Ranking : side;
            for (const View view : {View::Hours, View::Day, View::Week, View::Timeline, besides})
                drawing.charts[view] = chartOf(view, explorer, resolution);
            return drawing;
        },
        [this](Drawing drawing) { showDrawing(std::move(drawing)); });
}

void ExploreTab::showDrawing(Drawing drawing)
{
    const auto side =
        static_cast<int>(std::ranges::find(sideViews, drawing.charts.rbegin()->first) - sideViews.begin());
    m_sideChoice->at(0)->setVisible(drawing.hasCoordinates);
    if (!drawing.hasCoordinates && m_sideChoice->current() == 0)
        m_sideChoice->setCurrent(side);
    m_side->setCurrentIndex(side);
    m_mapControls->setHasHours(drawing.hasHours);

    m_lensBar.showRows(drawing.rows);
    for (auto& [view, linked] : drawing.charts) {
        m_views.at(view)->setChart(std::move(linked.chart));
        m_choosers[view] = std::move(linked.choose);
    }
    m_needs = std::move(drawing.needs);
    showLegend();
    showContent();
    if (!m_drawer.isBusy())
        emit drawn();
}

void ExploreTab::showLegend()
{
    charts::Chart legend{charts::Chart::Type::Stacks};
    for (const std::string& need : m_needs) {
        legend.series.push_back({.name = toQString(need),
                                 .colour = charts::needColour(static_cast<int>(legend.series.size())),
                                 .isChosen = workbench().filter().filter().keepsLabel(cube::needFacet, need)});
    }
    m_legend->setChart(legend);
}

void ExploreTab::pick(View view, const charts::Marks& marks, charts::Gesture gesture)
{
    if (const auto& choose = m_choosers[view])
        charts::pickInto(workbench().filter(), gesture, [&](cube::Filter& filter) { choose(filter, marks); });
}

void ExploreTab::pickNeed(int need, Qt::KeyboardModifiers modifiers)
{
    cube::Filter filter = workbench().filter().filter();
    std::set<std::string> chosen = filter.labels[cube::needFacet];
    const bool wasChosen = chosen.erase(m_needs[need]) > 0;
    if (!modifiers.testFlag(Qt::ControlModifier) && !chosen.empty())
        chosen = {m_needs[need]};
    else if (!wasChosen)
        chosen.insert(m_needs[need]);
    filter.choose(cube::needFacet, chosen);
    workbench().filter().setFilter(filter);
}

void ExploreTab::prepare(std::size_t dimension)
{
    // It would take the place of a drawing that waits.
    if (m_drawer.isBusy() || m_mapControls->isPlaying())
        return;
    m_drawer.run(
        [state = m_exploring, dimension](const Progress&) {
            if (state->explorer)
                state->explorer->prepare(dimension);
            return true;
        },
        [](bool) {});
}

} // namespace lifelens::needs
