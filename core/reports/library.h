#pragma once

#include "core/cube/cube_store.h"
#include "core/cube/explorer.h"
#include "core/experiments/comparison.h"
#include "core/places/queue.h"
#include "core/quotas/comparison.h"
#include "core/reports/recipe.h"
#include "core/stages/results.h"

namespace lifelens::reports {

/// A run of places, with the analyst's thresholds and decisions as they are now.
struct Flags {
    Flags(const workspace::Workspace& workspace, const runs::Run& run, const Progress& progress);

    std::vector<places::Pick> picks(const places::Selection& selection) const
    {
        return pickPlaces(ranking, thresholds, log, selection);
    }

    places::Ranking ranking;
    places::Thresholds thresholds;
    places::DecisionLog log;
    places::Curve curve;
};

/// Reads what recipes are made from, each thing once. For one thread.
class Library {
public:
    explicit Library(const workspace::Workspace& workspace, Progress progress = {},
                     std::shared_ptr<cube::CubeStore> cubes = std::make_shared<cube::CubeStore>());

    const workspace::Workspace& workspace() const { return m_workspace; }
    const Progress& progress() const { return m_progress; }
    /// The library that sees the recipe's dataset as its snapshot has it: this one, unless the dataset has changed
    /// since. It lasts until the next call.
    Library& openSnapshot(const Recipe& recipe);
    const std::vector<workspace::Dataset>& datasets() const { return m_datasets; }
    const std::vector<runs::Run>& runs() const { return m_runs; }

    /// Null if it has been deleted.
    const runs::Run* findRun(qint64 id) const;
    /// These refuse what has been deleted, or what the recipe lacks.
    const workspace::Dataset& dataset(const Recipe& recipe) const;
    const runs::Run& run(const Recipe& recipe, std::size_t which = 0) const;
    /// The dataset and the runs, in words.
    QString sourceText(const Recipe& recipe) const;

    /// It looks through the recipe's filter and lens until the next call.
    const cube::Explorer& orders(const Recipe& recipe);
    const quotas::Comparison& quotas(const Recipe& recipe);
    const stages::Results& households(const Recipe& recipe);
    const Flags& flags(const Recipe& recipe);
    const experiments::Comparison& comparison(const Recipe& recipe);

private:
    /// The last one that was made, and what it was made for.
    template <typename Key, typename Value>
    struct Last {
        template <typename Make>
        const std::shared_ptr<Value>& get(const Key& wanted, const Make& make)
        {
            if (!value || key != wanted) {
                value.reset();
                value = make();
                key = wanted;
            }
            return value;
        }

        Key key;
        std::shared_ptr<Value> value;
    };
    struct SnapshotView;
    using Origin = std::pair<qint64, std::vector<qint64>>;

    const workspace::Workspace& m_workspace;
    Progress m_progress;
    std::shared_ptr<cube::CubeStore> m_cubes;
    std::vector<workspace::Dataset> m_datasets;
    std::vector<runs::Run> m_runs;
    Last<Origin, cube::Explorer> m_explorer;
    Last<Origin, const quotas::Evidence> m_evidence;
    Last<std::tuple<Origin, cube::Filter, QString>, quotas::Comparison> m_quotas;
    Last<qint64, stages::Results> m_households;
    Last<qint64, Flags> m_flags;
    Last<std::pair<std::vector<qint64>, QString>, experiments::Comparison> m_comparison;
    Last<qint64, SnapshotView> m_snapshotView;
};

} // namespace lifelens::reports
