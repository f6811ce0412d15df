#include "app/commands/commands.h"
#include "core/json.h"
#include "core/quotas/exports.h"
#include "core/quotas/mismatches.h"
#include "core/quotas/text_tables.h"
#include "core/runs/run.h"
#include "core/text.h"

namespace lifelens::app {
namespace {

using quotas::Comparison;

struct QuotaArguments {
    QString workspace;
    quotas::Subject subject;
    QStringList weights;
    QStringList floors;
    QStringList caps;
    QString periods;
    std::optional<double> boost;
    std::optional<int> slotCount;
    QStringList conditions;
    bool resets = false;
    bool saves = false;
    quotas::Export exported;
};

quotas::Weights parseWeights(const QStringList& assignments)
{
    quotas::Weights weights{};
    for (const QString& assignment : assignments.join(u',').split(u',')) {
        const auto [name, weight] = quotas::parseAssignment(assignment);
        const auto source = std::ranges::find(quotas::sourceNames, name.toLower().toStdString());
        if (source == quotas::sourceNames.end())
            refuse(
                Tr::tr("%1 is not a share; the shares are model, candidates, supply and orders.").arg(inQuotes(name)));
        weights.at(source - quotas::sourceNames.begin()) = weight;
    }
    return weights;
}

void setLimits(std::map<std::string, double>& limits, const QStringList& assignments, const quotas::Evidence& evidence)
{
    for (const QString& assignment : assignments) {
        const auto [need, share] = quotas::parseAssignment(assignment);
        if (share > 1)
            refuse(Tr::tr("%1 is more than the whole page; write 0.25 or 25%.").arg(inQuotes(assignment)));
        limits[evidence.needs[evidence.needNamed(need)]] = share;
    }
}

quotas::Plan changedPlan(quotas::Plan plan, const QuotaArguments& given, const quotas::Evidence& evidence)
{
    if (!given.weights.isEmpty())
        plan.weights = parseWeights(given.weights);
    setLimits(plan.floors, given.floors, evidence);
    setLimits(plan.caps, given.caps, evidence);
    if (!given.periods.isEmpty())
        plan.periods = needs::Periods::parse(given.periods);
    plan.boost = given.boost.value_or(plan.boost);
    if (std::isnan(plan.boost) || plan.boost < 1 || plan.boost > quotas::maxBoost)
        refuse(Tr::tr("--boost takes a number from 1 to %1.").arg(quotas::maxBoost));
    plan.slotCount = given.slotCount.value_or(plan.slotCount);
    if (!given.weights.isEmpty())
        checkPlan(evidence, plan);
    return plan;
}

/// JSON has no infinity, and null already stands for no data.
QJsonValue kldValue(double kld)
{
    return std::isinf(kld) ? QJsonValue("infinity") : QJsonValue(kld);
}

QJsonObject kldJson(const quotas::Kld& kld)
{
    return {{"kld", kldValue(kld.value)},
            {"low", kld.low},
            {"high", kld.high},
            {"noise_floor", kld.noiseFloor},
            {"orders", kld.orders}};
}

QJsonObject weightsJson(const quotas::Weights& weights)
{
    QJsonObject json;
    for (const quotas::Source source : quotas::sources)
        json[quotas::sourceNames.at(source)] = weights.at(source);
    return json;
}

/// The result, for a person and for a script.
struct QuotaReport {
    QStringList paragraphs;
    QJsonObject json;
};

QuotaReport reportKld(const Comparison& comparison)
{
    const quotas::Evidence& evidence = comparison.evidence();
    QJsonObject metrics;
    QJsonObject policies;
    for (const quotas::Policy& policy : comparison.policies) {
        QJsonArray periods;
        for (int period = 0; period < std::ssize(policy.periods); ++period) {
            QJsonObject own = kldJson(policy.kld.byPeriod[period]);
            own["period"] = comparison.selection->periods().name(period);
            periods += own;
        }
        metrics["kld_" + policy.key] = kldValue(policy.kld.mean.value);
        policies[policy.key] = QJsonObject{{"mean", kldJson(policy.kld.mean)}, {"periods", periods}};
    }
    QStringList mismatches;
    for (const quotas::Mismatch& mismatch : worstMismatches(*comparison.selection, comparison.planned(), 5))
        mismatches += mismatch.words;

    QStringList summary{
        verdict(comparison), Tr::tr("Judged by %1.").arg(ordersText(evidence, comparison.planned().kld.mean.orders)),
        (comparison.areWeightsFitted ? Tr::tr("Weights, fitted on validation: %1.") : Tr::tr("Weights, as set: %1."))
            .arg(weightsText(evidence, comparison.weights))};
    const quotas::Weights& withoutModel =
        evidence.hasModel() ? comparison.selection->fitted().withoutModel : comparison.weights;
    if (evidence.hasModel())
        summary += Tr::tr("Weights without the model: %1.").arg(weightsText(evidence, withoutModel));
    for (std::size_t need = 0; need < comparison.limits.floors.size(); ++need) {
        if (const double floor = comparison.limits.floors[need], cap = comparison.limits.caps[need];
            floor > 0 || cap < 1)
            summary += Tr::tr("%1 gets from %2 to %3 of a page.")
                           .arg(inQuotes(evidence.needName(need)), percentText(floor), percentText(cap));
    }
    return {{summary.join(u'\n'), textTable(textsOf(kldRows(comparison))),
             Tr::tr("The worst mismatches:\n%1").arg(mismatches.join(u'\n'))},
            {{"dataset", evidence.subject.dataset},
             {"run", evidence.subject.run},
             {"optimistic", evidence.isOptimistic},
             {"weights", weightsJson(comparison.weights)},
             {"weights_without_model", weightsJson(withoutModel)},
             {"weights_fitted", comparison.areWeightsFitted},
             {"metrics", metrics},
             {"strongest_baseline", comparison.findStrongestBaseline().key},
             {"orders_without_need", static_cast<qint64>(evidence.excluded.purchasesWithoutNeed)},
             {"quotas", policies},
             {"mismatches", QJsonArray::fromStringList(mismatches)}}};
}

void reportReplays(QuotaReport& report, const Comparison& comparison)
{
    if (guessObstacle(comparison.evidence()).isEmpty()) {
        const quotas::GuessReplay replay = replayGuessYouLike(comparison);
        const auto pageJson = [](const quotas::PageReplay& page) {
            return QJsonObject{{"kld", kldValue(page.meanKld)}, {"ordered_share", page.orderedShare}};
        };
        report.paragraphs += Tr::tr("Guess-you-like, with a boost of %1:\n%2")
                                 .arg(QLocale().toString(comparison.plan.boost), textTable(textsOf(guessRows(replay))));
        report.json["guess_you_like"] = QJsonObject{{"boost", comparison.plan.boost},
                                                    {"plain", pageJson(replay.plain)},
                                                    {"boosted", pageJson(replay.boosted)},
                                                    {"way_hit_rate", replay.wayHitRate}};
    }
    if (popUpObstacle(comparison.evidence()).isEmpty()) {
        const std::vector<quotas::PopUpReplay> replays = replayPopUps(*comparison.selection);
        QJsonObject json;
        for (const quotas::PopUpReplay& replay : replays)
            json[quotas::popUpNames.at(static_cast<std::size_t>(replay.popUp))] =
                QJsonObject{{"shown", replay.shown},
                            {"hits", replay.hits},
                            {"hit_rate", replay.hitRate()},
                            {"first_time_buyers", replay.firstTimeBuyers}};
        report.paragraphs += Tr::tr("Pop-ups:\n%1").arg(textTable(textsOf(quotas::popUpRows(replays))));
        report.json["pop_ups"] = json;
    }
}

template <typename Enum>
std::map<std::string, Enum> byName(std::span<const char* const> names)
{
    std::map<std::string, Enum> values;
    for (const char* name : names)
        values.emplace(name, static_cast<Enum>(values.size()));
    return values;
}

void runQuotas(QuotaArguments& given, Console& console)
{
    console.writesTo(given.exported.path);
    const workspace::Workspace workspace(given.workspace);
    quotas::Subject& subject = given.subject;
    if (subject.dataset.isEmpty() && subject.run.isEmpty())
        refuse(Tr::tr("Name a run, or for quotas without a model give --data."));
    subject.dataset = subject.dataset.isEmpty() ? runs::finishedRun(workspace, subject.run).dataset
                                                : loadDataset(workspace, subject.dataset).name;
    const auto evidence =
        std::make_shared<const quotas::Evidence>(loadEvidence(workspace, subject, console.progress().stage(0, 0.8)));
    const quotas::Plan plan =
        changedPlan(given.resets ? quotas::Plan() : loadPlan(workspace, subject), given, *evidence);
    cube::Filter filter;
    for (const QString& condition : std::as_const(given.conditions))
        filter.add(condition);
    const Comparison comparison = compare(evidence, plan, checked(*evidence, filter));

    for (const QString& note : notesOf(comparison))
        console.showNote(note);
    QuotaReport report = reportKld(comparison);
    reportReplays(report, comparison);
    if (!given.exported.path.isEmpty()) {
        const auto rows = static_cast<qint64>(
            writeExport(comparison, given.exported, console.progress().stage(0.8, 1, Tr::tr("Writing rows"))));
        report.paragraphs += Tr::tr("Rows written: %1.").arg(countText(rows));
        report.json["rows"] = rows;
        report.json["out"] = given.exported.path;
    }
    if (given.saves)
        savePlan(workspace, subject.dataset, plan);
    console.showResult(report.paragraphs.join("\n\n"), report.json);
}

} // namespace

void addQuotas(CLI::App& program, Console& console)
{
    const Command<QuotaArguments> command(program, "quotas",
                                          Tr::tr("Compare quotas with real orders, and export them."),
                                          [&](QuotaArguments& given) { runQuotas(given, console); });
    command.workspace(command->workspace);
    command.option("run", command->subject.run, Tr::tr("A run of the needs study. With none, give --data."));
    command.dataset(command->subject.dataset);
    command
        .option("--weights", command->weights,
                Tr::tr("Weights of model, candidates, supply and orders, such as model=80,supply=20. Shares that are "
                       "not named get none."))
        ->type_name("SHARE=WEIGHT,...");
    command.option("--floor", command->floors, Tr::tr("The least of a page that a need gets, such as hotel=5%."))
        ->type_name("NEED=SHARE");
    command.option("--cap", command->caps, Tr::tr("The most of a page that a need gets."))->type_name("NEED=SHARE");
    command
        .option("--periods", command->periods, Tr::tr("The hours at which periods start, such as 0,5,9,11,13,17,20."))
        ->type_name("HOURS");
    command.option("--boost", command->boost, Tr::tr("Guess-you-like's factor for the likelier way."));
    command.option("--slots", command->slotCount, Tr::tr("The length of a final list."))
        ->check(CLI::Range(1, quotas::maxSlots));
    command
        .option("--where", command->conditions,
                Tr::tr("A condition of the filter, such as day_kind=weekend or hour=11-13."))
        ->type_name("FACET=VALUE");
    command.flag("--reset", command->resets,
                 Tr::tr("Start from the defaults and fitted weights, not from what was saved."));
    command.flag("--save", command->saves,
                 Tr::tr("Keep these choices for the dataset: every run of it, now or later, uses them."));
    CLI::Option* out = command.out(command->exported.path);
    command
        .choice("--table", command->exported.table, byName<quotas::Export::Table>(quotas::Export::tableNames),
                Tr::tr("What --out gets; by default the quotas of each period."))
        ->needs(out);
    command
        .choice("--pop-up", command->exported.popUp, byName<quotas::PopUp>(quotas::popUpNames),
                Tr::tr("Whose audience; by default the top need's."))
        ->needs(out);
    command
        .option("--min-probability", command->exported.leastProbability,
                Tr::tr("Leave less likely users out of the audience."))
        ->check(CLI::Range(0.0, 1.0))
        ->needs(out);
}

} // namespace lifelens::app
