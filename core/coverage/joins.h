#pragma once

#include "core/progress.h"
#include "core/validation/validation_report.h"
#include "core/workspace/datasets.h"

namespace lifelens::coverage {

/// How many rows of one table find their match in another.
struct Join {
    /// Such as events-users.
    QString name;
    /// Such as "Events with a profile", marked with QT_TRANSLATE_NOOP.
    const char* description = "";
    /// Why training cannot start when nothing matches, and what to do.
    QString ifNone;
    std::int64_t matched = 0;
    std::int64_t rows = 0;
    /// What must be answered before the rows can be counted.
    std::optional<Error> question;

    double share() const { return rows == 0 ? 0 : static_cast<double>(matched) / static_cast<double>(rows); }
    QString sentence() const;
    validation::ValidationEntry toValidationEntry() const;
};

/// The joins among the dataset's tables of those kinds, or of any kind if none is given.
std::vector<Join> joinsOf(const workspace::Dataset& dataset, const std::vector<std::string>& kinds = {},
                          const Progress& progress = {});

struct CategoryUse {
    QString category;
    std::int64_t purchases = 0;
};

/// The purchases of each category of the events, most first.
std::vector<CategoryUse> categoriesOf(const workspace::Dataset& dataset);

} // namespace lifelens::coverage
