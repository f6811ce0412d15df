#include "core/places/encoder.h"

#include "core/tables/numbers.h"
#include "core/text.h"

#include <QJsonArray>

namespace lifelens::places {

void Encoder::save(runs::ModelFile& file) const
{
    file.manifest["excluded_roles"] = QJsonArray::fromStringList(excludedRoles);
    file.putWords("places.sources", sources);
    file.put<std::uint8_t>("places.recent_sources", isRecent);
    file.putWords("places.categories", categories.words());
    std::vector<std::string> names;
    std::vector<std::uint8_t> areNumbers;
    for (const Attribute& attribute : attributes) {
        file.putWords("places.attribute." + std::to_string(names.size()), attribute.values.words());
        names.push_back(attribute.name);
        areNumbers.push_back(attribute.isNumber ? 1 : 0);
    }
    file.putWords("places.attributes", names);
    file.put<std::uint8_t>("places.number_attributes", areNumbers);
}

Encoder Encoder::load(const runs::ModelFile& file)
{
    Encoder encoder{file.words("places.sources")};
    if (encoder.sources.empty() || encoder.sources.size() > maxSources)
        runs::ModelFile::refuseDamaged("places.sources");
    encoder.excludedRoles = file.manifest["excluded_roles"].toVariant().toStringList();
    encoder.isRecent = file.get<std::uint8_t>("places.recent_sources", encoder.sources.size());
    encoder.categories = runs::Vocabulary(file.words("places.categories"));
    const std::vector<std::string> names = file.words("places.attributes");
    const auto areNumbers = file.get<std::uint8_t>("places.number_attributes", names.size());
    for (std::size_t index = 0; index < names.size(); ++index)
        encoder.attributes.push_back({names[index], areNumbers[index] != 0,
                                      runs::Vocabulary(file.words("places.attribute." + std::to_string(index)))});
    return encoder;
}

runs::Vocabulary vocabularyOf(std::span<const std::string> values)
{
    constexpr std::int64_t leastPlaces = 20;
    constexpr std::size_t mostValues = 250;
    tables::TextsBuilder keys;
    for (const std::string& value : values)
        keys.add(labelKey(value));
    const tables::Texts texts = keys.finish();
    return runs::Vocabulary::fit(Dictionary(texts.words), wordCounts(texts), leastPlaces, mostValues);
}

float attributeNumber(std::string_view text)
{
    const std::optional<double> number = tables::parseNumber(text).under(tables::DecimalMark::Point);
    return static_cast<float>(number ? std::asinh(*number) : tables::noNumber);
}

Encoder::Attribute attributeOf(const std::string& name, std::span<const std::string> values)
{
    constexpr double nearlyAll = 0.95;
    const auto filled = std::ranges::count_if(values, [](const std::string& value) { return !value.empty(); });
    const auto numbers =
        std::ranges::count_if(values, [](const std::string& value) { return !std::isnan(attributeNumber(value)); });
    const bool isNumber = static_cast<double>(numbers) > nearlyAll * static_cast<double>(filled);
    return {name, isNumber, isNumber ? runs::Vocabulary() : vocabularyOf(values)};
}

} // namespace lifelens::places
