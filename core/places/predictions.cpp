#include "core/places/predictions.h"

#include "core/parallel.h"
#include "core/runs/study.h"
#include "core/tables/frame_builder.h"

namespace lifelens::places {
namespace {

constexpr std::size_t bucketsPerPart = 16;

std::vector<tables::Field> listedFields()
{
    using enum tables::ValueType;
    return {{"place_id", Id},      {"name", Text},         {"category", Label},     {"latitude", Number},
            {"longitude", Number}, {"popularity", Number}, {"idle_months", Number}, {"last_active", Month},
            {"checked_on", Date},  {"checked_as", Label},  {"sparkline", Text}};
}

std::string sparklineOf(const Window& window)
{
    const float top = std::max(std::ranges::max(window.pulse), 1e-6F);
    std::string line(windowMonths, unheardMonth);
    for (int step = 0; step < windowMonths; ++step) {
        if (window.heard[step] > 0)
            line[step] =
                static_cast<char>(window.isActive[step] ? '1' + std::lround(8 * window.pulse[step] / top) : '0');
    }
    return line;
}

void addPlace(tables::FrameBuilder& rows, const Place& place, const Window& window, const Evidence& evidence)
{
    // Even a place that was never busy is worth a little.
    constexpr double leastPopularity = 0.1;
    const Listing& listing = place.listing;
    const double ownPopularity = std::round(100 * std::expm1(static_cast<double>(window.usualLevel))) / 100;
    Finding check;
    for (const Finding& finding : place.findings) {
        if (finding.isImported() && (!evidence.isDateChosen || finding.month() <= evidence.asOf))
            check = finding;
    }
    rows.addRow(place.id, place.name, place.category, listing.position.latitude, listing.position.longitude,
                std::isnan(listing.popularity) ? std::max(ownPopularity, leastPopularity) : listing.popularity,
                std::round(10.0 * window.idle) / 10, startOf(window.lastActive), check.time,
                check.time == noTime ? ""
                : check.isClosed     ? "closed"
                                     : "open",
                sparklineOf(window));
}

} // namespace

tables::Table predictAll(const Evidence& evidence, const Features& features, Scorer& scorer, const QString& folder,
                         const Progress& progress, const std::function<void(std::size_t, tables::Frame&)>& extend)
{
    const std::size_t buckets = evidence.log.buckets();
    tables::Table table;
    // Features use every core and then the model does, a part at a time.
    for (std::size_t first = 0; first < buckets; first += bucketsPerPart) {
        std::vector<tables::Frame> frames(std::min(bucketsPerPart, buckets - first));
        std::vector<runs::Samples> samples(frames.size());
        std::vector<std::vector<std::pair<std::size_t, float>>> outOfFoldRows(frames.size());
        parallelFor(frames.size(), [&](std::size_t piece) {
            const PlaceBucket read = evidence.log.read(first + piece);
            tables::FrameBuilder rows(listedFields());
            samples[piece].reserve(features.schema(), read.places.size());
            for (const Place& place : read.places) {
                const Window window(place, evidence.log.feeds(), evidence.asOf);
                if (const auto probability = scorer.findOutOfFoldProbability(computeSampleKey(place, window)))
                    outOfFoldRows[piece].emplace_back(samples[piece].rows(), *probability);
                features.append(samples[piece], place, window);
                addPlace(rows, place, window, evidence);
            }
            frames[piece] = rows.finish();
        });
        for (std::size_t piece = 0; piece < frames.size(); ++piece) {
            progress.report(first + piece, buckets);
            tables::Probabilities probabilities = scorer.score(std::exchange(samples[piece], {}));
            for (const auto& [row, probability] : outOfFoldRows[piece])
                probabilities[row] = probability;
            frames[piece].columns.push_back({{"p_expired", tables::ValueType::Probability}, std::move(probabilities)});
            if (extend)
                extend(first + piece, frames[piece]);
        }
        table.fields = frames.front().fields();
        table.parts.push_back(writePart(folder, concatenate(table.fields, frames)));
    }
    return table;
}

} // namespace lifelens::places
