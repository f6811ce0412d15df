#include "core/reports/library.h"

#include "core/json.h"
#include "core/text.h"
#include "core/workspace/snapshots.h"

namespace lifelens::reports {

Flags::Flags(const workspace::Workspace& workspace, const runs::Run& run, const Progress& progress)
    : ranking(workspace, run, progress),
      thresholds(places::thresholdsOf(workspace, run)),
      log(workspace, run.dataset),
      curve(places::heldOutCurve(workspace, run))
{
}

Library::Library(const workspace::Workspace& workspace, Progress progress, std::shared_ptr<cube::CubeStore> cubes)
    : m_workspace(workspace),
      m_progress(std::move(progress)),
      m_cubes(std::move(cubes)),
      m_runs(runs::listRuns(workspace))
{
    for (const QString& name : datasetNames(workspace))
        m_datasets.push_back(loadDataset(workspace, name));
}

struct Library::SnapshotView {
    SnapshotView(const Library& current, qint64 snapshotId) : workspace(current.m_workspace.absolute("."))
    {
        viewSnapshot(workspace, snapshotId);
        library.emplace(workspace, current.m_progress, current.m_cubes);
    }

    workspace::Workspace workspace;
    std::optional<Library> library;
};

Library& Library::openSnapshot(const Recipe& recipe)
{
    if (!isSnapshotOutdated(m_workspace, recipe.snapshot))
        return *this;
    return *m_snapshotView.get(recipe.snapshot, [&] { return std::make_shared<SnapshotView>(*this, recipe.snapshot); })
                ->library;
}

const runs::Run* Library::findRun(qint64 id) const
{
    const auto found = std::ranges::find(m_runs, id, &runs::Run::id);
    return found == m_runs.end() ? nullptr : &*found;
}

const workspace::Dataset& Library::dataset(const Recipe& recipe) const
{
    const auto found = std::ranges::find(m_datasets, recipe.dataset, &workspace::Dataset::id);
    if (found == m_datasets.end())
        refuse(Tr::tr("Its dataset has been deleted. Refresh the report on another."));
    return *found;
}

const runs::Run& Library::run(const Recipe& recipe, std::size_t which) const
{
    if (which >= recipe.runs.size())
        refuse(Tr::tr("This takes a run on %1; train one first.").arg(inQuotes(dataset(recipe).name)));
    const runs::Run* found = findRun(recipe.runs[which]);
    if (!found)
        refuse(Tr::tr("Its run has been deleted. Refresh the report to use the present one."));
    return *found;
}

QString Library::sourceText(const Recipe& recipe) const
{
    return cube::sourceText(dataset(recipe), recipe.runs.size() == 1 ? &run(recipe) : nullptr);
}

const cube::Explorer& Library::orders(const Recipe& recipe)
{
    const cube::Lens& lens = recipe.view.lens;
    const std::optional<runs::Run> own =
        recipe.runs.empty() && !lens.needsRun() ? std::nullopt : std::optional(run(recipe));
    cube::Source source(dataset(recipe), own, lens);
    // A report keeps the orders that it was made of, though newer ones have come.
    source.run = own;
    cube::Explorer& explorer = *m_explorer.get({recipe.dataset, recipe.runs}, [&] {
        return std::make_shared<cube::Explorer>(m_cubes->load(m_workspace, source, m_progress));
    });
    explorer.look(explorer.cube().checked(recipe.view.filter), lens, source.text());
    return explorer;
}

const quotas::Comparison& Library::quotas(const Recipe& recipe)
{
    const Origin origin{recipe.dataset, recipe.runs};
    const QString plan = recipe.choice("plan");
    return *m_quotas.get({origin, recipe.view.filter, plan}, [&] {
        const quotas::Subject subject{dataset(recipe).name, recipe.runs.empty() ? QString() : run(recipe).name};
        const auto& evidence = m_evidence.get(origin, [&] {
            return std::make_shared<const quotas::Evidence>(loadEvidence(m_workspace, subject, m_progress));
        });
        return std::make_shared<quotas::Comparison>(
            compare(evidence,
                    plan.isEmpty() ? loadPlan(m_workspace, subject) : quotas::Plan::fromJson(parseJson(plan).object()),
                    checked(*evidence, recipe.view.filter)));
    });
}

const stages::Results& Library::households(const Recipe& recipe)
{
    const runs::Run& own = run(recipe);
    return *m_households.get(own.id, [&] { return std::make_shared<stages::Results>(m_workspace, own.name); });
}

const Flags& Library::flags(const Recipe& recipe)
{
    const runs::Run& own = run(recipe);
    return *m_flags.get(own.id, [&] { return std::make_shared<Flags>(m_workspace, own, m_progress); });
}

const experiments::Comparison& Library::comparison(const Recipe& recipe)
{
    return *m_comparison.get({recipe.runs, recipe.choice("rows")}, [&] {
        std::vector<runs::Run> entrants{run(recipe)};
        for (std::size_t which = 1; which < recipe.runs.size(); ++which)
            entrants.push_back(run(recipe, which));
        return std::make_shared<experiments::Comparison>(experiments::compare(
            m_workspace, entrants, recipe.choiceAmong("rows", {"same", "common"}) == 1, m_progress));
    });
}

} // namespace lifelens::reports
