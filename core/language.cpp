#include "core/language.h"

#include "core/error.h"
#include "core/text.h"

#include <QLocale>
#include <QTranslator>

namespace lifelens {

QString languageOption(const QStringList& arguments)
{
    for (qsizetype index = 1; index < arguments.size() && arguments[index] != u"--"; ++index) {
        if (arguments[index] == u"--language")
            return arguments.value(index + 1);
        if (arguments[index].startsWith("--language="))
            return arguments[index].section(u'=', 1);
    }
    return {};
}

void useLanguage(QString code, const QString& usual)
{
    constexpr auto variable = "LIFELENS_LANGUAGE";
    if (code.isEmpty())
        code = qEnvironmentVariable(variable, usual);
    const QLocale system = QLocale::system();
    const bool isChosen = !code.isEmpty();
    const QLocale::Language language = QLocale(isChosen ? code : system.uiLanguages().value(0)).language();
    if (isChosen && language != QLocale::English && language != QLocale::Chinese)
        refuse(Tr::tr("%1 is not a language that Lifelens speaks; it has en and zh_CN.").arg(inQuotes(code)));
    const bool isChinese = language == QLocale::Chinese;
    if (isChosen)
        qputenv(variable, code.toUtf8());
    if (isChinese || (isChosen && system.language() != language))
        QLocale::setDefault(QLocale(isChinese ? "zh_CN" : "en"));
    if (!isChinese)
        return;
    for (const char* file : {":/qtbase_zh_CN.qm", ":/lifelens_zh_CN.qm"}) {
        auto* translator = new QTranslator(QCoreApplication::instance());
        if (translator->load(file))
            QCoreApplication::installTranslator(translator);
    }
}

} // namespace lifelens
