#pragma once

#include "core/runs/study.h"
#include "core/runs/vocabulary.h"
#include "core/stages/child_categories.h"
#include "core/stages/fusion.h"
#include "core/stages/weights.h"

namespace lifelens::stages {

/// Everything that turns a household's months into answers. It is frozen into the model.
struct Encoder {
    static constexpr double usualPower = 0.5;

    /// From the rows of those two tables. Refuses rows that make no sense.
    Encoder(tables::Frame stageTable, tables::Frame keywordTable);

    tables::Frame stageRows;
    tables::Frame keywordRows;
    Stages stages;
    Keywords keywords;
    ChildCategories childCategories;
    runs::Vocabulary features;
    Weights weights;
    /// The smoothed share of the training months at each month of age.
    std::vector<float> trainingAges;
    double power = usualPower;
    std::uint32_t seed = 0;
    /// False if too few households have births to hold any out for testing.
    bool holdsOut = true;
    /// The tenths of the households that move from training to test, where one tenth has too few with births.
    int extraTestTenths = 0;
    /// False for a format 1 model, under which a household in `births` is always known and keeps the model's stage.
    bool birthsSetStage = true;
    /// The last month of any event or birth that the fit had; none for a format 1 model.
    std::optional<Month> lastFittedMonth;

    runs::Schema schema() const { return {.classes = stages.size(), .sparseWidth = features.size()}; }
    Tracker tracker(Method method) const { return {stages, trainingAges, method, power}; }
    /// The part of the split that the household is in if it has labels.
    runs::Part partOf(std::string_view household) const;
    /// From 0 to 9, by `seed`.
    int hashToTenth(std::string_view household) const;
    /// A 70 : 20 : 10 split, but for `extraTestTenths`.
    runs::Part getPartOfTenth(int tenth) const;

    /// Under names that no other study uses, so that a needs model can carry it.
    void save(runs::ModelFile& file) const;
    static Encoder load(const runs::ModelFile& file);
};

} // namespace lifelens::stages
