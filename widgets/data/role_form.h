#pragma once

#include "core/tables/file_plan.h"
#include "widgets/shell/controls.h"

#include <QScrollArea>

namespace lifelens::data {

/// Which column each role comes from, and which columns stay out.
class RoleForm : public QScrollArea {
    Q_OBJECT

public:
    explicit RoleForm(tables::ImportOptions& options);

    void showPlan(const tables::Kind& kind, const tables::FilePlan& plan);

signals:
    void changed();
    /// The options now hold all that was remembered, which must not be recalled again, or it could not be undone.
    void choicesTakenOver();

private:
    QWidget* columnChooser(const tables::Role& role, const tables::FilePlan& plan);
    QWidget* valueButton(const tables::Role& role, const tables::FilePlan& plan);
    QWidget* attributeBoxes(const tables::Kind& kind, const tables::FilePlan& plan);

    tables::ImportOptions& m_options;
};

} // namespace lifelens::data
