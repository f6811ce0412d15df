#pragma once

#include "core/places/queue.h"
#include "widgets/shell/workbench.h"

#include <QUndoStack>

namespace lifelens::places {

/// What the tabs of the page share: the run's places, its thresholds and the decisions, and the way to change them.
class Review : public QObject {
    Q_OBJECT

public:
    Review(shell::Workbench& workbench, const shell::Background::OnError& onUnreadable);

    /// Ends in loaded().
    void load(const runs::Run& run);
    void unload();

    /// Null until it is loaded.
    const std::shared_ptr<const Ranking>& ranking() const { return m_ranking; }
    const Thresholds& thresholds() const { return m_thresholds; }
    const Curve& curve() const { return m_curve; }
    /// With the entries that are still on their way to the disk; see isSaving().
    const DecisionLog& log() const { return m_log; }
    bool isSaving(std::string_view place) const { return m_saving.contains(place); }
    QUndoStack& undoStack() { return m_undoStack; }

    /// Records decisions on places of `ranking` as one step that can be undone. Returns false and records nothing
    /// unless `ranking` is the loaded one, and is of the dataset that the window shows.
    bool decide(const std::shared_ptr<const Ranking>& ranking, const std::vector<Decision>& decisions,
                const QString& title);
    /// With none, the run's own.
    void setThresholds(const std::optional<Thresholds>& thresholds);
    /// Calls it once all that was decided is on disk.
    void afterSaving(const std::function<void()>& next);

signals:
    void loaded();
    void thresholdsChanged();
    /// A decision was made, taken back or saved.
    void decisionsChanged();
    /// A step was undone or redone, and this is its first place.
    void revisited(const std::string& place);

private:
    class Step;

    bool isOfShownDataset() const;
    void readLog(const std::shared_ptr<const Ranking>& ranking);
    void record(const std::vector<Decision>& entries);

    shell::Workbench& m_workbench;
    QString m_path;
    std::shared_ptr<const Ranking> m_ranking;
    Thresholds m_thresholds;
    Curve m_curve;
    DecisionLog m_log;
    std::multiset<std::string, std::less<>> m_saving;
    QUndoStack m_undoStack;
    /// Counts loads, so that the reply to an earlier one can be told.
    int m_generation = 0;
    shell::Background m_reader;
    shell::Background m_writer;
};

} // namespace lifelens::places
