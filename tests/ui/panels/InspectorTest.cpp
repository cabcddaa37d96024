#include "panels/inspector/PortsView.h"
#include "support/Desk.h"

using namespace espalier;
using namespace espalier::test;

class InspectorTest : public QObject {
    Q_OBJECT

private slots:

    void theInspectorEditsManyAtOnceAndSaysWhyNot() {
        const Desk desk;
        desk.load("dgx-b200 su=2 networks=all");
        desk.click(desk.pointOf("su1-leaf2"));
        desk.click(desk.pointOf("su2-leaf5"), Qt::ControlModifier);
        desk.type("name", "hall-{su}-r{rail}");
        desk.type("notes", "new");
        desk.choose("modelChoice", "QM9790");
        const Device leaf = desk.design().devices[desk.design().deviceNamed("hall-2-r5")];
        QCOMPARE(leaf.hardware().id + leaf.notes, "qm9790new");

        const QByteArray before = designBytes(desk.design());
        desk.type("plane", "minus one");
        QVERIFY(desk.find<QLabel>("bannerText").isVisible() && designBytes(desk.design()) == before);
        VERIFY_CONTAINS(desk.text("bannerText"), "whole number");
        QCOMPARE(desk.find<QLineEdit>("plane").text(), "0");

        desk.choose("roleChoice", "Spine");
        VERIFY_CONTAINS(rulesOf(desk.design()), "tier-violation");
        desk.choose("networkChoice", "Storage");
        QCOMPARE(countsOf(desk.design(), "storage").spines, 4);
    }

    void twoGpusLightTheirPaths() {
        const Desk desk;
        desk.load("dgx-b200 su=4");
        desk.trigger("pathTool");
        desk.click(desk.pointOf("su1-node01"));
        desk.click(desk.pointOf("su1-node09"));
        QCOMPARE(desk.text("paths"), "1 path through 1 switch · 400 Gb/s");
        desk.choose("toGpu", "GPU 3");
        QCOMPARE(desk.text("paths"), "64 paths, each through 3 switches · 400 Gb/s");
    }

    void theInspectorEditsWhatItShows() {
        const Desk desk;
        desk.load("dgx-b200");
        const DeviceId shown = desk.design().deviceNamed("spine01");
        const DeviceId next = desk.design().deviceNamed("spine02");
        desk.document().select({.devices = {shown}});
        auto& notes = desk.find<QLineEdit>("notes");
        notes.setFocus();
        QTest::keyClicks(&notes, "on loan");
        // No event is handled from here on, so the analysis cannot arrive.
        View view = desk.document().view();
        view.routing = "ecmp";
        desk.document().setView(view);
        desk.document().select({.devices = {next}});
        QVERIFY(!desk.document().isAnalyzed() && !notes.isEnabled());
        emit notes.editingFinished();
        desk.settle();
        QCOMPARE(desk.design().devices[shown].notes, "on loan");
        QCOMPARE(desk.design().devices[next].notes, "");
        QVERIFY(notes.isEnabled() && notes.text().isEmpty());
    }

    void undoStraightAfterARenameUndoesIt() {
        const Desk desk;
        desk.load("dgx-b200");
        const DeviceId spine = desk.design().deviceNamed("spine01");
        desk.document().select({.devices = {spine}});
        desk.type("name", "top");
        QCOMPARE(desk.design().devices[spine].name, "top");
        auto& name = desk.find<QLineEdit>("name");
        name.setFocus();
        QTest::keyClick(&name, Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(desk.design().devices[spine].name, "spine01");
    }

    void linksAreDeletedDrawnAndMoved() {
        const Desk desk;
        desk.load("dgx-b200 su=3");
        desk.click(desk.pointOf("su2-leaf1"));
        auto& faceplate = desk.find<PortsView>("faceplate");
        QTest::mouseClick(&faceplate, Qt::LeftButton, {}, faceplate.rectOf(32).center().toPoint());
        QCOMPARE(desk.find<QLineEdit>("toDevice").text(), "spine01");
        desk.canvas().setFocus();
        QTest::keyClick(&desk.canvas(), Qt::Key_Delete);
        desk.settle();
        QCOMPARE(rulesOf(desk.design()), "oversubscription");

        desk.trigger("connectTool");
        desk.drag(desk.pointOf("su2-leaf1"), desk.pointOf("spine01"));
        QCOMPARE(rulesOf(desk.design()), "");

        const LinkId link = linkAt(desk.design(), "spine01:1/1/1");
        desk.click(desk.pointOf("spine01"));
        QTest::mousePress(&faceplate, Qt::LeftButton, {}, faceplate.rectOf(0).center().toPoint());
        QTest::mouseRelease(&faceplate, Qt::LeftButton, {}, faceplate.rectOf(63).center().toPoint());
        desk.settle();
        QCOMPARE(desk.design().portName(desk.design().links[link].b), "1/32/2");
        desk.document().select({.links = {link}});
        desk.choose("toPort", "1/2/1");
        QCOMPARE(rulesOf(desk.design()), "port-conflict");
    }
};

QTEST_MAIN(InspectorTest)
#include "InspectorTest.moc"
