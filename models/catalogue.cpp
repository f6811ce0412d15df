#include "models/catalogue.h"

namespace lifelens::models {

runs::ModelType neon();
runs::ModelType ranker();
runs::ModelType wideDeep();
runs::ModelType din();
runs::ModelType dcn();
runs::ModelType esmm();
runs::ModelType mmoe();
runs::ModelType needTrees();
runs::ModelType needBlend();
runs::ModelType popularity();
runs::ModelType habit();
runs::ModelType birthMonth();
runs::ModelType dynamicFusion();
runs::ModelType memoryless();
runs::ModelType placeBlend();
runs::ModelType recency();
runs::ModelType placeTrees();
runs::ModelType lstm();
runs::ModelType headTailLstm();
runs::ModelType wideLstm();
runs::ModelType wideDualLstm();
runs::ModelType wideAttentionTcn();

} // namespace lifelens::models

const std::vector<lifelens::runs::ModelType>* lifelensModels()
{
    using namespace lifelens::models;
    static const std::vector all{
        neon(),          ranker(),     needBlend(),    needTrees(),       wideDeep(),   din(),
        dcn(),           esmm(),       mmoe(),         popularity(),      habit(),      birthMonth(),
        dynamicFusion(), memoryless(), placeBlend(),   recency(),         placeTrees(), lstm(),
        headTailLstm(),  wideLstm(),   wideDualLstm(), wideAttentionTcn()};
    return &all;
}
