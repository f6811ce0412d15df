#include "core/tables/arrow_pipe.h"

#include "core/tables/arrow_support.h"
#include "core/tables/kinds.h"
#include "core/text.h"

#include <arrow/array.h>
#include <arrow/compute/cast.h>
#include <arrow/io/file.h>
#include <arrow/io/stdio.h>
#include <arrow/ipc/reader.h>
#include <arrow/ipc/writer.h>
#include <arrow/record_batch.h>
#include <arrow/util/key_value_metadata.h>

#include <iostream>

namespace lifelens::tables {
namespace {

std::shared_ptr<arrow::Schema> plainSchemaOf(const std::vector<Field>& fields)
{
    arrow::FieldVector plain;
    for (const Field& field : fields) {
        const auto type = arrowType(field.type);
        plain.push_back(arrow::field(field.name, type->id() == arrow::Type::DICTIONARY ? arrow::utf8() : type));
    }
    return arrow::schema(plain);
}

void flushOutput()
{
    if (!std::cout.flush())
        fail(Tr::tr("Cannot write to standard output: %1.").arg(qt_error_string(errno)));
}

} // namespace

std::vector<Spooled> spoolInput(const QString& folder, const std::string& usualKind, const Progress& progress)
{
    constexpr int messageMark = 0xff;
    const Blame input = blameInput(Tr::tr("standard input"));
    const Blame disk{Error::Cause::System, Tr::tr("Cannot write in %1: %2.").arg(folder, "%1")};
    std::vector<Spooled> streams;
    while (std::cin.peek() != std::char_traits<char>::eof()) {
        if (std::cin.peek() != messageMark)
            refuse(Tr::tr("Standard input is not in Arrow's streaming format; other files go with --file."));
        const auto batches =
            valueOf(arrow::ipc::RecordBatchStreamReader::Open(std::make_shared<arrow::io::StdinStream>()), input);
        const auto notes = batches->schema()->metadata();
        Spooled stream{kindNamed(notes ? notes->Get("kind").ValueOr(usualKind) : usualKind).name};
        const auto earlier = std::ranges::count(streams, stream.kind, &Spooled::kind);
        stream.path = QString("%1/%2%3.arrows")
                          .arg(folder, toQString(stream.kind), earlier > 0 ? u'-' + QString::number(earlier + 1) : "");

        const auto file = valueOf(arrow::io::FileOutputStream::Open(stream.path.toStdString()), disk);
        const auto writer = valueOf(arrow::ipc::MakeStreamWriter(file, batches->schema()), input);
        while (const auto batch = valueOf(batches->Next(), input)) {
            progress.report(0.0);
            check(batch->Validate(), input);
            check(writer->WriteRecordBatch(*batch), disk);
            stream.rows += batch->num_rows();
        }
        check(writer->Close(), disk);
        check(file->Close(), disk);
        streams.push_back(std::move(stream));
    }
    return streams;
}

ArrowOutput::ArrowOutput(std::shared_ptr<arrow::Schema> schema)
    : m_schema(std::move(schema)),
      m_writer(valueOf(arrow::ipc::MakeStreamWriter(std::make_shared<arrow::io::StdoutStream>(), m_schema)))
{
}

ArrowOutput::ArrowOutput(const std::vector<Field>& fields) : ArrowOutput(plainSchemaOf(fields)) {}

void ArrowOutput::write(const arrow::ArrayVector& columns)
{
    constexpr std::int64_t rowsPerBatch = 1 << 15;
    for (std::int64_t first = 0; first < columns.front()->length(); first += rowsPerBatch) {
        arrow::ArrayVector slices;
        for (int column = 0; column < std::ssize(columns); ++column)
            slices.push_back(valueOf(
                arrow::compute::Cast(*columns[column]->Slice(first, rowsPerBatch), m_schema->field(column)->type())));
        check(m_writer->WriteRecordBatch(*arrow::RecordBatch::Make(m_schema, slices.front()->length(), slices)));
        flushOutput();
    }
}

void ArrowOutput::write(const Frame& frame)
{
    arrow::ArrayVector columns;
    std::ranges::transform(frame.columns, std::back_inserter(columns), toArrow);
    write(columns);
}

void ArrowOutput::finish()
{
    check(m_writer->Close());
    flushOutput();
}

} // namespace lifelens::tables
