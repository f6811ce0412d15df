#include "widgets/experiments/comparison_pane.h"

#include "core/experiments/findings.h"
#include "core/tables/export.h"
#include "core/terms.h"
#include "widgets/shell/prompts.h"
#include "widgets/shell/reporting.h"

#include <QDialog>
#include <QTabWidget>

namespace lifelens::experiments {

using namespace shell;

namespace {

/// Keeps the choice if it is still there.
void offer(QComboBox* box, const QStringList& choices)
{
    const QString before = box->currentText();
    box->clear();
    box->addItems(choices);
    box->setCurrentText(before);
    box->setEnabled(choices.size() > 1);
}

void showValidation(ValidationView& view, const runs::Run& run)
{
    const validation::ValidationReport report = run.getValidationReport();
    if (report.entries().empty())
        view.showMessage(Tr::tr("This run has no data validation; train or apply it again to get one."));
    else
        view.showReport(report);
}

} // namespace

ComparisonPane::ComparisonPane(Workbench& workbench)
    : m_workbench(workbench), m_comparer([this](const Error& error) {
          showNotice({}, error.message(), {{Tr::tr("Show the data validation"), [this] { openValidationDialog(); }}});
      })
{
    auto* tabs = new QTabWidget;
    const auto addTab = [tabs](const QString& title, QWidget* content) {
        tabs->addTab(panel(column({content}), {0, 6, 0, 0}), title);
    };
    addTab(Tr::tr("Results"), makeResults());
    addTab(Tr::tr("Settings and inputs"),
           card(column({tableView("differences", Tr::tr("Settings and inputs"), m_differences)})));
    addTab(Tr::tr("Data validation"), m_validation);
    addTab(Tr::tr("Curves"), m_curves);
    addTab(Tr::tr("Breakdown"), m_breakdown);
    addTab(Tr::tr("Confusion"), m_confusion);
    addTab(Tr::tr("Calibration"), m_calibration);
    addTab(Tr::tr("Importance"), m_importance);
    for (const auto& [name, title, box, view] : {std::tuple("curve", Tr::tr("Curve"), m_curveChoice, m_curves),
                                                 std::tuple("by", Tr::tr("Breakdown"), m_breakdownChoice, m_breakdown),
                                                 std::tuple("entrant", Tr::tr("Run"), m_entrantChoice, m_confusion)}) {
        box->setObjectName(name);
        box->setAccessibleName(title);
        box->setFixedSize(200, 22);
        view->addTool(box);
        connect(box, &QComboBox::activated, this, &ComparisonPane::showChosenCharts);
    }
    setContent(tabs);
    showsExhibit(findChild<QTableView*>("results"), "runs-results");
    showsExhibit(findChild<QTableView*>("differences"), "runs-differences");
    amendRecipes(this, [this](reports::Recipe& recipe) {
        std::ranges::transform(m_runs, std::back_inserter(recipe.runs), &runs::Run::id);
        recipe.choices = {{"curve", m_comparison ? curveNames(*m_comparison).value(m_curveChoice->currentIndex()) : ""},
                          {"by", QString::number(m_breakdownChoice->currentIndex() + 1)},
                          {"entrant", m_entrantChoice->currentText()},
                          {"rows", m_comparison && m_comparison->isOnCommonRows ? "common" : ""}};
    });
}

void ComparisonPane::openValidationDialog()
{
    auto* dialog = new QDialog(window());
    auto* view = new ValidationView;
    showValidation(*view, m_runs.front());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Tr::tr("Data validation"));
    dialog->setLayout(column({view}));
    dialog->layout()->setContentsMargins(12, 12, 12, 12);
    dialog->resize(820, 360);
    dialog->open();
}

