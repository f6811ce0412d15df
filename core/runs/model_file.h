#pragma once

#include <QJsonObject>

#include <algorithm>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace lifelens::runs {

/// Everything that scoring needs, as one safetensors file: a manifest in its metadata, and the rest as tensors.
class ModelFile {
public:
    QJsonObject manifest;
    /// The key in `manifest` of the names of the settings that a migration added, which nobody chose.
    static constexpr auto migratedSettingsKey = "migrated_settings";

    /// Of float, std::int64_t or std::uint8_t. With no shape, it is a vector.
    template <typename Value>
    void put(const std::string& name, std::span<const Value> values, std::vector<std::int64_t> shape = {})
    {
        m_tensors[name] = {typeName<Value>(), shape.empty() ? std::vector{std::ssize(values)} : std::move(shape),
                           std::string(reinterpret_cast<const char*>(values.data()), values.size_bytes())};
    }

    /// Refuses a tensor that is missing, or not of that type, or not of that size if one is given.
    template <typename Value>
    std::vector<Value> get(const std::string& name, std::optional<std::size_t> size = std::nullopt) const
    {
        const std::string& bytes = bytesOf(name, typeName<Value>());
        if (bytes.size() % sizeof(Value) != 0 || (size && bytes.size() != *size * sizeof(Value)))
            refuseDamaged(name);
        std::vector<Value> values(bytes.size() / sizeof(Value));
        std::ranges::copy(bytes, reinterpret_cast<char*>(values.data()));
        return values;
    }

    void putWords(const std::string& name, const std::vector<std::string>& words);
    std::vector<std::string> words(const std::string& name) const;

    /// Takes in another file's tensors, with a prefix to their names; and gives them back without it.
    void nest(const std::string& prefix, const ModelFile& inner);
    ModelFile nested(const std::string& prefix) const;

    void write(const QString& path) const;
    /// Migrates a file of an earlier format.
    static ModelFile read(const QString& path);
    /// Identifies the model of a file, and stays the same when the file is migrated and written again.
    static std::string readId(const QString& path);

    [[noreturn]] static void refuseDamaged(const std::string& part);

private:
    struct Tensor {
        QString type;
        std::vector<std::int64_t> shape;
        std::string bytes;
    };

    template <typename Value>
    static QString typeName()
    {
        static_assert(std::is_same_v<Value, float> || std::is_same_v<Value, std::int64_t> ||
                      std::is_same_v<Value, std::uint8_t>);
        return sizeof(Value) == 1 ? "U8" : std::is_integral_v<Value> ? "I64" : "F32";
    }

    const std::string& bytesOf(const std::string& name, const QString& type) const;

    std::map<std::string, Tensor> m_tensors;
};

} // namespace lifelens::runs
