#include "widgets/data/import_dialog.h"

#include "core/browse/table_charts.h"
#include "core/text.h"
#include "core/workspace/file_kind.h"
#include "widgets/data/value_dialog.h"
#include "widgets/shell/prompts.h"

#include <QFileInfo>

namespace lifelens::data {

using namespace shell;

namespace {

enum Tab : std::uint8_t { Imported, InFile, BadRows };
/// The choices for a table that is there already: three ways to append, and then replacing it.
constexpr std::array overlaps{tables::Overlap::Skip, tables::Overlap::Replace, tables::Overlap::Add};

void offerToClose(QWidget* parent, Workbench& workbench, const QString& dataset, qint64 vanished)
{
    askText(
        parent, Tr::tr("Places have vanished"),
        Tr::tr("Places that the new file lacks: %1.\nTo keep them as closed, give the day by which they had closed.")
            .arg(countText(vanished)),
        QDate::currentDate().toString(Qt::ISODate), [&workbench, dataset](const QString& day) {
            workbench.jobs().start({Tr::tr("Closing places"),
                                    {"close-vanished", "--data=" + dataset, "--on=" + day, "--", workbench.path()}});
        });
}

tables::Frame frameOf(const tables::Head& head)
{
    tables::Frame frame;
    for (int column = 0; column < std::ssize(head.columns); ++column)
        frame.columns.push_back({{head.columnName(column).toStdString()}, tables::textsOf(head.columns[column])});
    return frame;
}

} // namespace

void importFiles(QWidget* parent, Workbench& workbench, const QStringList& paths, const QString& kind)
{
    (new ImportDialog(parent, workbench))->start(paths, kind);
}

ImportDialog::ImportDialog(QWidget* parent, Workbench& workbench)
    : QDialog(parent),
      m_workbench(workbench),
      m_previewer([this](const Error& error) { showLook({{.question = error}}); })
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(Tr::tr("Import"));
    const std::array names{"imported", "inFile", "rejected"};
    const std::array titles{Tr::tr("As it will be imported"), Tr::tr("As it is in the file"), Tr::tr("Bad rows")};
    for (const Tab tab : {Imported, InFile, BadRows}) {
        m_views.at(tab) = tableView(names.at(tab), Tr::tr("Preview"), new FrameModel(this));
        m_tabs->addTab(m_views.at(tab), titles.at(tab));
    }
    m_hours->setFixedHeight(140);
    m_hours->hide();
    m_status->setObjectName("status");
    m_skip->setObjectName("skipBadRows");
    m_skip->setToolTip(Tr::tr("They are kept, with their reasons, on the Data page."));
    m_skip->hide();
    m_fix = button("followAdvice", {}, [this] { followAdvice(); });
    m_fix->hide();
    m_import = button("import", Tr::tr("Import"), [this] { accept(); });
    m_import->setDefault(true);
    m_import->setEnabled(false);
    auto* more = new QCheckBox(Tr::tr("All reading options"));
    QWidget* choices = panel(column({m_reading, label(Tr::tr("Roles"), Tone::Muted), {m_roles, 1}, more}));
    choices->setFixedWidth(340);
    setLayout(column(
        {m_title,
         makeTopRow(),
         {row({choices, {column({{m_tabs, 1}, m_hours}), 1}}, 16), 1},
         row({{m_status, 1}, m_fix, m_skip, button("cancel", Tr::tr("Cancel"), [this] { reject(); }), m_import})},
        10));
    layout()->setContentsMargins(18, 14, 18, 14);
    resize(1080, 660);

    const auto change = [this] {
        m_stopped.reset();
        refresh();
    };
    connect(more, &QCheckBox::toggled, m_reading, &ReadingForm::showAll);
    connect(m_reading, &ReadingForm::changed, this, change);
    connect(m_roles, &RoleForm::changed, this, change);
    connect(m_roles, &RoleForm::choicesTakenOver, this, [this] { m_request.recalls = false; });
    connect(m_skip, &QCheckBox::clicked, this, change);
}

QLayout* ImportDialog::makeTopRow()
{
    m_dataset->setObjectName("dataset");
    m_dataset->setEditable(true);
    m_dataset->setCompleter(nullptr);
    m_dataset->setMinimumWidth(200);
    m_dataset->setToolTip(Tr::tr("Pick a dataset, or type a name to start another."));
    m_dataset->addItems(m_workbench.datasetNames());
    m_kind->setObjectName("kind");
    for (const tables::Kind& kind : tables::allKinds()) {
        m_kind->addItem(toQString(kind.name));
        m_kind->setItemData(m_kind->count() - 1, kind.help, Qt::ToolTipRole);
    }
    m_mode->setObjectName("mode");
    m_mode->addItems({Tr::tr("Add new rows, and update restated ones"),
                      Tr::tr("Add them, in place of those that they repeat"), Tr::tr("Add them all, repeats too"),
                      Tr::tr("Replace the table")});
    m_mode->hide();
    connect(m_dataset, &QComboBox::currentTextChanged, this, &ImportDialog::refresh);
    connect(m_kind, &QComboBox::activated, this, [this] {
        tables::ImportOptions& options = m_request.options;
        options.columns = options.constants = {};
        options.values = {};
        m_stopped.reset();
        refresh();
    });
    return row({label(Tr::tr("Into the dataset")), m_dataset, label(Tr::tr("as")), m_kind, m_mode, Stretch()});
}

