#include "core/places/queue.h"

#include "core/text.h"

#include <ranges>

namespace lifelens::places {
namespace {

using Entry = Ranking::Entry;

std::vector<Pick> queueOf(const Ranking& ranking, const Thresholds& thresholds, const DecisionLog& log)
{
    constexpr std::size_t auditEvery = 20;
    std::vector<Ranking::Rank> flagged;
    std::vector<std::pair<std::uint64_t, Ranking::Rank>> lots;
    for (Ranking::Rank rank = 0; rank < ranking.entries().size(); ++rank) {
        const Entry& entry = ranking[rank];
        if (ranking.isSettled(entry, log))
            continue;
        if (thresholds.bandOf(entry.probability) == Band::Review)
            flagged.push_back(rank);
        else
            lots.emplace_back(stableHash(entry.id, ranking.asOf()), rank);
    }
    const auto drawn =
        lots.begin() + std::min(std::ssize(lots), std::ssize(flagged) / std::ptrdiff_t{auditEvery - 1} + 1);
    std::ranges::partial_sort(lots, drawn);

    // The count goes on from earlier sittings, or short ones would never reach an audit.
    const auto done = static_cast<std::size_t>(countDecided(ranking, log));
    std::vector<Pick> queue;
    auto audit = lots.begin();
    for (const Ranking::Rank rank : flagged) {
        if ((done + queue.size() + 1) % auditEvery == 0 && audit != drawn)
            queue.push_back({audit++->second, true});
        queue.push_back({rank});
    }
    return queue;
}

/// Enough places, with those already audited, to confirm the target despite one error: 93 at 95%.
std::vector<Pick> drawAuditSample(const Ranking& ranking, const Thresholds& thresholds, const DecisionLog& log)
{
    const double target = std::min(thresholds.target, Thresholds::maxTarget);
    std::ptrdiff_t sampleSize = 2;
    while (!isSurelyAbove(static_cast<double>(sampleSize - 1), static_cast<double>(sampleSize), target))
        ++sampleSize;
    if (const AuditResult audit =
            summariseAudits(listAudits(ranking, log), unsettledProbabilities(ranking, log), thresholds);
        audit.coversBand)
        sampleSize -= audit.auditedCount;
    std::vector<std::pair<std::uint64_t, Ranking::Rank>> candidates;
    for (Ranking::Rank rank = 0; rank < ranking.entries().size(); ++rank) {
        const Entry& entry = ranking[rank];
        if (thresholds.bandOf(entry.probability) == Band::Expired && !ranking.isSettled(entry, log))
            candidates.emplace_back(stableHash(entry.id, ranking.asOf()), rank);
    }
    const auto end = candidates.begin() + std::clamp<std::ptrdiff_t>(sampleSize, 0, std::ssize(candidates));
    std::ranges::partial_sort(candidates, end);
    std::vector<Pick> picks;
    for (const auto& [hash, rank] : std::span(candidates.begin(), end))
        picks.push_back({rank, true});
    return picks;
}

bool isInView(View view, Band band, bool isDecided)
{
    switch (view) {
    case View::Flagged:
        return band != Band::Open;
    case View::Expired:
        return band == Band::Expired;
    case View::Open:
        return band == Band::Open;
    case View::Decided:
        return isDecided;
    default:
        return true;
    }
}

bool hasWords(const Entry& entry, std::span<const std::string> words)
{
    if (words.empty())
        return true;
    const std::string text =
        labelKey(std::string(entry.id).append(" ").append(entry.name).append(" ").append(entry.category));
    return std::ranges::all_of(words, [&](const std::string& word) { return text.find(word) != std::string::npos; });
}

} // namespace

QStringList viewTitles()
{
    return {Tr::tr("Queue"),   Tr::tr("All flagged"), Tr::tr("Expired band"), Tr::tr("Open band"),
            Tr::tr("Decided"), Tr::tr("All places"),  Tr::tr("Random audit")};
}

QString Selection::describe() const
{
    QStringList parts{viewTitles().at(static_cast<int>(view)), category, search.isEmpty() ? search : inQuotes(search),
                      cells.empty() ? QString() : Tr::tr("Part of the map")};
    parts.removeAll(QString());
    return parts.join(" · ");
}

std::vector<Pick> pickPlaces(const Ranking& ranking, const Thresholds& thresholds, const DecisionLog& log,
                             const Selection& selection)
{
    std::vector<Pick> picks;
    if (selection.view == View::Queue) {
        picks = queueOf(ranking, thresholds, log);
    } else if (selection.view == View::Audit) {
        picks = drawAuditSample(ranking, thresholds, log);
    } else {
        for (Ranking::Rank rank = 0; rank < ranking.entries().size(); ++rank) {
            const Entry& entry = ranking[rank];
            if (isInView(selection.view, ranking.assignBand(entry, thresholds, log).band, log.current(entry.id)))
                picks.push_back({rank});
        }
    }
    std::vector<std::string> words;
    for (const QString& word : selection.search.split(u' ', Qt::SkipEmptyParts))
        words.push_back(labelKey(word.toStdString()));
    const std::string category = labelKey(selection.category.toStdString());
    std::erase_if(picks, [&](const Pick& pick) {
        const Entry& entry = ranking[pick.rank];
        return (!category.empty() && labelKey(entry.category) != category) || !hasWords(entry, words);
    });
    keepWithin(picks, ranking, selection.cells);
    return picks;
}

void keepWithin(std::vector<Pick>& picks, const Ranking& ranking, const std::set<Hexagon>& cells)
{
    if (cells.empty())
        return;
    std::erase_if(picks, [&, resolution = resolutionOf(*cells.begin())](const Pick& pick) {
        return !ranking[pick.rank].cell || !cells.contains(parentOf(ranking[pick.rank].cell, resolution));
    });
}

std::int64_t countDecided(const Ranking& ranking, const DecisionLog& log)
{
    return std::ranges::count_if(log.byPlace() | std::views::keys, [&](const std::string& place) {
        const Decision* decision = log.current(place);
        return decision && decision->isAnswer() && decision->asOf >= ranking.asOf();
    });
}

Decision decisionOn(const Ranking& ranking, const DecisionLog& log, Pick pick, Decision what)
{
    what.place = ranking[pick.rank].id;
    what.madeAt = utcNow();
    // Even while an older run is shown, the new word must be the one that counts.
    const Decision* current = log.current(what.place);
    what.asOf = std::max(ranking.findDecisionMonth(ranking[pick.rank]), current ? current->asOf : noMonth);
    what.isAudit = pick.isAudit || log.undoing(what).isAudit;
    return what;
}

std::vector<float> unsettledProbabilities(const Ranking& ranking, const DecisionLog& log)
{
    std::vector<float> probabilities;
    for (const Entry& entry : ranking.entries()) {
        if (!ranking.isSettled(entry, log))
            probabilities.push_back(entry.probability);
    }
    std::ranges::sort(probabilities);
    return probabilities;
}

std::array<std::int64_t, bandNames.size()> countBands(std::span<const float> sorted, const Thresholds& thresholds)
{
    const auto below = [&](double threshold) { return std::ranges::lower_bound(sorted, threshold) - sorted.begin(); };
    return {std::ssize(sorted) - below(thresholds.expired), below(thresholds.expired) - below(thresholds.review),
            below(thresholds.review)};
}

std::vector<Scored> listAudits(const Ranking& ranking, const DecisionLog& log)
{
    std::vector<Scored> audits;
    for (const Entry& entry : ranking.entries()) {
        if (const Decision* decision = log.current(entry.id);
            decision && decision->isAudit && decision->isFinding() && decision->asOf >= ranking.asOf())
            audits.push_back({entry.probability, decision->verdict == Verdict::Expired});
    }
    return audits;
}

AuditResult summariseAudits(std::span<const Scored> audits, std::span<const float> sorted, const Thresholds& thresholds)
{
    // A random sample leaves a part of the band that should have this many audits without any once in 150 times.
    constexpr std::int64_t maxMissingAuditCount = 5;
    AuditResult result;
    float minProbability = 1;
    for (const Scored& audit : audits) {
        if (thresholds.bandOf(audit.probability) == Band::Expired) {
            ++result.auditedCount;
            result.closedCount += audit.isClosed ? 1 : 0;
            minProbability = std::min(minProbability, audit.probability);
        }
    }
    const auto bandStart = std::ranges::lower_bound(sorted, thresholds.expired);
    const std::int64_t unauditedCount = std::lower_bound(bandStart, sorted.end(), minProbability) - bandStart;
    result.coversBand =
        unauditedCount * result.auditedCount <= maxMissingAuditCount * (sorted.end() - bandStart + result.auditedCount);
    return result;
}

QString describeExpiredBand(const Ranking& ranking, const DecisionLog& log, const Curve& curve,
                            const Thresholds& thresholds)
{
    const std::vector<Scored> audits = listAudits(ranking, log);
    return expiredBandText(curve, thresholds,
                           audits.empty() ? AuditResult()
                                          : summariseAudits(audits, unsettledProbabilities(ranking, log), thresholds));
}

} // namespace lifelens::places
