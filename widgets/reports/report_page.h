#pragma once

#include "widgets/reports/outline.h"
#include "widgets/reports/preview.h"
#include "widgets/shell/page.h"

#include <QComboBox>

namespace lifelens::reports {

/// Chooses a ready or a saved report, edits it beside its preview, refreshes it and exports it.
class ReportPage : public shell::Page {
public:
    explicit ReportPage(shell::Workbench& workbench);

protected:
    void reload() override;
    void showEvent(QShowEvent* event) override;

private:
    struct Composed {
        QStringList names;
        Report report;
        Document document;
        bool isOutOfDate = false;
        /// Why there is nothing to show.
        QString obstacle;
    };

    void addPageActions();
    void compose();
    void showComposed(const Composed& composed);
    void showChoices(const QStringList& names, const QString& current);
    void edit(const Outline::Edit& change, const std::function<void()>& onDone = {});
    void askName(const QString& title, const QString& initial, const std::function<void(const QString&)>& onName);
    void addNew(bool isCopy);
    void remove();
    /// Runs `lifelens report` on the one that is shown, once the edits are saved.
    void startJob(const QString& title, const QStringList& options);

    QComboBox* m_choice = new QComboBox;
    Outline* m_outline = new Outline;
    Preview* m_preview = new Preview;
    shell::NoticeStack* m_body = new shell::NoticeStack;
    QLabel* m_status = new shell::ElidedLabel;
    QPushButton* m_keep = nullptr;
    QPushButton* m_refreshButton = nullptr;
    QAction* m_export = nullptr;
    QAction* m_refresh = nullptr;
    QAction* m_moveOnto = nullptr;
    /// Those that only a saved report has.
    QList<QAction*> m_savedOnly;
    /// Of the ready report, while the workbench names no saved one; empty for all.
    QString m_study;
    Report m_report;
    int m_unsavedEdits = 0;
    /// Only the background thread touches what this points to.
    std::shared_ptr<Memo> m_memo = std::make_shared<Memo>();
    shell::Background m_composer;
};

} // namespace lifelens::reports
