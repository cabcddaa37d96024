#include "support/Desk.h"

#include <QInputDialog>

using namespace espalier;
using namespace espalier::test;

namespace {

void clickDots(const Desk& desk, const QString& firstLine) {
    const std::vector<Fold>& folds = desk.picture().scene().folds;
    const auto fold =
        std::ranges::find_if(folds, [&](const Fold& each) { return each.lines.front() == firstLine; });
    QVERIFY(fold != folds.end());
    desk.click(desk.canvas().viewport().toWidget(fold->rect.center()).toPoint());
}

bool showsGroup(const Desk& desk, const QString& name) {
    return desk.picture().scene().boxOf(desk.design().groupNamed(name)) != nullptr;
}

class FoldedViewTest : public QObject {
    Q_OBJECT

private slots:

    void aClickUnfoldsAndAnotherFolds() {
        const Desk desk;
        desk.load("gb200-nvl72 su=16");
        const QPoint first = desk.pointOf("SU 1");
        clickDots(desk, "14 more like");
        QVERIFY(showsGroup(desk, "SU 2"));
        QCOMPARE(desk.pointOf("SU 1"), first);
        desk.trigger("fit");
        clickDots(desk, "fold");
        QVERIFY(!showsGroup(desk, "SU 2"));
        QVERIFY(!desk.document().isModified());
    }

    void whatIsFoundStaysUnfoldedAfterAClickElsewhere() {
        const Desk desk;
        desk.load("gb200-nvl72 su=16");
        const DeviceId node = desk.design().deviceNamed("su9-node050");
        desk.document().reveal({.devices = {node}});
        desk.settle();
        QVERIFY(desk.canvas().viewport().visible().contains(desk.picture().scene().cellOf(node)));
        for (const Attachment& link : desk.picture().index().attachments(node)) {
            QVERIFY(desk.picture().scene().wireOf(link.link) != nullptr);
        }
        desk.trigger("fit");
        desk.click(desk.pointOf("SU 1"));
        QVERIFY(showsGroup(desk, "SU 9"));
        desk.trigger("foldAll");
        QVERIFY(!showsGroup(desk, "SU 9"));
    }

    void editsAndDropsWork() {
        const Desk desk;
        desk.load("dgx-b200 su=16");
        QVERIFY(desk.picture().scene().isFolded);
        const int devices = desk.design().devices.size();
        desk.click(desk.pointOf("su16-leaf7"));
        desk.trigger("delete");
        QCOMPARE(desk.design().devices.size(), devices - 1);
        VERIFY_CONTAINS(desk.dragPart("leaf:qm9700", desk.pointOf("SU 16")), "Joins SU 16");
        QCOMPARE(rulesOf(desk.design()), "");
        const QRectF before = desk.picture().scene().boxOf(desk.design().groupNamed("SU 16"))->rect;
        desk.drag(desk.pointOf("SU 16"), desk.pointOf("SU 16") + QPoint(40, 30));
        QVERIFY(desk.picture().scene().boxOf(desk.design().groupNamed("SU 16"))->rect.top() >
                before.top() + 10);
    }

    void theFullViewOfTooLargeAFabricIsRefused() {
        const Desk desk;
        desk.load("dgx-b200 su=4");
        desk.trigger("view-folded");
        QVERIFY(desk.picture().scene().isFolded);
        desk.load("dgx-b200 su=16");
        desk.trigger("view-full");
        QVERIFY(desk.picture().scene().isFolded);
        VERIFY_CONTAINS(desk.text("bannerText"), "at most 2,048 pairs");
    }

    void aNoteIsTypedAndUndone() {
        const Desk desk;
        desk.load("dgx-b200 su=2");
        desk.click(desk.pointOf("SU 2"));
        desk.whenShown([](QWidget& dialog) {
            dynamic_cast<QInputDialog&>(dialog).setTextValue("Ships in March");
            dynamic_cast<QInputDialog&>(dialog).accept();
        });
        desk.trigger("note");
        QCOMPARE(desk.picture().scene().notes.at(0).lines, QStringList({"SU 2", "Ships in March"}));
        desk.trigger("undo");
        QVERIFY(desk.picture().scene().notes.empty());
    }
};

} // namespace

QTEST_MAIN(FoldedViewTest)
#include "FoldedViewTest.moc"
