// Trees on the same features, and their blend with the two best networks.

#include "models/trees.h"

#include "models/blend.h"

namespace lifelens::models {

runs::ModelType neon();
runs::ModelType ranker();

runs::ModelType needTrees()
{
    return treesType(
        "needs", "lightgbm", Tr::tr("Gradient-boosted trees on the same features."),
        {"tree_rate=0.1", "leaves=12", "leaf_rows=100", "leaf_decay=30", "feature_share=0.15", "tree_ids=16"});
}

runs::ModelType needBlend()
{
    return blendType("needs", "blend", Tr::tr("NEON, the ranker and LightGBM, weighted on the validation rows."),
                     {neon(), ranker(), needTrees()});
}

} // namespace lifelens::models
