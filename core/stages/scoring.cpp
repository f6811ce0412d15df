#include "core/stages/scoring.h"

#include "core/json.h"
#include "core/parallel.h"
#include "core/stages/declared_answer.h"
#include "core/stages/features.h"
#include "core/text.h"

namespace lifelens::stages {
namespace {

using tables::ValueType;

constexpr std::size_t rowsPerPart = 1U << 20U;

void appendPart(tables::Table& table, const QString& folder, const tables::Frame& frame)
{
    table.fields = frame.fields();
    table.parts.push_back(writePart(folder, frame));
}

void appendParts(tables::Table& table, const tables::Table& more)
{
    table.addFields(more.fields);
    table.parts.insert(table.parts.end(), more.parts.begin(), more.parts.end());
}

class PredictionRows {
public:
    explicit PredictionRows(const Encoder& encoder)
        : m_encoder(encoder), m_shares(encoder.stages, "p_"), m_own(encoder.stages.size())
    {
    }

    std::size_t size() const { return m_shares.size(); }

    void add(std::string_view household, Month month, const Answer& answer, std::optional<runs::Part> part)
    {
        m_shares.add(household, month, answer.shares);
        m_answers.push_back(answer.stage);
        m_known.push_back(answer.isKnown ? 1 : 0);
        m_born.push_back(startOf(answer.born));
        m_children.push_back(answer.children);
        m_sources.push_back(static_cast<Code>(answer.source));
        m_modelStages.push_back(answer.source == Source::Model ? answer.stage : likeliest(answer.shares));
        m_parts.push_back(part ? static_cast<Code>(*part) : noCode);
    }

    /// For every row or for none.
    void addEvidence(const Observation& observation, bool isDeclared, std::string_view births)
    {
        m_events.push_back(observation.events);
        m_declared.push_back(isDeclared ? 1 : 0);
        m_births.add(births);
        for (std::size_t stage = 0; stage < m_own.size(); ++stage)
            m_own[stage].push_back(observation.shares ? (*observation.shares)[stage] : 0);
    }

    tables::Frame take(WithEvidence withEvidence)
    {
        tables::Frame frame = m_shares.take();
        auto& columns = frame.columns;
        const std::vector<std::string>& stageNames = m_encoder.stages.names();
        tables::Texts sources{{sourceNames.begin(), sourceNames.end()}, std::exchange(m_sources, {})};
        tables::Texts modelStages{stageNames, std::exchange(m_modelStages, {})};
        tables::Texts births = std::exchange(m_births, {}).finish();
        columns.insert(columns.begin() + 2,
                       {{"stage", ValueType::Label}, tables::Texts{stageNames, std::exchange(m_answers, {})}});
        columns.push_back({{"known", ValueType::Number}, std::exchange(m_known, {})});
        columns.push_back({{"birth_month", ValueType::Month}, std::exchange(m_born, {})});
        columns.push_back({{"children", ValueType::Number}, std::exchange(m_children, {})});
        if (m_encoder.birthsSetStage) {
            columns.push_back({{sourceColumn, ValueType::Label}, std::move(sources)});
            columns.push_back({{modelStageColumn, ValueType::Label}, std::move(modelStages)});
        }
        columns.push_back(
            {{runs::partColumn, ValueType::Label},
             tables::Texts{{runs::partNames.begin(), runs::partNames.end()}, std::exchange(m_parts, {})}});
        if (withEvidence == WithEvidence::Yes) {
            const std::vector<tables::Field> fields = evidenceFields(m_encoder);
            auto field = fields.begin();
            columns.push_back({*field++, std::exchange(m_events, {})});
            columns.push_back({*field++, std::exchange(m_declared, {})});
            for (tables::Probabilities& own : m_own)
                columns.push_back({*field++, std::exchange(own, {})});
            if (m_encoder.birthsSetStage)
                columns.push_back({*field, std::move(births)});
        }
        return frame;
    }

private:
    const Encoder& m_encoder;
    MonthRows m_shares;
    std::vector<Code> m_answers;
    tables::Numbers m_known;
    tables::Times m_born;
    tables::Numbers m_children;
    std::vector<Code> m_sources;
    std::vector<Code> m_modelStages;
    std::vector<Code> m_parts;
    tables::TextsBuilder m_births;
    tables::Numbers m_events;
    tables::Numbers m_declared;
    std::vector<tables::Probabilities> m_own;
};

/// Scores one bucket, and writes its parts.
class BucketScorer {
public:
    BucketScorer(const Scoring& scoring, std::span<const Tracker> trackers)
        : m_scoring(scoring),
          m_stages(scoring.encoder.stages),
          m_trackers(trackers),
          m_predictions(scoring.encoder),
          m_evidence(m_stages, evidencePrefix),
          m_flows(static_cast<std::size_t>(scoring.households.months.size()) * sides() * sides())
    {
    }

