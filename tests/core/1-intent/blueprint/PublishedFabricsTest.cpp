#include "base/Files.h"
#include "base/Sheet.h"
#include "support/Support.h"

using namespace espalier;
using namespace espalier::test;

class PublishedFabricsTest : public QObject {
    Q_OBJECT

private slots:

    /// Other operators' fabrics, on stand-ins that have their hardware's port counts and speeds.
    void counts_data() {
        QTest::addColumn<QStringList>("row");
        const Sheet sheet = Sheet::fromText(
            QString::fromUtf8(readFile(QFINDTESTDATA("../../../data/fabrics/counts.csv"))), "counts.csv");
        for (int row = 1; row < sheet.rows(); ++row) {
            QTest::newRow(qPrintable(sheet.cells(row).front())) << sheet.cells(row);
        }
    }

    void counts() {
        QFETCH(const QStringList, row);
        Catalog catalog = Catalog::builtIn();
        QCOMPARE(
            catalog.addFile("stand-ins", readFile(QFINDTESTDATA("../../../data/fabrics/stand-ins.json"))),
            QStringList());
        const Design design = make("rail-fabric " + row[1], catalog);
        const NetworkSummary found = countsOf(design);
        const QList<int> counted{found.leaves, found.spines, found.hostLinks, found.leafSpineLinks,
                                 found.peerLinks};
        for (int column = 0; column < counted.size(); ++column) {
            if (!row[column + 2].isEmpty()) {
                QCOMPARE(counted[column], row[column + 2].toInt());
            }
        }
        for (const Link& link : design.links) {
            if (design.devices[link.a.device].tier < design.devices[link.b.device].tier &&
                design.devices[link.b.device].tier <= spineTier) {
                QCOMPARE(design.speedOf(link).value(),
                         row.value(design.devices[link.a.device].isNode() ? 7 : 8).toDouble());
            }
        }
        QCOMPARE(rulesOf(design), "");
        QCOMPARE(wiringFault(design), "");
    }

    void blueprintsWithASource_data() {
        QTest::addColumn<QList<int>>("expected"); // Leaves, spines and peer links.
        QTest::newRow("dgx-h100-whole-pod") << QList<int>{32, 16, 0};
        QTest::newRow("enterprise-b300") << QList<int>{32, 16, 0};
        QTest::newRow("enterprise-gb300") << QList<int>{32, 12, 0};
        QTest::newRow("collapsed-core") << QList<int>{2, 0, 48};
        QTest::newRow("juniper-lab") << QList<int>{16, 4, 0};
        QTest::newRow("ocp-xoc-1024") << QList<int>{32, 16, 0};
        QTest::newRow("alibaba-hpn") << QList<int>{240, 120, 0};
        QTest::newRow("meta-24k") << QList<int>{1536, 128, 0};
        QTest::newRow("leonardo-shape") << QList<int>{414, 414, 4554};
    }

    void blueprintsWithASource() {
        QFETCH(const QList<int>, expected);
        QVERIFY(!blueprintNamed(QTest::currentDataTag()).source.isEmpty());
        const Design design = make(QTest::currentDataTag());
        const NetworkSummary found = countsOf(design);
        QCOMPARE((QList<int>{found.leaves, found.spines, found.peerLinks}), expected);
        QCOMPARE(rulesOf(design), "");
    }

    void theWholePodHasWhatNvidiaLists() {
        const Design pod = make("dgx-h100-whole-pod");
        const Summary summary = summarize(FabricIndex(pod));
        QCOMPARE(
            (QList<int>{summary.nodes, summary.storageNodes, summary.managementNodes, summary.borderLinks}),
            (QList<int>{127, 24, 4, 4}));
        QCOMPARE(std::ranges::count_if(pod.devices, &Device::isManager), 4);
        QCOMPARE(countsOf(pod, "storage").switches(), 16);
        QCOMPARE(countsOf(pod, "storage").hostLinks, 2 * 127 + 2 * 48 + 4);
        QVERIFY(readDesign(designBytes(pod), "pod") == pod);
    }
};

QTEST_GUILESS_MAIN(PublishedFabricsTest)
#include "PublishedFabricsTest.moc"
