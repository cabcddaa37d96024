#include "panels/ProblemsPanel.h"

#include "support/Desk.h"

using namespace espalier;
using namespace espalier::test;

class ProblemsPanelTest : public QObject {
    Q_OBJECT

private slots:

    void aLongFixTitleLeavesItsFindingReadable() {
        const Desk desk;
        desk.window().resize(1366, 768);
        desk.document().reset(drop(make("dgx-b200 su=4"), "rack:dgx-b200", 1, "SU 1"));
        desk.settle();
        VERIFY_CONTAINS(desk.find<QPushButton>("fix").accessibleName(), "move 528 links");
        QTRY_VERIFY(desk.find<QLabel>("detail").width() > desk.canvas().width() / 2);
    }

    void theWaysOutOfAFullUnitAreOffered() {
        const Desk desk;
        desk.load("dgx-b200 su=4");
        QVERIFY(desk.document().drop("rack:dgx-b200", desk.design().groupNamed("SU 1")));
        desk.settle();
        const QList<QPushButton*> others = desk.window().findChildren<QPushButton*>("choice");
        QCOMPARE(others.size(), 2);
        VERIFY_CONTAINS(others.back()->accessibleName(), "Make every SU hold 34 nodes");
    }

    void findingsDoNotWaitForTheHeatmap() {
        const Desk desk;
        QString shownEarly;
        connect(&desk.document(), &Document::findingsChanged, &desk.window(), [&] {
            if (desk.document().findings() && !desk.document().isAnalyzed()) {
                shownEarly = desk.find<ProblemsPanel>("problems").tallyLabel()->text();
            }
        });
        QVERIFY(desk.document().drop("su:dgx-b200", {}, 2));
        QVERIFY(!desk.document().findings());
        desk.settle();
        VERIFY_CONTAINS(shownEarly, "1 error");
    }
};

QTEST_MAIN(ProblemsPanelTest)
#include "ProblemsPanelTest.moc"
