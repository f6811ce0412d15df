#include "tests/support/test.h"

#include <QTemporaryDir>

#include <map>

namespace lifelens::tests {
namespace {

std::map<std::string, MakeTest>& testsByFile()
{
    static std::map<std::string, MakeTest> tests;
    return tests;
}

MakeApplication& applicationMaker()
{
    static MakeApplication make = [](int& argc, char** argv) { return std::make_unique<QCoreApplication>(argc, argv); };
    return make;
}

} // namespace

bool registerTest(const char* file, MakeTest make) noexcept
{
    return testsByFile().emplace(file, make).second;
}

bool useApplication(MakeApplication make) noexcept
{
    applicationMaker() = make;
    return true;
}

} // namespace lifelens::tests

int main(int argc, char** argv)
{
    // Property tests repeat, and no test touches the user's settings.
    const QTemporaryDir home;
    qputenv("RC_PARAMS", qgetenv("RC_PARAMS").isEmpty() ? "seed=1" : qgetenv("RC_PARAMS"));
    qputenv("XDG_CONFIG_HOME", home.path().toUtf8());
    qputenv("XDG_DATA_HOME", home.path().toUtf8());

    const auto application = lifelens::tests::applicationMaker()(argc, argv);
    QStringList arguments = QCoreApplication::arguments();
    const std::string wanted = (arguments.size() > 1 ? arguments.takeAt(1) : QString()).toStdString() + "_test.cpp";
    for (const auto& [file, make] : lifelens::tests::testsByFile()) {
        if (file.ends_with('/' + wanted))
            return QTest::qExec(make().get(), arguments);
    }
    qCritical("Name a test file, such as core/tables/dates.");
    return 2;
}
