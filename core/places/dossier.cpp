#include "core/places/dossier.h"

#include "core/error.h"
#include "core/json.h"

namespace lifelens::places {
namespace {

constexpr charts::Rgb createdColour = 0x832db6;
constexpr charts::Rgb verifiedColour = 0x1a9160;

/// JSON has null for NaN.
std::vector<double> seriesOf(const QJsonValue& array)
{
    std::vector<double> values;
    for (const auto value : array.toArray())
        values.push_back(value.toDouble(tables::noNumber));
    return values;
}

QJsonValue monthToJson(Month month)
{
    return month == noMonth ? QJsonValue() : monthText(month);
}

Month monthFromJson(const QJsonValue& json)
{
    return json.isString() ? parseMonth(json.toString()) : noMonth;
}

QStringList monthsBefore(Month end)
{
    QStringList names;
    for (Month month = end - windowMonths; month < end; ++month)
        names += monthText(month);
    return names;
}

} // namespace

QString Dossier::Ground::effect() const
{
    const double times = odds >= 1 ? odds : 1 / odds;
    return (odds >= 1 ? Tr::tr("odds ×%1") : Tr::tr("odds ÷%1"))
        .arg(QLocale().toString(times, 'f', times < 10 ? 1 : 0));
}

QJsonObject Dossier::toJson() const
{
    QJsonArray sourceList;
    for (const Source& source : sources)
        sourceList += QJsonObject{
            {"source", source.name}, {"own", jsonArray(source.own)}, {"neighbours", jsonArray(source.neighbours)}};
    QJsonArray attributeList;
    for (const auto& [name, value] : attributes)
        attributeList += QJsonObject{{"name", name}, {"value", value}};
    QJsonArray reasonList;
    for (const Ground& reason : reasons)
        reasonList += QJsonObject{{"reason", reason.sentence}, {"odds", reason.odds}};
    return {{"place_id", id},
            {"p_expired", probability},
            {"as_of", monthToJson(end)},
            {"started", monthToJson(start)},
            {"verified", monthToJson(verified)},
            {"has_area", hasArea},
            {"has_creation_date", hasCreationDate},
            {"sources", sourceList},
            {"attention", jsonArray(attention)},
            {"attributes", attributeList},
            {"reasons", reasonList}};
}

Dossier Dossier::fromJson(const QJsonObject& json)
{
    Dossier dossier{json["place_id"].toString(),       json["p_expired"].toDouble(),    monthFromJson(json["as_of"]),
                    monthFromJson(json["started"]),    monthFromJson(json["verified"]), json["has_area"].toBool(),
                    json["has_creation_date"].toBool()};
    for (const QJsonValue source : json["sources"].toArray())
        dossier.sources.push_back(
            {source["source"].toString(), seriesOf(source["own"]), seriesOf(source["neighbours"])});
    dossier.attention = seriesOf(json["attention"]);
    for (const QJsonValue attribute : json["attributes"].toArray())
        dossier.attributes.emplace_back(attribute["name"].toString(), attribute["value"].toString());
    for (const QJsonValue reason : json["reasons"].toArray())
        dossier.reasons.push_back({reason["reason"].toString(), reason["odds"].toDouble()});
    return dossier;
}

charts::Chart Dossier::activityChart(const Source& source) const
{
    charts::Chart chart{.type = charts::Chart::Type::Lines,
                        .title = source.name,
                        .subtitle = Tr::tr("Place %1").arg(id),
                        .valueTitle = Tr::tr("Monthly"),
                        .unit = charts::Unit::Number,
                        .categories = monthsBefore(end),
                        .series = {{hasArea ? Tr::tr("A typical neighbour") : Tr::tr("A typical place"),
                                    charts::plainColour, source.neighbours},
                                   {Tr::tr("This place"), charts::accentColour, source.own}}};
    const Month first = end - windowMonths;
    for (int step = std::max(start - first, 0); step < windowMonths; ++step) {
        if (!std::isnan(source.own[step]))
            continue;
        if (chart.markers.empty() || chart.markers.back().last != step - 1)
            chart.markers.push_back({step, step, Tr::tr("missing"), charts::plainColour});
        chart.markers.back().last = step;
    }
    if (start >= first)
        chart.markers.push_back(
            {start - first, start - first, hasCreationDate ? Tr::tr("created") : Tr::tr("first seen"), createdColour});
    if (verified >= first)
        chart.markers.push_back({verified - first, verified - first, Tr::tr("verified"), verifiedColour});
    return chart;
}

charts::Chart Dossier::attentionChart() const
{
    charts::Chart chart{.title = Tr::tr("Attention"),
                        .subtitle = Tr::tr("Place %1").arg(id),
                        .valueTitle = Tr::tr("Share"),
                        .categories = monthsBefore(end)};
    chart.series = {{Tr::tr("Attention"), charts::accentColour, attention}};
    return chart;
}

} // namespace lifelens::places
