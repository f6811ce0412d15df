#pragma once

#include "core/charts/chart.h"

#include <QWidget>

namespace lifelens::charts {

/// What stands above a chart: its title, its subtitle, and its scale or legend. It is painted, so that an export gets
/// the same.
class Caption : public QWidget {
    Q_OBJECT

public:
    /// Which of its lines it has.
    struct Parts {
        bool title = true;
        bool subtitle = true;
        bool legend = true;
        /// On the screen a long title is cut short, to leave the marks their room.
        bool wrapsTitle = false;
    };

    explicit Caption(Parts parts);

    void setChart(const Chart& chart);
    /// Keeps that much of the title's line free for buttons.
    void setReserved(int width);
    int heightFor(int width) const { return layOut(nullptr, width, nullptr); }
    void paint(QPainter& painter, int width) const { layOut(&painter, width, nullptr); }

signals:
    void keyClicked(int key, Qt::KeyboardModifiers modifiers);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    /// Returns the height. It paints if given a painter, and lists the legend's entries if given a list.
    int layOut(QPainter* painter, int width, std::vector<QRect>* entries) const;
    int layOutLegend(QPainter* painter, int top, int width, std::vector<QRect>* entries) const;
    void paintScale(QPainter& painter, const QRect& area) const;

    Parts m_parts;
    int m_reserved = 0;
    /// Without its data.
    Chart m_chart;
    std::vector<Key> m_legend;
    std::vector<bool> m_isChosen;
    QStringList m_shown;
};

} // namespace lifelens::charts
