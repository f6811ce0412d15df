#pragma once

#include "core/quotas/lift.h"
#include "core/workspace/datasets.h"

namespace lifelens::quotas {

/// What an `ab-test` table cannot say about itself.
struct AbDesign {
    /// If empty, the bucket whose name says so, or else the first by name.
    QString control;
    /// The intended share of each bucket, in any unit; equal if empty.
    std::map<QString, double> split;

    bool operator==(const AbDesign&) const = default;
};

/// Whatever it says of buckets that the table no longer has is forgotten by analyse().
AbDesign loadAbDesign(const workspace::Workspace& workspace, const QString& dataset);
void saveAbDesign(const workspace::Workspace& workspace, const QString& dataset, const AbDesign& design);

struct AbMetric {
    /// What a row counts; `Users` is one for each user, and `Visitors` one for each user with an impression.
    enum Measure : std::uint8_t { Impressions, Clicks, Orders, Amount, Dislikes, FirstOrders, Users, Visitors };

    const char* key;
    QString title;
    Measure amount;
    Measure base;
    /// Whether it reads best in per cent.
    bool isShare = false;
};

/// An `ab-test` table, summed user by user.
struct AbTotals {
    /// By name.
    QStringList buckets;
    std::vector<double> users;
    /// By name.
    QStringList needs;
    /// Those that the table has columns for.
    std::vector<AbMetric> metrics;
    /// By bucket, then by need with all of them together first, then by metric.
    std::vector<std::vector<std::vector<Rate>>> rates;
    /// Users who are in more than one bucket, and are left out.
    std::int64_t crossovers = 0;

    /// Refuses a name that is no bucket.
    qsizetype bucketNamed(const QString& name) const;
};

/// Refuses a table with fewer than two buckets.
AbTotals sumAbTest(const tables::Table& table);

struct AbResult {
    AbMetric metric;
    /// Empty for all needs together.
    QString need;
    QString bucket;
    Rate control;
    Rate treated;
    Lift lift;
};

struct AbReport {
    QString control;
    /// By bucket, adding up to 1.
    std::vector<double> intended;
    double splitPValue = 1;
    bool fitsSplit = true;
    QStringList warnings;
    std::vector<AbResult> results;

    /// A row for each result.
    tables::Frame table() const;
};

AbReport analyse(const AbTotals& totals, const AbDesign& design);

/// The buckets' sizes, and which is the control.
QString bucketsText(const AbTotals& totals, const AbReport& report);

} // namespace lifelens::quotas
