#include "base/Files.h"
#include "support/Support.h"

#include <QElapsedTimer>
#include <QProcess>
#include <QThread>

using namespace espalier;
using namespace espalier::test;

namespace {

class DurabilityTest : public QObject {
    Q_OBJECT
private slots:

    void aKilledSaveLeavesTheOldFileOrTheNew() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("pod.espalier");
        const QStringList arguments{"new", "dgx-b200", "--set", "su=16", "-o", path};
        QElapsedTimer timer;
        timer.start();
        QCOMPARE(runProgram(qEnvironmentVariable("ESPALIER_CLI"), arguments).status, 0);
        const int wholeRunUs = static_cast<int>(timer.nsecsElapsed() / 1000);
        const QByteArray next = readFile(path);
        const QByteArray old = designBytes(make("fat-tree"));
        QRandomGenerator random(9);
        int interrupted = 0;
        for (int run = 0; run < 200; ++run) {
            writeFile(path, old);
            QProcess process;
            process.start(qEnvironmentVariable("ESPALIER_CLI"), arguments);
            QThread::usleep(random.bounded(wholeRunUs));
            process.kill();
            process.waitForFinished();
            const QByteArray left = readFile(path);
            QVERIFY(left == old || left == next);
            interrupted += left == old ? 1 : 0;
        }
        QVERIFY(interrupted > 0);
    }
};

} // namespace

QTEST_MAIN(DurabilityTest)
#include "DurabilityTest.moc"
