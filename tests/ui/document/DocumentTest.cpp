#include "edit/RoomEdits.h"
#include "support/Desk.h"

#include <QDialogButtonBox>

using namespace espalier;
using namespace espalier::test;

namespace {

Design issuedPod() {
    return issueRevision(make("dgx-b200 su=4"), {"A", "2026-01-01", {}});
}

class DocumentTest : public QObject {
    Q_OBJECT

private slots:

    void aDropOnAnIssuedDesignOffersToUnlock() {
        const Desk desk;
        desk.document().reset(issuedPod());
        desk.settle();
        for (const auto answer : {QDialogButtonBox::Cancel, QDialogButtonBox::Ok}) {
            QStringList shown;
            desk.whenShown([&](QWidget& dialog) {
                const auto& buttons = Desk::child<QDialogButtonBox>(dialog);
                shown = QStringList{Desk::child<QLabel>(dialog, "changes").text(),
                                    Desk::child<QLabel>(dialog, "lockedInTheWay").text().section(':', 0, 0),
                                    buttons.button(QDialogButtonBox::Ok)->text()};
                buttons.button(answer)->click();
            });
            VERIFY_CONTAINS(desk.dragPart("su:dgx-b200", desk.emptyPoint()),
                            "512 locked links are in the way");
            QTRY_COMPARE(shown.join("; "), "512 links added, 512 moved, 0 removed; 512 locked links are in "
                                           "the way; Unlock 512 links and apply");
            QCOMPARE(desk.design() == issuedPod(), answer == QDialogButtonBox::Cancel);
        }
        QCOMPARE(describe(compareLinks(issuedPod(), desk.design())).str(),
                 "512 links added, 512 moved, 0 removed");
        QCOMPARE(rulesOf(desk.design()), "");
    }

    void aFixThatNeedsLockedLinksAsksFirst() {
        const Desk desk;
        desk.document().reset(grow(issuedPod(), 5)); // As the first release left such a design.
        desk.settle();
        QVERIFY(desk.window().findChild<QPushButton*>("fix") == nullptr);
        QCOMPARE(desk.find<QPushButton>("unlockAndFix").text(), "Unlock 512 links and fix…");
        desk.whenShown([](QWidget& dialog) { qobject_cast<QDialog*>(&dialog)->accept(); });
        desk.press("unlockAndFix");
        QCOMPARE(rulesOf(desk.design()), "");
    }

    void aFailureDoesNotPassToWhatIsAddedAfterAnUndo() {
        const Desk desk;
        desk.load("dgx-b200");
        desk.document().drop("rack:dgx-b200", {});
        View view = desk.document().view();
        view.failures.add(desk.design(), "su2-node01");
        desk.document().setView(view);
        desk.trigger("undo");
        desk.document().drop("rack:dgx-a100", {});
        QCOMPARE(describe(desk.design(), desk.document().view().failures).str(), "");
    }

    void aSavedLabelIsNotGivenAgainAfterAnUndo() {
        const Desk desk;
        desk.load("dgx-b200 nodes=20");
        desk.document().drop("rack:dgx-b200", desk.design().groupNamed("SU 1"));
        const QString label =
            desk.design().labelOf(desk.design().links[LinkId(desk.design().links.idLimit() - 1)]);
        desk.document().saveAs(desk.path("saved.espalier"));
        desk.trigger("undo");
        desk.document().drop("rack:dgx-b200", desk.design().groupNamed("SU 1"), 2);
        VERIFY_CONTAINS(errorOf([&] { std::ignore = desk.design().linkLabelled(label); }), label);
    }

    void hundredsOfRandomEditsUndoToTheSameBytes() {
        const Desk desk;
        desk.load("dgx-a100 su=2");
        const QByteArray start = designBytes(desk.design());
        QRandomGenerator random(17);
        desk.document().setConfirmation([](const EditPreview&) { return true; });
        for (int step = 0; step < 400; ++step) {
            desk.document().edit("Edit", [seed = random.generate()](const Design& design) {
                QRandomGenerator sameEachTime(seed);
                return randomEdit(design, sameEachTime);
            });
            if (step % 8 == 0) {
                desk.settle();
                desk.click({random.bounded(desk.canvas().width()), random.bounded(desk.canvas().height())});
            }
        }
        const QByteArray end = designBytes(desk.design());
        QUndoStack& steps = desk.document().undoStack();
        QVERIFY(steps.count() > 200);
        while (steps.canUndo()) {
            desk.find<QAction>("undo").trigger();
        }
        QVERIFY(designBytes(desk.design()) == start);
        while (steps.canRedo()) {
            desk.find<QAction>("redo").trigger();
        }
        QVERIFY(designBytes(desk.design()) == end);
    }

    void growthShowsItsChangesFirst() {
        const Desk desk;
        desk.load("dgx-b200 su=4");
        for (const bool accept : {false, true}) {
            QString shown;
            desk.whenShown([&](QWidget& dialog) {
                shown = Desk::child<QLabel>(dialog, "changes").text();
                qobject_cast<QDialog*>(&dialog)->done(accept ? QDialog::Accepted : QDialog::Rejected);
            });
            desk.dragPart("su:dgx-b200", desk.emptyPoint());
            QTRY_COMPARE(shown, "512 links added, 512 moved, 0 removed");
            QCOMPARE(countsOf(desk.design()).spines, accept ? 32 : 16);
        }
    }
};

} // namespace

QTEST_MAIN(DocumentTest)
#include "DocumentTest.moc"
