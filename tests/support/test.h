#pragma once

#include "core/error.h"

#include <QTest>

#include <functional>
#include <memory>

namespace lifelens::tests {

using MakeTest = std::unique_ptr<QObject> (*)();

bool registerTest(const char* file, MakeTest make) noexcept;

/// Makes the application object. A test program with widgets sets its own before main() runs.
using MakeApplication = std::unique_ptr<QCoreApplication> (*)(int& argc, char** argv);
bool useApplication(MakeApplication make) noexcept;

} // namespace lifelens::tests

/// Makes a file's test class runnable, as `PROGRAM folder/name [Qt Test options]`.
#define LIFELENS_TEST(Class)                                                                                           \
    [[maybe_unused]] static const bool isRegistered##Class = lifelens::tests::registerTest(                            \
        __FILE__, []() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); });

#define VERIFY_CONTAINS(text, part)                                                                                    \
    do {                                                                                                               \
        const QString& whole = (text);                                                                                 \
        QVERIFY2(whole.contains(part), qPrintable(whole));                                                             \
    } while (false)

#define COMPARE_NEAR(actual, expected, tolerance)                                                                      \
    do {                                                                                                               \
        const double measured = (actual);                                                                              \
        QVERIFY2(std::abs(measured - (expected)) <= (tolerance), qPrintable(QString::number(measured, 'g', 12)));      \
    } while (false)
