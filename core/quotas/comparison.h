#pragma once

#include "core/quotas/selection.h"

namespace lifelens::quotas {

/// A smaller KLD prints as zero, and no change is given as a per cent of it.
inline constexpr double minPrintedKld = 0.00005;

/// A plan's quotas beside the others that they are compared with. Every table and chart is made from one of these.
struct Comparison {
    std::shared_ptr<const Selection> selection;
    Plan plan;
    /// The plan's, or else the fitted ones. They add up to 1 over the sources that have data.
    Weights weights{};
    Limits limits;
    bool areWeightsFitted = true;
    /// Without the model, with it if there is a run, the harder baseline, and each version that was served.
    std::vector<Policy> policies;

    const Evidence& evidence() const { return selection->evidence(); }
    /// The one that the plan's weights make.
    const Policy& planned() const { return policies[evidence().hasModel() ? 1 : 0]; }
    /// Of the policies that use no model, under the same floors and caps, the one with the lowest mean KLD.
    const Policy& findStrongestBaseline() const;
    /// Null if there is none of that key.
    const Policy* find(const QString& key) const;
    /// The planned quota of one test scene.
    void quotaOf(std::size_t row, std::span<double> quota) const;
};

/// Refuses weights and limits that make no page.
void checkPlan(const Evidence& evidence, const Plan& plan);

/// The selection must have been made with the plan's periods. Refuses limits that make no page. If none of the shares
/// that the plan weighs has data here, as for the model's with no run, the fitted weights are used.
Comparison compare(std::shared_ptr<const Selection> selection, const Plan& plan);
Comparison compare(const std::shared_ptr<const Evidence>& evidence, const Plan& plan, const cube::Filter& filter);

/// Such as "Model 90%, Supply 10%".
QString weightsText(const Evidence& evidence, const Weights& weights);
/// The evidence's notes, and which served versions cover only some of the orders.
QStringList notesOf(const Comparison& comparison);
/// What the model does to mean KLD against the strongest baseline, or with no run what the figures are.
QString verdict(const Comparison& comparison);
/// Which orders the figures are of.
QString ordersText(const Evidence& evidence, double orders);

} // namespace lifelens::quotas
