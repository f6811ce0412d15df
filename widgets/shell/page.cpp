#include "widgets/shell/page.h"

namespace lifelens::shell {

NoticeStack::NoticeStack()
{
    m_title->setObjectName("noticeTitle");
    m_title->setAlignment(Qt::AlignCenter);
    m_text->setObjectName("noticeText");
    m_text->setAlignment(Qt::AlignCenter);
    m_text->setMaximumWidth(520);
    m_stack->addWidget(panel(column({Stretch(), m_title, row({Stretch(), {m_text, 100}, Stretch()}),
                                     row({Stretch(), m_offers, Stretch()}), Stretch()},
                                    12)));
}

void NoticeStack::showNotice(const QString& title, const QString& text, const std::vector<Offer>& offers)
{
    m_title->setText(title);
    m_text->setText(text);
    while (const std::unique_ptr<QLayoutItem> old{m_offers->takeAt(0)}) {
        old->widget()->hide();
        old->widget()->deleteLater();
    }
    for (const Offer& offer : offers) {
        QPushButton* made = button("offer", offer.text, offer.accept);
        m_offers->addWidget(m_offers->isEmpty() ? primary(made) : made);
        made->show();
    }
    m_stack->setCurrentIndex(0);
}

Page::Page(Workbench& workbench) : m_workbench(workbench)
{
    connect(&workbench, &Workbench::changed, this, [this] {
        m_mustReload = true;
        catchUp();
    });
    connect(&workbench.filter(), &FilterState::changed, this, [this] {
        m_mustRefilter = true;
        catchUp();
    });
}

Background::OnError Page::errorNotice()
{
    return [this](const Error& error) {
        showNotice(Tr::tr("Nothing to show"), error.message(),
                   {{Tr::tr("Look at the data"), [this] { emit m_workbench.pageWanted("data"); }}});
    };
}

Page::Offer Page::trainingOffer(const QString& study)
{
    return {Tr::tr("Train a model…"), [this, study] { emit m_workbench.trainingWanted(study); }};
}

Page::Offer Page::importOffer(const QString& text, const QString& kind)
{
    return {text, [this, kind] { emit m_workbench.importWanted({}, kind); }};
}

void Page::showEvent(QShowEvent* event)
{
    NoticeStack::showEvent(event);
    catchUp();
}

void Page::catchUp()
{
    if (!isVisible() || !m_workbench.dataset())
        return;
    const bool mustRefilter = std::exchange(m_mustRefilter, false);
    if (std::exchange(m_mustReload, false))
        reload();
    else if (mustRefilter)
        refilter();
}

} // namespace lifelens::shell
