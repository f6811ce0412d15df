#include "core/places/features.h"

#include "core/places/groups.h"
#include "core/text.h"

namespace lifelens::places {
namespace {

using Shape = runs::Feature::Shape;
using Levels = std::span<const float>;

float meanOf(Levels levels)
{
    return levels.empty() ? unknown : std::reduce(levels.begin(), levels.end()) / static_cast<float>(levels.size());
}

Levels lastOf(Levels levels, std::size_t months)
{
    return levels.last(std::min(months, levels.size()));
}

float activeShareOf(Levels levels)
{
    const auto active = std::ranges::count_if(levels, [](float level) { return level > 0; });
    return levels.empty() ? unknown : static_cast<float>(active) / static_cast<float>(levels.size());
}

/// These count only the months that the source has, so they stand still while it is silent.
void writeSource(runs::RowWriter& row, const std::string& source, const Monthly& monthly)
{
    Monthly kept{};
    const Levels levels(kept.begin(), std::ranges::remove_copy_if(monthly, kept.begin(), [](float level) {
                                          return std::isnan(level);
                                      }).out);
    const auto lastActive = std::ranges::find_if(levels.rbegin(), levels.rend(), [](float level) { return level > 0; });
    const Levels lively = levels.first(levels.rend() - lastActive);
    const Levels year = lastOf(lively, monthsPerYear);
    const float typical = meanOf(year) / activeShareOf(year);
    const Levels yearEarlier = levels.first(levels.size() - lastOf(levels, monthsPerYear).size());
    const float quarter = meanOf(lastOf(levels, 3));
    row.numbers({"levels", group::activity, source},
                std::array{meanOf(lastOf(levels, 1)), quarter, meanOf(lastOf(levels, 6)),
                           meanOf(lastOf(levels, monthsPerYear)), meanOf(levels), typical});
    row.numbers({"changes", group::activity, source},
                std::array{quarter - meanOf(year), quarter - meanOf(lastOf(yearEarlier, 3)),
                           meanOf(lastOf(lively, 1)) - typical, meanOf(lastOf(lively, 3)) - meanOf(year)});
    row.number({"idle", group::silence, source},
               levels.empty() ? unknown : levelOf(static_cast<float>(levels.size() - lively.size())));
    row.number({"lacks_place", group::activity, source}, levels.empty() ? 1 : 0);
}

/// The silence against the place's own habits.
void writeRhythm(runs::RowWriter& row, const Window& window)
{
    float active = 0;
    float heard = 0;
    float gap = 0;
    float longestGap = 0;
    float streak = 0;
    std::array<float, 2> lastYear{};
    for (int step = 0; step < window.silentFrom; ++step) {
        const float isActive = window.isActive[step] ? 1 : 0;
        const float counts = std::max(window.heard[step], isActive);
        active += isActive;
        heard += counts;
        gap = window.isActive[step] ? 0 : gap + counts;
        streak = window.isActive[step] ? streak + 1 : streak * (1 - counts);
        longestGap = std::max(longestGap, gap);
        if (step >= window.silentFrom - monthsPerYear)
            lastYear = {lastYear[0] + isActive, lastYear[1] + counts};
    }
    // The idle months whose twins a year earlier were active, and idle: a season's silence comes back each year.
    std::array<float, 2> twins{};
    for (int step = std::max(window.silentFrom, monthsPerYear); step < windowMonths; ++step) {
        if (const int twin = step - monthsPerYear; twin < window.silentFrom && window.heard[twin] > 0)
            twins.at(window.isActive[twin] ? 0 : 1) += window.heard[step];
    }
    const float rate = (active + 0.5F) / (heard + 1);
    const float recentRate = (lastYear[0] + 0.5F) / (lastYear[1] + 1);
    row.number({idleFeature, group::silence}, levelOf(window.idle));
    row.number({"idle_past_longest_gap", group::silence}, levelOf(window.idle) - levelOf(longestGap));
    row.number({"surprise", group::silence}, levelOf(-window.idle * std::log(1 - recentRate)));
    row.number({"activity_missed", group::silence}, levelOf(window.idle * std::expm1(window.usualLevel)));
    row.numbers({"idle_twins", group::silence}, twins);
    row.numbers({"habits", group::activity},
                std::array{rate, recentRate, levelOf(active), levelOf(longestGap), levelOf(streak)});
    row.number({popularityFeature, group::activity}, window.usualLevel);
    row.numbers({"pulse", group::activity}, window.pulse);
}

void writeVerification(runs::RowWriter& row, const Window& window)
{
    Monthly series{};
    float activeSince = window.verified == noMonth ? unknown : 0;
    for (int step = 0; step < windowMonths; ++step) {
        series[step] = window.monthAt(step) == window.verified ? 1 : 0;
        activeSince += window.monthAt(step) > window.verified && window.isActive[step] ? 1 : 0;
    }
    const float since = window.since(window.verified);
    row.numbers({"verification", group::verification}, series, Shape::Series);
    row.numbers({"verified", group::verification}, std::array{std::isnan(since) ? 0.0F : 1.0F, levelOf(since)});
    row.numbers({"since_verified", group::verification | group::silence},
                std::array{levelOf(activeSince), levelOf(std::min(window.idle, since)),
                           std::clamp(window.idle - since, -12.0F, 12.0F)});
}

} // namespace

Features::Features(const PlaceLog& log, const Context& context, const Encoder& encoder)
    : m_context(context),
      m_encoder(encoder),
      m_usesPosition(!encoder.excludedRoles.contains(coordinatesRole)),
      m_schema{.classes = 2}
{
    for (const Encoder::Attribute& attribute : encoder.attributes)
        m_attributes.push_back(std::ranges::find(log.attributes(), attribute.name) - log.attributes().begin());
    runs::Samples unused;
    runs::RowWriter describer(unused, 0, &m_schema);
    write(describer, {}, Window({}, log.feeds(), log.feeds().end()));
}

void Features::append(runs::Samples& samples, const Place& place, const Window& window, bool isClosed) const
{
    runs::RowWriter row(samples, 0);
    write(row, place, window);
    samples.labels.push_back(isClosed ? 1 : 0);
    samples.sideLabels.push_back(-1);
}

void Features::write(runs::RowWriter& row, const Place& place, const Window& window) const
{
    const std::vector<std::string>& sources = m_encoder.sources;
    for (std::size_t source = 0; source < sources.size(); ++source)
        row.numbers(
            {"series", group::activity | (m_encoder.isRecent[source] ? group::recentSource : 0), sources[source]},
            window.levels[source], Shape::Series);
    Monthly gate{};
    for (int step = 0; step < windowMonths; ++step)
        gate[step] = window.start != noMonth && window.monthAt(step) >= window.start ? 1 : 0;
    row.numbers({"gate", group::age}, gate, Shape::Series);
    writeVerification(row, window);
    row.number({"age", group::age}, levelOf(window.since(window.start)));
    for (std::size_t source = 0; source < sources.size(); ++source)
        writeSource(row, sources[source], window.levels[source]);
    writeRhythm(row, window);
    writeTrends(row, place, window);
    writeListing(row, place, window);
}

void Features::writeTrends(runs::RowWriter& row, const Place& place, const Window& window) const
{
    for (const auto& [peers, name] : {std::pair(Peers::Area, "area"), std::pair(Peers::Category, "category")}) {
        // Of the peers, in the sources and months in which this place could be heard.
        Monthly active{};
        for (int source = 0; source < std::ssize(window.levels); ++source) {
            const Monthly& own = window.levels[source];
            if (window.weights[source] == 0)
                continue;
            const Context::Trend trend = m_context.trendOf(place, peers, source, window.end, own);
            for (int step = 0; step < windowMonths; ++step)
                active[step] += std::isnan(own[step]) ? 0 : window.weights[source] * trend.active[step];
        }
        const auto shareFrom = [&](int step) {
            const float heard = std::reduce(window.heard.begin() + step, window.heard.end());
            return heard > 0 ? std::reduce(active.begin() + step, active.end()) / heard : unknown;
        };
        const float usual = std::max(shareFrom(0), 0.01F);
        const float quarter = std::isnan(shareFrom(windowMonths - 3)) ? usual : shareFrom(windowMonths - 3);
        row.numbers({"trend", group::trends, name}, std::array{quarter, quarter / usual});
        row.number({"idle_among_peers", group::trends | group::silence, name},
                   levelOf(std::reduce(active.begin() + window.silentFrom, active.end()) / usual));
    }
}

void Features::writeListing(runs::RowWriter& row, const Place& place, const Window& window) const
{
    const Context::Company company = m_context.companyOf(place, window.end);
    const auto competitors = static_cast<float>(company.competitors);
    // A successor starts at about the time that the place stops.
    constexpr float noSuccessor = 60;
    const float handover = std::abs(window.since(company.newcomer) - window.since(window.lastActive));
    const bool isNewer = company.newcomer > window.start && !std::isnan(handover);
    row.numbers({"competitors", group::company},
                std::array{levelOf(competitors), static_cast<float>(company.newCompetitors) / (competitors + 3)});
    row.numbers({"same_spot", group::company},
                std::array{levelOf(static_cast<float>(company.atSpot)),
                           levelOf(isNewer ? std::min(handover, noSuccessor) : noSuccessor)});
    const Coordinates position = m_usesPosition ? place.listing.position : Listing().position;
    row.numbers({"position", group::location},
                std::array{static_cast<float>(position.latitude), static_cast<float>(position.longitude)});

    const auto writeWord = [&](const runs::RowWriter::Name& name, std::string_view word,
                               const runs::Vocabulary& vocabulary) {
        row.ids(name, Shape::Sequence, std::array{vocabulary.idOf(labelKey(word))}, 1, {}, vocabulary.size());
    };
    writeWord({"category", group::industry}, place.category, m_encoder.categories);
    for (std::size_t index = 0; index < m_attributes.size(); ++index) {
        const Encoder::Attribute& attribute = m_encoder.attributes[index];
        const std::string_view value =
            m_attributes[index] < place.attributes.size() ? place.attributes[m_attributes[index]] : "";
        row.number({"missing", group::attributes, attribute.name}, value.empty() ? 1 : 0);
        if (attribute.isNumber)
            row.number({"attribute", group::attributes, attribute.name}, attributeNumber(value));
        else
            writeWord({"attribute", group::attributes, attribute.name}, value, attribute.values);
    }
}

} // namespace lifelens::places
