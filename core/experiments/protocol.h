#pragma once

#include "core/runs/study.h"
#include "core/tables/totals.h"

namespace lifelens::experiments {

/// One way of scoring test rows.
struct Criterion {
    enum class Kind : std::uint8_t {
        Mean,
        Loss,             ///< A mean in which lower is better.
        AveragePrecision, ///< Of rows ranked by their values; those whose truth is 1 are the ones to find.
    };

    /// Among a run's metrics.
    QString key;
    QString title;
    QString help;
    Kind kind = Kind::Mean;
    /// One for each row; NaN where it does not apply.
    std::vector<float> values;
};

/// The rows that a run was tested on, and how it did on each.
struct TestRows {
    QStringList classes;
    /// The same for the same row, with the same truth, in any run.
    std::vector<std::uint64_t> keys;
    /// The user or the place. Its rows are not independent, so they are resampled together.
    std::vector<std::uint64_t> units;
    std::vector<int> truths;
    std::vector<int> answers;
    /// For calibration: a probability that the run gave, and whether that came true.
    std::vector<float> claims;
    std::vector<bool> cameTrue;
    /// The main one first.
    std::vector<Criterion> criteria;
    /// Text columns to break the results down by, named for people.
    tables::Frame slices;
};

/// A model with some settings changed.
struct Variant {
    QString name;
    QString model;
    QStringList assignments;
};

using FrameSink = std::function<void(const tables::Frame&)>;

/// A table whose rows can be dealt out by user or by place.
struct KeyedKind {
    std::string kind;
    std::string role;
    /// Whether its rows lead to predictions, so that a copy in every share would double them.
    bool makesRows = true;
};

/// Predictions that were made elsewhere, on their way to becoming a run.
struct Arrival {
    /// The run that they were made with, or are matched to.
    const runs::Run& like;
    const workspace::Dataset& inputs;
    const runs::ModelFile& file;
    /// With the columns of that run's stored predictions.
    tables::Table rows;
    QString folder;
    Progress progress;
};

/// What comparing, importing, exporting and scoring on a cluster need to know of a study.
struct Protocol {
    /// What is resampled, in the plural.
    QString units;
    /// The columns of `predict`'s file that say which row is which.
    std::vector<tables::Field> keyFields;
    std::vector<Variant> ablations;
    /// `predictions` is the run's table that holds its test rows.
    std::function<TestRows(const workspace::Workspace&, const runs::Run&, const tables::Table& predictions)> testRows;
    /// Hands over the features that the saved model sees in the job's dataset.
    std::function<void(const runs::Job&, const runs::ModelFile&, const FrameSink&)> features;
    /// If given, makes what brings the other columns of frames, in order, in line with another model's probabilities.
    std::function<std::function<void(tables::Frame&)>(const runs::Run&)> makeDeriver;
    /// If training reads more than tables: whether that is still as the run found it.
    std::function<bool(const workspace::Workspace&, const runs::Run&)> isCurrent;

    /// The main one first.
    std::vector<KeyedKind> keyedKinds;
    /// If scoring needs more of the other shares than their tables' profiles: adds that up for one share, which must
    /// hold all the rows of its users or places.
    std::function<void(const workspace::Dataset&, const runs::ModelFile&, const QString& folder, tables::TotalsWriter&)>
        summarise;
    /// If given, the columns that `score` writes for the pages and a run does not store.
    std::function<std::vector<tables::Field>(const runs::ModelFile&)> shippedFields;
    /// Makes all that the pages need of what `score` wrote, which has those columns too.
    std::function<runs::Outcome(const Arrival&)> adoptScored;
    /// The same, of a run's own predictions and test rows with another model's probabilities in them.
    std::function<runs::Outcome(const Arrival&, const tables::Table& tested)> adoptForeign;
};

const Protocol& protocolOf(const QString& study);

/// The column of `score`'s output that says which model file made it; see runs::ModelFile::readId().
inline constexpr auto modelIdColumn = "model_id";

/// The table that holds a run's test rows: its predictions, or for some studies a side table.
tables::Table testTableOf(const workspace::Workspace& workspace, const runs::Run& run);
/// Refuses a run that has none.
TestRows testRowsOf(const workspace::Workspace& workspace, const runs::Run& run);

/// Samples as columns, named `feature` or `feature[place]`. Ids are their numbers in the model's vocabularies.
void appendSamples(tables::Frame& frame, const runs::Schema& schema, const runs::Samples& samples);

} // namespace lifelens::experiments
