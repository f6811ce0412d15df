#include "core/quotas/selection.h"

#include "core/parallel.h"
#include "core/random.h"
#include "core/tables/kinds.h"

namespace lifelens::quotas {
namespace {

struct CellHash {
    std::size_t operator()(const Cell& cell) const
    {
        const int flags = cell.hasCandidates + 2 * cell.isEarlier + 4 * cell.inHours + 8 * cell.inPlaces;
        return mix(cell.area, 16 * cell.period + flags);
    }
};

template <typename Values>
auto rowOfNeeds(Values& values, std::size_t cell, std::size_t needs)
{
    return std::span(values).subspan(cell * needs, needs);
}

template <typename Value>
void addTo(std::span<double> sums, std::span<const Value> more)
{
    for (std::size_t need = 0; need < more.size(); ++need)
        sums[need] += more[need];
}

} // namespace

Selection::Selection(std::shared_ptr<const Evidence> evidence, const needs::Periods& periods, Scope scope)
    : m_evidence(std::move(evidence)),
      m_periods(m_evidence->hasHours ? periods : needs::Periods::parse("0")),
      m_scope(std::move(scope)),
      m_needs(m_evidence->needs.size()),
      m_fitted(fitWeights(*m_evidence, m_periods))
{
    sortIntoCells();
    sumCells();
    m_resamples = resamplePeriods({});
    for (std::size_t version = 0; version < m_evidence->served.size(); ++version) {
        const QString& own = m_evidence->served[version].name();
        const QString name = own.isEmpty() ? Tr::tr("Served") : Tr::tr("Served: %1").arg(own);
        m_served.push_back(
            evaluatePolicy({.kind = Policy::Kind::Served,
                            .name = m_evidence->servedEarlier[version] ? Tr::tr("%1 (earlier orders)").arg(name) : name,
                            .key = own.isEmpty() ? "served" : "served:" + own,
                            .servedVersion = version},
                           servedTally(version)));
    }
}

void Selection::sortIntoCells()
{
    const std::vector<Order>& orders = m_evidence->test.rows;
    std::array<int, hoursPerDay> periodOfHour{};
    for (int hour = 0; hour < hoursPerDay; ++hour)
        periodOfHour.at(hour) = m_periods.of(hour);
    tsl::robin_map<Cell, Code, CellHash> codes;
    m_cellOfRow.assign(orders.size(), noCode);
    for (std::size_t row = 0; row < orders.size(); ++row) {
        if (!Scope::keeps(m_scope.rows, row))
            continue;
        const Order& order = orders[row];
        const int hour = hourOf(order.time);
        const Cell cell{periodOfHour[hour],
                        order.area,
                        order.list != noCode,
                        order.isEarlier,
                        Scope::keeps(m_scope.hours, hour),
                        Scope::keeps(m_scope.places, row)};
        const auto [entry, isNew] = codes.try_emplace(cell, static_cast<Code>(m_cells.size()));
        if (isNew)
            m_cells.push_back(cell);
        m_cellOfRow[row] = entry->second;
    }
}

template <typename IsWanted, typename Add>
std::vector<double> Selection::sumRows(std::size_t width, const IsWanted& isWanted, const Add& add) const
{
    // Rows are read in the order in which they lie. The blocks do not depend on the machine, and so neither do the
    // sums.
    const std::size_t rows = m_cellOfRow.size();
    const std::size_t blocks = std::min<std::size_t>(rows / 100'000 + 1, 8);
    std::vector<double> total(m_cells.size() * width);
    const auto sumBlock = [&](std::size_t block) {
        std::vector<double> sums(total.size());
        for (std::size_t row = rows * block / blocks, end = rows * (block + 1) / blocks; row < end; ++row) {
            if (const Code cell = m_cellOfRow[row]; cell != noCode && isWanted(m_cells[cell]))
                add(row, rowOfNeeds(sums, cell, width));
        }
        return sums;
    };
    mapInOrder(blocks, sumBlock, [&](std::size_t, const std::vector<double>& sums) { addTo<double>(total, sums); });
    return total;
}

void Selection::sumCells()
{
    const std::vector<double> sums =
        sumRows(3 * m_needs, std::not_fn(&Cell::isEarlier), [&](std::size_t row, std::span<double> own) {
            const Shares shares = m_evidence->sharesOf(m_evidence->test, row);
            ++own[m_evidence->test.rows[row].need];
            addTo(own.subspan(m_needs), shares[Model]);
            addTo(own.subspan(2 * m_needs), shares[Candidates]);
        });
    m_real.resize(m_cells.size() * m_needs);
    m_meanProbabilities.resize(m_real.size());
    m_meanCandidates.resize(m_real.size());
    for (std::size_t cell = 0; cell < m_cells.size(); ++cell) {
        const auto summed = [&](std::size_t which) { return rowOfNeeds(sums, 3 * cell + which, m_needs); };
        std::ranges::copy(summed(0), rowOfNeeds(m_real, cell, m_needs).begin());
        std::ranges::copy(sharesOf(summed(1)), rowOfNeeds(m_meanProbabilities, cell, m_needs).begin());
        std::ranges::copy(sharesOf(summed(2)), rowOfNeeds(m_meanCandidates, cell, m_needs).begin());
    }
}

std::vector<std::uint32_t> Selection::rowsWhere(const std::function<bool(const Cell&)>& isWanted) const
{
    std::vector<char> wanted;
    for (const Cell& cell : m_cells)
        wanted.push_back(static_cast<char>(!cell.isEarlier && isWanted(cell)));
    std::vector<std::uint32_t> rows;
    for (std::uint32_t row = 0; row < m_cellOfRow.size(); ++row) {
        if (const Code cell = m_cellOfRow[row]; cell != noCode && wanted[cell] != 0)
            rows.push_back(row);
    }
    return rows;
}

Tally Selection::tallyByCell(const std::function<void(std::size_t, std::span<double>)>& quotaOf) const
{
    Tally tally{m_real, std::vector<double>(m_real.size())};
    for (std::size_t cell = 0; cell < m_cells.size(); ++cell) {
        const auto real = rowOfNeeds(m_real, cell, m_needs);
        const auto quota = rowOfNeeds(tally.quota, cell, m_needs);
        quotaOf(cell, quota);
        const double orders = std::reduce(real.begin(), real.end());
        for (double& share : quota)
            share *= orders;
    }
    return tally;
}

Policy Selection::mixedPolicy(Policy::Kind kind, const Weights& weights, const Limits& limits) const
{
    const bool usesModel = kind == Policy::Kind::WithModel;
    // Limits hold for each scene. Without them, or where scenes are all alike, a cell's mean shares give the same.
    const auto goesByScene = [&](const Cell& cell) {
        return !limits.isEmpty() && (usesModel || cell.hasCandidates) && !cell.isEarlier;
    };
    const auto writeQuota = [&](Shares shares, std::span<double> quota) {
        shares[Model] = shares[Model].first(usesModel ? m_needs : 0);
        mixShares(shares, weights, quota);
        limits.apply(quota);
    };
    const Past& past = m_evidence->test.past;
    Tally tally = tallyByCell([&](std::size_t cell, std::span<double> quota) {
        if (!goesByScene(m_cells[cell]))
            writeQuota({rowOfNeeds(m_meanProbabilities, cell, m_needs),
                        rowOfNeeds(m_meanCandidates, cell, m_needs).first(m_cells[cell].hasCandidates ? m_needs : 0),
                        past.supply.in(m_cells[cell].area), past.orderShares},
                       quota);
    });
    if (std::ranges::any_of(m_cells, goesByScene)) {
        addTo<double>(tally.quota, sumRows(m_needs, goesByScene, [&](std::size_t row, std::span<double> sums) {
                          std::array<double, tables::maxNeeds> room;
                          const std::span quota(room.data(), m_needs);
                          writeQuota(m_evidence->sharesOf(m_evidence->test, row), quota);
                          addTo<double>(sums, quota);
                      }));
    }
    return evaluatePolicy(
        usesModel
            ? Policy{.kind = kind, .name = Tr::tr("With the model"), .key = "with_model", .modelWeight = weights[Model]}
            : Policy{kind, Tr::tr("Without the model"), "without_model"},
        std::move(tally));
}

Policy Selection::makeSamePeriodPolicy(const Limits& limits) const
{
    const Past& past = m_evidence->test.past;
    // Each period starts with one order, spread as all past orders are, so that a quiet one still has quotas.
    std::vector quotas(m_periods.count(), std::vector<double>(past.orderShares.begin(), past.orderShares.end()));
    for (int hour = 0; hour < hoursPerDay; ++hour)
        addTo<double>(quotas[m_periods.of(hour)], past.ordersByHour[hour]);
    for (std::vector<double>& quota : quotas) {
        std::ranges::copy(sharesOf(quota), quota.begin());
        limits.apply(quota);
    }
    return evaluatePolicy({Policy::Kind::SamePeriod, Tr::tr("Past orders by period"), "same_period"},
                          tallyByCell([&](std::size_t cell, std::span<double> quota) {
                              std::ranges::copy(quotas[m_cells[cell].period], quota.begin());
                          }));
}

std::span<const double> Selection::findServedQuota(std::size_t version, std::size_t row) const
{
    const Order& order = m_evidence->test.rows[row];
    const auto hour = m_evidence->hasHours ? std::optional(hourOf(order.time)) : std::nullopt;
    return m_evidence->served[version].quotaAt(dayOf(order.time), hour, order.area);
}

Tally Selection::servedTally(std::size_t version) const
{
    const auto isJudgedBy = [isEarlier = m_evidence->servedEarlier[version]](const Cell& cell) {
        return cell.isEarlier == isEarlier;
    };
    const std::vector<double> sums = sumRows(2 * m_needs, isJudgedBy, [&](std::size_t row, std::span<double> own) {
        const auto quota = findServedQuota(version, row);
        own[m_evidence->test.rows[row].need] += quota.empty() ? 0 : 1;
        addTo(own.subspan(m_needs), quota);
    });
    Tally tally;
    for (std::size_t half = 0; half < 2 * m_cells.size(); ++half)
        std::ranges::copy(rowOfNeeds(sums, half, m_needs),
                          std::back_inserter(half % 2 == 0 ? tally.real : tally.quota));
    return tally;
}

std::vector<Balance> Selection::balances(const Tally& tally, std::size_t groups,
                                         const std::function<Code(const Cell&)>& groupOf) const
{
    std::vector<Balance> sums(groups, Balance(m_needs));
    for (std::size_t cell = 0; cell < m_cells.size(); ++cell) {
        if (const Code group = groupOf(m_cells[cell]); group != noCode) {
            addTo(sums[group].real, rowOfNeeds(tally.real, cell, m_needs));
            addTo(sums[group].quota, rowOfNeeds(tally.quota, cell, m_needs));
        }
    }
    return sums;
}

std::vector<Balance> Selection::periodBalances(const Tally& tally) const
{
    return balances(tally, m_periods.count(), [](const Cell& cell) { return cell.inPlaces ? cell.period : noCode; });
}

std::vector<ClusterTotals> Selection::sumByUserCluster(const Policy& policy, std::size_t groupCount,
                                                       const std::function<Code(const Cell&)>& getGroup) const
{
    const bool usesEarlierOrders = policy.servedVersion && m_evidence->servedEarlier[*policy.servedVersion];
    std::vector<Code> groupByCell;
    for (const Cell& cell : m_cells)
        groupByCell.push_back(cell.isEarlier == usesEarlierOrders ? getGroup(cell) : noCode);
    std::vector totals(groupCount, ClusterTotals(m_needs));
    const Orders& test = m_evidence->test;
    const std::size_t width = test.probabilities.empty() ? 0 : m_needs;
    for (std::size_t row = 0; row < m_cellOfRow.size() && groupCount > 0; ++row) {
        const Code group = m_cellOfRow[row] == noCode ? noCode : groupByCell[m_cellOfRow[row]];
        if (group != noCode && (!policy.servedVersion || !findServedQuota(*policy.servedVersion, row).empty()))
            totals[group].addOrder(test.rows[row].userCluster, test.rows[row].need,
                                   std::span(test.probabilities).subspan(row * width, width));
    }
    return totals;
}

std::shared_ptr<const Resamples> Selection::resamplePeriods(const Policy& policy) const
{
    return std::make_shared<const Resamples>(sumByUserCluster(
        policy, m_periods.count(), [](const Cell& cell) { return cell.inPlaces ? cell.period : noCode; }));
}

Policy Selection::evaluatePolicy(Policy policy, Tally tally) const
{
    policy.periods = periodBalances(tally);
    policy.resamples = tally.real == m_real ? m_resamples : resamplePeriods(policy);
    policy.kld = policy.resamples->measure(policy.periods, policy.modelWeight);
    policy.tally = std::make_shared<const Tally>(std::move(tally));
    return policy;
}

} // namespace lifelens::quotas
