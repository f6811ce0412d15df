#pragma once

#include "core/coverage/joins.h"
#include "core/runs/run.h"

namespace lifelens::tables {
class Totals;
}

namespace lifelens::runs {

/// What is asked of a model that scores away from its workspace.
struct Shipping {
    /// If the dataset is only some users or places of a platform, what `summarise` found in all of them.
    const tables::Totals* whole = nullptr;
    /// Whether the predictions must have all that the pages need to show them.
    bool isForPages = true;
    /// Whether flagged places take their evidence and reasons along.
    bool hasReasons = false;
    /// Whether the predictions of a needs model include the life stage that it inferred for each user.
    bool hasLifeStage = false;
};

/// What a study is given to work with.
struct Job {
    const workspace::Dataset& dataset;
    const ModelType& model;
    const Settings& settings;
    std::uint32_t seed = 0;
    /// For the predictions, and for what outgrows memory.
    QString folder;
    Progress progress;
    /// For review decisions, and settings that name another run. A job has either this or the next.
    const workspace::Workspace* workspace = nullptr;
    const Shipping* shipping = nullptr;
    /// Every model type, for a study that refits another study's model. Empty unless the job trains.
    std::span<const ModelType> models;

    /// Null unless the dataset is a share of a platform.
    const tables::Totals* whole() const { return shipping ? shipping->whole : nullptr; }
};

enum class Rows : std::uint8_t { All, Test };

/// Receives the result of data validation. Returns false if only that was requested, and training must not start.
using ValidationCallback = std::function<bool(const validation::ValidationReport&)>;

/// The predictions that `predict` exports.
struct ExportSource {
    /// The dataset that was scored, which need not be the run's.
    QString dataset;
    tables::Table predictions;
    /// The details of the run, or of Study::apply if it scored the dataset just now.
    QJsonObject details;
};

/// Completes `exported`, which was read from part `part` of the predictions.
using ExportCompleter = std::function<void(std::size_t part, tables::Frame& exported)>;

/// A question that Lifelens answers: how it makes samples from tables, and predictions from scores.
struct Study {
    QString name;
    QString title;
    /// The kinds that training reads.
    std::vector<std::string> kinds;
    /// Those that apply whatever the model.
    std::vector<Setting> settings;

    /// The metrics that sum a run up, the main one first.
    struct Headline {
        QString key;
        /// As it is named within a sentence.
        QString label;
        QString help;
    };
    std::vector<Headline> headlineMetrics;

    /// Calls `onValidated` before it fits anything, and returns an empty outcome if that returns false. An error
    /// before that call records no run.
    std::function<Outcome(const Job&, const ValidationCallback& onValidated)> train;
    /// Scores a dataset with a saved model, and gives all that a run has but its model file. It says what the model was
    /// trained with and that dataset lacks.
    std::function<Outcome(const Job&, const ModelFile&, const std::function<void(const QString&)>& showNote)> apply;
    /// The columns that `predict` writes, of those that are stored.
    std::function<std::vector<tables::Field>(const tables::Table& predictions)> exportedFields;
    /// If given, returns what fills in the exported columns that are not stored, because the analyst can change them.
    std::function<ExportCompleter(const workspace::Workspace&, const Run&, const ExportSource&)> createExportCompleter;
    /// If given, names the model to train where the data is too little for the default, and otherwise none.
    std::function<QString(const workspace::Workspace&, const workspace::Dataset&)> modelFor;
};

const std::vector<Study>& allStudies();
const Study& studyNamed(const QString& name);

/// A finished run's main figures, in a line.
QString headline(const Run& run);

/// What each of those figures means, a line each.
QString headlineHelp(const QString& study);

/// The study's settings and then the model's.
std::vector<Setting> settingsOf(const ModelType& model);

/// With no name, the study's first model, which is its default.
const ModelType& modelNamed(std::span<const ModelType> models, const QString& study, const QString& name);

struct TrainRequest {
    QString dataset;
    QString name;
    std::uint32_t seed = 0;
    QStringList assignments;
    bool isPartOfSweep = false;
    /// Receives the result of data validation, before training starts.
    std::function<void(const validation::ValidationReport&)> showValidation;
};

/// `models` lists every model type, `model` included.
Run train(const workspace::Workspace& workspace, std::span<const ModelType> models, const ModelType& model,
          const TrainRequest& request, const Progress& progress = {});

/// Runs the data validation of train(), with its errors, and records no run.
validation::ValidationReport validateData(const workspace::Workspace& workspace, std::span<const ModelType> models,
                                          const ModelType& model, const TrainRequest& request,
                                          const Progress& progress = {});

/// Makes a run of whatever `work` gives, as train() does of Study::train. `run` says what it is a run of.
Run recordRun(const workspace::Workspace& workspace, const workspace::Dataset& dataset, const Run& run,
              const std::function<Outcome(const QString& folder, const std::function<void()>& begin)>& work);

struct PredictRequest {
    QString run;
    /// If given, the saved model scores this dataset as it is now.
    QString dataset;
    Rows rows = Rows::All;
    QString out;
    std::function<void(const QString&)> showNote = [](const QString&) {};
};

/// Returns how many rows it wrote.
std::int64_t predict(const workspace::Workspace& workspace, std::span<const ModelType> models,
                     const PredictRequest& request, const Progress& progress = {});

/// The side table of a run whose saved model has learned from its test rows too, with their held-out predictions.
inline constexpr auto testTable = "test";

/// The column of stored predictions that says which part of the split a row is in, and its values.
inline constexpr auto partColumn = "part";
enum class Part : std::uint8_t { Train, Validation, Test };
inline constexpr std::array partNames{"train", "validation", "test"};

/// The test rows of one part of stored predictions; a frame with no columns if it has none.
tables::Frame readTestRows(const tables::Table& predictions, std::size_t part,
                           const std::vector<tables::Field>& fields);

/// The model of a run that was made of predictions from elsewhere.
inline constexpr auto foreignModel = "imported";
/// The detail that names the file which a run's predictions, or its model, were imported from.
inline constexpr auto importedFromKey = "imported_from";
/// The detail that holds the id of the run whose model a child run applied.
inline constexpr auto parentIdKey = "parent_id";
/// The detail that marks a run of a sweep or a line-up.
inline constexpr auto sweptKey = "swept";

bool canBeShown(const Run& run);
/// Refuses a run that has no model of its own.
ModelFile modelFileOf(const Run& run);
/// The settings to retrain `run` with. Those that a migration added only keep an old model's scores, leaks included,
/// so a new model takes their defaults.
QJsonObject loadChosenSettings(const Run& run);

} // namespace lifelens::runs
