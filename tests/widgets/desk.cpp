#include "tests/widgets/desk.h"

#include "widgets/shell/theme.h"

#include <QtWidgets>

namespace lifelens::tests {
namespace {

[[maybe_unused]] const bool hasWidgets =
    useApplication([](int& argc, char** argv) -> std::unique_ptr<QCoreApplication> {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        auto application = std::make_unique<QApplication>(argc, argv);
        QApplication::setOrganizationName("Lifelens");
        shell::applyTheme(shell::Theme::Light);
        return application;
    });

/// With none of the layout that an earlier test left.
QString afresh(const QString& workspace)
{
    QSettings().remove("layout");
    return workspace;
}

void typeInto(QLineEdit* line, const QString& text)
{
    QTest::keyClick(line, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClick(line, Qt::Key_Delete);
    QTest::keyClicks(line, text);
}

/// Returns whether the widget had such a part.
bool clickPart(QWidget* widget, const QString& text)
{
    if (auto* button = qobject_cast<QAbstractButton*>(widget); button && button->text().startsWith(text)) {
        QTest::mouseClick(button, Qt::LeftButton, {}, {8, button->height() / 2});
        return true;
    }
    auto* tabs = qobject_cast<QTabBar*>(widget);
    for (int tab = 0; tabs && tab < tabs->count(); ++tab) {
        if (tabs->tabText(tab).startsWith(text)) {
            QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(tab).center());
            return true;
        }
    }
    auto* list = qobject_cast<QListView*>(widget);
    const auto rows = list ? list->model()->match(list->model()->index(0, 0), Qt::DisplayRole, text, 1,
                                                  Qt::MatchStartsWith | Qt::MatchCaseSensitive)
                           : QModelIndexList();
    if (!rows.isEmpty())
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualRect(rows.front()).center());
    return !rows.isEmpty();
}

} // namespace

void waitUntil(const std::function<bool()>& condition, const QString& what)
{
    constexpr int patienceMilliseconds = 90'000;
    if (!QTest::qWaitFor(condition, patienceMilliseconds))
        fail("Waited in vain for " + what);
}

Desk::Desk(const QString& workspace, const QString& page) : window(afresh(workspace))
{
    window.resize(1366, 740);
    window.showPage(page);
    window.show();
    waitUntil([this] { return window.workbench().isLoaded(); }, "the workspace");
}

void Desk::click(const QString& name) const
{
    waitUntil([&] { return find<QAbstractButton>(name)->isEnabled(); }, name + " to be enabled");
    auto* button = find<QAbstractButton>(name);
    QTest::mouseClick(button, Qt::LeftButton, {}, {8, button->height() / 2});
}

void Desk::clickText(const QString& text) const
{
    waitUntil(
        [&] {
            const QWidgetList all = window.findChildren<QWidget*>();
            return std::ranges::any_of(all.rbegin(), all.rend(), [&](QWidget* widget) {
                return widget->isVisible() && widget->isEnabled() && clickPart(widget, text);
            });
        },
        text);
}

void Desk::choose(const QString& comboBox, const QString& text) const
{
    waitUntil([&] { return find<QComboBox>(comboBox)->findText(text) >= 0; }, text);
    auto* box = find<QComboBox>(comboBox);
    while (box->currentIndex() != box->findText(text))
        QTest::keyClick(box, box->currentIndex() < box->findText(text) ? Qt::Key_Down : Qt::Key_Up);
}

void Desk::type(const QString& name, const QString& text) const
{
    QWidget* editor = find(name);
    auto* line = qobject_cast<QLineEdit*>(editor);
    typeInto(line ? line : editor->findChild<QLineEdit*>(), text);
}

void Desk::trigger(const QString& action) const
{
    waitUntil([&] { return window.findChild<QAction*>(action) != nullptr; }, action);
    window.findChild<QAction*>(action)->trigger();
}

void Desk::answer(const QString& text) const
{
    auto* dialog = find<QDialog>();
    auto* line = dialog->findChild<QLineEdit*>(qobject_cast<QFileDialog*>(dialog) ? "fileNameEdit" : QString());
    line->setText(text);
    QTest::keyClick(line, Qt::Key_Return);
}

void Desk::drop(const QStringList& paths)
{
    QMimeData files;
    QList<QUrl> urls;
    std::ranges::transform(paths, std::back_inserter(urls), QUrl::fromLocalFile);
    files.setUrls(urls);
    QDragEnterEvent enter(window.rect().center(), Qt::CopyAction, &files, Qt::LeftButton, {});
    QApplication::sendEvent(&window, &enter);
    QDropEvent dropped(window.rect().center(), Qt::CopyAction, &files, Qt::LeftButton, {});
    QApplication::sendEvent(&window, &dropped);
}

const charts::Chart& Desk::chart(const QString& name) const
{
    waitUntil([&] { return !find<charts::ChartView>(name)->chart().series.empty(); }, "marks in " + name);
    return find<charts::ChartView>(name)->chart();
}

void Desk::drag(const QString& chartName, QPointF from, QPointF to, Qt::KeyboardModifiers modifiers) const
{
    constexpr int steps = 4;
    chart(chartName);
    auto* surface = find(chartName)->findChild<QWidget*>("surface");
    // Marks have no places until they are painted.
    QCoreApplication::processEvents();
    surface->repaint();
    const auto pointAt = [&](QPointF share) {
        return QPointF(share.x() * surface->width(), share.y() * surface->height());
    };
    QTest::mousePress(surface, Qt::LeftButton, modifiers, pointAt(from).toPoint());
    for (int step = 1; from != to && step <= steps; ++step) {
        const QPointF point = pointAt(from + (to - from) * step / steps);
        QMouseEvent move(QEvent::MouseMove, point, surface->mapToGlobal(point), Qt::NoButton, Qt::LeftButton,
                         modifiers);
        QApplication::sendEvent(surface, &move);
    }
    QTest::mouseRelease(surface, Qt::LeftButton, modifiers, pointAt(to).toPoint());
}

void Desk::waitForJobs()
{
    waitUntil([this] { return !window.workbench().jobs().isBusy(); }, "the jobs");
}

} // namespace lifelens::tests
