#include "models/trainer.h"

#include "core/parallel.h"
#include "core/runs/live_curves.h"
#include "core/text.h"
#include "models/kernels/adam.h"
#include "models/shard.h"

#include <ATen/CPUGeneratorImpl.h>
#include <ATen/autocast_mode.h>
#include <ATen/cpu/Utils.h>

#include <numbers>

namespace lifelens::models {
namespace {

/// While it lives, matrix products on this thread are in bfloat16.
class HalfPrecision {
public:
    explicit HalfPrecision(bool isOn) { at::autocast::set_autocast_enabled(at::kCPU, isOn); }
    ~HalfPrecision()
    {
        at::autocast::set_autocast_enabled(at::kCPU, false);
        at::autocast::clear_cache();
    }
    Q_DISABLE_COPY_MOVE(HalfPrecision)
};

/// Without these instructions bfloat16 is many times slower than float32.
bool hasFastBfloat16()
{
    const auto capabilities = at::cpu::get_cpu_capabilities();
    const auto found = capabilities.find("avx512_bf16");
    return found != capabilities.end() && found->second.toBool();
}

class Trainer {
public:
    Trainer(StandardisedNetwork& network, const runs::TrainingData& data, const runs::Settings& settings,
            std::uint64_t seed)
        : m_network(network),
          m_data(data),
          m_settings(settings),
          m_optimiser(network.parameters(), settings.number("weight_decay")),
          m_isHalf(settings.choice("precision") == u"bfloat16" ||
                   (settings.choice("precision") == u"auto" && network.device().is_cpu() && hasFastBfloat16())),
          m_seed(seed),
          m_order(at::detail::createCPUGenerator(mix(seed, 0)))
    {
        // A small dataset needs smaller batches and more passes to get enough steps; a huge one needs fewer passes.
        constexpr std::int64_t leastBatches = 16;
        constexpr std::int64_t leastSteps = 200;
        constexpr std::int64_t manyRows = 1'000'000;
        m_batchRows = std::clamp<std::int64_t>(data.rows / leastBatches, 2, settings.integer("batch"));
        // Batch norm sees one shard, and needs some rows.
        constexpr std::int64_t leastShardRows = 64;
        m_shards =
            network.device().is_cpu() ? std::clamp<std::int64_t>(m_batchRows / leastShardRows, 1, threadCount()) : 1;
        const auto enough = std::max<std::int64_t>(leastSteps * m_batchRows / data.rows, data.rows > manyRows ? 2 : 4);
        m_epochs = settings.integer("epochs") > 0 ? settings.integer("epochs") : static_cast<int>(enough);
    }

    runs::FitReport run(const Progress& progress)
    {
        for (std::size_t chunk = 0; chunk < m_data.chunks; ++chunk) {
            if (const auto samples = m_data.chunk(chunk); samples->rows() > 0) {
                m_network.fitNormaliser(*samples);
                break;
            }
        }
        const SampleTensors validation(m_data.validation, m_network.schema(), m_network.device());
        runs::Curves curves;
        const bool validates = m_data.validation.rows() > 0;
        std::vector<double>& losses = curves[validates ? "validation_loss" : "training_loss"];
        std::map<std::string, torch::Tensor> bestState;
        int best = 0;
        for (int epoch = 0; epoch < m_epochs && epoch - best <= m_settings.integer("patience"); ++epoch) {
            const QString stage = Tr::tr("Training, epoch %1 of %2").arg(epoch + 1).arg(m_epochs);
            curves["training_loss"].push_back(runEpoch(progress.stage(0, 1, stage)));
            if (validates) {
                const Logits logits = m_network.score(m_data.validation);
                losses.push_back(lossOf(logits, validation.labels, validation.sideLabels).item<double>());
                curves["validation_accuracy"].push_back(
                    (logits.main.argmax(1) == validation.labels).to(torch::kDouble).mean().item<double>());
            }
            runs::showCurves(curves);
            checkFinite(losses.back());
            if (epoch == 0 || !validates || losses.back() < losses[best]) {
                best = epoch;
                for (const auto& [name, tensor] : m_network.state())
                    bestState[name] = tensor.detach().clone();
            }
        }
        const torch::NoGradGuard noGradients;
        for (const auto& [name, tensor] : m_network.state())
            tensor.copy_(bestState[name]);
        const double seconds = std::chrono::duration<double>(m_trainingTime).count();
        return {curves,
                {{"epochs", static_cast<int>(losses.size())},
                 {"best_epoch", best + 1},
                 {"precision", m_isHalf ? "bfloat16" : "float32"},
                 {"device", m_network.device().is_cpu() ? "cpu" : "cuda"},
                 {"cpu", toQString(at::cpu::get_cpu_capabilities()["cpu_name"].toStringRef())},
                 {"training_rows_per_second", std::round(static_cast<double>(m_rowsSeen) / seconds)}}};
    }

private:
    static void checkFinite(double loss)
    {
        if (!std::isfinite(loss))
            fail(Tr::tr("Training diverged; try a lower learning_rate."));
    }

