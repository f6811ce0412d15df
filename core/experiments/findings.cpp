#include "core/experiments/findings.h"

#include "core/tables/frame_builder.h"
#include "core/terms.h"
#include "core/text.h"

#include <ranges>

namespace lifelens::experiments {
namespace {

using charts::Chart;

QString figureText(double value, bool isSigned = false)
{
    return std::isnan(value) ? QString("–") : (isSigned && value > 0 ? "+" : "") + QLocale().toString(value, 'f', 4);
}

QString estimateText(const Estimate& estimate, bool isSigned = false)
{
    if (std::isnan(estimate.low))
        return figureText(estimate.value, isSigned);
    return Tr::tr("%1 (%2 to %3)")
        .arg(figureText(estimate.value, isSigned), figureText(estimate.low, isSigned),
             figureText(estimate.high, isSigned));
}

tables::Frame textFrame(const QStringList& headings, const std::vector<QStringList>& rows)
{
    tables::Frame frame;
    for (qsizetype column = 0; column < headings.size(); ++column) {
        tables::TextsBuilder cells;
        for (const QStringList& row : rows)
            cells.add(row.value(column).toStdString());
        frame.columns.push_back({{headings[column].toStdString()}, cells.finish()});
    }
    return frame;
}

charts::Series seriesFor(const QString& name, std::size_t entrant)
{
    return {name, charts::seriesColour(static_cast<int>(entrant))};
}

std::map<QString, QString> factsOf(const Entrant& entrant)
{
    const runs::Run& run = entrant.runs.front();
    QStringList seeds;
    for (const runs::Run& each : entrant.runs)
        seeds += QString::number(each.seed);
    std::map<QString, QString> facts{{Tr::tr("model"), run.model},
                                     {Tr::tr("dataset"), run.dataset},
                                     {Tr::tr("seed"), seeds.join(", ")},
                                     {Tr::tr("applied from"), run.details["parent"].toString()}};
    for (const QString& key : run.settings.keys())
        facts[Tr::tr("setting %1").arg(key)] = run.settings[key].toVariant().toString();
    for (const auto& [kind, digest] : run.inputs)
        facts[Tr::tr("table %1").arg(kind)] = Tr::tr("version %1").arg(digest.left(8));
    return facts;
}

} // namespace

QString basisOf(const Comparison& comparison)
{
    const runs::Run& first = comparison.entrants.front().runs.front();
    QString text = (comparison.isOnCommonRows ? Tr::tr("On the %1 test rows that these runs have in common.")
                                              : Tr::tr("On %1 test rows."))
                       .arg(countText(comparison.contests.front().rows)) +
                   u' ' +
                   Tr::tr("The 95% intervals resample their %1 %2, and do not cover the luck of a seed.")
                       .arg(countText(comparison.units), protocolOf(first.study).units);
    const auto anyRunIs = [&](const char* flag) {
        return std::ranges::any_of(comparison.entrants,
                                   [&](const Entrant& each) { return each.runs.front().details[flag].toBool(); });
    };
    if (anyRunIs("optimistic"))
        text += u' ' + Tr::tr("A random split is optimistic.");
    return anyRunIs("simulated") ? text + u' ' + Tr::tr("The data is simulated.") : text;
}

QString verdictOf(const Comparison& comparison, std::size_t entrant)
{
    const Estimate& difference = comparison.contests.front().differences[entrant];
    if (entrant == 0)
        return Tr::tr("the reference");
    if (std::isnan(difference.low))
        return Tr::tr("too few to tell");
    if (!difference.excludesZero())
        return Tr::tr("no clear difference");
    return difference.low > 0 ? Tr::tr("clearly better") : Tr::tr("clearly worse");
}

charts::Cells resultCells(const Comparison& comparison)
{
    const bool hasRivals = comparison.entrants.size() > 1;
    const Contest& main = comparison.contests.front();
    charts::Cells rows{{Tr::tr("Run"), main.name}};
    if (hasRivals)
        rows.front().insert(rows.front().end(), {Tr::tr("Difference"), Tr::tr("Verdict")});
    for (std::size_t entrant = 0; entrant < comparison.entrants.size(); ++entrant) {
        const Estimate& own = main.values[entrant];
        const Estimate& difference = main.differences[entrant];
        rows.push_back({comparison.entrants[entrant].name, {own.value, charts::Unit::Number, estimateText(own)}});
        if (hasRivals)
            rows.back().insert(rows.back().end(), {entrant == 0 ? charts::Cell()
                                                                : charts::Cell(difference.value, charts::Unit::Number,
                                                                               estimateText(difference, true)),
                                                   verdictOf(comparison, entrant)});
    }
    for (const Contest& contest : comparison.contests | std::views::drop(1)) {
        if (std::isnan(contest.values.front().value))
            continue;
        rows.front().emplace_back(contest.name);
        for (std::size_t entrant = 0; entrant < comparison.entrants.size(); ++entrant) {
            const double value = contest.values[entrant].value;
            rows[entrant + 1].emplace_back(value, charts::Unit::Number,
                                           figureText(value) +
                                               (contest.differences[entrant].excludesZero() ? " *" : ""));
        }
    }
    return rows;
}

tables::Frame resultsTable(const Comparison& comparison)
{
    const std::vector<QStringList> rows = textsOf(resultCells(comparison));
    return textFrame(rows.front(), {rows.begin() + 1, rows.end()});
}

QStringList curveNames(const Comparison& comparison)
{
    QStringList names;
    for (const Entrant& entrant : comparison.entrants)
        std::ranges::copy(entrant.curves | std::views::keys, std::back_inserter(names));
    if (names.contains("validation_accuracy"))
        names.prepend("validation_accuracy");
    names.removeDuplicates();
    return names;
}

Chart curveChart(const Comparison& comparison, const QString& curve)
{
    std::vector<std::pair<QString, runs::Curves>> curves;
    for (const Entrant& entrant : comparison.entrants)
        curves.emplace_back(entrant.runs.front().name, entrant.curves);
    return curveChart(curves, curve);
}

tables::Frame figuresTable(const Comparison& comparison)
{
    using enum tables::ValueType;
    tables::FrameBuilder rows({{"run", Text},
                               {"metric", Text},
                               {"by", Text},
                               {"slice", Text},
                               {"rows", Number},
                               {"value", Number},
                               {"low", Number},
                               {"high", Number},
                               {"difference", Number},
                               {"difference_low", Number},
                               {"difference_high", Number}});
    const auto add = [&](const Contest& contest, const QString& metric, const QString& by) {
        for (std::size_t entrant = 0; entrant < comparison.entrants.size(); ++entrant) {
            const Estimate& own = contest.values[entrant];
            const Estimate difference = entrant == 0 ? Estimate() : contest.differences[entrant];
            rows.addRow(comparison.entrants[entrant].name, metric, by, by.isEmpty() ? by : contest.name, contest.rows,
                        own.value, own.low, own.high, difference.value, difference.low, difference.high);
        }
    };
    for (std::size_t criterion = 0; criterion < comparison.criteria.size(); ++criterion)
        add(comparison.contests[criterion], comparison.criteria[criterion].key, {});
    for (const Comparison::Breakdown& breakdown : comparison.breakdowns) {
        for (const Contest& contest : breakdown.contests)
            add(contest, comparison.criteria.front().key, breakdown.name);
    }
    return rows.finish();
}

tables::Frame differencesTable(const Comparison& comparison)
{
    const auto count = std::ssize(comparison.entrants);
    QStringList headings{count == 1 ? Tr::tr("What") : Tr::tr("What differs")};
    std::map<QString, QStringList> byFact;
    for (const Entrant& entrant : comparison.entrants) {
        for (const auto& [fact, value] : factsOf(entrant))
            byFact.try_emplace(fact, count, QString()).first->second[headings.size() - 1] = value;
        headings += entrant.name;
    }
    std::vector<QStringList> rows;
    for (const auto& [fact, values] : byFact) {
        if (values.count(count == 1 ? QString() : values.front()) < count)
            rows.push_back(QStringList(fact) + values);
    }
    return textFrame(headings, rows);
}

Chart breakdownChart(const Comparison& comparison, std::size_t breakdown)
{
    constexpr std::size_t mostBars = 5;
    const QString& criterion = comparison.criteria.front().title;
    if (breakdown >= comparison.breakdowns.size())
        return {.title = criterion, .noData = Tr::tr("These test rows have nothing to break them down by.")};
    const auto& [name, contests] = comparison.breakdowns[breakdown];
    const bool hasRivals = comparison.entrants.size() > 1;
    Chart chart{comparison.entrants.size() > mostBars ? Chart::Type::Heat : Chart::Type::Bars,
                Tr::tr("%1 by %2").arg(criterion, name),
                hasRivals ? Tr::tr("%1 less %2; an interval that crosses zero is no clear difference.")
                                .arg(comparison.entrants.size() == 2 ? comparison.entrants.back().name : Tr::tr("Each"),
                                     comparison.entrants.front().name)
                          : comparison.entrants.front().name,
                name,
                hasRivals ? Tr::tr("Difference in %1").arg(criterion) : criterion,
                charts::Unit::Number};
    chart.diverges = true;
    std::ranges::transform(contests, std::back_inserter(chart.categories), &Contest::name);
    double widest = 0;
    for (std::size_t entrant = hasRivals ? 1 : 0; entrant < comparison.entrants.size(); ++entrant) {
        charts::Series& series = chart.series.emplace_back(seriesFor(comparison.entrants[entrant].name, entrant));
        for (const Contest& contest : contests) {
            const Estimate& estimate = (hasRivals ? contest.differences : contest.values)[entrant];
            series.values.push_back(estimate.value);
            series.lows.push_back(estimate.low);
            series.highs.push_back(estimate.high);
            series.counts.push_back(static_cast<double>(contest.rows));
            widest = std::fmax(widest, std::abs(estimate.value));
        }
    }
    chart.scaleTop = charts::roundTop(widest);
    chart.countTitle = Tr::tr("Test rows");
    return chart;
}

Chart confusionChart(const Comparison& comparison, std::size_t entrant)
{
    const Entrant& shown = comparison.entrants.at(entrant);
    Chart chart{Chart::Type::Heat, Tr::tr("Confusion"), Tr::tr("%1. Each row is a true answer.").arg(shown.name),
                Tr::tr("Likeliest answer"), Tr::tr("Share of the row")};
    chart.categories = comparison.classes;
    chart.countTitle = Tr::tr("Test rows");
    for (qsizetype truth = 0; truth < comparison.classes.size(); ++truth) {
        std::vector<double> shares = shown.confusion[truth];
        const double rows = std::reduce(shares.begin(), shares.end());
        for (double& share : shares)
            share /= rows;
        chart.series.push_back({comparison.classes[truth], 0, shares, std::vector(shares.size(), rows)});
    }
    return chart;
}

Chart calibrationChart(const Comparison& comparison)
{
    constexpr double leastRows = 10;
    Chart chart{
        Chart::Type::Lines,
        Tr::tr("Calibration"),
        Tr::tr("How often an answer came true, less the probability that it was given. Below zero, a run is too sure."),
        Tr::tr("Probability given"),
        Tr::tr("Came true, less given"),
        charts::Unit::Points};
    chart.countTitle = Tr::tr("Test rows");
    for (int tenth = 0; tenth < 10; ++tenth)
        chart.categories += Tr::tr("%1–%2%").arg(10 * tenth).arg(10 * tenth + 10);
    for (const Entrant& entrant : comparison.entrants) {
        charts::Series& series = chart.series.emplace_back(seriesFor(entrant.name, chart.series.size()));
        for (const auto& [rows, claimed, cameTrue] : entrant.calibration) {
            series.values.push_back(rows < leastRows ? tables::noNumber : (cameTrue - claimed) / rows);
            series.counts.push_back(rows);
        }
    }
    return chart;
}

Chart importanceChart(const Comparison& comparison)
{
    Chart chart{Chart::Type::Bars,
                Tr::tr("Importance of the feature groups"),
                Tr::tr("How much the log loss of held-out rows rises when a group is taken from other rows."),
                Tr::tr("Group"),
                Tr::tr("Rise in log loss"),
                charts::Unit::Number};
    for (const Entrant& entrant : comparison.entrants)
        chart.categories += entrant.runs.front().details["importance"].toObject().keys();
    chart.categories.removeDuplicates();
    for (const Entrant& entrant : comparison.entrants) {
        charts::Series& series = chart.series.emplace_back(seriesFor(entrant.name, chart.series.size()));
        for (const QString& group : chart.categories)
            series.values.push_back(entrant.runs.front().details["importance"][group].toDouble(tables::noNumber));
    }
    chart.categories = termTexts(chart.categories);
    if (chart.categories.isEmpty())
        chart.noData = Tr::tr("It is measured as a model is trained, and these runs have none.");
    return chart;
}

Chart curveChart(const std::vector<std::pair<QString, runs::Curves>>& runs, const QString& curve)
{
    const QString title = termText(curve);
    Chart chart{Chart::Type::Lines, title, {}, Tr::tr("Epoch, or round of trees"), title, charts::Unit::Number};
    chart.startsAtZero = false;
    for (const auto& [name, curves] : runs) {
        charts::Series& series = chart.series.emplace_back(seriesFor(name, chart.series.size()));
        if (curves.contains(curve))
            series.values = curves.at(curve);
        while (chart.categories.size() < std::ssize(series.values))
            chart.categories += QString::number(chart.categories.size() + 1);
    }
    std::erase_if(chart.series, [](const charts::Series& series) { return series.values.empty(); });
    for (charts::Series& series : chart.series)
        series.values.resize(chart.categories.size(), tables::noNumber);
    if (chart.series.size() == 1)
        chart.subtitle = chart.series.front().name;
    if (chart.series.empty())
        chart.noData = Tr::tr("No curve was recorded.");
    return chart;
}

} // namespace lifelens::experiments
