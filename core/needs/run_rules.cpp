#include "core/needs/run_rules.h"

#include "core/needs/association_rules.h"
#include "core/needs/encoder.h"
#include "core/text.h"

namespace lifelens::needs {

tables::Frame rulesOf(const runs::Run& run)
{
    if (run.study != u"needs")
        refuse(Tr::tr("%1 is not a run of the needs study.").arg(inQuotes(run.name)));
    const Encoder encoder = Encoder::load(runs::ModelFile::read(run.modelPath), {});
    std::vector<AssociationRule> rules =
        mineRules(encoder.context, static_cast<Slice>(encoder.timeline.slices() - 1), encoder.taxonomy.size());
    std::ranges::stable_sort(rules, std::greater(), &AssociationRule::lift);

    const auto needColumn = [&](const char* name, Need AssociationRule::* member) {
        tables::TextsBuilder texts;
        for (const AssociationRule& rule : rules)
            texts.add(encoder.taxonomy.needs()[rule.*member]);
        return tables::Column{{name, tables::ValueType::Label}, texts.finish()};
    };
    const auto numberColumn = [&](const char* name, float AssociationRule::* member) {
        tables::Numbers numbers;
        for (const AssociationRule& rule : rules)
            numbers.push_back(std::round(rule.*member * 1e4) / 1e4);
        return tables::Column{{name, tables::ValueType::Number}, numbers};
    };
    return {{needColumn("need", &AssociationRule::from), needColumn("also", &AssociationRule::to),
             numberColumn("support", &AssociationRule::support),
             numberColumn("confidence", &AssociationRule::confidence), numberColumn("lift", &AssociationRule::lift)}};
}

} // namespace lifelens::needs
