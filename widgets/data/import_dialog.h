#pragma once

#include "core/workspace/import.h"
#include "widgets/charts/chart_view.h"
#include "widgets/data/reading_form.h"
#include "widgets/data/role_form.h"
#include "widgets/shell/frame_model.h"
#include "widgets/shell/workbench.h"

#include <QCheckBox>
#include <QDialog>
#include <QTabWidget>

namespace lifelens::data {

/// Opens the dialog on some files. With no kind, files of different kinds are taken one kind after another.
void importFiles(QWidget* parent, shell::Workbench& workbench, const QStringList& paths, const QString& kind = {});

/// Shows what a file would import as, and lets the analyst change that first.
class ImportDialog : public QDialog {
public:
    ImportDialog(QWidget* parent, shell::Workbench& workbench);

    void start(const QStringList& paths, const QString& kind);
    /// Comes back to an import that stopped, with the reason.
    void resume(const workspace::ImportRequest& request, const Error& error);
    void accept() override;

private:
    struct Batch {
        std::string kind;
        QStringList paths;
    };
    struct Look {
        tables::Preview preview;
        /// Of the table that the dataset has of this kind.
        std::optional<std::int64_t> oldRows;
        /// Day and month, or the decimal mark, will be decided by the rest of a large file.
        bool isProvisional = false;
    };

    static std::vector<Batch> sortIntoKinds(const QString& workspacePath, const QStringList& paths,
                                            const QString& kind);
    static Look lookAt(workspace::ImportRequest request);
    QLayout* makeTopRow();
    void showBatch();
    void refresh();
    void showLook(Look look);
    void showStatus(const Look& look);
    void showAdvice(const std::optional<Error>& advice);
    void followAdvice();

    shell::Workbench& m_workbench;
    workspace::ImportRequest m_request;
    std::vector<Batch> m_batches;
    std::size_t m_batch = 0;
    /// What stopped the last try, until something is changed.
    std::optional<Error> m_stopped;
    std::optional<Error> m_advice;

    QLabel* m_title = new shell::ElidedLabel(shell::Tone::Title);
    QComboBox* m_dataset = new QComboBox;
    QComboBox* m_kind = new QComboBox;
    QComboBox* m_mode = new QComboBox;
    ReadingForm* m_reading = new ReadingForm(m_request.options);
    RoleForm* m_roles = new RoleForm(m_request.options);
    QTabWidget* m_tabs = new QTabWidget;
    std::array<QTableView*, 3> m_views{};
    charts::ChartView* m_hours = new charts::ChartView("hours", {.subtitle = false});
    QLabel* m_status = shell::paragraph();
    QCheckBox* m_skip = new QCheckBox(Tr::tr("Skip bad rows"));
    QPushButton* m_import = nullptr;
    QPushButton* m_fix = nullptr;
    shell::Background m_previewer;
};

} // namespace lifelens::data
