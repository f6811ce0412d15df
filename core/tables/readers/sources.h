#pragma once

#include <QStringList>

#include <cstdint>
#include <string>
#include <vector>

namespace lifelens::tables {

enum class FileFormat : std::uint8_t { Text, Json, Parquet, ArrowStream, Workbook, Sqlite, Unsupported };

/// One file to read, with the values that a Hive-partitioned directory gives it in its path.
struct Source {
    QString path;
    std::vector<std::pair<QString, std::string>> partitionValues;
    std::int64_t bytes = 0;
    /// Equal for the part files that Spark or Hive wrote as one table, which cannot overlap.
    std::size_t exportIndex = 0;
    /// On the first source of a directory: the files in it that are not read.
    QStringList skippedFiles;

    QString name() const;
    /// From the extension. Hive writes none, so such a file is Parquet if it has Parquet's magic number.
    FileFormat getFormat() const;
};

/// Expands each directory in `paths` to the tables in it. Refuses a missing path, and a directory whose current files
/// are listed in a transaction log.
std::vector<Source> findSources(const QStringList& paths);

} // namespace lifelens::tables
