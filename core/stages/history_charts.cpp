#include "core/stages/history_charts.h"

#include "core/stages/population_charts.h"
#include "core/text.h"

#include <ranges>

namespace lifelens::stages {
namespace {

using charts::Chart;
using charts::Series;

/// Starts with no data in any month.
Series laneOf(const QString& name, std::size_t months)
{
    return {.name = name,
            .values = std::vector(months, tables::noNumber),
            .keys = std::vector<int>(months),
            .notes = QStringList(static_cast<qsizetype>(months), QString())};
}

void setCell(Series& lane, int place, const Shares& shares, const QString& note)
{
    lane.keys[place] = likeliest(shares);
    lane.values[place] = shares[likeliest(shares)];
    lane.notes[place] = note;
}

/// When the tracks that have a lane of their own opened: the best supported, in the order of their opening.
std::vector<Month> tracksWithLanes(std::span<const Moment> moments)
{
    constexpr std::size_t mostLanes = 5;
    std::map<Month, int> counts;
    for (const Moment& moment : moments) {
        if (moment.step.kind != Step::Kind::Shifted)
            ++counts[moment.step.track];
    }
    std::vector<Month> opened;
    std::ranges::copy(counts | std::views::keys, std::back_inserter(opened));
    std::ranges::sort(opened, std::greater(), [&](Month track) { return std::pair(counts[track], track); });
    opened.resize(std::min(opened.size(), mostLanes));
    std::ranges::sort(opened);
    return opened;
}

std::vector<Series> trackLanes(const Replay& replay)
{
    const std::vector<Month> opened = tracksWithLanes(replay.moments);
    std::vector<Series> lanes;
    for (const Month track : opened)
        lanes.push_back(laneOf(Tr::tr("Track %1").arg(trackNumber(replay.moments, track)), replay.moments.size()));
    Series others = laneOf(Tr::tr("Other tracks"), replay.moments.size());
    for (int place = 0; place < std::ssize(replay.moments); ++place) {
        const Moment& moment = replay.moments[place];
        for (const Track& track : moment.after.tracks) {
            const bool tookMonth = moment.step.track == track.opened;
            const QString note = !tookMonth                               ? QString("›")
                                 : moment.step.kind == Step::Kind::Opened ? QString("+")
                                                                          : QString::number(track.count);
            const auto own = std::ranges::find(opened, track.opened);
            if (own != opened.end() || tookMonth)
                setCell(own != opened.end() ? lanes[own - opened.begin()] : others, place,
                        replay.tracker.sharesOf(track, moment.month), note);
        }
    }
    if (!others.notes.join(QString()).isEmpty())
        lanes.push_back(std::move(others));
    return lanes;
}

QString answerText(const Results& results, const Moment& moment)
{
    const Answer& answer = moment.answer;
    const Stage modelStage = likeliest(answer.shares);
    const QString stage = Tr::tr("%1 at %2").arg(results.nameOf(modelStage), percentText(answer.shares[modelStage], 0));
    if (answer.source == Source::Declared) {
        const QString declared = Tr::tr("Declared: %1.").arg(results.namesOf(moment.truths));
        return moment.after.tracks.empty() ? declared : declared + u' ' + Tr::tr("The model alone says %1.").arg(stage);
    }
    QString text = answer.children == 0 ? Tr::tr("The household is unknown; the likeliest stage is %1.").arg(stage)
                   : answer.children == 1
                       ? Tr::tr("The answer is %1.").arg(stage)
                       : Tr::tr("The answer is %1, with %2 children.").arg(stage, countText(answer.children));
    if (!moment.truths.empty())
        text += u' ' + Tr::tr("The truth is %1.").arg(results.namesOf(moment.truths));
    return text;
}

} // namespace

Replay::Replay(const Results& ofRun, const Record& ofHousehold, Method by, Month month)
    : results(ofRun),
      record(ofHousehold),
      method(by),
      tracker(results.encoder.tracker(method)),
      moments(replay(results, record, tracker)),
      markedPlace(std::clamp(month, record.firstMonth, results.months.last) - record.firstMonth)
{
}

Chart historyChart(const Replay& replay)
{
    const Results& results = replay.results;
    Chart chart{.type = Chart::Type::Heat,
                .title = Tr::tr("Household %1").arg(toQString(replay.record.id)),
                .categoryTitle = Tr::tr("Month"),
                .valueTitle = Tr::tr("Chance"),
                .categories = monthNames({replay.record.firstMonth, results.months.last}),
                .marked = replay.markedPlace};
    if (const Moment& moment = replay.marked(); moment.answer.source == Source::Declared)
        chart.subtitle =
            Tr::tr("In %1 the stage is %2, by the declared birthday. The chances and tracks are the model's.")
                .arg(monthText(moment.month), results.nameOf(moment.answer.stage));
    for (Stage stage = 0; stage < results.stages().size(); ++stage) {
        chart.keys.push_back({results.nameOf(stage), charts::seriesColour(stage)});
        Series& row = chart.series.emplace_back(Series{results.nameOf(stage), charts::seriesColour(stage)});
        for (const Moment& moment : replay.moments)
            row.values.push_back(moment.after.tracks.empty() ? tables::noNumber : moment.answer.shares[stage]);
    }
    Series alone = laneOf(Tr::tr("Month alone"), replay.moments.size());
    for (int place = 0; place < std::ssize(replay.moments); ++place) {
        if (const std::optional<Shares>& own = replay.moments[place].own)
            setCell(alone, place, *own, {});
    }
    chart.series.push_back(std::move(alone));
    if (replay.method != Method::Memoryless)
        std::ranges::move(trackLanes(replay), std::back_inserter(chart.series));

    for (const Birth child : replay.record.births | std::views::reverse) {
        Series truth = laneOf(Tr::tr("Born %1").arg(monthText(middleOf(child))), replay.moments.size());
        for (int place = 0; place < std::ssize(replay.moments); ++place) {
            if (const Stage stage = results.stages().at(replay.moments[place].month - middleOf(child));
                stage != noStage) {
                truth.keys[place] = stage;
                truth.values[place] = 1;
            }
        }
        chart.series.push_back(std::move(truth));
    }
    return chart;
}

Chart stepChart(const Replay& replay)
{
    constexpr std::size_t mostTracks = 3;
    const Moment& moment = replay.marked();
    Chart chart{.type = Chart::Type::Heat,
                .title = Tr::tr("The step of %1").arg(monthText(moment.month)),
                .subtitle = stepText(replay.moments, moment) + u' ' + answerText(replay.results, moment),
                .categoryTitle = Tr::tr("Shifted tracks (×count), the month, the result"),
                .valueTitle = Tr::tr("Chance")};
    for (Stage stage = 0; stage < replay.results.stages().size(); ++stage)
        chart.series.push_back({replay.results.nameOf(stage), charts::seriesColour(stage)});
    const auto addColumn = [&](const QString& name, const Shares& shares) {
        chart.categories += name;
        for (std::size_t stage = 0; stage < chart.series.size(); ++stage) {
            chart.series[stage].values.push_back(shares[stage]);
            chart.series[stage].notes += shares[stage] < 0.005F ? QString() : percentText(shares[stage], 0);
        }
    };
    const auto addTrack = [&](const Track& track) {
        addColumn(Tr::tr("T%1 ×%2").arg(trackNumber(replay.moments, track.opened)).arg(track.count),
                  replay.tracker.sharesOf(track, moment.month));
    };

    std::vector<Track> shifted = moment.before.tracks;
    std::ranges::sort(shifted, std::greater(), [&](const Track& track) {
        return std::tuple(track.opened == moment.step.track, track.count, track.moved);
    });
    shifted.resize(std::min(shifted.size(), mostTracks));
    std::ranges::sort(shifted, {}, &Track::opened);
    std::ranges::for_each(shifted, addTrack);
    if (moment.own) {
        chart.marked = static_cast<int>(chart.categories.size());
        addColumn(Tr::tr("Month"), *moment.own);
        addTrack(*std::ranges::find(moment.after.tracks, moment.step.track, &Track::opened));
    }
    if (chart.categories.isEmpty())
        chart.noData = Tr::tr("Nothing has spoken of a child yet.");
    return chart;
}

Chart birthChart(const Replay& replay)
{
    const Moment& moment = replay.marked();
    const std::vector<const Track*> children = replay.tracker.children(moment.after, moment.month);
    Chart chart{.type = Chart::Type::Lines,
                .title = Tr::tr("Birth month"),
                .categoryTitle = Tr::tr("Month of birth"),
                .valueTitle = Tr::tr("Chance")};
    const QString declared =
        moment.answer.source == Source::Declared
            ? Tr::tr("Declared: %1.").arg(toQString(formatBirths(moment.after.declaredBirths)).replace(";", "; "))
            : QString();
    if (children.empty()) {
        chart.noData = declared.isEmpty() ? Tr::tr("There is no child in %1.").arg(monthText(moment.month)) : declared;
        return chart;
    }
    constexpr int margin = 6;
    MonthRange shown{children.front()->born, children.front()->born};
    QStringList intervals;
    for (const Track* child : children) {
        const MonthRange interval = replay.tracker.birthInterval(*child);
        shown = {std::min(shown.first, interval.first - margin), std::max(shown.last, interval.last + margin)};
        intervals += Tr::tr("%1 to %2").arg(monthText(interval.first), monthText(interval.last));
    }
    chart.subtitle = Tr::tr("80% within %1").arg(intervals.join("; "));
    if (!declared.isEmpty())
        chart.subtitle = declared + u' ' + Tr::tr("The model alone: %1").arg(chart.subtitle);
    chart.categories = monthNames(shown);
    const Stages& stages = replay.results.stages();
    for (const Track* child : children) {
        Series curve{monthText(child->born),
                     charts::seriesColour(likeliest(replay.tracker.sharesOf(*child, moment.month)))};
        for (Month born = shown.first; born <= shown.last; ++born) {
            const int cell = child->moved - born - stages.firstAge();
            curve.values.push_back(cell >= 0 && cell < stages.span() ? child->ages[cell] : 0);
        }
        chart.series.push_back(std::move(curve));
    }
    return chart;
}

} // namespace lifelens::stages
