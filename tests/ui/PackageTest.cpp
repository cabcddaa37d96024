#include "support/Desk.h"

#include <QDir>
#include <QFileInfo>
#include <QProcess>

using namespace espalier;
using namespace espalier::test;

namespace {

class PackageTest : public QObject {
    Q_OBJECT
private slots:

    void theUnpackedPackageDoesTheMainJob() {
        const QTemporaryDir folder;
        const auto run = [&](const QString& program, const QString& arguments) {
            return runProgram(program, arguments.split(' '), folder.path());
        };
        const QString config =
            QFileInfo(qEnvironmentVariable("ESPALIER_CLI")).path() + "/../CPackConfig.cmake";
        const Output packed = runProgram("cpack", {"--config", config, "-B", folder.path()}, folder.path());
        QVERIFY2(packed.status == 0, qPrintable(packed.err));
        const QString package = QDir(folder.path()).entryList({"*.deb"}).value(0);
        VERIFY_CONTAINS(run("dpkg-deb", "-f " + package + " Depends").out, "libqt6widgets6");
        QCOMPARE(run("dpkg-deb", "-x " + package + " root").status, 0);

        qunsetenv("ESPALIER_GRAPHVIZ");
        qputenv("XDG_CONFIG_HOME", folder.path().toUtf8());
        qputenv("XDG_DATA_HOME", folder.path().toUtf8());
        for (const char* command : {"new dgx-b200 --set su=4 -o pod.espalier", "check pod.espalier",
                                    "export pod.espalier --format graphviz-svg -o pod.svg",
                                    "export pod.espalier --format pdf --set sections=cover -o pod.pdf"}) {
            QCOMPARE(run(folder.filePath("root/usr/bin/espalier-cli"), command).status, 0);
        }
        VERIFY_CONTAINS(pagesOf(folder.filePath("pod.pdf")).front(), "2,048 links");

        QProcess window;
        window.start(folder.filePath("root/usr/bin/espalier"), {folder.filePath("pod.espalier")});
        const bool opened =
            QTest::qWaitFor([&] { return run("xdotool", "search --name pod.espalier").status == 0; }, 60'000);
        window.kill();
        window.waitForFinished();
        QVERIFY(opened);
    }
};

} // namespace

QTEST_MAIN(PackageTest)
#include "PackageTest.moc"
