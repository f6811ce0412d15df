#include "models/trees.h"

#include "core/parallel.h"
#include "core/runs/live_curves.h"

#include <LightGBM/c_api.h>

#include <ranges>

namespace lifelens::models {
namespace {

using Handle = std::unique_ptr<void, int (*)(void*)>;

void checkTrees(int status)
{
    if (status != 0)
        fail(Tr::tr("LightGBM failed: %1").arg(QString::fromUtf8(LGBM_GetLastError()).trimmed()));
}

/// The rows as trees read them.
struct TreeRows {
    std::vector<float> values;
    std::vector<float> labels;

    int size() const { return static_cast<int>(labels.size()); }
};

class Trees : public runs::Model {
public:
    Trees(runs::Schema schema, runs::Settings settings) : m_schema(std::move(schema)), m_settings(std::move(settings))
    {
        // Its messages would go to standard output, among the results.
        LGBM_RegisterLogCallback([](const char*) {});
        const int mostCategories = m_settings.integer("tree_ids");
        for (const runs::Feature& feature : m_schema.features) {
            using enum runs::Feature::Shape;
            if (feature.shape == Series || feature.shape == Bag || feature.vocabularySize > mostCategories)
                continue;
            std::ranges::copy(std::views::iota(feature.offset, feature.offset + feature.width),
                              std::back_inserter(feature.holdsIds() ? m_ids : m_numbers));
        }
    }

    runs::FitReport fit(const runs::TrainingData& data, std::uint64_t seed, const Progress& progress) override
    {
        TreeRows rows;
        for (std::size_t chunk = 0; chunk < data.chunks && rows.size() < m_settings.integer("tree_rows"); ++chunk)
            append(rows, *data.chunk(chunk));
        const QByteArray parameters = parametersFor(seed, rows.size());
        const int rowCount = rows.size();
        const Handle training = datasetOf(std::exchange(rows, {}), parameters, nullptr);
        append(rows, data.validation);
        const Handle validation =
            rows.size() > 0 ? datasetOf(rows, parameters, training.get()) : Handle(nullptr, LGBM_DatasetFree);
        void* made = nullptr;
        checkTrees(LGBM_BoosterCreate(training.get(), parameters.constData(), &made));
        const Handle booster(made, LGBM_BoosterFree);
        if (validation)
            checkTrees(LGBM_BoosterAddValidData(made, validation.get()));

        constexpr int patience = 30;
        const int most = m_settings.integer("trees");
        std::vector<double> losses;
        int best = 0;
        for (int round = 1, isFinished = 0; round <= most && round - best <= patience; ++round) {
            progress.stage(0, 1, Tr::tr("Growing trees")).report(round, most);
            checkTrees(LGBM_BoosterUpdateOneIter(made, &isFinished));
            int count = 0;
            if (validation)
                checkTrees(LGBM_BoosterGetEval(made, 1, &count, &losses.emplace_back()));
            if (!validation || best == 0 || losses.back() < losses[best - 1])
                best = round;
            if (validation && round % 10 == 0)
                runs::showCurves({{"validation_loss", losses}});
        }
        // As text, the trees no longer need their training rows.
        std::int64_t length = 0;
        checkTrees(LGBM_BoosterSaveModelToString(made, 0, best, 0, 0, &length, nullptr));
        std::vector<std::uint8_t> text(length);
        checkTrees(
            LGBM_BoosterSaveModelToString(made, 0, best, 0, length, &length, reinterpret_cast<char*>(text.data())));
        adopt(std::move(text));
        return {validation ? runs::Curves{{"trees_validation_loss", losses}} : runs::Curves(),
                {{"trees", best}, {"tree_rows", rowCount}}};
    }

    runs::Scores score(const runs::Samples& samples) override
    {
        TreeRows rows;
        append(rows, samples);
        std::vector<double> raw(samples.rows() * outputs());
        std::int64_t length = 0;
        if (rows.size() > 0)
            checkTrees(LGBM_BoosterPredictForMat(m_booster.get(), rows.values.data(), C_API_DTYPE_FLOAT32, rows.size(),
                                                 width(), 1, C_API_PREDICT_RAW_SCORE, 0, -1,
                                                 ("num_threads=" + std::to_string(threadCount())).c_str(), &length,
                                                 raw.data()));
        runs::Scores scores;
        for (const double score : raw) {
            if (outputs() == 1)
                scores.main.push_back(0);
            scores.main.push_back(static_cast<float>(score));
        }
        return scores;
    }

    void save(runs::ModelFile& file) const override { file.put<std::uint8_t>("trees", m_text); }
    void load(const runs::ModelFile& file) override { adopt(file.get<std::uint8_t>("trees")); }

private:
    int width() const { return static_cast<int>(m_numbers.size() + m_ids.size()); }
    int outputs() const { return m_schema.classes == 2 ? 1 : m_schema.classes; }

