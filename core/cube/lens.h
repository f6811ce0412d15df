#pragma once

#include "core/cube/filter.h"

namespace lifelens::cube {

enum class Measure : std::uint8_t { Real, Predicted, Difference };
inline constexpr std::array measureNames{"real", "predicted", "difference"};

/// How the filtered scenes are looked at.
struct Lens {
    Measure measure = Measure::Real;
    bool showsCounts = false;
    /// Whether predictions may include the rows that the model learned from, where it looks better than it is.
    bool predictsAllRows = false;
    /// Whether real orders are cut down to the test rows, to lie beside the predictions.
    bool hasOnlyTestOrders = false;
    /// If set, every value is the filter's less this one's.
    std::optional<Filter> pinned;

    bool needsRun() const { return measure != Measure::Real || hasOnlyTestOrders; }
    bool usesTestRows() const { return measure == Measure::Real ? hasOnlyTestOrders : !predictsAllRows; }
    void useTestRows(bool onlyThose)
    {
        if (measure == Measure::Real)
            hasOnlyTestOrders = onlyThose;
        else
            predictsAllRows = !onlyThose;
    }
    bool diverges() const { return measure == Measure::Difference || pinned; }

    QJsonObject toJson() const;
    static Lens fromJson(const QJsonObject& json);

    bool operator==(const Lens&) const = default;
};

/// What is saved under a name, among a dataset's preferences.
struct SavedView {
    static constexpr auto topic = "views";

    Filter filter;
    Lens lens;

    QJsonObject toJson() const { return {{"filter", filter.toJson()}, {"lens", lens.toJson()}}; }
    static SavedView fromJson(const QJsonObject& json)
    {
        return {Filter::fromJson(json["filter"].toObject()), Lens::fromJson(json["lens"].toObject())};
    }

    bool operator==(const SavedView&) const = default;
};

} // namespace lifelens::cube
