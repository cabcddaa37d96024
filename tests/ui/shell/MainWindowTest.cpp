#include "edit/RoomEdits.h"
#include "shell/FileCommands.h"
#include "support/Desk.h"

#include <QDockWidget>
#include <QMenu>
#include <QMimeData>

using namespace espalier;
using namespace espalier::test;

class MainWindowTest : public QObject {
    Q_OBJECT

    static void pick(const Desk& desk, const QString& command, const QString& typed) {
        desk.whenShown([&](QWidget& dialog) {
            QTest::keyClicks(&Desk::child<QLineEdit>(dialog), typed);
            QTest::keyClick(&Desk::child<QLineEdit>(dialog), Qt::Key_Return);
        });
        desk.trigger(command);
    }

    static MainWindow* otherWindow(const Desk& desk) {
        for (QWidget* widget : QApplication::topLevelWidgets()) {
            if (auto* window = qobject_cast<MainWindow*>(widget);
                window != nullptr && window != &desk.window()) {
                return window;
            }
        }
        return nullptr;
    }

private slots:

    void rubberBandCopyPasteAndDelete() {
        const Desk desk;
        desk.load("dgx-b200 su=2 planned_su=8");
        const QRectF unit = desk.canvas().viewport().toWidget(desk.picture().scene().boxes.front().rect);
        desk.drag(unit.bottomLeft().toPoint() + QPoint(-4, 4), unit.topRight().toPoint() + QPoint(3, -3));
        QVERIFY(desk.document().selection().groups == std::set{desk.design().groupNamed("SU 1")});
        desk.trigger("duplicate");
        desk.trigger("copy");
        desk.trigger("paste");
        QCOMPARE(rulesOf(desk.design()), "spare-ports");
        QCOMPARE(wiringFault(desk.design()), "");
        QCOMPARE(desk.design().rackName(desk.design().devices[desk.design().deviceNamed("su4-node32")]),
                 "D16");
        QCOMPARE(desk.find<QAction>("undo").text(), "&Undo Paste");

        desk.whenShown([&](QWidget& menu) {
            QTest::mouseClick(
                &menu, Qt::LeftButton, {},
                qobject_cast<QMenu*>(&menu)->actionGeometry(&desk.find<QAction>("delete")).center());
        });
        QTest::mouseClick(&desk.canvas(), Qt::RightButton, {}, desk.pointOf("SU 2"));
        emit desk.canvas().customContextMenuRequested(desk.pointOf("SU 2"));
        QCOMPARE(countsOf(desk.design()).leaves, 24);

        desk.find<QAction>("newWindow").trigger();
        const std::unique_ptr<MainWindow> second(otherWindow(desk));
        Desk::child<QAction>(*second, "paste").trigger();
        QCOMPARE(second->document().design().links.size(), 256);
    }

    void findCommandsAndProblems() {
        const Desk desk;
        desk.load("dgx-b200 su=8");
        pick(desk, "find", "su7-leaf2 1/20/1");
        QCOMPARE(desk.document().selection().links, std::set{linkAt(desk.design(), "su7-leaf2:1/20/1")});
        pick(desk, "find", "c-00009");
        QCOMPARE(desk.text("heading"), "C-00009");
        pick(desk, "commands", "delete");
        pick(desk, "find", "su8-node32 mlx5_4");
        pick(desk, "commands", "delete");
        QCOMPARE(rulesOf(desk.design()), "unwired-port unwired-port");

        QTest::mouseClick(&desk.find<QFrame>("finding"), Qt::LeftButton);
        QVERIFY((desk.pointOf("su1-node02") - desk.canvas().rect().center()).manhattanLength() < 40);
        desk.press("why");
        QVERIFY(desk.find<QLabel>("explanation").isVisible());
        desk.press("fixAll");
        QCOMPARE(rulesOf(desk.design()), "");
    }

