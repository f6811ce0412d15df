#include "widgets/shell/train_dialog.h"

#include "core/runs/study.h"
#include "core/text.h"
#include "widgets/pages.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QJsonDocument>

namespace lifelens::shell {

namespace {

void stopProcess(QProcess& process)
{
    const QSignalBlocker blocker(process);
    process.kill();
    process.waitForFinished();
}

} // namespace

void startTraining(Workbench& workbench, const QString& study, const QString& dataset, const QStringList& options,
                   const std::function<void(const QJsonObject& run)>& onDone)
{
    workbench.jobs().start(
        {Tr::tr("Training on %1").arg(dataset),
         QStringList{"train", "--data=" + dataset} + options + QStringList{"--", workbench.path(), study}, onDone});
}

TrainDialog::TrainDialog(QWidget* parent, Workbench& workbench, const QString& study, std::optional<runs::Run> like)
    : QDialog(parent), m_workbench(workbench), m_like(std::move(like)), m_dataset(workbench.dataset()->name)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(Tr::tr("Train a model"));
    m_model->setObjectName("model");
    m_model->setPlaceholderText(Tr::tr("Loading the models…"));
    m_name->setObjectName("name");
    m_name->setPlaceholderText(Tr::tr("After the model"));
    m_problem->setObjectName("problem");
    for (const PageType& page : studyPages())
        m_study->addItem(page.title, page.study);
    m_study->setObjectName("study");
    m_study->setCurrentIndex(std::max(m_study->findData(study), 0));
    m_seeds->setObjectName("seeds");
    m_seeds->setFixedWidth(70);
    m_seeds->setText(QString::number(m_like ? m_like->seed : 0));
    m_seeds->setToolTip(Tr::tr("The same seed, threads and processor give the same run."));
    m_settings->setWidgetResizable(true);
    m_settings->setAccessibleName(Tr::tr("Settings"));
    m_train = button("train", Tr::tr("Train"), [this] { accept(); });
    m_train->setDefault(true);
    m_train->setEnabled(false);

    setLayout(column({label(Tr::tr("Train on %1").arg(inQuotes(m_dataset)), Tone::Title),
                      row({m_study,
                           label(Tr::tr("Model")),
                           {m_model, 1},
                           label(Tr::tr("Name")),
                           {m_name, 1},
                           label(Tr::tr("Seed")),
                           m_seeds}),
                      m_help,
                      {m_settings, 3},
                      label(Tr::tr("To try several values or seeds, list them with commas: 0.1, 0.3."), Tone::Muted),
                      label(Tr::tr("Data validation"), Tone::Heading),
                      {m_validation, 2},
                      row({{m_problem, 1}, button("cancel", Tr::tr("Cancel"), [this] { reject(); }), m_train})},
                     10));
    layout()->setContentsMargins(18, 16, 18, 16);
    resize(860, 700);

    connect(m_model, &QComboBox::currentIndexChanged, this, &TrainDialog::showSettings);
    connect(&m_lister, &QProcess::finished, this, &TrainDialog::readModels);
    connect(m_study, &QComboBox::currentIndexChanged, this, &TrainDialog::showModels);
    connect(&m_validator, &QProcess::finished, this, &TrainDialog::showValidation);
    m_validationTimer.setSingleShot(true);
    m_validationTimer.setInterval(std::chrono::milliseconds(300));
    m_validationTimer.callOnTimeout(this, &TrainDialog::startValidation);
    m_validation->showMessage(Tr::tr("Checking the data…"));
    startWorker(m_lister, {"models"});
}

TrainDialog::~TrainDialog()
{
    stopProcess(m_lister);
    stopProcess(m_validator);
}

void TrainDialog::readModels()
{
    const QJsonObject result = QJsonDocument::fromJson(m_lister.readAllStandardOutput()).object();
    if (result["type"] != "result")
        return m_problem->setText(errorOf(result).message());
    m_models = result["models"].toArray();
    showModels();
    m_train->setEnabled(true);
}

void TrainDialog::showModels()
{
    m_model->clear();
    for (const QJsonValue model : std::as_const(m_models)) {
        if (model["study"] == study())
            m_model->addItem(model["name"].toString(), model);
    }
    m_model->setCurrentIndex(std::max(m_like ? m_model->findText(m_like->model) : 0, 0));
}

