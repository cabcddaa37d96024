#pragma once

#include "base/Cancellation.h"
#include "base/Text.h"

#include <QJsonObject>

#include <functional>

class QIODevice;

namespace espalier::cli {

void print(const Text& line);
void print(const QJsonObject& json);
void warn(const QString& message);
/// In columns, padded to the widest cell of each.
void printTable(const std::vector<QStringList>& rows, const QString& indent = {});
/// Throws, with the cause, if what was printed could not be written. A reader that has left is no failure.
void flushStandardOutput();
void writeToStandardOutput(const std::function<void(QIODevice&)>& write);
/// Runs `work`, and shows on standard error how far it has come.
void withProgress(const std::function<void(const Cancellation&)>& work);

} // namespace espalier::cli
