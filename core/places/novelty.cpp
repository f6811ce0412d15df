#include "core/places/novelty.h"

#include "core/text.h"

namespace lifelens::places {
namespace {

bool isListed(const workspace::Dataset& dataset, const std::string& column)
{
    const tables::Table* places = dataset.table("places");
    return places && std::ranges::any_of(places->parts, [&](const tables::Part& part) {
               const auto filled = part.profile.filled.find(column);
               return filled != part.profile.filled.end() && filled->second > 0;
           });
}

} // namespace

QStringList listedRolesOf(const workspace::Dataset& dataset)
{
    QStringList roles;
    for (const std::string role : listedRoles) {
        if (isListed(dataset, role == "coordinates" ? "latitude" : role))
            roles += toQString(role);
    }
    return roles;
}

runs::Census censusOf(const tables::Table& predictions, const Thresholds& thresholds)
{
    runs::Census census;
    for (std::size_t part = 0; part < predictions.parts.size(); ++part) {
        const tables::Frame frame = predictions.readPart(part, predictions.select({"p_expired"}));
        const auto counts = wordCounts(bandsOf(thresholds, *frame.values<tables::Probabilities>("p_expired")));
        for (std::size_t band = 0; band < counts.size(); ++band)
            census[bandNames.at(band)] += static_cast<double>(counts[band]);
    }
    return census;
}

QStringList lackingNotes(const workspace::Dataset& dataset, const Evidence& evidence, const Encoder& encoder,
                         const runs::ModelFile& file)
{
    QStringList lacking;
    for (int source = 0; source < std::ssize(encoder.sources); ++source) {
        if (evidence.log.feeds().firstOf(source) == noMonth)
            lacking += toQString(encoder.sources[source]);
    }
    const QStringList listed = listedRolesOf(dataset);
    for (const QString& role : file.manifest[listedRolesKey].toVariant().toStringList()) {
        if (!listed.contains(role))
            lacking += role;
    }
    for (const Encoder::Attribute& attribute : encoder.attributes) {
        if (!isListed(dataset, attribute.name))
            lacking += toQString(attribute.name);
    }
    return runs::lackingNote(dataset.name, lacking);
}

QStringList noveltyNotes(const tables::Table& predictions, const Thresholds& thresholds, const Encoder& encoder,
                         const runs::ModelFile& file)
{
    const tables::WordCounts categories = countWords(predictions, "category");
    double unseen = 0;
    for (Code category = 0; category < categories.words.size(); ++category) {
        if (encoder.categories.idOf(labelKey(categories.words[category])) == runs::unknownId)
            unseen += static_cast<double>(categories.rows[category]);
    }
    QStringList notes;
    if (categories.words.size() > 0)
        notes += Tr::tr("Of the %1 places, %2 are of categories that the model saw seldom or never.")
                     .arg(countText(predictions.rows()), percentText(unseen / static_cast<double>(predictions.rows())));
    return notes + runs::driftNote(Tr::tr("Drift since training: the mix of bands among the places has moved by %1."),
                                   runs::loadCensus(file), censusOf(predictions, thresholds));
}

} // namespace lifelens::places
