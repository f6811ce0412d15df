#pragma once

#include "core/quotas/comparison.h"
#include "core/quotas/pop_ups.h"

namespace lifelens::quotas {

/// A table to write, for production or for analysis. docs/quotas.md lists their columns.
struct Export {
    enum class Table : std::uint8_t {
        Quotas,
        AreaQuotas,
        SceneQuotas,
        GuessYouLike,
        Kld,
        Needs,
        Areas,
        FinalList,
        Audience
    };
    static constexpr std::array tableNames{"quotas", "area-quotas", "scene-quotas", "guess-you-like", "kld",
                                           "needs",  "areas",       "final-list",   "audience"};

    Table table = Table::Quotas;
    QString path;
    /// For the audience.
    PopUp popUp = PopUp::Top;
    double leastProbability = 0;
};

/// Returns how many rows it wrote.
std::size_t writeExport(const Comparison& comparison, const Export& wanted, const Progress& progress = {});

} // namespace lifelens::quotas
