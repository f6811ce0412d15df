#pragma once

#include "core/charts/chart.h"
#include "core/places/place.h"

#include <QJsonObject>

namespace lifelens::places {

/// All that a run knew of one place, and what it made of that.
struct Dossier {
    /// Month by month, with NaN where missing.
    struct Source {
        QString name;
        std::vector<double> own;
        std::vector<double> neighbours;
    };
    struct Ground {
        QString sentence;
        /// How many times higher the odds of expiry are than with a typical open place's values in its stead.
        double odds = 1;

        QString effect() const;
    };

    QString id;
    double probability = 0;
    /// The series end just before this month.
    Month end = noMonth;
    Month start = noMonth;
    Month verified = noMonth;
    /// Whether its neighbours are those of its area, and not all places.
    bool hasArea = false;
    /// Whether it starts with that, and not with its first activity.
    bool hasCreationDate = false;
    /// Those that have the place, the liveliest first.
    std::vector<Source> sources;
    /// Empty if the model has none.
    std::vector<double> attention;
    std::vector<std::pair<QString, QString>> attributes;
    /// The strongest first.
    std::vector<Ground> reasons;

    QJsonObject toJson() const;
    static Dossier fromJson(const QJsonObject& json);

    charts::Chart activityChart(const Source& source) const;
    charts::Chart attentionChart() const;
};

} // namespace lifelens::places
