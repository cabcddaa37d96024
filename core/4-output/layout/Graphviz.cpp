#include "layout/Graphviz.h"

#include "base/Error.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QProcess>

namespace espalier {

QByteArray runGraphviz(const QString& command, const QByteArray& dot, int patienceMs,
                       const Cancellation& cancellation) {
    constexpr int pollMs = 20;
    const QString program = qEnvironmentVariable("ESPALIER_GRAPHVIZ", QCoreApplication::applicationDirPath() +
                                                                          "/espalier-graphviz");
    QProcess process;
    process.start(program, {command});
    if (!process.waitForStarted()) {
        throw Error(Text::tr("Cannot start %1: %2.").with(program, process.errorString()));
    }
    process.write(dot);
    process.closeWriteChannel();
    const QDeadlineTimer deadline(patienceMs);
    while (!process.waitForFinished(pollMs) && process.state() != QProcess::NotRunning) {
        if (cancellation.requested() || deadline.hasExpired()) {
            process.kill();
            process.waitForFinished();
            cancellation.throwIfRequested();
            throw Error(Text::tr("Graphviz did not answer within %1 s.").with(patienceMs / 1000));
        }
    }
    if (process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0) {
        const QString firstErrorLine =
            QString::fromUtf8(process.readAllStandardError()).trimmed().section('\n', 0, 0);
        throw Error(
            Text::tr("Graphviz failed: %1.")
                .with(firstErrorLine.isEmpty() ? Text::tr("it stopped without a word") : firstErrorLine));
    }
    return process.readAllStandardOutput();
}

QByteArray dotLabel(const QString& text) {
    return '"' +
           QString(text)
               .replace('\\', "\\\\")
               .replace('"', "\\\"")
               .replace('&', "&amp;")
               .replace('\n', "\\n")
               .toUtf8() +
           '"';
}

} // namespace espalier
