#pragma once

#include <QWidget>

#include <functional>

namespace lifelens::data {

/// Asks what each unknown value means. `questions` are the choices of Remedy::Values, such as
/// "--value=status:1=open|closed"; `onAnswers` gets those that were answered, with one answer each.
void askValueMeanings(QWidget* parent, const QStringList& questions,
                      const std::function<void(const QStringList&)>& onAnswers);

} // namespace lifelens::data
