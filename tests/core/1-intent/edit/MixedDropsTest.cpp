#include "support/Support.h"
#include "traffic/Traffic.h"

using namespace espalier;
using namespace espalier::test;

namespace {

QSet<QString> modelsOf(const Design& design, Tier tier) {
    QSet<QString> models;
    for (const Device& device : design.devices) {
        if (device.tier == tier && device.network == design.mainNetwork()) {
            models << device.hardware().id;
        }
    }
    return models;
}

} // namespace

class MixedDropsTest : public QObject {
    Q_OBJECT

private slots:

    void otherNodesJoinTheFabricAsItStands_data() {
        QTest::addColumn<QString>("start");
        QTest::addColumn<QString>("part");
        const auto row = [](const char* start, const char* part) {
            QTest::addRow("%s beside %s", part, start) << start << part;
        };
        row("rail-fabric node=hgx-h200 switch=arista-7060x6-64pe nodes=96 oversubscription=2 storage_nodes=4",
            "rack:gb300-nvl72");
        row("dgx-b300 su=2", "rack:gb300-nvl72");
        row("dgx-b200 su=2 switch=sn5600", "su:gb300-nvl72");
        row("dgx-b200 su=2", "su:dgx-a100");
        row("dgx-b200 su=2 networks=all", "rack:dgx-a100");
        row("dgx-a100 su=2", "rack:dgx-b200");
        row("ocp-xoc-1024", "rack:amd-mi355x");
    }

    void otherNodesJoinTheFabricAsItStands() {
        QFETCH(const QString, start);
        QFETCH(const QString, part);
        const Design before = make(start);
        const Design after = completeFabric(drop(before, part, 2));
        QCOMPARE(rulesOf(after), "");
        QCOMPARE(modelsOf(after, leafTier), modelsOf(before, leafTier));
        QVERIFY(hostLinksOf(after).contains(hostLinksOf(before)));
    }

    void aDroppedCoreGivesItsTierItsModel() {
        const Design design = completeFabric(drop(make("dgx-b200 su=4"), "core:q3400"));
        QCOMPARE(modelsOf(design, coreTier), QSet<QString>{"q3400"});
        QCOMPARE(rulesOf(design), "");
    }

    void appliancesBringTheirLeavesAndNetworks_data() {
        QTest::addColumn<QString>("network");
        QTest::addColumn<int>("links");
        QTest::newRow("storage-appliance") << "storage" << 4;
        QTest::newRow("management-server") << "in-band" << 2;
        QTest::newRow("border-link") << "in-band" << 1;
    }

    void appliancesBringTheirLeavesAndNetworks() {
        QFETCH(const QString, network);
        QFETCH(const int, links);
        const QString part = QString("appliance:") + QTest::currentDataTag();
        for (const char* start : {"dgx-b200 su=2", "dgx-b200 su=2 networks=all", "dgx-b300 networks=all"}) {
            const Design design = drop(drop(make(start), part, 3), part, 30);
            QCOMPARE(countsOf(design, network).hostLinks, 2 * 64 + 33 * links);
            QCOMPARE(rulesOf(design), "");
        }
    }

    void aFabricManagerTakesFreePorts() {
        QCOMPARE(rulesOf(drop(make("dgx-b200 nodes=60"), "appliance:ufm", 2)), "");
        VERIFY_CONTAINS(errorOf([] { drop(make("dgx-b300"), "appliance:ufm"); }), "manages InfiniBand");
    }

    void aDropGoesToTheNetworkThatIsShown() {
        const Design before = make("dgx-b200 networks=all");
        const auto inStorage = [&](const QString& part) {
            return applyDrop(before, {part, before.networkNamed("storage")}, Catalog::builtIn()).design;
        };
        const Design after = inStorage("host:host");
        QCOMPARE(countsOf(after, "storage").hostLinks, countsOf(before, "storage").hostLinks + 1);
        QCOMPARE(countsOf(after).links, countsOf(before).links);
        QCOMPARE(rulesOf(after), "");
        VERIFY_CONTAINS(errorOf([&] { inStorage("rack:fire-flyer-2"); }), "no port for the storage network");
    }

    void storageRunsWhatTheComputeNetworkDoes() {
        for (const Device& device : make("dgx-b300 networks=all").devices) {
            QVERIFY2(!device.isSwitch() || device.equipment->mode().protocol == Protocol::Ethernet,
                     qPrintable(device.name));
        }
    }

    void everyGpuIsAnEndpoint_data() {
        QTest::addColumn<double>("gbpsOfEach");
        QTest::newRow("fire-flyer-2") << 25.0;
        QTest::newRow("intel-gaudi3") << 600.0;
    }

    void everyGpuIsAnEndpoint() {
        QFETCH(const double, gbpsOfEach);
        const Design design = make(QString("rail-fabric nodes=6 node=") + QTest::currentDataTag());
        const Loads loads = computeLoads(FabricIndex(design), {design.mainNetwork()});
        QCOMPARE(loads.endpoints, 48);
        QCOMPARE(qRound(loads.offered.value()), qRound(48 * gbpsOfEach));
        QCOMPARE(qRound(100 * loads.maxUtilization), 100);
    }
};

QTEST_GUILESS_MAIN(MixedDropsTest)
#include "MixedDropsTest.moc"
