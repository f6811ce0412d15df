#include "core/needs/saved_model.h"

#include "core/needs/fitting.h"
#include "core/needs/metrics.h"
#include "core/parallel.h"
#include "core/runs/novelty.h"
#include "core/tables/kinds.h"
#include "core/terms.h"
#include "core/text.h"

namespace lifelens::needs {
namespace {

EventTable eventsFor(const Encoder& encoder, const workspace::Dataset& dataset)
{
    EventTable events(dataset);
    if (encoder.has(Input::Hours) && !events.table().profile().hasHours)
        refuse(Tr::tr("The model was trained on times of day, and the events of %1 have only dates.")
                   .arg(inQuotes(dataset.name)));
    return events;
}

Encoder loadEncoder(const runs::Job& job, const runs::ModelFile& file)
{
    Encoder encoder = Encoder::load(file, job.dataset);
    encoder.sceneOptions = SceneOptions::fromSettings(job.settings);
    return encoder;
}

/// The model's taxonomy, followed by the needs that the dataset's purchases have and the model does not know.
Taxonomy addNewNeeds(const Taxonomy& trained, const EventTable& events)
{
    Labels candidates;
    for (const auto& names : {trained.needs(), trained.rows().values<tables::Texts>("need")->words,
                              countWords(events.table(), "need").words.words()}) {
        for (const std::string& name : names) {
            if (candidates.size() < tables::maxNeeds)
                candidates.add(name);
        }
    }
    const Taxonomy extended(candidates.words(), trained.rows());
    const auto findPurchasedNeeds = [&](std::size_t part) {
        const tables::Frame frame = events.read(part, meaningRoles());
        const std::vector<Meaning> meanings = meaningsOf(frame, extended);
        const auto& behaviours = *frame.values<tables::Texts>("behaviour");
        NeedSet needs = 0;
        for (std::size_t row = 0; row < meanings.size(); ++row)
            needs |= meanings[row].need != noNeed && isPurchase(behaviours[row]) ? only(meanings[row].need) : 0;
        return needs;
    };
    NeedSet purchased = 0;
    mapInOrder(extended.size() > trained.size() ? events.table().parts.size() : 0, findPurchasedNeeds,
               [&](std::size_t, NeedSet needs) { purchased |= needs; });
    std::vector<std::string> needs = trained.needs();
    for (auto need = static_cast<Need>(trained.size()); need < extended.size(); ++need) {
        if ((purchased & only(need)) != 0)
            needs.push_back(extended.needs()[need]);
    }
    return {needs, trained.rows()};
}

/// Of the scenes that the model did not learn from.
struct Novelty {
    std::vector<double> orders;
    std::array<double, 3> unseen{};
};

Novelty noveltyOf(const Scenes& scenes)
{
    Novelty novelty{std::vector<double>(scenes.log().needs.size())};
    for (std::size_t bucket = 0; bucket < scenes.log().buckets.count(); ++bucket) {
        for (const Event& event : scenes.log().buckets.read<Event>(bucket)) {
            if (!event.isScene() || scenes.partOf(event) == runs::Part::Train)
                continue;
            ++novelty.orders[event.need];
            std::size_t place = 0;
            for (const auto& [words, code] : {std::pair(Words::Users, event.user), std::pair(Words::Areas, event.area),
                                              std::pair(Words::Categories, event.category)})
                novelty.unseen.at(place++) += code != noCode && scenes.idOf(words, code) == runs::unknownId ? 1 : 0;
        }
    }
    return novelty;
}

QStringList driftText(const Scenes& scenes, const std::vector<double>& orders)
{
    const Encoder& encoder = scenes.encoder();
    std::vector<Crowd> crowds;
    scenes.crowdsOf(scenes.sceneOf(Event(), scenes.emptyHistory()), crowds);
    const PerNeed trained =
        encoder.context.before(crowds.front().keyOf(Behaviour::Purchase), encoder.timeline.slices() - 1);
    runs::Census then;
    runs::Census now;
    for (std::size_t need = 0; need < orders.size(); ++need) {
        const QString name = toQString(scenes.log().needs[need]);
        then[name] = need < trained.size() ? trained[need] : 0;
        now[name] = orders[need];
    }
    return runs::driftNote(Tr::tr("Drift since training: %1 of the orders have moved to other needs."), then, now);
}

} // namespace

SavedModel::SavedModel(const runs::Job& job, const runs::ModelFile& file, const Progress& progress)
    : encoder(loadEncoder(job, file)),
      events(eventsFor(encoder, job.dataset)),
      log(loadEvents(events, addNewNeeds(encoder.taxonomy, events), job.folder,
                     progress.stage(0, 1, Tr::tr("Reading events")))),
      scenes(job.dataset, log, encoder),
      features(scenes, job.settings),
      scorer(job.model, features.schema(), job.settings, encoder)
{
    const auto knownNeedCounts = std::span(log.counts.scenesByNeed).first(encoder.taxonomy.size());
    if (std::ranges::max(knownNeedCounts) == 0 && !job.whole())
        refuse(Tr::tr("No purchase of %1 has one of the model's needs.").arg(inQuotes(job.dataset.name)));
    scorer.load(file);
}

QStringList SavedModel::report(const runs::Job& job) const
{
    QStringList lacking;
    for (const std::set<Input> available = inputsOf(job.dataset, events, scenes); const Input input : encoder.inputs) {
        if (!available.contains(input))
            lacking += termText(inputNames.at(static_cast<std::size_t>(input)));
    }
    QStringList sentences = runs::lackingNote(job.dataset.name, lacking);
    if (job.whole())
        return sentences;
    const Novelty novelty = noveltyOf(scenes);
    const double orders = std::reduce(novelty.orders.begin(), novelty.orders.end());
    if (orders == 0)
        return sentences << Tr::tr("Every order is from the time that the model learned from, so none tests it.");
    sentences += Tr::tr("Of the %1 orders since training, %2 are in areas and %3 of categories that the model saw "
                        "seldom or never.")
                     .arg(countText(std::llround(orders)), percentText(novelty.unseen[1] / orders),
                          percentText(novelty.unseen[2] / orders));
    if (encoder.sceneOptions.usesUserId)
        sentences +=
            Tr::tr("%1 of them are by users who have no embedding.").arg(percentText(novelty.unseen[0] / orders));
    return sentences << driftText(scenes, novelty.orders);
}

} // namespace lifelens::needs
