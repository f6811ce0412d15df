#include "widgets/needs/rules_tab.h"

#include "core/needs/run_rules.h"
#include "core/tables/export.h"
#include "core/text.h"
#include "widgets/shell/prompts.h"
#include "widgets/shell/reporting.h"

#include <QHeaderView>
#include <QSortFilterProxyModel>

namespace lifelens::needs {

using namespace shell;

RulesTab::RulesTab(Workbench& workbench) : Page(workbench), m_reader(errorNotice())
{
    const auto percent = [](double share) { return percentText(share); };
    m_rules->describe("need", Tr::tr("In a week with"));
    m_rules->describe("also", Tr::tr("People also order"));
    m_rules->describe("support", Tr::tr("Support"), Tr::tr("The share of all users' weeks that have both."), percent);
    m_rules->describe("confidence", Tr::tr("Confidence"),
                      Tr::tr("The share of the weeks with the first that have the second."), percent);
    m_rules->describe("lift", Tr::tr("Lift"), Tr::tr("How many times likelier the first makes the second."),
                      [](double lift) { return QLocale().toString(lift, 'f', 2) + u'×'; });
    auto* sorted = new QSortFilterProxyModel(this);
    sorted->setSourceModel(m_rules);
    sorted->setSortRole(FrameModel::sortRole);
    QTableView* table = tableView("rules", Tr::tr("Needs that go together"), sorted);
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    table->horizontalHeader()->setSortIndicator(-1, Qt::DescendingOrder);
    table->setSortingEnabled(true);
    showsExhibit(table, "needs-rules");

    QPushButton* save = button("saveRules", Tr::tr("Export…"), [this] {
        askSavePath(this, Tr::tr("Export the rules"), Tr::tr("rules"), tableSuffixes(), [this](const QString& path) {
            this->workbench().edit(
                [path, rules = m_rules->frame()](const workspace::Workspace&) { exportFrame(rules, path); });
        });
    });
    setContent(
        card(column({row({label(Tr::tr("Needs that go together"), Tone::Heading), Stretch(), save}),
                     paragraph(Tr::tr("Mined from each user's weeks among the training rows. The model spreads a "
                                      "user's own shares along these rules. They show company, not cause."),
                               Tone::Muted),
                     table})));
}

void RulesTab::reload()
{
    m_reader.cancel();
    const std::optional<runs::Run> run = workbench().run("needs");
    if (!run)
        return showNotice(Tr::tr("No rules yet"), Tr::tr("Training finds the needs that go together."),
                          {trainingOffer("needs")});
    m_reader.run([run](const Progress&) { return rulesOf(*run); },
                 [this](tables::Frame rules) {
                     if (rules.rows() == 0)
                         return showNotice(Tr::tr("No rules"), Tr::tr("No two needs go together often enough."));
                     m_rules->setFrame(std::move(rules));
                     showContent();
                 });
}

} // namespace lifelens::needs
