#pragma once

#include "core/runs/settings.h"
#include "widgets/shell/controls.h"
#include "widgets/shell/validation_view.h"
#include "widgets/shell/workbench.h"

#include <QComboBox>
#include <QDialog>
#include <QJsonArray>
#include <QLineEdit>
#include <QScrollArea>
#include <QTimer>

namespace lifelens::shell {

/// Trains on a dataset, with those further options of `lifelens-cli train`.
void startTraining(Workbench& workbench, const QString& study, const QString& dataset, const QStringList& options = {},
                   const std::function<void(const QJsonObject& run)>& onDone = {});

/// A form for a new run, made from the settings that the worker declares.
class TrainDialog : public QDialog {
public:
    /// With a run, the form starts from its model, settings and seed.
    TrainDialog(QWidget* parent, Workbench& workbench, const QString& study, std::optional<runs::Run> like = {});
    ~TrainDialog() override;
    Q_DISABLE_COPY_MOVE(TrainDialog)

    void accept() override;

private:
    struct Field {
        runs::Setting setting;
        std::function<QString()> text;

        QStringList splitValues() const
        {
            return std::holds_alternative<QString>(setting.initial) ? QStringList(text()) : text().split(u',');
        }
    };

    QString study() const { return m_study->currentData().toString(); }
    void readModels();
    void showModels();
    void showSettings();
    QWidget* editorFor(const runs::Setting& setting);
    /// The options of `lifelens-cli train` for the model and the settings that differ from their defaults. Refuses a
    /// value that its setting does not take. With `usesFirstValues`, a list of values to sweep stands for its first.
    QStringList buildOptions(bool usesFirstValues) const;
    void startValidation();
    void showValidation();

    Workbench& m_workbench;
    std::optional<runs::Run> m_like;
    QJsonArray m_models;
    QComboBox* m_study = new QComboBox;
    QString m_dataset;
    QProcess m_lister;
    QComboBox* m_model = new QComboBox;
    QLabel* m_help = paragraph({}, Tone::Muted);
    QLineEdit* m_name = new QLineEdit;
    QLineEdit* m_seeds = new QLineEdit;
    QScrollArea* m_settings = new QScrollArea;
    ValidationView* m_validation = new ValidationView;
    QLabel* m_problem = paragraph({}, Tone::Warning);
    QPushButton* m_train = nullptr;
    std::vector<Field> m_fields;
    QProcess m_validator;
    /// Delays validation until the analyst stops typing.
    QTimer m_validationTimer;
};

} // namespace lifelens::shell
