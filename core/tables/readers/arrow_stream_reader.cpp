#include "core/tables/readers/batch_reader.h"

#include <arrow/io/file.h>
#include <arrow/ipc/reader.h>
#include <arrow/record_batch.h>

namespace lifelens::tables {
namespace {

class ArrowStreamReader : public BatchReader {
public:
    explicit ArrowStreamReader(const Source& source)
        : BatchReader(source),
          m_bytes(source.bytes),
          m_file(valueOf(arrow::io::ReadableFile::Open(source.path.toStdString()), blame())),
          m_batches(valueOf(arrow::ipc::RecordBatchStreamReader::Open(m_file), blame()))
    {
        const arrow::FieldVector fields = m_batches->schema()->fields();
        // A cluster job selects the columns that it sends by their names, which the members of a struct do not have.
        for (int index = 0; index < std::ssize(fields); ++index)
            addField(*fields[index], index,
                     fields[index]->type()->id() == arrow::Type::STRUCT ? FieldHint::Unreadable : FieldHint::None);
    }

    double fractionRead() const override
    {
        return static_cast<double>(valueOf(m_file->Tell(), blame())) / static_cast<double>(m_bytes);
    }

private:
    std::shared_ptr<arrow::RecordBatch> nextBatch(const std::vector<int>& fieldIndexes) override
    {
        constexpr std::int64_t mostRows = 1 << 13;
        while (!m_rest || m_rest->num_rows() == 0) {
            const auto batch = valueOf(m_batches->Next(), blame());
            if (!batch)
                return nullptr;
            m_rest = valueOf(batch->SelectColumns(fieldIndexes), blame());
            check(m_rest->ValidateFull(), blame());
        }
        const std::int64_t rows = std::min(m_rest->num_rows(), mostRows);
        return std::exchange(m_rest, m_rest->Slice(rows))->Slice(0, rows);
    }

    std::int64_t m_bytes;
    std::shared_ptr<arrow::io::ReadableFile> m_file;
    std::shared_ptr<arrow::RecordBatchReader> m_batches;
    std::shared_ptr<arrow::RecordBatch> m_rest;
};

} // namespace

std::unique_ptr<Reader> openArrowStream(const Source& source, const ReadOptions& /*options*/)
{
    return std::make_unique<ArrowStreamReader>(source);
}

} // namespace lifelens::tables
