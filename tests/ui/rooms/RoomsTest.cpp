#include "model/Words.h"
#include "rooms/FloorView.h"
#include "rooms/RacksView.h"
#include "support/Desk.h"

#include <QRadioButton>
#include <QTabWidget>

using namespace espalier;
using namespace espalier::test;

namespace {

void dragIn(const Desk& desk, RoomView& view, QPointF from, QPointF to) {
    const auto at = [&](QPointF point) { return view.viewport().toWidget(point).toPoint(); };
    QTest::mousePress(&view, Qt::LeftButton, {}, at(from));
    QTest::mouseMove(&view, at(to));
    view.repaint();
    QTest::mouseRelease(&view, Qt::LeftButton, {}, at(to));
    desk.settle();
}

class RoomsTest : public QObject {
    Q_OBJECT
private slots:

    void aDeviceIsDraggedBetweenSlots() {
        const Desk desk;
        desk.load("dgx-b200");
        desk.find<QTabWidget>("views").setCurrentIndex(3);
        auto& view = desk.find<RacksView>("racks");
        view.repaint();
        dragIn(desk, view, view.rectOf(desk.design().rackNamed("A01"), 1).center(),
               view.rectOf(desk.design().rackNamed("A02"), 25).center());
        QCOMPARE(words::place(desk.design(), desk.design().devices[DeviceId(0)]).str(), "A02 U25");
        QCOMPARE(rulesOf(desk.design()), "rack-power");
    }

    void theRacksOfARowStayInOneLine() {
        const Desk desk;
        desk.load("dgx-b200 su=4");
        desk.find<QTabWidget>("views").setCurrentIndex(3);
        auto& view = desk.find<RacksView>("racks");
        view.repaint();
        std::map<int, double> lineOfRow;
        for (const Rack& rack : desk.design().racks) {
            const double line = view.rectOf(rack.id, 1).bottom();
            QCOMPARE(lineOfRow.try_emplace(rack.spot->row, line).first->second, line);
        }
    }

    void aRackIsDraggedAndTheTotalsFollow() {
        const Desk desk;
        desk.load("dgx-b200 su=4");
        desk.find<QTabWidget>("views").setCurrentIndex(4);
        auto& view = desk.find<FloorView>("floor");
        view.repaint();
        const QString before = desk.text("floorTotals");
        const RackId rack = desk.design().rackNamed("N01");
        dragIn(desk, view, view.room().rectOf(*desk.design().racks[rack].spot).center(),
               view.room().rectOf({0, 6}).center());
        QCOMPARE(desk.design().racks[rack].spot, (FloorSpot{0, 6}));
        QVERIFY(desk.text("floorTotals") != before);
        desk.trigger("undo");
        QCOMPARE(desk.text("floorTotals"), before);

        // Selected racks move together, and the one in their way takes the place that they leave.
        const auto slotOf = [&](const char* name) {
            return desk.design().racks[desk.design().rackNamed(name)].spot->slot;
        };
        const FloorSpot first = *desk.design().racks[desk.design().rackNamed("A01")].spot;
        desk.document().select(
            {.devices = {desk.design().deviceNamed("su1-node01"), desk.design().deviceNamed("su1-node03")}});
        view.repaint();
        dragIn(desk, view, view.room().rectOf(first).center(),
               view.room().rectOf({first.row, first.slot + 1}).center());
        QCOMPARE((QList{slotOf("A03"), slotOf("A01"), slotOf("A02")}),
                 (QList{first.slot, first.slot + 1, first.slot + 2}));
    }

    void aHallIsDrawnAndFilled() {
        const Desk desk;
        desk.load("dgx-b200");
        desk.find<QTabWidget>("views").setCurrentIndex(4);
        auto& view = desk.find<FloorView>("floor");
        const auto mark = [&](const char* tool, FloorSpot from, FloorSpot to) {
            desk.find<QRadioButton>(tool).click();
            view.repaint();
            dragIn(desk, view, view.room().rectOf(from).center(), view.room().rectOf(to).center());
        };
        mark("drawHall", {0, -4}, {2, 15});
        const Hall hall = desk.design().site.halls.at(0);
        QCOMPARE(std::pair(hall.rows, hall.positions), std::pair(3, 20));
        mark("blockPlaces", {2, 0}, {2, 1});
        QCOMPARE(settingsOf(desk.design().site.halls.at(0)).text("blocked"), "3:5-6");
        mark("addRacks", {2, 1}, {2, 3});
        QCOMPARE(desk.design().racks[desk.design().rackNamed("X02")].spot, (FloorSpot{2, 3}));
        QCOMPARE(rulesOf(desk.design()), "hall-space");
        desk.whenShown([](QWidget& dialog) {
            VERIFY_CONTAINS(Desk::child<QLabel>(dialog, "savings").text(), "The cables come to");
            qobject_cast<QDialog*>(&dialog)->accept();
        });
        desk.trigger("arrangeRoom");
        QCOMPARE(rulesOf(desk.design()), "");
        desk.trigger("undo");
        QCOMPARE(rulesOf(desk.design()), "hall-space");
    }
};

} // namespace

QTEST_MAIN(RoomsTest)
#include "RoomsTest.moc"
