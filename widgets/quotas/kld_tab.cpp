#include "widgets/quotas/kld_tab.h"

#include <QShortcut>

namespace lifelens::quotas {

KldTab::KldTab(shell::Workbench& workbench) : QuotaTab(workbench)
{
    using namespace shell;
    m_mismatches->setObjectName("mismatches");
    m_mismatches->setAccessibleName(Tr::tr("Worst mismatches"));
    m_mismatches->setFrameShape(QFrame::NoFrame);
    m_mismatches->setWordWrap(true);
    m_mismatches->setTextElideMode(Qt::ElideNone);
    m_mismatches->setSpacing(4);
    m_mismatches->setResizeMode(QListView::Adjust);
    m_mismatches->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // Or the lines are wrapped to a width that the bar then takes from.
    m_mismatches->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    m_mismatches->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_mismatches->viewport()->setCursor(Qt::PointingHandCursor);
    QFrame* worst = card(column({label(Tr::tr("Worst mismatches"), Tone::Heading), m_whose, {m_mismatches, 1}}, 2));
    setContent(panel(column({m_notes, {row({{m_chart, 2}, {worst, 1}}), 1}, card(column({m_table}))})));

    connect(m_table->view()->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& rows) {
                if (!rows.isEmpty() && rows.front().top() < m_shown.policyKeys.size())
                    emit policyPicked(m_shown.policyKeys[rows.front().top()]);
            });
    connect(m_mismatches, &QListWidget::clicked, this, [this](const QModelIndex& index) { drillInto(index.row()); });
    auto* enter = new QShortcut(Qt::Key_Return, m_mismatches, this, [this] { drillInto(m_mismatches->currentRow()); });
    enter->setContext(Qt::WidgetShortcut);
}

QuotaTab::Work KldTab::work()
{
    return [this](const Comparison& comparison, const Policy& drilled) -> Reply {
        const Evidence& evidence = comparison.evidence();
        Shown shown{{}, worstMismatches(*comparison.selection, drilled)};
        std::ranges::transform(comparison.policies, std::back_inserter(shown.policyKeys), &Policy::key);
        for (const Mismatch& mismatch : shown.mismatches) {
            cube::Filter& drill = shown.drills.emplace_back(
                cube::Filter{.hours = hoursOf(comparison.selection->periods(), {mismatch.period})});
            drill.choose(cube::needFacet, {evidence.needs[mismatch.need]});
            if (mismatch.area != noCode)
                drill.choose(cube::areaFacet, {evidence.areas[mismatch.area]});
        }
        return [this, shown, whose = drilled.name, notes = notesOf(comparison),
                chart = chartOf(View::Kld, comparison, drilled), rows = kldRows(comparison),
                details = kldDetails(comparison)] {
            m_shown = shown;
            m_notes->setText(notes.join(u' '));
            m_notes->setHidden(notes.isEmpty());
            draw(m_chart, chart);
            m_table->setRows(rows, details);
            showMismatches(whose);
            showContent();
        };
    };
}

void KldTab::showMismatches(const QString& whose)
{
    m_whose->setText(m_shown.mismatches.empty() ? Tr::tr("%1 · none").arg(whose) : whose);
    m_mismatches->clear();
    for (const Mismatch& mismatch : m_shown.mismatches)
        m_mismatches->addItem(mismatch.words);
}

void KldTab::drillInto(int mismatch)
{
    if (mismatch < 0)
        return;
    workbench().filter().toggle([drill = m_shown.drills[mismatch]](cube::Filter& filter) {
        filter.hours = drill.hours;
        for (const auto& [facet, labels] : drill.labels)
            filter.choose(facet, labels);
    });
}

} // namespace lifelens::quotas
