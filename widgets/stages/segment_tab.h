#pragma once

#include "core/stages/segment.h"
#include "widgets/shell/frame_model.h"
#include "widgets/stages/results_tab.h"

#include <QComboBox>
#include <QSpinBox>

namespace lifelens::stages {

/// A segment as a sentence to fill in, and its households as a list to export.
class SegmentTab : public ResultsTab {
public:
    SegmentTab(shell::Workbench& workbench, const shell::Background::OnError& onError,
               const std::function<void(const QString& id)>& onHousehold);

    void setSegment(const Segment& segment);

protected:
    void reload() override;

private:
    void find();
    void exportList();

    shell::Workbench& m_workbench;
    QComboBox* m_rule = new QComboBox;
    QComboBox* m_stage = new QComboBox;
    QComboBox* m_month = new QComboBox;
    QSpinBox* m_threshold = new QSpinBox;
    QLabel* m_count = shell::paragraph({}, shell::Tone::Muted);
    shell::FrameModel* m_members = new shell::FrameModel(this);
    QAction* m_export = nullptr;
    /// The rows of `m_members`, with their sources untranslated.
    tables::Frame m_exportedMembers;
    shell::Background m_finder;
};

} // namespace lifelens::stages
