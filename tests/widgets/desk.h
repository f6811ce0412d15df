#pragma once

#include "tests/support/scratch.h"
#include "tests/support/test.h"
#include "widgets/charts/chart_view.h"
#include "widgets/shell/main_window.h"

#include <QComboBox>

namespace lifelens::tests {

/// Throws, and so fails the test, if the condition does not come true.
void waitUntil(const std::function<bool()>& condition, const QString& what);

/// The real window on a workspace, with a user's hands.
class Desk {
public:
    explicit Desk(const QString& workspace, const QString& page = "data");

    /// Waits for a visible widget of that name, in the window or in one of its dialogs.
    template <typename Widget = QWidget>
    Widget* find(const QString& name = {}) const
    {
        Widget* found = nullptr;
        waitUntil(
            [&] {
                const QList<Widget*> all = window.findChildren<Widget*>(name);
                // Dialogs come last, and lie on top.
                const auto shown = std::find_if(all.rbegin(), all.rend(), std::mem_fn(&QWidget::isVisible));
                found = shown == all.rend() ? nullptr : *shown;
                return found != nullptr;
            },
            name + ' ' + Widget::staticMetaObject.className());
        return found;
    }

    /// Waits until the button is enabled.
    void click(const QString& name) const;
    /// A segment, a tab or an entry of a list, by the start of its text.
    void clickText(const QString& text) const;
    void choose(const QString& comboBox, const QString& text) const;
    /// Replaces the text of a line edit or of an editable combo box.
    void type(const QString& name, const QString& text) const;
    /// As from a menu.
    void trigger(const QString& action) const;
    /// Types into the open prompt or file dialog, and presses Return.
    void answer(const QString& text) const;
    void drop(const QStringList& paths);

    /// Waits for the view to have marks.
    const charts::Chart& chart(const QString& name) const;
    /// Between two points of a chart's surface, given as shares of its size. The same point twice is a click.
    void drag(const QString& chartName, QPointF from, QPointF to, Qt::KeyboardModifiers modifiers = {}) const;
    void waitForJobs();
    const cube::Filter& filter() { return window.workbench().filter().filter(); }

    shell::MainWindow window;
};

} // namespace lifelens::tests
