#include "core/stages/adoption.h"

#include "core/stages/declared_answer.h"
#include "core/stages/declared_events.h"
#include "core/stages/labels.h"
#include "core/stages/scoring.h"
#include "core/text.h"

namespace lifelens::stages {
namespace {

/// Reads the distributions of a frame's rows from the columns with a prefix.
class ShareColumns {
public:
    ShareColumns(const tables::Frame& frame, const std::string& prefix, const std::vector<std::string>& stageNames)
    {
        for (const std::string& name : stageNames)
            m_columns.push_back(frame.values<tables::Probabilities>(prefix + name));
    }

    Shares operator[](std::size_t row) const
    {
        Shares shares{};
        std::ranges::transform(m_columns, shares.begin(), [row](const auto* column) { return (*column)[row]; });
        return shares;
    }

private:
    std::vector<const tables::Probabilities*> m_columns;
};

/// Months that arrive in any order, gathered by household.
class ArrivedMonths {
public:
    explicit ArrivedMonths(const experiments::Arrival& arrival)
        : m_arrival(arrival), m_buckets(computeBucketCount(arrival.rows.rows()), arrival.folder)
    {
    }

    /// Hands each part of the rows to `read`, which adds those that tell something.
    void gather(const std::function<void(const tables::Frame&)>& read)
    {
        const tables::Table& rows = m_arrival.rows;
        for (std::size_t part = 0; part < rows.parts.size(); ++part) {
            m_arrival.progress.stage(0, 0.5).report(part, rows.parts.size());
            read(rows.readPart(part, rows.fields));
        }
    }

    void add(std::string_view household, const Observation& observation, bool isAlwaysKnown,
             std::string_view births = {})
    {
        const Entry entry{m_households.add(household), m_birthTexts.add(births), isAlwaysKnown, observation};
        m_buckets.add(bucketOf(household, m_buckets.count()), std::as_bytes(std::span(&entry, 1)));
    }

    runs::Outcome follow(const Births& births, const Encoder& encoder, Method method) const
    {
        const Households households{findFullMonthRange(m_arrival.rows), m_buckets.count(),
                                    std::bind_front(&ArrivedMonths::walk, this)};
        const Scored scored = score({households, births, encoder, method, m_arrival.folder},
                                    m_arrival.progress.stage(0.5, 1, Tr::tr("Following households")));
        runs::Outcome outcome = outcomeOf(scored, households.months, encoder, {});
        outcome.validation.add({validation::ValidationEntry::Kind::RowsUsed, "imported_predictions",
                                QT_TRANSLATE_NOOP("Tr", "Household months of the imported predictions."),
                                m_arrival.rows.rows()});
        return outcome;
    }

private:
    struct Entry {
        Code household = noCode;
        Code births = noCode;
        bool isAlwaysKnown = false;
        Observation observation;
    };

    void walk(std::size_t bucket, const Households::Visit& visit) const
    {
        std::vector<Entry> entries = m_buckets.read<Entry>(bucket);
        std::ranges::sort(entries, {}, [this](const Entry& entry) {
            return std::pair(std::string_view(m_households[entry.household]), entry.observation.month);
        });
        for (auto entry = entries.begin(); entry != entries.end();) {
            const Code household = entry->household;
            Observed observed{.id = m_households[household],
                              .declaredBirths = parseBirths(m_birthTexts[entry->births])};
            for (; entry != entries.end() && entry->household == household; ++entry) {
                if (!observed.months.empty() && observed.months.back().month == entry->observation.month)
                    refuse(Tr::tr("The predictions have the household %1 twice in %2.")
                               .arg(inQuotes(toQString(observed.id)), monthText(entry->observation.month)));
                observed.months.push_back(entry->observation);
                observed.isAlwaysKnown |= entry->isAlwaysKnown;
            }
            visit(observed);
        }
    }

