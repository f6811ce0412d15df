#include "core/tables/readers/batch_reader.h"
#include "core/text.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <arrow/io/file.h>
#include <arrow/record_batch.h>
#include <arrow/util/key_value_metadata.h>
#include <parquet/arrow/reader.h>
#include <parquet/arrow/schema.h>
#include <parquet/file_reader.h>

namespace lifelens::tables {
namespace {

class ParquetReader : public BatchReader {
public:
    ParquetReader(const Source& source, const ReadOptions& options) : BatchReader(source)
    {
        // Streamed, since one row group may hold the whole file.
        parquet::ReaderProperties streamed;
        streamed.enable_buffered_stream();
        streamed.set_buffer_size(1 << 16);
        parquet::ArrowReaderProperties properties;
        properties.set_pre_buffer(false);
        properties.set_coerce_int96_timestamp_unit(arrow::TimeUnit::MICRO);
        parquet::arrow::FileReaderBuilder builder;
        check(builder.Open(valueOf(arrow::io::ReadableFile::Open(source.path.toStdString()), blame()), streamed),
              blame());
        m_metadata = builder.raw_reader()->metadata();
        const int cellsPerBatch = options.headOnly ? 1 << 15 : 1 << 19;
        properties.set_batch_size(std::clamp(cellsPerBatch / (m_metadata->num_columns() + 1), 1, 1 << 13));
        m_reader = valueOf(builder.properties(properties)->Build(), blame());

        setTimeZone(getMetadata("writer.time.zone") == u"UTC" ? QString() : getMetadata("writer.time.zone"));
        const auto& fields = m_reader->manifest().schema_fields;
        for (int index = 0; index < std::ssize(fields); ++index)
            addField(*fields[index].field, index, findHint(fields[index]));
    }

    double fractionRead() const override
    {
        return static_cast<double>(rowsRead()) / static_cast<double>(m_metadata->num_rows() + 1);
    }

private:
    std::shared_ptr<arrow::RecordBatch> nextBatch(const std::vector<int>& fieldIndexes) override
    {
        if (!m_batches) {
            std::vector<int> rowGroups(m_metadata->num_row_groups());
            std::iota(rowGroups.begin(), rowGroups.end(), 0);
            std::vector<int> leaves;
            for (const int index : fieldIndexes)
                collectLeaves(m_reader->manifest().schema_fields[index], leaves);
            m_batches = valueOf(m_reader->GetRecordBatchReader(rowGroups, leaves), blame());
        }
        return valueOf(m_batches->Next(), blame());
    }

    static void collectLeaves(const parquet::arrow::SchemaField& field, std::vector<int>& leaves)
    {
        if (field.is_leaf())
            leaves.push_back(field.column_index);
        for (const parquet::arrow::SchemaField& child : field.children)
            collectLeaves(child, leaves);
    }

    QString getMetadata(const char* key) const
    {
        const auto metadata = m_metadata->key_value_metadata();
        return metadata ? toQString(metadata->Get(key).ValueOr("")) : QString();
    }

    FieldHint findHint(const parquet::arrow::SchemaField& field) const
    {
        if (!field.is_leaf())
            return FieldHint::None;
        const parquet::ColumnDescriptor& column = *m_metadata->schema()->Column(field.column_index);
        if (column.physical_type() == parquet::Type::BYTE_ARRAY) {
            const bool isGeometry =
                column.logical_type()->is_geometry() || column.logical_type()->is_geography() ||
                QJsonDocument::fromJson(getMetadata("geo").toUtf8())["primary_column"] == toQString(column.name());
            return isGeometry ? FieldHint::Geometry : FieldHint::None;
        }
        return column.physical_type() == parquet::Type::INT96 && holdsUtcInt96(toQString(column.name()))
                   ? FieldHint::UtcInstants
                   : FieldHint::None;
    }

    /// INT96 has no mark for UTC. Spark and Hive store UTC in it, Impala local time, and pandas either.
    bool holdsUtcInt96(const QString& name) const
    {
        for (const QJsonValue column : QJsonDocument::fromJson(getMetadata("pandas").toUtf8())["columns"].toArray()) {
            if (column["field_name"] == name && column["pandas_type"] == "datetimetz")
                return true;
        }
        return m_metadata->created_by().starts_with("parquet-mr") ||
               !getMetadata("org.apache.spark.version").isEmpty() || !getMetadata("writer.time.zone").isEmpty();
    }

    QStringList getNotes() const override
    {
        QStringList notes;
        for (int index = 0; index < m_metadata->num_columns(); ++index) {
            const parquet::ColumnDescriptor& column = *m_metadata->schema()->Column(index);
            if (column.physical_type() == parquet::Type::INT96 && !holdsUtcInt96(toQString(column.name())))
                notes += Tr::tr("Nothing says that the INT96 times of %1 are in UTC; if they are, give UTC as their "
                                "source zone.")
                             .arg(inQuotes(toQString(column.name())));
        }
        return notes;
    }

    std::shared_ptr<parquet::FileMetaData> m_metadata;
    std::unique_ptr<parquet::arrow::FileReader> m_reader;
    std::unique_ptr<arrow::RecordBatchReader> m_batches;
};

} // namespace

std::unique_ptr<Reader> openParquet(const Source& source, const ReadOptions& options)
{
    return std::make_unique<ParquetReader>(source, options);
}

} // namespace lifelens::tables
