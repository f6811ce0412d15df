#pragma once

#include "widgets/places/dossier_source.h"
#include "widgets/places/place_pane.h"
#include "widgets/places/queue_model.h"

#include <QComboBox>
#include <QLineEdit>
#include <QProgressBar>

namespace lifelens::places {

/// The queue on one side and the place on the other, worked by keyboard.
class QueueTab : public QWidget {
public:
    QueueTab(shell::Workbench& workbench, Review& review);

    /// Starts on the evidence of a run, while the review loads it.
    void prepare(const std::optional<runs::Run>& run);
    /// Makes the list again, without what has been decided.
    void relist();

    const std::vector<Pick>& listed() const { return m_model.picks(); }
    std::vector<Pick> selected() const;
    /// The listed places that have no decision, from the current one on.
    std::vector<Pick> upcoming(std::size_t most) const;
    QString reviewer() const { return m_reviewer->text().trimmed(); }

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QWidget* makeList();
    QLayout* makeDecisionBar();
    void addOtherActions();
    void showCategories();
    void showListed(const std::shared_ptr<const Ranking>& ranking, std::vector<Pick> picks, charts::Chart map);
    void pickCells(const charts::Marks& marks);

    int currentRow() const { return m_table->currentIndex().row(); }
    void goTo(int row);
    void showCurrent();
    void showDossier();
    void showProgress();
    void decide(Verdict verdict, Reason reason);
    void enableActions();

    shell::Workbench& m_workbench;
    Review& m_review;
    QueueModel m_model;
    QTableView* m_table = shell::tableView("queue", Tr::tr("Places"), &m_model);
    QLineEdit* m_search = new QLineEdit;
    QComboBox* m_view = new QComboBox;
    QComboBox* m_category = new QComboBox;
    QLabel* m_count = shell::label({}, shell::Tone::Muted);
    QProgressBar* m_progress = new QProgressBar;
    charts::ChartView* m_map = new charts::ChartView("places-map", {true, false, false});
    QAction* m_anywhere = nullptr;
    std::set<Hexagon> m_cells;
    shell::NoticeStack* m_detail = new shell::NoticeStack;
    PlacePane* m_pane;
    QLineEdit* m_note = new QLineEdit;
    QLineEdit* m_reviewer = new QLineEdit;
    QList<QAction*> m_verdicts;
    /// How many had been decided when the list was made.
    std::int64_t m_decidedBefore = 0;
    /// The list no longer matches the filters or the thresholds.
    bool m_isStale = false;
    DossierSource m_dossiers;
    shell::Background m_lister;
};

} // namespace lifelens::places
