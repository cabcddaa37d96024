#include "wiring/Reconcile.h"

#include "base/Numbers.h"
#include "support/Support.h"

using namespace espalier;
using namespace espalier::test;

namespace {

Design reconciled(Design design, Extent extent) {
    reconcileAll(design, extent);
    return design;
}

} // namespace

class ReconcileTest : public QObject {
    Q_OBJECT

private slots:

    void eachExtentGoesNoFurtherThanItSays() {
        const Design whole = make("dgx-b200 su=2");
        const Design damaged =
            removeDevices(whole, {whole.deviceNamed("spine03"), whole.deviceNamed("su2-leaf5")});
        const auto switchesAfter = [&](Extent extent) {
            const NetworkSummary counts = countsOf(reconciled(damaged, extent));
            return std::pair(counts.leaves, counts.spines);
        };
        QCOMPARE(switchesAfter(Extent::Links), std::pair(15, 7));
        QCOMPARE(switchesAfter(Extent::Groups), std::pair(15, 7));
        QCOMPARE(switchesAfter(Extent::UpperSwitches), std::pair(15, 8));
        QCOMPARE(switchesAfter(Extent::AllSwitches), std::pair(16, 8));
        QCOMPARE(wiringFault(reconciled(damaged, Extent::AllSwitches)), "");
    }

    void onlyExactRemovesSwitches() {
        Design design = make("dgx-b200 su=2 spines=16");
        design.networks.edit(design.mainNetwork()).spec.spine.count.reset();
        QCOMPARE(countsOf(reconciled(design, Extent::AllSwitches)).spines, 16);
        const Design exact = reconciled(design, Extent::Exact);
        QCOMPARE(countsOf(exact).spines, 8);
        const LinkChanges changes = compareLinks(design, exact);
        QCOMPARE((QList<int>{countOf(changes.added), countOf(changes.moved), countOf(changes.removed)}),
                 (QList<int>{0, 256, 0}));
        QCOMPARE(wiringFault(exact), "");
    }

    void aLinkMadeByHandStays() {
        const Design whole = make("dgx-b200 su=2");
        const Design crossed =
            swapUpperEnds(whole, linkAt(whole, "su1-node01:OSFP4P2"), linkAt(whole, "su1-node01:OSFP3P2"));
        QVERIFY(reconciled(crossed, Extent::AllSwitches) == crossed);
    }

    void missingPeerLinksComeBack() {
        const Design whole = make("collapsed-core");
        const LinkId peer = std::ranges::find_if(whole.links, [&](const Link& link) {
                                return whole.devices[link.a.device].isSwitch();
                            })->id;
        QCOMPARE(countsOf(reconciled(removeLinks(whole, {peer}), Extent::Links)).peerLinks, 48);
    }

    void aLeafByRackStandsInItsNodesRack() {
        const Design design = make("rail-fabric node=hgx-h100 switch=sn5600 attach=rack nodes=22");
        QCOMPARE(countsOf(design).leaves, 6);
        for (const Link& link : design.links) {
            if (design.devices[link.a.device].isNode()) {
                QCOMPARE(design.devices[link.a.device].rack, design.devices[link.b.device].rack);
            }
        }
        QCOMPARE(rulesOf(design), "");
    }

    void aGrownUnitStandsLikeTheFirst() {
        const Design design = grow(make("dgx-b200 su=2 networks=all"), 3);
        const auto rowOf = [&](const QString& unit) {
            std::map<FloorSpot, bool> racks;
            for (const Rack& rack : design.racks) {
                if (rack.group == design.groupNamed(unit)) {
                    racks[*rack.spot] = rack.forSwitches;
                }
            }
            QList<std::tuple<int, int, bool>> row;
            for (const auto& [spot, forSwitches] : racks) {
                row.emplace_back(spot.row - racks.begin()->first.row, spot.slot - racks.begin()->first.slot,
                                 forSwitches);
            }
            return row;
        };
        QVERIFY(rowOf("SU 3") == rowOf("SU 1"));
    }

    void aRackScaleSystemHasAllItsManagementLinks() {
        const Design design = make("gb200-nvl72 nodes=18 networks=all");
        const RackId rack = design.devices[design.deviceNamed("su1-node001")].rack;
        QCOMPARE(std::ranges::count_if(design.links,
                                       [&](const Link& link) {
                                           return link.network == design.networkNamed("out-of-band") &&
                                                  design.devices[link.a.device].rack == rack;
                                       }),
                 89);
    }
};

QTEST_GUILESS_MAIN(ReconcileTest)
#include "ReconcileTest.moc"
