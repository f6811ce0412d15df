#pragma once

#include <QString>

#include <array>

namespace lifelens {

inline constexpr std::array languageCodes{"en", "zh_CN"};

/// The value of --language, which must be known before any option's help is made. Empty if it is not given.
QString languageOption(const QStringList& arguments);

/// Sets the words, numbers and dates of this program and of the workers that it starts. Call it before any text is
/// translated. With no code, it takes LIFELENS_LANGUAGE, then `usual`, then the system's. Refuses an unknown code.
void useLanguage(QString code, const QString& usual = {});

} // namespace lifelens