    void run(std::size_t bucket)
    {
        std::vector<Stored> earlier = m_scoring.earlier
                                          ? m_scoring.earlier->readHouseholds(bucket, m_stages, Store::Tracks::With)
                                          : std::vector<Stored>();
        m_households.reserve(earlier.size());
        auto next = earlier.begin();
        m_scoring.households.walk(bucket, [&](const Observed& shopper) {
            for (; next != earlier.end() && next->id < shopper.id; ++next)
                follow(std::move(*next), {});
            const bool isNew = next == earlier.end() || next->id != shopper.id;
            follow(isNew ? Stored{std::string(shopper.id), shopper.months.front().month} : std::move(*next++), shopper);
        });
        for (; next != earlier.end(); ++next)
            follow(std::move(*next), {});

        appendPart(scored.predictions, m_scoring.folder, m_predictions.take(m_scoring.withEvidence));
        appendPart(scored.store.months, m_scoring.folder, m_evidence.take());
        appendPart(scored.store.households, m_scoring.folder, householdsFrame(m_households, m_stages));
        appendPart(scored.store.tracks, m_scoring.folder, tracksFrame(m_households, m_stages));
        m_households = {};
    }

    void addFlowsTo(Flows& flows) const
    {
        for (int index = 0; index < std::ssize(m_flows); ++index) {
            if (m_flows[index] > 0)
                flows[{m_scoring.households.months.first + index / sides() / sides(), index / sides() % sides() - 1,
                       index % sides() - 1}] += m_flows[index];
        }
    }

    Scored scored;
    Scorecard scorecard;

private:
    /// The stages and the unknown.
    int sides() const { return m_stages.size() + 1; }

    void follow(Stored household, const Observed& observed)
    {
        const std::vector<Observation>& observations = observed.months;
        scored.unseenEvents += observed.unseenEvents;
        for (const auto& [month, events, shares] : observations) {
            scored.events += events;
            if (shares)
                m_evidence.add(household.id, month, *shares);
        }
        const std::span<const Birth> children = m_scoring.births.of(household.id);
        const bool birthsSetStage = m_scoring.encoder.birthsSetStage;
        household.state.isAlwaysKnown = observed.isAlwaysKnown || (!birthsSetStage && !children.empty());
        if (birthsSetStage)
            household.state.declaredBirths = observed.declaredBirths.empty()
                                                 ? std::vector(children.begin(), children.end())
                                                 : observed.declaredBirths;
        const std::string birthsText =
            m_scoring.withEvidence == WithEvidence::Yes ? formatBirths(household.state.declaredBirths) : std::string();
        const auto part = children.empty() ? std::nullopt : std::optional(m_scoring.encoder.partOf(household.id));
        if (part == runs::Part::Test && !m_scoring.earlier)
            scorecard.add(observations, children, m_trackers, m_scoring.method);

        const Tracker& tracker = m_trackers[static_cast<std::size_t>(m_scoring.method)];
        const MonthRange months = m_scoring.households.months;
        auto active = observations.begin();
        const auto onMonth = [&](Month month, const Answer& answer) {
            m_predictions.add(household.id, month, answer, part);
            if (m_scoring.withEvidence == WithEvidence::Yes)
                m_predictions.addEvidence(active != observations.end() && active->month == month ? *active++
                                                                                                 : Observation(),
                                          !children.empty(), birthsText);
            ++m_flows[((month - months.first) * sides() + household.stage + 1) * sides() + answer.shownStage() + 1];
            household.stage = answer.shownStage();
            household.probability = answer.probability;
            household.source = answer.source;
            household.children = answer.children;
        };
        tracker.follow(household.state, {std::max(months.first, household.firstMonth), months.last}, observations,
                       onMonth);
        if (m_predictions.size() >= rowsPerPart)
            appendPart(scored.predictions, m_scoring.folder, m_predictions.take(m_scoring.withEvidence));
        ++scored.households;
        scored.known += household.stage != noStage ? 1 : 0;
        scored.declared += household.source == Source::Declared ? 1 : 0;
        m_households.push_back(std::move(household));
    }

