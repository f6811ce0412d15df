#pragma once

#include "core/places/place.h"
#include "core/random.h"
#include "tests/support/scratch.h"

#include <QJsonArray>

namespace lifelens::tests {

/// Simulated places "p0", "p1"… with monthly orders in 2022 and 2023, and a planted truth.
class SimulatedPlaces {
public:
    static constexpr Month endMonth = 2024 * monthsPerYear;
    static constexpr int monthCount = 24;

    struct Truth {
        int index = 0;
        bool isClosed = false;
        /// The first month without orders; `endMonth` for an active place.
        Month stopMonth = endMonth;
        /// Uniform in [0, 1) and independent of the rest, for choosing places at random.
        double draw = 0;

        QString formatId() const { return 'p' + QString::number(index); }
    };
    using FormatCell = std::function<QString(const Truth&)>;
    using Predicate = std::function<bool(const Truth&)>;

    /// `dormantShare` of the open places fall silent exactly as the closed ones do.
    SimulatedPlaces(int placeCount, double closedShare, double dormantShare = 0)
    {
        Random random(1);
        for (int index = 0; index < placeCount; ++index) {
            const bool isClosed = random.chance(closedShare);
            const bool isSilent = isClosed || random.chance(dormantShare);
            m_truths.push_back({index, isClosed, endMonth - (isSilent ? 5 + random.below(12) : 0), random.uniform()});
        }
    }

    const std::vector<Truth>& truths() const { return m_truths; }

    /// With `extraHeader`, silent months have rows too, and each row ends with the cells of `formatExtra`.
    QByteArray formatActivity(const QString& extraHeader = {},
                              const std::function<QString(const Truth&, Month)>& formatExtra = {}) const
    {
        QString csv = "place_id,month,orders" + (formatExtra ? ',' + extraHeader : QString()) + '\n';
        for (const Truth& truth : m_truths) {
            Random random(mix(2, truth.index));
            const int level = 3 + random.below(10);
            for (Month month = endMonth - monthCount; month < (formatExtra ? endMonth : truth.stopMonth); ++month) {
                csv += truth.formatId() + ',' + monthText(month) + ',' +
                       QString::number(month < truth.stopMonth ? level + random.below(level) : 0) +
                       (formatExtra ? ',' + formatExtra(truth, month) : QString()) + '\n';
            }
        }
        return csv.toUtf8();
    }

    QByteArray formatPlaces(const QString& header, const FormatCell& formatCells) const
    {
        QString csv = "place_id," + header + '\n';
        for (const Truth& truth : m_truths)
            csv += truth.formatId() + ',' + formatCells(truth) + '\n';
        return csv.toUtf8();
    }

    QByteArray formatChecks(const Predicate& isChecked, const QString& date = "2024-01-05") const
    {
        QString csv = "place_id,checked_on,status\n";
        for (const Truth& truth : m_truths) {
            if (isChecked(truth))
                csv += truth.formatId() + ',' + date + (truth.isClosed ? ",closed\n" : ",open\n");
        }
        return csv.toUtf8();
    }

    static bool isInFirstHalf(const Truth& truth) { return truth.draw < 0.5; }
    static QString formatClosingDate(const Truth& truth) { return monthText(truth.stopMonth) + "-10"; }

private:
    std::vector<Truth> m_truths;
};

/// A temporary workspace, with the commands of the places study. A command that fails throws.
class PlacesWorkspace : public Scratch {
public:
    struct Prediction {
        double probability = 0;
        QString band;
        QString source;

        bool operator==(const Prediction&) const = default;
    };
    /// By the number in the place's id.
    using Predictions = std::map<int, Prediction>;

    QString runCommand(const QString& command, const QStringList& arguments) const
    {
        const CliResult result = runCli(QStringList{command, workspace()} + arguments);
        if (result.exitCode != 0)
            fail(result.out + result.err);
        return result.out;
    }

    QJsonObject runJson(const QString& command, const QStringList& arguments = {}) const
    {
        return CliResult{0, runCommand(command, arguments + QStringList("--json"))}.json();
    }

    /// An empty `model` is the default one.
    QJsonObject train(const QString& name, const QStringList& options = {}, const QString& model = "lightgbm") const
    {
        QStringList arguments{"places", "--data=d", "--name=" + name, "--set=folds=3"};
        if (!model.isEmpty())
            arguments += "--model=" + model;
        if (model == u"lightgbm")
            arguments << "--set=trees=60" << "--set=tree_rate=0.15";
        return runJson("train", arguments + options);
    }

    Predictions predict(const QString& run, const QStringList& options = {}) const
    {
        Predictions predictions;
        const QString csv = runCommand("predict", QStringList{run, "--out=-"} + options);
        for (const QString& line : csv.split(u'\n', Qt::SkipEmptyParts).mid(1)) {
            const QStringList cells = line.trimmed().split(u',');
            predictions[cells.at(0).mid(1).toInt()] = {cells.at(1).toDouble(), cells.at(2), cells.at(3)};
        }
        return predictions;
    }

    /// The entries of a run's validation report with that key, as one JSON text; empty if there are none.
    static QString findValidationEntries(const QJsonObject& run, const QString& key)
    {
        QString text;
        for (const QJsonValue entry : run["details"]["validation"].toArray()) {
            if (entry["key"] == key)
                text += QJsonDocument(entry.toObject()).toJson(QJsonDocument::Compact);
        }
        return text;
    }
};

} // namespace lifelens::tests
