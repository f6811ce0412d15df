#pragma once

#include "core/quotas/kld.h"
#include "core/quotas/scope.h"
#include "core/quotas/weights_fit.h"

#include <memory>

namespace lifelens::quotas {

/// Test orders that every view treats alike.
struct Cell {
    int period = 0;
    Code area = noCode;
    bool hasCandidates = false;
    bool isEarlier = false;
    /// Whether the filter's hours, and its places, keep it. A view that sets one of them ignores that one.
    bool inHours = true;
    bool inPlaces = true;

    bool isChosen() const { return inHours && inPlaces; }
    auto operator<=>(const Cell&) const = default;
};

/// For each cell a row of needs: the orders that a policy covers there, and the sum of its quotas over them.
struct Tally {
    std::vector<double> real;
    std::vector<double> quota;
};

/// One way of setting quotas, and how it fared.
struct Policy {
    enum class Kind : std::uint8_t { WithoutModel, WithModel, SamePeriod, Served };

    Kind kind = Kind::WithModel;
    QString name;
    /// Names it on the command line and in JSON.
    QString key;
    std::shared_ptr<const Tally> tally;
    std::vector<Balance> periods;
    PeriodKlds kld;
    /// The part of its quotas that follows each scene's probabilities.
    double modelWeight = 0;
    /// The index of the version that was served, if it is one.
    std::optional<std::size_t> servedVersion;
    /// Of the orders in `periods`.
    std::shared_ptr<const Resamples> resamples;
};

/// The test orders that a filter keeps, sorted into cells, with all that no slider changes.
class Selection {
public:
    Selection(std::shared_ptr<const Evidence> evidence, const needs::Periods& periods, Scope scope = {});

    const Evidence& evidence() const { return *m_evidence; }
    const needs::Periods& periods() const { return m_periods; }
    const Scope& scope() const { return m_scope; }
    const FittedWeights& fitted() const { return m_fitted; }
    const std::vector<Cell>& cells() const { return m_cells; }
    /// The test rows that all of the filter keeps, in the order in which they are stored.
    std::vector<std::uint32_t> chosenRows() const { return rowsWhere(&Cell::isChosen); }
    std::vector<std::uint32_t> rowsWhere(const std::function<bool(const Cell&)>& isWanted) const;
    const Cell& cellOf(std::size_t row) const { return m_cells[m_cellOfRow[row]]; }

    /// Each version that was served.
    const std::vector<Policy>& servedPolicies() const { return m_served; }
    Policy mixedPolicy(Policy::Kind kind, const Weights& weights, const Limits& limits) const;
    /// The harder baseline: each period's quotas are its past orders' shares. There must be past orders.
    Policy makeSamePeriodPolicy(const Limits& limits) const;

    /// Sums the orders that `policy` covers, by the group that each cell is given; noCode leaves a cell out.
    std::vector<ClusterTotals> sumByUserCluster(const Policy& policy, std::size_t groupCount,
                                                const std::function<Code(const Cell&)>& getGroup) const;

    /// Sums the cells by the group that each is given; noCode leaves one out.
    std::vector<Balance> balances(const Tally& tally, std::size_t groups,
                                  const std::function<Code(const Cell&)>& groupOf) const;

private:
    void sortIntoCells();
    void sumCells();
    /// For each cell that is wanted, `width` sums over its rows, to which `add` adds one row.
    template <typename IsWanted, typename Add>
    std::vector<double> sumRows(std::size_t width, const IsWanted& isWanted, const Add& add) const;
    /// Gives all the test orders of a cell the quota that `quotaOf` writes for it.
    Tally tallyByCell(const std::function<void(std::size_t cell, std::span<double> quota)>& quotaOf) const;
    /// Empty if that version has no quota for the test row.
    std::span<const double> findServedQuota(std::size_t version, std::size_t row) const;
    Tally servedTally(std::size_t version) const;
    std::vector<Balance> periodBalances(const Tally& tally) const;
    std::shared_ptr<const Resamples> resamplePeriods(const Policy& policy) const;
    /// Completes `policy` with `tally` and its KLDs.
    Policy evaluatePolicy(Policy policy, Tally tally) const;

    std::shared_ptr<const Evidence> m_evidence;
    needs::Periods m_periods;
    Scope m_scope;
    std::size_t m_needs;
    FittedWeights m_fitted;
    std::vector<Cell> m_cells;
    /// noCode for a row that the filter drops.
    std::vector<Code> m_cellOfRow;
    /// These have a row of needs for each cell.
    std::vector<double> m_real;
    std::vector<float> m_meanProbabilities;
    std::vector<float> m_meanCandidates;
    std::shared_ptr<const Resamples> m_resamples;
    std::vector<Policy> m_served;
};

} // namespace lifelens::quotas
