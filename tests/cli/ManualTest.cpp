#include "base/Files.h"
#include "support/Support.h"

#include <QDir>
#include <QDirIterator>
#include <QFileInfo>
#include <QProcess>
#include <QRegularExpression>

using namespace espalier;
using namespace espalier::test;

namespace {

void addPageRows() {
    QTest::addColumn<QString>("path");
    const QDir root(QFINDTESTDATA("../.."));
    QTest::newRow("README.md") << root.filePath("README.md");
    for (QDirIterator pages(root.filePath("docs"), {"*.md"}, QDir::Files, QDirIterator::Subdirectories);
         pages.hasNext();) {
        const QString path = pages.next();
        QTest::newRow(qPrintable(root.relativeFilePath(path))) << path;
    }
}

QStringList matchesIn(const QString& path, const QString& pattern) {
    const QRegularExpression expression(pattern, QRegularExpression::MultilineOption);
    QStringList found;
    for (const QRegularExpressionMatch& match : expression.globalMatch(QString::fromUtf8(readFile(path)))) {
        found << match.captured(1);
    }
    return found;
}

class ManualTest : public QObject {
    Q_OBJECT
private slots:

    void aPagesCommandsRunInAnEmptyFolder_data() { addPageRows(); }

    void aPagesCommandsRunInAnEmptyFolder() {
        QFETCH(const QString, path);
        const QStringList commands = matchesIn(path, "^(?:build/bin/)?espalier-cli (.+)$");
        QVERIFY(!commands.isEmpty() || !path.contains("/guide/"));
        const QTemporaryDir folder;
        for (const QString& command : commands) {
            const Output output = runProgram(qEnvironmentVariable("ESPALIER_CLI"),
                                             QProcess::splitCommand(command), folder.path());
            QVERIFY2(output.status == (command.startsWith("diff") ? 1 : 0),
                     qPrintable(command + '\n' + output.err));
        }
    }

    void linksAndPicturesLeadSomewhere_data() { addPageRows(); }

    void linksAndPicturesLeadSomewhere() {
        QFETCH(const QString, path);
        for (const QString& link : matchesIn(path, R"(\]\(([^):]+)\))")) {
            const QString file = link.section('#', 0, 0);
            const QString target = file.isEmpty() ? path : QFileInfo(path).dir().filePath(file);
            QVERIFY2(QFileInfo::exists(target), qPrintable(link));
            if (link.contains('#')) {
                const QStringList anchors = matchesIn(target, "^#+ (.+)$").replaceInStrings(" ", "-");
                QVERIFY2(anchors.contains(link.section('#', 1), Qt::CaseInsensitive), qPrintable(link));
            }
        }
    }
};

} // namespace

QTEST_MAIN(ManualTest)
#include "ManualTest.moc"
