#include "core/stages/stages_protocol.h"

#include "core/json.h"
#include "core/random.h"
#include "core/runs/importance.h"
#include "core/stages/adoption.h"
#include "core/stages/declared_events.h"
#include "core/stages/evaluation.h"
#include "core/stages/features.h"
#include "core/stages/labels.h"
#include "core/stages/scoring.h"
#include "core/tables/frame_builder.h"
#include "core/text.h"

namespace lifelens::stages {
namespace {

using experiments::Criterion;
using tables::Frame;
using tables::Texts;

/// A test row is a month in which a test household did something and had a child, as in the run's own metrics.
experiments::TestRows testMonthsOf(const workspace::Workspace& workspace, const runs::Run& run,
                                   const tables::Table& predictions)
{
    const workspace::Dataset inputs = inputsOf(workspace, run);
    const Encoder encoder = Encoder::load(runs::ModelFile::read(run.modelPath));
    const Stages& stages = encoder.stages;
    const Births births(inputs);
    const DeclaredEvents events(inputs, births);
    experiments::TestRows test{
        .classes = run.details["stages"].toVariant().toStringList(),
        .criteria = {
            {"accuracy", Tr::tr("Accuracy"), Tr::tr("How often the likeliest stage was that of one of the children.")},
            {"log_loss", Tr::tr("Log loss"), Tr::tr("The mean surprise at the children's stages; lower is better."),
             Criterion::Kind::Loss}}};
    tables::FrameBuilder slices({{Tr::tr("stage").toStdString()},
                                 {Tr::tr("events in the month").toStdString()},
                                 {Tr::tr("month").toStdString()}});
    const std::vector<tables::Field> shareFields = stages.shareFields("p_");
    for (std::size_t part = 0; part < predictions.parts.size(); ++part) {
        const Frame frame = runs::readTestRows(predictions, part, predictions.fields);
        for (std::size_t row = 0; row < frame.rows(); ++row) {
            const std::string_view household = (*frame.values<Texts>("user_id"))[row];
            const Month month = monthNumber((*frame.values<tables::Times>("month"))[row]);
            const int active = events.of(household, month);
            const std::vector<Stage> truths = trueStages(births.of(household), month, stages);
            if (active == 0 || truths.empty())
                continue;
            Shares shares{};
            std::ranges::transform(shareFields, shares.begin(), [&](const tables::Field& field) {
                return (*frame.values<tables::Probabilities>(field.name))[row];
            });
            const Stage answer = likeliest(shares);
            float given = 0;
            for (const Stage truth : std::set(truths.begin(), truths.end()))
                given += shares.at(truth);
            test.units.push_back(stableHash(household));
            test.keys.push_back(mix(mix(stableHash(household), month), truths.front()));
            test.cameTrue.push_back(std::ranges::count(truths, answer) > 0);
            test.truths.push_back(test.cameTrue.back() ? answer : truths.front());
            test.answers.push_back(answer);
            test.claims.push_back(shares.at(answer));
            test.criteria[0].values.push_back(test.cameTrue.back() ? 1 : 0);
            test.criteria[1].values.push_back(runs::surpriseAt(given));
            slices.addRow(stages.names()[truths.front()],
                          busynessName(std::ranges::upper_bound(busynessFloors, active) - busynessFloors.begin() - 1),
                          monthText(month));
        }
    }
    test.slices = slices.finish();
    return test;
}

/// They are sparse, so there is a row for each one that a month has.
void writeMonthFeatures(const runs::Job& job, const runs::ModelFile& file, const experiments::FrameSink& write)
{
    using enum tables::ValueType;
    const Encoder encoder = Encoder::load(file);
    const tables::Table& events = job.dataset.requireTable("events");
    const MonthLog log(job.dataset, encoder.keywords, findEventPeriod(events), computeBucketCount(events.rows()),
                       job.folder, job.progress.stage(0, 0.3, Tr::tr("Reading events")));
    const Features features(log.deeds(), encoder);
    const std::vector<std::string> names = encoder.features.words();
    for (std::size_t bucket = 0; bucket < log.buckets(); ++bucket) {
        job.progress.stage(0.3, 1, Tr::tr("Making features")).report(bucket, log.buckets());
        tables::FrameBuilder rows(
            {{"user_id", Id}, {"month", tables::ValueType::Month}, {"feature", Text}, {"value", Number}});
        log.walk(bucket, [&](const Shopper& shopper) {
            for (const ActiveMonth& month : shopper.months) {
                runs::SparseRows row;
                features.append(month, row);
                for (std::size_t entry = 0; entry < row.ids.size(); ++entry)
                    rows.addRow(shopper.id, startOf(month.month), names.at(row.ids[entry] - runs::firstKnownId),
                                row.values[entry]);
            }
        });
        write(rows.finish());
    }
}

} // namespace

experiments::Protocol stagesProtocol()
{
    return {Tr::tr("households"),
            {{"user_id", tables::ValueType::Id}, {"month", tables::ValueType::Month}},
            {},
            testMonthsOf,
            writeMonthFeatures,
            [](const runs::Run& run) {
                return [names = jsonStrings(run.details["stages"])](Frame& frame) { deriveAnswers(frame, names); };
            },
            {},
            {{"events", "user_id"}, {"births", "user_id", false}},
            {},
            [](const runs::ModelFile& file) { return evidenceFields(Encoder::load(file)); },
            adoptScoredMonths,
            [](const experiments::Arrival& arrival, const tables::Table&) { return adoptForeignMonths(arrival); }};
}

} // namespace lifelens::stages
