#pragma once

#include <QJsonObject>
#include <QStringList>

#include <string>
#include <variant>
#include <vector>

namespace lifelens::runs {

/// One thing that an analyst can change about training. The form, `--set`, `--help` and stored runs all read this.
struct Setting {
    /// A string is one of `choices`, or any text if there are none.
    using Value = std::variant<bool, int, double, QString>;

    QString key;
    Value initial;
    QString help;
    double min = 0;
    double max = 0;
    QStringList choices;

    /// Refuses text that is not of the setting's type, or not within its range.
    Value parse(const QString& text) const;
    /// What it accepts, in words.
    QString range() const;

    QJsonObject toJson() const;
    static Setting fromJson(const QJsonObject& json);
};

QString settingText(const Setting::Value& value);
/// The same settings with other initial values, given as KEY=VALUE.
std::vector<Setting> withInitial(std::vector<Setting> settings, const QStringList& assignments);

/// A value for each of some settings.
class Settings {
public:
    /// The initial values, changed by assignments of the form KEY=VALUE.
    explicit Settings(const std::vector<Setting>& declared, const QStringList& assignments = {});
    /// As a run stored them. Settings that were declared since keep their initial values.
    Settings(const std::vector<Setting>& declared, const QJsonObject& stored);

    bool flag(const QString& key) const { return std::get<bool>(m_values.at(key)); }
    int integer(const QString& key) const { return std::get<int>(m_values.at(key)); }
    double number(const QString& key) const { return std::get<double>(m_values.at(key)); }
    const QString& choice(const QString& key) const { return std::get<QString>(m_values.at(key)); }

    QJsonObject toJson() const;

private:
    std::map<QString, Setting::Value> m_values;
};

/// Stored settings as KEY=VALUE.
QStringList assignmentsOf(const QJsonObject& stored);

} // namespace lifelens::runs
