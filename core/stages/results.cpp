#include "core/stages/results.h"

#include "core/parallel.h"
#include "core/stages/adoption.h"
#include "core/stages/scoring.h"
#include "core/stages/stages_study.h"
#include "core/text.h"

#include <bit>

namespace lifelens::stages {
namespace {

bool isOn(Shortlist list, const Stored& household, Month last)
{
    constexpr int lately = 3;
    constexpr float sure = 0.5F;
    switch (list) {
    case Shortlist::Known:
        return household.stage != noStage;
    case Shortlist::SeveralChildren:
        return household.children > 1;
    case Shortlist::Corrected:
        return household.stage != noStage && household.source == Source::Model &&
               household.state.corrected > last - lately;
    case Shortlist::Uncertain:
        return household.stage != noStage && household.probability < sure;
    default:
        return true;
    }
}

/// Lower comes first.
double rankOn(Shortlist list, const Stored& household)
{
    switch (list) {
    case Shortlist::SeveralChildren:
        return -household.children;
    case Shortlist::Corrected:
        return -household.state.corrected;
    case Shortlist::Uncertain:
        return household.probability;
    default:
        return -std::popcount(household.state.relatedMonths);
    }
}

} // namespace

Results::Results(const workspace::Workspace& workspace, const QString& runName)
    : run(stagesRun(workspace, runName)),
      inputs(inputsOf(workspace, run)),
      encoder(Encoder::load(runs::ModelFile::read(run.modelPath))),
      method(run.model == runs::foreignModel ? foreignMethod : methodNamed(run.model)),
      months(monthsOf(run)),
      store(Store::of(workspace, run)),
      births(inputs)
{
}

QString Results::nameOf(Stage stage) const
{
    return stage == noStage ? Tr::tr("unknown") : toQString(stages().names()[stage]);
}

QString Results::namesOf(std::span<const Stage> some) const
{
    QStringList names;
    for (const Stage stage : some)
        names += nameOf(stage);
    return names.join("; ");
}

QString formatSource(Source source)
{
    return source == Source::Declared ? Tr::tr("declared") : Tr::tr("model");
}

Found findHouseholds(const Results& results, Shortlist list, const QString& text, std::size_t limit)
{
    const QString wanted = text.trimmed();
    const std::string exact = wanted.toStdString();
    const auto keepBest = [&](std::vector<Stored>& households) {
        const auto end = households.begin() + static_cast<std::ptrdiff_t>(std::min(limit, households.size()));
        std::ranges::partial_sort(households, end, {}, [&](const Stored& household) {
            return std::tuple(household.id != exact, rankOn(list, household), household.id.size(),
                              std::string_view(household.id));
        });
        households.erase(end, households.end());
    };
    const auto search = [&](std::size_t bucket) {
        Found found{results.store.readHouseholds(bucket, results.stages(), Store::Tracks::Without)};
        std::erase_if(found.households, [&](const Stored& household) {
            return !isOn(list, household, results.months.last) ||
                   (!wanted.isEmpty() && !toQString(household.id).contains(wanted, Qt::CaseInsensitive));
        });
        found.total = std::ssize(found.households);
        keepBest(found.households);
        return found;
    };
    Found all;
    mapInOrder(results.store.buckets(), search, [&](std::size_t, Found more) {
        all.total += more.total;
        std::ranges::move(more.households, std::back_inserter(all.households));
    });
    keepBest(all.households);
    return all;
}

} // namespace lifelens::stages
