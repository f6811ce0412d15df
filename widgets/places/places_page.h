#pragma once

#include "core/places/exchange.h"
#include "widgets/places/queue_tab.h"

namespace lifelens::places {

class PlacesPage : public shell::Page {
public:
    explicit PlacesPage(shell::Workbench& workbench);
    ~PlacesPage() override;
    Q_DISABLE_COPY_MOVE(PlacesPage)

protected:
    void reload() override;

private:
    QPushButton* makeShareButton();
    void showInvitation();
    void showNotes();
    void retrain();
    void exportListed();
    void exportDecisions();
    void handOver();
    void mergeFrom(const QStringList& paths);
    bool applyMerge(const std::shared_ptr<const Ranking>& ranking, const Merge& merge,
                    const std::vector<Decision>& theirs);

    Review m_review;
    QueueTab* m_queue;
    QWidget* m_body = nullptr;
    shell::ElidedLabel* m_notes = new shell::ElidedLabel;
    /// Those that need a run.
    QList<QAction*> m_runActions;
    /// The workspace and the id of the run that is shown or on its way.
    std::pair<QString, qint64> m_shown;
    /// The versions of the tables `checks` and `places` that its bands obey; 0 for a missing table.
    std::array<qint64, 2> m_findingVersions{};
    shell::Background m_files;
};

} // namespace lifelens::places
