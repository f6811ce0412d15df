#include "widgets/reports/outline.h"

#include "core/reports/exhibits.h"

namespace lifelens::reports {
namespace {

enum ItemRole : std::uint16_t { PlaceRole = Qt::UserRole, CaptionRole, HelpRole };

/// The workspace's report may have been shortened by another program.
bool hasItem(const Report& report, int place)
{
    return place >= 0 && place < std::ssize(report.items);
}

} // namespace

Outline::Outline()
{
    using namespace shell;
    m_items->setObjectName("reportItems");
    m_items->setAccessibleName(Tr::tr("Charts and tables"));
    m_items->setProperty("role", "navigation");
    m_items->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_items->ensurePolished();
    m_caption->setObjectName("caption");
    m_caption->setAccessibleName(Tr::tr("Caption"));
    m_caption->setTabChangesFocus(true);
    m_caption->setFixedHeight(96);
    m_findings->setObjectName("opensWithFindings");
    m_up =
        shell::addAction(this, "moveUp", Tr::tr("Move up"), [this] { moveCurrent(-1); }, QKeySequence("Alt+Up"), "up");
    m_down = shell::addAction(
        this, "moveDown", Tr::tr("Move down"), [this] { moveCurrent(1); }, QKeySequence("Alt+Down"), "down");
    m_remove = shell::addAction(
        this, "removeItem", Tr::tr("Remove from the report"), [this] { removeCurrent(); }, QKeySequence("Ctrl+Delete"),
        "close");
    m_editors = panel(column({row({label(Tr::tr("Caption"), Tone::Muted), Stretch(), toolButton(m_up),
                                   toolButton(m_down), toolButton(m_remove)},
                                  2),
                              m_caption, m_findings},
                             6));
    setLayout(column({{m_items, 1}, m_editors}));

    m_typing.setSingleShot(true);
    m_typing.callOnTimeout(this, &Outline::saveCaption);
    connect(m_caption, &QPlainTextEdit::textChanged, this, [this] { m_typing.start(std::chrono::milliseconds(400)); });
    connect(m_findings, &QCheckBox::clicked, this,
            [this](bool isOn) { emit edited([isOn](Report& report) { report.opensWithFindings = isOn; }); });
    connect(m_items, &QListWidget::currentRowChanged, this, [this] {
        finishTyping();
        showCurrent();
        if (m_items->currentItem())
            emit itemChosen(m_items->currentItem()->data(PlaceRole).toULongLong());
    });
    connect(m_items->model(), &QAbstractItemModel::rowsAboutToBeMoved, this, &Outline::finishTyping);
    connect(m_items->model(), &QAbstractItemModel::rowsMoved, this,
            [this](const QModelIndex&, int from, int, const QModelIndex&, int before) {
                emitMove(from, before > from ? before - 1 : before);
            });
}

void Outline::finishTyping()
{
    if (m_typing.isActive())
        saveCaption();
}

void Outline::saveCaption()
{
    m_typing.stop();
    if (QListWidgetItem* item = m_items->item(m_captioned))
        item->setData(CaptionRole, m_caption->toPlainText());
    emit edited([place = m_captioned, caption = m_caption->toPlainText().trimmed()](Report& report) {
        if (hasItem(report, place))
            report.items[place].caption = caption;
    });
}

void Outline::showReport(const Report& report, const Document& document)
{
    if (m_typing.isActive())
        return;
    const QSignalBlocker quiet(m_items);
    const int row = m_items->currentRow();
    m_items->clear();
    for (const Section& section : document.sections) {
        for (const Figure& figure : section.figures) {
            if (!figure.item)
                continue;
            const Item& own = report.items[*figure.item];
            const QString filter = own.recipe.view.filter.describe();
            auto* item = new QListWidgetItem(
                (titleOf(figure.exhibit) + (filter.isEmpty() ? "" : " · " + filter)).simplified(), m_items);
            const ExhibitType* type = findExhibitType(own.recipe.exhibit);
            item->setToolTip(shell::asTooltip(
                own.kept ? Tr::tr("%1: kept as it was, and never refreshed").arg(item->text()) : item->text()));
            item->setData(PlaceRole, static_cast<qulonglong>(*figure.item));
            item->setData(CaptionRole, own.caption);
            item->setData(HelpRole, type ? type->help : QString());
        }
    }
    m_items->setCurrentRow(std::min(row, m_items->count() - 1));
    m_isEditable = !report.name.isEmpty();
    m_items->setDragDropMode(m_isEditable ? QAbstractItemView::InternalMove : QAbstractItemView::NoDragDrop);
    m_editors->setVisible(m_isEditable);
    m_findings->setChecked(report.opensWithFindings);
    showCurrent();
}

void Outline::showCurrent()
{
    const QListWidgetItem* item = m_items->currentItem();
    const QSignalBlocker quiet(m_caption);
    m_captioned = m_items->currentRow();
    const QString caption = item ? item->data(CaptionRole).toString() : QString();
    // Or the cursor would jump while the user pauses.
    if (caption.trimmed() != m_caption->toPlainText().trimmed())
        m_caption->setPlainText(caption);
    m_caption->setPlaceholderText(item ? item->data(HelpRole).toString() : Tr::tr("Choose a chart or a table above."));
    m_caption->setEnabled(item != nullptr);
    m_up->setEnabled(m_isEditable && m_captioned > 0);
    m_down->setEnabled(m_isEditable && item && m_captioned + 1 < m_items->count());
    m_remove->setEnabled(m_isEditable && item);
}

void Outline::moveCurrent(int by)
{
    const int from = m_items->currentRow();
    m_items->model()->moveRow({}, from, {}, from + by + (by > 0 ? 1 : 0));
}

void Outline::emitMove(int from, int to)
{
    showCurrent();
    emit edited([from, to](Report& report) {
        if (!hasItem(report, from) || !hasItem(report, to))
            return;
        Item item = std::move(report.items[from]);
        report.items.erase(report.items.begin() + from);
        report.items.insert(report.items.begin() + to, std::move(item));
    });
}

void Outline::removeCurrent()
{
    finishTyping();
    const int place = m_items->currentRow();
    delete m_items->takeItem(place);
    showCurrent();
    emit edited([place](Report& report) {
        if (hasItem(report, place))
            report.items.erase(report.items.begin() + place);
    });
}

} // namespace lifelens::reports