QWidget* ComparisonPane::makeResults()
{
    m_basis->setObjectName("basis");
    QPushButton* save = button("exportFigures", Tr::tr("Export…"), [this] {
        askSavePath(this, Tr::tr("Export the figures"), Tr::tr("comparison"), tableSuffixes(),
                    [this](const QString& path) {
                        m_workbench.edit([path, shown = m_comparison](const workspace::Workspace&) {
                            exportFrame(figuresTable(*shown), path);
                        });
                    });
    });
    save->setToolTip(Tr::tr("Every figure and difference, by slice too, with its interval."));
    return card(column({{tableView("results", Tr::tr("Results"), m_results), 1}, row({{m_basis, 1}, save})}));
}

void ComparisonPane::showRuns(const std::vector<runs::Run>& runs)
{
    const auto identity = [](const runs::Run& run) { return std::tuple(run.id, run.name, run.status); };
    if (!runs.empty() && std::ranges::equal(runs, m_runs, {}, identity, identity))
        return;
    m_runs = runs;
    m_comparer.cancel();
    const auto unfinished =
        std::ranges::find_if(runs, [](const runs::Run& run) { return run.status != runs::Status::Finished; });
    if (runs.empty())
        showNotice({}, Tr::tr("Select a run to look at it, or several to compare them with the first."));
    else if (unfinished != runs.end())
        showNotice({},
                   unfinished->details["error"].toString(Tr::tr("The run %1 has not finished.").arg(unfinished->name)));
    else
        compareRuns(false);
}

void ComparisonPane::compareRuns(bool onCommonRows)
{
    using Outcome = std::variant<Comparison, QString>;
    m_basis->setText(Tr::tr("Comparing…"));
    m_results->setFrame({});
    m_comparer.run(
        [path = m_workbench.path(), runs = m_runs, onCommonRows](const Progress& progress) -> Outcome {
            try {
                return compare(workspace::Workspace(path), runs, onCommonRows, progress);
            } catch (const DifferentRows& error) {
                return error.message();
            }
        },
        [this](Outcome outcome) {
            if (const QString* reason = std::get_if<QString>(&outcome))
                return showNotice({}, *reason,
                                  {{Tr::tr("Score them on the common rows"), [this] { compareRuns(true); }}});
            m_comparison = std::make_shared<Comparison>(std::get<Comparison>(std::move(outcome)));
            showComparison();
        });
}

void ComparisonPane::showComparison()
{
    const Comparison& comparison = *m_comparison;
    for (const Criterion& criterion : comparison.criteria)
        m_results->describe(criterion.title.toStdString(), criterion.title, criterion.help);
    m_results->setFrame(resultsTable(comparison));
    m_differences->setFrame(differencesTable(comparison));
    for (QTableView* view : findChildren<QTableView*>())
        fitColumns(*view);
    QStringList sentences{basisOf(comparison)};
    if (comparison.entrants.size() > 1)
        sentences += Tr::tr("A star marks a clear difference from the reference.");
    else
        sentences += m_runs.front().details.value("notes").toVariant().toStringList();
    m_basis->setText(sentences.join(u' '));

    showValidation(*m_validation, m_runs.front());

    QStringList entrants;
    QStringList breakdowns;
    std::ranges::transform(comparison.entrants, std::back_inserter(entrants), &Entrant::name);
    std::ranges::transform(comparison.breakdowns, std::back_inserter(breakdowns), &Comparison::Breakdown::name);
    offer(m_curveChoice, termTexts(curveNames(comparison)));
    offer(m_entrantChoice, entrants);
    offer(m_breakdownChoice, breakdowns);
    m_calibration->setChart(calibrationChart(comparison));
    m_importance->setChart(importanceChart(comparison));
    showChosenCharts();
    showContent();
}

void ComparisonPane::showChosenCharts()
{
    m_curves->setChart(curveChart(*m_comparison, curveNames(*m_comparison).value(m_curveChoice->currentIndex())));
    m_breakdown->setChart(breakdownChart(*m_comparison, m_breakdownChoice->currentIndex()));
    m_confusion->setChart(confusionChart(*m_comparison, m_entrantChoice->currentIndex()));
}

} // namespace lifelens::experiments
