#pragma once

#include "core/stages/results.h"
#include "widgets/shell/background.h"
#include "widgets/shell/controls.h"
#include "widgets/shell/frame_model.h"

#include <QComboBox>
#include <QLineEdit>

namespace lifelens::stages {

/// Finds a household, by its id or on a list.
class HouseholdList : public QFrame {
public:
    /// `onChosen` hears an empty id when nothing was found.
    HouseholdList(const shell::Background::OnError& onError, std::function<void(const QString& id)> onChosen);

    void setResults(std::shared_ptr<const Results> results);
    /// Looks for it among all the households.
    void search(const QString& id);
    void focusSearch();

private:
    void find();
    void showFound(const Found& found);

    std::function<void(const QString&)> m_onChosen;
    std::shared_ptr<const Results> m_results;
    QLineEdit* m_search = new QLineEdit;
    QComboBox* m_list = new QComboBox;
    shell::FrameModel* m_found = new shell::FrameModel(this);
    QTableView* m_view;
    QLabel* m_count = shell::label({}, shell::Tone::Muted);
    shell::Background m_finder;
};

} // namespace lifelens::stages
