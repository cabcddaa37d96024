#include "base/Files.h"
#include "document/Autosave.h"
#include "shell/Banner.h"
#include "support/Desk.h"

#include <QDir>
#include <QFile>
#include <QMenuBar>
#include <QMessageBox>
#include <QPoint>
#include <QSignalSpy>
#include <QStandardPaths>

using namespace espalier;
using namespace espalier::test;

namespace {

QString bannerOf(const Desk& desk) {
    const auto& banner = desk.find<Banner>({});
    return banner.isVisible() ? Desk::child<QLabel>(banner).text() : QString();
}

void answer(const Desk& desk, QMessageBox::StandardButton button) {
    desk.whenShown([button](QWidget& box) { qobject_cast<QMessageBox*>(&box)->button(button)->click(); });
}

QDir recoveryFolder() {
    return {QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery"};
}

/// Returns the work that was not saved.
QByteArray crashAfterAnEdit(const Desk& desk) {
    desk.document().saveAs(desk.path("pod.espalier"));
    desk.document().drop("su:dgx-b200", {});
    QByteArray work = designBytes(desk.design());
    const QDir folder = recoveryFolder();
    [&] {
        QTRY_COMPARE_WITH_TIMEOUT(folder.entryList({"*.espalier"}).size(), 1, 30'000);
        QVERIFY(Autosave::abandoned().empty());
        // The same files without a living owner are what a crash leaves.
        const QString kept = folder.filePath(folder.entryList({"*.espalier"}).front());
        QVERIFY(QFile::copy(kept, folder.filePath("left.espalier")) &&
                QFile::copy(kept + ".origin", folder.filePath("left.espalier.origin")));
    }();
    desk.document().reset(Design::blank());
    return work;
}

class SafetyTest : public QObject {
    Q_OBJECT
private slots:

    void whatACrashLeavesIsRecovered() {
        const Desk desk;
        const QByteArray work = crashAfterAnEdit(desk);
        QCOMPARE(countOf(Autosave::abandoned()), 1);
        answer(desk, QMessageBox::Open);
        QVERIFY(desk.window().files().offerRecovery(Autosave::abandoned().front()));
        QCOMPARE(designBytes(desk.design()), work);
        QVERIFY(desk.window().isWindowModified() && Autosave::abandoned().empty());
        desk.trigger("save");
        QCOMPARE(readFile(desk.path("pod.espalier")), work);
        QTRY_VERIFY(recoveryFolder().entryList({"*.espalier"}).isEmpty());
    }

    void recoveredWorkIsNotSavedOverANewerFileUnasked() {
        const Desk desk;
        crashAfterAnEdit(desk);
        saveDesign(make("fat-tree ports=4"), desk.path("pod.espalier"));
        answer(desk, QMessageBox::Open);
        QVERIFY(desk.window().files().offerRecovery(Autosave::abandoned().at(0)));
        QTRY_VERIFY(bannerOf(desk).contains("changed this file"));
        answer(desk, QMessageBox::Cancel);
        desk.trigger("save");
        QCOMPARE(countOf(openDesign(desk.path("pod.espalier")).links), 16);
    }

    void anotherWriterIsNoticedAndNotSavedOverUnasked() {
        const Desk desk;
        const QString path = desk.path("pod.espalier");
        desk.document().saveAs(path);
        saveDesign(make("fat-tree ports=4"), path);
        QTRY_VERIFY(bannerOf(desk).contains("changed this file"));
        answer(desk, QMessageBox::Cancel);
        desk.trigger("save");
        QCOMPARE(countOf(openDesign(path).links), 16);

        MainWindow second(desk.document().workspace());
        QSignalSpy notices(&second.files(), &FileCommands::noticed);
        second.files().open(path);
        QCOMPARE(notices.size(), 1);
        VERIFY_CONTAINS(notices.front().front().toString(), "also open");
    }

    void anImportSaysWhatItInferredAndIsNeverSavedOver() {
        const Desk desk;
        exportFile(desk.path("dump.net"), make("dgx-b200 su=2"), formatNamed("ibnetdiscover"), {});
        desk.window().files().open(desk.path("dump.net"));
        desk.settle();
        VERIFY_CONTAINS(bannerOf(desk), "ibnetdiscover");
        QVERIFY(desk.document().path().isEmpty());
        QCOMPARE(countsOf(desk.design()).rails, 8);
    }

    /// ESPALIER_MONKEY sets the number of actions.
    void aMonkeyBreaksNothing() {
        const Desk desk;
        desk.load("rail-fabric nodes=8 switch=generic-16");
        const QByteArray start = designBytes(desk.design());
        QRandomGenerator random(9);
        QTimer dismisser;
        dismisser.callOnTimeout([] {
            if (QWidget* open = QApplication::activePopupWidget() != nullptr
                                    ? QApplication::activePopupWidget()
                                    : QApplication::activeModalWidget()) {
                open->close();
            }
        });
        dismisser.start(20);
        QList<QAction*> actions = desk.window().menuBar()->findChildren<QAction*>();
        // Not those that end this design or start another window.
        const QStringList spared{"", "close", "quit", "new", "example", "newWindow", "lessons"};
        actions.removeIf([&](const QAction* action) { return spared.contains(action->objectName()); });
        const auto anywhere = [&] {
            return QPoint(random.bounded(desk.canvas().width()), random.bounded(desk.canvas().height()));
        };
        for (int step = 0; step < std::max(200, qEnvironmentVariableIntValue("ESPALIER_MONKEY")); ++step) {
            if (const int kind = random.bounded(8); kind < 3) {
                actions[random.bounded(countOf(actions))]->trigger();
            } else if (kind < 5) {
                desk.click(anywhere());
            } else if (kind == 5) {
                desk.drag(anywhere(), anywhere());
            } else if (desk.design().links.size() < 4000) {
                desk.document().edit("Monkey", [seed = random.generate()](const Design& design) {
                    QRandomGenerator sameEachTime(seed);
                    return randomEdit(design, sameEachTime);
                });
            }
            QTest::qWait(0);
        }
        desk.settle();
        QCOMPARE(designBytes(readDesign(designBytes(desk.design()), "saved")), designBytes(desk.design()));
        desk.document().undoStack().setIndex(0);
        QCOMPARE(designBytes(desk.design()), start);
    }
};

} // namespace

QTEST_MAIN(SafetyTest)
#include "SafetyTest.moc"
