#include "core/tables/parquet_file.h"

#include "core/files.h"
#include "core/tables/arrow_support.h"

#include <QFile>
#include <QtEndian>

#include <arrow/array.h>
#include <arrow/chunked_array.h>
#include <arrow/io/file.h>
#include <arrow/io/memory.h>
#include <parquet/arrow/reader.h>
#include <parquet/arrow/writer.h>
#include <parquet/file_reader.h>

namespace lifelens::tables {
/// Collects what Parquet writes, so that an error of ours never has to pass through Arrow.
class PendingBytes : public arrow::io::OutputStream {
public:
    arrow::Status Close() override { return arrow::Status::OK(); }
    bool closed() const override { return false; }
    arrow::Result<std::int64_t> Tell() const override { return m_written; }
    arrow::Status Write(const void* data, std::int64_t size) override
    {
        m_bytes.append(static_cast<const char*>(data), size);
        m_written += size;
        return arrow::Status::OK();
    }
    using OutputStream::Write;

    std::string take() { return std::exchange(m_bytes, {}); }

private:
    std::string m_bytes;
    std::int64_t m_written = 0;
};

namespace {

Values valuesFromArrow(const arrow::Array& array)
{
    switch (array.type_id()) {
    case arrow::Type::DICTIONARY:
        return textsFromArrow(array);
    case arrow::Type::DOUBLE:
        return numbersFromArrow(array);
    case arrow::Type::FLOAT: {
        const auto* shares = array.data()->GetValues<float>(1);
        return Probabilities(shares, shares + array.length());
    }
    default:
        return timesFromArrow(array);
    }
}

} // namespace

struct ParquetEncoder::State {
    std::function<void(std::string_view)> sink;
    std::shared_ptr<PendingBytes> pending = std::make_shared<PendingBytes>();
    std::unique_ptr<parquet::arrow::FileWriter> writer;
};

ParquetEncoder::ParquetEncoder(const std::vector<Field>& fields, std::function<void(std::string_view)> sink,
                               const Profile& profile)
    : m_state(std::make_unique<State>(State{std::move(sink)}))
{
    // Text arrives as a dictionary and is written as it is. Hashing numbers, or finding the least and greatest of
    // each column, would cost more than all the rest of the writing.
    parquet::WriterProperties::Builder properties;
    properties.compression(parquet::Compression::SNAPPY)
        ->disable_dictionary()
        ->disable_statistics()
        ->disable_write_page_index()
        ->set_size_statistics_level(parquet::SizeStatisticsLevel::None)
        ->dictionary_pagesize_limit(std::numeric_limits<std::int32_t>::max())
        ->write_batch_size(1 << 14)
        ->enable_page_checksum();
    arrow::FieldVector schema;
    for (const Field& field : fields) {
        const auto filled = profile.filled.find(field.name);
        const bool isNullable = filled == profile.filled.end() || filled->second < profile.rows;
        schema.push_back(arrow::field(field.name, arrowType(field.type), isNullable));
        const auto path = std::make_shared<parquet::schema::ColumnPath>(std::vector{field.name});
        if (schema.back()->type()->id() == arrow::Type::DICTIONARY)
            properties.enable_dictionary(path);
        else if (field.type == ValueType::Time)
            properties.encoding(path, parquet::Encoding::DELTA_BINARY_PACKED);
    }
    m_state->writer = valueOf(parquet::arrow::FileWriter::Open(arrow::Schema(schema), arrow::default_memory_pool(),
                                                               m_state->pending, properties.build()));
}

ParquetEncoder::~ParquetEncoder() = default;

void ParquetEncoder::write(const Frame& frame)
{
    if (frame.rows() == 0)
        return;
    check(m_state->writer->NewRowGroup());
    for (const Column& column : frame.columns) {
        check(m_state->writer->WriteColumnChunk(*toArrow(column)));
        m_state->sink(m_state->pending->take());
    }
}

void ParquetEncoder::finish()
{
    check(m_state->writer->Close());
    m_state->sink(m_state->pending->take());
}

QString footerDigestOf(const QString& path)
{
    // The footer's length, and then PAR1.
    constexpr qint64 tailBytes = 8;
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly) || file.size() < tailBytes || !file.seek(file.size() - tailBytes))
        return {};
    const auto length = qFromLittleEndian<quint32>(file.read(tailBytes).leftJustified(tailBytes).constData());
    file.seek(std::max<qint64>(file.size() - tailBytes - length, 0));
    return QString::number(stableHash(bytesOf(file.readAll())), 16);
}

Frame readParquet(const Part& part, const std::vector<Field>& fields)
{
    const QString& path = part.path;
    const Blame blame{Error::Cause::System,
                      Tr::tr("The workspace's file %1 is missing or damaged: %2.").arg(path, "%1")};
    const auto requireOwn = [&](bool isOwn) {
        if (!isOwn)
            check(arrow::Status::Invalid(Tr::tr("it does not hold the rows that were saved in it").toStdString()),
                  blame);
    };
    const auto file = valueOf(arrow::io::ReadableFile::Open(path.toStdString()), blame);
    requireOwn(footerDigestOf(path) == part.footerDigest);
    parquet::ReaderProperties checked;
    checked.set_page_checksum_verification(true);
    parquet::arrow::FileReaderBuilder builder;
    check(builder.Open(file, checked), blame);

    const auto metadata = builder.raw_reader()->metadata();
    parquet::ArrowReaderProperties properties;
    properties.set_pre_buffer(false);
    std::map<std::string, int> indexOf;
    for (int index = 0; index < metadata->num_columns(); ++index) {
        properties.set_read_dictionary(index, true);
        indexOf[metadata->schema()->Column(index)->name()] = index;
    }
    const auto reader = valueOf(builder.properties(properties)->Build(), blame);

    Frame frame;
    for (const Field& field : fields) {
        const auto found = indexOf.find(field.name);
        if (found == indexOf.end() || metadata->num_rows() == 0) {
            frame.columns.push_back(missingColumn(field, metadata->num_rows()));
            continue;
        }
        std::shared_ptr<arrow::ChunkedArray> chunks;
        check(reader->ReadColumn(found->second, &chunks), blame);
        requireOwn(chunks->num_chunks() == 1 && chunks->length() == metadata->num_rows());
        frame.columns.push_back({field, valuesFromArrow(*chunks->chunk(0))});
    }
    return frame;
}

} // namespace lifelens::tables
