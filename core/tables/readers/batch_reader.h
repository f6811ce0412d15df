#pragma once

#include "core/tables/arrow_support.h"
#include "core/tables/readers/reader.h"

namespace lifelens::tables {

/// A reader of a format that Arrow decodes into typed batches.
class BatchReader : public Reader {
public:
    explicit BatchReader(const Source& source) : m_blame(blameInput(source.path)) {}

    const Header& header() const final { return m_header; }
    std::optional<Slice> next(std::size_t bytes, const std::vector<bool>& wanted) final;

protected:
    /// What a file's metadata says about a top-level field.
    enum class FieldHint : std::uint8_t { None, UtcInstants, Geometry, Unreadable };

    /// Adds the columns of the top-level field at `index`: one per member of a struct, and two for a geometry.
    void addField(const arrow::Field& field, int index, FieldHint hint);
    void setTimeZone(const QString& zone) { m_header.timeZone = zone; }

    /// A few thousand rows of the top-level fields at `fieldIndexes`; null at the end.
    virtual std::shared_ptr<arrow::RecordBatch> nextBatch(const std::vector<int>& fieldIndexes) = 0;

    const Blame& blame() const { return m_blame; }
    std::int64_t rowsRead() const { return m_rowsRead; }

private:
    /// Where a column's values are.
    struct ColumnPath {
        int fieldIndex = 0;
        std::vector<int> memberIndexes;
        bool isUtc = false;
        /// For a geometry: 0 for its longitude, 1 for its latitude.
        std::optional<int> coordinateIndex;
        /// For a pandas period: its frequency, such as "D".
        QString periodFrequency;
    };

    void addMember(const arrow::Field& field, const QString& name, ColumnPath path);
    Cells decodeColumn(const ColumnPath& path, std::shared_ptr<arrow::Array>& array, CellTypes& types) const;

    Blame m_blame;
    Header m_header;
    std::vector<ColumnPath> m_paths;
    std::int64_t m_rowsRead = 0;
};

} // namespace lifelens::tables
