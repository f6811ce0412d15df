#pragma once

#include "core/tables/file_plan.h"

#include <set>

namespace lifelens::tables {

/// Counts bad rows by their cause, to name the option that fixes them. Skipping is no advice when one cause spoils most
/// rows, or all the rows of one sort, such as the places whose closing date reads "open".
class RejectTally {
public:
    void addRejects(std::span<const Reject> rejects);
    void merge(const RejectTally& other);
    std::int64_t getRejectCount() const;

    /// A sentence about the commonest cause with its remedy; none if the bad rows are isolated faults. `rowCount`
    /// includes the good rows.
    std::optional<Error> findAdvice(const FilePlan& plan, std::int64_t rowCount) const;

private:
    struct CauseCount {
        Reject example;
        std::int64_t count = 0;
        /// The first few distinct values.
        std::set<std::string> values;
    };

    /// By role and reason.
    std::map<std::pair<std::string, QString>, CauseCount> m_causes;
};

} // namespace lifelens::tables
