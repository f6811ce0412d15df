#pragma once

#include "core/validation/validation_report.h"

#include <QScrollArea>

namespace lifelens::shell {

/// Shows a data validation report, an entry to a line.
class ValidationView : public QScrollArea {
public:
    ValidationView();

    void showReport(const validation::ValidationReport& report);
    /// In place of a report.
    void showMessage(const QString& message, bool isError = false);
};

} // namespace lifelens::shell
