#include "widgets/quotas/ab_tab.h"

#include "core/quotas/quota_charts.h"
#include "core/tables/export.h"
#include "widgets/shell/prompts.h"
#include "widgets/shell/reporting.h"

#include <QScrollArea>

namespace lifelens::quotas {

AbTab::AbTab(shell::Workbench& workbench) : Page(workbench)
{
    using namespace shell;
    m_control->setObjectName("abControl");
    m_control->setAccessibleName(Tr::tr("Control"));
    m_need->setObjectName("abNeed");
    m_need->setAccessibleName(Tr::tr("Need"));
    for (QComboBox* box : {m_control, m_need}) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        box->setMaximumWidth(220);
    }
    m_warnings->setObjectName("abWarnings");
    auto* split = new QScrollArea;
    split->setAccessibleName(Tr::tr("Planned split"));
    split->setWidget(panel(row({m_splitRow, Stretch()})));
    split->setWidgetResizable(true);
    split->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    split->setFixedHeight(44);
    QBoxLayout* design = row({label(Tr::tr("Control")),
                              m_control,
                              label(Tr::tr("Intended split")),
                              {split, 1},
                              button("exportAb", Tr::tr("Export results…"), [this] { exportResults(); })});
    QFrame* results = card(column({row({label(Tr::tr("Results"), Tone::Heading), Stretch(), m_need}),
                                   m_table,
                                   m_metricTitle,
                                   {m_byNeed, 100},
                                   Stretch(),
                                   m_buckets}));
    setContent(panel(column({design, m_warnings, {row({{results, 3}, {m_chart, 2}}), 1}}, 4)));

    amendRecipes(this, [this](reports::Recipe& recipe) {
        recipe.choices.insert(
            {{"metric", m_totals.metrics[m_metric].key}, {"need", m_totals.needs.value(m_need->currentIndex() - 1)}});
    });
    connect(m_control, &QComboBox::activated, this, &AbTab::changeDesign);
    connect(m_need, &QComboBox::activated, this, &AbTab::showReport);
    connect(m_table->view()->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& rows) {
                if (!rows.isEmpty()) {
                    m_metric = rows.front().top() % m_totals.metrics.size();
                    showMetric();
                }
            });
    connect(m_chart, &charts::ChartView::picked, this, [this](const charts::Marks& marks) {
        if (!marks.categories.empty()) {
            m_need->setCurrentIndex(marks.categories.front());
            showReport();
        }
    });
}

void AbTab::reload()
{
    m_loader.cancel();
    const workspace::Dataset& dataset = *workbench().dataset();
    if (!dataset.table("ab-test"))
        return showNotice(Tr::tr("No experiment yet"),
                          Tr::tr("Import its results, with each user's bucket, impressions, clicks and orders, to see "
                                 "the lifts and their intervals."),
                          {importOffer(Tr::tr("Import A/B results…"), "ab-test")});
    showNotice(Tr::tr("Reading the experiment…"));
    m_loader.run(
        [path = workbench().path(), name = dataset.name, table = *dataset.table("ab-test")](const Progress&) {
            AbTotals totals = sumAbTest(table);
            AbReport report = analyse(totals, loadAbDesign(workspace::Workspace(path), name));
            return std::pair(std::move(totals), std::move(report));
        },
        [this](std::pair<AbTotals, AbReport> read) {
            m_table->view()->clearSelection();
            std::tie(m_totals, m_report) = std::move(read);
            m_metric = 0;
            showChoices();
            showReport();
            showContent();
        });
}

void AbTab::showChoices()
{
    m_control->clear();
    m_control->addItems(m_totals.buckets);
    m_control->setCurrentIndex(static_cast<int>(m_totals.bucketNamed(m_report.control)));
    m_need->clear();
    m_need->addItems(QStringList(Tr::tr("All needs")) + m_totals.needs);
    qDeleteAll(std::exchange(m_split, {}));
    for (const QString& bucket : std::as_const(m_totals.buckets)) {
        auto* share = new QDoubleSpinBox;
        share->setObjectName("abShare");
        share->setAccessibleName(bucket);
        share->setPrefix(bucket + ": ");
        share->setRange(0.01, 100);
        share->setKeyboardTracking(false);
        share->setValue(100 * m_report.intended[m_split.size()]);
        connect(share, &QDoubleSpinBox::valueChanged, this, &AbTab::changeDesign);
        m_split += share;
        m_splitRow->addWidget(share);
    }
}

void AbTab::changeDesign()
{
    AbDesign design{m_control->currentText()};
    for (qsizetype bucket = 0; bucket < m_split.size(); ++bucket)
        design.split[m_totals.buckets[bucket]] = m_split[bucket]->value();
    workbench().edit([design, name = workbench().dataset()->name](const workspace::Workspace& workspace) {
        saveAbDesign(workspace, name, design);
    });
    m_report = analyse(m_totals, design);
    showReport();
}

void AbTab::showReport()
{
    const QString simulated =
        workbench().dataset()->isSimulated ? Tr::tr("This experiment is simulated.") + u' ' : QString();
    m_buckets->setText(simulated + bucketsText(m_totals, m_report) + u' ' +
                       Tr::tr("Click a metric to see it by need. The filter does not apply here."));
    m_warnings->setText(m_report.warnings.join(u' '));
    m_warnings->setHidden(m_report.warnings.isEmpty());
    m_table->setRows(abRows(m_report, m_totals.needs.value(m_need->currentIndex() - 1)));
    showMetric();
}

void AbTab::showMetric()
{
    const AbMetric& metric = m_totals.metrics[m_metric];
    m_metricTitle->setText(Tr::tr("%1 by need").arg(metric.title));
    m_metricTitle->setHidden(m_totals.needs.isEmpty());
    m_byNeed->setHidden(m_totals.needs.isEmpty());
    m_byNeed->setRows(abRowsByNeed(m_report, metric.key));
    m_chart->setChart(liftChart(m_report, metric.key));
}

void AbTab::exportResults()
{
    if (!workbench().dataset()->table("ab-test"))
        return shell::showProblem(this, Tr::tr("This dataset has no ab-test table."));
    // From the workspace, since this tab may not have been shown since the dataset changed.
    const auto write = [this, name = workbench().dataset()->name](const QString& path) {
        workbench().edit(
            [name, path](const workspace::Workspace& workspace) {
                const AbTotals totals = sumAbTest(loadDataset(workspace, name).requireTable("ab-test"));
                exportFrame(analyse(totals, loadAbDesign(workspace, name)).table(), path);
            },
            [this, path] { emit workbench().said(Tr::tr("Saved %1.").arg(path)); });
    };
    shell::askSavePath(this, Tr::tr("Export A/B results"), "ab-test", shell::tableSuffixes(), write);
}

} // namespace lifelens::quotas
