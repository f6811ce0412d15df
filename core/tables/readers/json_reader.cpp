#include "core/error.h"
#include "core/parallel.h"
#include "core/tables/kinds.h"
#include "core/tables/readers/json_records.h"
#include "core/tables/readers/row_buffer.h"
#include "core/text.h"

#include <QRegularExpression>

#include <nlohmann/json.hpp>

namespace lifelens::tables {
namespace {

/// Gives each value of one object as text. Nested keys are joined by points, and the items of a list by semicolons.
/// Going through SAX keeps a number as it was written, which matters for ids.
class Flattener : public nlohmann::json_sax<nlohmann::json> {
public:
    using Use = std::function<void(const std::string& key, std::string_view value, CellType type)>;

    static bool flatten(std::string_view line, Use use)
    {
        Flattener flattener;
        flattener.m_use = std::move(use);
        return line.starts_with('{') && nlohmann::json::sax_parse(line, &flattener);
    }

    bool null() override { return give(""); }
    bool boolean(bool value) override { return give(value ? "true" : "false"); }
    bool number_integer(number_integer_t value) override { return give(std::to_string(value)); }
    bool number_unsigned(number_unsigned_t value) override { return give(std::to_string(value)); }
    bool number_float(number_float_t /*value*/, const string_t& text) override { return give(text, CellType::Number); }
    bool string(string_t& value) override { return give(value); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool start_array(std::size_t /*size*/) override { return true; }
    bool end_array() override { return true; }
    bool start_object(std::size_t /*size*/) override
    {
        constexpr std::size_t maxDepth = 32;
        m_prefixes.push_back(m_key.size());
        return m_prefixes.size() <= maxDepth;
    }
    bool end_object() override
    {
        m_key.resize(m_prefixes.back());
        m_prefixes.pop_back();
        return true;
    }
    bool key(string_t& name) override
    {
        m_key.resize(m_prefixes.back());
        m_key.append(m_prefixes.size() > 1 ? "." : "").append(name);
        return true;
    }
    bool parse_error(std::size_t /*at*/, const std::string& /*token*/,
                     const nlohmann::json::exception& /*error*/) override
    {
        return false;
    }

private:
    bool give(std::string_view value, CellType type = CellType::Text)
    {
        m_use(m_key, value, type);
        return true;
    }

    Use m_use;
    std::string m_key;
    std::vector<std::size_t> m_prefixes;
};

/// Python writes NaN and Infinity, which JSON does not have.
std::string replaceNonFiniteNumbers(std::string_view json)
{
    static const QRegularExpression nonFinite(R"("(?:[^"\\]++|\\.)*+"(*SKIP)(*FAIL)|-?Infinity|NaN)");
    return toQString(json).replace(nonFinite, "null").toStdString();
}

/// Calls `use` for each value of an object, and returns whether `json` is one. A GeoJSON feature gives its properties
/// under their own keys, and the position of a point.
bool visitRecord(std::string_view json, const Flattener::Use& use)
{
    const auto contains = [&](std::string_view word) { return json.find(word) != std::string_view::npos; };
    std::string finiteJson;
    if (contains("NaN") || contains("Infinity"))
        json = finiteJson = replaceNonFiniteNumbers(json);
    if (!contains(R"("Feature")") || !contains(R"("geometry")"))
        return Flattener::flatten(json, use);
    constexpr std::string_view propertyPrefix = "properties.";
    std::string shape;
    std::vector<std::string> coordinates;
    const bool isObject = Flattener::flatten(json, [&](const std::string& key, std::string_view value, CellType type) {
        if (key == "geometry.type")
            shape = value;
        else if (key == "geometry.coordinates" && coordinates.size() < 2)
            coordinates.emplace_back(value);
        else if (key.starts_with(propertyPrefix))
            use(key.substr(propertyPrefix.size()), value, type);
        else if (key == "id")
            use("feature.id", value, type);
    });
    if (shape == "Point" && coordinates.size() == 2) {
        use("geometry.longitude", coordinates[0], CellType::Number);
        use("geometry.latitude", coordinates[1], CellType::Number);
    } else if (!shape.empty()) {
        use("geometry." + shape, {}, CellType::Text);
    }
    return isObject;
}

class JsonReader : public Reader {
public:
    JsonReader(const Source& source, const ReadOptions& options) : m_records(source, options.encoding)
    {
        // Any record may bring a new key, so only the whole file tells the columns.
        JsonRecordStream records(source, options.encoding);
        bool isDone = false;
        pipeline([&]() -> std::optional<PipelineItem> {
            const auto some = isDone ? std::nullopt : records.readBlock(1U << 21U);
            isDone = options.headOnly;
            if (!some)
                return std::nullopt;
            auto keys = std::make_shared<Dictionary>();
            return PipelineItem{[some = *some, keys] { findKeys(some, *keys); },
                                [this, keys, &source] { addKeys(*keys, source); }};
        });
        if (m_keys.size() == 0)
            refuse(Tr::tr("%1 holds no JSON object for each row, on a line of its own or in an array.")
                       .arg(source.name()));
    }

    const Header& header() const override { return m_header; }
    double fractionRead() const override { return m_records.getFractionRead(); }

    std::optional<Slice> next(std::size_t bytes, const std::vector<bool>& wanted) override
    {
        const auto some = m_records.readBlock(bytes);
        if (!some)
            return std::nullopt;
        return [this, block = *some, wanted](const auto& use) { decode(block, wanted).forEachBatch(use); };
    }

private:
    static void findKeys(const JsonBlock& block, Dictionary& keys)
    {
        for (const JsonRecord& record : block.records)
            visitRecord(record.text, [&](const std::string& key, std::string_view, CellType) { keys.add(key); });
    }

    void addKeys(const Dictionary& keys, const Source& source)
    {
        for (const std::string& key : keys.words()) {
            if (m_keys.add(key) == m_header.names.size())
                m_header.names += toQString(key);
        }
        if (m_keys.size() > maxColumns)
            refuseTooManyColumns(source);
    }

    RowBuffer decode(const JsonBlock& block, const std::vector<bool>& wanted) const
    {
        RowBuffer rows(wanted);
        std::vector<std::string> cells(wanted.size());
        CellTypes types(wanted.size());
        const Flattener::Use addValue = [&](const std::string& key, std::string_view value, CellType type) {
            if (const Code column = m_keys.find(key); column != noCode) {
                types[column] = cells[column].empty() ? type : CellType::Text;
                cells[column].append(cells[column].empty() ? "" : ";").append(value);
            }
        };
        for (const auto& [line, text] : block.records) {
            for (std::string& cell : cells)
                cell.clear();
            if (visitRecord(text, addValue))
                rows.add(line, cells, types);
            else
                rows.addBroken({line, Tr::tr("the line is not a JSON object"), std::string(text)});
        }
        return rows;
    }

    JsonRecordStream m_records;
    Dictionary m_keys;
    Header m_header;
};

} // namespace

std::unique_ptr<Reader> openJson(const Source& source, const ReadOptions& options)
{
    return std::make_unique<JsonReader>(source, options);
}

} // namespace lifelens::tables
