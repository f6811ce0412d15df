#pragma once

#include "core/charts/chart.h"

#include <QJsonObject>

namespace lifelens::needs {

/// A scene that the analyst makes up, in the week after the data ends.
struct Question {
    /// One user; or the users of one profile group; or, with neither, anyone.
    QString user;
    QString attribute;
    QString group;
    int hour = 12;
    /// Monday is 0.
    int weekday = 0;
    bool isHoliday = false;
    /// If empty, where each of them usually is.
    QString area;
    /// If empty, as it usually is.
    QString weather;

    QJsonObject toJson() const;
    static Question fromJson(const QJsonObject& json);
};

struct Answer {
    struct Reason {
        QString topic;
        /// For each need, how much of its probability goes when that part of the scene is masked.
        std::vector<double> effects;
    };

    /// Who was asked about, in words.
    QString subject;
    QStringList needs;
    std::vector<double> probabilities;
    double delivery = 0;
    std::vector<Reason> reasons;

    int likeliestNeed() const;
    charts::Chart probabilityChart() const;
    charts::Chart reasonChart(int need) const;

    QJsonObject toJson() const;
    static Answer fromJson(const QJsonObject& json);
};

} // namespace lifelens::needs
