#include "core/tables/readers/reader.h"

namespace lifelens::tables {
namespace {

class PartitionReader : public Reader {
public:
    PartitionReader(std::unique_ptr<Reader> file, const Source& source)
        : m_file(std::move(file)), m_header(m_file->header())
    {
        for (const auto& [name, value] : source.partitionValues) {
            if (!m_header.names.contains(name)) {
                m_header.names += name;
                m_values.push_back(value);
            }
        }
        m_header.partitionColumns = std::ssize(m_values);
    }

    const Header& header() const override { return m_header; }
    double fractionRead() const override { return m_file->fractionRead(); }
    QStringList getNotes() const override { return m_file->getNotes(); }

    std::optional<Slice> next(std::size_t bytes, const std::vector<bool>& wanted) override
    {
        auto slice = m_file->next(bytes, {wanted.begin(), wanted.end() - std::ssize(m_values)});
        if (!slice)
            return std::nullopt;
        return [this, fileSlice = std::move(*slice)](const auto& use) {
            fileSlice([&](Batch batch) {
                for (const std::string& value : m_values)
                    batch.columns.emplace_back(TextCells(batch.lines.size(), value));
                use(batch);
            });
        };
    }

private:
    std::unique_ptr<Reader> m_file;
    Header m_header;
    std::vector<std::string> m_values;
};

} // namespace

std::unique_ptr<Reader> addPartitionColumns(std::unique_ptr<Reader> reader, const Source& source)
{
    if (source.partitionValues.empty())
        return reader;
    return std::make_unique<PartitionReader>(std::move(reader), source);
}

} // namespace lifelens::tables
