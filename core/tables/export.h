#pragma once

#include "core/progress.h"
#include "core/tables/table.h"

#include <memory>

namespace lifelens::tables {

/// Writes frames for people and other programs. An existing file is replaced only by finish().
class Exporter {
public:
    Exporter() = default;
    virtual ~Exporter() = default;
    Q_DISABLE_COPY_MOVE(Exporter)

    virtual void write(const Frame& frame) = 0;
    virtual void finish() = 0;
};

/// The extension (.csv, .parquet, .xlsx) gives the format; `-` is CSV on standard output.
std::unique_ptr<Exporter> openExporter(const QString& path, const std::vector<Field>& fields);

void exportFrame(const Frame& frame, const QString& path);
void exportTable(const Table& table, const QString& path, const Progress& progress = {});

std::unique_ptr<Exporter> openXlsxExporter(const QString& path, const std::vector<Field>& fields);

} // namespace lifelens::tables
