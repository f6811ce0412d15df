#include "widgets/needs/map_controls.h"

#include "core/charts/saved_areas.h"
#include "widgets/shell/prompts.h"
#include "widgets/shell/theme.h"

#include <QMenu>
#include <QSettings>

namespace lifelens::needs {

using namespace shell;

namespace {

constexpr int allHours = -1;

} // namespace

MapControls::MapControls(Workbench& workbench, charts::ChartView& view)
    : m_workbench(workbench), m_view(view), m_backdrop(new charts::BackdropLoader(workbench, view))
{
    m_play = shell::addAction(
        this, "play", Tr::tr("Play the hours"), [this] { play(!isPlaying()); }, QKeySequence("Ctrl+Return"), "play");
    m_slider->setObjectName("hourSlider");
    m_slider->setAccessibleName(Tr::tr("Hour"));
    m_slider->setRange(allHours, hoursPerDay - 1);
    m_slider->setPageStep(1);
    m_hour->setFixedWidth(84);
    setLayout(row({toolButton(m_play), {m_slider, 1}, m_hour}));
    view.addFooter(row({this}));
    addMapActions();

    m_player.setInterval(std::chrono::milliseconds(450));
    m_player.callOnTimeout([this] { chooseHour((m_slider->value() + 1) % hoursPerDay, Step::Continued); });
    connect(m_slider, &QSlider::sliderPressed, this, [this] {
        play(false);
        // Closes the history's last step, so that the drag makes its own.
        m_workbench.filter().setFilter(m_workbench.filter().filter());
    });
    connect(m_slider, &QSlider::valueChanged, this,
            [this](int hour) { chooseHour(hour, m_slider->isSliderDown() ? Step::Continued : Step::New); });
    connect(&workbench.filter(), &FilterState::changed, this, &MapControls::showHour);
    showHour();
}

void MapControls::addMapActions()
{
    auto* menu = new QMenu(Tr::tr("Behind the map"), this);
    menu->setIcon(icon("layers"));
    menu->addAction(Tr::tr("Draw areas from GeoJSON…"), this,
                    [this] {
                        askFiles(this, Tr::tr("Draw areas"), "GeoJSON (*.geojson *.json)",
                                 [this](const QStringList& paths) { setAreas(paths.front()); });
                    })
        ->setObjectName("chooseAreas");
    menu->addAction(Tr::tr("Remove the areas"), this, [this] { setAreas({}); });
    menu->addAction(Tr::tr("Use a tile server…"), this, &MapControls::askTiles)->setObjectName("chooseTiles");

    shell::addAction(
        this, "zoomIn", Tr::tr("Zoom in"), [this] { m_view.map().zoom(1.6); }, QKeySequence::ZoomIn, "plus");
    shell::addAction(
        this, "zoomOut", Tr::tr("Zoom out"), [this] { m_view.map().zoom(1 / 1.6); }, QKeySequence::ZoomOut, "minus");
    shell::addAction(
        this, "fit", Tr::tr("Fit the map to the orders"), [this] { m_view.map().fit(false); }, QKeySequence("Ctrl+0"),
        "fit");
    addAction(menu->menuAction());
    for (qsizetype action = actions().size() - 1; action > 0; --action)
        m_view.addTool(toolButton(actions().at(action)));
    m_view.setToolTip(Tr::tr("Drag to move, scroll to zoom, click a hexagon to filter, or Shift-drag over many."));
}

void MapControls::setAreas(const QString& path)
{
    m_workbench.edit([path, dataset = m_workbench.dataset()->name](
                         const workspace::Workspace& workspace) { charts::saveAreas(workspace, dataset, path); },
                     [this] { m_backdrop->load(); });
}

void MapControls::askTiles()
{
    askText(this, Tr::tr("Use a tile server"),
            Tr::tr("Its address, with {z}, {x} and {y} in it. It will learn which\nparts of the map you look at. Leave "
                   "it empty to use none."),
            QSettings().value(charts::tilesSetting).toString(), [this](const QString& text) {
                const QString address = text.trimmed();
                const bool isWhole = address.contains("{z}") && address.contains("{x}") && address.contains("{y}");
                if (!address.isEmpty() &&
                    !(isWhole && (address.startsWith("http://") || address.startsWith("https://"))))
                    return showProblem(this, Tr::tr("The address must start with http:// or https://, and have {z}, "
                                                    "{x} and {y} in it."));
                QSettings().setValue(charts::tilesSetting, address);
                m_backdrop->load();
            });
}

void MapControls::setHasHours(bool hasHours)
{
    m_play->setEnabled(hasHours);
    m_slider->setEnabled(hasHours);
}

void MapControls::play(bool isOn)
{
    m_play->setIcon(icon(isOn ? "pause" : "play"));
    m_play->setText(isOn ? Tr::tr("Pause") : Tr::tr("Play the hours"));
    if (!isOn)
        return m_player.stop();
    chooseHour((m_slider->value() + 1) % hoursPerDay, Step::New);
    m_player.start();
}

void MapControls::hideEvent(QHideEvent*)
{
    play(false);
}

void MapControls::chooseHour(int hour, Step step)
{
    cube::Filter filter = m_workbench.filter().filter();
    filter.hours = hour == allHours ? std::set<int>() : std::set{hour};
    m_workbench.filter().setFilter(filter, step);
}

void MapControls::showHour()
{
    const std::set<int>& hours = m_workbench.filter().filter().hours;
    const QSignalBlocker quiet(m_slider);
    m_slider->setValue(hours.empty() ? allHours : *hours.begin());
    m_hour->setText(hours.empty()       ? Tr::tr("All hours")
                    : hours.size() == 1 ? QString("%1:00–%1:59").arg(*hours.begin(), 2, 10, QChar(u'0'))
                                        : Tr::tr("%1 hours").arg(hours.size()));
}

} // namespace lifelens::needs
