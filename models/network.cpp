#include "models/network.h"

#include "models/device.h"
#include "models/shard.h"
#include "models/trainer.h"

#include <torch/utils.h>

namespace lifelens::models {
namespace {

std::vector<float> floatsOf(const torch::Tensor& tensor)
{
    if (!tensor.defined())
        return {};
    const torch::Tensor plain = tensor.detach().to(torch::kCPU, torch::kFloat).contiguous();
    return {plain.data_ptr<float>(), plain.data_ptr<float>() + plain.numel()};
}

class NetworkModel : public runs::Model {
public:
    NetworkModel(runs::Schema schema, runs::Settings settings, MakeNetwork make)
        : m_schema(std::move(schema)), m_settings(std::move(settings)), m_make(std::move(make))
    {
    }

    runs::FitReport fit(const runs::TrainingData& data, std::uint64_t seed, const Progress& progress) override
    {
        build(seed);
        return train(*m_network, data, m_settings, seed, progress);
    }

    runs::Scores score(const runs::Samples& samples) override
    {
        if (samples.rows() == 0)
            return {};
        const Logits logits = m_network->score(samples);
        return {floatsOf(logits.main), floatsOf(logits.side), {}, floatsOf(logits.attention)};
    }

    void save(runs::ModelFile& file) const override
    {
        for (const auto& [name, tensor] : m_network->state())
            file.put<float>(name, floatsOf(tensor), tensor.sizes().vec());
    }

    void load(const runs::ModelFile& file) override
    {
        build(0);
        const torch::NoGradGuard noGradients;
        for (const auto& [name, tensor] : m_network->state())
            tensor.copy_(torch::tensor(file.get<float>(name, tensor.numel())).view(tensor.sizes()));
    }

private:
    void build(std::uint64_t seed)
    {
        // First weights come from LibTorch's one generator, and models may be trained side by side.
        static std::mutex generator;
        const std::scoped_lock lock(generator);
        useThreads(1);
        torch::manual_seed(seed);
        m_network = std::make_unique<StandardisedNetwork>(m_make(m_schema, m_settings), m_schema);
        m_network->to(m_device);
    }

    runs::Schema m_schema;
    runs::Settings m_settings;
    MakeNetwork m_make;
    torch::Device m_device = networkDevice();
    std::unique_ptr<StandardisedNetwork> m_network;
};

} // namespace

runs::ModelType networkType(const QString& study, const QString& name, const QString& help,
                            std::vector<runs::Setting> settings, const MakeNetwork& make)
{
    std::ranges::move(trainerSettings(), std::back_inserter(settings));
    return {study, name, help, settings, true, [make](const runs::Schema& schema, const runs::Settings& chosen) {
                return std::make_unique<NetworkModel>(schema, chosen, make);
            }};
}

} // namespace lifelens::models
