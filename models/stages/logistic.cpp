#include "core/parallel.h"
#include "core/runs/model.h"
#include "core/stages/fusion.h"
#include "core/stages/stages_study.h"
#include "core/stages/weights.h"
#include "models/shard.h"

#include <torch/optim/lbfgs.h>

namespace lifelens::models {
namespace {

/// A sparse matrix, which multiplies as a sum of embeddings.
class SparseMatrix {
public:
    explicit SparseMatrix(const runs::SparseRows& rows)
        : m_offsets(torch::cat({torch::zeros(1, torch::kInt), torch::tensor(rows.ends, torch::kInt)})),
          m_ids(torch::tensor(rows.ids, torch::kInt)),
          m_values(torch::tensor(rows.values))
    {
    }

    torch::Tensor times(const torch::Tensor& dense) const
    {
        return std::get<0>(at::embedding_bag(dense, m_ids, m_offsets, false, 0, false, m_values, true));
    }

private:
    torch::Tensor m_offsets;
    torch::Tensor m_ids;
    torch::Tensor m_values;
};

runs::SparseRows transposed(const runs::SparseRows& rows, int width)
{
    runs::SparseRows columns{std::vector<std::int32_t>(width), rows.ids, rows.values};
    for (const std::int32_t id : rows.ids)
        ++columns.ends[id];
    // Each column's end starts at its beginning, and moves on as the column fills.
    std::exclusive_scan(columns.ends.begin(), columns.ends.end(), columns.ends.begin(), 0);
    for (std::int32_t row = 0, entry = 0; row < std::ssize(rows.ends); ++row) {
        for (; entry < rows.ends[row]; ++entry) {
            const std::int32_t place = columns.ends[rows.ids[entry]]++;
            columns.ids[place] = row;
            columns.values[place] = rows.values[entry];
        }
    }
    return columns;
}

/// Of samples, as a tensor of [stages, rows]: softmax is far quicker down long rows than across short ones.
torch::Tensor targetsOf(const runs::Samples& samples, int stages)
{
    return torch::tensor(samples.labelShares).view({-1, stages}).t().contiguous();
}

/// [terms, stages]. Weights that are made of these terms, each pulled toward zero, are alike for neighbouring stages:
/// what a one-year-old needs says something of a two-year-old, which matters when labels are few.
torch::Tensor stageBasis(int stages)
{
    constexpr double likeness = 0.8;
    const torch::Tensor places = torch::arange(stages, torch::kFloat);
    torch::Tensor basis = torch::pow(likeness, places - places.unsqueeze(1)).triu();
    basis.slice(0, 1) *= std::sqrt(1 - likeness * likeness);
    basis -= basis.mean(1, true);
    return basis * std::sqrt(stages - 1) / basis.norm();
}

struct Coefficients {
    torch::Tensor terms;  ///< [features, terms]
    torch::Tensor basis;  ///< [terms, stages]
    torch::Tensor biases; ///< [stages]

    /// [features, stages]
    torch::Tensor weights() const { return terms.matmul(basis); }

    /// [stages, rows]
    torch::Tensor logShares(const SparseMatrix& rows) const
    {
        return (rows.times(weights()).t().contiguous() + biases.unsqueeze(1)).log_softmax(0);
    }
};

/// The cross entropy of some rows plus strength / 2 times the squares of the terms. The sum of a row's label shares is
/// its weight. It is convex, so L-BFGS over all the rows at once takes far fewer passes than the trainer's batches
/// would.
class Regression {
public:
    Regression(const runs::Samples& samples, const runs::Schema& schema)
        : m_rows(samples.sparse),
          m_columns(transposed(samples.sparse, schema.sparseWidth)),
          m_targets(targetsOf(samples, schema.classes)),
          m_rowWeights(m_targets.sum(0)),
          m_count(m_rowWeights.sum(torch::kDouble).item<double>())
    {
        std::vector<float> sums(schema.sparseWidth);
        std::vector<float> squares(schema.sparseWidth);
        const float* rowWeights = m_rowWeights.data_ptr<float>();
        for (std::int32_t row = 0, entry = 0; row < std::ssize(samples.sparse.ends); ++row) {
            for (; entry < samples.sparse.ends[row]; ++entry) {
                const float value = samples.sparse.values[entry];
                sums[samples.sparse.ids[entry]] += rowWeights[row] * value;
                squares[samples.sparse.ids[entry]] += rowWeights[row] * value * value;
            }
        }
        m_means = torch::tensor(sums) / m_count;
        m_scatter = (torch::tensor(squares) - m_means.square() * m_count).clamp_min(0).unsqueeze(1);
    }

