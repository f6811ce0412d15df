#include "widgets/quotas/pop_up_tab.h"

#include "core/text.h"

namespace lifelens::quotas {

PopUpTab::PopUpTab(shell::Workbench& workbench) : QuotaTab(workbench)
{
    using namespace shell;
    m_popUp->setObjectName("popUp");
    m_popUp->setAccessibleName(Tr::tr("Pop-up"));
    for (const PopUp each : popUps)
        m_popUp->addItem(popUpTitle(each));
    m_popUp->setCurrentIndex(static_cast<int>(PopUp::Top));
    m_least->setObjectName("leastProbability");
    m_least->setAccessibleName(Tr::tr("Least probability"));
    m_least->setRange(0, 100);
    m_least->setSuffix(Tr::tr("%"));
    m_size->setObjectName("audienceSize");
    m_members->describe("user_id", Tr::tr("User"));
    m_members->describe("time", Tr::tr("Latest scene"));
    m_members->describe("area", Tr::tr("Area"));
    m_members->describe("need", Tr::tr("Need offered"));
    m_members->describe("probability", Tr::tr("Probability"), {}, [](double share) { return percentText(share); });

    QFrame* replays = card(
        column({m_replays, paragraph(Tr::tr("A hit is a test order of the need that would have been offered. These are "
                                            "estimates: the orders were placed without a pop-up."),
                                     Tone::Muted)}));
    QFrame* members = card(
        column({row({label(Tr::tr("Audience"), Tone::Heading), Stretch(),
                     primary(exportButton("exportAudience", Tr::tr("Export audience…"), Export::Table::Audience))}),
                row({{m_popUp, 1}, label(Tr::tr("with a probability of at least")), m_least}),
                {m_audience, 1},
                m_size}));
    setContent(panel(row({{column({replays, {m_chart, 1}}), 1}, {members, 1}})));
    connect(m_popUp, &QComboBox::currentIndexChanged, this, &QuotaTab::changed);
    connect(m_least, &QSpinBox::valueChanged, this, &QuotaTab::changed);
    connect(m_replays->view(), &QTableView::clicked, this,
            [this](const QModelIndex& index) { m_popUp->setCurrentIndex(index.row()); });
}

QuotaTab::Work PopUpTab::work()
{
    return [this, chosen = popUp(), least = leastProbability()](const Comparison& comparison, const Policy&) -> Reply {
        if (const QString obstacle = popUpObstacle(comparison.evidence()); !obstacle.isEmpty())
            return obstacleReply(obstacle, comparison.evidence().hasModel());
        const Selection& selection = *comparison.selection;
        const std::vector<PopUpReplay> replays = replayPopUps(selection);
        const auto members = std::make_shared<tables::Frame>(audience(selection, chosen, least));
        return [this, replays, members, size = members->rows(), chart = popUpChart(selection, replays)] {
            m_replays->setRows(popUpRows(replays));
            draw(m_chart, chart);
            m_members->setFrame(std::move(*members));
            m_audience->resizeColumnsToContents();
            m_size->setText(Tr::tr("Users: %1, the likeliest first. To offer one need only, choose it in the filter.")
                                .arg(countText(size)));
            showContent();
        };
    };
}

} // namespace lifelens::quotas
