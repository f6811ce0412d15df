#pragma once

#include "core/runs/run.h"
#include "core/stages/births.h"
#include "core/stages/fusion.h"

namespace lifelens::stages {

/// The fewest events of each class of how busy a month was.
inline constexpr std::array busynessFloors{1, 2, 5, 20};
std::string busynessName(std::size_t busyness);

/// With fewer test households, a run is unvalidated and has no metrics.
inline constexpr std::int64_t minTestHouseholdCount = 3;

/// How every method did on the test households, over the months in which they did something and had a child.
class Scorecard {
public:
    struct Case {
        Method method = Method::BirthMonth;
        Month month = noMonth;
        std::size_t busyness = 0;
        /// Whether the household had been scored before.
        bool isLater = false;
        /// With several children, the answer if it is any of theirs, and otherwise the youngest's.
        Stage truth = noStage;
        Stage answer = noStage;

        auto operator<=>(const Case&) const = default;
    };
    using Counts = std::map<Case, std::int64_t>;

    /// `own` is the run's method, and `trackers` has one for each of allMethods.
    void add(std::span<const Observation> months, std::span<const Birth> children, std::span<const Tracker> trackers,
             Method own);
    void merge(const Scorecard& other);

    /// None if no month was scored.
    runs::Metrics metrics(Method own, const Stages& stages) const;
    const Counts& counts() const { return m_counts; }
    /// The households that had a month to score.
    std::int64_t householdCount() const { return m_householdCount; }

private:
    void addChildren(const Tracker& tracker, const Household& household, Month month, std::span<const Birth> children);

    struct Mean {
        double sum = 0;
        double count = 0;
    };
    void addTo(const QString& metric, double value);

    Counts m_counts;
    std::int64_t m_householdCount = 0;
    std::map<QString, Mean> m_means;
};

/// A row for each case.
tables::Frame frameOf(const Scorecard::Counts& counts, const Stages& stages);
Scorecard::Counts casesIn(const tables::Frame& frame, const Stages& stages);

struct Quality {
    double months = 0;
    /// NaN with no months.
    double accuracy = 0;
    /// Means over the stages that are true or answered. What would divide by nothing counts as zero.
    double precision = 0;
    double recall = 0;
};

Quality qualityOf(const Scorecard::Counts& counts, const std::function<bool(const Scorecard::Case&)>& isCounted);

} // namespace lifelens::stages
