#include "canvas/Minimap.h"
#include "render/Faceplate.h"
#include "support/Desk.h"

#include <QListWidget>
#include <QSpinBox>

using namespace espalier;
using namespace espalier::test;

class CanvasTest : public QObject {
    Q_OBJECT

private slots:

    void zoomPanAndMinimap() {
        const Desk desk;
        desk.load("dgx-b200 su=16");
        const Viewport fitted = desk.canvas().viewport();
        QVERIFY(fitted.visible().contains(desk.picture().scene().bounds) &&
                !desk.find<Minimap>("minimap").isVisible());
        const QPoint at = desk.pointOf("su3-leaf3");
        QWheelEvent wheel(at, desk.canvas().mapToGlobal(at), {}, {0, 720}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(&desk.canvas(), &wheel);
        QVERIFY(desk.canvas().viewport().zoom > 3 * fitted.zoom &&
                (desk.pointOf("su3-leaf3") - at).manhattanLength() <= 4);

        const QPoint zoomed = desk.pointOf("su3-leaf3");
        desk.drag(at, at + QPoint(40, 10), Qt::MiddleButton);
        QTest::keyPress(&desk.canvas(), Qt::Key_Space);
        desk.drag(at, at + QPoint(10, 20));
        QTest::keyRelease(&desk.canvas(), Qt::Key_Space);
        QCOMPARE(desk.pointOf("su3-leaf3"), zoomed + QPoint(50, 30));
        QVERIFY(!desk.document().isModified());
        // A pan draws only the strips that come into view, and must leave no seam.
        const QImage shifted = desk.canvas().grab().toImage();
        desk.document().setView(desk.document().view());
        const QImage redrawn = desk.canvas().grab().toImage();
        int different = 0;
        for (int y = 0; y < shifted.height(); ++y) {
            for (int x = 0; x < shifted.width(); ++x) {
                different += std::abs(qGray(shifted.pixel(x, y)) - qGray(redrawn.pixel(x, y))) > 60 ? 1 : 0;
            }
        }
        QVERIFY2(different < 50, qPrintable(QString::number(different)));

        auto& minimap = desk.find<Minimap>("minimap");
        QVERIFY(minimap.isVisible());
        QTest::mouseClick(&minimap, Qt::LeftButton);
        QVERIFY(QLineF(desk.canvas().viewport().center, desk.picture().scene().bounds.center()).length() <
                30);
        desk.trigger("fit");
        QVERIFY(desk.canvas().viewport() == fitted);
    }

    void aRackIsCarriedToAnotherSuUnlessEscapeIsPressed() {
        const Desk desk;
        desk.load("dgx-b200 su=2 nodes=60");
        QTest::mousePress(&desk.canvas(), Qt::LeftButton, {}, desk.pointOf("su1-node01"));
        QTest::mouseMove(&desk.canvas(), desk.pointOf("SU 2"));
        QTest::keyClick(&desk.canvas(), Qt::Key_Escape);
        QTest::mouseRelease(&desk.canvas(), Qt::LeftButton, {}, desk.pointOf("SU 2"));
        QVERIFY(!desk.document().isModified());
        desk.drag(desk.pointOf("su1-node01"), desk.pointOf("SU 2"));
        QCOMPARE(desk.picture().scene().boxOf(desk.design().groupNamed("SU 2"))->subtitle,
                 "30 nodes · 240 GPUs · 429 kW");
        QCOMPARE(rulesOf(desk.design()), "");
    }

    void groupsAreMeshedAndPortsJoinedByDragging() {
        const Desk desk;
        desk.trigger("autoWire");
        auto& parts = desk.find<QListWidget>("parts");
        for (const auto& [part, count] :
             {std::pair("leaf:generic-16", 1), {"host:host", 2}, {"spine:generic-16", 2}}) {
            desk.find<QLineEdit>("paletteFilter").setText(part);
            desk.find<QSpinBox>("partCount").setValue(count);
            parts.setCurrentRow(1);
            QTest::keyClick(&parts, Qt::Key_Return);
            desk.settle();
        }
        QCOMPARE(desk.design().links.size(), 0);
        desk.trigger("connectTool");
        desk.drag(desk.pointOf("SU 1"), desk.pointOf("Spines"));
        QCOMPARE(countsOf(desk.design()).leafSpineLinks, 8);

        const auto cellOf = [&](const char* name) {
            return desk.picture().scene().cellOf(desk.design().deviceNamed(name));
        };
        desk.canvas().zoomTo(cellOf("su1-leaf0") | cellOf("su1-host02"), 8);
        const auto portOf = [&](const char* name, int port) {
            const Device& device = desk.design().devices[desk.design().deviceNamed(name)];
            const Faceplate plate(*device.equipment, closeUpOf(device, cellOf(name)).ports);
            return desk.canvas().viewport().toWidget(plate.rectOf(port).center()).toPoint();
        };
        desk.drag(portOf("su1-host02", 0), portOf("su1-leaf0", 4));
        desk.drag(portOf("su1-leaf0", 4), portOf("su1-leaf0", 6));
        QCOMPARE(linkAt(desk.design(), "su1-host02:p1"), linkAt(desk.design(), "su1-leaf0:7"));
    }

    void whatIsMovedStaysUntilArranged() {
        const Desk desk;
        desk.load("dgx-b200 su=3");
        const auto placeOf = [&] {
            return desk.picture().scene().boxOf(desk.design().groupNamed("SU 2"))->rect.topLeft();
        };
        const QPointF laidOut = placeOf();
        const QPoint target = desk.pointOf("SU 2") + QPoint(30, 60);
        desk.drag(desk.pointOf("SU 2"), target);
        QVERIFY((desk.pointOf("SU 2") - target).manhattanLength() <= 2);
        const QPointF put = placeOf();
        desk.dragPart("su:dgx-b200", desk.emptyPoint());
        QCOMPARE(placeOf(), put);
        desk.trigger("arrange");
        QCOMPARE(placeOf(), laidOut);
    }
};

QTEST_MAIN(CanvasTest)
#include "CanvasTest.moc"
