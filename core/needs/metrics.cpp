#include "core/needs/metrics.h"

#include "core/runs/importance.h"
#include "core/text.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace lifelens::needs {

double sortAccuracy(PerNeed probabilities, Need need)
{
    const float own = probabilities[need];
    const auto above = std::ranges::count_if(probabilities, [&](float other) { return other > own; });
    const auto level = std::ranges::count(probabilities, own) - 1;
    return 1 - (static_cast<double>(above) + static_cast<double>(level) / 2) /
                   static_cast<double>(probabilities.size() - 1);
}

double divergence(std::span<const double> real, std::span<const double> quota)
{
    const double orders = std::reduce(real.begin(), real.end());
    const double slots = std::reduce(quota.begin(), quota.end());
    double total = 0;
    for (std::size_t need = 0; need < real.size(); ++need) {
        if (real[need] > 0 && quota[need] <= 0)
            return std::numeric_limits<double>::infinity();
        if (real[need] > 0)
            total += real[need] / orders * std::log(real[need] / orders / (quota[need] / slots));
    }
    return std::max(total, 0.0);
}

Scorecard::Scorecard(std::vector<std::string> needs, bool hasBothWays)
    : m_needs(std::move(needs)),
      m_hasBothWays(hasBothWays),
      m_recalls(m_needs.size()),
      m_realByPeriod(m_periods.count(), std::vector<double>(m_needs.size())),
      m_predictedByPeriod(m_realByPeriod)
{
}

void Scorecard::add(const Prediction& prediction, PerNeed probabilities)
{
    const Event& event = prediction.event;
    const double accuracy = sortAccuracy(probabilities, event.need);
    m_sa.add(accuracy);
    if (m_hasBothWays && event.way != Way::Unknown) {
        (event.way == Way::Delivery ? m_delivered : m_inStore).add(accuracy);
        m_way.add((prediction.delivery > 0.5F) == (event.way == Way::Delivery) ? 1 : 0);
    }
    if ((prediction.boughtBefore & only(event.need)) == 0)
        m_newNeeds.add(accuracy);

    const auto top = std::ranges::max_element(probabilities);
    const double hit = top - probabilities.begin() == event.need ? 1 : 0;
    m_top.add(hit);
    m_recalls[event.need].add(hit);
    m_logLoss.add(runs::surpriseAt(probabilities[event.need]));
    m_overconfidence.at(std::min(static_cast<std::size_t>(*top * 10), m_overconfidence.size() - 1)) += *top - hit;

    const int period = m_periods.of(hourOf(event.time));
    ++m_realByPeriod[period][event.need];
    std::ranges::transform(m_predictedByPeriod[period], probabilities, m_predictedByPeriod[period].begin(),
                           std::plus());
}

runs::Metrics Scorecard::metrics() const
{
    Mean kld;
    for (std::size_t period = 0; period < m_realByPeriod.size(); ++period) {
        if (std::ranges::max(m_realByPeriod[period]) > 0)
            kld.add(divergence(m_realByPeriod[period], m_predictedByPeriod[period]));
    }
    Mean calibration{0, m_sa.count};
    for (const double gap : m_overconfidence)
        calibration.sum += std::abs(gap);

    std::map<QString, Mean> means{{"sa", m_sa},
                                  {"vdsa", m_delivered},
                                  {"issa", m_inStore},
                                  {"sa_new_needs", m_newNeeds},
                                  {"top1", m_top},
                                  {"log_loss", m_logLoss},
                                  {"way_accuracy", m_way},
                                  {"kld", kld},
                                  {"calibration_error", calibration}};
    for (std::size_t need = 0; need < m_needs.size(); ++need)
        means["recall:" + toQString(m_needs[need])] = m_recalls[need];
    runs::Metrics metrics{{"test_rows", m_sa.count}};
    for (const auto& [name, mean] : means) {
        if (mean.count > 0 && std::isfinite(mean.sum))
            metrics[name] = mean.sum / mean.count;
    }
    return metrics;
}

} // namespace lifelens::needs
