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
/// Prints the rows with each column padded to its widest cell.
void printTable(const std::vector<QStringList>& rows, const QString& indent = {});
/// Throws, with the cause, if the output could not be written. A closed pipe is not a failure.
void flushStandardOutput();
void writeToStandardOutput(const std::function<void(QIODevice&)>& write);
/// Runs `work`, and shows its progress on standard error.
void withProgress(const std::function<void(const Cancellation&)>& work);

} // namespace espalier::cli
