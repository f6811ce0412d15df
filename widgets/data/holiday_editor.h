#pragma once

#include "core/browse/edits.h"
#include "widgets/shell/frame_model.h"
#include "widgets/shell/page.h"

#include <QCheckBox>
#include <QDateEdit>
#include <QLineEdit>

namespace lifelens::data {

/// Adds and removes holidays and make-up workdays. Each change is saved at once.
class HolidayEditor : public shell::Page {
public:
    explicit HolidayEditor(shell::Workbench& workbench);

protected:
    void reload() override;

private:
    void add();
    void removeSelected();
    void save(const std::vector<browse::Holiday>& added, const std::vector<Day>& removed);

    shell::FrameModel* m_holidays = new shell::FrameModel(this);
    QTableView* m_view;
    QDateEdit* m_first = new QDateEdit;
    QDateEdit* m_last = new QDateEdit;
    QLineEdit* m_name = new QLineEdit;
    QCheckBox* m_working = new QCheckBox(Tr::tr("A make-up workday"));
    qint64 m_datasetId = 0;
    shell::Background m_reader;
};

} // namespace lifelens::data
