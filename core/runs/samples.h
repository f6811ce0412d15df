#pragma once

#include <QJsonArray>

#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <vector>

namespace lifelens::runs {

/// A set of a study's feature groups, a bit each. Ablations and reasons switch features off by these.
using Groups = std::uint32_t;

/// Every vocabulary starts with these two.
inline constexpr std::int32_t paddingId = 0;
inline constexpr std::int32_t unknownId = 1;
inline constexpr std::int32_t firstKnownId = 2;

/// Some neighbouring columns of the samples.
struct Feature {
    enum class Shape : std::uint8_t {
        Numbers,
        PerClass,  ///< One number for each class.
        LogShares, ///< The logarithm of a distribution over the classes.
        Series,    ///< One number for each month, oldest first.
        Sequence,  ///< One id, or several whose order matters.
        Bag,       ///< Ids in no order.
    };

    static constexpr std::array shapeNames{"numbers", "per_class", "log_shares", "series", "sequence", "bag"};

    std::string name;
    Groups groups = 0;
    Shape shape = Shape::Numbers;
    /// Among the ids for a sequence or a bag, and otherwise among the numbers.
    int offset = 0;
    int width = 0;
    /// Features with the same vocabulary share their embeddings.
    std::string vocabulary;
    int vocabularySize = 0;

    bool holdsIds() const { return shape == Shape::Sequence || shape == Shape::Bag; }
};

struct Schema {
    std::vector<Feature> features;
    int numberWidth = 0;
    int idWidth = 0;
    int classes = 0;
    /// Of the second task; 0 if there is none.
    int sideClasses = 0;
    /// How many sparse features there are.
    int sparseWidth = 0;

    /// For those who read a model file with other tools.
    QJsonArray toJson() const;
};

/// Rows that each have a few of very many features.
struct SparseRows {
    /// Where each row's features end.
    std::vector<std::int32_t> ends;
    std::vector<std::int32_t> ids;
    std::vector<float> values;
};

/// Rows that a model can learn from or score, row after row. A number that is not known is NaN.
struct Samples {
    std::vector<float> numbers;
    std::vector<std::int32_t> ids;
    std::vector<std::int32_t> labels;
    /// -1 where it is not known.
    std::vector<std::int32_t> sideLabels;
    SparseRows sparse;
    /// Where a row may be of several classes, its share of each; otherwise empty.
    std::vector<float> labelShares;

    std::size_t rows() const { return labels.size(); }
    std::size_t bytes() const { return (numbers.size() + ids.size()) * sizeof(float); }
    void reserve(const Schema& schema, std::size_t rows);
    void append(const Samples& more);
};

/// Appends features to samples. The code that writes a row is also its only description: given a schema to fill,
/// the same calls record their names and places.
class RowWriter {
public:
    RowWriter(Samples& samples, Groups leftOut, Schema* described = nullptr)
        : m_samples(samples), m_leftOut(leftOut), m_described(described)
    {
    }

    struct Name {
        std::string_view text;
        Groups groups = 0;
        /// Tells apart the features that one line of code writes in a loop.
        std::string_view detail;
    };

    bool wants(Groups groups) const { return (groups & m_leftOut) == 0; }

    void numbers(const Name& name, std::span<const float> values, Feature::Shape shape = Feature::Shape::Numbers);
    void number(const Name& name, float value) { numbers(name, {&value, 1}); }

    /// Pads `values` to `width`.
    void ids(const Name& name, Feature::Shape shape, std::span<const std::int32_t> values, int width,
             std::string_view vocabulary, int vocabularySize);
    /// One of a few values, counted from 0; any negative one is unknown.
    void choice(const Name& name, int value, int choices);

private:
    Samples& m_samples;
    Groups m_leftOut;
    Schema* m_described;
};

/// What a model learns from. The training rows come in chunks, because all of them may not fit in memory.
struct TrainingData {
    std::int64_t rows = 0;
    std::size_t chunks = 0;
    std::function<std::shared_ptr<const Samples>(std::size_t)> chunk;
    /// With none, nothing stops early.
    Samples validation;
};

} // namespace lifelens::runs
