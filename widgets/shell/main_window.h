#pragma once

#include "widgets/shell/filter_bar.h"
#include "widgets/shell/job_strip.h"

#include <QListWidget>
#include <QMainWindow>
#include <QStackedWidget>

namespace lifelens::shell {

class MainWindow : public QMainWindow {
public:
    /// With no workspace, it opens the last one.
    explicit MainWindow(const QString& workspace = {});
    ~MainWindow() override;
    Q_DISABLE_COPY_MOVE(MainWindow)

    /// Refuses a name that is no page.
    void showPage(const QString& name);
    Workbench& workbench() { return m_workbench; }

protected:
    void changeEvent(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QWidget* makeSidebar();
    void addFileMenu();
    void addViewMenu();
    void addOtherMenus();
    void chooseLanguage(const QString& code);
    Page* pageOf(const PageType& type);
    void makeNextPage();
    void showCurrent();
    void openWorkspace(const QString& path);
    void askWorkspace();
    void import(const QStringList& paths, const QString& kind);
    void train(const QString& study);

    Workbench m_workbench;
    QListWidget* m_navigation = new QListWidget;
    FilterBar* m_filterBar = new FilterBar(m_workbench);
    JobStrip* m_jobStrip = new JobStrip(m_workbench);
    QStackedWidget* m_stack = new QStackedWidget;
    QWidget* m_blank = new QWidget;
    QWidget* m_welcome = nullptr;
    /// Made when first shown.
    std::map<QString, Page*> m_pages;
    /// Builds the other pages ahead, one at a time, so that the first switch to each is quick.
    QTimer m_pageMaker;
    QMenu* m_pageMenu = nullptr;
    QMenu* m_filterMenu = nullptr;
    QAction* m_import = nullptr;
    QAction* m_train = nullptr;
};

} // namespace lifelens::shell