    /// The search runs over centred features, each scaled by its curvature, which takes a fraction of the steps.
    Coefficients solve(const Coefficients& start, double strength, const std::function<void()>& onStep) const
    {
        constexpr double usualVariance = 0.1;
        constexpr double tolerance = 2e-5;
        const torch::Tensor& basis = start.basis;
        const torch::Tensor scales = ((m_scatter * basis.square().sum(1) * usualVariance + strength) / m_count).rsqrt();
        torch::Tensor scaled = start.terms / scales;
        torch::Tensor centres = start.biases + m_means.matmul(start.weights());
        const auto current = [&] {
            const torch::Tensor terms = scaled * scales;
            return Coefficients{terms, basis, centres - m_means.matmul(terms).matmul(basis)};
        };
        torch::optim::LBFGS optimiser(
            std::vector{scaled, centres},
            torch::optim::LBFGSOptions().max_iter(300).history_size(8).tolerance_change(tolerance).line_search_fn(
                "strong_wolfe"));
        optimiser.step([&] {
            onStep();
            const Coefficients now = current();
            const torch::Tensor logShares = now.logShares(m_rows);
            const torch::Tensor errors = logShares.exp() * m_rowWeights - m_targets;
            const torch::Tensor total = errors.sum(1);
            const torch::Tensor slope = m_columns.times(errors.t().contiguous()) - m_means.outer(total);
            scaled.mutable_grad() = (slope.matmul(basis.t()) + now.terms * strength) * scales / m_count;
            centres.mutable_grad() = total / m_count;
            return (now.terms.square().sum() * (strength / 2) - (logShares * m_targets).sum()) / m_count;
        });
        return current();
    }

private:
    SparseMatrix m_rows;
    SparseMatrix m_columns;
    torch::Tensor m_targets;
    torch::Tensor m_rowWeights;
    /// The sum of `m_rowWeights`.
    double m_count;
    torch::Tensor m_means;
    torch::Tensor m_scatter;
};

std::vector<float> valuesOf(const torch::Tensor& tensor)
{
    return {tensor.data_ptr<float>(), tensor.data_ptr<float>() + tensor.numel()};
}

/// A multinomial logistic regression over sparse features. Unless the settings fix the strength of its regularisation,
/// the validation rows choose it.
class SparseLogistic : public runs::Model {
public:
    SparseLogistic(runs::Schema schema, const runs::Settings& settings)
        : m_schema(std::move(schema)),
          m_isFixed(settings.number(stages::strengthKey) > 0),
          m_strength(m_isFixed ? settings.number(stages::strengthKey) : 1),
          m_fitted{torch::zeros({m_schema.sparseWidth, m_schema.classes}), stageBasis(m_schema.classes),
                   torch::zeros(m_schema.classes)}
    {
    }

    runs::FitReport fit(const runs::TrainingData& data, std::uint64_t /*seed*/, const Progress& progress) override
    {
        // Below this, waking another thread costs more than it saves.
        constexpr std::size_t muchWork = 2'000'000;
        const auto samples = data.chunk(0);
        useThreads(samples->sparse.ids.size() > muchWork ? threadCount() : 1);
        const Regression regression(*samples, m_schema);
        runs::FitReport report;
        if (m_isFixed || data.validation.rows() == 0)
            m_fitted = regression.solve(m_fitted, m_strength, [&] { progress.report(0.0); });
        else
            report.curves = chooseStrength(regression, data.validation, progress);
        m_weights = {valuesOf(m_fitted.weights()), valuesOf(m_fitted.biases)};
        report.details[stages::strengthKey] = m_strength;
        return report;
    }

    runs::Scores score(const runs::Samples& samples) override
    {
        runs::Scores scores;
        for (std::size_t row = 0; row < samples.rows(); ++row)
            std::ranges::copy_n(m_weights.scoresOf(samples.sparse, row).begin(), m_schema.classes,
                                std::back_inserter(scores.main));
        return scores;
    }

    void save(runs::ModelFile& file) const override { m_weights.save(file); }
    void load(const runs::ModelFile& file) override { m_weights = stages::Weights::load(file, m_schema); }

private:
    /// From strong to weak, each from the solution of the last, for as long as the validation rows gain by it.
    runs::Curves chooseStrength(const Regression& regression, const runs::Samples& validation, const Progress& progress)
    {
        constexpr std::array strengths{256.0, 64.0, 32.0, 16.0, 8.0, 4.0, 2.0, 1.0, 0.5, 0.25};
        const SparseMatrix rows(validation.sparse);
        const torch::Tensor targets = targetsOf(validation, m_schema.classes);
        runs::Curves curves;
        std::vector<double>& losses = curves["validation_loss"];
        for (const double strength : strengths) {
            const Coefficients tried =
                regression.solve(m_fitted, strength, [&] { progress.report(losses.size(), strengths.size()); });
            losses.push_back(-((tried.logShares(rows) * targets).sum() / targets.sum()).item<double>());
            curves[stages::strengthKey].push_back(strength);
            if (losses.size() > 1 && losses.back() > losses[losses.size() - 2])
                break;
            m_fitted = tried;
            m_strength = strength;
        }
        return curves;
    }

    runs::Schema m_schema;
    bool m_isFixed;
    double m_strength;
    Coefficients m_fitted;
    stages::Weights m_weights;
};

/// The three share the regression, and differ in how the study combines its months.
runs::ModelType stagesType(stages::Method method, const QString& help)
{
    return {stages::studyName,
            methodName(method),
            help,
            {{stages::strengthKey, 0.0,
              Tr::tr("How hard the weights are pulled toward zero; 0 lets validation choose."), 0, 100'000}},
            true,
            [](const runs::Schema& schema, const runs::Settings& settings) {
                return std::make_unique<SparseLogistic>(schema, settings);
            }};
}

} // namespace

runs::ModelType birthMonth()
{
    return stagesType(stages::Method::BirthMonth,
                      Tr::tr("Weighs every month's evidence for each child's birth month."));
}

runs::ModelType dynamicFusion()
{
    return stagesType(stages::Method::DynamicFusion,
                      Tr::tr("Alibaba's method: months that agree are fused, and the best supported track answers."));
}

runs::ModelType memoryless()
{
    return stagesType(stages::Method::Memoryless, Tr::tr("A baseline: the latest child-related month alone."));
}

} // namespace lifelens::models
