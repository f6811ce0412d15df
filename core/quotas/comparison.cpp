#include "core/quotas/comparison.h"

#include "core/charts/chart.h"
#include "core/text.h"

namespace lifelens::quotas {
namespace {

Weights overSourcesWithData(const Evidence& evidence, Weights weights)
{
    QStringList present;
    for (const Source source : sources) {
        if (evidence.has(source))
            present += sourceNames.at(source);
        else
            weights[source] = 0;
    }
    const double total = std::reduce(weights.begin(), weights.end());
    if (total <= 0)
        refuse(Tr::tr("Give a weight to at least one share that has data: %1.").arg(present.join(", ")));
    for (double& weight : weights)
        weight /= total;
    return weights;
}

bool hasUsableWeights(const Evidence& evidence, const Plan& plan)
{
    return plan.weights && std::ranges::any_of(sources, [&](Source source) {
               return evidence.has(source) && (*plan.weights)[source] > 0;
           });
}

QString meanText(const Policy& policy)
{
    return charts::valueText(policy.kld.mean.value, charts::Unit::Number);
}

} // namespace

const Policy* Comparison::find(const QString& key) const
{
    const auto found = std::ranges::find(policies, key, &Policy::key);
    return found == policies.end() ? nullptr : &*found;
}

const Policy& Comparison::findStrongestBaseline() const
{
    const Policy& withoutModel = policies.front();
    const Policy* samePeriod = find("same_period");
    return samePeriod && samePeriod->kld.mean.value < withoutModel.kld.mean.value ? *samePeriod : withoutModel;
}

void Comparison::quotaOf(std::size_t row, std::span<double> quota) const
{
    mixShares(evidence().sharesOf(evidence().test, row), weights, quota);
    limits.apply(quota);
}

void checkPlan(const Evidence& evidence, const Plan& plan)
{
    plan.limits(evidence.needs);
    if (plan.weights)
        overSourcesWithData(evidence, *plan.weights);
}

Comparison compare(std::shared_ptr<const Selection> selection, const Plan& plan)
{
    const Selection& own = *selection;
    const Evidence& evidence = own.evidence();
    const bool areWeightsFitted = !hasUsableWeights(evidence, plan);
    Comparison comparison{std::move(selection), plan,
                          overSourcesWithData(evidence, areWeightsFitted ? own.fitted().withModel : *plan.weights),
                          plan.limits(evidence.needs), areWeightsFitted};
    comparison.policies.push_back(own.mixedPolicy(Policy::Kind::WithoutModel,
                                                  evidence.hasModel() ? own.fitted().withoutModel : comparison.weights,
                                                  comparison.limits));
    if (evidence.hasModel())
        comparison.policies.push_back(own.mixedPolicy(Policy::Kind::WithModel, comparison.weights, comparison.limits));
    if (!evidence.test.past.orderShares.empty())
        comparison.policies.push_back(own.makeSamePeriodPolicy(comparison.limits));
    std::ranges::copy(own.servedPolicies(), std::back_inserter(comparison.policies));
    return comparison;
}

Comparison compare(const std::shared_ptr<const Evidence>& evidence, const Plan& plan, const cube::Filter& filter)
{
    return compare(std::make_shared<const Selection>(evidence, plan.periods, scopeOf(*evidence, filter)), plan);
}

QString weightsText(const Evidence& evidence, const Weights& weights)
{
    QStringList parts;
    for (const Source source : sources) {
        if (evidence.has(source) && (source != Model || weights[source] > 0))
            parts += sourceTitle(source) + u' ' + percentText(weights[source], 0);
    }
    return parts.join(", ");
}

QStringList notesOf(const Comparison& comparison)
{
    QStringList notes = comparison.evidence().notes;
    if (comparison.plan.weights && comparison.areWeightsFitted)
        notes += Tr::tr("None of the shares that you gave a weight has data here, so the weights are fitted.");
    const double orders = comparison.planned().kld.mean.orders;
    for (const Policy& policy : comparison.policies) {
        if (policy.kld.mean.orders != orders)
            notes += Tr::tr("%1 is judged by the %2 orders of its own hours, areas and dates.")
                         .arg(inQuotes(policy.name), countText(std::llround(policy.kld.mean.orders)));
    }
    return notes;
}

QString verdict(const Comparison& comparison)
{
    const Policy& baseline = comparison.findStrongestBaseline();
    const Policy& planned = comparison.planned();
    if (planned.kld.mean.orders == 0)
        return Tr::tr("No test order passes the filter.");
    const QString noise = charts::valueText(planned.kld.mean.noiseFloor, charts::Unit::Number);
    if (std::isinf(planned.kld.mean.value)) {
        QStringList needs;
        for (std::size_t need = 0; need < comparison.evidence().needs.size(); ++need) {
            if (std::ranges::any_of(planned.periods, [&](const Balance& period) {
                    return period.real[need] > 0 && period.quota[need] <= 0;
                }))
                needs += inQuotes(comparison.evidence().needName(need));
        }
        return Tr::tr("Mean KLD is infinite: a need that has orders gets no quota (%1).").arg(listText(needs));
    }
    if (!comparison.evidence().hasModel())
        return Tr::tr("Mean KLD is %1 without a model; chance alone would give %2.").arg(meanText(planned), noise);
    if (std::isinf(baseline.kld.mean.value))
        return Tr::tr("Mean KLD is %1 with the model. Without it, a need that has orders gets no quota.")
            .arg(meanText(planned));
    const double change = planned.kld.mean.value / baseline.kld.mean.value - 1;
    const QString name =
        baseline.kind == Policy::Kind::SamePeriod ? Tr::tr("past orders by period") : Tr::tr("the other shares alone");
    if (baseline.kld.mean.value < minPrintedKld)
        return Tr::tr("Mean KLD is %1 with the model, and %2 with %3.")
            .arg(meanText(planned), meanText(baseline), name);
    const QString sentence =
        (change <= 0 ? Tr::tr("The model cuts mean KLD by %1, from %2 with %3 to %4; chance alone would give %5.")
                     : Tr::tr("The model raises mean KLD by %1, from %2 with %3 to %4; chance alone would give %5."))
            .arg(charts::valueText(std::abs(change), charts::Unit::Share), meanText(baseline), name, meanText(planned),
                 noise);
    return isDifferenceSignificant(planned.kld, baseline.kld) ? sentence
                                                              : Tr::tr("%1 This may be chance.").arg(sentence);
}

QString ordersText(const Evidence& evidence, double orders)
{
    const QString text = (evidence.isSimulated ? Tr::tr("%1 simulated test orders") : Tr::tr("%1 test orders"))
                             .arg(countText(std::llround(orders)));
    QStringList parts{evidence.isOptimistic ? Tr::tr("%1, split at random, which is optimistic").arg(text) : text,
                      evidence.excluded.formatSummary()};
    parts.removeAll(QString());
    return parts.join(" · ");
}

} // namespace lifelens::quotas
