#include "widgets/shell/layout_memory.h"

#include <QSettings>
#include <QSplitter>
#include <QTabBar>

namespace lifelens::shell {

void rememberLayout(QWidget* page)
{
    int count = 0;
    const auto nextKey = [&] { return QString("layout/%1-%2").arg(page->objectName()).arg(count++); };
    for (QTabBar* tabs : page->findChildren<QTabBar*>()) {
        const QString key = nextKey();
        tabs->setCurrentIndex(QSettings().value(key, tabs->currentIndex()).toInt());
        QObject::connect(tabs, &QTabBar::currentChanged, page, [key](int tab) { QSettings().setValue(key, tab); });
    }
    for (QSplitter* splitter : page->findChildren<QSplitter*>()) {
        const QString key = nextKey();
        splitter->restoreState(QSettings().value(key).toByteArray());
        QObject::connect(splitter, &QSplitter::splitterMoved, page,
                         [=] { QSettings().setValue(key, splitter->saveState()); });
    }
}

} // namespace lifelens::shell
