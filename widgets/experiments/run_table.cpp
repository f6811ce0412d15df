#include "widgets/experiments/run_table.h"

#include "core/experiments/run_records.h"
#include "core/runs/study.h"
#include "core/tables/frame_builder.h"
#include "core/terms.h"
#include "core/text.h"
#include "widgets/shell/controls.h"

#include <QHeaderView>

namespace lifelens::experiments {

using namespace shell;

namespace {

QString stateOf(const runs::Run& run, bool isShown)
{
    if (run.status != runs::Status::Finished)
        return termText(runs::statusName(run.status));
    QStringList states;
    for (const auto& [applies, text] :
         {std::pair(isShown, Tr::tr("on the pages")), std::pair(run.dataset.isEmpty(), Tr::tr("a model to apply")),
          std::pair(run.isOutdated, Tr::tr("older data")),
          std::pair(run.details["optimistic"].toBool(), Tr::tr("optimistic")),
          std::pair(run.details.contains("parent"), Tr::tr("applied"))}) {
        if (applies)
            states += text;
    }
    return states.join(", ");
}

} // namespace

RunTable::RunTable(Workbench& workbench)
    : m_workbench(workbench),
      m_view(tableView("runTable", Tr::tr("Runs"), m_sorted)),
      m_reader([this](const Error& error) { emit m_workbench.said(error.message()); })
{
    m_sorted->setSourceModel(m_model);
    m_sorted->setSortRole(FrameModel::sortRole);
    m_sorted->setFilterKeyColumn(-1);
    m_sorted->setFilterCaseSensitivity(Qt::CaseInsensitive);
    m_view->horizontalHeader()->setSortIndicator(-1, Qt::DescendingOrder);
    m_view->horizontalHeader()->setSortIndicatorClearable(true);
    m_view->setSortingEnabled(true);
    m_model->describe("run", Tr::tr("Run"));
    m_model->describe("model", Tr::tr("Model"));
    m_model->describe("dataset", Tr::tr("Dataset"));
    m_model->describe("rows", Tr::tr("Test rows"), Tr::tr("Figures on different test rows do not compare."),
                      [](double rows) { return countText(std::llround(rows)); });
    m_model->describe("seconds", Tr::tr("Seconds"), {},
                      [](double seconds) { return QLocale().toString(seconds, 'f', 1); });
    m_model->describe("started", Tr::tr("Started"));
    m_model->describe("state", Tr::tr("State"));
    m_model->describe("note", Tr::tr("Note"));
    setLayout(column({m_view}));

    connect(&workbench, &Workbench::reloaded, this, &RunTable::refresh);
    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        if (m_isFilling)
            return;
        std::vector<qint64> now;
        for (const QModelIndex& index : m_view->selectionModel()->selectedRows())
            now.push_back(m_runs[m_sorted->mapToSource(index).row()].id);
        // Those that were selected before keep their places, so the first stays the reference.
        std::ranges::stable_sort(now, {},
                                 [&](qint64 id) { return std::ranges::find(m_selected, id) - m_selected.begin(); });
        m_selected = now;
        emit selectionChanged();
    });
}

void RunTable::showStudy(const QString& study)
{
    m_study = study;
    refresh();
}

void RunTable::select(const QStringList& names)
{
    m_wanted = names;
    refresh();
}

void RunTable::refresh()
{
    if (!m_workbench.dataset() || m_study.isEmpty())
        return;
    m_reader.run(
        [path = m_workbench.path(), study = m_study](const Progress&) {
            const workspace::Workspace workspace(path);
            std::vector<runs::Run> runs = runs::listRuns(workspace);
            std::erase_if(runs, [&](const runs::Run& run) { return run.study != study; });
            std::ranges::reverse(runs);
            return std::pair(runs, runNotes(workspace));
        },
        [this](std::pair<std::vector<runs::Run>, std::map<qint64, QString>> read) {
            std::tie(m_runs, m_notes) = std::move(read);
            showRuns();
        });
}

void RunTable::showRuns()
{
    using enum tables::ValueType;
    const std::optional<runs::Run> shown = m_workbench.run(m_study);
    const auto& [metric, title, help] = runs::studyNamed(m_study).headlineMetrics.front();
    m_model->describe("figure", title.left(1).toUpper() + title.mid(1), help,
                      [](double value) { return QLocale().toString(value, 'f', 4); });
    tables::FrameBuilder rows({{"run"},
                               {"model"},
                               {"dataset"},
                               {"figure", Number},
                               {"rows", Number},
                               {"seconds", Number},
                               {"started"},
                               {"state"},
                               {"note"}});
    for (const runs::Run& run : m_runs) {
        const auto figure = [&](const QString& key) {
            return run.metrics.contains(key) ? run.metrics.at(key) : tables::noNumber;
        };
        rows.addRow(run.name, run.model, run.dataset, figure(metric), figure("test_rows"),
                    run.details["seconds"].toDouble(tables::noNumber),
                    run.createdAt.toLocalTime().toString("yyyy-MM-dd HH:mm"),
                    stateOf(run, shown && shown->id == run.id), run.details["error"].toString(noteOf(run)));
    }
    if (!m_wanted.isEmpty())
        m_selected.clear();
    for (const QString& name : std::exchange(m_wanted, {})) {
        if (const auto run = std::ranges::find(m_runs, name, &runs::Run::name); run != m_runs.end())
            m_selected.push_back(run->id);
    }
    std::erase_if(m_selected, [&](qint64 id) { return std::ranges::count(m_runs, id, &runs::Run::id) == 0; });
    if (m_selected.empty() && shown)
        m_selected = {shown->id};

    m_isFilling = true;
    m_model->setFrame(rows.finish());
    fitColumns(*m_view);
    QItemSelection selection;
    for (int row = 0; row < std::ssize(m_runs); ++row) {
        const QModelIndex index = m_sorted->mapFromSource(m_model->index(row, 0));
        if (std::ranges::count(m_selected, m_runs[row].id) > 0 && index.isValid())
            selection.select(index, index);
    }
    m_view->selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    m_isFilling = false;
    emit selectionChanged();
}

std::vector<runs::Run> RunTable::selected() const
{
    std::vector<runs::Run> runs;
    for (const qint64 id : m_selected) {
        if (const auto run = std::ranges::find(m_runs, id, &runs::Run::id); run != m_runs.end())
            runs.push_back(*run);
    }
    return runs;
}

} // namespace lifelens::experiments
