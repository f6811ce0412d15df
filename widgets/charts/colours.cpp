#include "widgets/charts/colours.h"

#include "core/error.h"

namespace lifelens::charts {
namespace {

QColor between(const QColor& from, const QColor& to, double part)
{
    const auto channel = [&](int first, int second) { return static_cast<int>(first + (second - first) * part); };
    return {channel(from.red(), to.red()), channel(from.green(), to.green()), channel(from.blue(), to.blue())};
}

} // namespace

Colours::Colours(const Chart& chart, const QPalette& palette) : m_chart(chart), m_background(palette.base().color())
{
    const bool isDark = m_background.lightnessF() < 0.5F;
    if (chart.diverges && isDark)
        m_stops = {0xffb066, 0xa8602c, 0x343944, 0x3468b8, 0x8fc1ff};
    else if (chart.diverges)
        m_stops = {0xa8430a, 0xf0a25c, 0xeef0f3, 0x74a7e8, 0x173f96};
    else if (isDark)
        m_stops = {0x272d3d, 0x294a8c, 0x2f86c4, 0x63c9c4, 0xeaf8bd};
    else
        m_stops = {0xf0f7e9, 0xb2e0d4, 0x54b0d0, 0x2468b2, 0x11246b};
}

QColor Colours::toward(const QColor& colour, double strength) const
{
    return between(m_background, colour, strength);
}

QColor Colours::onScale(double position) const
{
    const double place = std::clamp(position, 0.0, 1.0) * static_cast<double>(m_stops.size() - 1);
    const std::size_t stop = std::min(static_cast<std::size_t>(place), m_stops.size() - 2);
    return between(m_stops[stop], m_stops[stop + 1], place - static_cast<double>(stop));
}

double Colours::valueAt(double position) const
{
    return m_chart.scaleTop * (m_chart.diverges ? 2 * position - 1 : position * position);
}

QColor Colours::of(const Series& series, int category) const
{
    const double part = series.values[category] / m_chart.scaleTop;
    QColor colour(series.colour);
    if (!series.keys.empty())
        colour = m_chart.keys[series.keys[category]].colour;
    else if (m_chart.usesScale())
        colour = onScale(m_chart.diverges ? (part + 1) / 2 : std::sqrt(std::max(part, 0.0)));
    return series.isChosen && m_chart.isChosen(category) ? colour : dimmed(colour);
}

QString tickText(double value, Unit unit)
{
    const auto number = [](double shown) { return QLocale().toString(std::abs(shown) < 1e-9 ? 0 : shown, 'g', 4); };
    if (unit == Unit::Share)
        return Tr::tr("%1%").arg(number(100 * value));
    if (unit == Unit::Points)
        return Tr::tr("%1 pp").arg((value > 1e-9 ? "+" : "") + number(100 * value));
    if (std::abs(value) >= 1e6)
        return Tr::tr("%1M").arg(number(value / 1e6));
    return std::abs(value) >= 1e3 ? Tr::tr("%1k").arg(number(value / 1e3)) : number(value);
}

} // namespace lifelens::charts
