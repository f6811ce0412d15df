#include "widgets/charts/tooltip.h"

#include "core/error.h"

#include <QColor>

namespace lifelens::charts {
namespace {

QString lineFor(const Chart& chart, const Series& series, int category, bool isUnderPointer)
{
    const bool hasKey = !series.keys.empty() && !std::isnan(series.values[category]);
    const Key key = hasKey ? chart.keys[series.keys[category]] : Key{series.name, series.colour};
    QString value = valueText(series.values[category], chart.unit);
    if (!series.lows.empty() && !std::isnan(series.lows[category]))
        value = Tr::tr("%1 (%2 to %3)")
                    .arg(value, valueText(series.lows[category], chart.unit),
                         valueText(series.highs[category], chart.unit));
    const QString swatch =
        key.colour == 0 ? QString() : QString("<font color='%1'>■</font> ").arg(QColor(key.colour).name());
    return QString("<tr style='font-weight:%1'><td>%2%3</td><td align='right'>&nbsp;&nbsp;%4</td></tr>")
        .arg(isUnderPointer ? "600" : "400", swatch, key.name.toHtmlEscaped(), value);
}

} // namespace

QString tooltipFor(const Chart& chart, const Marks& marks)
{
    constexpr std::size_t mostLines = 14;
    if (marks.categories.empty() || chart.series.empty())
        return marks.series.empty() || chart.type != Chart::Type::Heat
                   ? QString()
                   : "<qt>" + chart.series[marks.series.front()].name.toHtmlEscaped();
    const int category = marks.categories.front();
    const int pointed = marks.series.empty() ? -1 : marks.series.front();
    const bool listsAll = chart.type != Chart::Type::Heat && chart.series.size() <= mostLines;
    const Series& main = chart.series[std::max(pointed, 0)];

    QString heading = chart.categoryTitle + u' ' + chart.categories[category];
    if (chart.type == Chart::Type::Heat && !main.keys.empty())
        heading = main.name + ", " + heading;
    QString text = "<div style='white-space:pre'><b>" + heading.trimmed().toHtmlEscaped() + "</b><br>" +
                   chart.valueTitle.toHtmlEscaped() + "<table>";
    for (int index = 0; index < std::ssize(chart.series); ++index) {
        if (listsAll || index == pointed)
            text += lineFor(chart, chart.series[index], category, listsAll && index == pointed);
    }
    text += "</table>";
    if (!main.counts.empty())
        text += Tr::tr("%1: %2").arg(chart.countTitle.isEmpty() ? Tr::tr("Orders") : chart.countTitle,
                                     valueText(main.counts[category], Unit::Count));
    return text + "</div>";
}

} // namespace lifelens::charts
