#include "core/places/place_log.h"

#include "core/parallel.h"
#include "core/tables/kinds.h"
#include "core/text.h"

#include <cstring>

namespace lifelens::places {
namespace {

using tables::Frame;
using tables::Numbers;
using tables::Texts;
using tables::Times;

constexpr int spotResolution = 11;
constexpr std::size_t heldBytes = 256U << 20U;

/// A record in a bucket is one of these, the place's id, and then what it says.
enum class Record : std::uint8_t { Listing, Readings, Finding };

template <typename Value>
void putValue(std::string& bytes, const Value& value)
{
    bytes.append(reinterpret_cast<const char*>(&value), sizeof(value));
}

void putBytes(std::string& bytes, std::string_view text)
{
    putValue(bytes, static_cast<std::uint32_t>(text.size()));
    bytes += text;
}

template <typename Value>
Value takeValue(std::string_view& bytes)
{
    Value value{};
    std::memcpy(&value, bytes.data(), sizeof(value));
    bytes.remove_prefix(sizeof(value));
    return value;
}

std::string_view takeBytes(std::string_view& bytes)
{
    const auto size = takeValue<std::uint32_t>(bytes);
    return std::exchange(bytes, bytes.substr(size)).substr(0, size);
}

const tables::Table* visitsOf(const workspace::Dataset& dataset)
{
    const tables::Table* events = dataset.table("events");
    return events && events->has("venue_id") ? events : nullptr;
}

std::size_t bucketsFor(const workspace::Dataset& dataset)
{
    constexpr std::int64_t placesEach = 2048;
    constexpr std::int64_t rowsEach = 100'000;
    const auto rowsOf = [](const tables::Table* table) { return table ? table->rows() : 0; };
    return 1 + std::max(rowsOf(dataset.table("places")) / placesEach,
                        (rowsOf(dataset.table("activity")) + rowsOf(visitsOf(dataset))) / rowsEach);
}

/// Sorts the findings and sets the start. Returns the number of closing dates that it removed as placeholders.
std::int64_t finalisePlace(Place& place)
{
    std::ranges::stable_sort(place.findings, isEarlierFinding);
    Month firstActive = noMonth;
    for (const Reading& reading : place.readings) {
        if (reading.value > 0 && (firstActive == noMonth || reading.month < firstActive))
            firstActive = reading.month;
    }
    const Month created = place.listing.created;
    place.start =
        created == noMonth || firstActive == noMonth ? std::max(created, firstActive) : std::min(created, firstActive);
    return static_cast<std::int64_t>(std::erase_if(place.findings, [&](const Finding& finding) {
        return finding.origin == Origin::ClosingDate && finding.month() < firstActive;
    }));
}

} // namespace

/// The records of one part of a table, by bucket.
struct PlaceLog::Packed {
    std::vector<std::string> bytes;
    std::vector<Month> findings;
    /// By month and source.
    tsl::robin_map<Month, Tally> tallies;
    std::int64_t placeholderCount = 0;
    std::int64_t strayCheckCount = 0;

    std::string& begin(Record record, std::string_view id)
    {
        std::string& own = bytes[stableHash(id) % bytes.size()];
        putValue(own, record);
        putBytes(own, id);
        return own;
    }