    torch::Tensor lossOf(const Logits& logits, const torch::Tensor& labels, const torch::Tensor& sideLabels) const
    {
        torch::Tensor loss = focalLoss(logits.main.to(torch::kFloat), labels, m_settings.number("focal_gamma"));
        if (!logits.side.defined())
            return loss;
        const torch::Tensor side =
            torch::cross_entropy_loss(logits.side.to(torch::kFloat), sideLabels, {}, at::Reduction::Sum, -1);
        return loss.add(side, m_settings.number("second_task_weight") / static_cast<double>(labels.size(0)));
    }

    double fractionDone() const
    {
        return static_cast<double>(m_rowsSeen) / static_cast<double>(m_data.rows * m_epochs);
    }

    double learningRate() const
    {
        constexpr double rising = 0.2;
        constexpr double least = 0.02;
        const double done = fractionDone();
        const double phase = done < rising ? 1 - done / rising : (done - rising) / (1 - rising);
        const double height = least + (1 - least) * (1 + std::cos(std::numbers::pi * phase)) / 2;
        return m_settings.number("learning_rate") * (m_settings.choice("schedule") == u"one-cycle" ? height : 1);
    }

    double runEpoch(const Progress& progress)
    {
        const auto started = std::chrono::steady_clock::now();
        m_network.train();
        useThreads(m_shards);
        double total = 0;
        const torch::Tensor chunks = torch::randperm(static_cast<std::int64_t>(m_data.chunks), m_order);
        for (std::int64_t index = 0; index < chunks.size(0); ++index) {
            const auto samples = m_data.chunk(chunks[index].item<std::int64_t>());
            const auto rows = static_cast<std::int64_t>(samples->rows());
            // Batch norm cannot take one row, so batches are cut evenly and never leave one over.
            if (rows < 2)
                continue;
            const SampleTensors tensors(*samples, m_network.schema(), m_network.device());
            for (const torch::Tensor& batch : torch::randperm(rows, m_order)
                                                  .to(m_network.device())
                                                  .tensor_split(std::max<std::int64_t>(rows / m_batchRows, 1))) {
                progress.report(fractionDone());
                total += runBatch(tensors, batch) * static_cast<double>(batch.size(0));
            }
        }
        m_trainingTime += std::chrono::steady_clock::now() - started;
        return total / static_cast<double>(m_data.rows);
    }

    /// Each thread takes a shard of the batch all the way forward and back.
    double runBatch(const SampleTensors& tensors, const torch::Tensor& rows)
    {
        const auto shards = rows.tensor_split(rows.size(0) < m_batchRows ? 1 : m_shards);
        std::vector<Slopes> slopes(shards.size());
        std::vector<double> losses(shards.size());
        sideBySide(std::ssize(shards), [&](std::int64_t index) {
            const Shard shard(mix(m_seed, m_rowsSeen + index), index == 0);
            const torch::Tensor loss = lossOn(tensors, shards[index]) *
                                       (static_cast<double>(shards[index].size(0)) / static_cast<double>(rows.size(0)));
            slopes[index] = slopesOf(loss);
            losses[index] = loss.item<double>();
        });
        const double loss = std::reduce(losses.begin(), losses.end());
        checkFinite(loss);
        m_optimiser.step(slopes, learningRate());
        m_rowsSeen += rows.size(0);
        return loss;
    }

