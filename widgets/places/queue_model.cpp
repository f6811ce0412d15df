#include "widgets/places/queue_model.h"

#include "core/places/predictions.h"
#include "core/places/review_charts.h"
#include "core/text.h"
#include "widgets/shell/controls.h"

#include <QApplication>
#include <QPainter>

namespace lifelens::places {

void QueueModel::setPicks(std::shared_ptr<const Ranking> ranking, std::vector<Pick> picks)
{
    beginResetModel();
    m_ranking = std::move(ranking);
    m_picks = std::move(picks);
    endResetModel();
}

int QueueModel::rowOf(std::string_view place) const
{
    const auto found = std::ranges::find(m_picks, place, [&](Pick pick) { return (*m_ranking)[pick.rank].id; });
    return found == m_picks.end() ? -1 : static_cast<int>(found - m_picks.begin());
}

int QueueModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_picks.size());
}

int QueueModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QString QueueModel::statusOf(int row) const
{
    const Ranking::Entry& place = entry(row);
    if (m_review.isSaving(place.id))
        return Tr::tr("Saving…");
    if (const Decision* made = m_ranking->standing(place, m_review.log()))
        return made->title();
    if (m_picks[row].isAudit)
        return Tr::tr("Audit");
    if (const QString check = formatStandingCheck(*m_ranking, place, m_review.log()); !check.isEmpty())
        return check;
    return m_review.log().current(place.id) ? Tr::tr("New evidence") : QString();
}

QVariant QueueModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const Ranking::Entry& place = entry(index.row());
    const auto title = [&] {
        return place.name.empty() && !place.category.empty()
                   ? Tr::tr("%1 · %2").arg(toQString(place.id), toQString(place.category))
                   : toQString(place.title());
    };
    switch (role) {
    case Qt::DisplayRole:
        return index.column() == Name          ? title()
               : index.column() == Probability ? percentText(place.probability, 0)
               : index.column() == Status      ? statusOf(index.row())
                                               : QString();
    case Qt::ToolTipRole:
        return shell::asTooltip(Tr::tr("%1\nPopularity %2").arg(title(), QLocale().toString(place.popularity, 'f', 1)));
    case Qt::ForegroundRole:
        return isDecided(index.row()) && index.column() != Status ? QApplication::palette().placeholderText()
                                                                  : QVariant();
    case Qt::TextAlignmentRole:
        return (Qt::AlignVCenter | (index.column() == Probability ? Qt::AlignRight : Qt::AlignLeft)).toInt();
    case sparklineRole:
        return toQString(place.sparkline);
    default:
        return {};
    }
}

QVariant QueueModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{Tr::tr("Place"), Tr::tr("3 years"), Tr::tr("Expired"), Tr::tr("Decision")}.value(section);
}

void SparklineDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    QStyledItemDelegate::paint(painter, option, index);
    const bool isSelected = option.state.testFlag(QStyle::State_Selected);
    const QBrush ink = isSelected ? option.palette.highlightedText() : option.palette.highlight();
    const QRect area = option.rect.adjusted(4, 4, -4, -4);
    const QString months = index.data(QueueModel::sparklineRole).toString();
    const int each = area.width() / windowMonths;
    for (int step = 0; step < months.size(); ++step) {
        const int height = 1 + months[step].digitValue() * (area.height() - 1) / 9;
        if (months[step] != QLatin1Char(unheardMonth))
            painter->fillRect(area.left() + step * each, area.bottom() + 1 - height, each, height,
                              height > 1 || isSelected ? ink : option.palette.dark());
    }
}

} // namespace lifelens::places
