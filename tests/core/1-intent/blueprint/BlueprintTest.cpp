#include "support/Support.h"

using namespace espalier;
using namespace espalier::test;

class BlueprintTest : public QObject {
    Q_OBJECT

private slots:

    void aPrimeCountOfLeavesDoesNotMultiplyTheCores() {
        const auto switchesFor = [](const char* nodes) {
            return countsOf(make(QString("rail-fabric node=dgx-a100 switch=qm8700 rails_per_leaf=8 nodes=") +
                                 nodes))
                .switches();
        };
        QVERIFY(switchesFor("101") <= switchesFor("103"));
        QVERIFY(switchesFor("113") <= switchesFor("115"));
    }

    /// The published, reported and derived figures that docs/reference/sizing.md names the basis of.
    void referenceCounts_data() {
        QTest::addColumn<QList<int>>(
            "expected"); // GPUs, nodes, leaves, spines, cores, and the links of each tier.
        const auto row = [](const char* design, const QList<int>& counts) {
            QTest::newRow(design) << counts;
        };
        row("dgx-h100 su=1 ufm=true", {248, 31, 8, 4, 0, 252, 256, 0});
        row("dgx-h100 su=3 ufm=true", {760, 95, 24, 16, 0, 764, 768, 0});
        row("dgx-h100 su=4 ufm=true", {1016, 127, 32, 16, 0, 1020, 1024, 0});
        row("dgx-b200 su=4 ufm=true", {1016, 127, 32, 16, 0, 1020, 1024, 0});
        row("dgx-b200 su=2 ufm=false", {512, 64, 16, 8, 0, 512, 512, 0});
        row("dgx-b200 su=4 ufm=false", {1024, 128, 32, 16, 0, 1024, 1024, 0});
        row("dgx-b200 su=8 ufm=false", {2048, 256, 64, 32, 0, 2048, 2048, 0});
        row("dgx-b200 su=16 ufm=false", {4096, 512, 128, 128, 64, 4096, 4096, 4096});
        row("dgx-b200 su=64 ufm=false", {16384, 2048, 512, 512, 256, 16384, 16384, 16384});
        row("dgx-b200 su=16 switch=sn5600", {8192, 1024, 128, 64, 0, 8192, 8192, 0});
        row("dgx-b300 su=1", {512, 64, 16, 8, 0, 1024, 1024, 0});
        row("dgx-b300 su=16", {8192, 1024, 256, 128, 0, 16384, 16384, 0});
        row("dgx-b300-xdr su=1", {576, 72, 8, 4, 0, 576, 576, 0});
        row("dgx-b300-xdr su=4", {2304, 288, 32, 18, 0, 2304, 2304, 0});
        row("dgx-b300-xdr su=18", {10368, 1296, 144, 72, 0, 10368, 10368, 0});
        row("gb200-nvl72 su=1 ufm=false", {576, 144, 32, 9, 0, 576, 576, 0});
        row("gb200-nvl72 su=2 ufm=false", {1152, 288, 64, 48, 18, 1152, 1152, 1152});
        row("gb200-nvl72 su=16 ufm=false", {9216, 2304, 512, 384, 144, 9216, 9216, 9216});
        row("gb200-nvl72 su=16 nic=cx8", {9216, 2304, 128, 72, 0, 9216, 9216, 0});
        row("gb300-nvl72 su=2", {1152, 288, 16, 8, 0, 1152, 1152, 0});
        row("gb300-nvl72 su=16", {9216, 2304, 128, 72, 0, 9216, 9216, 0});
        row("fat-tree ports=16 tiers=2", {0, 128, 16, 8, 0, 128, 128, 0});
        row("fat-tree ports=36 tiers=2", {0, 648, 36, 18, 0, 648, 648, 0});
        row("fat-tree ports=144 tiers=2", {0, 10368, 144, 72, 0, 10368, 10368, 0});
        row("fat-tree ports=4 tiers=3", {0, 16, 8, 8, 4, 16, 16, 16});
        row("fat-tree ports=36 tiers=2 oversubscription=2", {0, 864, 36, 12, 0, 864, 432, 0});
        row("k-ary-n-tree k=4 n=3", {0, 64, 16, 16, 16, 64, 64, 64});
        row("dgx-b200 su=5", {1280, 160, 40, 32, 0, 1280, 1280, 0});
        row("dgx-b200 nodes=100", {800, 100, 32, 16, 0, 800, 1024, 0});
        row("dgx-b200 su=11", {2816, 352, 88, 88, 64, 2816, 2816, 2816});
        row("dgx-h200 su=13", {3328, 416, 104, 104, 64, 3328, 3328, 3328});
        row("dgx-h100 su=32", {8192, 1024, 256, 256, 128, 8192, 8192, 8192});
        row("dgx-h100 nodes=127 ufm=true", {1016, 127, 32, 16, 0, 1020, 1024, 0});
        row("dgx-a100 su=2", {320, 40, 16, 10, 0, 320, 320, 0});
        row("gb200-nvl72 su=3", {1728, 432, 96, 72, 36, 1728, 1728, 1728});
        row("gb200-nvl72 su=4", {2304, 576, 128, 96, 36, 2304, 2304, 2304});
        row("rail-fabric nodes=8 rails_per_leaf=4", {64, 8, 2, 2, 0, 64, 64, 0});
        row("nvl72", {72, 72, 18, 0, 0, 1296, 0, 0});
        row("cloudmatrix-384", {384, 384, 336, 112, 0, 2688, 5376, 0});
        row("gh200-nvl32", {32, 32, 18, 0, 0, 576, 0, 0});
    }

