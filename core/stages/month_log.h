#pragma once

#include "core/progress.h"
#include "core/runs/buckets.h"
#include "core/stages/deeds.h"
#include "core/stages/event_period.h"
#include "core/workspace/datasets.h"

namespace lifelens::stages {

/// Its codes are those of the log.
struct Event {
    Code household = noCode;
    Month month = noMonth;
    Code deed = noCode;
};

/// A month in which a household did something.
struct ActiveMonth {
    Month month = noMonth;
    std::span<const Event> events;
    std::span<const Event> yearBefore;
};

struct Shopper {
    std::string_view id;
    /// In order.
    std::vector<ActiveMonth> months;
};

/// What households did in some months, with each household's events in one bucket.
class MonthLog {
public:
    MonthLog(const workspace::Dataset& dataset, const Keywords& keywords, const EventPeriod& period,
             std::size_t buckets, const QString& scratchFolder, const Progress& progress);

    MonthRange months() const { return m_months; }
    std::size_t buckets() const { return m_buckets.count(); }
    /// Only those of the events that were read.
    const std::vector<Deed>& deeds() const { return m_deeds; }

    /// Visits the households of a bucket that did something in those months, in the order of their ids. Safe from
    /// any thread.
    void walk(std::size_t bucket, const std::function<void(const Shopper&)>& visit) const;

private:
    MonthRange m_months;
    runs::Buckets m_buckets;
    Dictionary m_households;
    std::vector<Deed> m_deeds;
};

/// The same on every machine, since stored state is kept by bucket.
std::size_t computeBucketCount(std::int64_t eventCount);
std::size_t bucketOf(std::string_view household, std::size_t buckets);

} // namespace lifelens::stages
