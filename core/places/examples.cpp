#include "core/places/examples.h"

#include "core/places/leakage.h"

namespace lifelens::places {
namespace {

Encoder fitEncoder(const Evidence& evidence, std::span<const LabelledPlace> places, const LeakageTest& leakageTest)
{
    Encoder encoder{evidence.log.sources()};
    encoder.excludedRoles = evidence.log.excludedRoles();
    const Feeds& feeds = evidence.log.feeds();
    for (int source = 0; source < feeds.size(); ++source)
        encoder.isRecent.push_back(
            feeds.firstOf(source) > std::max(evidence.asOf - windowMonths / 2, feeds.first() + 2) ? 1 : 0);
    const auto collectWords = [&](std::size_t index) {
        std::vector<std::string> words;
        for (const LabelledPlace& place : places)
            words.push_back(place.words[index]);
        return words;
    };
    encoder.categories =
        vocabularyOf(encoder.excludedRoles.contains(categoryRole) ? std::vector<std::string>() : collectWords(0));
    for (std::size_t index = 0; index < evidence.log.attributes().size(); ++index) {
        const std::vector<std::string> values = collectWords(index + 1);
        Encoder::Attribute attribute = attributeOf(evidence.log.attributes()[index], values);
        if (leakageTest.acceptsAttribute(attribute, values))
            encoder.attributes.push_back(std::move(attribute));
    }
    return encoder;
}

} // namespace

int Examples::count(bool isClosed, bool onlyFair) const
{
    int placeCount = 0;
    const std::string* lastId = nullptr;
    for (const auto& [id, finding] : examples) {
        if (finding.isClosed == isClosed && (!onlyFair || finding.isFair()) && (!lastId || *lastId != id)) {
            ++placeCount;
            lastId = &id;
        }
    }
    return placeCount;
}

std::vector<std::uint32_t> Examples::selectTestRows(std::span<const std::uint32_t> rows) const
{
    std::vector<std::uint32_t> selected;
    for (const std::uint32_t row : rows) {
        if (!examples[row].finding.isFair())
            continue;
        if (!selected.empty() && examples[selected.back()].id == examples[row].id)
            selected.pop_back();
        selected.push_back(row);
    }
    return selected;
}

Examples buildExamples(Evidence& evidence, const runs::Settings& settings, const Progress& progress)
{
    const bool keepsGiveaways = settings.choice("giveaways") == u"keep";
    Examples result;
    validation::ValidationReport labelReport;
    std::vector<LabelledPlace> places = gatherLabelledPlaces(evidence, labelReport, progress.stage(0, 0.4));
    const InputSelection inputs = LeakageTest(places, keepsGiveaways, result.report).selectInputs(evidence.log);
    if (inputs.sources != evidence.log.sources() || !inputs.excludedRoles.isEmpty()) {
        // The scoring date and each place's first activity depend on the inputs, and the labels depend on both.
        places.clear();
        labelReport = {};
        evidence.selectInputs(inputs, settings, progress.stage(0.4, 0.6));
        places = gatherLabelledPlaces(evidence, labelReport, progress.stage(0.6, 0.9));
    }
    for (const validation::ValidationEntry& entry : labelReport.entries())
        result.report.add(entry);
    result.encoder = fitEncoder(evidence, places, LeakageTest(places, keepsGiveaways, result.report));

    const Features features(evidence.log, evidence.context, result.encoder);
    result.samples.reserve(features.schema(),
                           std::transform_reduce(places.begin(), places.end(), std::size_t{0}, std::plus(),
                                                 [](const LabelledPlace& place) { return place.labels.size(); }));
    for (const auto& [id, words, place, labels] : places) {
        const Window currentWindow(place, evidence.log.feeds(), evidence.asOf);
        for (const Finding& label : labels) {
            result.examples.push_back({id, label});
            features.append(result.samples, place,
                            label.month() == evidence.asOf ? currentWindow
                                                           : Window(place, evidence.log.feeds(), label.month()),
                            label.isClosed);
        }
        CurrentSample& current = result.current.emplace_back(computeSampleKey(place, currentWindow),
                                                             static_cast<std::uint32_t>(result.examples.size() - 1));
        if (labels.back().month() != evidence.asOf) {
            current.row = static_cast<std::uint32_t>(result.currentSamples.rows());
            features.append(result.currentSamples, place, currentWindow);
        }
    }
    return result;
}

} // namespace lifelens::places
