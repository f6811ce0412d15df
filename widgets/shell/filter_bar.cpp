#include "widgets/shell/filter_bar.h"

#include "core/runs/study.h"
#include "core/text.h"
#include "widgets/shell/facet_picker.h"
#include "widgets/shell/prompts.h"
#include "widgets/shell/theme.h"

namespace lifelens::shell {

FilterBar::FilterBar(Workbench& workbench)
    : m_workbench(workbench), m_loader([this](const Error&) { m_facetMenu->menuAction()->setEnabled(false); })
{
    setObjectName("filterBar");
    setFixedHeight(42);
    FilterState& state = workbench.filter();
    m_back = shell::addAction(this, "back", Tr::tr("Back"), [&state] { state.goBack(); }, QKeySequence::Back, "back");
    m_forward = shell::addAction(
        this, "forward", Tr::tr("Forward"), [&state] { state.goForward(); }, QKeySequence::Forward, "forward");
    const auto menuButton = [this](QMenu* menu, const char* name, const QString& title) {
        menu->setTitle(title);
        menu->setIcon(icon(name));
        menu->menuAction()->setObjectName(name);
        addAction(menu->menuAction());
        return toolButton(menu->menuAction(), Qt::ToolButtonTextBesideIcon);
    };
    QToolButton* add = menuButton(m_facetMenu, "filter", Tr::tr("Filter by"));
    m_clear = shell::addAction(
        this, "clearFilter", Tr::tr("Clear"), [&state] { state.setFilter({}); }, QKeySequence("Ctrl+Shift+A"));
    QToolButton* views = menuButton(m_viewMenu, "views", Tr::tr("Views"));

    m_datasets->setObjectName("datasets");
    m_datasets->setAccessibleName(Tr::tr("Dataset"));
    m_runs->setObjectName("runs");
    m_runs->setAccessibleName(Tr::tr("Run"));
    m_runs->setPlaceholderText(Tr::tr("none yet"));
    for (QComboBox* box : {m_datasets, m_runs}) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        box->setMaximumWidth(190);
    }
    m_runPart = panel(row({label(Tr::tr("Run"), Tone::Muted), m_runs}), {6, 0, 0, 0});
    m_filterPart = panel(row({toolButton(m_back), toolButton(m_forward), add, m_chipRow,
                              toolButton(m_clear, Qt::ToolButtonTextOnly), Stretch(), views},
                             2),
                         {6, 0, 0, 0});
    setLayout(row({label(Tr::tr("Dataset"), Tone::Muted), m_datasets, m_runPart, {m_filterPart, 1000}, Stretch()}));
    layout()->setContentsMargins(12, 0, 12, 1);

    connect(m_datasets, &QComboBox::activated, this,
            [this] { m_workbench.chooseDataset(m_datasets->currentData().toString()); });
    connect(m_runs, &QComboBox::activated, this, [this] {
        if (m_runs->currentData().toBool())
            m_workbench.clearRunChoice(m_study);
        else
            m_workbench.chooseRun(m_runs->currentText());
    });
    connect(&workbench, &Workbench::changed, this, &FilterBar::showSources);
    connect(&workbench, &Workbench::reloaded, this, &FilterBar::fillViews);
    connect(&workbench, &Workbench::reloaded, this, &FilterBar::showRuns);
    connect(&state, &FilterState::changed, this, &FilterBar::showConditions);
    showConditions();
}

void FilterBar::showFor(const PageType& page)
{
    m_study = page.study;
    m_runPart->setVisible(!m_study.isEmpty());
    m_filterPart->setVisible(page.obeysFilter);
    showSources();
}

void FilterBar::showSources()
{
    const workspace::Dataset* dataset = m_workbench.dataset();
    m_datasets->clear();
    for (const QString& name : m_workbench.datasetNames()) {
        const bool isSimulated = dataset->name == name && dataset->isSimulated;
        m_datasets->addItem(isSimulated ? Tr::tr("%1 (simulated)").arg(name) : name, name);
    }
    m_datasets->setCurrentIndex(dataset ? m_datasets->findData(dataset->name) : -1);

    showRuns();
    if (dataset && !m_filterPart->isHidden())
        loadFacets();
}

void FilterBar::showRuns()
{
    m_runs->clear();
    for (const runs::Run* run : m_workbench.runsOf(m_study)) {
        m_runs->addItem(run->name);
        m_runs->setItemData(
            m_runs->count() - 1,
            asTooltip(Tr::tr("%1: %2").arg(run->model, runs::headline(*run)) + "\n\n" + runs::headlineHelp(m_study)),
            Qt::ToolTipRole);
    }
    if (m_workbench.isRunChosen(m_study)) {
        m_runs->insertSeparator(m_runs->count());
        m_runs->addItem(Tr::tr("Follow the newest run"), true);
    }
    if (const auto run = m_workbench.run(m_study))
        m_runs->setCurrentText(run->name);
    m_runs->setEnabled(m_runs->count() > 0);
    m_runs->setToolTip(m_runs->currentData(Qt::ToolTipRole).toString());
}

