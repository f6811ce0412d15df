#pragma once

#include "core/progress.h"
#include "core/tables/frame.h"

#include <memory>

namespace arrow {
class Array;
class Schema;
namespace ipc {
class RecordBatchWriter;
}
} // namespace arrow

// Arrow's streaming format, on standard input and output.
namespace lifelens::tables {

/// One stream of standard input, saved as a file that the importer reads.
struct Spooled {
    std::string kind;
    QString path;
    std::int64_t rows = 0;
};

/// Saves the streams that follow one another on standard input, since importing may read a table twice. A stream
/// names its kind in its schema's metadata, under `kind`; with none, it is of `usualKind`.
std::vector<Spooled> spoolInput(const QString& folder, const std::string& usualKind, const Progress& progress);

/// One stream on standard output.
class ArrowOutput {
public:
    explicit ArrowOutput(std::shared_ptr<arrow::Schema> schema);
    /// Text is written as plain strings.
    explicit ArrowOutput(const std::vector<Field>& fields);

    void write(const std::vector<std::shared_ptr<arrow::Array>>& columns);
    void write(const Frame& frame);
    void finish();

private:
    std::shared_ptr<arrow::Schema> m_schema;
    std::shared_ptr<arrow::ipc::RecordBatchWriter> m_writer;
};

} // namespace lifelens::tables
