// Times the real Quotas page on a workspace, from a move of a control until its figures are painted. Prints JSON lines.

#include "core/json.h"
#include "widgets/shell/main_window.h"
#include "widgets/shell/theme.h"

#include <QApplication>
#include <QEventLoop>
#include <QSlider>

#include <iostream>

using namespace lifelens;

namespace {

/// Each call of `move` must make the page work out its figures again.
void timeSteps(const QWidget& window, const char* name, int steps, const std::function<void(int step)>& move)
{
    std::vector<double> times;
    QElapsedTimer sinceTick;
    qint64 longestStall = 0;
    QTimer ticker;
    ticker.callOnTimeout([&] { longestStall = std::max(longestStall, sinceTick.restart()); });
    sinceTick.start();
    ticker.start(1);
    for (int step = 1; step <= steps; ++step) {
        QElapsedTimer clock;
        clock.start();
        move(step);
        const QListWidget* mismatches = nullptr;
        while (!(mismatches = window.findChild<QListWidget*>("mismatches")))
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QEventLoop loop;
        QObject::connect(mismatches->model(), &QAbstractItemModel::rowsInserted, &loop, &QEventLoop::quit);
        loop.exec();
        QCoreApplication::sendPostedEvents();
        times.push_back(static_cast<double>(clock.nsecsElapsed()) / 1e6);
    }
    std::ranges::sort(times);
    const QJsonObject figures{{"step", name},
                              {"median_ms", times[times.size() / 2]},
                              {"worst_ms", times.back()},
                              {"longest_stall_ms", longestStall}};
    std::cout << jsonText(figures).toStdString() << '\n';
}

} // namespace

int main(int argc, char** argv)
{
    constexpr int steps = 20;
    const QApplication application(argc, argv);
    shell::applyTheme(shell::Theme::Light);
    shell::MainWindow window(QApplication::arguments().value(1));
    window.resize(1366, 740);
    window.showPage("quotas");
    timeSteps(window, "open", 1, [&](int) { window.show(); });

    // The sliders are never let go, so nothing is saved.
    const auto dragging = [&](const char* name) {
        return [slider = window.findChild<QSlider*>(name)](int step) {
            slider->setSliderDown(true);
            slider->setValue(step);
        };
    };
    timeSteps(window, "weight", steps, dragging("weight:candidates"));
    timeSteps(window, "filter", steps, [&](int step) {
        window.workbench().filter().setFilter(step < steps ? cube::Filter{.hours = {step}} : cube::Filter());
    });
    timeSteps(window, "floor", steps, dragging("floor:hotel"));
}
