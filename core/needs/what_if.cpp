#include "core/needs/what_if.h"

#include "core/error.h"
#include "core/json.h"
#include "core/text.h"

namespace lifelens::needs {

using charts::Chart;

QJsonObject Question::toJson() const
{
    return {{"user", user},           {"attribute", attribute}, {"group", group}, {"hour", hour},
            {"weekday", weekday + 1}, {"holiday", isHoliday},   {"area", area},   {"weather", weather}};
}

Question Question::fromJson(const QJsonObject& json)
{
    return {json["user"].toVariant().toString(), json["attribute"].toString(), json["group"].toString(),
            json["hour"].toInt(Question().hour), json["weekday"].toInt(1) - 1, json["holiday"].toBool(),
            json["area"].toVariant().toString(), json["weather"].toString()};
}

int Answer::likeliestNeed() const
{
    return static_cast<int>(std::ranges::max_element(probabilities) - probabilities.begin());
}

Chart Answer::probabilityChart() const
{
    Chart chart{Chart::Type::Bars, Tr::tr("What they would need"),
                Tr::tr("%1 · %2 by delivery").arg(subject, percentText(delivery, 0)), Tr::tr("Need"),
                Tr::tr("Probability")};
    chart.isHorizontal = true;
    chart.categories = needs;
    chart.series = {{.name = chart.valueTitle, .values = probabilities}};
    for (int need = 0; need < needs.size(); ++need) {
        chart.keys.push_back({needs[need], charts::needColour(need)});
        chart.series.front().keys.push_back(need);
    }
    return chart;
}

Chart Answer::reasonChart(int need) const
{
    Chart chart{Chart::Type::Bars,
                Tr::tr("What drove %1").arg(needs[need]),
                Tr::tr("Each bar is what the probability owes to one part of the scene: its change when that part "
                       "alone is taken from other, real orders. The bars need not add up."),
                Tr::tr("Part"),
                Tr::tr("Change in probability"),
                charts::Unit::Points};
    chart.isHorizontal = true;
    chart.series = {{needs[need], charts::needColour(need)}};
    for (const Reason& reason : reasons) {
        chart.categories += reason.topic;
        chart.series.front().values.push_back(reason.effects[need]);
    }
    return chart;
}

QJsonObject Answer::toJson() const
{
    QJsonArray list;
    for (const Reason& reason : reasons)
        list += QJsonObject{{"topic", reason.topic}, {"effects", jsonArray(reason.effects)}};
    return {{"subject", subject},
            {"needs", QJsonArray::fromStringList(needs)},
            {"probabilities", jsonArray(probabilities)},
            {"way_delivery", delivery},
            {"reasons", list}};
}

Answer Answer::fromJson(const QJsonObject& json)
{
    Answer answer{json["subject"].toString(), json["needs"].toVariant().toStringList(),
                  jsonNumbers(json["probabilities"]), json["way_delivery"].toDouble()};
    for (const QJsonValue reason : json["reasons"].toArray())
        answer.reasons.push_back({reason["topic"].toString(), jsonNumbers(reason["effects"])});
    return answer;
}

} // namespace lifelens::needs
