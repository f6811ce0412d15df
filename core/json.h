#pragma once

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <string>
#include <vector>

namespace lifelens {

/// U+FFFE and U+FFFF are escaped, because SQLite returns them as U+FFFD.
template <typename ObjectOrArray>
QString jsonText(const ObjectOrArray& value)
{
    return QString::fromUtf8(QJsonDocument(value).toJson(QJsonDocument::Compact))
        .replace(QChar(0xfffe), QLatin1String("\\ufffe"))
        .replace(QChar(0xffff), QLatin1String("\\uffff"));
}

inline QJsonDocument parseJson(const QString& text)
{
    return QJsonDocument::fromJson(text.toUtf8());
}

/// Of strings or of numbers.
template <typename Range>
QJsonArray jsonArray(const Range& values)
{
    QJsonArray array;
    for (const auto& value : values) {
        if constexpr (std::is_arithmetic_v<std::remove_cvref_t<decltype(value)>>)
            array += static_cast<double>(value);
        else
            array += QString::fromStdString(value);
    }
    return array;
}

inline std::vector<std::string> jsonStrings(const QJsonValue& array)
{
    std::vector<std::string> strings;
    for (const auto value : array.toArray())
        strings.push_back(value.toString().toStdString());
    return strings;
}

inline std::vector<double> jsonNumbers(const QJsonValue& array)
{
    std::vector<double> numbers;
    for (const auto value : array.toArray())
        numbers.push_back(value.toDouble());
    return numbers;
}

} // namespace lifelens
