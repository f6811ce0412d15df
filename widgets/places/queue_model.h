#pragma once

#include "widgets/places/review.h"

#include <QAbstractTableModel>
#include <QStyledItemDelegate>

namespace lifelens::places {

/// The listed places. One that is decided keeps its row until the list is made again, so that a key moves nothing.
class QueueModel : public QAbstractTableModel {
public:
    enum Column : std::uint8_t { Name, Sparkline, Probability, Status, ColumnCount };
    static constexpr int sparklineRole = Qt::UserRole;

    explicit QueueModel(const Review& review) : m_review(review) {}

    void setPicks(std::shared_ptr<const Ranking> ranking, std::vector<Pick> picks);
    const std::shared_ptr<const Ranking>& ranking() const { return m_ranking; }
    const std::vector<Pick>& picks() const { return m_picks; }
    const Ranking::Entry& entry(int row) const { return (*m_ranking)[m_picks[row].rank]; }
    /// -1 if it is not listed.
    int rowOf(std::string_view place) const;
    bool isDecided(int row) const { return m_ranking->standing(entry(row), m_review.log()) != nullptr; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QString statusOf(int row) const;

    const Review& m_review;
    std::shared_ptr<const Ranking> m_ranking;
    std::vector<Pick> m_picks;
};

class SparklineDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
};

} // namespace lifelens::places
