#include "widgets/places/queue_tab.h"

#include "core/places/review_charts.h"
#include "core/text.h"
#include "widgets/charts/backdrop_loader.h"
#include "widgets/shell/prompts.h"
#include "widgets/shell/reporting.h"
#include "widgets/shell/theme.h"

#include <QHeaderView>
#include <QSettings>

namespace lifelens::places {

using namespace shell;

namespace {

constexpr auto reviewerKey = "reviewer";

} // namespace

QueueTab::QueueTab(Workbench& workbench, Review& review)
    : m_workbench(workbench),
      m_review(review),
      m_model(review),
      m_pane(new PlacePane(review)),
      m_lister([this](const Error& error) { emit m_workbench.failed(error.message()); })
{
    m_detail->setContent(panel(column({{m_pane, 1}, makeDecisionBar()}, 6)));
    addOtherActions();
    setLayout(row({makeList(), {m_detail, 1}}));

    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &QueueTab::showCurrent);
    connect(&m_dossiers, &DossierSource::arrived, this, [this](const QString& id) {
        if (currentRow() < 0)
            return;
        const QString current = toQString(m_model.entry(currentRow()).id);
        if (id == current || !m_dossiers.find(current))
            showDossier();
    });
    connect(&review, &Review::loaded, this, [this] {
        showCategories();
        m_cells.clear();
        m_map->map().fit(true);
        relist();
        m_table->setFocus();
    });
    connect(&review, &Review::thresholdsChanged, this, &QueueTab::relist);
    connect(&review, &Review::decisionsChanged, this, [this] {
        m_table->viewport()->update();
        showProgress();
        if (currentRow() >= 0)
            m_pane->showPlace(m_model.picks()[currentRow()]);
    });
    connect(&review, &Review::revisited, this, [this](const std::string& place) {
        if (const int row = m_model.rowOf(place); row >= 0)
            return goTo(row);
        relist();
    });
}

QWidget* QueueTab::makeList()
{
    m_search->setObjectName("search");
    m_search->setPlaceholderText(Tr::tr("Search"));
    m_search->setAccessibleName(m_search->placeholderText());
    m_search->setClearButtonEnabled(true);
    m_view->setObjectName("view");
    m_view->setAccessibleName(Tr::tr("Which places"));
    m_view->addItems(viewTitles());
    m_category->setObjectName("category");
    m_category->setAccessibleName(Tr::tr("Category"));
    m_category->setFixedWidth(130);
    m_count->setObjectName("progress");
    m_progress->setTextVisible(false);
    connect(m_search, &QLineEdit::textChanged, this, &QueueTab::relist);
    connect(m_search, &QLineEdit::returnPressed, m_table, qOverload<>(&QWidget::setFocus));
    for (QComboBox* box : {m_view, m_category}) {
        connect(box, &QComboBox::currentIndexChanged, this, &QueueTab::relist);
        connect(box, &QComboBox::activated, m_table, qOverload<>(&QWidget::setFocus));
    }

    m_table->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_table->setItemDelegateForColumn(QueueModel::Sparkline, new SparklineDelegate(this));
    m_table->verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    QHeaderView* header = m_table->horizontalHeader();
    // A header that can be clicked looks at every selected row each time that it is painted.
    header->setSectionsClickable(false);
    header->setStretchLastSection(false);
    header->setSectionResizeMode(QueueModel::Name, QHeaderView::Stretch);
    header->resizeSection(QueueModel::Sparkline, 82);
    header->resizeSection(QueueModel::Probability, 58);
    header->resizeSection(QueueModel::Status, 112);

    m_map->setFixedHeight(208);
    m_map->setFocusPolicy(Qt::NoFocus);
    m_map->setToolTip(Tr::tr("Drag to move, scroll to zoom, click a hexagon to filter, or Shift-drag over many."));
    m_map->addTool(toolButton(m_anywhere));
    new charts::BackdropLoader(m_workbench, *m_map);
    showsExhibit(m_table, "places-list");
    amendRecipes(this, [this](reports::Recipe& recipe) {
        recipe.view.filter.hexagons = m_cells;
        recipe.choices = {{"list", viewNames.at(m_view->currentIndex())},
                          {"search", m_search->text()},
                          {"category", m_category->currentData().toString()}};
    });
    connect(m_map, &charts::ChartView::picked, this, &QueueTab::pickCells);

    QFrame* list =
        card(column({row({{m_search, 1}, m_view, m_category}, 6), {m_table, 1}, row({m_count, {m_progress, 1}})}, 6));
    QWidget* side = panel(column({{list, 1}, m_map}, 6));
    side->setFixedWidth(460);
    return side;
}

