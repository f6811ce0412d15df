#include "core/needs/needs_protocol.h"

#include "core/cube/filter.h"
#include "core/json.h"
#include "core/needs/predictions.h"
#include "core/needs/saved_model.h"
#include "core/parallel.h"
#include "core/runs/importance.h"
#include "core/tables/kinds.h"
#include "core/tables/sorting.h"
#include "core/text.h"

namespace lifelens::needs {
namespace {

using experiments::Criterion;
using tables::Frame;
using tables::Texts;

/// Reads rows of probabilities out of stored predictions. A need that is new since training has no column, and gets 0.
class ProbabilityRows {
public:
    ProbabilityRows(const Frame& frame, const std::vector<std::string>& needs) : m_row(needs.size())
    {
        for (const std::string& need : needs)
            m_columns.push_back(frame.values<tables::Probabilities>(std::string(probabilityPrefix) + need));
    }

    PerNeed operator[](std::size_t row)
    {
        std::ranges::transform(m_columns, m_row.begin(),
                               [row](const tables::Probabilities* column) { return column ? (*column)[row] : 0; });
        return m_row;
    }

private:
    std::vector<const tables::Probabilities*> m_columns;
    std::vector<float> m_row;
};

std::vector<Criterion> needsCriteria()
{
    return {{"sa", "SA", Tr::tr("Sort accuracy: 1 if the true need ranks first, and 0 if it ranks last.")},
            {"vdsa", "VDSA", Tr::tr("SA over the orders that were delivered.")},
            {"issa", "ISSA", Tr::tr("SA over the orders in store.")},
            {"top1", Tr::tr("Top 1"), Tr::tr("How often the likeliest need was the true one.")},
            {"log_loss", Tr::tr("Log loss"), Tr::tr("The mean surprise at the true need; lower is better."),
             Criterion::Kind::Loss}};
}

void addScene(experiments::TestRows& test, PerNeed probabilities, Need need, Way way)
{
    const auto top = std::ranges::max_element(probabilities);
    const auto accuracy = static_cast<float>(sortAccuracy(probabilities, need));
    test.truths.push_back(need);
    test.answers.push_back(static_cast<int>(top - probabilities.begin()));
    test.claims.push_back(*top);
    test.cameTrue.push_back(test.answers.back() == need);
    const std::array values{accuracy, way == Way::Delivery ? accuracy : NAN, way == Way::InStore ? accuracy : NAN,
                            test.cameTrue.back() ? 1.0F : 0.0F, runs::surpriseAt(probabilities[need])};
    for (std::size_t criterion = 0; criterion < values.size(); ++criterion)
        test.criteria[criterion].values.push_back(values.at(criterion));
}

experiments::TestRows testScenesOf(const workspace::Workspace&, const runs::Run& run, const tables::Table& predictions)
{
    // In the order of a trained run, so that a run applied to new needs compares with one that was retrained on them.
    std::vector<std::string> names = jsonStrings(run.details["needs"]);
    std::ranges::sort(names, {}, labelKey);
    const Dictionary needs(names);
    const Periods periods;
    std::vector<std::string> periodNames;
    for (int period = 0; period < periods.count(); ++period)
        periodNames.push_back(QString("%1–%2")
                                  .arg(periods.firstHour(period), 2, 10, QChar(u'0'))
                                  .arg(periods.lastHour(period), 2, 10, QChar(u'0'))
                                  .toStdString());

    experiments::TestRows test{.classes = QJsonValue(jsonArray(names)).toVariant().toStringList(),
                               .criteria = needsCriteria()};
    tables::TextsBuilder byNeed, byPeriod, byArea, byMonth;
    std::string month;
    for (std::size_t part = 0; part < predictions.parts.size(); ++part) {
        const Frame frame = runs::readTestRows(predictions, part, predictions.fields);
        if (frame.rows() == 0)
            continue;
        const Texts& users = *frame.values<Texts>("user_id");
        const Texts& truths = *frame.values<Texts>("need");
        const Texts& ways = *frame.values<Texts>("way");
        const tables::Times& times = *frame.values<tables::Times>("time");
        Texts areas = *frame.values<Texts>("area");
        for (std::string& area : areas.words)
            area = cube::labelText(cube::areaFacet, area).toStdString();
        ProbabilityRows probabilities(frame, names);
        for (std::size_t row = 0; row < frame.rows(); ++row) {
            const auto need = static_cast<Need>(needs.find(truths[row]));
            test.units.push_back(stableHash(users[row]));
            test.keys.push_back(mix(mix(test.units.back(), times[row].time_since_epoch().count()), need));
            addScene(test, probabilities[row], need, wayNamed(ways[row]));
            byNeed.add(truths[row]);
            byPeriod.add(periodNames[periods.of(hourOf(times[row]))]);
            byArea.add(areas[row]);
            month.clear();
            appendTime(month, times[row], Precision::Month);
            byMonth.add(month);
        }
    }
    test.slices = {{{{Tr::tr("need").toStdString()}, byNeed.finish()},
                    {{Tr::tr("period").toStdString()}, byPeriod.finish()},
                    {{Tr::tr("area").toStdString()}, byArea.finish()},
                    {{Tr::tr("month").toStdString()}, byMonth.finish()}}};
    return test;
}

void writeSceneFeatures(const runs::Job& job, const runs::ModelFile& file, const experiments::FrameSink& write)
{
    const SavedModel model(job, file, job.progress.stage(0, 0.1));
    const auto frameOf = [&](std::size_t bucket) {
        std::vector<Event> events;
        tables::TextsBuilder parts;
        const runs::Samples samples = model.features.samplesOf(bucket, std::nullopt, [&](const Scene& scene) {
            events.push_back(scene.event);
            parts.add(runs::partNames.at(static_cast<std::size_t>(scene.part)));
        });
        // The user, the time, the need and the way.
        Frame frame = describeScenes(model.scenes, events);
        frame.columns.resize(4);
        frame.columns.push_back({{runs::partColumn, tables::ValueType::Label}, parts.finish()});
        experiments::appendSamples(frame, model.features.schema(), samples);
        return frame;
    };
    mapInOrder(model.log.buckets.count(), frameOf, [&](std::size_t bucket, const Frame& frame) {
        job.progress.stage(0.1, 1, Tr::tr("Making features")).report(bucket, model.log.buckets.count());
        write(frame);
    });
}

/// The way follows from the needs, by how the matched orders of each came. What is new to a user is judged by the
/// matched rows alone.
std::function<void(Frame&)> deriverFor(const runs::Run& run)
{
    struct Past {
        NeedSet before = 0;
        NeedSet withBasket = 0;
        Time last = noTime;
    };
    const std::vector<std::string> names = jsonStrings(run.details["needs"]);
    return [names, pasts = std::map<std::string, Past, std::less<>>()](Frame& frame) mutable {
        const Dictionary needs(names);
        const Texts& truths = *frame.values<Texts>("need");
        std::vector<double> orders(names.size());
        std::vector<double> delivered(names.size());
        for (std::size_t row = 0; row < frame.rows(); ++row) {
            ++orders[needs.find(truths[row])];
            delivered[needs.find(truths[row])] += wayNamed((*frame.values<Texts>("way"))[row]) == Way::Delivery ? 1 : 0;
        }
        std::ranges::transform(delivered, orders, delivered.begin(),
                               [](double some, double all) { return some / std::max(all, 1.0); });
        ProbabilityRows probabilities(frame, names);
        tables::Probabilities delivery;
        Texts newNeeds{names};
        for (std::size_t row = 0; row < frame.rows(); ++row) {
            Past& past = pasts[std::string((*frame.values<Texts>("user_id"))[row])];
            if (const Time time = (*frame.values<tables::Times>("time"))[row]; std::exchange(past.last, time) != time)
                past.before = past.withBasket;
            past.withBasket |= only(static_cast<Need>(needs.find(truths[row])));
            newNeeds.codes.push_back(likeliestNew(probabilities[row], past.before));
            delivery.push_back(static_cast<float>(
                std::inner_product(delivered.begin(), delivered.end(), probabilities[row].begin(), 0.0)));
        }
        for (tables::Column& column : frame.columns) {
            if (column.field.name == "way_delivery")
                column.values = delivery;
            else if (column.field.name == "likeliest_new_need")
                column.values = newNeeds;
        }
    };
}

runs::Outcome adoptScoredScenes(const experiments::Arrival& arrival)
{
    const auto requireAmong = [&](const char* column, const Dictionary& known) {
        for (const std::string& word : countWords(arrival.rows, column).words.words()) {
            if (known.find(word) == noCode)
                refuse(Tr::tr("The column %1 has %2, which the model cannot have written.")
                           .arg(column, inQuotes(toQString(word))));
        }
        if (arrival.rows.profile().filled[column] != arrival.rows.rows())
            refuse(Tr::tr("The column %1 has empty cells, which the model cannot have written.").arg(column));
    };
    // Needs that are new since training follow the model's own.
    Dictionary needs(jsonStrings(arrival.like.details["needs"]));
    for (const std::string& need : countWords(arrival.rows, "need").words.words()) {
        if (needs.size() < tables::maxNeeds)
            needs.add(need);
    }
    requireAmong("need", needs);
    requireAmong(runs::partColumn, Dictionary({runs::partNames.begin(), runs::partNames.end()}));
    return {.details = {{"needs", jsonArray(needs.words())}},
            .predictions = sortedByTime(arrival.rows, arrival.folder, arrival.progress)};
}

} // namespace

experiments::Protocol needsProtocol()
{
    return {Tr::tr("users"),
            {{"user_id", tables::ValueType::Id}, {"time", tables::ValueType::Time}},
            {{Tr::tr("neon, no way task"), "neon", {"way_task=false"}},
             {Tr::tr("neon, no group features"), "neon", {"group_features=false"}},
             {Tr::tr("neon, no context features"), "neon", {"context_features=false"}},
             {Tr::tr("neon, as in the paper"),
              "neon",
              {"added_term=none", "extra_features=false", "user_id=true", "dropout=0", "schedule=constant",
               "weight_decay=0"}}},
            testScenesOf,
            writeSceneFeatures,
            deriverFor,
            {},
            {{"events", "user_id"}, {"users", "user_id", false}, {"births", "user_id", false}},
            {},
            {},
            adoptScoredScenes,
            [](const experiments::Arrival& arrival, const tables::Table&) {
                return runs::Outcome{.predictions = arrival.rows};
            }};
}

} // namespace lifelens::needs
