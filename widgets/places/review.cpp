#include "widgets/places/review.h"

namespace lifelens::places {

using workspace::Workspace;

/// Undoing adds entries to the log, as redoing does.
class Review::Step : public QUndoCommand {
public:
    Step(Review& review, std::vector<Decision> made, const QString& title)
        : QUndoCommand(title), m_review(review), m_made(std::move(made))
    {
        for (const Decision& decision : m_made)
            m_before.push_back(review.log().undoing(decision));
    }

    void undo() override
    {
        m_review.record(m_before);
        m_wasUndone = true;
        emit m_review.revisited(m_made.front().place);
    }

    void redo() override
    {
        m_review.record(m_made);
        if (m_wasUndone)
            emit m_review.revisited(m_made.front().place);
    }

private:
    Review& m_review;
    std::vector<Decision> m_made;
    std::vector<Decision> m_before;
    bool m_wasUndone = false;
};

Review::Review(shell::Workbench& workbench, const shell::Background::OnError& onUnreadable)
    : m_workbench(workbench),
      m_reader(onUnreadable),
      m_writer(
          [this, onUnreadable](const Error& error) {
              if (!m_ranking)
                  return onUnreadable(error);
              emit m_workbench.failed(Tr::tr("Your last change was not saved. %1").arg(error.message()));
              // What is shown must be what the disk has.
              const auto ranking = m_ranking;
              unload();
              readLog(ranking);
          },
          shell::Background::Older::IsFinished)
{
}

void Review::unload()
{
    ++m_generation;
    m_reader.cancel();
    m_ranking.reset();
    m_undoStack.clear();
    m_saving.clear();
}

void Review::load(const runs::Run& run)
{
    unload();
    m_path = m_workbench.path();
    m_reader.run(
        [path = m_path, run](const Progress& progress) {
            return std::make_shared<const Ranking>(Workspace(path), run, progress);
        },
        [this](const std::shared_ptr<const Ranking>& ranking) { readLog(ranking); });
}

void Review::readLog(const std::shared_ptr<const Ranking>& ranking)
{
    // Behind the writes, so that it has them all.
    m_writer.run(
        [path = m_path, run = ranking->run()](const Progress&) {
            const Workspace workspace(path);
            return std::tuple(DecisionLog(workspace, run.dataset), thresholdsOf(workspace, run),
                              heldOutCurve(workspace, run));
        },
        [this, ranking, generation = m_generation](auto read) {
            if (generation != m_generation)
                return;
            std::tie(m_log, m_thresholds, m_curve) = std::move(read);
            m_ranking = ranking;
            emit loaded();
        });
}

bool Review::isOfShownDataset() const
{
    const workspace::Dataset* dataset = m_workbench.dataset();
    return m_ranking && dataset && m_path == m_workbench.path() && dataset->name == m_ranking->run().dataset;
}

bool Review::decide(const std::shared_ptr<const Ranking>& ranking, const std::vector<Decision>& decisions,
                    const QString& title)
{
    if (ranking != m_ranking || !isOfShownDataset()) {
        emit m_workbench.failed(Tr::tr("The dataset or the run has changed meanwhile, so nothing was decided."));
        return false;
    }
    if (!decisions.empty())
        m_undoStack.push(new Step(*this, decisions, title));
    return true;
}

void Review::record(const std::vector<Decision>& entries)
{
    for (const Decision& entry : entries) {
        m_log.add(entry);
        m_saving.insert(entry.place);
    }
    emit decisionsChanged();
    m_writer.run(
        [path = m_path, dataset = m_ranking->run().dataset, entries](const Progress&) {
            recordDecisions(Workspace(path), dataset, entries);
            return entries;
        },
        [this, generation = m_generation](const std::vector<Decision>& saved) {
            if (generation != m_generation)
                return;
            for (const Decision& entry : saved)
                m_saving.erase(m_saving.find(entry.place));
            emit decisionsChanged();
        });
}

void Review::setThresholds(const std::optional<Thresholds>& thresholds)
{
    if (!isOfShownDataset())
        return;
    m_thresholds = thresholds.value_or(Thresholds::fromJson(m_ranking->run().details["thresholds"].toObject()));
    m_writer.run(
        [path = m_path, run = m_ranking->run(), thresholds](const Progress&) {
            saveThresholds(Workspace(path), run, thresholds);
            return true;
        },
        [](bool) {});
    emit thresholdsChanged();
}

void Review::afterSaving(const std::function<void()>& next)
{
    m_writer.run([](const Progress&) { return true; }, [next](bool) { next(); });
}

} // namespace lifelens::places
