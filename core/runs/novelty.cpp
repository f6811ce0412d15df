#include "core/runs/novelty.h"

#include "core/error.h"
#include "core/text.h"

#include <numeric>

namespace lifelens::runs {
namespace {

constexpr auto censusKey = "census";

double totalOf(const Census& census)
{
    return std::transform_reduce(census.begin(), census.end(), 0.0, std::plus(),
                                 [](const auto& entry) { return entry.second; });
}

} // namespace

void saveCensus(ModelFile& file, const Census& census)
{
    QJsonObject counts;
    for (const auto& [name, count] : census)
        counts[name] = count;
    file.manifest[censusKey] = counts;
}

Census loadCensus(const ModelFile& file)
{
    Census census;
    const QJsonObject counts = file.manifest[censusKey].toObject();
    for (auto entry = counts.begin(); entry != counts.end(); ++entry)
        census[entry.key()] = entry.value().toDouble();
    return census;
}

QStringList lackingNote(const QString& dataset, const QStringList& lacking)
{
    if (lacking.isEmpty())
        return {};
    return {Tr::tr("The model was trained with these, which %1 lacks: %2.").arg(inQuotes(dataset), lacking.join(", "))};
}

QStringList driftNote(const QString& sentence, Census then, Census now)
{
    const double before = totalOf(then);
    const double after = totalOf(now);
    if (before == 0 || after == 0)
        return {};
    for (const auto& entry : then)
        now.try_emplace(entry.first);
    const auto moveOf = [&](const auto& entry) { return std::abs(entry.second / after - then[entry.first] / before); };
    const double moved = std::transform_reduce(now.begin(), now.end(), 0.0, std::plus(), moveOf) / 2;
    const auto& [name, count] = *std::ranges::max_element(now, {}, moveOf);
    QString note = sentence.arg(percentText(moved));
    if (moved > 0)
        note += u' ' + Tr::tr("Most of all, %1 went from %2 to %3.")
                           .arg(name, percentText(then[name] / before), percentText(count / after));
    return {note};
}

} // namespace lifelens::runs
