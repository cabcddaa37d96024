#include "edit/Restate.h"

#include "edit/RoomEdits.h"
#include "edit/TierTable.h"
#include "physical/RackLoads.h"
#include "support/Support.h"

using namespace espalier;
using namespace espalier::test;

namespace {

QList<int> shapeOf(const Design& design, const QString& network) {
    const NetworkSummary counts = countsOf(design, network);
    return {counts.leaves,         counts.spines,         counts.cores,    counts.hostLinks,
            counts.leafSpineLinks, counts.spineCoreLinks, counts.peerLinks};
}

} // namespace

class RestateTest : public QObject {
    Q_OBJECT

private slots:

    /// A design whose settings are changed later has the counts of one that was made with them.
    void givesWhatNewWould_data() {
        QTest::addColumn<QString>("start");
        QTest::addColumn<QString>("change");
        QTest::addColumn<bool>("keepsHostLinks");
        const auto row = [](const char* start, const char* change, bool keeps) {
            QTest::addRow("%s, then %s", start, change) << start << change << keeps;
        };
        row("dgx-b200 su=4", "spines=12", true);
        row("dgx-b200 su=4", "spines=32", true);
        row("dgx-b200 su=4", "uplinks=16", true);
        row("dgx-b200 su=4", "su=6", true);
        row("dgx-b200 su=4", "su=2", false);
        row("dgx-b200 nodes=40", "nodes=70", true);
        row("dgx-b200 su=4", "pod_su=2", true);
        row("dgx-b200 su=4", "shape=dragonfly-plus", true);
        row("dgx-b200 su=4 pod_su=2", "pod_su=auto", true);
        row("dgx-b200 su=4", "spine=q3400", true);
        row("dgx-b200 nodes=128", "switch=sn5600", false);
        row("dgx-b200 nodes=128 networks=all", "su_nodes=16", false);
        row("dgx-b200 nodes=64", "oversubscription=0.5", false);
        row("dgx-b200 su=2", "networks=all", true);
        row("dgx-b200 su=2 networks=all", "storage_nodes=6 management_nodes=3", true);
        row("dgx-b200 su=2 storage_nodes=12", "storage_nodes=2", true);
        row("dgx-b200 su=2 storage_nodes=4", "storage.switch=sn5600", false);
        row("dgx-b200 su=4 networks=all", "storage.spines=4", true);
        row("rail-fabric node=hgx-b300 switch=sn5600 nodes=128", "uplink_gbps=800", true);
        row("rail-fabric node=hgx-b300 switch=sn5600 nodes=40", "homes=2 peer_links=4", false);
        row("rail-fabric node=hgx-h100 switch=sn5600 nodes=32", "attach=rack", false);
        row("rail-fabric node=hgx-h100 switch=sn5600 nodes=32 attach=rack", "attach=rail", false);
        row("rail-fabric node=hgx-h100 switch=sn5600 nodes=16", "node=amd-mi300x", false);
        row("rail-fabric node=hgx-h100 switch=sn5600 nodes=4 rails_per_leaf=4", "tiers=1", false);
    }

    void givesWhatNewWould() {
        QFETCH(const QString, start);
        QFETCH(const QString, change);
        QFETCH(const bool, keepsHostLinks);
        const Design before = make(start);
        const Design after = restated(before, change);
        const Design fresh = make(start + ' ' + change);
        QCOMPARE(rulesOf(after), "");
        QCOMPARE(wiringFault(after), "");
        QCOMPARE(after.networks.size(), fresh.networks.size());
        for (const Network& network : fresh.networks) {
            // Out-of-band leaves that were added for switches which are gone stay, with their links.
            if (network.purpose != Purpose::OutOfBand) {
                QCOMPARE(shapeOf(after, network.name()), shapeOf(fresh, network.name()));
            }
        }
        QVERIFY(!keepsHostLinks || hostLinksOf(after).contains(hostLinksOf(before)));
        QVERIFY(restated(after, change) == after);
        QVERIFY(readDesign(designBytes(after), "saved") == after);
    }

    void twelveSpinesSetTheRatioAndRaiseNothing() {
        const Design design = restated(make("dgx-b200 su=4"), "spines=12");
        QCOMPARE(countsOf(design).oversubscription, 32.0 / 24);
        const std::vector<TierRow> tiers = tierTableOf(FabricIndex(design), design.mainNetwork());
        const auto cell = [&](int tier, TierColumn column) {
            const TierCell& found = tiers[tier].cells[static_cast<int>(column)];
            return found.value + (found.isStated ? " stated" : "");
        };
        QCOMPARE(cell(1, TierColumn::Count), "12 stated");
        QCOMPARE(cell(0, TierColumn::Uplinks), "24");
        QCOMPARE(cell(0, TierColumn::Ratio), "1.33");
        QCOMPARE(shapeOf(restated(design, "spines=auto"), "compute"),
                 shapeOf(make("dgx-b200 su=4"), "compute"));
    }