    void append(TreeRows& rows, const runs::Samples& samples) const
    {
        std::size_t next = rows.values.size();
        rows.values.resize(next + samples.rows() * width());
        for (std::size_t row = 0; row < samples.rows(); ++row) {
            for (const int column : m_numbers)
                rows.values[next++] = samples.numbers[row * m_schema.numberWidth + column];
            for (const int column : m_ids)
                rows.values[next++] = static_cast<float>(samples.ids[row * m_schema.idWidth + column]);
            rows.labels.push_back(static_cast<float>(samples.labels[row]));
        }
    }

    QByteArray parametersFor(std::uint64_t seed, int rows) const
    {
        // With few rows, threads spend longer waiting for each other than working.
        constexpr int manyRows = 20'000;
        QStringList categories;
        for (int column = static_cast<int>(m_numbers.size()); column < width(); ++column)
            categories += QString::number(column);
        const QVariantMap parameters{{"objective", outputs() == 1 ? "binary" : "multiclass"},
                                     {"num_class", outputs()},
                                     {"learning_rate", m_settings.number("tree_rate")},
                                     {"num_leaves", m_settings.integer("leaves")},
                                     {"min_data_in_leaf", std::clamp(rows / 20, 1, m_settings.integer("leaf_rows"))},
                                     {"feature_fraction", m_settings.number("feature_share")},
                                     {"bagging_fraction", m_settings.number("row_share")},
                                     {"bagging_freq", 1},
                                     {"lambda_l2", m_settings.number("leaf_decay")},
                                     {"max_bin", 63},
                                     {"categorical_feature", categories.join(u',')},
                                     {"seed", static_cast<int>(seed % INT32_MAX)},
                                     {"num_threads", rows < manyRows ? 1 : threadCount()},
                                     {"deterministic", true},
                                     {"force_col_wise", true},
                                     {"verbosity", -1}};
        QStringList assignments;
        for (const auto& [key, value] : parameters.asKeyValueRange())
            assignments += key + u'=' + value.toString();
        return assignments.join(u' ').toUtf8();
    }

    Handle datasetOf(const TreeRows& rows, const QByteArray& parameters, void* reference) const
    {
        void* made = nullptr;
        checkTrees(LGBM_DatasetCreateFromMat(rows.values.data(), C_API_DTYPE_FLOAT32, rows.size(), width(), 1,
                                             parameters.constData(), reference, &made));
        Handle dataset(made, LGBM_DatasetFree);
        checkTrees(LGBM_DatasetSetField(made, "label", rows.labels.data(), rows.size(), C_API_DTYPE_FLOAT32));
        return dataset;
    }

    void adopt(std::vector<std::uint8_t> text)
    {
        m_text = std::move(text);
        void* made = nullptr;
        int rounds = 0;
        if (m_text.empty() || m_text.back() != 0 ||
            LGBM_BoosterLoadModelFromString(reinterpret_cast<const char*>(m_text.data()), &rounds, &made) != 0)
            runs::ModelFile::refuseDamaged("trees");
        m_booster.reset(made);
        int classes = 0;
        checkTrees(LGBM_BoosterGetNumClasses(made, &classes));
        if (classes != outputs())
            runs::ModelFile::refuseDamaged("trees");
    }

    runs::Schema m_schema;
    runs::Settings m_settings;
    /// The columns of the samples that it reads.
    std::vector<int> m_numbers;
    std::vector<int> m_ids;
    /// Ends in a zero.
    std::vector<std::uint8_t> m_text;
    Handle m_booster{nullptr, LGBM_BoosterFree};
};

} // namespace

runs::ModelType treesType(const QString& study, const QString& name, const QString& help, const QStringList& initial)
{
    const std::vector<runs::Setting> settings{
        {"trees", 300, Tr::tr("Rounds of boosting, at most."), 1, 100'000},
        {"tree_rate", 0.05, Tr::tr("How much each tree counts."), 1e-4, 1},
        {"leaves", 31, Tr::tr("The most leaves in a tree."), 2, 4096},
        {"leaf_rows", 20, Tr::tr("The fewest rows in a leaf."), 1, 100'000},
        {"leaf_decay", 1.0, Tr::tr("How strongly a leaf's value is drawn toward zero."), 0, 1e6},
        {"feature_share", 0.5, Tr::tr("The share of the features that each tree sees."), 0.01, 1},
        {"row_share", 0.8, Tr::tr("The share of the rows that each tree sees."), 0.1, 1},
        {"tree_ids", 255, Tr::tr("The most values that an id may have for the trees to read it."), 0, 255},
        {"tree_rows", 500'000, Tr::tr("About the most rows that the trees learn from."), 100, 1e9}};
    return {study,
            name,
            help,
            withInitial(settings, initial),
            true,
            [](const runs::Schema& schema, const runs::Settings& chosen) {
                return std::make_unique<Trees>(schema, chosen);
            }};
}

} // namespace lifelens::models
