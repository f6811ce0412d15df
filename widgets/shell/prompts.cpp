#include "widgets/shell/prompts.h"

#include "core/display_text.h"
#include "core/error.h"
#include "core/workspace/output_path.h"

#include <QDateTime>
#include <QFileDialog>
#include <QInputDialog>
#include <QLabel>
#include <QMessageBox>
#include <QPushButton>

namespace lifelens::shell {
namespace {

template <typename Dialog>
Dialog* newDialog(QWidget* parent, const QString& title)
{
    auto* dialog = new Dialog(parent->window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    return dialog;
}

QMessageBox* newMessage(QWidget* parent, const QString& text)
{
    auto* box = newDialog<QMessageBox>(parent, "Lifelens");
    box->setIcon(QMessageBox::Warning);
    box->setTextFormat(Qt::PlainText);
    box->setText(text);
    return box;
}

/// Source files are often named after their kind, as exports are, and the user may change to any directory. The
/// timestamp keeps the proposal from being the name of one of them.
QString proposeFileName(const QString& stem, const QString& suffix)
{
    constexpr qsizetype maxStemLength = 60;
    return QString("%1-%2.%3")
        .arg(toDisplayText(stem.left(maxStemLength)).simplified().replace(u'/', u'-'),
             QDateTime::currentDateTime().toString("yyyyMMdd-hhmmss"), suffix);
}

} // namespace

void showProblem(QWidget* parent, const QString& message)
{
    newMessage(parent, message)->open();
}

void showInformation(QWidget* parent, const QString& message)
{
    QMessageBox* box = newMessage(parent, message);
    box->setIcon(QMessageBox::Information);
    box->open();
}

void confirm(QWidget* parent, const QString& question, const QString& detail, const QString& verb,
             const std::function<void()>& onYes)
{
    QMessageBox* box = newMessage(parent, question + "\n\n" + detail);
    QPushButton* yes = box->addButton(verb, QMessageBox::DestructiveRole);
    yes->setObjectName("confirm");
    box->setDefaultButton(box->addButton(QMessageBox::Cancel));
    QObject::connect(yes, &QPushButton::clicked, parent, onYes);
    box->open();
}

void askText(QWidget* parent, const QString& title, const QString& prompt, const QString& initial,
             const std::function<void(const QString&)>& onText)
{
    auto* dialog = newDialog<QInputDialog>(parent, title);
    dialog->setLabelText(prompt);
    dialog->setTextValue(initial);
    dialog->resize(440, 0);
    QObject::connect(dialog, &QInputDialog::textValueSelected, parent, onText);
    dialog->open();
}

void askSavePath(QWidget* parent, const QString& title, const QString& name, const QStringList& suffixes,
                 const std::function<void(const QString&)>& onPath)
{
    auto* dialog = newDialog<QFileDialog>(parent, title);
    QStringList filters;
    for (const QString& suffix : suffixes)
        filters += Tr::tr("%1 file (*.%2)").arg(suffix.toUpper(), suffix);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters(filters);
    dialog->setDefaultSuffix(suffixes.front());
    dialog->selectFile(proposeFileName(name, suffixes.front()));
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog,
                     [=](const QString& filter) { dialog->setDefaultSuffix(suffixes.value(filters.indexOf(filter))); });
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, [=](const QString& path) {
        const QString problem = suffixes.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive)
                                    ? unlessRefused([&] { workspace::checkOutputPath(path); })
                                    : Tr::tr("The name must end in one of these: %1.").arg(suffixes.join(", "));
        if (problem.isEmpty())
            onPath(path);
        else
            showProblem(parent, problem);
    });
    dialog->open();
}

void askFiles(QWidget* parent, const QString& title, const QString& nameFilter,
              const std::function<void(const QStringList&)>& onPaths)
{
    auto* dialog = newDialog<QFileDialog>(parent, title);
    dialog->setFileMode(QFileDialog::ExistingFiles);
    dialog->setNameFilters({nameFilter, Tr::tr("All files (*)")});
    QObject::connect(dialog, &QFileDialog::filesSelected, parent, onPaths);
    dialog->open();
}

void askFolder(QWidget* parent, const QString& title, const std::function<void(const QString&)>& onPath)
{
    auto* dialog = newDialog<QFileDialog>(parent, title);
    dialog->setFileMode(QFileDialog::Directory);
    dialog->setOption(QFileDialog::ShowDirsOnly);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, onPath);
    dialog->open();
}

} // namespace lifelens::shell
