#include "import/Import.h"
#include "support/Support.h"

using namespace espalier;
using namespace espalier::test;

namespace {

QStringList fixTitlesOf(const Design& design) {
    QStringList titles;
    for (const Finding& finding : findingsOf(design).open) {
        titles << finding.rule->id + ": " + finding.fix.value_or(Fix()).title.str();
    }
    return titles;
}

/// The first `rails` ports of every other host go to the leaves of the next rail. With every host, it would
/// be the leaves that are wrong.
Design withRailsRotated(Design design, int rails) {
    for (const Device& host : Table(design.devices)) {
        for (int rail = 1; host.isNode() && host.id.value() % 2 == 0 && rail < rails; ++rail) {
            const int first = 8 * (host.id.value() / 40 * 32 + host.id.value() % 40);
            design = swapUpperEnds(design, LinkId(first), LinkId(first + rail));
        }
    }
    return design;
}

class FixesTest : public QObject {
    Q_OBJECT

private slots:

    void aTitleStatesTheSize() {
        const Design pod = make("dgx-b200 su=4");
        QCOMPARE(fixTitlesOf(removeDevices(pod, {pod.deviceNamed("spine07")})),
                 QStringList{"oversubscription: Add 1 switch and 64 links"});
        QCOMPARE(fixTitlesOf(drop(Design::blank(), "su:dgx-b200")),
                 QStringList{"partitioned: Add 4 switches and 256 links"});
        QCOMPARE(
            fixTitlesOf(drop(pod, "rack:dgx-b200", 1, "SU 1")),
            QStringList{
                "port-budget: Move to a small SU of 1 leaf: add 17 switches and 32 links, move 528 links, "
                "change 2 devices and 1 rack"});
    }

    void leavesComeWithTheSpinesThatKeepThemFromBeingAnError() {
        const Design rack = drop(Design::blank(), "rack:dgx-b200");
        QCOMPARE(fixTitlesOf(rack), QStringList{"unwired-port: Add the missing leaves, and switches above "
                                                "them: add 12 switches and 272 links"});
        QCOMPARE(rulesOf(fixAll(rack)), "");
    }

    void aMissingLeafIsAddedAlone() {
        const Design uneven = drop(make("dgx-h100 su=2"), "spine:qm9700");
        const Design pod = make("dgx-h100 su=2 nodes=41 networks=all");
        for (const auto& [design, leaf] :
             {std::pair(uneven, "su1-leaf0"), std::pair(pod, "su1-storage-leaf0")}) {
            const Design fixed = fixAll(removeDevices(design, {design.deviceNamed(leaf)}), "unwired-port");
            QCOMPARE(fixed.devices.size(), design.devices.size());
            QCOMPARE(fixed.links.size(), design.links.size());
        }
    }

    void linksThatStrayIntoAnotherSuGoBack() {
        const Design pod = make("dgx-a100 su=3");
        const LinkId stray = linkAt(pod, "su1-leaf1:1/10");
        for (const Design& damaged : {swapUpperEnds(pod, stray, linkAt(pod, "su2-leaf4:1/3")),
                                      moveLinkEnd(pod, stray, Side::B, pod.endNamed("su2-leaf1"))}) {
            QVERIFY(!rulesOf(damaged).isEmpty());
            QCOMPARE(changeCount(compareLinks(pod, fixAll(damaged))), 0);
        }
    }

    void aFixLeavesAWaivedPortEmpty() {
        Design design = make("dgx-b200 su=2");
        design = removeLinks(design, {linkAt(design, "su1-node07:OSFP2P1")});
        design = waive(design, findingsOf(design).open.front().key, "GPU out for repair");
        const Design fixed = fixAll(removeDevices(design, {design.deviceNamed("spine01")}));
        QCOMPARE(tally(findingsOf(fixed)).str(), "0 errors, 0 warnings, 1 waived");
    }

    void linksThatHoldAFabricTogetherAreNotRemoved() {
        Design twoSwitches = importBytes("a_device,a_port,b_device,b_port\nh1,p1,sw1,1\nh2,p1,sw1,"
                                         "2\nh3,p1,sw2,1\nh4,p1,sw2,2\nsw1,3,sw2,3\nsw1,4,sw2,4\n",
                                         "list.csv")
                                 .design;
        QCOMPARE(rulesOf(twoSwitches), "");
        // The import takes those links for the intent. Without that, they are a finding.
        for (const char* name : {"sw1", "sw2"}) {
            twoSwitches.devices.edit(twoSwitches.deviceNamed(name)).peerPorts = 0;
        }
        QCOMPARE(fixTitlesOf(twoSwitches), QStringList{"tier-violation: "});
        QVERIFY(fixAll(twoSwitches) == twoSwitches);
    }

    void manyFindingsAreAllOfferedAndAllFixed_data() {
        QTest::addColumn<int>("rails");
        QTest::addColumn<QString>("title");
        QTest::newRow("crossed pairs") << 2 << "rail-mismatch: Swap the two links";
        QTest::newRow("three in a cycle")
            << 3 << "rail-mismatch: Move them to the right leaves: move 3 links";
    }

    void manyFindingsAreAllOfferedAndAllFixed() {
        QFETCH(const int, rails);
        QFETCH(const QString, title);
        const Design sound = make("dgx-b200 su=4");
        Design design = withRailsRotated(sound, rails);
        design = removeLinks(design, {linkAt(design, "spine01:1/1/1")}); // With a fault of another rule.
        QCOMPARE(fixTitlesOf(design).count(title), 64);
        const Design fixed = fixAll(design, "rail-mismatch");
        QCOMPARE(rulesOf(fixed), "oversubscription");
        QCOMPARE(wiringFault(fixAll(fixed)), "");
    }
};

} // namespace

QTEST_GUILESS_MAIN(FixesTest)
#include "FixesTest.moc"
