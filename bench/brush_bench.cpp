// Times the real window on a workspace, from a change of the filter until every view is painted. Prints JSON lines.

#include "core/json.h"
#include "widgets/needs/explore_tab.h"
#include "widgets/shell/main_window.h"
#include "widgets/shell/theme.h"

#include <QEventLoop>

#include <iostream>

using namespace lifelens;

namespace {

double now()
{
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

class Brusher {
public:
    explicit Brusher(const QString& workspace) : m_window(workspace)
    {
        m_window.resize(1366, 740);
        m_window.showPage("needs");
        m_window.show();
        while (!(m_tab = m_window.findChild<needs::ExploreTab*>()))
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        waitForPaint();
        print({{"painted_at", now()}});
    }

    void brushAll(const cube::Lens& lens, const QString& name)
    {
        const auto shown = m_window.workbench().cubes()->load(
            workspace::Workspace(m_window.workbench().path()),
            {*m_window.workbench().dataset(), m_window.workbench().run("needs"), lens});
        const auto days = static_cast<int>(shown->days.size());
        const std::vector<Hexagon>& cells = shown->hexagons;
        const std::vector<std::string>& areas = shown->dimensions[cube::Cube::area].labels;
        print({{"lens", name}, {"switch_ms", millisecondsFor({{}, lens})}, {"cells", static_cast<int>(cells.size())}});
        brush(lens, name, "date", [&](cube::Filter& filter, int step) {
            const int last = days - 1 - step * 7 % (days / 5);
            filter.dates = {shown->days[last - days / 2], shown->days[last]};
        });
        brush(lens, name, "hour",
              [](cube::Filter& filter, int step) { filter.hours = {step % 24, (step + 1) % 24, (step + 2) % 24}; });
        brush(lens, name, "weekday",
              [](cube::Filter& filter, int step) { filter.weekdays = {step % 7, (step + 1) % 7}; });
        brush(lens, name, "area",
              [&](cube::Filter& filter, int step) { filter.choose("area", {areas[step % areas.size()]}); });
        brush(lens, name, "hexagon", [&](cube::Filter& filter, int step) {
            for (std::size_t cell = 0; cell < cells.size() * (step + 1) / (2 * steps); ++cell)
                filter.hexagons.insert(parentOf(cells[cell], 8));
        });
    }

    /// Until the map shows its smallest hexagons.
    void zoomIn()
    {
        charts::MapRenderer& map = m_window.findChild<charts::ChartView*>("needs-map")->map();
        for (const int start = map.resolution(); map.resolution() == start && start < 9; settle())
            map.zoom(1.1);
    }

private:
    static constexpr int steps = 40;

    static void print(const QJsonObject& figures) { std::cout << jsonText(figures).toStdString() << '\n'; }

    static void settle()
    {
        QEventLoop loop;
        QTimer::singleShot(400, &loop, &QEventLoop::quit);
        loop.exec();
    }

    void waitForPaint()
    {
        QEventLoop loop;
        QObject::connect(m_tab, &needs::ExploreTab::drawn, &loop, &QEventLoop::quit);
        loop.exec();
        QCoreApplication::sendPostedEvents();
    }

    double millisecondsFor(const cube::SavedView& view)
    {
        const double start = now();
        if (view == m_window.workbench().filter().view())
            return 0;
        m_window.workbench().filter().show(view, shell::Step::Continued);
        waitForPaint();
        return 1000 * (now() - start);
    }

    void brush(const cube::Lens& lens, const QString& name, const char* facet,
               const std::function<void(cube::Filter&, int step)>& move)
    {
        std::vector<double> times;
        for (int step = 0; step <= steps; ++step) {
            cube::Filter filter;
            move(filter, step);
            times.push_back(millisecondsFor({filter, lens}));
        }
        std::sort(times.begin() + 1, times.end());
        print({{"lens", name},
               {"facet", facet},
               {"first_ms", times.front()},
               {"median_ms", times[steps / 2]},
               {"worst_ms", times.back()}});
        millisecondsFor({{}, lens});
        settle();
    }

    shell::MainWindow m_window;
    needs::ExploreTab* m_tab = nullptr;
};

} // namespace

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    shell::applyTheme(shell::Theme::Light);
    Brusher brusher(QApplication::arguments().value(1));
    if (QApplication::arguments().value(2) == u"open")
        return 0;
    brusher.brushAll({}, "real");
    brusher.brushAll({cube::Measure::Difference}, "test rows");
    brusher.brushAll({.measure = cube::Measure::Difference, .predictsAllRows = true}, "all rows");
    brusher.zoomIn();
    brusher.brushAll({}, "real, finest hexagons");
}
