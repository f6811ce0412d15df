#include "widgets/data/value_dialog.h"

#include "core/error.h"
#include "core/terms.h"
#include "core/text.h"
#include "widgets/shell/controls.h"

#include <QComboBox>
#include <QDialog>
#include <QFormLayout>

namespace lifelens::data {

using namespace shell;

void askValueMeanings(QWidget* parent, const QStringList& questions,
                      const std::function<void(const QStringList&)>& onAnswers)
{
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Tr::tr("What the values mean"));
    auto* form = new QFormLayout;
    for (const QString& question : questions) {
        const QString option = question.section(u'=', 0, -2);
        const QString value = option.section(u':', 1);
        auto* box = new QComboBox;
        box->setObjectName("meaning " + value);
        box->addItem("–");
        for (const QString& answer : question.section(u'=', -1).split(u'|'))
            box->addItem(termTexts({answer}).front(), option + u'=' + answer);
        form->addRow(label(inQuotes(value)), box);
    }
    dialog->setLayout(
        column({form, row({Stretch(), button("cancelMeanings", Tr::tr("Cancel"), [dialog] { dialog->reject(); }),
                           primary(button("applyMeanings", Tr::tr("Apply"), [dialog] { dialog->accept(); }))})}));
    dialog->layout()->setContentsMargins(18, 14, 18, 14);
    dialog->setMinimumWidth(360);
    QObject::connect(dialog, &QDialog::accepted, parent, [dialog, onAnswers] {
        QStringList answers;
        for (const QComboBox* box : dialog->findChildren<QComboBox*>())
            answers += box->currentData().toString();
        answers.removeAll(QString());
        onAnswers(answers);
    });
    dialog->open();
}

} // namespace lifelens::data
