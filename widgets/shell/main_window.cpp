#include "widgets/shell/main_window.h"

#include "core/text.h"
#include "widgets/data/import_dialog.h"
#include "widgets/shell/layout_memory.h"
#include "widgets/shell/manual.h"
#include "widgets/shell/prompts.h"
#include "widgets/shell/theme.h"
#include "widgets/shell/train_dialog.h"
#include "widgets/shell/welcome_page.h"

#include <QActionGroup>
#include <QCloseEvent>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QSettings>
#include <QStandardPaths>

namespace lifelens::shell {
namespace {

/// The latest first.
QStringList recentWorkspaces()
{
    QStringList paths = QSettings().value("recent").toStringList();
    paths.removeIf(std::not_fn(workspace::Workspace::exists));
    return paths;
}

QStringList filesOf(const QMimeData& dropped)
{
    QStringList paths;
    for (const QUrl& url : dropped.urls()) {
        if (url.isLocalFile())
            paths += url.toLocalFile();
    }
    return paths;
}

} // namespace

MainWindow::MainWindow(const QString& workspace)
{
    setWindowIcon(icon("logo"));
    setAcceptDrops(true);
    addFileMenu();
    addViewMenu();
    addOtherMenus();
    m_welcome = new WelcomePage(m_workbench, [this] { askWorkspace(); });
    m_stack->addWidget(m_blank);
    m_stack->addWidget(m_welcome);
    setCentralWidget(
        panel(column({{row({makeSidebar(), {column({m_filterBar, {m_stack, 1}}, 0), 1}}, 0), 1}, m_jobStrip}, 0)));
    if (!restoreGeometry(QSettings().value("geometry").toByteArray()))
        resize(1366, 740);

    m_pageMaker.setInterval(std::chrono::milliseconds(150));
    m_pageMaker.callOnTimeout(this, &MainWindow::makeNextPage);
    connect(m_navigation, &QListWidget::currentRowChanged, this, &MainWindow::showCurrent);
    connect(&m_workbench, &Workbench::changed, this, &MainWindow::showCurrent);
    connect(&m_workbench, &Workbench::failed, this, [this](const QString& message) { showProblem(this, message); });
    connect(&m_workbench, &Workbench::said, m_jobStrip, &JobStrip::showMessage);
    connect(&m_workbench, &Workbench::pageWanted, this, &MainWindow::showPage);
    connect(&m_workbench, &Workbench::trainingWanted, this, &MainWindow::train);
    connect(&m_workbench, &Workbench::importWanted, this, &MainWindow::import);

    m_navigation->setCurrentRow(std::clamp(QSettings().value("page").toInt(), 0, m_navigation->count() - 1));
    const QString usual = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation) + "/Lifelens";
    openWorkspace(workspace.isEmpty() ? recentWorkspaces().value(0, usual) : workspace);
}

MainWindow::~MainWindow()
{
    // Pages and dialogs use the workbench, which as a member would otherwise go first.
    m_navigation->disconnect(this);
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
    delete centralWidget();
}

QWidget* MainWindow::makeSidebar()
{
    m_navigation->setObjectName("navigation");
    m_navigation->setProperty("role", "navigation");
    m_navigation->setAccessibleName(Tr::tr("Pages"));
    m_navigation->setIconSize({18, 18});
    // Or its rows are measured before the style sheet pads them.
    m_navigation->ensurePolished();
    for (const PageType& page : pageTypes())
        m_navigation->addItem(new QListWidgetItem(icon(page.name), page.title));

    auto* sidebar = new QFrame;
    sidebar->setObjectName("sidebar");
    sidebar->setFixedWidth(144);
    sidebar->setLayout(column({{m_navigation, 1}}, 2));
    sidebar->layout()->setContentsMargins(8, 5, 8, 10);
    for (QAction* action : {m_import, m_train}) {
        QToolButton* shortcut = toolButton(action, Qt::ToolButtonTextBesideIcon);
        shortcut->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        shortcut->setMinimumHeight(32);
        sidebar->layout()->addWidget(shortcut);
    }
    return sidebar;
}

