#include "widgets/shell/validation_view.h"

#include "widgets/shell/controls.h"

#include <QGridLayout>

namespace lifelens::shell {

ValidationView::ValidationView()
{
    setObjectName("validation");
    setAccessibleName(Tr::tr("Data validation"));
    setWidgetResizable(true);
}

void ValidationView::showReport(const validation::ValidationReport& report)
{
    using enum validation::ValidationEntry::Kind;
    const charts::Cells rows = report.toSheet().rows;
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(12);
    grid->setVerticalSpacing(4);
    grid->setColumnStretch(2, 1);
    for (int index = 0; index < std::ssize(report.entries()); ++index) {
        const auto kind = report.entries()[index].kind;
        const bool needsAttention =
            kind == RowsExcluded || kind == StrayDates || kind == DominantUser || kind == Assumption;
        const std::vector<charts::Cell>& cells = rows[index + 1];
        QLabel* description = paragraph(cells[2].text);
        description->setAlignment(Qt::AlignTop);
        grid->addWidget(label(cells[0].text, needsAttention ? Tone::Warning : Tone::Muted), index, 0, Qt::AlignTop);
        grid->addWidget(label(cells[1].text), index, 1, Qt::AlignTop | Qt::AlignRight);
        grid->addWidget(description, index, 2);
    }
    grid->setRowStretch(grid->rowCount(), 1);
    setWidget(card(grid));
}

void ValidationView::showMessage(const QString& message, bool isError)
{
    setWidget(card(column({paragraph(message, isError ? Tone::Warning : Tone::Muted), Stretch()})));
}

} // namespace lifelens::shell
