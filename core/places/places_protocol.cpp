#include "core/places/places_protocol.h"

#include "core/places/adoption.h"
#include "core/places/evidence.h"
#include "core/places/features.h"
#include "core/random.h"
#include "core/runs/importance.h"
#include "core/tables/frame_builder.h"

namespace lifelens::places {
namespace {

using experiments::Criterion;
using tables::Frame;
using tables::Texts;

/// Each place's category and popularity, from the run's predictions for all of them.
std::map<std::string, std::pair<std::string, double>, std::less<>> listingsOf(const tables::Table& all,
                                                                              const Texts& wanted)
{
    const Dictionary ids(wanted.words);
    std::map<std::string, std::pair<std::string, double>, std::less<>> listings;
    for (std::size_t part = 0; part < all.parts.size() && all.has("popularity"); ++part) {
        const Frame frame = all.readPart(part, all.select({"place_id", "category", "popularity"}));
        const Texts& places = *frame.values<Texts>("place_id");
        for (std::size_t row = 0; row < frame.rows(); ++row) {
            if (ids.find(places[row]) != noCode)
                listings[std::string(places[row])] = {std::string((*frame.values<Texts>("category"))[row]),
                                                      (*frame.values<tables::Numbers>("popularity"))[row]};
        }
    }
    return listings;
}

std::string popularityBand(double popularity)
{
    const double floor = std::pow(10, std::floor(std::log10(std::max(popularity, 0.1))));
    return popularity > 0 ? Tr::tr("from %1").arg(floor, 0, 'g', 10).toStdString() : std::string();
}

experiments::TestRows testChecksOf(const workspace::Workspace& workspace, const runs::Run& run,
                                   const tables::Table& tested)
{
    const Frame frame = tested.readAll();
    const Texts& places = *frame.values<Texts>("place_id");
    auto listings = listingsOf(workspace.loadTable(run.predictionsId), places);
    experiments::TestRows test{
        .classes = {Tr::tr("open"), Tr::tr("closed")},
        .criteria = {{"average_precision", Tr::tr("Average precision"),
                      Tr::tr("The mean precision as the closed places are found, from the top of the list down."),
                      Criterion::Kind::AveragePrecision},
                     {"log_loss", Tr::tr("Log loss"),
                      Tr::tr("The mean surprise at what the check found; lower is better."), Criterion::Kind::Loss}}};
    tables::FrameBuilder slices(
        {{Tr::tr("category").toStdString()}, {Tr::tr("popularity").toStdString()}, {Tr::tr("month").toStdString()}});
    for (std::size_t row = 0; row < frame.rows(); ++row) {
        const bool isClosed = (*frame.values<Texts>("status"))[row] == "closed";
        const float probability = (*frame.values<tables::Probabilities>("p_expired"))[row];
        const QString month = frame.find("month")->text(row);
        test.units.push_back(stableHash(places[row]));
        test.keys.push_back(mix(stableHash(month.toStdString(), test.units.back()), isClosed ? 1 : 0));
        test.truths.push_back(isClosed ? 1 : 0);
        test.answers.push_back(probability >= 0.5F ? 1 : 0);
        test.claims.push_back(probability);
        test.cameTrue.push_back(isClosed);
        test.criteria[0].values.push_back(probability);
        test.criteria[1].values.push_back(runs::surpriseAt(isClosed ? probability : 1 - probability));
        const auto& [category, popularity] = listings[std::string(places[row])];
        slices.addRow(category, popularityBand(popularity), month);
    }
    test.slices = slices.finish();
    return test;
}

void writePlaceFeatures(const runs::Job& job, const runs::ModelFile& file, const experiments::FrameSink& write)
{
    const Encoder encoder = Encoder::load(file);
    const Evidence evidence(job.dataset, DecisionLog(*job.workspace, job.dataset.name), job.settings, job.folder,
                            job.progress.stage(0, 0.3), encoder.getInputs());
    const Features features(evidence.log, evidence.context, encoder);
    for (std::size_t bucket = 0; bucket < evidence.log.buckets(); ++bucket) {
        job.progress.stage(0.3, 1, Tr::tr("Making features")).report(bucket, evidence.log.buckets());
        const PlaceBucket read = evidence.log.read(bucket);
        runs::Samples samples;
        tables::FrameBuilder ids({{"place_id", tables::ValueType::Id}});
        for (const Place& place : read.places) {
            features.append(samples, place, Window(place, evidence.log.feeds(), evidence.asOf));
            ids.addRow(place.id);
        }
        Frame frame = ids.finish();
        experiments::appendSamples(frame, features.schema(), samples);
        write(frame);
    }
}

void summarisePlaces(const workspace::Dataset& dataset, const runs::ModelFile& file, const QString& folder,
                     tables::TotalsWriter& totals)
{
    InputSelection inputs = Encoder::load(file).getInputs();
    inputs.keepsStrayRows = true;
    const PlaceLog log(dataset, {}, folder, {}, inputs);
    addTallies(log.tallies(), totals);
    addContextTotals(log, totals);
}

} // namespace

experiments::Protocol placesProtocol()
{
    return {.units = Tr::tr("places"),
            .keyFields = {{"place_id", tables::ValueType::Id}},
            .testRows = testChecksOf,
            .features = writePlaceFeatures,
            .isCurrent =
                [](const workspace::Workspace& workspace, const runs::Run& run) {
                    return run.details["last_decision"].toInteger() == DecisionLog(workspace, run.dataset).lastId();
                },
            .keyedKinds = {{"activity", "place_id"},
                           {"places", "place_id"},
                           {"events", "venue_id"},
                           {"checks", "place_id", false}},
            .summarise = summarisePlaces,
            .shippedFields = [](const runs::ModelFile&) { return std::vector{asOfField(), dossierField()}; },
            .adoptScored = adoptScoredPlaces,
            .adoptForeign = adoptForeignPlaces};
}

} // namespace lifelens::places