    torch::Tensor lossOn(const SampleTensors& tensors, const torch::Tensor& rows)
    {
        const auto ownOf = [&](const torch::Tensor& all) { return all.index_select(0, rows); };
        Logits logits;
        {
            const HalfPrecision precision(m_isHalf);
            logits = m_network.forward(ownOf(tensors.numbers), ownOf(tensors.ids));
        }
        return lossOf(logits, ownOf(tensors.labels), ownOf(tensors.sideLabels));
    }

    Slopes slopesOf(const torch::Tensor& loss) const
    {
        const std::vector<torch::Tensor>& weights = m_optimiser.weights();
        Slopes slopes = torch::autograd::grad({loss}, weights, {}, false, false, true);
        for (std::size_t weight = 0; weight < weights.size(); ++weight)
            slopes[weight] =
                slopes[weight].defined() ? slopes[weight].contiguous() : torch::zeros_like(weights[weight]);
        return slopes;
    }

    StandardisedNetwork& m_network;
    const runs::TrainingData& m_data;
    const runs::Settings& m_settings;
    Adam m_optimiser;
    bool m_isHalf;
    std::uint64_t m_seed;
    at::Generator m_order;
    std::int64_t m_shards = 1;
    std::int64_t m_batchRows = 0;
    int m_epochs = 0;
    std::int64_t m_rowsSeen = 0;
    std::chrono::steady_clock::duration m_trainingTime{};
};

} // namespace

std::vector<runs::Setting> trainerSettings()
{
    return {
        {"epochs", 0, Tr::tr("Passes over the training rows; 0 chooses from their number, usually 4."), 0, 1000},
        {"patience", 5, Tr::tr("Stop after this many epochs that do no better on the validation rows."), 1, 1000},
        {"batch", 512, Tr::tr("Rows in each step."), 2, 65536},
        {"learning_rate", 0.003, Tr::tr("The size of a step, at its peak."), 1e-6, 10},
        {.key = "schedule",
         .initial = QString("one-cycle"),
         .help = Tr::tr("Raise the learning rate and then lower it, or keep it constant."),
         .choices = {"one-cycle", "constant"}},
        {"weight_decay", 0.05, Tr::tr("How strongly weights are drawn toward zero."), 0, 10},
        {"focal_gamma", 2.0, Tr::tr("How much more the hard rows count; 0 is plain cross-entropy."), 0, 10},
        {"second_task_weight", 0.5,
         Tr::tr("The weight of the second task's loss, such as the way's, beside the first's 1."), 0, 100},
        {.key = "precision",
         .initial = QString("auto"),
         .help = Tr::tr("The numbers of training; auto takes bfloat16 where the processor is quick at it."),
         .choices = {"auto", "float32", "bfloat16"}},
    };
}

torch::Tensor focalLoss(const torch::Tensor& logits, const torch::Tensor& labels, double gamma)
{
    if (gamma == 0)
        return torch::cross_entropy_loss(logits, labels);
    const torch::Tensor surprise = torch::cross_entropy_loss(logits, labels, {}, at::Reduction::None);
    // Below γ = 1 the power has no finite slope at zero.
    return ((1 - (-surprise).exp()).clamp_min(1e-6).pow(gamma) * surprise).mean();
}

runs::FitReport train(StandardisedNetwork& network, const runs::TrainingData& data, const runs::Settings& settings,
                      std::uint64_t seed, const Progress& progress)
{
    return Trainer(network, data, settings, seed).run(progress);
}

} // namespace lifelens::models
