#include "models/blend.h"

#include "core/json.h"
#include "core/runs/blending.h"

namespace lifelens::models {
namespace {

/// What stands before a member's settings and tensors.
QString prefixOf(const std::vector<runs::ModelType>& members, std::size_t member)
{
    const auto clashes = [&](const runs::ModelType& earlier) {
        return std::ranges::find_first_of(earlier.settings, members[member].settings, {}, &runs::Setting::key,
                                          &runs::Setting::key) != earlier.settings.end();
    };
    return std::ranges::any_of(std::span(members).first(member), clashes) ? members[member].name + u'_' : QString();
}

class Blend : public runs::Model {
public:
    Blend(const std::vector<runs::ModelType>& members, const runs::Schema& schema, const runs::Settings& settings)
        : m_classes(schema.classes), m_weights(members.size(), 1 / static_cast<float>(members.size()))
    {
        const QJsonObject all = settings.toJson();
        for (const runs::ModelType& member : members) {
            const QString prefix = prefixOf(members, m_members.size());
            QJsonObject own;
            for (const runs::Setting& setting : member.settings)
                own[setting.key] = all[prefix + setting.key];
            m_members.push_back(member.create(schema, runs::Settings(member.settings, own)));
            m_prefixes.push_back(prefix.toStdString());
        }
    }

    runs::FitReport fit(const runs::TrainingData& data, std::uint64_t seed, const Progress& progress) override
    {
        runs::FitReport report;
        const double each = 1 / static_cast<double>(m_members.size());
        for (int member = 0; member < std::ssize(m_members); ++member) {
            runs::FitReport own =
                m_members[member]->fit(data, seed, progress.stage(member * each, (member + 1) * each));
            report.curves.merge(own.curves);
            for (const QString& key : own.details.keys())
                report.details[key] = own.details[key];
        }
        if (data.validation.rows() > 0)
            m_weights = runs::fitBlend(score(data.validation).members, data.validation.labels, m_classes);
        report.details["blend_weights"] = jsonArray(m_weights);
        return report;
    }

    runs::Scores score(const runs::Samples& samples) override
    {
        runs::Scores scores;
        for (const auto& member : m_members) {
            runs::Scores own = member->score(samples);
            scores.members.push_back(std::move(own.main));
            if (scores.side.empty())
                scores.side = std::move(own.side);
            if (scores.attention.empty())
                scores.attention = std::move(own.attention);
        }
        scores.main = runs::blended(scores.members, m_weights);
        return scores;
    }

    void save(runs::ModelFile& file) const override
    {
        for (std::size_t member = 0; member < m_members.size(); ++member) {
            runs::ModelFile own;
            m_members[member]->save(own);
            file.nest(m_prefixes[member], own);
        }
        file.put<float>("blend_weights", m_weights);
    }

    void load(const runs::ModelFile& file) override
    {
        for (std::size_t member = 0; member < m_members.size(); ++member)
            m_members[member]->load(file.nested(m_prefixes[member]));
        m_weights = file.get<float>("blend_weights", m_members.size());
    }

private:
    int m_classes;
    std::vector<float> m_weights;
    std::vector<std::unique_ptr<runs::Model>> m_members;
    std::vector<std::string> m_prefixes;
};

} // namespace

runs::ModelType blendType(const QString& study, const QString& name, const QString& help,
                          const std::vector<runs::ModelType>& members)
{
    std::vector<runs::Setting> settings;
    for (std::size_t member = 0; member < members.size(); ++member) {
        for (const runs::Setting& setting : members[member].settings)
            settings.emplace_back(setting).key.prepend(prefixOf(members, member));
    }
    return {study, name, help, settings, true, [members](const runs::Schema& schema, const runs::Settings& chosen) {
                return std::make_unique<Blend>(members, schema, chosen);
            }};
}

} // namespace lifelens::models
