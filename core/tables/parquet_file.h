#pragma once

#include "core/tables/table.h"

#include <functional>
#include <memory>

namespace lifelens::tables {

/// Encodes frames as one Parquet file, a row group each, and hands its bytes on as they are made.
class ParquetEncoder {
public:
    /// The fields that `profile` shows to have no gap are written as required, which saves encoding their validity.
    ParquetEncoder(const std::vector<Field>& fields, std::function<void(std::string_view)> sink,
                   const Profile& profile = {});
    ~ParquetEncoder();
    Q_DISABLE_COPY_MOVE(ParquetEncoder)

    void write(const Frame& frame);
    void finish();

private:
    struct State;
    std::unique_ptr<State> m_state;
};

/// Of a Parquet file's description of itself, which is at its end.
QString footerDigestOf(const QString& path);

/// Reads the given fields of a file that ParquetEncoder wrote from one frame. Those that it never had come back as
/// missing. Fails if the file is damaged, or is another.
Frame readParquet(const Part& part, const std::vector<Field>& fields);

} // namespace lifelens::tables
