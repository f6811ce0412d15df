#include "core/quotas/plan.h"

#include "core/json.h"
#include "core/runs/run.h"
#include "core/text.h"

namespace lifelens::quotas {
namespace {

constexpr auto planTopic = "quotas";
constexpr auto datasetPlanName = "plan";

QString formatRunPlanName(const workspace::Workspace& workspace, const Subject& subject)
{
    return subject.run.isEmpty() ? "no run" : QString("run %1").arg(runs::finishedRun(workspace, subject.run).id);
}

QJsonObject limitsToJson(const std::map<std::string, double>& byNeed)
{
    QJsonObject json;
    for (const auto& [need, share] : byNeed)
        json[toQString(need)] = share;
    return json;
}

std::map<std::string, double> limitsFromJson(const QJsonObject& json)
{
    std::map<std::string, double> byNeed;
    for (const QString& need : json.keys())
        byNeed[need.toStdString()] = json[need].toDouble();
    return byNeed;
}

} // namespace

std::pair<double, double> Plan::limitsOf(const std::string& need) const
{
    return {floors.contains(need) ? floors.at(need) : 0, caps.contains(need) ? caps.at(need) : 1};
}

Limits Plan::limits(const std::vector<std::string>& needs) const
{
    Limits limits;
    for (const std::string& need : needs) {
        const auto [floor, cap] = limitsOf(need);
        limits.floors.push_back(floor);
        limits.caps.push_back(cap);
        if (floor > cap)
            refuse(Tr::tr("The floor of %1, %2, is above its cap, %3.")
                       .arg(inQuotes(toQString(need)), percentText(floor), percentText(cap)));
    }
    constexpr double rounding = 1e-9;
    const double least = std::reduce(limits.floors.begin(), limits.floors.end());
    const double most = std::reduce(limits.caps.begin(), limits.caps.end());
    if (least > 1 + rounding)
        refuse(Tr::tr("The floors add up to %1, which is more than the page.").arg(percentText(least)));
    if (most < 1 - rounding)
        refuse(Tr::tr("The caps add up to %1, which cannot fill the page.").arg(percentText(most)));
    return least == 0 && most == static_cast<double>(needs.size()) ? Limits() : limits;
}

std::pair<QString, double> parseAssignment(const QString& text)
{
    const QString name = text.section(u'=', 0, -2).trimmed();
    const QString written = text.section(u'=', -1).trimmed();
    const bool isPercent = written.endsWith(u'%');
    bool isNumber = false;
    const double number = written.chopped(isPercent ? 1 : 0).toDouble(&isNumber);
    if (name.isEmpty() || !isNumber || !std::isfinite(number) || number < 0)
        refuse(
            Tr::tr("%1 is not a name and a number from zero up, such as NAME=0.25 or NAME=25%.").arg(inQuotes(text)));
    return {name, isPercent ? number / 100 : number};
}

Plan Plan::fromJson(const QJsonObject& json)
{
    if (json.isEmpty())
        return {};
    Plan plan{std::nullopt,
              limitsFromJson(json["floors"].toObject()),
              limitsFromJson(json["caps"].toObject()),
              needs::Periods::parse(json["periods"].toString()),
              json["boost"].toDouble(),
              json["slots"].toInt()};
    if (const std::vector<double> weights = jsonNumbers(json["weights"]); weights.size() == sources.size())
        std::ranges::copy(weights, plan.weights.emplace().begin());
    return plan;
}

QJsonObject Plan::toJson() const
{
    return {{"weights", weights ? jsonArray(*weights) : QJsonArray()},
            {"floors", limitsToJson(floors)},
            {"caps", limitsToJson(caps)},
            {"periods", periods.text()},
            {"boost", boost},
            {"slots", slotCount}};
}

Plan loadPlan(const workspace::Workspace& workspace, const Subject& subject)
{
    std::map<QString, QJsonObject> plans = loadPreferences(workspace, subject.dataset, planTopic);
    const QString runPlanName = formatRunPlanName(workspace, subject);
    return Plan::fromJson(plans[plans.contains(runPlanName) ? runPlanName : datasetPlanName]);
}

void savePlan(const workspace::Workspace& workspace, const QString& dataset, const Plan& plan)
{
    workspace.database().transaction([&] {
        for (const auto& [name, saved] : loadPreferences(workspace, dataset, planTopic))
            savePreference(workspace, dataset, planTopic, name, {});
        if (plan != Plan())
            savePreference(workspace, dataset, planTopic, datasetPlanName, plan.toJson());
    });
}

} // namespace lifelens::quotas
