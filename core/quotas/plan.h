#pragma once

#include "core/needs/periods.h"
#include "core/quotas/shares.h"
#include "core/workspace/workspace.h"

#include <QJsonObject>

#include <optional>

namespace lifelens::quotas {

inline constexpr double maxBoost = 10;
inline constexpr int maxSlots = 200;

/// What the analyst decides about quotas.
struct Plan {
    /// Fitted on the validation rows unless set.
    std::optional<Weights> weights;
    /// By the need's name.
    std::map<std::string, double> floors;
    std::map<std::string, double> caps;
    needs::Periods periods;
    /// What guess-you-like multiplies the likelier way's quotas by.
    double boost = 1.5;
    /// The length of a final list.
    int slotCount = 10;

    /// The floor and the cap.
    std::pair<double, double> limitsOf(const std::string& need) const;
    /// Refuses floors and caps that no page can meet.
    Limits limits(const std::vector<std::string>& needs) const;

    QJsonObject toJson() const;
    static Plan fromJson(const QJsonObject& json);

    bool operator==(const Plan&) const = default;
};

/// Reads "NAME=NUMBER", where the number is not negative and may end in a per cent sign.
std::pair<QString, double> parseAssignment(const QString& text);

/// Whose quotas: a run's, or with no run a dataset's.
struct Subject {
    QString dataset;
    QString run;

    bool operator==(const Subject&) const = default;
};

/// A dataset has one plan, for all its runs. Format 1 had one for each run, which holds until a plan is saved again.
Plan loadPlan(const workspace::Workspace& workspace, const Subject& subject);
void savePlan(const workspace::Workspace& workspace, const QString& dataset, const Plan& plan);

} // namespace lifelens::quotas