std::vector<ImportDialog::Batch> ImportDialog::sortIntoKinds(const QString& workspacePath, const QStringList& paths,
                                                             const QString& kind)
{
    if (!kind.isEmpty())
        return {{kind.toStdString(), paths}};
    std::map<const tables::Kind*, QStringList> byKind;
    for (const QString& path : paths)
        byKind[&workspace::kindOfFile(workspacePath, path)] += path;
    std::vector<Batch> batches;
    for (const auto& [guessed, files] : byKind)
        batches.push_back({guessed->name, files});
    return batches;
}

void ImportDialog::start(const QStringList& paths, const QString& kind)
{
    // One's own files do not belong in the simulated city.
    const workspace::Dataset* current = m_workbench.dataset();
    m_dataset->setCurrentText(current && !current->isSimulated ? current->name
                                                               : QFileInfo(paths.front()).dir().dirName());
    m_status->setText(Tr::tr("Reading…"));
    m_previewer.run([=, path = m_workbench.path()](const Progress&) { return sortIntoKinds(path, paths, kind); },
                    [this](std::vector<Batch> batches) {
                        m_batches = std::move(batches);
                        showBatch();
                    });
    open();
}

void ImportDialog::resume(const workspace::ImportRequest& request, const Error& error)
{
    m_dataset->setCurrentText(request.dataset);
    m_batches = {{request.kind, request.paths}};
    showBatch();
    m_request = request;
    m_mode->setCurrentIndex(static_cast<int>(
        request.append ? std::ranges::find(overlaps, request.overlap) - overlaps.begin() : std::ssize(overlaps)));
    m_stopped = error;
    m_reading->raise(error.remedy());
    refresh();
    open();
}

void ImportDialog::showBatch()
{
    const Batch& batch = m_batches[m_batch];
    QStringList names;
    for (const QString& path : batch.paths)
        names += QFileInfo(path).fileName();
    m_title->setText(m_batches.size() == 1
                         ? Tr::tr("Import %1").arg(names.join(", "))
                         : Tr::tr("Import %1 (%2 of %3)")
                               .arg(names.join(", "), QString::number(m_batch + 1), QString::number(m_batches.size())));
    m_request = {.workspace = m_workbench.path(), .paths = batch.paths};
    m_kind->setCurrentText(toQString(batch.kind));
    m_mode->setCurrentIndex(0);
    m_skip->setChecked(false);
    m_reading->reset();
    refresh();
}

void ImportDialog::refresh()
{
    if (m_request.paths.isEmpty())
        return;
    m_import->setEnabled(false);
    m_request.dataset = m_dataset->currentText().trimmed();
    m_request.kind = m_kind->currentText().toStdString();
    m_previewer.run([request = m_request](const Progress&) { return lookAt(request); },
                    [this](Look look) { showLook(std::move(look)); });
}

ImportDialog::Look ImportDialog::lookAt(workspace::ImportRequest request)
{
    constexpr qint64 quickBytes = 4'000'000;
    const QFileInfo file(request.paths.front());
    const bool headOnly = file.isDir() || file.size() > quickBytes;
    Look look{previewImport(request, headOnly)};
    const Remedy asked = look.preview.question ? look.preview.question->remedy() : Remedy::None;
    if ((headOnly || request.paths.size() > 1) && (asked == Remedy::DateOrder || asked == Remedy::DecimalMark)) {
        request.options.earlierConventions = {tables::DateOrder::DayFirst, tables::DecimalMark::Point};
        look = {previewImport(request, headOnly), {}, true};
    }
    if (workspace::Workspace::exists(request.workspace)) {
        const auto dataset = findDataset(workspace::Workspace(request.workspace), request.dataset);
        if (dataset && dataset->table(request.kind))
            look.oldRows = dataset->table(request.kind)->rows();
    }
    return look;
}