    void whoInsistsGetsTheDesignWithItsFindings() {
        const Design pod = make("dgx-b200 su=4");
        VERIFY_CONTAINS(errorOf([&] { restated(pod, "spines=12 uplinks=32"); }),
                        "32 leaves × 32 uplinks need 1,024 spine ports; 12 spines have 768");
        const Design forced = restated(pod, "spines=12 uplinks=32 insist=true");
        QCOMPARE(countsOf(forced).spines, 12);
        QCOMPARE(rulesOf(forced), "port-budget");
        QCOMPARE(rulesOf(fixAll(forced)), "");
    }

    void refusals_data() {
        QTest::addColumn<QString>("message");
        QTest::newRow("uplink=4") << "The nearest is \"uplinks\"";
        QTest::newRow("uplink_gbps=800") << "QM9700 cannot run a port at 800 Gb/s";
        QTest::newRow("su_nodes=40 uplinks=32") << "su_nodes=32; or try uplinks=24";
        QTest::newRow("peer_links=4") << "homes=2 or tiers=1";
        QTest::newRow("leaves=16 su_nodes=20") << "su_nodes=20 contradicts";
        QTest::newRow("node=hgx-b300 switch=sn5600 homes=2 peer_links=128")
            << "links of 400 Gb/s to other switches";
        QTest::newRow("storage.homes=2") << "homes";
        QTest::newRow("networks=converged") << "not removed, merged or split";
    }

    void refusals() {
        QFETCH(const QString, message);
        VERIFY_CONTAINS(
            errorOf([] { restated(make("dgx-b200 su=2 networks=all"), QTest::currentDataTag()); }), message);
    }

    void leavesForNewRacksTakeNoUplinksFromTheOthers() {
        const Design design =
            drop(make("rail-fabric node=hgx-h200 switch=arista-7060x6-64pe nodes=96 oversubscription=2"),
                 "rack:gb300-nvl72", 2);
        const Finding finding = findingsOf(design).open.front();
        QCOMPARE(rulesOf(applyEdit(design, editOf(finding.fix.value_or(Fix())))), "");
    }

    void theLaterOfLeavesAndSuNodesHolds() {
        const Design design = restated(make("dgx-b200 nodes=64 su_nodes=32"), "leaves=32");
        QCOMPARE(countsOf(design).leaves, 32);
        QCOMPARE(countsOf(restated(design, "su_nodes=32")).leaves, 16);
    }

    void anAwkwardCountOfUplinksIsRoundedUp() {
        // 19 uplinks spread evenly only over 19 spines.
        const Design design = make("dgx-b200 nodes=152 su_nodes=19");
        QCOMPARE(rulesOf(design), "");
        QCOMPARE(countsOf(make("dgx-b200 nodes=38 su_nodes=19")).spines, 5);
    }

    void serviceNetworksKeepTheirSwitchesWhenComputeChanges() {
        const Design before =
            make("rail-fabric node=hgx-h200 switch=arista-7060x6-64pe nodes=64 networks=converged");
        const Design after = restated(before, "switch=sn5600");
        const auto modelsOf = [](const Design& design) {
            QStringList models;
            for (const Device& device : design.devices) {
                if (device.isSwitch() && device.network == design.networkFor(Purpose::InBand)) {
                    models << device.hardware().id;
                }
            }
            return models;
        };
        QCOMPARE(modelsOf(after), modelsOf(before));
        QCOMPARE(rulesOf(after), "");
    }

    void aChassisOfUnknownHeightHasARackToItself() {
        const Design design = make("rail-fabric node=hgx-h200 switch=sn5600 spine=arista-7800r4-4 nodes=256");
        const auto loads = rackLoadsOf(design);
        for (const Device& device : design.devices) {
            if (device.tier == spineTier) {
                QCOMPARE(loads[device.rack].devices.size(), 1);
                QCOMPARE(device.rackU, 0);
                VERIFY_CONTAINS(describe(design.racks[device.rack], loads[device.rack]).str(),
                                "1 of unknown height");
            }
        }
        QCOMPARE(rulesOf(design), "");
    }

    void issuedCablesDoNotMoveForANewIntent() {
        const Design issued = issueRevision(make("dgx-b200 su=4"), {"A", "2026-01-01", {}});
        VERIFY_CONTAINS(errorOf([&] { restated(issued, "spines=8"); }), "locked links are in the way");
    }

    void storageIsSizedAgainstItsTarget() {
        const Design design = make("dgx-h100 su=4 storage_gbytes=450");
        QCOMPARE(summarize(FabricIndex(design)).storageNodes, 5); // Each has 4 × 200 Gb/s.
        QCOMPARE(rulesOf(design), "");
        QCOMPARE(intentOf(design, design.mainNetwork()).text("storage_gbytes"), "450");
    }

    void oneRackTooManyHasSeveralWaysOut() {
        const Design design = drop(make("dgx-b200 su=4"), "rack:dgx-b200", 1, "SU 1");
        const Finding finding = findingsOf(design).open.front();
        QList<int> added;
        for (const Fix& choice : finding.choices) {
            added << choice.size.added.switches;
            QCOMPARE(rulesOf(applyEdit(design, editOf(choice))), "");
        }
        QCOMPARE(added, (QList<int>{17, 24, 0}));
        QCOMPARE(finding.fix->title.str(), finding.choices.front().title.str());
    }
};

QTEST_GUILESS_MAIN(RestateTest)
#include "RestateTest.moc"
