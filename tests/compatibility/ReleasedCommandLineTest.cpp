// Replays tests/data/release-1/command-line, which was recorded from the first release. Scripts rely on all
// of it, so if a line fails, mend the product. Anything may be added to what a line asks for.
//
// A paragraph is one row, run in a fresh folder that holds the frozen files that it names. Its lines:
//
//   $ [NAME=VALUE]… espalier-cli WORD…   Runs the program. The lines below are about this run.
//   exit STATUS
//   type PATH TYPE…                      The JSON has values at the path, and each is of one of these types.
//   has PATH VALUE…                      Each of these is among the values at the path.
//   prints TEXT…                         Each of these is in the standard output.
//   writes FILE…                         These exist, and are not empty.
//   columns FILE HEADER                  The CSV begins with these columns; "-" is the standard output.
//   # A comment.

#include "JsonPath.h"
#include "base/Files.h"
#include "support/Support.h"

#include <QDir>
#include <QJsonDocument>
#include <QProcess>

using namespace espalier;
using namespace espalier::test;

namespace {

Output run(QStringList words, const QDir& folder) {
    words.replace(words.indexOf("espalier-cli"), qEnvironmentVariable("ESPALIER_CLI"));
    // The glossary's ids are words of the current language.
    return runProgram("env", QStringList("ESPALIER_LANGUAGE=en") + words, folder.path());
}

// Each of these returns what is amiss, or nothing.

QString typeFault(const std::vector<QJsonValue>& values, const QStringList& types) {
    for (const QJsonValue& value : values) {
        if (!types.contains(typeOf(value))) {
            return "found " + typeOf(value);
        }
    }
    return std::ranges::all_of(values, &QJsonValue::isUndefined) ? "found nothing" : "";
}

QString lacking(QStringList wanted, const std::function<bool(const QString&)>& isThere) {
    wanted.removeIf(isThere);
    return wanted.isEmpty() ? QString() : "lacks " + wanted.join(", ");
}

QString columnsFault(const QString& csv, const QString& columns) {
    const QString header = csv.section('\n', 0, 0);
    return (header + ',').startsWith(columns + ',') ? QString() : "found " + header;
}

QString faultOf(const QStringList& words, const Output& output, const QJsonObject& json, const QDir& folder) {
    const QString& verb = words.front();
    if (verb == u"exit") {
        const bool asReleased = words.value(1) == QString::number(output.status);
        return asReleased ? QString() : "exited with " + QString::number(output.status) + ' ' + output.err;
    }
    if (verb == u"type") {
        return typeFault(valuesAt(json, words.value(1)), words.mid(2));
    }
    if (verb == u"has") {
        const std::vector<QJsonValue> values = valuesAt(json, words.value(1));
        return lacking(words.mid(2),
                       [&](const QString& text) { return std::ranges::count(values, QJsonValue(text)) > 0; });
    }
    if (verb == u"prints") {
        return lacking(words.mid(1), [&](const QString& text) { return output.out.contains(text); });
    }
    if (verb == u"writes") {
        return lacking(words.mid(1), [&](const QString& name) { return QFileInfo(folder, name).size() > 0; });
    }
    if (verb == u"columns") {
        const QString name = words.value(1);
        if (name != u"-" && !folder.exists(name)) {
            return "found no such file";
        }
        return columnsFault(name == u"-" ? output.out : QString::fromUtf8(readFile(folder.filePath(name))),
                            words.value(2));
    }
    return "is not a line that this test knows";
}

class ReleasedCommandLineTest : public QObject {
    Q_OBJECT
private slots:

    void initTestCase() {
        for (const QString& folder :
             {QFINDTESTDATA("../data/version-1"), QFINDTESTDATA("../data/release-1/files")}) {
            QVERIFY(!folder.isEmpty());
            m_inputs << QDir(folder).entryInfoList(QDir::Files);
        }
    }

    void aScriptStillWorks_data() {
        QTest::addColumn<QStringList>("lines");
        const QFileInfoList files =
            QDir(QFINDTESTDATA("../data/release-1/command-line")).entryInfoList({"*.txt"});
        QVERIFY(!files.isEmpty());
        for (const QFileInfo& file : files) {
            qsizetype lineNumber = 1;
            for (const QString& paragraph : QString::fromUtf8(readFile(file.filePath())).split("\n\n")) {
                QTest::addRow("%s:%lld", qPrintable(file.fileName()), lineNumber)
                    << paragraph.split('\n', Qt::SkipEmptyParts);
                lineNumber += paragraph.count('\n') + 2;
            }
        }
    }

    void aScriptStillWorks() {
        QFETCH(const QStringList, lines);
        const QTemporaryDir temporary;
        const QDir folder(temporary.path());
        for (const QFileInfo& input : m_inputs) {
            if (lines.join(' ').contains(input.fileName())) {
                QVERIFY(QFile::copy(input.filePath(), folder.filePath(input.fileName())));
            }
        }
        QString command;
        Output output;
        QJsonObject json;
        QStringList faults;
        for (const QString& line : lines) {
            const QStringList words = QProcess::splitCommand(line);
            if (line.startsWith('$')) {
                command = line;
                output = run(words.mid(1), folder);
                json = QJsonDocument::fromJson(output.out.toUtf8()).object();
            } else if (!line.startsWith('#')) {
                if (const QString fault = faultOf(words, output, json, folder); !fault.isEmpty()) {
                    faults << command + "\n  " + line + "\n  " + fault;
                }
            }
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
    }

private:
    QFileInfoList m_inputs;
};

} // namespace

QTEST_MAIN(ReleasedCommandLineTest)
#include "ReleasedCommandLineTest.moc"
