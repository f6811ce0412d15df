#include "widgets/quotas/final_list_tab.h"

#include "core/text.h"
#include "widgets/shell/reporting.h"

namespace lifelens::quotas {

FinalListTab::FinalListTab(shell::Workbench& workbench) : QuotaTab(workbench)
{
    using namespace shell;
    m_user->setObjectName("listUser");
    m_user->setPlaceholderText(Tr::tr("Find a user by id"));
    m_user->setAccessibleName(m_user->placeholderText());
    m_user->setClearButtonEnabled(true);
    m_rows->describe("user_id", Tr::tr("User"));
    m_rows->describe("time", Tr::tr("Time"));
    m_rows->describe("rank", Tr::tr("Rank"));
    m_rows->describe("item_id", Tr::tr("Item"));
    m_rows->describe("need", Tr::tr("Need"));
    m_rows->describe("score", Tr::tr("Score"), {}, [](double score) { return QLocale().toString(score, 'g', 4); });
    m_rows->describe("quota", Tr::tr("Quota"), Tr::tr("The need's share of this page, as far as it has candidates."),
                     [](double share) { return percentText(share); });
    QPushButton* save = exportButton("exportLists", Tr::tr("Export all lists…"), Export::Table::FinalList);
    setContent(panel(row({{card(column({row({{m_user, 1}, save}), {m_table, 1}, m_summary})), 5}, {m_chart, 4}})));
    amendRecipes(this, [this](reports::Recipe& recipe) { recipe.choices["user"] = m_user->text().trimmed(); });
    connect(m_user, &QLineEdit::textChanged, this, &QuotaTab::changed);
}

QuotaTab::Work FinalListTab::work()
{
    return [this, user = m_user->text().trimmed()](const Comparison& comparison, const Policy&) -> Reply {
        if (comparison.evidence().candidates.lists().empty()) {
            return [this] {
                showNotice(
                    Tr::tr("No candidates yet"),
                    Tr::tr("Import your pre-ranked items, with a user, an item, a need and a score in each row, "
                           "to see the page that each user would get."),
                    {{Tr::tr("Import candidates…"), [this] { emit workbench().importWanted({}, "candidates"); }}});
            };
        }
        constexpr std::size_t shownRows = 2000;
        FinalLists lists = finalLists(comparison, user, shownRows);
        QString summary = Tr::tr("Lists: %1. The filter does not apply here.").arg(countText(lists.lists));
        if (lists.rows.rows() >= shownRows)
            summary += u' ' + Tr::tr("The first are shown.");
        if (lists.withoutScene > 0 && comparison.evidence().hasModel())
            summary +=
                u' ' +
                Tr::tr("Lists that met no test scene go without the model: %1.").arg(countText(lists.withoutScene));
        std::erase_if(lists.rows.columns, [](const tables::Column& column) {
            const auto* times = std::get_if<tables::Times>(&column.values);
            return times && std::ranges::count(*times, noTime) == std::ssize(*times);
        });
        return [this, summary, rows = lists.rows, chart = slotsChart(comparison.evidence(), lists)] {
            m_summary->setText(summary);
            m_rows->setFrame(rows);
            m_table->resizeColumnsToContents();
            m_chart->setChart(chart);
            showContent();
        };
    };
}

} // namespace lifelens::quotas