void MainWindow::addFileMenu()
{
    QMenu* menu = menuBar()->addMenu(Tr::tr("&File"));
    shell::addAction(
        menu, "open", Tr::tr("Open or start a workspace…"), [this] { askWorkspace(); }, QKeySequence::Open);
    QMenu* recent = menu->addMenu(Tr::tr("Recent workspaces"));
    connect(menu, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const QString& path : recentWorkspaces())
            recent->addAction(asMenuText(path), this, [this, path] { openWorkspace(path); });
        recent->setEnabled(!recent->isEmpty());
    });
    for (const auto& [command, text, title] :
         {std::tuple("backup", Tr::tr("Back up the workspace"), Tr::tr("Backing up")),
          std::tuple("check", Tr::tr("Check the workspace"), Tr::tr("Checking the workspace"))}) {
        shell::addAction(menu, command, text, [this, command = command, title = title] {
            m_workbench.jobs().start({.title = title, .arguments = {command, "--", m_workbench.path()}});
        });
    }
    menu->addSeparator();
    m_import = shell::addAction(
        menu, "import", Tr::tr("Import files…"), [this] { import({}, {}); }, QKeySequence("Ctrl+I"), "import");
    shell::addAction(menu, "importFolder", Tr::tr("Import a Parquet folder…"), [this] {
        askFolder(this, Tr::tr("Import a Parquet folder"), [this](const QString& path) { import({path}, {}); });
    });
    shell::addAction(menu, "sample", Tr::tr("Add the simulated sample"), [this] { startSample(m_workbench); });
    menu->addSeparator();
    m_train = shell::addAction(
        menu, "trainModel", Tr::tr("Train a model…"), [this] { train(pageTypes()[m_navigation->currentRow()].study); },
        QKeySequence("Ctrl+T"), "play");
    m_train->setIconText(Tr::tr("Train"));
    m_import->setIconText(Tr::tr("Import"));
    shell::addAction(
        menu, "stopJob", Tr::tr("Cancel the running job"), [this] { m_workbench.jobs().cancel(); },
        QKeySequence("Ctrl+."));
    menu->addSeparator();
    shell::addAction(menu, "quit", Tr::tr("Quit"), [this] { close(); }, QKeySequence("Ctrl+Q"));
}

void MainWindow::addViewMenu()
{
    QMenu* menu = menuBar()->addMenu(Tr::tr("&View"));
    for (const PageType& page : pageTypes()) {
        menu->addAction(icon(page.name), page.title, QKeySequence(QString("Ctrl+%1").arg(menu->actions().size() + 1)),
                        this, [this, &page] { showPage(page.name); });
    }
    menu->addSeparator();
    auto* themes = new QActionGroup(this);
    for (const QString& title : {Tr::tr("Follow the system's theme"), Tr::tr("Light"), Tr::tr("Dark")}) {
        const auto theme = static_cast<Theme>(themes->actions().size());
        QAction* action = themes->addAction(menu->addAction(title, this, [theme] {
            saveTheme(theme);
            applyTheme(theme);
        }));
        action->setCheckable(true);
        action->setChecked(theme == savedTheme());
    }
    menu->addSeparator();
    auto* languages = new QActionGroup(this);
    // Each is named in itself, so that it can be found from the other.
    for (const auto& [code, title] : std::initializer_list<std::pair<QString, QString>>{
             {{}, Tr::tr("Follow the system's language")}, {"en", "English"}, {"zh_CN", "简体中文"}}) {
        QAction* action = languages->addAction(menu->addAction(title, this, [this, code] { chooseLanguage(code); }));
        action->setCheckable(true);
        action->setChecked(code == savedLanguage());
    }
}

void MainWindow::chooseLanguage(const QString& code)
{
    saveLanguage(code);
    confirm(this, Tr::tr("Restart Lifelens in that language?"), Tr::tr("Otherwise it takes effect at the next start."),
            Tr::tr("Restart"), [this] {
                if (m_workbench.jobs().isBusy())
                    return showProblem(
                        this, Tr::tr("A job is running in this workspace. Let it finish, or cancel it, first."));
                close();
                QSettings().sync();
                qunsetenv("LIFELENS_LANGUAGE");
                QProcess::startDetached(QCoreApplication::applicationFilePath(), {"--", m_workbench.path()});
            });
}

void MainWindow::addOtherMenus()
{
    m_filterMenu = menuBar()->addMenu(Tr::tr("F&ilter"));
    m_filterMenu->addActions(m_filterBar->actions());
    m_pageMenu = menuBar()->addMenu(QString());
    QMenu* help = menuBar()->addMenu(Tr::tr("&Help"));
    shell::addAction(
        help, "manual", Tr::tr("The manual"),
        [this] { showManual(this, pageTypes()[m_navigation->currentRow()].manual); }, QKeySequence::HelpContents);
    help->addAction(Tr::tr("About Lifelens"), this, [this] {
        QMessageBox::about(this, Tr::tr("About Lifelens"),
                           Tr::tr("Lifelens %1\n\nIts code is under the MIT licence. This program falls under the GNU "
                                  "GPL, version 3, since it uses QCustomPlot.\n\nLand outlines are from Natural Earth.")
                               .arg(LIFELENS_VERSION));
    });
}

