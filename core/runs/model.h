#pragma once

#include "core/progress.h"
#include "core/runs/model_file.h"
#include "core/runs/samples.h"
#include "core/runs/settings.h"

namespace lifelens::runs {

/// Logarithms of probabilities, up to a constant in each row; row after row.
struct Scores {
    std::vector<float> main;
    /// Empty if the model has no second task.
    std::vector<float> side;
    /// A blend's members' main scores; otherwise empty.
    std::vector<std::vector<float>> members;
    /// The share of its attention that the model gave each step of a row's series; empty if it has none.
    std::vector<float> attention;
};

/// How training went, step by step, by the name of what was measured.
using Curves = std::map<QString, std::vector<double>>;

struct FitReport {
    Curves curves;
    /// Whatever else decides whether the run repeats, or is worth knowing.
    QJsonObject details;
};

/// A rule, trees, a network or a blend. It sees only samples, so it can serve any study.
class Model {
public:
    Model() = default;
    virtual ~Model() = default;
    Q_DISABLE_COPY_MOVE(Model)

    virtual FitReport fit(const TrainingData& data, std::uint64_t seed, const Progress& progress) = 0;
    /// Not safe to call from two threads at once.
    virtual Scores score(const Samples& samples) = 0;
    virtual void save(ModelFile& file) const = 0;
    virtual void load(const ModelFile& file) = 0;
};

struct ModelType {
    QString study;
    QString name;
    QString help;
    std::vector<Setting> settings;
    /// A rule learns nothing, and is not calibrated either.
    bool isTrained = true;
    std::function<std::unique_ptr<Model>(const Schema&, const Settings&)> create;
};

} // namespace lifelens::runs
