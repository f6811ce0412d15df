#pragma once

#include "core/hexagons.h"
#include "core/tables/frame.h"

#include <QStringList>

#include <optional>
#include <vector>

namespace lifelens::charts {

/// 0xRRGGBB.
using Rgb = std::uint32_t;

enum class Unit : std::uint8_t {
    Count,
    Share,  ///< From 0 to 1, shown in per cent.
    Points, ///< A difference of shares, shown in percentage points with its sign.
    Number,
};

struct Series {
    QString name;
    Rgb colour = 0;
    /// One for each category. NaN is no data, and is never drawn as zero.
    std::vector<double> values;
    /// The orders behind each value, if it is a share of them or a measure of them; otherwise empty.
    std::vector<double> counts;
    /// The ends of each value's interval, which bars show; otherwise empty.
    std::vector<double> lows;
    std::vector<double> highs;
    /// Whether the filter keeps it. What it does not keep is dimmed.
    bool isChosen = true;
    /// For each value, the chart's key whose colour it takes; empty if the chart has no keys.
    std::vector<int> keys;
    /// For each value of a heat map, a few characters to write in its cell; otherwise empty.
    QStringList notes;
};

/// An entry of a legend.
struct Key {
    QString name;
    Rgb colour = 0;
};

/// Some of a chart's categories and series, by their places, in order.
struct Marks {
    std::vector<int> categories;
    std::vector<int> series;
};

/// A note on some neighbouring categories of a chart with axes: a line if it is on one, and otherwise a band.
struct Marker {
    int first = 0;
    int last = 0;
    QString name;
    Rgb colour = 0;
};

/// What a map shows of the world, which in Web Mercator is the unit square: the middle, and the width.
struct MapFrame {
    double x = 0;
    double y = 0;
    double width = 1;

    bool operator==(const MapFrame&) const = default;
};

/// A chart as a value: a table of categories by series, with all that is needed to draw it, on screen or in a file.
struct Chart {
    enum class Type : std::uint8_t {
        Bars,   ///< A few categories, with the series side by side.
        Stacks, ///< The series on top of each other; negative values stack downward.
        Heat,   ///< A row for each series.
        Map,    ///< A hexagon for each category, and one series.
        Lines,  ///< A curve for each series, with a band for its intervals and a break where there is no data.
        Table,  ///< A row for each category, with a bar for its value in the one series.
    };

    Type type = Type::Bars;
    QString title;
    /// Says which rows it shows.
    QString subtitle;
    QString categoryTitle;
    /// With its unit.
    QString valueTitle;
    Unit unit = Unit::Share;
    QStringList categories;
    std::vector<Series> series;
    /// By category, as Series::isChosen; empty if the filter keeps them all.
    std::vector<bool> chosen;
    /// For a map, the hexagon of each category.
    std::vector<Hexagon> hexagons;
    /// The top of the colour scale. If it diverges, its bottom is the negative of this, and otherwise zero.
    double scaleTop = 1;
    bool diverges = false;
    /// For stacks and bars: the categories run down the side.
    bool isHorizontal = false;
    /// If set, it is shown in place of the marks.
    QString noData;
    /// If there are any, a cell, a hexagon or a row takes the colour of its key and not that of its value.
    std::vector<Key> keys;
    /// For a map that can be made again with smaller hexagons, the resolution at which that ends.
    std::optional<int> finestResolution;
    std::vector<Marker> markers;
    /// For a map, one point to show above the hexagons.
    std::optional<Coordinates> pin;
    /// The category that is being looked at, which is framed.
    std::optional<int> marked;
    /// What the series' counts are of, if not orders.
    QString countTitle;
    /// For lines: whether the value axis must reach zero.
    bool startsAtZero = true;
    /// The dataset and the run, which stand under a saved picture.
    QString source;
    /// For a map that should not be fitted to its hexagons.
    std::optional<MapFrame> frame;

    /// The first rows of a heat map may go by the scale though the others have keys.
    bool usesScale() const
    {
        return (type == Type::Heat || type == Type::Map) &&
               (keys.empty() || (type == Type::Heat && !series.empty() && series.front().keys.empty()));
    }
    bool isChosen(int category) const { return chosen.empty() || chosen[category]; }
    /// What its colours stand for, unless that is a scale.
    std::vector<Key> legend() const;
    /// The same data as a table, for copying and saving.
    tables::Frame table() const;
};

/// A value with its unit, as tooltips and tables show it.
QString valueText(double value, Unit unit);

/// The round number at or just above a positive one, for the end of a scale.
double roundTop(double value);

/// For a series that is no need: the one to look at, and the one that it is held against.
inline constexpr Rgb accentColour = 0x2f6fde;
inline constexpr Rgb plainColour = 0x9aa3b2;

/// The colour of the need at that place among a dataset's needs. The first ten stay apart under the common kinds of
/// colour blindness.
Rgb needColour(int need);
/// The same colours for series that come in a sequence: neighbours stay apart, and the greys come last.
Rgb seriesColour(int series);

} // namespace lifelens::charts
