#include "core/stages/labels.h"

namespace lifelens::stages {

namespace {

/// Averages uniform distributions over ranges of age, each clipped to the stages.
class AgeLabelBuilder {
public:
    explicit AgeLabelBuilder(const Stages& stages) : m_stages(stages) {}

    bool isEmpty() const { return m_label.empty(); }

    void addRange(AgeRange range)
    {
        const int from = std::max(range.from - m_stages.firstAge(), 0);
        const int to = std::min(range.to - m_stages.firstAge(), m_stages.span());
        if (from >= to)
            return;
        m_label.resize(m_stages.span());
        for (int cell = from; cell < to; ++cell)
            m_label[cell] += 1 / static_cast<float>(to - from);
        ++m_rangeCount;
    }

    AgeLabel takeLabel()
    {
        for (float& mass : m_label)
            mass /= static_cast<float>(m_rangeCount);
        return std::move(m_label);
    }

private:
    const Stages& m_stages;
    AgeLabel m_label;
    int m_rangeCount = 0;
};

} // namespace

AgeLabel computeBirthLabel(std::span<const Birth> children, Month month, const Stages& stages)
{
    AgeLabelBuilder builder(stages);
    for (const Birth child : children)
        builder.addRange({month - child.last, month - child.first + 1});
    return builder.takeLabel();
}

KeywordLabeller::KeywordLabeller(const MonthLog& log, const Encoder& encoder) : m_stages(encoder.stages)
{
    for (const Deed& deed : log.deeds())
        m_agesByDeed.push_back({deed.hasKeywords(), encoder.keywords.agesOf(deed.keywords())});
    m_hasAges = std::ranges::any_of(m_agesByDeed, [](const KeywordAges& each) { return each.ages.has_value(); });
}

AgeLabel KeywordLabeller::computeLabel(const ActiveMonth& month) const
{
    AgeLabelBuilder builder(m_stages);
    bool hasAgelessKeyword = false;
    for (const Event& event : month.events) {
        const auto& [hasKeywords, ages] = m_agesByDeed[event.deed];
        if (ages)
            builder.addRange(*ages);
        hasAgelessKeyword |= hasKeywords && !ages;
    }
    // The model must see months that only say "baby", or it would infer a stage from their other features.
    if (m_hasAges && hasAgelessKeyword && builder.isEmpty()) {
        for (Stage stage = 0; stage < m_stages.size(); ++stage)
            builder.addRange(m_stages.agesOf(stage));
    }
    return builder.takeLabel();
}

std::vector<Stage> trueStages(std::span<const Birth> children, Month month, const Stages& stages)
{
    std::vector<Stage> found;
    for (const Birth child : children) {
        if (const Stage stage = stages.at(month - middleOf(child)); stage != noStage)
            found.push_back(stage);
    }
    return found;
}

} // namespace lifelens::stages