QLayout* QueueTab::makeDecisionBar()
{
    using enum Verdict;
    QBoxLayout* buttons = row({}, 6);
    for (const auto& [name, title, key, verdict, reason] :
         {std::tuple("closed", Tr::tr("Closed"), Qt::Key_C, Expired, Reason::Closed),
          std::tuple("demolished", Tr::tr("Demolished"), Qt::Key_D, Expired, Reason::Demolished),
          std::tuple("moved", Tr::tr("Moved"), Qt::Key_M, Expired, Reason::Moved),
          std::tuple("renamed", Tr::tr("Renamed"), Qt::Key_R, Expired, Reason::Renamed),
          std::tuple("stillOpen", Tr::tr("Still open"), Qt::Key_O, Open, Reason::None),
          std::tuple("unsure", Tr::tr("Unsure"), Qt::Key_U, Unsure, Reason::None)}) {
        QAction* action = shell::addAction(
            this, name, title, [this, verdict, reason] { decide(verdict, reason); }, QKeySequence(key));
        // A key that is held down must not decide on places unseen.
        action->setAutoRepeat(false);
        m_verdicts += action;
        QPushButton* made =
            button(name, Tr::tr("%1 (%2)").arg(title, action->shortcut().toString()), [action] { action->trigger(); });
        made->setFocusPolicy(Qt::NoFocus);
        buttons->addWidget(made);
    }
    m_note->setObjectName("note");
    m_note->setPlaceholderText(Tr::tr("A note for the next decision (N)"));
    m_note->setAccessibleName(Tr::tr("Note"));
    m_reviewer->setObjectName("reviewer");
    m_reviewer->setAccessibleName(Tr::tr("Reviewer"));
    m_reviewer->setText(QSettings().value(reviewerKey, usualReviewer()).toString());
    m_reviewer->setFixedWidth(120);
    connect(m_reviewer, &QLineEdit::textEdited, this, [this] { QSettings().setValue(reviewerKey, reviewer()); });
    for (QLineEdit* line : {m_note, m_reviewer})
        connect(line, &QLineEdit::returnPressed, m_table, qOverload<>(&QWidget::setFocus));

    QAction* undo = m_review.undoStack().createUndoAction(this);
    QAction* redo = m_review.undoStack().createRedoAction(this);
    QBoxLayout* below = row({{m_note, 1}, label(Tr::tr("Reviewer"), Tone::Muted), m_reviewer}, 6);
    for (const auto& [action, name, keys, iconName] : {std::tuple(undo, "undo", QKeySequence::Undo, "back"),
                                                       std::tuple(redo, "redo", QKeySequence::Redo, "forward")}) {
        action->setObjectName(name);
        action->setShortcuts(keys);
        action->setIcon(icon(iconName));
        addAction(action);
        below->addWidget(toolButton(action));
    }
    return column({buttons, below}, 6);
}

void QueueTab::addOtherActions()
{
    const auto focus = [](QLineEdit* line) { return [line] { line->setFocus(Qt::ShortcutFocusReason); }; };
    m_verdicts += shell::addAction(this, "addNote", Tr::tr("Write a note"), focus(m_note), QKeySequence(Qt::Key_N));
    shell::addAction(this, "find", Tr::tr("Search the places"), focus(m_search), QKeySequence::Find);
    shell::addAction(
        this, "relist", Tr::tr("Clear the decided places from the queue"), [this] { relist(); }, QKeySequence::Refresh);
    m_anywhere = shell::addAction(
        this, "anywhere", Tr::tr("Show places anywhere on the map"), [this] { pickCells({}); }, {}, "close");
}

