#pragma once

#include "core/needs/excluded_rows.h"
#include "core/needs/scenes.h"

namespace lifelens::needs {

/// A dataset's scenes where no model has been trained, a piece at a time and in no order.
class RealOrders {
public:
    /// Refuses if there are none.
    RealOrders(const workspace::Dataset& dataset, const QString& scratchFolder, const Progress& progress);
    ~RealOrders() = default;
    Q_DISABLE_COPY_MOVE(RealOrders)

    const Taxonomy& taxonomy() const { return m_encoder.taxonomy; }
    /// In order.
    const std::vector<Time>& times() const { return m_log.sceneTimes; }
    ExcludedRows getExcludedRows() const { return {m_log.counts.purchasesWithoutNeed, m_log.dateRange.strayRowCount}; }
    std::size_t pieces() const { return m_log.buckets.count(); }
    /// In the columns of describeScenes(). Safe from any thread.
    tables::Frame read(std::size_t piece) const;

private:
    Encoder m_encoder;
    EventLog m_log;
    std::optional<Scenes> m_scenes;
};

} // namespace lifelens::needs
