#include "core/cube/cube.h"

#include "core/error.h"
#include "core/needs/predictions.h"
#include "core/parallel.h"
#include "core/runs/study.h"
#include "core/text.h"

#include <QDate>

namespace lifelens::cube {
namespace {

using tables::Texts;

/// One frame, before its words have the cube's bins.
struct Piece {
    std::vector<std::string> names;
    std::vector<Texts> columns;
    std::vector<std::uint16_t> probabilities;
    std::vector<std::uint16_t> userHashes;
    bool hasHours = false;
};

void addTimes(Piece& piece, const tables::Times& times)
{
    Texts hours;
    Texts dates;
    tsl::robin_map<int, Code> codeOfDay;
    for (const Time time : times) {
        const Day day = dayOf(time);
        const auto [entry, isNew] = codeOfDay.try_emplace(day.time_since_epoch().count(), dates.words.size());
        if (isNew)
            appendTime(dates.words.emplace_back(), day, Precision::Day);
        dates.codes.push_back(entry->second);
        hours.codes.push_back(weekdayOf(day) * hoursPerDay + hourOf(time));
        piece.hasHours |= time != day;
    }
    for (int hour = 0; hour < daysPerWeek * hoursPerDay; ++hour)
        hours.words.push_back(std::to_string(hour));
    piece.names = {hourFacet, dateFacet};
    piece.columns = {std::move(hours), std::move(dates)};
}

Piece pieceOf(tables::Frame frame, const std::vector<std::string>& needs)
{
    Piece piece;
    addTimes(piece, *frame.values<tables::Times>("time"));
    const std::size_t rows = frame.rows();
    piece.userHashes.resize(rows);
    if (const auto* users = frame.values<Texts>("user_id")) {
        std::vector<std::uint16_t> hashByCode{0};
        for (const std::string& user : users->words)
            hashByCode.push_back(static_cast<std::uint16_t>(stableHash(user)));
        std::ranges::transform(users->codes, piece.userHashes.begin(), [&](Code code) { return hashByCode[code + 1]; });
    }
    for (std::size_t need = 0; need < needs.size(); ++need) {
        const auto* values = frame.values<tables::Probabilities>(std::string(needs::probabilityPrefix) + needs[need]);
        // There is no model, or this need and those after it are new since training.
        if (!values)
            break;
        piece.probabilities.resize(rows * needs.size());
        for (std::size_t row = 0; row < rows; ++row)
            piece.probabilities[row * needs.size() + need] =
                static_cast<std::uint16_t>(std::lrint((*values)[row] * certainty));
    }
    std::vector<std::string> names{hexagonFacet, areaFacet, needFacet, "way", "day_kind", "weather", runs::partColumn};
    for (const tables::Column& column : frame.columns) {
        if (column.field.name.starts_with(needs::profilePrefix))
            names.push_back(column.field.name);
    }
    for (const std::string& name : names) {
        const auto column = std::ranges::find(frame.columns, name, [](const auto& each) { return each.field.name; });
        if (column != frame.columns.end()) {
            piece.names.push_back(name);
            piece.columns.push_back(std::get<Texts>(std::move(column->values)));
        }
    }
    return piece;
}

std::set<std::string> wordsAt(const std::vector<Piece>& pieces, std::size_t dimension)
{
    Dictionary words;
    for (const Piece& piece : pieces) {
        const Texts& texts = piece.columns[dimension];
        std::ranges::for_each(texts.words, [&](const std::string& word) { words.add(word); });
        if (std::ranges::find(texts.codes, noCode) != texts.codes.end())
            words.add({});
    }
    const std::vector<std::string> list = words.words();
    return {list.begin(), list.end()};
}

/// Orders that are spread over a whole country are mapped in wider hexagons.
void widenHexagons(std::vector<Piece>& pieces)
{
    for (Piece& piece : pieces) {
        for (std::string& word : piece.columns[Cube::hexagon].words) {
            const Hexagon cell = hexagonNamed(word);
            word = hexagonName(parentOf(cell, resolutionOf(cell) - 1));
        }
    }
}

Dimension joinDimension(std::vector<Piece>& pieces, std::size_t index, const std::vector<std::string>& needs)
{
    Dimension dimension{pieces.front().names[index]};
    if (index == Cube::hour || index == Cube::need) {
        dimension.labels = index == Cube::need ? needs : pieces.front().columns[index].words;
    } else {
        std::set<std::string> words = wordsAt(pieces, index);
        for (; index == Cube::hexagon && words.size() > maxBins; words = wordsAt(pieces, index))
            widenHexagons(pieces);
        dimension.labels.assign(words.begin(), words.end());
    }
    dimension.bins.resize(std::transform_reduce(pieces.begin(), pieces.end(), 0UL, std::plus(),
                                                [&](const Piece& piece) { return piece.columns[index].size(); }));
    if (dimension.labels.size() > maxBins) {
        if (index == Cube::date)
            refuse(dimension.formatLimitMessage());
        dimension.labels = std::vector<std::string>(1);
        dimension.exceedsMaxBins = true;
        return dimension;
    }

    const Dictionary labels(dimension.labels);
    auto next = dimension.bins.begin();
    for (Piece& piece : pieces) {
        const Texts texts = std::move(piece.columns[index]);
        std::vector<Bin> binOfCode{0};
        for (const std::string& word : texts.words) {
            const Code bin = labels.find(word);
            if (bin == noCode)
                fail(Tr::tr("The stored orders have %1 as their %2, which the catalogue does not list.")
                         .arg(inQuotes(toQString(word)), inQuotes(facetTitle(dimension.name))));
            binOfCode.push_back(bin);
        }
        next = std::ranges::transform(texts.codes, next, [&](Code code) { return binOfCode[code + 1]; }).out;
    }
    return dimension;
}

} // namespace

QString Dimension::formatLimitMessage() const
{
    return Tr::tr("The orders have over %1 values of %2, which is too many to chart or filter by.")
        .arg(countText(maxBins), inQuotes(facetTitle(name)));
}

bool Cube::has(std::size_t dimension) const
{
    const std::vector<std::string>& labels = dimensions[dimension].labels;
    return !labels.empty() && !labels.back().empty();
}

const Dimension* Cube::find(const std::string& name) const
{
    const auto found = std::ranges::find(dimensions, name, &Dimension::name);
    return found == dimensions.end() ? nullptr : &*found;
}

void Cube::readLabels()
{
    for (const std::string& label : dimensions[date].labels)
        days.push_back(toDay(QDate::fromString(toQString(label), Qt::ISODate)));
    std::ranges::transform(dimensions[hexagon].labels, std::back_inserter(hexagons), hexagonNamed);
}

std::vector<std::vector<bool>> Cube::keptBins(const Filter& filter) const
{
    std::vector<std::vector<bool>> kept;
    for (const Dimension& dimension : dimensions) {
        if (dimension.exceedsMaxBins && filter.labels.contains(dimension.name))
            refuse(dimension.formatLimitMessage());
        const std::size_t index = kept.size();
        std::vector<bool>& bins = kept.emplace_back(dimension.labels.size());
        for (int bin = 0; bin < std::ssize(bins); ++bin) {
            if (index == hour)
                bins[bin] = filter.keepsWeekday(bin / hoursPerDay) && filter.keepsHour(bin % hoursPerDay);
            else if (index == date)
                bins[bin] = filter.keepsDay(days[bin]);
            else if (index == hexagon)
                bins[bin] = filter.keepsHexagon(hexagons[bin]);
            else
                bins[bin] = index == need || filter.keepsLabel(dimension.name, dimension.labels[bin]);
        }
    }
    return kept;
}

Filter Cube::checked(const Filter& filter) const
{
    Filter spelled = filter;
    for (auto& [facet, chosen] : spelled.labels) {
        const Dimension* dimension = find(facet);
        if (!dimension) {
            QStringList names{weekdayFacet};
            for (const Dimension& each : dimensions)
                names += toQString(each.name);
            refuse(Tr::tr("%1 is not a facet of these orders; they have %2.")
                       .arg(inQuotes(toQString(facet)), names.join(", ")));
        }
        if (dimension->exceedsMaxBins)
            refuse(dimension->formatLimitMessage());
        for (const std::string& label : std::exchange(chosen, {})) {
            const auto found = std::ranges::find(dimension->labels, labelKey(label), labelKey);
            if (found == dimension->labels.end())
                refuse(Tr::tr("No order has %1 as its %2.").arg(inQuotes(toQString(label)), toQString(facet)));
            chosen.insert(*found);
        }
    }
    return spelled;
}

Cube makeCube(const std::vector<std::string>& needs, std::size_t frames,
              const std::function<tables::Frame(std::size_t)>& read)
{
    std::vector<Piece> pieces(frames);
    parallelFor(frames, [&](std::size_t frame) { pieces[frame] = pieceOf(read(frame), needs); });

    Cube cube{std::vector<Dimension>(pieces.front().columns.size())};
    parallelFor(cube.dimensions.size(),
                [&](std::size_t index) { cube.dimensions[index] = joinDimension(pieces, index, needs); });
    for (Piece& piece : pieces) {
        const std::vector<std::uint16_t> more = std::move(piece.probabilities);
        cube.probabilities.reserve(more.empty() ? 0 : cube.scenes() * needs.size());
        cube.probabilities.insert(cube.probabilities.end(), more.begin(), more.end());
        cube.userHashes.insert(cube.userHashes.end(), piece.userHashes.begin(), piece.userHashes.end());
        cube.hasHours |= piece.hasHours;
    }
    cube.readLabels();
    return cube;
}

} // namespace lifelens::cube
