#pragma once

#include "core/charts/outlines.h"
#include "core/reports/report.h"

namespace lifelens::reports {

struct Figure {
    Exhibit exhibit;
    QString caption;
    /// Behind a map.
    charts::Outlines areas;
    /// Its place among the report's items, if it is one.
    std::optional<std::size_t> item;
};

/// Some sentences on one thing.
struct Topic {
    QString name;
    QStringList sentences;
};

struct Section {
    /// May be empty.
    QString heading;
    std::vector<Topic> topics;
    std::vector<Figure> figures;
};

/// A report with all its words and values, ready for any format.
struct Document {
    QString title;
    QString subtitle;
    std::vector<Section> sections;
    /// Why some of the items could not be made.
    QStringList problems;
};

/// What has been made before, so that a new order or caption costs nothing. For one thread at a time.
struct Memo {
    std::vector<std::pair<Recipe, Exhibit>> exhibits;
    std::vector<std::pair<Recipe, QStringList>> findings;
};

/// What changed, the findings, the items, and what is behind them. A ready report leaves out the items with no data.
Document compose(Library& library, const Report& report, Memo& memo);

/// As wide as a page, a chart wants this height, in pixels.
int heightOnPage(const charts::Chart& chart);

} // namespace lifelens::reports