    const experiments::Arrival& m_arrival;
    runs::Buckets m_buckets;
    Dictionary m_households;
    Dictionary m_birthTexts;
};

} // namespace

runs::Outcome adoptScoredMonths(const experiments::Arrival& arrival)
{
    const Encoder encoder = Encoder::load(arrival.file);
    ArrivedMonths arrived(arrival);
    arrived.gather([&](const tables::Frame& frame) {
        const auto& households = *frame.values<tables::Texts>("user_id");
        const auto& months = *frame.values<tables::Times>("month");
        const auto& events = *frame.values<tables::Numbers>("events");
        const auto& declared = *frame.values<tables::Numbers>("declared");
        const auto* births = frame.values<tables::Texts>(declaredBirthsColumn);
        const ShareColumns own(frame, evidencePrefix, encoder.stages.names());
        for (std::size_t row = 0; row < frame.rows(); ++row) {
            if (events[row] > 0)
                arrived.add(households[row],
                            {monthNumber(months[row]), static_cast<int>(events[row]),
                             own[row] == Shares() ? std::nullopt : std::optional(own[row])},
                            !encoder.birthsSetStage && declared[row] > 0, births ? (*births)[row] : std::string_view());
        }
    });
    return arrived.follow(Births(arrival.inputs), encoder, methodNamed(arrival.like.model));
}

runs::Outcome adoptForeignMonths(const experiments::Arrival& arrival)
{
    const Encoder encoder = Encoder::load(arrival.file);
    const Births births(arrival.inputs);
    const DeclaredEvents events(arrival.inputs, births);
    ArrivedMonths arrived(arrival);
    arrived.gather([&](const tables::Frame& frame) {
        const auto& households = *frame.values<tables::Texts>("user_id");
        const auto& months = *frame.values<tables::Times>("month");
        const auto& known = *frame.values<tables::Numbers>("known");
        const ShareColumns given(frame, "p_", encoder.stages.names());
        for (std::size_t row = 0; row < frame.rows(); ++row) {
            const Month month = monthNumber(months[row]);
            const int count = events.of(households[row], month);
            // A month that may be tested counts even where the other run gave the household up.
            const bool isKnown = known[row] > 0;
            const bool isLabelled = !trueStages(births.of(households[row]), month, encoder.stages).empty();
            const bool isObserved = isKnown || (count > 0 && isLabelled);
            arrived.add(households[row], {month, count, isObserved ? std::optional(given[row]) : std::nullopt},
                        isKnown && !isLabelled);
        }
    });
    runs::Outcome outcome = arrived.follow(births, encoder, foreignMethod);
    // Following fills in the months that the other model left out, which must not be taken for its answers.
    outcome.predictions = arrival.rows;
    return outcome;
}

void deriveAnswers(tables::Frame& frame, const std::vector<std::string>& stageNames)
{
    const ShareColumns given(frame, "p_", stageNames);
    const auto* sources = frame.values<tables::Texts>(sourceColumn);
    const auto& previousStages = *frame.values<tables::Texts>("stage");
    const Dictionary stageCodes(stageNames);
    tables::Texts modelStages{stageNames};
    tables::Texts answers{stageNames};
    tables::Times birthMonths = *frame.values<tables::Times>("birth_month");
    for (std::size_t row = 0; row < frame.rows(); ++row) {
        const bool isDeclared = sources && (*sources)[row] == getSourceName(Source::Declared);
        modelStages.codes.push_back(likeliest(given[row]));
        answers.codes.push_back(isDeclared ? stageCodes.find(previousStages[row]) : modelStages.codes.back());
        if (!isDeclared)
            birthMonths[row] = noTime;
    }
    for (tables::Column& column : frame.columns) {
        if (column.field.name == "stage")
            column.values = answers;
        else if (column.field.name == modelStageColumn)
            column.values = modelStages;
        else if (column.field.name == "birth_month")
            column.values = birthMonths;
    }
}

} // namespace lifelens::stages
