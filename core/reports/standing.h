#pragma once

#include "core/month.h"
#include "core/places/bands.h"
#include "core/quotas/kld.h"
#include "core/reports/recipe.h"

namespace lifelens::reports {

class Library;

struct NamedCount {
    QString name;
    double count = 0;
};

/// Where one study of one dataset stood when a report was made or refreshed. It outlasts the run.
struct Standing {
    /// The orders of the last seven days, since a week hardly moves the shares of a year.
    struct Week {
        Day first;
        Day last;
        std::vector<NamedCount> orders;
        /// For each of `orders`, the variance of its share between users. These two are empty and 0 in format 1.
        std::vector<double> variances;
        double userCount = 0;
    };
    struct Population {
        Month month = 0;
        std::vector<NamedCount> households;
        /// In the months since the standing before: those who became known, changed stage, or are no longer known.
        double arrived = 0;
        double moved = 0;
        double left = 0;
        /// The commonest of those changes.
        QString mostFrom;
        QString mostTo;
        double most = 0;
    };
    /// Against the standing before, if its run was still there.
    struct Turnover {
        double flagged = 0;
        double cleared = 0;
        /// The first of each, in the ranking's order.
        QStringList flaggedNames;
        QStringList clearedNames;
    };
    struct Flagging {
        places::Thresholds thresholds;
        double places = 0;
        double flagged = 0;
        std::optional<Turnover> turnover;
    };

    QString study;
    /// With the dataset and the run.
    Recipe origin;
    /// Of the dataset's tables.
    std::vector<qint64> versions;
    std::optional<Week> week;
    std::optional<quotas::Kld> kld;
    std::optional<Population> population;
    std::optional<Flagging> flagging;
};

/// What cannot be read, as when there is no run yet, is left out.
Standing takeStanding(Library& current, const QString& study, const Recipe& origin, const Standing* before = nullptr);

std::vector<qint64> versionsOf(const workspace::Dataset& dataset);
double totalOf(std::span<const NamedCount> counts);
/// Of the orders that a recipe's filter keeps, in the order of the needs.
std::vector<NamedCount> ordersByNeed(Library& library, const Recipe& recipe);
/// As of the run's last month, with the moves of the months after `since`.
Standing::Population populationOf(Library& library, const Recipe& origin, std::optional<Month> since);

} // namespace lifelens::reports
