#include "core/stages/family_importance.h"

#include "core/runs/importance.h"
#include "core/stages/deeds.h"

namespace lifelens::stages {

QJsonObject importanceOfFamilies(const Encoder& encoder, const runs::Samples& heldOut)
{
    Dictionary families;
    std::vector<Code> familyOfId(runs::firstKnownId, noCode);
    for (const std::string& feature : encoder.features.words())
        familyOfId.push_back(families.add(familyOf(feature)));

    const runs::SparseRows& all = heldOut.sparse;
    const std::vector<runs::Masking> rows = runs::maskingsOf(heldOut.rows());
    const auto lossWithout = [&](Code masked) {
        double total = 0;
        for (const auto& [own, other] : rows) {
            runs::SparseRows mixed;
            for (const auto& [row, isMask] : {std::pair(own, false), std::pair(other, true)}) {
                for (std::int32_t entry = row == 0 ? 0 : all.ends[row - 1]; entry < all.ends[row]; ++entry) {
                    if ((familyOfId[all.ids[entry]] == masked) != isMask)
                        continue;
                    mixed.ids.push_back(all.ids[entry]);
                    mixed.values.push_back(all.values[entry]);
                }
            }
            mixed.ends.push_back(static_cast<std::int32_t>(mixed.ids.size()));
            total += runs::surpriseAt(encoder.weights.sharesOf(mixed, 0)[heldOut.labels[own]]);
        }
        return total / static_cast<double>(rows.size());
    };
    const double whole = lossWithout(families.size());
    QJsonObject rises;
    for (Code family = 0; family < families.size(); ++family)
        rises[QString::fromStdString(std::string(families[family]))] = lossWithout(family) - whole;
    return rises;
}

} // namespace lifelens::stages