void QueueTab::prepare(const std::optional<runs::Run>& run)
{
    m_lister.cancel();
    m_model.setPicks({}, {});
    // The pane must not show a place of the previous run while the next list is made.
    m_detail->showNotice({}, Tr::tr("Loading the places…"));
    enableActions();
    m_dossiers.stop();
    if (run)
        m_dossiers.start(m_workbench.path(), run->name);
}

void QueueTab::showCategories()
{
    const QSignalBlocker quiet(m_category);
    const QString chosen = m_category->currentData().toString();
    m_category->clear();
    m_category->addItem(Tr::tr("Any category"));
    for (const QString& category : m_review.ranking()->categories())
        m_category->addItem(category, category);
    m_category->setCurrentIndex(std::max(m_category->findData(chosen), 0));
    m_category->setVisible(m_category->count() > 1);
}

void QueueTab::showEvent(QShowEvent*)
{
    if (m_isStale)
        relist();
    enableActions();
    m_table->setFocus();
}

void QueueTab::hideEvent(QHideEvent*)
{
    enableActions();
}

void QueueTab::enableActions()
{
    for (QAction* action : m_verdicts)
        action->setEnabled(isVisible() && currentRow() >= 0);
    m_anywhere->setEnabled(!m_cells.empty());
}

void QueueTab::pickCells(const charts::Marks& marks)
{
    std::set<Hexagon> cells;
    for (const int category : marks.categories)
        cells.insert(m_map->chart().hexagons[category]);
    m_cells = cells == m_cells ? std::set<Hexagon>() : cells;
    relist();
}

void QueueTab::relist()
{
    m_isStale = !isVisible();
    if (m_isStale || !m_review.ranking())
        return;
    const Selection selection{static_cast<View>(m_view->currentIndex()), m_search->text(),
                              m_category->currentData().toString()};
    m_lister.run(
        [ranking = m_review.ranking(), thresholds = m_review.thresholds(), log = m_review.log(), selection,
         cells = m_cells](const Progress&) {
            std::vector<Pick> picks = pickPlaces(*ranking, thresholds, log, selection);
            charts::Chart map = pickMap(*ranking, picks, cells);
            map.subtitle = selection.describe();
            keepWithin(picks, *ranking, cells);
            return std::tuple(ranking, std::move(picks), std::move(map), countDecided(*ranking, log));
        },
        [this](auto listed) {
            auto& [ranking, picks, map, decided] = listed;
            m_decidedBefore = decided;
            if (ranking == m_review.ranking())
                showListed(ranking, std::move(picks), std::move(map));
        });
}

void QueueTab::showListed(const std::shared_ptr<const Ranking>& ranking, std::vector<Pick> picks, charts::Chart map)
{
    m_model.setPicks(ranking, std::move(picks));
    m_map->setChart(std::move(map));
    showProgress();
    if (m_model.rowCount() > 0)
        return goTo(0);
    enableActions();
    const bool isFiltered = !m_search->text().isEmpty() || m_category->currentIndex() > 0 || !m_cells.empty();
    const auto view = static_cast<View>(m_view->currentIndex());
    if (isFiltered) {
        m_detail->showNotice(Tr::tr("No place matches"), {}, {{Tr::tr("Search all places"), [this] {
                                                                   m_cells.clear();
                                                                   m_category->setCurrentIndex(0);
                                                                   m_view->setCurrentIndex(static_cast<int>(View::All));
                                                                   relist();
                                                               }}});
    } else if (view == View::Queue) {
        m_detail->showNotice(Tr::tr("The queue is empty"),
                             Tr::tr("Retrain with your decisions, or lower the review threshold to see more."));
    } else {
        m_detail->showNotice(
            Tr::tr("No such places"),
            view == View::Expired || view == View::Audit
                ? describeExpiredBand(*ranking, m_review.log(), m_review.curve(), m_review.thresholds())
                : "");
    }
}

