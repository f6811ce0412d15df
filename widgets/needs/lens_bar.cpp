#include "widgets/needs/lens_bar.h"

#include <QAction>

namespace lifelens::needs {

using namespace shell;
using cube::Lens;

LensBar::LensBar(Workbench& workbench)
    : m_workbench(workbench),
      m_measure(new Segments("measure", {Tr::tr("Real"), Tr::tr("Predicted"), Tr::tr("Difference")})),
      m_unit(new Segments("unit", {Tr::tr("Share"), Tr::tr("Count")})),
      m_rows(new Segments("rows", {Tr::tr("Test rows"), Tr::tr("All rows")}))
{
    m_measure->at(2)->setToolTip(Tr::tr("Predicted less real: above zero, the model expects too much."));
    m_rows->at(0)->setToolTip(Tr::tr("Only the orders that the model never learned from."));
    m_rows->at(1)->setToolTip(Tr::tr("The model looks better than it is on the orders that it learned from."));
    m_rowsText->setObjectName("rowsText");
    m_rowsText->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    for (Segments* segments : {m_measure, m_unit, m_rows}) {
        for (int choice = 0; segments->at(choice); ++choice) {
            shell::addAction(
                this, "", segments->at(choice)->text(), [segments, choice] { segments->at(choice)->click(); },
                QKeySequence(QString("Alt+%1").arg(actions().size() + 1)));
        }
    }
    m_pin = shell::addAction(
        this, "pin", Tr::tr("Pin"),
        [this] {
            change([this](Lens& lens) {
                lens.pinned = lens.pinned ? std::nullopt : std::optional(m_workbench.filter().filter());
            });
        },
        QKeySequence("Ctrl+Shift+P"), "pin");
    m_pin->setCheckable(true);
    setLayout(row({{m_rowsText, 1}, m_measure, m_unit, m_rows, toolButton(m_pin, Qt::ToolButtonTextBesideIcon)}));

    connect(m_measure, &Segments::chosen, this, [this](int choice) { choose(static_cast<cube::Measure>(choice)); });
    connect(m_unit, &Segments::chosen, this,
            [this](int choice) { change([=](Lens& lens) { lens.showsCounts = choice == 1; }); });
    connect(m_rows, &Segments::chosen, this,
            [this](int choice) { change([=](Lens& lens) { lens.useTestRows(choice == 0); }); });
    connect(&workbench.filter(), &FilterState::changed, this, &LensBar::showLens);
    connect(&workbench, &Workbench::changed, this, &LensBar::showLens);
    showLens();
}

void LensBar::change(const std::function<void(Lens&)>& how)
{
    Lens lens = m_workbench.filter().lens();
    how(lens);
    m_workbench.filter().setLens(lens);
}

void LensBar::choose(cube::Measure measure)
{
    if (measure == cube::Measure::Real || m_workbench.run("needs"))
        return change([measure](Lens& lens) { lens.measure = measure; });
    showLens();
    if (!m_workbench.jobs().isBusy())
        emit m_workbench.trainingWanted("needs");
}

void LensBar::showLens()
{
    const Lens& lens = m_workbench.filter().lens();
    m_measure->setCurrent(static_cast<int>(lens.measure));
    m_unit->setCurrent(lens.showsCounts ? 1 : 0);
    m_rows->setCurrent(lens.usesTestRows() ? 0 : 1);
    m_rows->setEnabled(lens.needsRun() || !m_workbench.runsOf("needs").empty());
    m_pin->setChecked(lens.pinned.has_value());
    m_pin->setText(lens.pinned ? Tr::tr("Unpin") : Tr::tr("Pin"));
    m_pin->setToolTip(lens.pinned
                          ? Tr::tr("Stop comparing.")
                          : Tr::tr("Keep this selection; then pick another, and the views show how they differ."));
}

} // namespace lifelens::needs
