#include "widgets/charts/size_dialog.h"

#include "core/error.h"
#include "widgets/charts/pictures.h"
#include "widgets/shell/controls.h"

#include <QComboBox>
#include <QDialog>
#include <QFormLayout>
#include <QSpinBox>

namespace lifelens::charts {

void askSize(QWidget* parent, QSize onScreen, const std::function<void(QSize)>& onSize)
{
    using namespace shell;
    auto* dialog = new QDialog(parent->window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Tr::tr("The picture's size"));
    dialog->setMinimumWidth(320);
    const auto side = [](const char* name, int least, int most) {
        auto* box = new QSpinBox;
        box->setObjectName(name);
        box->setRange(least, most);
        box->setSuffix(Tr::tr(" pixels"));
        return box;
    };
    QSpinBox* width = side("pictureWidth", smallestPicture.width(), largestPicture.width());
    QSpinBox* height = side("pictureHeight", smallestPicture.height(), largestPicture.height());
    auto* usual = new QComboBox;
    QObject::connect(usual, &QComboBox::currentIndexChanged, dialog, [=] {
        width->setValue(usual->currentData().toSize().width());
        height->setValue(usual->currentData().toSize().height());
    });
    usual->addItem(Tr::tr("The screen"), onScreen);
    usual->addItem(Tr::tr("A slide"), QSize(1920, 1080));
    usual->addItem(Tr::tr("A printed page"), QSize(2100, 1200));
    usual->addItem(Tr::tr("A message"), QSize(900, 520));

    auto* form = new QFormLayout;
    form->addRow(Tr::tr("Fit for"), usual);
    form->addRow(Tr::tr("Width"), width);
    form->addRow(Tr::tr("Height"), height);
    QPushButton* next = button("chooseFile", Tr::tr("Save…"), [=] {
        dialog->accept();
        onSize({width->value(), height->value()});
    });
    dialog->setLayout(
        column({form, row({Stretch(), button("cancel", Tr::tr("Cancel"), [=] { dialog->reject(); }), next})}, 14));
    dialog->layout()->setContentsMargins(16, 16, 16, 14);
    next->setDefault(true);
    dialog->open();
}

} // namespace lifelens::charts
