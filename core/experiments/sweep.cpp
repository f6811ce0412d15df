#include "core/experiments/sweep.h"

#include "core/text.h"

namespace lifelens::experiments {
namespace {

bool readsDataAsItIs(const workspace::Workspace& workspace, const runs::Run& run, const workspace::Dataset& dataset)
{
    const auto& isCurrent = protocolOf(run.study).isCurrent;
    return run.dataset == dataset.name && (!isCurrent || isCurrent(workspace, run)) && !run.isOutdated &&
           !run.details.contains("parent") &&
           std::ranges::all_of(runs::studyNamed(run.study).kinds, [&](const std::string& kind) {
               return !dataset.table(kind) || run.inputs.contains(toQString(kind));
           });
}

QString unusedName(const std::vector<runs::Run>& runs, const QString& wanted)
{
    constexpr int longest = 90;
    QString name = wanted.left(longest);
    const auto isTaken = [&](const runs::Run& run) {
        return run.name == name && (run.status == runs::Status::Finished || run.status == runs::Status::Running);
    };
    for (int number = 2; std::ranges::any_of(runs, isTaken); ++number)
        name = QString("%1 (%2)").arg(wanted.left(longest), QString::number(number));
    return name;
}

} // namespace

std::vector<Variant> sweepOf(const runs::ModelType& model, const QString& name, const QStringList& assignments)
{
    std::vector<Variant> variants{{name.isEmpty() ? model.name : name, model.name}};
    for (const QString& assignment : assignments) {
        const QStringList values = assignment.section(u'=', 1).split(u',');
        if (std::ssize(variants) * values.size() > mostSweptRuns)
            refuse(Tr::tr("A sweep can make at most %1 runs.").arg(mostSweptRuns));
        for (const Variant& before : std::exchange(variants, {})) {
            for (const QString& value : values) {
                const QString one = assignment.section(u'=', 0, 0).trimmed() + u'=' + value.trimmed();
                [[maybe_unused]] const runs::Settings checked(settingsOf(model), QStringList(one));
                variants.push_back({values.size() > 1 ? before.name + u' ' + one : before.name, model.name,
                                    before.assignments + QStringList(one)});
            }
        }
    }
    return variants;
}

std::vector<Variant> lineupOf(std::span<const runs::ModelType> models, const QString& study,
                              const QStringList& assignments)
{
    const runs::Settings checked(runs::studyNamed(study).settings, assignments);
    const std::vector<Variant>& ablations = protocolOf(study).ablations;
    std::vector<Variant> variants;
    for (const runs::ModelType& model : models) {
        if (model.study == study)
            variants.push_back({model.name, model.name});
    }
    variants.insert(variants.end(), ablations.begin(), ablations.end());
    for (Variant& variant : variants)
        variant.assignments = assignments + variant.assignments;
    return variants;
}

std::vector<runs::Run> runSweep(const workspace::Workspace& workspace, std::span<const runs::ModelType> models,
                                const SweepRequest& request, const Progress& progress)
{
    const std::size_t total = request.variants.size() * request.seeds.size();
    if (total > mostSweptRuns)
        refuse(Tr::tr("A sweep can make at most %1 runs.").arg(mostSweptRuns));
    const workspace::Dataset dataset = loadDataset(workspace, request.dataset);
    std::vector<runs::Run> made;
    for (const Variant& variant : request.variants) {
        const runs::ModelType& model = modelNamed(models, request.study, variant.model);
        const QJsonObject settings = runs::Settings(settingsOf(model), variant.assignments).toJson();
        for (const std::uint32_t seed : request.seeds) {
            const std::vector<runs::Run> existing = runs::listRuns(workspace);
            const auto same = std::ranges::find_if(existing, [&](const runs::Run& run) {
                return std::tie(run.study, run.model, run.settings, run.seed) ==
                           std::tie(model.study, model.name, settings, seed) &&
                       run.status == runs::Status::Finished && readsDataAsItIs(workspace, run, dataset);
            });
            const QString name =
                unusedName(existing, seed == request.seeds.front()
                                         ? variant.name
                                         : Tr::tr("%1, seed %2").arg(variant.name, QString::number(seed)));
            const QString stage =
                Tr::tr("%1, %2 of %3").arg(name, QString::number(made.size() + 1), QString::number(total));
            const Progress own([&](const QString&, double fraction) {
                progress.stage(0, 1, stage)
                    .report((static_cast<double>(made.size()) + fraction) / static_cast<double>(total));
                return true;
            });
            made.push_back(same != existing.end() ? *same
                                                  : train(workspace, models, model,
                                                          {dataset.name, name, seed, variant.assignments, true}, own));
            request.showNote(Tr::tr("%1: %2.").arg(made.back().name, runs::headline(made.back())));
        }
    }
    return made;
}

} // namespace lifelens::experiments