    void referenceCounts() {
        QFETCH(const QList<int>, expected);
        const Design design = make(QTest::currentDataTag());
        const Summary summary = summarize(FabricIndex(design));
        const NetworkSummary& counts = summary.networks.front();
        QCOMPARE((QList<int>{summary.gpus, summary.nodes, counts.leaves, counts.spines, counts.cores,
                             counts.hostLinks, counts.leafSpineLinks, counts.spineCoreLinks}),
                 expected);
        QCOMPARE(rulesOf(design), "");
        QCOMPARE(wiringFault(design), "");
    }

    void allNetworks_data() {
        QTest::addColumn<int>("unused");
        for (const char* design :
             {"dgx-h100 su=4 ufm=true", "dgx-b200 su=11", "dgx-b300 su=3", "dgx-b300-xdr ufm=true",
              "gb200-nvl72 su=2", "gb300-nvl72 nodes=150", "dgx-a100 su=7"}) {
            QTest::newRow(design) << 0;
        }
    }

    void allNetworks() {
        const Design design = make(QTest::currentDataTag() + QString(" networks=all"));
        QCOMPARE(rulesOf(design), "");
        QCOMPARE(wiringFault(design), "");
        const Summary summary = summarize(FabricIndex(design));
        QCOMPARE(countsOf(design, "storage").hostLinks, 2 * summary.nodes);
        QCOMPARE(countsOf(design, "in-band").hostLinks, 2 * summary.nodes);
        QVERIFY(countsOf(design, "out-of-band").hostLinks >= summary.nodes + countsOf(design).switches());
        QVERIFY(countsOf(design, "storage").oversubscription <= 4.0 / 3 + 1e-9);
    }

    void refusals_data() {
        QTest::addColumn<QString>("message");
        const auto row = [](const char* design, const char* message) { QTest::newRow(design) << message; };
        row("dgx-b2000", "The nearest is \"dgx-b200\"");
        row("dgx-b200 sus=4", "The nearest is \"su\"");
        row("dgx-b200 su=0", "whole number from 1");
        row("dgx-b200 su=999999999", "whole number from 1");
        row("dgx-b200 switch=qm9701", "qm9700");
        row("dgx-b200 su=300", "nearest that works is su=256");
        row("dgx-b200 su=2 nodes=65", "nodes=64, or su=3");
        row("dgx-b200 su=4 planned_su=2", "planned_su=4");
        row("dgx-b200 nodes_per_rack=7", "nodes_per_rack=6");
        row("dgx-b300 ufm=true", "UFM manages InfiniBand");
        row("dgx-b300 gbps=800", "nearest that works is planes=2 gbps=400");
        row("rail-fabric node=dgx-b300 switch=sn5600 planes=1", "nearest that works is planes=2");
        row("rail-fabric nodes=300 tiers=2", "nodes=256; or try tiers=3");
        row("rail-fabric rails_per_leaf=3", "rails_per_leaf=2");
        row("gb200-nvl72 su=17", "su=16");
        row("fat-tree ports=16 hosts=129", "hosts=128");
        row("fat-tree ports=1024 tiers=8", "limit");
        row("k-ary-n-tree k=64 n=8", "limit");
    }