    void startPageDroppedFileAndTheInsideOfARack() {
        const Desk desk;
        desk.window().showStartPage();
        desk.press("example-gb200-nvl72");
        QVERIFY(desk.canvas().isVisible());
        QTest::mouseDClick(&desk.canvas(), Qt::LeftButton, {}, desk.pointOf("su1-node020"));
        const std::unique_ptr<MainWindow> inside(otherWindow(desk));
        QVERIFY(inside != nullptr);
        QCOMPARE(countsOf(inside->document().design(), "scale-up").links, 1296);

        saveDesign(make("fat-tree"), desk.path("tree.espalier"));
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(desk.path("tree.espalier"))});
        QDragEnterEvent enter({5, 5}, Qt::CopyAction, &data, {}, {});
        QDropEvent drop({5, 5}, Qt::CopyAction, &data, {}, {});
        QApplication::sendEvent(&desk.window(), &enter);
        QApplication::sendEvent(&desk.window(), &drop);
        QTRY_COMPARE(desk.design().links.size(), 256);
        QCOMPARE(recentFiles(), QStringList{desk.path("tree.espalier")});
    }

    void fixAllInTheMenuTakesEveryRule() {
        const Desk desk;
        Design design = make("dgx-b200 su=2");
        design = swapUpperEnds(removeDevices(design, {design.deviceNamed("spine01")}), LinkId(0), LinkId(1));
        desk.document().reset(design);
        QString size;
        desk.whenShown([&](QWidget& dialog) {
            size = Desk::child<QLabel>(dialog, "size").text();
            qobject_cast<QDialog*>(&dialog)->accept();
        });
        desk.trigger("fixEverything");
        QCOMPARE(size, "Add 1 switch and 64 links, move 2 links");
        QCOMPARE(rulesOf(desk.design()), "");
    }

    void cutAndPasteGivesTheSameDesign() {
        const Desk desk;
        Design design = make("dgx-b200 su=2");
        design = chooseCable(design, {linkAt(design, "su1-leaf0:1/17/1")}, Media::SingleMode, Metres(42));
        desk.document().reset(design);
        desk.document().select({.groups = {design.groupNamed("SU 1")}});
        desk.trigger("cut");
        QCOMPARE(desk.design().units().size(), 1);
        desk.trigger("paste");
        QVERIFY(desk.design() == design);
    }

    void onASmallScreenTheFabricIsLargerThanAnyPanel() {
        const Desk desk;
        desk.window().setWindowState(Qt::WindowNoState);
        desk.window().resize(1366, 740);
        desk.load("dgx-b200 su=4");
        for (QDockWidget* dock : desk.window().findChildren<QDockWidget*>()) {
            dock->raise();
            QTest::qWait(30);
            QCOMPARE(desk.window().size(), QSize(1366, 740));
            QVERIFY2(desk.canvas().width() * desk.canvas().height() > dock->width() * dock->height(),
                     qPrintable(dock->objectName()));
            QVERIFY2(desk.canvas().viewport().zoom > 0.55, qPrintable(dock->objectName()));
        }
    }

    void itFitsASmallScreenInBothThemesAndRemembersItsDocks() {
        const Desk desk;
        desk.load("dgx-b300 su=2");
        desk.window().resize(1366, 730);
        desk.trigger("darkTheme");
        QTRY_COMPARE(desk.window().size(), QSize(1366, 730));
        QVERIFY(desk.find<QWidget>("toolBar").sizeHint().width() <= 1366);
        QVERIFY(desk.canvas().grab().toImage().pixelColor(2, 2) == Theme::darkTheme().canvas);
        for (const QWidget* control : desk.window().findChildren<QWidget*>()) {
            const bool takesInput = (control->inherits("QLineEdit") || control->inherits("QComboBox") ||
                                     control->inherits("QAbstractItemView")) &&
                                    control->isVisible();
            const bool isPart =
                control->parent()->inherits("QAbstractSpinBox") || control->inherits("QHeaderView");
            QVERIFY2(!takesInput || isPart || !control->accessibleName().isEmpty(),
                     qPrintable(control->objectName() + control->metaObject()->className()));
        }
        desk.find<QDockWidget>("problemsDock").close();
        desk.window().close();
        MainWindow again(desk.document().workspace());
        again.show();
        QVERIFY(!Desk::child<QDockWidget>(again, "problemsDock").isVisible());
    }
};

QTEST_MAIN(MainWindowTest)
#include "MainWindowTest.moc"
