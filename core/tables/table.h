#pragma once

#include "core/tables/frame.h"

#include <array>
#include <map>

namespace lifelens::tables {

/// What is known of some rows without reading them again. Days and hours are those of the first column of times.
struct Profile {
    std::int64_t rows = 0;
    std::map<std::string, std::int64_t> filled; ///< Rows that have a value, by column.
    std::map<Day, std::int64_t> rowsByDay;
    std::array<std::int64_t, hoursPerDay> rowsByHour{};
    /// False if every time is midnight, as when the file held dates only.
    bool hasHours = false;

    void merge(const Profile& other);
    /// Between its first day and its last.
    std::int64_t daysWithoutRows() const;
};

Profile profileOf(const Frame& frame);

/// Where imported rows came from. Empty for rows that were edited, or imported into a workspace of format 1.
struct Origin {
    /// Head::signature() of the file.
    QString layout;
    /// Equal for two imports of one file, unless they give a key role different constants. Empty once the rows hold
    /// values from other files too.
    QString fileDigest;
    /// For each column that the file supplied, hashed ones included: a digest of the choices that it was read with.
    std::map<std::string, QString> readings;

    bool operator==(const Origin&) const = default;
};

/// One Parquet file of a table. It never changes, so versions of a table can share it.
struct Part {
    QString path;
    QString digest;
    Profile profile;
    /// Parquet's pages have checksums, but the footer that describes them has none.
    QString footerDigest;
    Origin origin;
};

/// Rows on disk, in parts that are small enough to hold in memory.
struct Table {
    std::vector<Field> fields;
    std::vector<Part> parts;

    bool has(std::string_view name) const;
    std::int64_t rows() const;
    Profile profile() const;
    QString digest() const;

    /// Those of the named fields that it has.
    std::vector<Field> select(const std::vector<std::string>& names) const;
    Frame readPart(std::size_t part, const std::vector<Field>& wanted) const;
    Frame readAll(const std::vector<Field>& wanted) const;
    Frame readAll() const { return readAll(fields); }

    /// Adds the fields that it lacks; earlier parts read as missing there.
    void addFields(const std::vector<Field>& more);
};

struct WordCounts {
    Dictionary words;
    std::vector<std::int64_t> rows;
};

/// The distinct words of a text column; none if the table lacks it.
WordCounts countWords(const Table& table, const std::string& column);

/// Writes a frame into a folder under a name of its own.
Part writePart(const QString& folder, const Frame& frame);

} // namespace lifelens::tables
