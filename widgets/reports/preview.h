#pragma once

#include "widgets/reports/pagination.h"

#include <QAbstractScrollArea>
#include <QTimer>

namespace lifelens::reports {

/// The pages of the PDF, one under another. Each is painted when it first comes into view.
class Preview : public QAbstractScrollArea {
public:
    Preview();

    void setDocument(const Document& document);
    int pageCount() const { return static_cast<int>(m_pages.pictures.size()); }
    void scrollToItem(std::size_t item);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    double scale() const;
    /// Within the viewport.
    QRect placeOf(int page) const;
    void paintNextPage();

    struct Painted {
        QImage image;
        bool isCurrent = false;
    };

    Pages m_pages;
    /// An old picture stands in until its page is painted again.
    std::map<int, Painted> m_painted;
    QTimer m_painter;
};

} // namespace lifelens::reports
