#include "core/stages/encoder.h"

#include "core/random.h"
#include "core/stages/editable_rows.h"

namespace lifelens::stages {

Encoder::Encoder(tables::Frame stageTable, tables::Frame keywordTable)
    : stageRows(std::move(stageTable)), keywordRows(std::move(keywordTable)), stages(stageRows), keywords(keywordRows)
{
}

runs::Part Encoder::partOf(std::string_view household) const
{
    return holdsOut ? getPartOfTenth(hashToTenth(household)) : runs::Part::Train;
}

int Encoder::hashToTenth(std::string_view household) const
{
    return static_cast<int>(mix(stableHash(household), seed) % 10);
}

runs::Part Encoder::getPartOfTenth(int tenth) const
{
    if (tenth < extraTestTenths || tenth == 9)
        return runs::Part::Test;
    return tenth < 7 ? runs::Part::Train : runs::Part::Validation;
}

void Encoder::save(runs::ModelFile& file) const
{
    saveRows(file, "stages", stageRows);
    saveRows(file, "keywords", keywordRows);
    file.putWords("stages.child_categories", {childCategories.begin(), childCategories.end()});
    file.putWords("stages.features", features.words());
    file.put<float>("stages.training_ages", trainingAges);
    weights.save(file);
    file.manifest["stages_power"] = power;
    file.manifest["stages_seed"] = static_cast<qint64>(seed);
    file.manifest["stages_holds_out"] = holdsOut;
    file.manifest["stages_extra_test_tenths"] = extraTestTenths;
    if (birthsSetStage)
        file.manifest["stages_births_set_stage"] = true;
    if (lastFittedMonth)
        file.manifest["stages_last_fitted_month"] = *lastFittedMonth;
}

Encoder Encoder::load(const runs::ModelFile& file)
{
    Encoder encoder(loadRows(file, "stages"), loadRows(file, "keywords"));
    const std::vector<std::string> categories = file.words("stages.child_categories");
    encoder.childCategories = {categories.begin(), categories.end()};
    encoder.features = runs::Vocabulary(file.words("stages.features"));
    encoder.trainingAges = file.get<float>("stages.training_ages", encoder.stages.span());
    encoder.weights = Weights::load(file, encoder.schema());
    encoder.power = file.manifest["stages_power"].toDouble();
    encoder.seed = static_cast<std::uint32_t>(file.manifest["stages_seed"].toInteger());
    encoder.holdsOut = file.manifest["stages_holds_out"].toBool();
    encoder.extraTestTenths = file.manifest["stages_extra_test_tenths"].toInt();
    encoder.birthsSetStage = file.manifest["stages_births_set_stage"].toBool();
    if (const QJsonValue month = file.manifest["stages_last_fitted_month"]; month.isDouble())
        encoder.lastFittedMonth = month.toInt();
    return encoder;
}

} // namespace lifelens::stages
