#pragma once

#include "core/runs/study.h"
#include "core/stages/encoder.h"

namespace lifelens::stages {

/// The stage that each household of a dataset was shown in, month by month, for another study to group users by. A
/// declared birthday counts only from the month of the birth, since it cannot have been declared earlier.
class Timeline {
public:
    Timeline(Encoder encoder, Method method, const workspace::Dataset& dataset, const Progress& progress = {});

    const Stages& stages() const { return m_encoder.stages; }
    /// As of the last month that had ended by then; noStage if the household was unknown.
    Stage before(std::string_view household, Time time) const;

    /// Saves the model and no household, so that the other study's model scores any dataset by itself.
    void save(runs::ModelFile& file) const;
    /// Null if the file has none.
    static std::shared_ptr<const Timeline> load(const runs::ModelFile& file, const workspace::Dataset& dataset);

private:
    struct Change {
        Month month = noMonth;
        Stage stage = noStage;
    };

    Encoder m_encoder;
    Method m_method;
    /// Only those that were ever known.
    Dictionary m_households;
    std::vector<std::vector<Change>> m_changes;
};

/// For the run that the job's `stages_run` setting names; null if that is empty. Nothing dated `cutoff` or later
/// reaches the fit of the stage model.
std::shared_ptr<const Timeline> fitTimeline(const runs::Job& job, Time cutoff);

} // namespace lifelens::stages
