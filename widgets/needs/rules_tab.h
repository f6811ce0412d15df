#pragma once

#include "widgets/shell/frame_model.h"
#include "widgets/shell/page.h"

namespace lifelens::needs {

/// The association rules of the chosen run.
class RulesTab : public shell::Page {
public:
    explicit RulesTab(shell::Workbench& workbench);

protected:
    void reload() override;

private:
    shell::FrameModel* m_rules = new shell::FrameModel(this);
    shell::Background m_reader;
};

} // namespace lifelens::needs
