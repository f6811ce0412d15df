#include "widgets/quotas/guess_tab.h"

namespace lifelens::quotas {

GuessTab::GuessTab(shell::Workbench& workbench) : QuotaTab(workbench)
{
    using namespace shell;
    QPushButton* save = exportButton("exportGuess", Tr::tr("Export boosted quotas…"), Export::Table::GuessYouLike);
    QBoxLayout* words = column({m_explanation, Stretch(), row({save, Stretch()})});
    setContent(panel(column({card(row({{words, 1}, {m_table, 1}}, 24)), {m_chart, 1}})));
}

QuotaTab::Work GuessTab::work()
{
    return [this](const Comparison& comparison, const Policy&) -> Reply {
        const Evidence& evidence = comparison.evidence();
        if (const QString obstacle = guessObstacle(evidence); !obstacle.isEmpty())
            return obstacleReply(obstacle, evidence.hasModel());
        const GuessReplay replay = replayGuessYouLike(comparison);
        return [this, boost = comparison.plan.boost, rows = guessRows(replay),
                chart = guessChart(*comparison.selection, replay)] {
            m_explanation->setText(
                Tr::tr("In each scene, the needs of the likelier way, by delivery or in store, get %1 "
                       "times their quota. The figures are estimates: these orders were placed "
                       "without the boost.")
                    .arg(QLocale().toString(boost)));
            m_table->setRows(rows);
            draw(m_chart, chart);
            showContent();
        };
    };
}

} // namespace lifelens::quotas
