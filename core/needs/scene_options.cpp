#include "core/needs/scene_options.h"

#include "core/calendar.h"
#include "core/error.h"

namespace lifelens::needs {

std::vector<runs::Setting> SceneOptions::declareSettings()
{
    return {{.key = "location",
             .initial = QString("previous"),
             .help = Tr::tr("Is an order's location where the customer already was, as for check-ins or a delivery "
                            "address? If so, choose order. If it is the shop's, keep previous: the model then gets the "
                            "user's own position, or else the location of their previous event."),
             .choices = {"previous", "order"}},
            {"session_gap", static_cast<int>(SceneOptions().sessionGap.count()),
             Tr::tr("Events less than this many minutes apart are one visit. The model does not see the views, the "
                    "cart or the other orders of the visit that it predicts."),
             0, hoursPerDay * 60}};
}

SceneOptions SceneOptions::fromSettings(const runs::Settings& settings)
{
    return {settings.choice("location") == u"order", std::chrono::minutes(settings.integer("session_gap")),
            settings.flag("user_id")};
}

} // namespace lifelens::needs
