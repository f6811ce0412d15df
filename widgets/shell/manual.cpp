#include "widgets/shell/manual.h"

#include "core/error.h"
#include "core/files.h"
#include "widgets/shell/controls.h"

#include <QDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QTextBrowser>
#include <QTextTable>

namespace lifelens::shell {
namespace {

constexpr auto manualFolder = ":/docs/";

class Manual : public QDialog {
public:
    explicit Manual(QWidget* parent) : QDialog(parent)
    {
        setObjectName("manual");
        setAttribute(Qt::WA_DeleteOnClose);
        setWindowTitle(Tr::tr("The Lifelens manual"));
        m_pages->setProperty("role", "navigation");
        m_pages->setAccessibleName(Tr::tr("Pages"));
        m_pages->ensurePolished();
        m_pages->setFixedWidth(180);
        // The README's table has them in the order in which they are best read.
        static const QRegularExpression entry(R"(^\| \[(.+?)\]\(docs/(.+?)\))", QRegularExpression::MultilineOption);
        for (const QRegularExpressionMatch& match : entry.globalMatch(QString::fromUtf8(readFile(":/README.md"))))
            (new QListWidgetItem(match.captured(1), m_pages))->setData(Qt::UserRole, match.captured(2));
        m_text->setObjectName("manualText");
        m_text->setAccessibleName(windowTitle());
        m_text->setProperty("role", "card");
        m_text->setOpenLinks(false);
        m_text->document()->setDocumentMargin(22);
        auto* search = new QLineEdit;
        search->setPlaceholderText(Tr::tr("Find on this page"));
        search->setAccessibleName(search->placeholderText());
        setLayout(row({column({search, {m_pages, 1}}), {m_text, 1}}));
        search->setFixedWidth(m_pages->width());
        layout()->setContentsMargins(10, 10, 10, 10);
        resize(1040, 680);

        connect(m_pages, &QListWidget::currentItemChanged, this,
                [this](const QListWidgetItem* page) { showFile(page->data(Qt::UserRole).toString()); });
        connect(m_text, &QTextBrowser::anchorClicked, this, [this](const QUrl& link) { goTo(link); });
        connect(search, &QLineEdit::returnPressed, this, [this, search] {
            if (m_text->find(search->text()))
                return;
            m_text->moveCursor(QTextCursor::Start);
            m_text->find(search->text());
        });
    }

    void goTo(const QUrl& link)
    {
        for (int page = 0; page < m_pages->count(); ++page) {
            if (m_pages->item(page)->data(Qt::UserRole) == link.path())
                m_pages->setCurrentRow(page);
        }
        for (QTextBlock block = m_text->document()->begin(); block.isValid(); block = block.next()) {
            if (block.blockFormat().headingLevel() > 0 &&
                block.text().toLower().replace(u' ', u'-') == link.fragment()) {
                m_text->moveCursor(QTextCursor::End);
                m_text->setTextCursor(QTextCursor(block));
            }
        }
    }

private:
    void showFile(const QString& file)
    {
        QTextDocument& document = *m_text->document();
        // The window itself is at hand, so pictures of it are left out.
        static const QRegularExpression picture(R"(!\[.*?\]\(.*?\))");
        document.setMarkdown(QString::fromUtf8(readFile(manualFolder + file)).remove(picture));
        for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
            QTextBlockFormat format = block.blockFormat();
            format.setLineHeight(120, QTextBlockFormat::ProportionalHeight);
            if (format.headingLevel() > 0) {
                format.setTopMargin(format.headingLevel() == 1 ? 0 : 20);
                format.setBottomMargin(6);
            }
            QTextCursor(block).setBlockFormat(format);
        }
        for (QTextFrame* frame : document.rootFrame()->childFrames()) {
            if (auto* table = qobject_cast<QTextTable*>(frame)) {
                QTextTableFormat format = table->format();
                format.setBorderCollapse(true);
                format.setBorderBrush(palette().mid());
                format.setCellPadding(5);
                format.setTopMargin(6);
                format.setBottomMargin(10);
                table->setFormat(format);
            }
        }
        m_text->moveCursor(QTextCursor::Start);
    }

    QListWidget* m_pages = new QListWidget;
    QTextBrowser* m_text = new QTextBrowser;
};

} // namespace

void showManual(QWidget* parent, const QString& file)
{
    auto* manual = dynamic_cast<Manual*>(parent->findChild<QDialog*>("manual"));
    manual = manual ? manual : new Manual(parent);
    manual->show();
    manual->raise();
    manual->goTo(QUrl(file));
}

} // namespace lifelens::shell
