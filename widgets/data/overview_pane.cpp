#include "widgets/data/overview_pane.h"

#include "core/coverage/readiness.h"
#include "core/runs/study.h"
#include "core/text.h"
#include "widgets/shell/prompts.h"
#include "widgets/shell/theme.h"

#include <QMenu>
#include <QProgressBar>

namespace lifelens::data {

using namespace shell;

namespace {

QString summaryOf(const workspace::Dataset& dataset)
{
    QStringList facts;
    if (dataset.isSimulated)
        facts += Tr::tr("Simulated data.");
    const tables::Profile events = dataset.table("events") ? dataset.table("events")->profile() : tables::Profile();
    const validation::DateRange days = validation::findDateRange(events.rowsByDay);
    if (!days.isEmpty())
        facts += Tr::tr("%1 events from %2 to %3.")
                     .arg(countText(events.rows - days.strayRowCount), timeText(days.first, Precision::Day),
                          timeText(days.last, Precision::Day));
    if (days.strayRowCount > 0)
        facts += Tr::tr("Events with a stray date, such as %1, which every study leaves out: %2.")
                     .arg(timeText(days.farthestStrayDay, Precision::Day), countText(days.strayRowCount));
    if (!dataset.timeZone.isEmpty())
        facts += Tr::tr("Times are those of %1.").arg(dataset.timeZone);
    return (facts << Tr::tr("Drop files on this window to add to it.")).join(u' ');
}

QGridLayout* newGrid(int stretchingColumn)
{
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(16);
    grid->setColumnStretch(stretchingColumn, 1);
    return grid;
}

} // namespace

OverviewPane::OverviewPane(Workbench& workbench, const QList<QAction*>& datasetActions,
                           std::function<void()> editTaxonomy)
    : Page(workbench),
      m_editTaxonomy(std::move(editTaxonomy)),
      m_matcher([this](const Error& error) { m_summary->setText(error.message()); })
{
    QBoxLayout* top =
        row({{m_name, 1}, primary(button("importMore", Tr::tr("Import files…"), importOffer({}).accept))});
    for (QAction* action : datasetActions)
        top->addWidget(actionButton(action));
    m_cards->setWidgetResizable(true);
    m_cards->setAccessibleName(Tr::tr("Overview"));
    setContent(panel(column({top, m_summary, {m_cards, 1}})));
}

void OverviewPane::reload()
{
    m_name->setText(workbench().dataset()->name);
    m_summary->setText(summaryOf(*workbench().dataset()));
    QGridLayout* studies = newGrid(1);
    QGridLayout* joins = newGrid(3);
    m_cards->setWidget(panel(column(
        {card(column({label(Tr::tr("What each study has to work with"), Tone::Heading), studies})),
         card(column({label(Tr::tr("How well the tables match"), Tone::Heading), joins})), runsCard(), Stretch()})));
    showJoins(joins, studies);
    showContent();
}

void OverviewPane::showReadiness(QGridLayout* grid, const std::vector<coverage::Join>& joins) const
{
    for (const coverage::Readiness& readiness : coverage::readinessOf(*workbench().dataset(), joins)) {
        const int line = grid->rowCount();
        grid->addWidget(label(readiness.study), line, 0, Qt::AlignTop);
        grid->addWidget(paragraph(readiness.sentence(), readiness.lacks.isEmpty() ? Tone::Muted : Tone::Warning), line,
                        1);
    }
}

void OverviewPane::showJoins(QGridLayout* grid, QGridLayout* studies)
{
    QLabel* waiting = label(Tr::tr("Matching…"), Tone::Muted);
    grid->addWidget(waiting, 0, 0);
    m_matcher.run(
        [dataset = *workbench().dataset()](const Progress& progress) {
            return coverage::joinsOf(dataset, {}, progress);
        },
        [this, grid, studies, waiting](const std::vector<coverage::Join>& joins) {
            if (workbench().dataset())
                showReadiness(studies, joins);
            waiting->setText(Tr::tr("No two of its tables are joined."));
            waiting->setVisible(joins.empty());
            for (const coverage::Join& join : joins) {
                const int line = grid->rowCount();
                auto* bar = new QProgressBar;
                bar->setTextVisible(false);
                bar->setFixedWidth(160);
                bar->setValue(static_cast<int>(100 * join.share()));
                const QString share =
                    Tr::tr("%1 (%2 of %3)")
                        .arg(percentText(join.share()), countText(join.matched), countText(join.rows));
                grid->addWidget(label(Tr::tr(join.description)), line, 0);
                grid->addWidget(bar, line, 1);
                grid->addWidget(label(share, Tone::Muted), line, 2);
                grid->addWidget(paragraph(join.matched == 0 ? join.ifNone : QString(), Tone::Warning), line, 3);
                if (join.name.endsWith(u"taxonomy") && join.matched < join.rows)
                    grid->addWidget(button("assignNeeds", Tr::tr("Give categories needs"), m_editTaxonomy), line, 4);
            }
        });
}

QWidget* OverviewPane::runsCard()
{
    QGridLayout* grid = newGrid(2);
    constexpr std::size_t mostShown = 8;
    const std::span all(workbench().runs());
    for (const runs::Run& run : all.last(std::min(all.size(), mostShown))) {
        const int line = grid->rowCount();
        const auto remove = [this, name = run.name] {
            confirm(this, Tr::tr("Delete the run %1?").arg(inQuotes(name)),
                    Tr::tr("Its model and predictions go with it."), Tr::tr("Delete"), [this, name] {
                        workbench().edit(
                            [name](const workspace::Workspace& workspace) { runs::deleteRun(workspace, name); });
                    });
        };
        grid->addWidget(label(run.name), line, 0);
        grid->addWidget(label(run.study + ", " + run.model, Tone::Muted), line, 1);
        grid->addWidget(paragraph(run.isOutdated ? Tr::tr("%1; the data has changed since").arg(runs::headline(run))
                                                 : runs::headline(run),
                                  Tone::Muted),
                        line, 2);
        QToolButton* cross = toolButton(new QAction(icon("close"), Tr::tr("Delete the run…"), grid));
        connect(cross, &QToolButton::clicked, this, remove);
        grid->addWidget(cross, line, 3);
    }
    if (all.size() > mostShown)
        grid->addWidget(
            label(Tr::tr("These are the latest; the Experiments page has all %1.").arg(countText(std::ssize(all))),
                  Tone::Muted),
            grid->rowCount(), 0, 1, -1);
    if (all.empty())
        grid->addWidget(label(Tr::tr("None yet."), Tone::Muted), 0, 0);
    const Offer training = trainingOffer({});
    return card(
        column({row({label(Tr::tr("Runs"), Tone::Heading), Stretch(), button("train", training.text, training.accept)}),
                grid}));
}

} // namespace lifelens::data