void TrainDialog::showSettings()
{
    const QJsonValue model = m_model->currentData().toJsonValue();
    m_help->setText(model["help"].toString());
    m_fields.clear();
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(12);
    grid->setColumnStretch(2, 1);
    for (const QJsonValue json : model["settings"].toArray()) {
        const runs::Setting setting = runs::Setting::fromJson(json.toObject());
        const int line = grid->rowCount();
        QWidget* editor = editorFor(setting);
        editor->setObjectName(setting.key);
        editor->setAccessibleName(setting.key);
        editor->setToolTip(Tr::tr("Takes %1.").arg(setting.range()));
        editor->setFixedWidth(110);
        grid->addWidget(label(QString(setting.key).replace(u'_', u' ')), line, 0);
        grid->addWidget(editor, line, 1);
        grid->addWidget(paragraph(setting.help, Tone::Muted), line, 2);
    }
    grid->setRowStretch(grid->rowCount(), 1);
    m_settings->setWidget(card(grid));
    m_validationTimer.start();
}

QWidget* TrainDialog::editorFor(const runs::Setting& setting)
{
    const bool isCloned = m_like && m_like->model == m_model->currentText() && m_like->settings.contains(setting.key);
    const QString initial =
        isCloned ? m_like->settings.value(setting.key).toVariant().toString() : runs::settingText(setting.initial);
    if (std::holds_alternative<bool>(setting.initial)) {
        auto* box = new QCheckBox;
        connect(box, &QCheckBox::clicked, &m_validationTimer, qOverload<>(&QTimer::start));
        box->setChecked(std::get<bool>(setting.parse(initial)));
        m_fields.push_back({setting, [box] { return runs::settingText(box->isChecked()); }});
        return box;
    }
    if (!setting.choices.isEmpty()) {
        auto* box = new QComboBox;
        connect(box, &QComboBox::activated, this, [this] { m_validationTimer.start(); });
        box->addItems(setting.choices);
        box->setCurrentText(initial);
        m_fields.push_back({setting, [box] { return box->currentText(); }});
        return box;
    }
    auto* line = new QLineEdit(initial);
    connect(line, &QLineEdit::textEdited, &m_validationTimer, qOverload<>(&QTimer::start));
    m_fields.push_back({setting, [line] { return line->text(); }});
    return line;
}

QStringList TrainDialog::buildOptions(bool usesFirstValues) const
{
    // The places study picks a rule for itself while there is too little to learn from, unless a model is named.
    QStringList options(m_model->currentIndex() == 0 ? 0 : 1, "--model=" + m_model->currentText());
    for (const Field& field : m_fields) {
        const QStringList values = field.splitValues().mid(0, usesFirstValues ? 1 : -1);
        const auto parse = [&](const QString& value) { return field.setting.parse(value); };
        if (std::ranges::count(values, field.setting.initial, parse) < values.size())
            options += QString("--set=%1=%2").arg(field.setting.key, values.join(u','));
    }
    return options;
}

void TrainDialog::startValidation()
{
    stopProcess(m_validator);
    try {
        startWorker(m_validator, QStringList{"train", "--validate-only", "--data=" + m_dataset} + buildOptions(true) +
                                     QStringList{"--", m_workbench.path(), study()});
        m_validation->showMessage(Tr::tr("Checking the data…"));
    } catch (const Error& error) {
        m_validation->showMessage(error.message(), true);
    }
}

void TrainDialog::showValidation()
{
    const QJsonObject result =
        QJsonDocument::fromJson(m_validator.readAllStandardOutput().trimmed().split('\n').back()).object();
    if (result["type"] == "result")
        m_validation->showReport(validation::ValidationReport::fromJson(result["validation"].toArray()));
    else
        m_validation->showMessage(errorOf(result).message(), true);
}

void TrainDialog::accept()
{
    const QString seeds = m_seeds->text().remove(u' ');
    const bool isSweep = seeds.contains(u',') || std::ranges::any_of(m_fields, [](const Field& field) {
                             return field.splitValues().size() > 1;
                         });
    QStringList options;
    try {
        for (const QString& seed : seeds.split(u','))
            runs::Setting{"seed", 0, {}, 0, std::numeric_limits<int>::max()}.parse(seed);
        options = buildOptions(false);
        if (!m_name->text().trimmed().isEmpty())
            options += "--name=" + runs::freeRunName(workspace::Workspace(m_workbench.path()), m_name->text(), {});
    } catch (const Error& error) {
        return m_problem->setText(error.message());
    }
    if (isSweep)
        m_workbench.jobs().start(
            {Tr::tr("Sweeping on %1").arg(m_dataset), QStringList{"sweep", "--data=" + m_dataset, "--seeds=" + seeds} +
                                                          options + QStringList{"--", m_workbench.path(), study()}});
    else
        startTraining(m_workbench, study(), m_dataset, options << "--seed=" + seeds);
    QDialog::accept();
}

} // namespace lifelens::shell
