#pragma once

#include "core/tables/importer.h"
#include "widgets/shell/controls.h"

#include <QComboBox>
#include <QFormLayout>

namespace lifelens::data {

/// How a file is read: its encoding, sheet, header, dates and zones. A question shows only once the file has raised it,
/// or when all are asked for.
class ReadingForm : public QWidget {
    Q_OBJECT

public:
    explicit ReadingForm(tables::ImportOptions& options);

    /// Starts on another file.
    void reset();
    void showPreview(const tables::Preview& preview);
    void raise(Remedy question);
    void focusQuestion(Remedy question);
    void showAll(bool isAll);

signals:
    void changed();

private:
    QComboBox* addQuestion(const char* name, const QString& title, const std::function<void(const QString&)>& store);
    void showRows();

    tables::ImportOptions& m_options;
    QFormLayout* m_form = new QFormLayout(this);
    std::map<Remedy, QComboBox*> m_questions;
    QComboBox* m_sourceZone = nullptr;
    QComboBox* m_header = nullptr;
    QComboBox* m_quoting = nullptr;
    std::set<QWidget*> m_raised;
    bool m_showsAll = false;
};

} // namespace lifelens::data
