#pragma once

#include "core/error.h"
#include "core/reports/document.h"
#include "widgets/shell/controls.h"

#include <QCheckBox>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QTimer>

namespace lifelens::reports {

/// A report's items, to reorder, caption and remove.
class Outline : public QWidget {
    Q_OBJECT

public:
    using Edit = std::function<void(Report&)>;

    Outline();

    /// A ready report is only listed.
    void showReport(const Report& report, const Document& document);
    /// Hands over a caption that is still being typed.
    void finishTyping();

signals:
    void edited(const lifelens::reports::Outline::Edit& edit);
    void itemChosen(std::size_t item);

protected:
    void hideEvent(QHideEvent*) override { finishTyping(); }

private:
    void moveCurrent(int by);
    void emitMove(int from, int to);
    void removeCurrent();
    void saveCaption();
    void showCurrent();

    QListWidget* m_items = new QListWidget;
    QPlainTextEdit* m_caption = new QPlainTextEdit;
    QCheckBox* m_findings = new QCheckBox(Tr::tr("Open with the findings"));
    QWidget* m_editors = nullptr;
    QAction* m_up = nullptr;
    QAction* m_down = nullptr;
    QAction* m_remove = nullptr;
    bool m_isEditable = false;
    /// The row whose caption is in the editor.
    int m_captioned = -1;
    QTimer m_typing;
};

} // namespace lifelens::reports
