#include "Printing.h"

#include "base/Error.h"
#include "base/Units.h"

#include <QIODevice>
#include <QJsonDocument>

#include <cerrno>
#include <future>
#include <iostream>
#include <map>

namespace espalier::cli {
namespace {

/// The errno of the first write to standard output that failed.
int outputFailure = 0;

void noteOutputFailure() {
    if (!std::cout && outputFailure == 0) {
        outputFailure = errno;
    }
}

/// Standard output as a QIODevice. Unlike QFile, it remembers the cause of the first failed write.
class StandardOutput : public QIODevice {
protected:
    qint64 readData(char* /*data*/, qint64 /*size*/) override { return -1; }

    qint64 writeData(const char* data, qint64 size) override {
        std::cout.write(data, size);
        noteOutputFailure();
        return size;
    }
};

} // namespace

void print(const Text& line) {
    std::cout << line.str().toStdString() << '\n';
    noteOutputFailure();
}

void print(const QJsonObject& json) {
    std::cout << QJsonDocument(json).toJson().toStdString();
    noteOutputFailure();
}

void flushStandardOutput() {
    std::cout.flush();
    noteOutputFailure();
    if (!std::cout && outputFailure != EPIPE) {
        throw Error(Text::tr("Cannot write to standard output: %1.").with(qt_error_string(outputFailure)));
    }
}

void warn(const QString& message) {
    std::cerr << "warning: " << message.toStdString() << '\n';
}

void printTable(const std::vector<QStringList>& rows, const QString& indent) {
    std::map<qsizetype, qsizetype> widths;
    for (const QStringList& row : rows) {
        for (qsizetype column = 0; column < row.size(); ++column) {
            widths[column] = std::max(widths[column], row[column].size());
        }
    }
    for (const QStringList& row : rows) {
        QString line = indent;
        for (qsizetype column = 0; column < row.size(); ++column) {
            line += row[column].leftJustified(widths[column] + 2);
        }
        while (line.endsWith(' ')) {
            line.chop(1);
        }
        print(line);
    }
}

void writeToStandardOutput(const std::function<void(QIODevice&)>& write) {
    StandardOutput out;
    out.open(QIODevice::WriteOnly);
    write(out);
    flushStandardOutput();
}

void withProgress(const std::function<void(const Cancellation&)>& work) {
    const Cancellation cancellation;
    std::future<void> task = std::async(std::launch::async, work, cancellation);
    bool shown = false;
    while (task.wait_for(std::chrono::seconds(1)) != std::future_status::ready) {
        if (cancellation.progress() >= 0) {
            std::cerr << '\r' << percent(cancellation.progress()).str().toStdString() << std::flush;
            shown = true;
        }
    }
    std::cerr << (shown ? "\r     \r" : "");
    task.get();
}

} // namespace espalier::cli