void ImportDialog::showLook(Look look)
{
    const tables::Preview& preview = look.preview;
    m_reading->showPreview(preview);
    m_roles->showPlan(tables::kindNamed(m_request.kind), preview.plan);
    m_mode->setVisible(look.oldRows.has_value());
    const tables::Profile profile = profileOf(preview.rows.frame);
    m_hours->setChart(browse::rowsPerHour(profile));
    m_hours->setVisible(profile.hasHours);
    showStatus(look);

    const bool hadQuestion = !m_tabs->isTabEnabled(Imported);
    m_tabs->setTabEnabled(Imported, !preview.question);
    m_tabs->setTabVisible(BadRows, !preview.rows.rejects.empty());
    if (hadQuestion != preview.question.has_value())
        m_tabs->setCurrentIndex(preview.question ? InFile : Imported);
    std::array frames{std::move(look.preview.rows.frame), frameOf(preview.plan.head),
                      rejectsFrame(preview.rows.rejects)};
    for (const Tab tab : {Imported, InFile, BadRows}) {
        static_cast<FrameModel*>(m_views.at(tab)->model())->setFrame(std::move(frames.at(tab)));
        fitColumns(*m_views.at(tab));
    }
}

void ImportDialog::showStatus(const Look& look)
{
    const std::optional<Error>& question = look.preview.question ? look.preview.question : m_stopped;
    const auto rejects = std::ssize(look.preview.rows.rejects);
    // An import that stopped for bad rows lists some of them under its first line.
    const bool hasBadRows = rejects > 0 || (question && question->message().contains(u'\n'));
    QStringList sentences;
    if (question) {
        sentences += question->message();
    } else {
        const auto read = static_cast<std::int64_t>(look.preview.rows.frame.rows()) + rejects;
        sentences += rejects > 0 ? Tr::tr("Bad rows among the first %1: %2.").arg(countText(read), countText(rejects))
                                 : Tr::tr("Rows previewed: %1, all good.").arg(countText(read));
        if (look.preview.advice)
            sentences += look.preview.advice->message();
        sentences += look.preview.notes;
        if (look.isProvisional)
            sentences += Tr::tr("The rest of the file will decide how its dates and numbers are read; if it cannot, "
                                "you will be asked.");
        if (look.oldRows)
            sentences += Tr::tr("Rows in the table now: %1.").arg(countText(*look.oldRows));
    }
    if (m_request.dataset.isEmpty())
        sentences = {Tr::tr("Give the dataset a name.")};
    const bool isBlocked = look.preview.question || m_request.dataset.isEmpty() || (hasBadRows && !m_skip->isChecked());
    m_status->setText(sentences.join(u' '));
    setTone(m_status, isBlocked || question || look.preview.advice ? Tone::Warning : Tone::Muted);
    m_skip->setVisible(hasBadRows || m_skip->isChecked());
    m_import->setEnabled(!isBlocked);
    showAdvice(question ? question : look.preview.advice);
}

void ImportDialog::showAdvice(const std::optional<Error>& advice)
{
    m_advice = advice;
    const Remedy remedy = advice ? advice->remedy() : Remedy::None;
    QString text;
    if (remedy == Remedy::Values)
        text = Tr::tr("Say what they mean…");
    else if (remedy == Remedy::DateFormat)
        text = Tr::tr("Give the date format");
    else if (remedy == Remedy::Separator)
        text = Tr::tr("Choose the separator");
    else if (remedy == Remedy::Options && advice->choices().front().startsWith(u"--map"))
        text = Tr::tr("Swap them");
    else if (remedy == Remedy::Options)
        text = Tr::tr("Read it that way");
    m_fix->setText(text);
    m_fix->setVisible(!text.isEmpty());
}

void ImportDialog::followAdvice()
{
    const auto applyOptions = [this](const QStringList& arguments) {
        for (const QString& argument : arguments)
            m_request.options.applyArgument(argument);
        m_stopped.reset();
        refresh();
    };
    if (m_advice->remedy() == Remedy::Values)
        askValueMeanings(this, m_advice->choices(), applyOptions);
    else if (m_advice->remedy() == Remedy::Options)
        applyOptions(m_advice->choices());
    else
        m_reading->focusQuestion(m_advice->remedy());
}

void ImportDialog::accept()
{
    m_request.options.skipBadRows = m_skip->isChecked();
    m_request.append = m_mode->currentIndex() < std::ssize(overlaps);
    m_request.overlap = overlaps.at(m_request.append ? m_mode->currentIndex() : 0);
    Workbench& workbench = m_workbench;
    workbench.jobs().start({Tr::tr("Importing %1").arg(toQString(m_request.kind)), m_request.toArguments(),
                            [&workbench, parent = parentWidget(), name = m_request.dataset](const QJsonObject& result) {
                                workbench.offerDataset(name);
                                if (const qint64 vanished = result["places_vanished"].toInteger(); vanished > 0)
                                    offerToClose(parent, workbench, name, vanished);
                            },
                            [&workbench, parent = parentWidget(), request = m_request](const Error& error) {
                                (new ImportDialog(parent, workbench))->resume(request, error);
                            }});
    if (++m_batch < m_batches.size())
        showBatch();
    else
        QDialog::accept();
}

} // namespace lifelens::data
