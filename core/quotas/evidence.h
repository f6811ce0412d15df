#pragma once

#include "core/needs/excluded_rows.h"
#include "core/progress.h"
#include "core/quotas/area_map.h"
#include "core/quotas/candidates.h"
#include "core/quotas/plan.h"
#include "core/quotas/served.h"
#include "core/quotas/supply.h"

namespace lifelens::quotas {

/// What was known before some scenes.
struct Past {
    /// For each hour of the day, the orders of each need.
    std::vector<std::vector<double>> ordersByHour;
    std::vector<float> orderShares;
    SupplyShares supply;
};

struct Order {
    Time time;
    Code area = noCode;
    /// The user's candidates at that time.
    Code list = noCode;
    needs::Need need = needs::noNeed;
    /// From before the test rows. Among those, it is kept only to judge a version that was served then.
    bool isEarlier = false;
    /// Below userClusterCount.
    std::uint8_t userCluster = 0;
};

/// One part of the split.
struct Orders {
    Past past;
    std::vector<Order> rows;
    /// A row of needs for each order; empty with no run.
    std::vector<float> probabilities;
};

/// All that quotas are made from and judged by. It is read once and never changes, so threads may share it.
struct Evidence {
    Subject subject;
    std::vector<std::string> needs;
    /// By need: the way in which most of its past orders were met.
    std::vector<needs::Way> ways;
    /// As the orders spell them.
    std::vector<std::string> areas;
    AreaMap map;
    Orders validation;
    Orders test;
    /// The stored columns of the test orders, row for row, without the needs' probabilities.
    tables::Frame scenes;
    CandidateLists candidates;
    std::vector<ServedVersion> served;
    /// By version: whether it ended before the test rows began.
    std::vector<bool> servedEarlier;
    bool hasCandidates = false;
    bool hasHours = true;
    bool isOptimistic = false;
    bool isSimulated = false;
    needs::ExcludedRows excluded;
    /// What the analyst should know about the tables.
    QStringList notes;

    bool hasModel() const { return !subject.run.isEmpty(); }
    /// Whether the source has data for any test scene.
    bool has(Source source) const;
    QString needName(std::size_t need) const { return QString::fromStdString(needs[need]); }
    QString areaName(Code area) const;
    /// Refuses a name that is none of the needs.
    needs::Need needNamed(const QString& name) const;
    Shares sharesOf(const Orders& orders, std::size_t row) const;
};

/// With no run, the orders are split by time as training would split them.
Evidence loadEvidence(const workspace::Workspace& workspace, const Subject& subject, const Progress& progress = {});

} // namespace lifelens::quotas
