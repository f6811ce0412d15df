#pragma once

#include "core/needs/metrics.h"
#include "core/needs/scenes.h"

namespace lifelens::needs {

/// The names of the stored columns that stand for a need's probability and for a profile attribute start with these.
inline constexpr std::string_view probabilityPrefix = "p_";
inline constexpr std::string_view profilePrefix = "profile_";
/// The stored column of `lifeStageAttribute`.
inline constexpr auto lifeStageColumn = "profile_life stage";

/// The values of the stored column `day_kind`.
enum class DayKind : std::uint8_t { Workday, Weekend, Holiday };
inline constexpr std::array dayKindNames{"workday", "weekend", "holiday"};

/// The likeliest of the needs that the user had never bought.
Need likeliestNew(PerNeed probabilities, NeedSet bought);

/// Scenes with every column that the pages filter by.
tables::Frame describeScenes(const Scenes& scenes, std::span<const Event> events);

/// Takes predictions user by user, and stores them in time order.
class PredictionWriter {
public:
    PredictionWriter(const Scenes& scenes, const QString& folder);

    void add(const Prediction& prediction, PerNeed probabilities);
    tables::Table finish(const Progress& progress) const;

private:
    tables::Frame frameOf(std::size_t bucket) const;

    const Scenes& m_scenes;
    QString m_folder;
    /// Where each bucket after the first starts.
    std::vector<Time> m_starts;
    runs::Buckets m_predictions;
    runs::Buckets m_probabilities;
};

/// The columns that `predict` writes.
std::vector<tables::Field> exportedFields(const tables::Table& predictions);

} // namespace lifelens::needs
