#pragma once

#include "core/needs/history.h"
#include "core/needs/periods.h"
#include "core/runs/study.h"

namespace lifelens::needs {

/// One scene's 1 − (rank of the true need − 1) / (needs − 1). A tie takes the mean of its ranks.
double sortAccuracy(PerNeed probabilities, Need need);

/// Σ real · ln(real / quota) of two lists, each scaled to a sum of 1. Infinite if a need with orders has no quota.
double divergence(std::span<const double> real, std::span<const double> quota);

/// A scene with what a model made of it.
struct Prediction {
    Event event;
    NeedSet boughtBefore = 0;
    float delivery = 0;
    runs::Part part = runs::Part::Train;
};

class Scorecard {
public:
    Scorecard(std::vector<std::string> needs, bool hasBothWays);

    void add(const Prediction& prediction, PerNeed probabilities);
    /// A mean over no scenes is left out, and so is the infinite KLD of a need that the model does not know.
    runs::Metrics metrics() const;

private:
    struct Mean {
        double sum = 0;
        double count = 0;

        void add(double value)
        {
            sum += value;
            ++count;
        }
    };

    std::vector<std::string> m_needs;
    bool m_hasBothWays;
    Periods m_periods;
    Mean m_sa, m_delivered, m_inStore, m_newNeeds, m_top, m_logLoss, m_way;
    std::vector<Mean> m_recalls;
    /// How far the top need's probability is above its hit rate, by tenths of that probability.
    std::array<double, 10> m_overconfidence{};
    std::vector<std::vector<double>> m_realByPeriod;
    std::vector<std::vector<double>> m_predictedByPeriod;
};

} // namespace lifelens::needs
