#include "widgets/places/conflicts_dialog.h"

#include "core/tables/frame_builder.h"
#include "widgets/shell/controls.h"
#include "widgets/shell/frame_model.h"

#include <QDialog>

namespace lifelens::places {

using namespace shell;

void askAboutConflicts(QWidget* parent, const Merge& merge,
                       const std::function<void(const std::vector<Decision>& theirs)>& onChosen)
{
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Tr::tr("Merge decisions"));
    tables::FrameBuilder rows({{"place"}, {"mine"}, {"theirs"}});
    for (const auto& [mine, theirs, title] : merge.conflicts)
        rows.addRow(title, mine.sentence(), theirs.sentence());
    auto* model = new FrameModel(dialog);
    model->describe("place", Tr::tr("Place"));
    model->describe("mine", Tr::tr("Mine"));
    model->describe("theirs", Tr::tr("Theirs"));
    model->setFrame(rows.finish());
    QTableView* table = tableView("conflicts", Tr::tr("Conflicts"), model);
    table->setSelectionMode(QAbstractItemView::MultiSelection);
    fitColumns(*table);

    QPushButton* accept = button("merge", Tr::tr("Merge"), [dialog, table, conflicts = merge.conflicts, onChosen] {
        std::vector<Decision> theirs;
        for (const QModelIndex& chosen : table->selectionModel()->selectedRows())
            theirs.push_back(conflicts[chosen.row()].theirs);
        dialog->accept();
        onChosen(theirs);
    });
    accept->setDefault(true);
    dialog->setLayout(column(
        {label(Tr::tr("You and your colleague disagree"), Tone::Title),
         paragraph(merge.summary()),
         paragraph(Tr::tr("Click the places where theirs should stand. Yours stays on the others."), Tone::Muted),
         {table, 1},
         row({button("allTheirs", Tr::tr("Choose all"), [table] { table->selectAll(); }), Stretch(),
              button("cancel", Tr::tr("Cancel"), [dialog] { dialog->reject(); }), accept})},
        10));
    dialog->layout()->setContentsMargins(18, 16, 18, 16);
    dialog->resize(900, 460);
    dialog->open();
}

} // namespace lifelens::places
