#pragma once

#include "core/places/queue.h"

namespace lifelens::places {

/// Flags with their decisions, as .csv, .xlsx, .parquet or .geojson; `-` is CSV on standard output.
void exportPlaces(const Ranking& ranking, const Thresholds& thresholds, const DecisionLog& log,
                  std::span<const Pick> picks, const QString& path);
/// Every entry of the log, as a table.
void exportLog(const DecisionLog& log, const QString& path);

/// The entries that take some places out of the queue while a colleague has them.
std::vector<Decision> handOverEntries(const Ranking& ranking, const DecisionLog& log, std::span<const Pick> picks,
                                      const QString& colleague);
/// The same table as exportPlaces(), with an empty decision for the colleague to fill in.
void exportBatch(const Ranking& ranking, const Thresholds& thresholds, std::span<const Pick> picks,
                 const QString& colleague, const QString& path);

struct Conflict {
    Decision mine;
    Decision theirs;
    QString placeTitle;
};

/// What a colleague's file would change.
struct Merge {
    std::vector<Decision> added;
    std::vector<Conflict> conflicts;
    /// Rows that say what the log already has, rows with no decision, and ids that are no place of the run.
    std::int64_t known = 0;
    std::int64_t blank = 0;
    QStringList strangers;

    QString summary() const;
};

/// Reads a batch that was filled in, or another workspace's export, in any format that imports. Writes nothing.
/// `reviewer` is for the rows that name none.
Merge planMerge(const Ranking& ranking, const DecisionLog& log, const QString& path, const QString& reviewer = {},
                const QString& encoding = {});

} // namespace lifelens::places
