#pragma once

#include "core/places/checks.h"
#include "core/places/decisions.h"
#include "core/places/feeds.h"
#include "core/progress.h"
#include "core/runs/buckets.h"

namespace lifelens::places {

/// A few thousand places, with the bytes that their text points into.
struct PlaceBucket {
    std::vector<char> bytes;
    std::vector<Place> places;
    /// The closing dates that were ignored because they precede the place's first activity.
    std::int64_t earlyClosingDateCount = 0;
};

/// A dataset's places, activity, checks and decisions, gathered by place. It holds nothing for each place but what is
/// in its buckets, which spill to disk. With no table of places, every id that has activity is a place.
class PlaceLog {
public:
    /// It has the selected `inputs` and no others. With `whole`, its feeds are the whole platform's.
    PlaceLog(const workspace::Dataset& dataset, const DecisionLog& decisions, const QString& scratchFolder,
             const Progress& progress, const InputSelection& inputs = {}, const tables::Totals* whole = nullptr);

    /// Changes the selection without reading the dataset again.
    void selectInputs(const InputSelection& inputs);

    const std::vector<std::string>& sources() const { return m_sources; }
    /// The column of the activity that holds a source's values; empty for a source that counts rows.
    const std::string& getSourceColumn(int source) const { return m_sourceColumns[source]; }
    const QStringList& excludedRoles() const { return m_excludedRoles; }
    const std::vector<std::string>& attributes() const { return m_attributes; }
    const Feeds& feeds() const { return m_feeds; }
    /// Of its own places.
    const Tallies& tallies() const { return m_tallies; }
    /// How many findings there are, and the month of the first.
    std::int64_t findings() const { return m_findings; }
    Month firstFinding() const { return m_firstFinding; }
    /// The numbers of `closed_on` and `checked_on` dates that were ignored as implausible.
    std::int64_t placeholderCount() const { return m_placeholderCount; }
    std::int64_t strayCheckCount() const { return m_strayCheckCount; }

    std::size_t buckets() const { return m_buckets.count(); }
    std::size_t bucketOf(std::string_view id) const { return stableHash(id) % buckets(); }
    /// Safe from any thread.
    PlaceBucket read(std::size_t bucket) const;

private:
    struct Packed;

    void gather(const tables::Table* table, const std::vector<tables::Field>& fields, const Progress& progress,
                const std::function<void(const tables::Frame&, Packed&)>& pack);
    void add(const Packed& packed);
    void packPlaces(const tables::Frame& frame, Packed& packed) const;
    void packActivity(const tables::Frame& frame, const std::string& unnamedSource, Packed& packed);
    std::int16_t registerSource(const std::string& name, const std::string& column);
    void maskExcludedRoles(Listing& listing) const;

    runs::Buckets m_buckets;
    bool m_hasListings;
    PlausibleDates m_plausibleDates;
    std::vector<std::string> m_attributes;
    std::vector<std::string> m_sources;
    std::vector<std::string> m_sourceColumns;
    QStringList m_excludedRoles;
    bool m_keepsStrayRows = false;
    Tallies m_tallies;
    Feeds m_feeds;
    std::int64_t m_placeholderCount = 0;
    std::int64_t m_strayCheckCount = 0;
    std::int64_t m_findings = 0;
    Month m_firstFinding = std::numeric_limits<Month>::max();

    /// The buckets number sources as the threads happened to meet them.
    std::mutex m_mutex;
    Labels m_metSources;
    std::vector<std::string> m_metColumns;
    Tallies m_metTallies;
    std::vector<std::int16_t> m_sourceOfMet;
};

} // namespace lifelens::places
