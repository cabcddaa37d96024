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

    void aRackOnEmptyCanvasGetsItsLeavesAndSpines() {
        const Design design = drop(make("dgx-b200 su=4"), "rack:dgx-b200");
        QCOMPARE(fixTitlesOf(design), QStringList{"unwired-port: Add the missing leaves, and switches above "
                                                  "them: add 24 switches and 272 links, move 512 links"});
        QCOMPARE(rulesOf(fixAll(design)), "");
    }

    void aFullTreeIsMendedBesideAHostThatHasNoRoom() {
        const Design tree = drop(make("k-ary-n-tree k=2 n=4"), "host:host");
        const Design cut = removeDevices(tree, {tree.deviceNamed("spine01"), tree.deviceNamed("spine02")});
        VERIFY_CONTAINS(rulesOf(cut), "partitioned");
        QCOMPARE(rulesOf(fixAll(cut)), "unwired-port");
    }

    void aSmallSpineCostsNoUplink() {
        const Design before = make("rail-fabric nodes=24 su_nodes=24 switch=qm9700 uplinks=24");
        QCOMPARE(drop(before, "spine:generic-40").links.size(), before.links.size());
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

    void aFixThatNeedsLockedLinksIsNotOfferedAndSaysHowMany() {
        Design design = make("dgx-b200 su=4");
        std::vector<LinkId> all;
        std::ranges::transform(design.links, std::back_inserter(all), &Link::id);
        design = grow(lockLinks(design, all, true), 5);
        const Finding finding = findingsOf(design).open.front();
        QVERIFY(!finding.fix.has_value());
        QCOMPARE(finding.fixIfUnlocked.value_or(Fix()).lockedLinks, 512);
        VERIFY_CONTAINS(errorOf([&] { applyEdit(design, editThatFixes(finding)); }),
                        "512 locked links are in the way");
        QCOMPARE(rulesOf(applyEdit(design, editThatFixes(finding), Locks::Unlock)), "");
    }

    void afterAnyOneEditEveryFixRemovesItsFinding() {
        QRandomGenerator random(3);
        const std::vector<Design> starts{
            make("dgx-a100 su=2"), make("fat-tree ports=8 hosts=24"), make("fat-tree ports=4 tiers=3"),
            make("rail-fabric node=dgx-b300 switch=sn5600 nodes=6 rails_per_leaf=4")};
        int fixes = 0;
        for (int trial = 0; trial < 400; ++trial) {
            Design design = starts[trial % starts.size()];
            if (!errorOf([&] { design = randomEdit(design, random); }).isEmpty()) {
                continue;
            }
            for (const Finding& finding : findingsOf(design).open) {
                if (!finding.fix) {
                    continue;
                }
                ++fixes;
                Findings after;
                const QString refusal =
                    errorOf([&] { after = findingsOf(applyEdit(design, editThatFixes(finding))); });
                if (!refusal.isEmpty() || std::ranges::count(after.open, finding.key, &Finding::key) > 0) {
                    QTest::qFail(
                        qPrintable(QString("trial %1: %2 [%3] %4")
                                       .arg(trial)
                                       .arg(finding.message().str(), finding.fix->title.str(), refusal)),
                        __FILE__, __LINE__);
                }
            }
        }
        QVERIFY(fixes > 200);
    }
};

} // namespace

QTEST_GUILESS_MAIN(FixesTest)
#include "FixesTest.moc"
