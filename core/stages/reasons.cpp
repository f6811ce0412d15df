#include "core/stages/reasons.h"

#include "core/stages/features.h"
#include "core/tables/frame_builder.h"
#include "core/terms.h"
#include "core/text.h"

namespace lifelens::stages {
namespace {

QString eventText(const tables::Frame& events, std::size_t row, const Deed& deed, When when)
{
    QString what;
    for (const char* role : {"category", "leaf_category", "query", "title"}) {
        if (const std::string_view text = (*events.values<tables::Texts>(role))[row]; !text.empty())
            what = toQString(text).simplified();
    }
    return QString("%1: %2").arg(
        when == When::YearBefore ? Tr::tr("a year before") : termText(toQString(deed.behaviour)), what);
}

} // namespace

Reasons reasonsOf(const Results& results, const Record& record, const Moment& moment)
{
    const Encoder& encoder = results.encoder;
    const Deeds deeds = deedsOf(record.events, encoder.keywords);
    const Features features(deeds.distinct, encoder);

    std::vector<std::pair<std::size_t, When>> rows;
    std::map<std::int32_t, int> eventsOfFeature;
    const auto& times = *record.events.values<tables::Times>("time");
    for (std::size_t row = 0; row < times.size(); ++row) {
        const int ago = moment.month - monthNumber(times[row]);
        const When when = ago == 0 ? When::ThisMonth : When::YearBefore;
        const std::span<const std::int32_t> ids = features.idsOf(deeds.ofRow[row], when);
        if (ago != 0 && (ago != monthsPerYear || !moment.own || ids.empty()))
            continue;
        rows.emplace_back(row, when);
        for (const std::int32_t id : ids)
            ++eventsOfFeature[id];
    }

    const auto weightOf = [&](std::int32_t id) {
        const std::span<const float> weights = encoder.weights.of(id);
        const double mean = std::reduce(weights.begin(), weights.end(), 0.0) / static_cast<double>(weights.size());
        return moment.own ? Features::valueOf(eventsOfFeature.at(id)) * (weights[likeliest(*moment.own)] - mean) : 0;
    };
    Reasons reasons;
    std::map<std::int32_t, QString> names;
    for (const auto& [row, when] : rows) {
        const Code code = deeds.ofRow[row];
        const Deed& deed = deeds.distinct[code];
        Reason reason{.text = eventText(record.events, row, deed, when),
                      .isChildRelated = features.isChildRelated(code)};
        for (const Code keyword : deed.keywords())
            reason.keywords += toQString(encoder.keywords[keyword].text);
        // The events that have a feature share its weight.
        for (const std::string& feature : featuresOf(deed, when, encoder.keywords)) {
            if (const std::int32_t id = encoder.features.idOf(feature); id != runs::unknownId) {
                reason.weight += weightOf(id) / eventsOfFeature.at(id);
                names[id] = featureText(feature);
            }
        }
        reasons.events.push_back(std::move(reason));
    }
    for (const auto& [id, name] : moment.own ? names : std::map<std::int32_t, QString>())
        reasons.features.push_back({name, {}, weightOf(id)});
    for (std::vector<Reason>* list : {&reasons.events, &reasons.features})
        std::ranges::stable_sort(*list, std::greater(), [](const Reason& reason) { return std::abs(reason.weight); });
    return reasons;
}

tables::Frame reasonsFrame(const Reasons& reasons)
{
    using enum tables::ValueType;
    tables::FrameBuilder rows({{"kind", Label}, {"weight", Number}, {"keywords", Text}, {"text", Text}});
    for (const auto& [kind, list] : {std::pair("event", &reasons.events), std::pair("feature", &reasons.features)}) {
        for (const Reason& reason : *list)
            rows.addRow(kind, forPeople(reason.weight), reason.keywords.join("; "), reason.text);
    }
    return rows.finish();
}

} // namespace lifelens::stages
