#pragma once

#include <QByteArrayList>
#include <QString>

#include <vector>

namespace espalier::fuzz {

/// A parser of ours, with what the program goes on to do with its result.
struct Parser {
    QString id;
    /// Throws an Error for input that it refuses. Any other exception is a fault.
    void (*feed)(const QByteArray&) = nullptr;
    /// Sound input to start from.
    QByteArrayList (*samples)() = nullptr;
};

const std::vector<Parser>& parsers();

} // namespace espalier::fuzz
