#pragma once

#include "core/charts/chart.h"

#include <QColor>
#include <QPalette>

namespace lifelens::charts {

/// How a chart's values become colours, on one palette.
class Colours {
public:
    Colours(const Chart& chart, const QPalette& palette);

    /// Of a mark. What the filter does not keep is dimmed.
    QColor of(const Series& series, int category) const;
    QColor dimmed(const QColor& colour) const { return toward(colour, 0.25); }
    /// The background, taken that far toward a colour.
    QColor toward(const QColor& colour, double strength) const;

    /// Along the scale, from 0 to 1. A scale that starts at zero runs by the square root, so that small values show.
    QColor onScale(double position) const;
    double valueAt(double position) const;

private:
    const Chart& m_chart;
    QColor m_background;
    std::vector<QRgb> m_stops;
};

/// A value with no needless decimals, for an axis or a scale.
QString tickText(double value, Unit unit);

} // namespace lifelens::charts
