#pragma once

#include "core/stages/births.h"
#include "core/stages/month_log.h"

#include <set>

namespace lifelens::stages {

/// Categories of either level, free of spelling, whose events show that there is a child.
using ChildCategories = std::set<std::string>;

struct LearnedCategories {
    ChildCategories categories;
    /// Whether categories count for lack of evidence of a general store, and not for evidence of their own.
    bool assumesBabyShop = false;
};

/// Compares the months of the parents that `learnsFrom` with those of households that declared no child. In a
/// general store, a child category is one whose buyers are mostly parents. Where the others look like parents too, as
/// in a baby shop, it is any category. With no others, it is any but those seen to be bought alike at every stage.
/// Keywords can show a general store whose shoppers are all parents; there, it is one whose use differs by stage.
LearnedCategories learnChildCategories(const MonthLog& log, const Births& births, const Stages& stages,
                                       const std::function<bool(std::string_view household)>& learnsFrom);

/// With the rows of a `child-categories` table applied.
ChildCategories corrected(ChildCategories learned, const tables::Frame& corrections);

bool isChildRelated(const Deed& deed, const ChildCategories& categories);

} // namespace lifelens::stages