    void addFinding(std::string_view id, const Finding& finding)
    {
        putValue(begin(Record::Finding, id), finding);
        findings.push_back(finding.month());
    }
};

PlaceLog::PlaceLog(const workspace::Dataset& dataset, const DecisionLog& decisions, const QString& scratchFolder,
                   const Progress& progress, const InputSelection& inputs, const tables::Totals* whole)
    : m_buckets(bucketsFor(dataset), scratchFolder, heldBytes),
      m_hasListings(dataset.table("places") != nullptr),
      m_plausibleDates(dataset),
      m_metTallies(maxSources)
{
    const tables::Kind& kind = tables::kindNamed("places");
    std::vector<tables::Field> fields;
    std::ranges::transform(kind.roles, std::back_inserter(fields), &tables::Role::field);
    for (const tables::Field& field : m_hasListings ? dataset.table("places")->fields : std::vector<tables::Field>()) {
        if (!kind.role(field.name)) {
            fields.push_back(field);
            m_attributes.push_back(field.name);
        }
    }
    gather(dataset.table("places"), fields, progress.stage(0, 0.2),
           [&](const Frame& frame, Packed& packed) { packPlaces(frame, packed); });
    if (const tables::Table* activity = dataset.table("activity"))
        gather(activity, activity->fields, progress.stage(0.2, 0.9),
               [&](const Frame& frame, Packed& packed) { packActivity(frame, "activity", packed); });
    if (const tables::Table* visits = visitsOf(dataset))
        gather(visits, visits->select({"venue_id", "time"}), progress.stage(0.9, 1),
               [&](const Frame& frame, Packed& packed) { packActivity(frame, "events", packed); });
    if (const tables::Table* checks = dataset.table("checks")) {
        gather(checks, checks->fields, progress.stage(1, 1), [this](const Frame& frame, Packed& packed) {
            const Texts& ids = *frame.values<Texts>("place_id");
            const Times& days = *frame.values<Times>("checked_on");
            const Texts& statuses = *frame.values<Texts>("status");
            for (std::size_t row = 0; row < ids.size(); ++row) {
                if (m_plausibleDates.contains(days[row]))
                    packed.addFinding(ids[row], {days[row], statuses[row] == "closed"});
                else
                    ++packed.strayCheckCount;
            }
        });
    }
    Packed decided{std::vector<std::string>(buckets())};
    for (const auto& [id, finding] : decisions.findings())
        decided.addFinding(id, finding);
    add(decided);
    selectInputs(inputs);
    if (whole)
        m_feeds = Feeds(talliesIn(*whole, m_sources.size()));
}

void PlaceLog::gather(const tables::Table* table, const std::vector<tables::Field>& fields, const Progress& progress,
                      const std::function<void(const Frame&, Packed&)>& pack)
{
    const auto packPart = [&](std::size_t part) {
        Packed packed{std::vector<std::string>(buckets())};
        pack(table->readPart(part, fields), packed);
        return packed;
    };
    mapInOrder(table ? table->parts.size() : 0, packPart, [&](std::size_t part, const Packed& packed) {
        progress.report(part, table->parts.size());
        add(packed);
    });
}

void PlaceLog::add(const Packed& packed)
{
    for (std::size_t bucket = 0; bucket < buckets(); ++bucket)
        m_buckets.add(bucket, std::as_bytes(std::span(packed.bytes[bucket])));
    for (const auto& [key, tally] : packed.tallies)
        m_metTallies[key % maxSources][key / maxSources] += tally;
    m_placeholderCount += packed.placeholderCount;
    m_strayCheckCount += packed.strayCheckCount;
    m_findings += std::ssize(packed.findings);
    for (const Month month : packed.findings)
        m_firstFinding = std::min(m_firstFinding, month);
}

void PlaceLog::packPlaces(const Frame& frame, Packed& packed) const
{
    std::vector<const Texts*> texts{frame.values<Texts>("name"), frame.values<Texts>("category")};
    for (const std::string& attribute : m_attributes)
        texts.push_back(frame.values<Texts>(attribute));
    std::vector<std::uint64_t> categoryKeys{0};
    for (const std::string& category : texts[1]->words)
        categoryKeys.push_back(stableHash(labelKey(category)));
    const Texts& ids = *frame.values<Texts>("place_id");
    const Numbers& latitudes = *frame.values<Numbers>("latitude");
    const Numbers& longitudes = *frame.values<Numbers>("longitude");
    const Numbers& popularities = *frame.values<Numbers>("popularity");
    const Times& created = *frame.values<Times>("created_on");
    const Times& verified = *frame.values<Times>("verified_on");
    const Times& closed = *frame.values<Times>("closed_on");
    for (std::size_t row = 0; row < ids.size(); ++row) {
        const Coordinates position{latitudes[row], longitudes[row]};
        const bool isPlaced = !std::isnan(position.latitude + position.longitude);
        std::string& bytes = packed.begin(Record::Listing, ids[row]);
        putValue(bytes, Listing{position, popularities[row], isPlaced ? hexagonAt(position, spotResolution) : 0,
                                categoryKeys[texts[1]->codes[row] + 1], monthNumber(created[row]),
                                m_plausibleDates.contains(verified[row]) ? monthNumber(verified[row]) : noMonth});
        for (const Texts* column : texts)
            putBytes(bytes, (*column)[row]);
        if (m_plausibleDates.contains(closed[row]))
            packed.addFinding(ids[row], {closed[row], true, Origin::ClosingDate});
        else if (closed[row] != noTime)
            ++packed.placeholderCount;
    }
}

std::int16_t PlaceLog::registerSource(const std::string& name, const std::string& column)
{
    const std::scoped_lock lock(m_mutex);
    const Code source = m_metSources.add(name);
    if (source >= maxSources)
        refuse(Tr::tr("The activity has more than %1 sources; import it again with fewer.").arg(maxSources));
    if (source == std::ssize(m_metColumns))
        m_metColumns.push_back(column);
    return static_cast<std::int16_t>(source);
}

/// The frame starts with ids and times. A source is named by the row, by the column of numbers, or by both.
void PlaceLog::packActivity(const Frame& frame, const std::string& unnamedSource, Packed& packed)
{
    const auto& ids = std::get<Texts>(frame.columns[0].values);
    const auto& times = std::get<Times>(frame.columns[1].values);
    const auto* names = frame.values<Texts>("source");
    struct Measure {
        std::string name;
        /// With none, a row counts 1.
        const Numbers* values = nullptr;
        std::string column;
    };
    std::vector<Measure> measures;
    for (const tables::Column& column : frame.columns) {
        if (const auto* values = std::get_if<Numbers>(&column.values))
            measures.push_back({column.field.name == "value" ? "" : column.field.name, values, column.field.name});
    }
    if (measures.empty())
        measures.emplace_back();

    std::vector<std::vector<Reading>> byId(ids.words.size());
    std::vector<std::int16_t> sources(measures.size() * (names ? names->words.size() + 1 : 1), -1);
    for (std::size_t row = 0; row < ids.size(); ++row) {
        const Month month = monthNumber(times[row]);
        for (std::size_t index = 0; ids.codes[row] != noCode && index < measures.size(); ++index) {
            const double value = measures[index].values ? (*measures[index].values)[row] : 1;
            if (std::isnan(value))
                continue;
            std::int16_t& source = sources[(names ? names->codes[row] + 1 : 0) * measures.size() + index];
            if (source < 0) {
                const std::string name(trimmed(std::string(names ? (*names)[row] : "") + ' ' + measures[index].name));
                source = registerSource(name.empty() ? unnamedSource : name, measures[index].column);
            }
            constexpr double largest = 1e30;
            byId[ids.codes[row]].push_back(
                {static_cast<std::int16_t>(month), source, static_cast<float>(std::clamp(value, 0.0, largest))});
            if (value > 0)
                packed.tallies[month * maxSources + source].addValue(value);
        }
    }
    for (std::size_t id = 0; id < byId.size(); ++id)
        putBytes(packed.begin(Record::Readings, ids.words[id]),
                 {reinterpret_cast<const char*>(byId[id].data()), byId[id].size() * sizeof(Reading)});
}

void PlaceLog::selectInputs(const InputSelection& inputs)
{
    m_sources = inputs.sources;
    m_excludedRoles = inputs.excludedRoles;
    m_keepsStrayRows = inputs.keepsStrayRows;
    if (m_sources.empty()) {
        m_sources = m_metSources.words();
        std::ranges::sort(m_sources, {}, labelKey);
    }
    m_sourceOfMet.assign(m_metSources.size(), -1);
    m_sourceColumns.assign(m_sources.size(), {});
    m_tallies.assign(m_sources.size(), {});
    for (std::size_t source = 0; source < m_sources.size(); ++source) {
        if (const Code met = m_metSources.find(m_sources[source]); met != noCode) {
            m_sourceOfMet[met] = static_cast<std::int16_t>(source);
            m_sourceColumns[source] = m_metColumns[met];
            m_tallies[source] = m_metTallies[met];
        }
    }
    m_feeds = Feeds(m_tallies);
}

/// The category's text and the position stay, since the queue and the map show them.
void PlaceLog::maskExcludedRoles(Listing& listing) const
{
    for (const QString& role : m_excludedRoles) {
        if (role == QLatin1String(categoryRole))
            listing.categoryKey = 0;
        else if (role == QLatin1String(coordinatesRole))
            listing.spot = 0;
        else if (role == QLatin1String(createdRole))
            listing.created = noMonth;
        else if (role == QLatin1String(verifiedRole))
            listing.verified = noMonth;
    }
}

PlaceBucket PlaceLog::read(std::size_t bucket) const
{
    PlaceBucket read{m_buckets.read<char>(bucket)};
    tsl::robin_map<std::string_view, std::size_t> indexes;
    Place unlisted;
    for (std::string_view bytes(read.bytes.data(), read.bytes.size()); !bytes.empty();) {
        const auto record = takeValue<Record>(bytes);
        const std::string_view id = takeBytes(bytes);
        const bool makesPlace = record == (m_hasListings ? Record::Listing : Record::Readings);
        if (makesPlace && indexes.try_emplace(id, read.places.size()).second)
            read.places.push_back({id});
        const auto found = indexes.find(id);
        Place& place = found == indexes.end() ? unlisted : read.places[found->second];
        if (record == Record::Listing) {
            place.listing = takeValue<Listing>(bytes);
            maskExcludedRoles(place.listing);
            place.name = takeBytes(bytes);
            place.category = takeBytes(bytes);
            place.attributes.resize(m_attributes.size());
            std::ranges::generate(place.attributes, [&] { return takeBytes(bytes); });
        } else if (record == Record::Finding) {
            place.findings.push_back(takeValue<Finding>(bytes));
        } else {
            std::string_view readings = takeBytes(bytes);
            if (place.readings.empty())
                place.readings.reserve(readings.size() / sizeof(Reading));
            while (!readings.empty()) {
                auto reading = takeValue<Reading>(readings);
                reading.source = m_sourceOfMet[reading.source];
                if (reading.source >= 0 && (m_keepsStrayRows || !m_feeds.isStray(reading.source, reading.month)))
                    place.readings.push_back(reading);
            }
        }
    }
    for (Place& place : read.places)
        read.earlyClosingDateCount += finalisePlace(place);
    return read;
}

} // namespace lifelens::places
