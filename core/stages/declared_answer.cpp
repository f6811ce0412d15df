#include "core/stages/declared_answer.h"

namespace lifelens::stages {

bool isWithinStages(Birth birth, Month month, const Stages& stages)
{
    return stages.at(month - middleOf(birth)) != noStage;
}

Shares computeDeclaredShares(Birth birth, Month month, const Stages& stages)
{
    Shares shares{};
    for (Stage stage = 0; stage < stages.size(); ++stage) {
        const AgeRange ages = stages.agesOf(stage);
        const int overlap = std::min(ages.to, month - birth.first + 1) - std::max(ages.from, month - birth.last);
        shares[stage] = static_cast<float>(std::max(overlap, 0)) / static_cast<float>(birth.size());
    }
    return shares;
}

void applyDeclaredBirths(Answer& answer, std::span<const Birth> births, Month month, const Stages& stages)
{
    const auto isCounted = [&](Birth birth) { return isWithinStages(birth, month, stages); };
    const auto youngest = std::ranges::find_if(births, isCounted);
    if (youngest == births.end())
        return;
    answer.source = Source::Declared;
    answer.born = middleOf(*youngest);
    answer.stage = stages.at(month - answer.born);
    answer.probability = computeDeclaredShares(*youngest, month, stages)[answer.stage];
    answer.isKnown = true;
    answer.children = static_cast<int>(std::ranges::count_if(births, isCounted));
}

} // namespace lifelens::stages
