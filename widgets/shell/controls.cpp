#include "widgets/shell/controls.h"

#include "widgets/shell/table_menu.h"
#include "widgets/shell/theme.h"

#include <QHeaderView>
#include <QMenu>
#include <QPainter>

namespace lifelens::shell {
namespace {

QBoxLayout* box(QBoxLayout::Direction direction, std::initializer_list<Item> items, int spacing)
{
    auto* layout = new QBoxLayout(direction);
    layout->setContentsMargins({});
    layout->setSpacing(spacing);
    for (const Item& item : items) {
        if (const auto* widget = std::get_if<QWidget*>(&item.what))
            layout->addWidget(*widget, item.stretch);
        else if (const auto* inner = std::get_if<QLayout*>(&item.what))
            layout->addLayout(*inner, item.stretch);
        else
            layout->addStretch(item.stretch);
    }
    return layout;
}

} // namespace

QLabel* label(const QString& text, Tone tone)
{
    auto* made = new QLabel;
    made->setTextFormat(Qt::PlainText);
    made->setText(text);
    setTone(made, tone);
    return made;
}

QLabel* paragraph(const QString& text, Tone tone)
{
    QLabel* made = label(text, tone);
    made->setWordWrap(true);
    made->setTextInteractionFlags(Qt::TextSelectableByMouse);
    return made;
}

void setTone(QLabel* label, Tone tone)
{
    const std::array<QString, 5> styles{"", "color: palette(shadow)", "color: " + warningColour().name(),
                                        "font-weight: 600", "font-weight: 600; font-size: 20px"};
    const QString style = QString("QLabel { %1 }").arg(styles.at(static_cast<std::size_t>(tone)));
    if (style != label->styleSheet())
        label->setStyleSheet(style);
}

QString asTooltip(const QString& text)
{
    return text.isEmpty() ? text : Qt::convertFromPlainText(text, Qt::WhiteSpaceNormal);
}

QString asMenuText(QString text)
{
    return text.replace(u'&', "&&");
}

QPushButton* button(const char* name, const QString& text, const std::function<void()>& onClick)
{
    auto* made = new QPushButton(text);
    made->setObjectName(name);
    made->setAutoDefault(false);
    QObject::connect(made, &QPushButton::clicked, made, onClick);
    return made;
}

QPushButton* primary(QPushButton* button)
{
    button->setProperty("role", "primary");
    return button;
}

QToolButton* toolButton(QAction* action, Qt::ToolButtonStyle style)
{
    auto* made = new QToolButton;
    made->setObjectName(action->objectName());
    made->setDefaultAction(action);
    made->setToolButtonStyle(style);
    made->setPopupMode(QToolButton::InstantPopup);
    made->setFocusPolicy(Qt::TabFocus);
    return made;
}

QPushButton* actionButton(QAction* action)
{
    const QString text =
        action->iconText() + (action->text().endsWith(u'…') && !action->iconText().endsWith(u'…') ? "…" : "");
    QPushButton* made = button("", action->menu<QMenu*>() ? text + " ▾" : text, [action] { action->trigger(); });
    made->setObjectName(action->objectName());
    made->setToolTip(action->toolTip());
    made->setMenu(action->menu<QMenu*>());
    made->setEnabled(action->isEnabled());
    QObject::connect(action, &QAction::enabledChanged, made, &QWidget::setEnabled);
    return made;
}

QAction* addAction(QWidget* owner, const char* name, const QString& text, const std::function<void()>& onTrigger,
                   const QKeySequence& shortcut, const QString& iconName)
{
    QAction* action = owner->addAction(text, shortcut);
    action->setObjectName(name);
    if (!iconName.isEmpty())
        action->setIcon(icon(iconName));
    if (onTrigger)
        QObject::connect(action, &QAction::triggered, owner, onTrigger);
    return action;
}

QBoxLayout* row(std::initializer_list<Item> items, int spacing)
{
    return box(QBoxLayout::LeftToRight, items, spacing);
}

QBoxLayout* column(std::initializer_list<Item> items, int spacing)
{
    return box(QBoxLayout::TopToBottom, items, spacing);
}

QWidget* panel(QLayout* layout, QMargins margins)
{
    auto* widget = new QWidget;
    layout->setContentsMargins(margins);
    widget->setLayout(layout);
    return widget;
}

QFrame* card(QLayout* layout)
{
    auto* frame = new QFrame;
    frame->setProperty("role", "card");
    layout->setContentsMargins(12, 10, 12, 10);
    frame->setLayout(layout);
    return frame;
}

QTableView* tableView(const char* name, const QString& title, QAbstractItemModel* model)
{
    auto* view = new QTableView;
    view->setObjectName(name);
    view->setAccessibleName(title);
    view->setModel(model);
    addTableMenu(*view);
    view->setSelectionBehavior(QAbstractItemView::SelectRows);
    view->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    view->setAlternatingRowColors(true);
    view->setShowGrid(false);
    view->setWordWrap(false);
    view->setTabKeyNavigation(false);
    view->verticalHeader()->hide();
    view->verticalHeader()->setDefaultSectionSize(24);
    view->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    view->horizontalHeader()->setHighlightSections(false);
    view->horizontalHeader()->setStretchLastSection(true);
    view->horizontalHeader()->setResizeContentsPrecision(50);
    return view;
}

void fitColumns(QTableView& view)
{
    constexpr int widest = 320;
    // Measuring is slow, and far columns can wait for a double click on their edge.
    constexpr int mostMeasured = 40;
    for (int column = 0; column < std::min(view.model()->columnCount(), mostMeasured); ++column) {
        view.resizeColumnToContents(column);
        view.setColumnWidth(column, std::min(view.columnWidth(column) + 14, widest));
    }
}

Segments::Segments(const char* name, const QStringList& choices)
{
    setObjectName(name);
    setProperty("role", "segments");
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    setLayout(row({}, 0));
    layout()->setContentsMargins(2, 2, 2, 2);
    for (const QString& choice : choices) {
        auto* segment = new QToolButton;
        segment->setText(choice);
        segment->setCheckable(true);
        segment->setFocusPolicy(Qt::TabFocus);
        m_buttons.addButton(segment, static_cast<int>(m_buttons.buttons().size()));
        layout()->addWidget(segment);
    }
    setCurrent(0);
    connect(&m_buttons, &QButtonGroup::idClicked, this, &Segments::chosen);
}

ElidedLabel::ElidedLabel(Tone tone)
{
    setTextFormat(Qt::PlainText);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setTone(this, tone);
}

bool ElidedLabel::event(QEvent* event)
{
    if (event->type() == QEvent::ToolTip)
        setToolTip(asTooltip(text()));
    return QLabel::event(event);
}

void ElidedLabel::paintEvent(QPaintEvent*)
{
    QPainter(this).drawText(rect(), static_cast<int>(alignment()),
                            fontMetrics().elidedText(text().simplified(), Qt::ElideRight, width()));
}

} // namespace lifelens::shell
