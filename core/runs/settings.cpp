#include "core/runs/settings.h"

#include "core/error.h"
#include "core/text.h"

#include <QJsonArray>

namespace lifelens::runs {
namespace {

/// In the order of Setting::Value.
const QStringList& valueTypeNames()
{
    static const QStringList names{"flag", "integer", "number", "choice"};
    return names;
}

QJsonValue valueToJson(const Setting::Value& value)
{
    return std::visit([](const auto& typed) { return QJsonValue(typed); }, value);
}

} // namespace

QStringList assignmentsOf(const QJsonObject& stored)
{
    QStringList assignments;
    for (auto entry = stored.begin(); entry != stored.end(); ++entry)
        assignments += entry.key() + u'=' + entry->toVariant().toString();
    return assignments;
}

Setting::Value Setting::parse(const QString& text) const
{
    QString word = text.trimmed().toLower();
    if (std::holds_alternative<bool>(initial)) {
        const qsizetype index = QStringList{"false", "true", "no", "yes", "off", "on", "0", "1"}.indexOf(word);
        if (index >= 0)
            return index % 2 == 1;
    } else if (std::holds_alternative<QString>(initial)) {
        if (choices.isEmpty())
            return text.trimmed();
        if (choices.contains(word))
            return word;
    } else {
        bool isNumber = false;
        const double number = word.toDouble(&isNumber);
        if (isNumber && number >= min && number <= max) {
            if (std::holds_alternative<double>(initial))
                return number;
            if (number == std::floor(number))
                return static_cast<int>(number);
        }
    }
    refuse(Tr::tr("The setting %1 cannot be %2; it takes %3.").arg(key, inQuotes(text), range()));
}

QString Setting::range() const
{
    if (std::holds_alternative<bool>(initial))
        return Tr::tr("true or false");
    if (std::holds_alternative<QString>(initial))
        return choices.isEmpty() ? Tr::tr("text") : Tr::tr("one of %1").arg(choices.join(", "));
    return (std::holds_alternative<int>(initial) ? Tr::tr("a whole number from %1 to %2")
                                                 : Tr::tr("a number from %1 to %2"))
        .arg(min)
        .arg(max);
}

QJsonObject Setting::toJson() const
{
    return {{"key", key},
            {"type", valueTypeNames()[static_cast<qsizetype>(initial.index())]},
            {"default", valueToJson(initial)},
            {"help", help},
            {"min", min},
            {"max", max},
            {"choices", QJsonArray::fromStringList(choices)}};
}

Setting Setting::fromJson(const QJsonObject& json)
{
    const QJsonValue initial = json["default"];
    const std::array<Value, 4> byType{initial.toBool(), initial.toInt(), initial.toDouble(), initial.toString()};
    return {json["key"].toString(),  byType.at(valueTypeNames().indexOf(json["type"].toString())),
            json["help"].toString(), json["min"].toDouble(),
            json["max"].toDouble(),  json["choices"].toVariant().toStringList()};
}

QString settingText(const Setting::Value& value)
{
    return valueToJson(value).toVariant().toString();
}

std::vector<Setting> withInitial(std::vector<Setting> settings, const QStringList& assignments)
{
    const QJsonObject values = Settings(settings, assignments).toJson();
    for (Setting& setting : settings)
        setting.initial = setting.parse(values[setting.key].toVariant().toString());
    return settings;
}

Settings::Settings(const std::vector<Setting>& declared, const QStringList& assignments)
{
    QStringList keys;
    for (const Setting& setting : declared) {
        m_values[setting.key] = setting.initial;
        keys += setting.key;
    }
    for (const QString& assignment : assignments) {
        const QString key = assignment.section(u'=', 0, 0).trimmed();
        if (!keys.contains(key))
            refuse(
                Tr::tr("%1 is not a setting of this model; its settings are %2.").arg(inQuotes(key), keys.join(", ")));
        m_values[key] = declared[keys.indexOf(key)].parse(assignment.section(u'=', 1));
    }
}

Settings::Settings(const std::vector<Setting>& declared, const QJsonObject& stored)
    : Settings(declared, assignmentsOf(stored))
{
}

QJsonObject Settings::toJson() const
{
    QJsonObject json;
    for (const auto& [key, value] : m_values)
        json[key] = valueToJson(value);
    return json;
}

} // namespace lifelens::runs