    const Scoring& m_scoring;
    const Stages& m_stages;
    std::span<const Tracker> m_trackers;
    PredictionRows m_predictions;
    MonthRows m_evidence;
    std::vector<Stored> m_households;
    /// By month, by the stage before and by the stage after.
    std::vector<std::int64_t> m_flows;
};

} // namespace

Households householdsOf(const MonthLog& log, const Encoder& encoder)
{
    const auto walk = [&log, features = std::make_shared<const Features>(log.deeds(), encoder)](
                          std::size_t bucket, const Households::Visit& visit) {
        const auto isUnseen = [&](const Event& event) { return features->idsOf(event.deed, When::ThisMonth).empty(); };
        runs::SparseRows scratch;
        log.walk(bucket, [&](const Shopper& shopper) {
            Observed observed{shopper.id, features->observe(shopper.months, scratch)};
            for (const ActiveMonth& month : shopper.months)
                observed.unseenEvents += std::ranges::count_if(month.events, isUnseen);
            visit(observed);
        });
    };
    return {log.months(), log.buckets(), walk};
}

std::vector<tables::Field> evidenceFields(const Encoder& encoder)
{
    std::vector<tables::Field> fields{{"events", ValueType::Number}, {"declared", ValueType::Number}};
    std::ranges::move(encoder.stages.shareFields(evidencePrefix), std::back_inserter(fields));
    if (encoder.birthsSetStage)
        fields.push_back({declaredBirthsColumn, ValueType::Text});
    return fields;
}

Scored score(const Scoring& scoring, const Progress& progress)
{
    const Stages& stages = scoring.encoder.stages;
    std::vector<Tracker> trackers;
    for (const Method method : allMethods)
        trackers.push_back(scoring.encoder.tracker(method));

    Scored all;
    Scorecard scorecard;
    Flows flows;
    if (scoring.earlier) {
        all.store.months = scoring.earlier->months;
        all.store.cases = scoring.earlier->cases;
        flows = scoring.earlier->readFlows(stages);
    }
    const auto scoreBucket = [&](std::size_t bucket) {
        auto scorer = std::make_unique<BucketScorer>(scoring, trackers);
        scorer->run(bucket);
        return scorer;
    };
    mapInOrder(scoring.households.buckets, scoreBucket,
               [&](std::size_t bucket, const std::unique_ptr<BucketScorer>& done) {
                   progress.report(bucket + 1, scoring.households.buckets);
                   appendParts(all.predictions, done->scored.predictions);
                   for (const auto table : {&Store::households, &Store::tracks, &Store::months})
                       appendParts(all.store.*table, done->scored.store.*table);
                   all.households += done->scored.households;
                   all.known += done->scored.known;
                   all.declared += done->scored.declared;
                   all.events += done->scored.events;
                   all.unseenEvents += done->scored.unseenEvents;
                   done->addFlowsTo(flows);
                   scorecard.merge(done->scorecard);
               });
    for (const auto& [flow, households] : flows) {
        if (flow.month == scoring.households.months.last && flow.to != noStage)
            all.census[toQString(stages.names()[flow.to])] += static_cast<double>(households);
    }
    if (scorecard.householdCount() < minTestHouseholdCount)
        scorecard = {};
    appendPart(all.store.flows, scoring.folder, flowsFrame(flows, stages));
    if (!scoring.earlier)
        appendPart(all.store.cases, scoring.folder, frameOf(scorecard.counts(), stages));
    all.metrics = scorecard.metrics(scoring.method, stages);
    return all;
}

Scored scoreDataset(const workspace::Dataset& dataset, const Encoder& encoder, Method method, const QString& folder,
                    const Progress& progress, WithEvidence withEvidence)
{
    const tables::Table& events = dataset.requireTable("events");
    const Births births(dataset);
    const MonthLog log(dataset, encoder.keywords, findEventPeriod(events), computeBucketCount(events.rows()), folder,
                       progress.stage(0, 0.3, Tr::tr("Reading events")));
    return score({householdsOf(log, encoder), births, encoder, method, folder, nullptr, withEvidence},
                 progress.stage(0.3, 1, Tr::tr("Following households")));
}

runs::Outcome outcomeOf(const Scored& scored, MonthRange months, const Encoder& encoder, QJsonObject details)
{
    details["stages"] = jsonArray(encoder.stages.names());
    details["first_month"] = monthText(months.first);
    details["last_month"] = monthText(months.last);
    details["households"] = static_cast<qint64>(scored.households);
    details["known_households"] = static_cast<qint64>(scored.known);
    details["declared_households"] = static_cast<qint64>(scored.declared);
    details["unvalidated"] = scored.metrics.empty();
    runs::Outcome outcome{scored.metrics, {}, details, {}, scored.predictions, scored.store.byName()};
    encoder.save(outcome.modelFile);
    return outcome;
}

MonthRange monthsOf(const runs::Run& run)
{
    return {parseMonth(run.details["first_month"].toString()), parseMonth(run.details["last_month"].toString())};
}

} // namespace lifelens::stages
