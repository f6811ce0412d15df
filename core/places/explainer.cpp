#include "core/places/explainer.h"

#include "core/places/groups.h"
#include "core/text.h"

namespace lifelens::places {
namespace {

constexpr std::array reasonTopics{group::silence, group::activity, group::verification,
                                  group::age,     group::industry, group::attributes,
                                  group::trends,  group::company,  group::location};

double oddsOf(float probability)
{
    const double within = std::clamp<double>(probability, 1e-7, 1 - 1e-7);
    return within / (1 - within);
}

/// Gives the last row a typical open place's values for one group of features.
void mask(runs::Samples& samples, const runs::Schema& schema, runs::Groups topic, std::span<const float> typical)
{
    const std::span numbers = std::span(samples.numbers).last(schema.numberWidth);
    const std::span ids = std::span(samples.ids).last(schema.idWidth);
    for (const runs::Feature& feature : schema.features) {
        // A feature of the silence and something else belongs to the silence, or all would take credit for it.
        if ((feature.groups & (feature.groups & group::silence ? group::silence : topic) & topic) == 0)
            continue;
        if (feature.holdsIds())
            std::ranges::fill(ids.subspan(feature.offset, feature.width), runs::unknownId);
        else
            std::ranges::copy(typical.subspan(feature.offset, feature.width), numbers.begin() + feature.offset);
    }
}

QString silenceSentence(const Window& window)
{
    if (window.lastActive == noMonth)
        return Tr::tr("No activity is on record.");
    const QString last = monthText(window.lastActive);
    const int months = window.end - 1 - window.lastActive;
    if (months == 0)
        return Tr::tr("It was active in the latest month, %1.").arg(last);
    if (window.silentFrom > 0 && window.idle < static_cast<float>(months) - 0.5F)
        return Tr::tr("Nothing since %1, though a source has been missing for some of that time.").arg(last);
    return months == 1 ? Tr::tr("Nothing in the month since %1.").arg(last)
                       : Tr::tr("Nothing in the %1 months since %2.").arg(months).arg(last);
}

QString activitySentence(const Window& window)
{
    int heard = 0;
    int active = 0;
    for (int step = std::max(window.silentFrom - monthsPerYear, 0); step < window.silentFrom; ++step) {
        heard += window.heard[step] > 0 ? 1 : 0;
        active += window.isActive[step] ? 1 : 0;
    }
    if (heard == 0)
        return Tr::tr("No source shows it active in these three years.");
    const float recent = std::expm1(std::reduce(window.pulse.end() - 3, window.pulse.end()) / 3);
    return Tr::tr("Active in %1 of the %2 months to %3; the last quarter is at %4 of that level.")
        .arg(active)
        .arg(heard)
        .arg(monthText(window.lastActive))
        .arg(percentText(recent / std::max(std::expm1(window.usualLevel), 1e-6F), 0));
}

} // namespace

Dossier Explainer::dossierOf(const Place& place)
{
    const Window window(place, m_evidence.log.feeds(), m_evidence.asOf);
    Dossier dossier{.id = toQString(place.id),
                    .end = window.end,
                    .start = window.start,
                    .verified = window.verified,
                    .hasArea = place.listing.spot != 0,
                    .hasCreationDate = place.listing.created == window.start};
    addSources(dossier, place, window);
    for (std::size_t index = 0; index < place.attributes.size(); ++index) {
        if (!place.attributes[index].empty())
            dossier.attributes.emplace_back(toQString(m_evidence.log.attributes()[index]),
                                            toQString(place.attributes[index]));
    }
    if (m_scorer)
        addReasons(dossier, place, window);
    return dossier;
}

void Explainer::addReasons(Dossier& dossier, const Place& place, const Window& window)
{
    runs::Samples own;
    m_features.append(own, place, window);
    runs::Samples samples = own;
    for (const runs::Groups topic : reasonTopics) {
        samples.append(own);
        mask(samples, m_features.schema(), topic, m_scorer->typical());
    }
    std::vector<float> attention;
    const std::vector<float> probabilities = m_scorer->score(samples, &attention);
    dossier.probability =
        m_scorer->findOutOfFoldProbability(computeSampleKey(place, window)).value_or(probabilities.front());
    dossier.attention.assign(attention.begin(), attention.begin() + (attention.empty() ? 0 : windowMonths));
    const auto strengthOf = [](const Dossier::Ground& reason) { return std::abs(std::log(reason.odds)); };
    for (std::size_t index = 0; index < reasonTopics.size(); ++index) {
        constexpr double slight = 0.15;
        const Dossier::Ground reason{sentenceOn(reasonTopics[index], place, window),
                                     oddsOf(probabilities.front()) / oddsOf(probabilities[index + 1])};
        if (index == 0 || strengthOf(reason) > slight)
            dossier.reasons.push_back(reason);
    }
    std::ranges::stable_sort(dossier.reasons, std::greater(), strengthOf);
}

void Explainer::addSources(Dossier& dossier, const Place& place, const Window& window) const
{
    // Undoes the logarithm, without the noise of its rounding.
    const auto valueOf = [](double level) { return QString::number(std::expm1(level), 'g', 5).toDouble(); };
    std::vector<int> order(window.weights.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](int source) { return window.weights[source]; });
    for (const int source : order) {
        if (window.weights[source] == 0)
            break;
        const Monthly& levels = window.levels[source];
        const Context::Trend trend = m_evidence.context.trendOf(place, Peers::Area, source, window.end, levels);
        Dossier::Source& shown = dossier.sources.emplace_back(toQString(m_encoder.sources[source]));
        for (int step = 0; step < windowMonths; ++step) {
            const bool isCovered = m_evidence.log.feeds().covers(source, window.monthAt(step));
            shown.own.push_back(std::isnan(levels[step]) ? tables::noNumber : valueOf(levels[step]));
            shown.neighbours.push_back(isCovered ? valueOf(trend.level[step]) : tables::noNumber);
        }
    }
}

QString Explainer::sentenceOn(runs::Groups topic, const Place& place, const Window& window) const
{
    const Context::Company company = m_evidence.context.companyOf(place, window.end);
    switch (topic) {
    case group::silence:
        return silenceSentence(window);
    case group::activity:
        return activitySentence(window);
    case group::verification:
        return window.verified == noMonth ? Tr::tr("Nobody has verified it.")
                                          : Tr::tr("It was last found open in %1.").arg(monthText(window.verified));
    case group::age:
        return window.start == noMonth ? Tr::tr("Its age is not known.")
                                       : Tr::tr("It dates from %1.").arg(monthText(window.start));
    case group::industry:
        return place.category.empty() ? Tr::tr("It has no category.")
                                      : Tr::tr("Its category is %1.").arg(inQuotes(toQString(place.category)));
    case group::attributes:
        return Tr::tr("Its attributes, against those of open places.");
    case group::trends: {
        const auto source = static_cast<int>(std::ranges::max_element(window.weights) - window.weights.begin());
        const Context::Trend trend =
            m_evidence.context.trendOf(place, Peers::Area, source, window.end, window.levels[source]);
        return Tr::tr("Of the places around it, %1 were active in the latest month.")
            .arg(percentText(trend.active.back(), 0));
    }
    case group::company:
        return company.newcomer > window.start
                   ? Tr::tr("Another place started at the same spot in %1.").arg(monthText(company.newcomer))
                   : Tr::tr("Nearby places of its category: %1, of which %2 are under a year old.")
                         .arg(countText(company.competitors), countText(company.newCompetitors));
    default:
        return place.listing.spot ? Tr::tr("Its part of the map.") : Tr::tr("It has no position.");
    }
}

} // namespace lifelens::places
