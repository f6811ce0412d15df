#include "core/tables/totals.h"

#include "core/tables/arrow_pipe.h"
#include "core/tables/arrow_support.h"

#include <arrow/array.h>
#include <arrow/array/builder_binary.h>
#include <arrow/array/builder_primitive.h>
#include <arrow/io/file.h>
#include <arrow/ipc/reader.h>
#include <arrow/record_batch.h>

namespace lifelens::tables {
namespace {

/// The key is signed, since Spark has no other whole numbers.
std::shared_ptr<arrow::Schema> totalsSchema()
{
    return arrow::schema(
        {{"topic", arrow::utf8()}, {"key", arrow::int64()}, {"period", arrow::int32()}, {"value", arrow::float64()}});
}

} // namespace

struct TotalsWriter::State {
    ArrowOutput output{totalsSchema()};
    arrow::StringBuilder topics;
    arrow::Int64Builder keys;
    arrow::Int32Builder periods;
    arrow::DoubleBuilder values;
};

TotalsWriter::TotalsWriter() : m_state(std::make_unique<State>()) {}

TotalsWriter::~TotalsWriter() = default;

void TotalsWriter::add(const Total& total)
{
    constexpr std::int64_t mostHeld = 1 << 15;
    check(m_state->topics.Append(total.topic) & m_state->keys.Append(static_cast<std::int64_t>(total.key)) &
          m_state->periods.Append(total.period) & m_state->values.Append(total.value));
    if (m_state->values.length() == mostHeld)
        flush();
}

void TotalsWriter::flush()
{
    m_state->output.write(arrow::ArrayVector{valueOf(m_state->topics.Finish()), valueOf(m_state->keys.Finish()),
                                             valueOf(m_state->periods.Finish()), valueOf(m_state->values.Finish())});
}

void TotalsWriter::finish()
{
    flush();
    m_state->output.finish();
}

Totals::Totals(QString path) : m_path(std::move(path))
{
    scan([this](const Total& total) {
        if (total.key == 0)
            m_overall[std::string(total.topic)][total.period] += total.value;
    });
}

Totals::ByPeriod Totals::of(std::string_view topic) const
{
    const auto found = m_overall.find(topic);
    return found == m_overall.end() ? ByPeriod() : found->second;
}

void Totals::scan(const std::function<void(const Total&)>& visit) const
{
    const Blame blame = blameInput(m_path);
    const auto file = valueOf(arrow::io::ReadableFile::Open(m_path.toStdString()), blame);
    while (valueOf(file->Tell(), blame) < valueOf(file->GetSize(), blame)) {
        const auto batches = valueOf(arrow::ipc::RecordBatchStreamReader::Open(file), blame);
        if (!std::ranges::equal(batches->schema()->fields(), totalsSchema()->fields(),
                                [](const auto& given, const auto& own) {
                                    return given->name() == own->name() && given->type()->Equals(own->type());
                                }))
            refuse(Tr::tr("%1 does not have the columns that `summarise` writes.").arg(m_path));
        while (const auto batch = valueOf(batches->Next(), blame)) {
            check(batch->ValidateFull(), blame);
            const arrow::StringArray topics(batch->column_data(0));
            const arrow::Int64Array keys(batch->column_data(1));
            const arrow::Int32Array periods(batch->column_data(2));
            const arrow::DoubleArray values(batch->column_data(3));
            for (std::int64_t row = 0; row < batch->num_rows(); ++row)
                visit({topics.GetView(row), static_cast<std::uint64_t>(keys.Value(row)), periods.Value(row),
                       values.Value(row)});
        }
    }
}

} // namespace lifelens::tables
