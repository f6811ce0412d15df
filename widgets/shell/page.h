#pragma once

#include "widgets/shell/controls.h"
#include "widgets/shell/workbench.h"

#include <QStackedLayout>

namespace lifelens::shell {

/// A widget that gives way to a notice: that it is loading, or that it is empty and what to do about that.
class NoticeStack : public QWidget {
public:
    struct Offer {
        QString text;
        std::function<void()> accept;
    };

    NoticeStack();

    void setContent(QWidget* content) { m_stack->addWidget(content); }
    void showContent() { m_stack->setCurrentIndex(1); }
    /// The first offer is the one to take.
    void showNotice(const QString& title, const QString& text = {}, const std::vector<Offer>& offers = {});

private:
    QStackedLayout* m_stack = new QStackedLayout(this);
    QLabel* m_title = label({}, Tone::Title);
    QLabel* m_text = paragraph({}, Tone::Muted);
    QBoxLayout* m_offers = row({});
};

/// A page, or a tab of one, that follows the workbench while it is seen and catches up when it is next shown. A page's
/// actions make its menu.
class Page : public NoticeStack {
public:
    explicit Page(Workbench& workbench);

    Workbench& workbench() const { return m_workbench; }

protected:
    /// The dataset, its tables or its runs have changed. There is a dataset.
    virtual void reload() = 0;
    /// The filter or the lens has changed since the last call of either.
    virtual void refilter() {}

    /// For a Background: shows the error in place of the content.
    Background::OnError errorNotice();
    Offer trainingOffer(const QString& study);
    Offer importOffer(const QString& text, const QString& kind = {});

    void showEvent(QShowEvent* event) override;

private:
    void catchUp();

    Workbench& m_workbench;
    bool m_mustReload = true;
    bool m_mustRefilter = false;
};

} // namespace lifelens::shell