void QueueTab::showProgress()
{
    if (!m_review.ranking())
        return;
    const std::int64_t decided = countDecided(*m_review.ranking(), m_review.log());
    const std::int64_t left =
        std::clamp<std::int64_t>(m_model.rowCount() - decided + m_decidedBefore, 0, m_model.rowCount());
    const bool isQueue = static_cast<View>(m_view->currentIndex()) == View::Queue;
    m_count->setText(
        isQueue ? Tr::tr("%1 decided, %2 to go").arg(countText(decided), countText(left))
                : Tr::tr("%1 listed, %2 decided in all").arg(countText(m_model.rowCount()), countText(decided)));
    m_progress->setVisible(isQueue);
    m_progress->setRange(0, std::max(static_cast<int>(decided + left), 1));
    m_progress->setValue(static_cast<int>(decided));
}

void QueueTab::goTo(int row)
{
    m_table->selectionModel()->setCurrentIndex(m_model.index(row, 0),
                                               QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
}

void QueueTab::showCurrent()
{
    constexpr int ahead = 8;
    const int row = currentRow();
    enableActions();
    if (row < 0 || !m_review.ranking())
        return;
    m_detail->showContent();
    m_pane->showPlace(m_model.picks()[row]);
    QStringList wanted;
    for (int next = row; next < std::min(row + ahead, m_model.rowCount()); ++next)
        wanted += toQString(m_model.entry(next).id);
    m_dossiers.want(wanted);
    showDossier();

    charts::Chart map = m_map->chart();
    map.pin = m_model.entry(row).cell ? std::optional(m_model.entry(row).position) : std::nullopt;
    m_map->setChart(std::move(map));
}

void QueueTab::showDossier()
{
    if (const Dossier* dossier = m_dossiers.find(toQString(m_model.entry(currentRow()).id)))
        m_pane->showDossier(*dossier);
    else
        m_pane->showExcuse(m_dossiers.excuse());
}

std::vector<Pick> QueueTab::selected() const
{
    std::vector<Pick> picks;
    for (const QItemSelectionRange& range : m_table->selectionModel()->selection())
        picks.insert(picks.end(), listed().begin() + range.top(), listed().begin() + range.bottom() + 1);
    return picks;
}

std::vector<Pick> QueueTab::upcoming(std::size_t most) const
{
    std::vector<Pick> picks;
    for (int row = std::max(currentRow(), 0); row < m_model.rowCount() && picks.size() < most; ++row) {
        if (!m_model.isDecided(row))
            picks.push_back(listed()[row]);
    }
    return picks;
}

void QueueTab::decide(Verdict verdict, Reason reason)
{
    constexpr std::size_t many = 25;
    constexpr std::size_t most = 20'000;
    if (currentRow() < 0)
        return;
    const std::vector<Pick> picks = selected().empty() ? std::vector{listed()[currentRow()]} : selected();
    if (picks.size() > most)
        return showProblem(this, Tr::tr("One decision can cover at most %1 places.").arg(countText(most)));
    const Decision what{.verdict = verdict, .reason = reason, .note = m_note->text().trimmed(), .reviewer = reviewer()};
    const auto decideAll = [this, picks, what, ranking = m_model.ranking()] {
        std::vector<Decision> decisions;
        for (const Pick pick : picks)
            decisions.push_back(decisionOn(*ranking, m_review.log(), pick, what));
        if (!m_review.decide(ranking, decisions, what.title()))
            return;
        m_note->clear();
        // Among places that were all decided before, as in that view, it simply steps on.
        int next = currentRow() + 1;
        while (next < m_model.rowCount() && m_model.isDecided(next))
            ++next;
        goTo(next < m_model.rowCount() ? next : std::min(currentRow() + 1, m_model.rowCount() - 1));
        m_table->setFocus();
    };
    if (picks.size() <= many)
        return decideAll();
    confirm(this, Tr::tr("Decide on %1 places at once?").arg(countText(std::ssize(picks))),
            Tr::tr("The next run learns from them."), what.title(), decideAll);
}

} // namespace lifelens::places
