// Times the real window as a whole: its first paint, a switch to each page, and the longest that its thread is ever
// busy while it loads the pages and runs a job. Prints JSON lines.
// usage: shell_bench WORKSPACE [ARGUMENTS OF A JOB...]

#include "core/json.h"
#include "widgets/pages.h"
#include "widgets/shell/main_window.h"
#include "widgets/shell/theme.h"

#include <QSettings>
#include <QTest>

#include <iostream>
#include <ranges>

using namespace lifelens;

namespace {

void print(const QJsonObject& figures)
{
    std::cout << jsonText(figures).toStdString() << '\n';
}

double millisecondsOf(const QElapsedTimer& clock)
{
    return static_cast<double>(clock.nsecsElapsed()) / 1e6;
}

/// The longest wait of a timer that asks for every millisecond.
class StallMeter {
public:
    StallMeter()
    {
        m_timer.setTimerType(Qt::PreciseTimer);
        m_timer.callOnTimeout([this] {
            m_longest = std::max(m_longest, millisecondsOf(m_clock));
            m_clock.restart();
        });
    }

    /// Until the window's other threads have been idle for a while, and so has the job.
    double untilQuiet(shell::MainWindow& window)
    {
        m_longest = 0;
        m_clock.start();
        m_timer.start(1);
        for (bool isBusy = true; isBusy;) {
            const std::clock_t before = std::clock();
            QEventLoop loop;
            QTimer::singleShot(400, &loop, &QEventLoop::quit);
            loop.exec();
            isBusy = window.workbench().jobs().isBusy() || std::clock() - before > CLOCKS_PER_SEC / 20;
        }
        m_timer.stop();
        return m_longest;
    }

private:
    QTimer m_timer;
    QElapsedTimer m_clock;
    double m_longest = 0;
};

} // namespace

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    QCoreApplication::setOrganizationName("Lifelens benchmarks");
    QSettings().clear();
    shell::applyTheme(shell::Theme::Light);
    const QStringList arguments = QCoreApplication::arguments();
    shell::MainWindow window(arguments.value(1));
    window.show();
    while (!window.windowHandle()->isExposed())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    print({{"painted_at", static_cast<double>(QDateTime::currentMSecsSinceEpoch()) / 1000}});

    StallMeter stalls;
    print({{"page", "start"}, {"stall_ms", stalls.untilQuiet(window)}});
    for (const char* visit : {"first", "again"}) {
        for (const shell::PageType& page : shell::pageTypes() | std::views::reverse) {
            QElapsedTimer clock;
            clock.start();
            window.showPage(page.name);
            QCoreApplication::sendPostedEvents();
            const double switched = millisecondsOf(clock);
            print({{"page", page.name},
                   {"visit", visit},
                   {"switch_ms", switched},
                   {"stall_ms", stalls.untilQuiet(window)}});
        }
    }
    if (arguments.size() > 2) {
        window.showPage("needs");
        window.workbench().jobs().start({.title = "A job", .arguments = arguments.mid(2)});
        print({{"job", arguments[2]}, {"stall_ms", stalls.untilQuiet(window)}});
    }
}
