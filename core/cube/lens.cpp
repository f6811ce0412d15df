#include "core/cube/lens.h"

namespace lifelens::cube {

QJsonObject Lens::toJson() const
{
    return {{"measure", measureNames.at(static_cast<std::size_t>(measure))},
            {"counts", showsCounts},
            {"predicts_all_rows", predictsAllRows},
            {"only_test_orders", hasOnlyTestOrders},
            {"pinned", pinned ? QJsonValue(pinned->toJson()) : QJsonValue()}};
}

Lens Lens::fromJson(const QJsonObject& json)
{
    Lens lens{Measure::Real, json["counts"].toBool(), json["predicts_all_rows"].toBool(),
              json["only_test_orders"].toBool()};
    for (std::size_t measure = 0; measure < measureNames.size(); ++measure) {
        if (json["measure"] == measureNames.at(measure))
            lens.measure = static_cast<Measure>(measure);
    }
    if (json["pinned"].isObject())
        lens.pinned = Filter::fromJson(json["pinned"].toObject());
    return lens;
}

} // namespace lifelens::cube
