#pragma once

#include <QWidget>

#include <functional>

// These return at once and answer through their callback, so that no event loop runs inside another.
namespace lifelens::shell {

void showProblem(QWidget* parent, const QString& message);
void showInformation(QWidget* parent, const QString& message);
/// For what cannot be undone: `verb` is the button that does it, and Cancel is the default.
void confirm(QWidget* parent, const QString& question, const QString& detail, const QString& verb,
             const std::function<void()>& onYes);
void askText(QWidget* parent, const QString& title, const QString& prompt, const QString& initial,
             const std::function<void(const QString&)>& onText);

/// `suffixes` are without their dot, the default first. The path always ends in one of them.
void askSavePath(QWidget* parent, const QString& title, const QString& name, const QStringList& suffixes,
                 const std::function<void(const QString&)>& onPath);
void askFiles(QWidget* parent, const QString& title, const QString& nameFilter,
              const std::function<void(const QStringList&)>& onPaths);
void askFolder(QWidget* parent, const QString& title, const std::function<void(const QString&)>& onPath);

/// The formats that a table is saved in.
inline QStringList tableSuffixes()
{
    return {"csv", "xlsx", "parquet"};
}

} // namespace lifelens::shell
