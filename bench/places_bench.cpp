// Times the real window on a workspace, from a key until the next place is painted. Prints a JSON line.

#include "core/json.h"
#include "widgets/charts/chart_view.h"
#include "widgets/shell/main_window.h"
#include "widgets/shell/theme.h"

#include <QTest>

#include <iostream>

using namespace lifelens;

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    QCoreApplication::setOrganizationName("Lifelens benchmarks");
    shell::applyTheme(shell::Theme::Light);
    QElapsedTimer clock;
    clock.start();
    shell::MainWindow window(QCoreApplication::arguments().value(1));
    window.resize(1366, 740);
    window.showPage("places");
    window.show();
    window.activateWindow();

    const auto millisecondsUntil = [&](const std::function<bool()>& isSo) {
        while (!isSo())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QCoreApplication::sendPostedEvents();
        return static_cast<double>(clock.nsecsElapsed()) / 1e6;
    };
    const auto queue = [&] { return window.findChild<QTableView*>("queue"); };
    const auto curves = [&] { return window.findChild<charts::ChartView*>("places-activity"); };
    const double listed = millisecondsUntil([&] { return queue() && queue()->model()->rowCount() > 0; });
    const double evidence = millisecondsUntil([&] { return curves() && curves()->isVisible(); });

    constexpr int keys = 100;
    std::vector<double> times;
    for (int key = 0; key < keys; ++key) {
        // About as fast as a key can be tapped.
        QTest::qWait(100);
        const QString before = curves()->chart().subtitle;
        clock.restart();
        QTest::keyClick(queue(), Qt::Key_U);
        times.push_back(millisecondsUntil([&] { return curves()->chart().subtitle != before; }));
    }
    std::ranges::sort(times);
    std::cout << jsonText(QJsonObject{{"queue", queue()->model()->rowCount()},
                                      {"listed_ms", listed},
                                      {"evidence_ms", evidence},
                                      {"median_ms", times[keys / 2]},
                                      {"worst_ms", times.back()}})
                     .toStdString()
              << '\n';
}