void FilterBar::loadFacets()
{
    const cube::Source source(*m_workbench.dataset(), m_workbench.run(m_study), m_workbench.filter().lens());
    m_loader.run([path = m_workbench.path(), cubes = m_workbench.cubes(), source](
                     const Progress& progress) { return cubes->load(workspace::Workspace(path), source, progress); },
                 [this](std::shared_ptr<const cube::Cube> cube) {
                     m_cube = std::move(cube);
                     m_facetMenu->clear();
                     m_facetMenu->menuAction()->setEnabled(true);
                     for (const std::string& facet : pickableFacets(*m_cube))
                         m_facetMenu->addAction(asMenuText(cube::facetTitle(facet)), this,
                                                [this, facet] { pick(facet, findChild<QToolButton*>("filter")); });
                 });
}

void FilterBar::pick(const std::string& facet, QWidget* below)
{
    if (!m_cube || std::ranges::count(pickableFacets(*m_cube), facet) == 0)
        return;
    auto* picker = new FacetPicker(this, m_workbench.filter(), *m_cube, facet);
    picker->move(below->mapToGlobal(below->rect().bottomLeft()) + QPoint(0, 4));
    picker->show();
}

QFrame* FilterBar::makeChip(const std::string& facet)
{
    auto* chip = new QFrame;
    chip->setProperty("role", "chip");
    chip->setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    auto* text = new QToolButton;
    text->setObjectName("condition");
    text->setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    text->setMinimumWidth(40);
    connect(text, &QToolButton::clicked, this, [this, facet, chip] { pick(facet, chip); });
    const auto lift = [this, facet] {
        cube::Filter filter = m_workbench.filter().filter();
        filter.lift(facet);
        m_workbench.filter().setFilter(filter);
    };
    chip->setLayout(row({text, toolButton(shell::addAction(chip, "lift", Tr::tr("Remove"), lift, {}, "close"))}, 0));
    m_chipRow->addWidget(chip);
    return chip;
}

void FilterBar::showConditions()
{
    const FilterState& state = m_workbench.filter();
    const std::vector<std::string> facets = state.filter().facets();
    m_back->setEnabled(state.canGoBack());
    m_forward->setEnabled(state.canGoForward());
    m_clear->setEnabled(!facets.empty());
    findChild<QToolButton*>("clearFilter")->setVisible(!facets.empty());
    for (const std::string& facet : facets) {
        QFrame*& chip = m_chips[facet];
        chip = chip ? chip : makeChip(facet);
        auto* text = chip->findChild<QToolButton*>("condition");
        text->setText(asMenuText(state.filter().describe(facet)));
        text->setToolTip(asTooltip(state.filter().describe(facet)));
    }
    for (const auto& [facet, chip] : m_chips)
        chip->setVisible(std::ranges::count(facets, facet) > 0);
}

void FilterBar::fillViews()
{
    m_viewMenu->clear();
    qDeleteAll(m_viewMenu->findChildren<QMenu*>());
    if (!m_workbench.dataset())
        return;
    m_viewMenu->addAction(Tr::tr("Save this view…"), QKeySequence::Save, this, &FilterBar::saveView)
        ->setObjectName("saveView");
    if (m_workbench.savedViews().empty())
        return;
    QMenu* remove = m_viewMenu->addMenu(Tr::tr("Delete"));
    m_viewMenu->addSeparator();
    for (const auto& [name, view] : m_workbench.savedViews()) {
        m_viewMenu->addAction(asMenuText(name), this,
                              [this, view] { m_workbench.filter().show(cube::SavedView::fromJson(view)); });
        remove->addAction(asMenuText(name), this, [this, name] {
            m_workbench.edit([name, dataset = m_workbench.dataset()->name](const workspace::Workspace& workspace) {
                savePreference(workspace, dataset, cube::SavedView::topic, name, {});
            });
        });
    }
}

void FilterBar::saveView()
{
    const auto save = [this, dataset = m_workbench.dataset()->name,
                       view = m_workbench.filter().view().toJson()](const QString& name) {
        m_workbench.edit([=](const workspace::Workspace& workspace) {
            savePreference(workspace, dataset, cube::SavedView::topic, workspace::checkedName(name), view);
        });
    };
    askText(this, Tr::tr("Save this view"), Tr::tr("Name"), m_workbench.filter().filter().describe().left(60),
            [this, save](const QString& name) {
                if (!m_workbench.savedViews().contains(name.trimmed()))
                    return save(name);
                confirm(this, Tr::tr("Replace the view %1?").arg(inQuotes(name)),
                        Tr::tr("It will hold the present filter."), Tr::tr("Replace"), [=] { save(name); });
            });
}

} // namespace lifelens::shell
