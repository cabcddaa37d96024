// libFuzzer's entry points. ESPALIER_PARSER names the parser, and the last argument is the corpus's folder.

#include "Parsers.h"
#include "base/Error.h"
#include "base/Names.h"

#include <QCoreApplication>
#include <QDir>
#include <QFile>

#include <iostream>

using namespace espalier;

namespace {
const fuzz::Parser* parser = nullptr;
}

// NOLINTBEGIN(readability-identifier-naming): libFuzzer names these.
extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
    static const QCoreApplication application(*argc, *argv);
    if (!qEnvironmentVariableIsSet("ESPALIER_PARSER")) {
        for (const fuzz::Parser& each : fuzz::parsers()) {
            std::cout << each.id.toStdString() << '\n';
        }
        std::exit(0);
    }
    parser = &findById(fuzz::parsers(), qEnvironmentVariable("ESPALIER_PARSER"), QString("parser"));
    const QDir corpus(QCoreApplication::arguments().back());
    int number = 0;
    for (const QByteArray& sample : corpus.exists() ? parser->samples() : QByteArrayList()) {
        if (QFile file(corpus.filePath(QString("sample-%1").arg(++number)));
            file.open(QIODevice::WriteOnly)) {
            file.write(sample);
        }
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    try {
        parser->feed(QByteArray(data, static_cast<qsizetype>(size)));
    } catch (const Error&) {
        return 0; // A refusal in words is a right answer.
    }
    return 0;
}

// NOLINTEND(readability-identifier-naming)
