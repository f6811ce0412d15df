#pragma once

#include "core/runs/novelty.h"
#include "core/stages/encoder.h"
#include "core/stages/month_log.h"
#include "core/stages/store.h"

namespace lifelens::stages {

struct Scored {
    tables::Table predictions;
    Store store;
    runs::Metrics metrics;
    /// These three are of the last month; the declared households are among the known ones.
    std::int64_t households = 0;
    std::int64_t known = 0;
    std::int64_t declared = 0;
    /// The known ones, by stage.
    runs::Census census;
    /// In all the months; unseen ones have no feature that the model knows.
    std::int64_t events = 0;
    std::int64_t unseenEvents = 0;
};

/// What a household did, as the monthly model saw it.
struct Observed {
    std::string_view id;
    /// In order; never empty.
    std::vector<Observation> months;
    /// These two are for imported predictions, which may have been made with births that the workspace lacks.
    bool isAlwaysKnown = false;
    std::vector<Birth> declaredBirths;
    std::int64_t unseenEvents = 0;
};

/// Households, each of which is in the bucket that bucketOf() gives it.
struct Households {
    using Visit = std::function<void(const Observed&)>;

    MonthRange months;
    std::size_t buckets = 0;
    /// In the order of their ids. Safe from any thread.
    std::function<void(std::size_t bucket, const Visit&)> walk;
};

/// The log and the encoder must outlive them.
Households householdsOf(const MonthLog& log, const Encoder& encoder);

/// Whether the predictions also have what they were made from: the columns of evidenceFields().
enum class WithEvidence : std::uint8_t { No, Yes };
/// The month's events, whether the household is in births, the month's own distribution or zeros, and the declared
/// births if they set the stage.
std::vector<tables::Field> evidenceFields(const Encoder& encoder);

struct Scoring {
    Households households;
    const Births& births;
    const Encoder& encoder;
    Method method = Method::BirthMonth;
    QString folder;
    /// What a run that ended with the month before these left. With it, nothing is evaluated.
    const Store* earlier = nullptr;
    WithEvidence withEvidence = WithEvidence::No;
};

/// Follows every household through the months. Training, scoring, importing and the monthly update all do this.
Scored score(const Scoring& scoring, const Progress& progress);

/// Scores all the months of a dataset.
Scored scoreDataset(const workspace::Dataset& dataset, const Encoder& encoder, Method method, const QString& folder,
                    const Progress& progress, WithEvidence withEvidence = WithEvidence::No);

/// Of a run that scored those months.
runs::Outcome outcomeOf(const Scored& scored, MonthRange months, const Encoder& encoder, QJsonObject details);
MonthRange monthsOf(const runs::Run& run);

} // namespace lifelens::stages
