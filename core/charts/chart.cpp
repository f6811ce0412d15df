#include "core/charts/chart.h"

#include "core/error.h"
#include "core/text.h"

#include <QLocale>

#include <array>
#include <cmath>

namespace lifelens::charts {

tables::Frame Chart::table() const
{
    tables::TextsBuilder labels;
    for (const QString& category : categories)
        labels.add(category.toStdString());
    tables::Frame frame{{{{categoryTitle.toStdString()}, labels.finish()}}};
    if (!hexagons.empty()) {
        std::vector<std::string> names(hexagons.size());
        std::ranges::transform(hexagons, names.begin(), hexagonName);
        frame.columns.push_back({{"h3", tables::ValueType::Id}, tables::textsOf(names)});
    }
    const auto add = [&](const QString& name, const std::vector<double>& values) {
        if (!values.empty())
            frame.columns.push_back({{name.toStdString(), tables::ValueType::Number}, values});
    };
    for (const Series& each : series) {
        if (!each.keys.empty()) {
            tables::TextsBuilder names;
            for (std::size_t index = 0; index < each.keys.size(); ++index)
                names.add(std::isnan(each.values[index]) ? "" : keys[each.keys[index]].name.toStdString());
            const QString name = series.size() == 1 ? valueTitle : Tr::tr("%1, %2").arg(each.name, valueTitle);
            frame.columns.push_back({{name.toStdString()}, names.finish()});
        }
        add(each.name, each.values);
        add(Tr::tr("%1, low").arg(each.name), each.lows);
        add(Tr::tr("%1, high").arg(each.name), each.highs);
    }
    const bool sharesCounts =
        std::ranges::all_of(series, [&](const Series& each) { return each.counts == series.front().counts; });
    for (const Series& each : series) {
        const QString counted = countTitle.isEmpty() ? Tr::tr("orders") : countTitle;
        add(sharesCounts ? counted : Tr::tr("%1, %2").arg(each.name, counted), each.counts);
        if (sharesCounts)
            break;
    }
    return frame;
}

std::vector<Key> Chart::legend() const
{
    if (type == Type::Heat || type == Type::Map || type == Type::Table || series.size() < 2)
        return keys;
    std::vector<Key> entries;
    for (const Series& each : series)
        entries.push_back({each.name, each.colour});
    return entries;
}

double roundTop(double value)
{
    if (!(value > 0) || std::isinf(value))
        return 1;
    const double power = std::pow(10, std::floor(std::log10(value)));
    constexpr std::array steps{1.0, 1.2, 1.6, 2.0, 3.0, 4.0, 6.0, 8.0, 10.0};
    return power * *std::lower_bound(steps.begin(), steps.end() - 1, value / power - 1e-9);
}

QString valueText(double value, Unit unit)
{
    if (std::isnan(value))
        return Tr::tr("no data");
    if (std::isinf(value))
        return "∞";
    switch (unit) {
    case Unit::Count:
        return countText(std::llround(value));
    case Unit::Share:
        return percentText(value);
    case Unit::Points:
        return Tr::tr("%1 pp").arg((value > 0 ? "+" : "") + QLocale().toString(100 * value, 'f', 1));
    default:
        return QLocale().toString(value, 'f', 4);
    }
}

Rgb needColour(int need)
{
    // Petroff's ten, from "Accessible Color Sequences for Data Visualization" (2021).
    // In an order that gives the busiest of the default needs the most distinct ones.
    constexpr std::array<Rgb, 10> colours{0xbd1f01, 0x832db6, 0x3f90da, 0x717581, 0xe76300,
                                          0xa96b59, 0x92dadd, 0x94a4a2, 0xffa90e, 0xb9ac70};
    constexpr std::array<double, 7> lightening{0, 0.45, -0.35, 0.7, -0.6, 0.25, -0.18};
    const double change = lightening.at(need / colours.size() % lightening.size());
    Rgb colour = 0;
    for (const unsigned shift : {0U, 8U, 16U}) {
        const double channel = colours.at(need % colours.size()) >> shift & 0xffU;
        colour |= static_cast<Rgb>(std::lerp(channel, change > 0 ? 255.0 : 0.0, std::abs(change))) << shift;
    }
    return colour;
}

Rgb seriesColour(int series)
{
    constexpr std::array order{2, 8, 0, 1, 6, 5, 4, 9, 7, 3};
    return needColour(series < std::ssize(order) ? order.at(series) : series);
}

} // namespace lifelens::charts
