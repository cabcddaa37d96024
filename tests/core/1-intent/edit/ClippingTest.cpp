#include "edit/Naming.h"
#include "edit/PutBack.h"
#include "edit/RoomEdits.h"
#include "support/Support.h"

using namespace espalier;
using namespace espalier::test;

namespace {

Devices membersOf(const Design& design, const QString& group) {
    return FabricIndex(design).members(design.groupNamed(group));
}

/// With a host link and an uplink whose cables were chosen, and a note on a spine.
Design annotated() {
    Design design = make("dgx-b200 su=2");
    design = chooseCable(design, {linkAt(design, "su2-node01:OSFP4P2"), linkAt(design, "su2-leaf0:1/17/1")},
                         Media::SingleMode, Metres(42));
    return setNotes(renameDevices(design, {design.deviceNamed("spine08")}, "last"),
                    {design.deviceNamed("spine08")}, "on loan");
}

QString cableAt(const Design& design, const QString& end) {
    const CableChoice* choice = design.cableChoices.find(linkAt(design, end));
    return choice == nullptr ? QString() : mediaNames(choice->media) + ' ' + describe(choice->length).str();
}

Cut cutOf(const Design& design, const QString& group) {
    return {design, applyEdit(design, [&](const Design& whole) {
                return removeDevices(whole, membersOf(whole, group));
            })};
}

class ClippingTest : public QObject {
    Q_OBJECT

private slots:

    void aClippingHoldsNothingOfTheRest() {
        const Design design = issueRevision(make("dgx-b200 su=2"), {"A", "2026-01-01", {}});
        const Design clipping = clip(design, {design.deviceNamed("su1-node01")});
        QVERIFY(!clipping.issued && clipping.revisions.empty() && clipping.links.empty());
    }

    void aCopyInAnotherDesignKeepsCablesNamesAndNotes() {
        const Design design = annotated();
        Devices all;
        std::ranges::transform(design.devices, std::back_inserter(all), &Device::id);
        const Design pasted =
            paste(Design::blank(), readDesign(designBytes(clip(design, all)), "clipboard"), {}, true).design;
        QCOMPARE(cableAt(pasted, "su2-node01:OSFP4P2"), "single-mode 42 m");
        QCOMPARE(cableAt(pasted, "su2-leaf0:1/17/1"), "single-mode 42 m");
        QCOMPARE(pasted.devices[pasted.deviceNamed("last")].notes, "on loan");
        QCOMPARE(pasted.links.size(), design.links.size());
        QCOMPARE(rulesOf(pasted), "");
    }

    void whatWasCutComesBackAsItselfAfterOtherEdits() {
        const Cut cut = cutOf(annotated(), "SU 2");
        const auto noted = [](const Design& design) {
            return setNotes(design, {design.deviceNamed("su1-node01")}, "later");
        };
        QVERIFY(putBack(noted(cut.after), cut) == noted(cut.before));
    }

    void itDoesNotComeBackOntoPortsThatWereTaken() {
        const Cut cut = cutOf(annotated(), "SU 2");
        QVERIFY(!putBack(drop(cut.after, "su:dgx-b200"), cut).has_value());
    }
};

} // namespace

QTEST_GUILESS_MAIN(ClippingTest)
#include "ClippingTest.moc"
