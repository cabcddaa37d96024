#include "support/Desk.h"

#include <QDialogButtonBox>
#include <QDoubleSpinBox>
#include <QPlainTextEdit>

using namespace espalier;
using namespace espalier::test;

namespace {

void accept(QWidget& dialog) {
    QPushButton* ok = dialog.findChild<QDialogButtonBox*>(QString(), Qt::FindDirectChildrenOnly)
                          ->button(QDialogButtonBox::Ok);
    std::ignore = QTest::qWaitFor([ok] { return ok->isEnabled(); }, 20'000);
    ok->click();
}

} // namespace

class IntentTest : public QObject {
    Q_OBJECT

private slots:

    void twelveSpinesArePreviewedBeforeTheyAreBuilt() {
        const Desk desk;
        desk.load("dgx-b200 su=4");
        QCOMPARE(desk.find<QLineEdit>("spine_count").placeholderText(), "16");
        QString totals;
        desk.whenShown([&](QWidget& preview) {
            totals = Desk::child<QLabel>(preview, "totals").text();
            accept(preview);
        });
        desk.type("spine_count", "12");
        desk.settle();
        VERIFY_CONTAINS(totals,
                        "After: 1,024 GPUs · 44 switches · 1,792 links · 2 tiers · worst leaf 1.33:1");
        QCOMPARE(desk.find<QLineEdit>("spine_count").text(), "12");
        QCOMPARE(desk.find<QLineEdit>("leaf_uplinks").placeholderText(), "24");

        desk.type("leaf_uplinks", "32");
        VERIFY_CONTAINS(desk.text("tierRefusal"), "12 spines have 768");
        QCOMPARE(countsOf(desk.design()).leafSpineLinks, 768);
        desk.whenShown(accept);
        desk.press("insist");
        QCOMPARE(rulesOf(desk.design()), "port-budget");
    }

    void settingsAreReopened() {
        const Desk desk;
        desk.load("rail-fabric node=hgx-h200 switch=arista-7060x6-64pe nodes=96 oversubscription=2");
        QList<double> shown;
        desk.whenShown([&](QWidget& dialog) {
            shown = {Desk::child<QDoubleSpinBox>(dialog, "nodes").value(),
                     Desk::child<QDoubleSpinBox>(dialog, "oversubscription").value()};
            Desk::child<QDoubleSpinBox>(dialog, "storage_nodes").setValue(6);
            desk.whenShown(accept);
            accept(dialog);
        });
        desk.trigger("intent");
        QCOMPARE(shown, (QList<double>{96, 2}));
        QCOMPARE(summarize(FabricIndex(desk.design())).storageNodes, 6);
        QCOMPARE(rulesOf(desk.design()), "");
    }

    void namesArePreviewedAndFollowedByADrop() {
        const Desk desk;
        desk.load("dgx-b200");
        QString refusal;
        desk.whenShown([&](QWidget& dialog) {
            Desk::child<QLineEdit>(dialog, "node").setText("gpu{pool}");
            std::ignore =
                QTest::qWaitFor([&] { return !Desk::child<QLabel>(dialog, "problem").text().isEmpty(); });
            refusal = Desk::child<QLabel>(dialog, "problem").text();
            Desk::child<QLineEdit>(dialog, "node").setText("gpu{n:3}");
            Desk::child<QPlainTextEdit>(dialog, "sheet").setPlainText("spine01\tcore-a");
            accept(dialog);
        });
        desk.trigger("names");
        VERIFY_CONTAINS(refusal, "pool");
        QVERIFY(desk.design().deviceNamed("core-a").valid());
        QVERIFY(desk.document().drop("rack:dgx-b200", {}));
        QVERIFY(desk.design().deviceNamed("gpu034").valid());
    }
};

QTEST_MAIN(IntentTest)
#include "IntentTest.moc"
