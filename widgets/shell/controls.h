#pragma once

#include <QBoxLayout>
#include <QButtonGroup>
#include <QFrame>
#include <QLabel>
#include <QPushButton>
#include <QTableView>
#include <QToolButton>

#include <functional>
#include <variant>

namespace lifelens::shell {

enum class Tone : std::uint8_t { Plain, Muted, Warning, Heading, Title };

/// Never reads its text as markup, so it may show a user's.
QLabel* label(const QString& text = {}, Tone tone = Tone::Plain);
/// The same, over as many lines as it needs.
QLabel* paragraph(const QString& text = {}, Tone tone = Tone::Plain);
void setTone(QLabel* label, Tone tone);

/// A user's text, made safe for a tooltip, or for a menu, a tab or a button.
QString asTooltip(const QString& text);
QString asMenuText(QString text);

/// `name` is the object's, by which tests find it.
QPushButton* button(const char* name, const QString& text, const std::function<void()>& onClick);
QPushButton* primary(QPushButton* button);
QToolButton* toolButton(QAction* action, Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly);
/// A push button for an action, or for its menu.
QPushButton* actionButton(QAction* action);
/// Owned by the widget and added to its actions. A page's actions make its menu.
QAction* addAction(QWidget* owner, const char* name, const QString& text, const std::function<void()>& onTrigger,
                   const QKeySequence& shortcut = {}, const QString& iconName = {});

/// Room that takes up what is left.
struct Stretch {};
struct Item {
    Item(QWidget* widget, int stretch = 0) : what(widget), stretch(stretch) {}
    Item(QLayout* layout, int stretch = 0) : what(layout), stretch(stretch) {}
    Item(Stretch) : stretch(1) {}

    std::variant<Stretch, QWidget*, QLayout*> what;
    int stretch = 0;
};
QBoxLayout* row(std::initializer_list<Item> items, int spacing = 8);
QBoxLayout* column(std::initializer_list<Item> items, int spacing = 8);
QWidget* panel(QLayout* layout, QMargins margins = {});
QFrame* card(QLayout* layout);

/// With the window's look and menu: whole rows are selected, and there are no row numbers. The title is what a screen
/// reader and a report call it.
QTableView* tableView(const char* name, const QString& title, QAbstractItemModel* model);

/// Makes each column as wide as its first rows need, within reason.
void fitColumns(QTableView& view);

/// One of a few choices, side by side.
class Segments : public QFrame {
    Q_OBJECT

public:
    Segments(const char* name, const QStringList& choices);

    int current() const { return m_buttons.checkedId(); }
    void setCurrent(int choice) { at(choice)->setChecked(true); }
    QAbstractButton* at(int choice) const { return m_buttons.button(choice); }

signals:
    /// By the user only.
    void chosen(int choice);

private:
    QButtonGroup m_buttons;
};

/// One line that is cut short to fit, and whole in its tooltip.
class ElidedLabel : public QLabel {
public:
    explicit ElidedLabel(Tone tone = Tone::Muted);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
};

} // namespace lifelens::shell