void MainWindow::showPage(const QString& name)
{
    QStringList names;
    std::ranges::transform(pageTypes(), std::back_inserter(names), &PageType::name);
    if (!names.contains(name))
        refuse(Tr::tr("%1 is not a page; the pages are %2.").arg(inQuotes(name), names.join(", ")));
    m_navigation->setCurrentRow(static_cast<int>(names.indexOf(name)));
}

Page* MainWindow::pageOf(const PageType& type)
{
    Page*& page = m_pages[type.name];
    if (!page) {
        page = type.make(m_workbench);
        page->setObjectName(type.name);
        m_stack->addWidget(page);
        rememberLayout(page);
    }
    return page;
}

void MainWindow::makeNextPage()
{
    // Never in the middle of a drag.
    if (QGuiApplication::mouseButtons() != Qt::NoButton)
        return;
    const auto next =
        std::ranges::find_if(pageTypes(), [this](const PageType& type) { return !m_pages.contains(type.name); });
    if (next == pageTypes().end() || !m_workbench.dataset())
        m_pageMaker.stop();
    else
        pageOf(*next);
}

void MainWindow::showCurrent()
{
    const PageType& type = pageTypes()[m_navigation->currentRow()];
    const bool hasData = m_workbench.dataset() != nullptr;
    m_filterBar->setVisible(hasData);
    m_navigation->setEnabled(hasData);
    m_train->setEnabled(hasData);
    m_filterMenu->setEnabled(hasData && type.obeysFilter);
    m_pageMenu->clear();
    if (hasData) {
        Page* page = pageOf(type);
        m_stack->setCurrentWidget(page);
        m_filterBar->showFor(type);
        m_pageMenu->setTitle(type.title);
        m_pageMenu->addActions(page->actions());
        m_pageMaker.start();
    } else {
        m_stack->setCurrentWidget(m_workbench.isLoaded() ? m_welcome : m_blank);
    }
    m_pageMenu->menuAction()->setVisible(!m_pageMenu->isEmpty());
}

void MainWindow::openWorkspace(const QString& path)
{
    constexpr qsizetype mostRecent = 8;
    if (m_workbench.jobs().isBusy())
        return showProblem(this, Tr::tr("A job is running in this workspace. Let it finish, or cancel it, first."));
    m_workbench.open(path);
    const QString folder = QDir(m_workbench.path()).dirName();
    setWindowTitle(folder == "Lifelens" ? folder : Tr::tr("%1 – Lifelens").arg(folder));
    QStringList recent = QStringList(m_workbench.path()) + recentWorkspaces();
    recent.removeDuplicates();
    QSettings().setValue("recent", recent.mid(0, mostRecent));
}

void MainWindow::askWorkspace()
{
    askFolder(this, Tr::tr("Open a workspace, or pick an empty folder"),
              [this](const QString& path) { openWorkspace(path); });
}

void MainWindow::import(const QStringList& paths, const QString& kind)
{
    if (!paths.isEmpty())
        return data::importFiles(this, m_workbench, paths, kind);
    askFiles(this, Tr::tr("Import files"),
             Tr::tr("Tables (%1)").arg("*.csv *.tsv *.txt *.gz *.zst *.xlsx *.parquet *.jsonl *.ndjson *.sqlite *.db"),
             [this, kind](const QStringList& chosen) { import(chosen, kind); });
}

void MainWindow::train(const QString& study)
{
    (new TrainDialog(this, m_workbench, study))->open();
}

void MainWindow::changeEvent(QEvent* event)
{
    // The command line may have changed the workspace meanwhile.
    if (event->type() == QEvent::ActivationChange && isActiveWindow() && m_workbench.isLoaded())
        m_workbench.reload();
    QMainWindow::changeEvent(event);
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    QSettings().setValue("geometry", saveGeometry());
    QSettings().setValue("page", m_navigation->currentRow());
    if (!m_workbench.jobs().isBusy())
        return;
    event->ignore();
    confirm(this, Tr::tr("Quit while a job is running?"), Tr::tr("It will be cancelled; nothing saved is lost."),
            Tr::tr("Quit"), [] { QCoreApplication::exit(); });
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(!filesOf(*event->mimeData()).isEmpty());
}

void MainWindow::dropEvent(QDropEvent* event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    const QStringList paths = filesOf(*event->mimeData());
    if (paths.size() == 1 && workspace::Workspace::exists(paths.front()))
        openWorkspace(paths.front());
    else
        import(paths, {});
}

} // namespace lifelens::shell