    void refusals() {
        QFETCH(const QString, message);
        const QString said = errorOf([] { make(QTest::currentDataTag()); });
        VERIFY_CONTAINS(said, message);
    }

    void theImpossibleTutorialDesignsShowTheArithmetic() {
        const Design small = make("fat-tree ports=16 leaves=64 spines=16");
        QCOMPARE(rulesOf(small), "port-budget");
        VERIFY_CONTAINS(findingsOf(small).open.front().message().str(),
                        "64 leaves × 8 uplinks = 512, but 16 spines × 16 ports = 256");
        const Design large = make("fat-tree ports=36 leaves=324 spines=36");
        QCOMPARE(rulesOf(large), "port-budget");
        VERIFY_CONTAINS(findingsOf(large).open.front().title.str(), "5,832 uplinks meet 1,296 ports");
        QCOMPARE(rulesOf(fixAll(small)), "");
    }

    void twoLeavesInThreeTiersShareTheirSpines() {
        QCOMPARE(rulesOf(make("fat-tree ports=36 tiers=3 hosts=40 oversubscription=2 spare=10")), "");
    }

    void randomSettingsAreWiredRight() {
        QRandomGenerator random(7);
        const auto pick = [&](const QStringList& choices) { return choices[random.bounded(choices.size())]; };
        const auto upTo = [&](int most) { return QString::number(random.bounded(1, most + 1)); };
        int built = 0;
        for (int trial = 0; trial < 150; ++trial) {
            const QString ratio =
                " oversubscription=" + pick({"1", "1", "2", "3", "1.5"}) + " spare=" + pick({"0", "0", "10"});
            const QString settings = pick(
                {pick({"dgx-a100", "dgx-h100", "dgx-b300", "dgx-b300-xdr", "gb200-nvl72", "gb300-nvl72"}) +
                     " nodes=" + upTo(420) + " ufm=" + pick({"true", "false"}),
                 "rail-fabric node=" + pick({"dgx-b200", "dgx-b300"}) +
                     " switch=" + pick({"qm9700", "sn5600", "generic-24"}) +
                     " rails_per_leaf=" + pick({"1", "2", "8"}) + " nodes=" + upTo(200) + ratio,
                 "fat-tree ports=" + pick({"8", "12", "20", "36"}) + " tiers=" + pick({"2", "3", "4"}) +
                     " hosts=" + upTo(500) + ratio});
            Design design;
            if (const QString refusal = errorOf([&] { design = make(settings); }); !refusal.isEmpty()) {
                VERIFY_CONTAINS(refusal, "nearest that works");
                continue;
            }
            ++built;
            const Network& network = *design.networks.begin();
            QVERIFY2(wiringFault(design).isEmpty(), qPrintable(settings + ": " + wiringFault(design)));
            QVERIFY2(countsOf(design).oversubscription <= network.oversubscription + 1e-9,
                     qPrintable(settings));
            const bool singleUplinks =
                std::ranges::any_of(design.devices, [](const Device& device) { return device.upPorts == 1; });
            const QString found = rulesOf(design);
            QVERIFY2(found.isEmpty() || (singleUplinks && found == "single-point-of-failure"),
                     qPrintable(settings + ": " + found));
        }
        QVERIFY(built > 100);
    }
};

QTEST_GUILESS_MAIN(BlueprintTest)
#include "BlueprintTest.moc"
