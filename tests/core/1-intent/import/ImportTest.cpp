#include "import/Import.h"

#include "compare/Comparison.h"
#include "formats/Formats.h"
#include "support/Support.h"

#include <QStringEncoder>

using namespace espalier;
using namespace espalier::test;

namespace {

Design exportedAndRead(const Design& design, const QString& format) {
    const QTemporaryDir folder;
    exportFile(folder.filePath("out"), design, formatNamed(format), {});
    return importFile(folder.filePath("out")).design;
}

QString wiresOf(const QByteArray& bytes, const Settings& settings = {}) {
    const Design design = importBytes(bytes, "list", Catalog::builtIn(), settings).design;
    QStringList wires;
    for (const Link& link : design.links) {
        wires << design.devices[link.a.device].name + '>' + design.devices[link.b.device].name + '@' +
                     QString::number(design.speedOf(link).value());
    }
    wires.sort();
    return wires.join(' ');
}

const char* const dump =
    R"dump(Switch 36 "S-0000000000000001" # "MF0;leaf1:MQM8700/U1" base port 0 lid 1 lmc 0
[1] "H-0000000000000010"[1](10) # "node1 mlx5_0" lid 2 4xHDR
[2] "H-0000000000000020"[1](20) # "node1 mlx5_1" lid 3 4xHDR
[3] "H-0000000000000030"[1](30) # "MT4123 ConnectX6 Mellanox Technologies" lid 4 4xEDR
[4] "H-0000000000000040"[1](40) # "MT4123 ConnectX6 Mellanox Technologies" lid 5 4xHDR
[5] "H-0000000000000050"[1](50) # "Mellanox Technologies Aggregation Node" lid 6 4xHDR
)dump";

class ImportTest : public QObject {
    Q_OBJECT
private slots:

    void whatWeWriteReadsBack_data() {
        QTest::addColumn<QString>("blueprint");
        QTest::addColumn<QString>("format");
        for (const char* format : {"links-csv", "xlsx", "dot", "topo", "netbox", "ibnetdiscover"}) {
            for (const char* blueprint : {"dgx-b200 su=2", "gb200-nvl72 su=1", "fat-tree ports=4 tiers=3"}) {
                QTest::addRow("%s %s", format, blueprint) << blueprint << format;
            }
        }
        for (const char* format : {"links-csv", "xlsx", "cvt-xlsx", "dot", "netbox"}) {
            QTest::addRow("%s planes", format) << "dgx-b300 su=1" << format;
            QTest::addRow("%s networks", format) << "dgx-h100 su=1 networks=all" << format;
        }
    }

    void whatWeWriteReadsBack() {
        QFETCH(QString, blueprint);
        QFETCH(QString, format);
        const Design design = make(blueprint);
        const Design read = exportedAndRead(design, format);
        const Comparison comparison(design, read, false);
        for (const Difference& difference : comparison.differences()) {
            QFAIL(qPrintable(comparison.instructionFor(difference).str()));
        }
        QCOMPARE(comparison.unverified().size(), 0);
        QCOMPARE(read.links.size(), design.links.size());
        QCOMPARE(countsOf(read).leaves, countsOf(design).leaves);
        QCOMPARE(countsOf(read).spines, countsOf(design).spines);
        QCOMPARE(countsOf(read).planes, countsOf(design).planes);
        QCOMPARE(rulesOf(read), rulesOf(design));
        QCOMPARE(designBytes(readDesign(designBytes(read), "saved")), designBytes(read));
    }

    void sheetsAsPeopleSaveThem_data() {
        QTest::addColumn<QByteArray>("bytes");
        const QString clean = "Source device,Source port,Destination device,Destination "
                              "port,Speed\nnœud1,eth0,leaf1,1,400\nnode2,eth0,leaf1,2,400\n";
        QTest::newRow("clean") << clean.toUtf8();
        QTest::newRow("BOM, CRLF") << "\xEF\xBB\xBF" + QString(clean).replace("\n", "\r\n").toUtf8();
        QTest::newRow("UTF-16, tabs") << QByteArray(QStringEncoder(
            QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(QString(clean).replace(',', '\t')));
        QTest::newRow("Windows-1252") << clean.toUtf8().replace("œ", "\x9C");
        QTest::newRow("semicolons") << QString(clean).replace(',', ';').replace("400", "400,0").toUtf8();
        QTest::newRow("title") << ("Hall 2\n\n" + clean.toUpper().section('\n', 0, 0) + "\n\n" +
                                   clean.section('\n', 1).replace(",", " , ").replace("400", "400 Gb/s"))
                                      .toUtf8();
        QTest::newRow("both ends") << (clean + "leaf1,2,node2,eth0,400G\n").toUtf8();
    }

    void sheetsAsPeopleSaveThem() {
        QFETCH(QByteArray, bytes);
        QCOMPARE(wiresOf(bytes), "node2>leaf1@400 nœud1>leaf1@400");
    }

    void otherColumnsCanBeMapped() {
        const QByteArray sheet = "w,x,y,z\nnode1,left,leaf1,1\nnode2,left,leaf1,2\n";
        QVERIFY_THROWS_EXCEPTION(UnknownColumns, wiresOf(sheet));
        QCOMPARE(wiresOf(sheet, {{"a_device", "w"}, {"a_port", "x"}, {"b_device", "y"}, {"b_port", "4"}}),
                 "node1>leaf1@0 node2>leaf1@0");
    }

    void aDumpNamesHostsByTheirAdapters() {
        const Design design = importBytes(dump, "dump").design;
        QCOMPARE(summarize(FabricIndex(design)).nodes, 3);
        QCOMPARE(countsOf(design).links, 4);
        VERIFY_CONTAINS(wiresOf(dump), "node1>leaf1@200 node1>leaf1@200");
        VERIFY_CONTAINS(wiresOf(dump), ">leaf1@100");
        QCOMPARE(wiresOf(QByteArray("Last login: today\r\n$ ibnetdiscover\r\n") + dump + "$ exit\r\n"),
                 wiresOf(dump));
    }

    void aCutDumpGivesWhatItHolds() {
        const Imported cut = importBytes(QByteArray(dump).left(QByteArray(dump).indexOf("[3]") + 12), "dump");
        QCOMPARE(countsOf(cut.design).links, 2);
        QVERIFY(!cut.warnings.isEmpty());
    }

    void aListWithoutSpeedsOrModelsMatchesItsPlan_data() {
        QTest::addColumn<bool>("byAdapter");
        QTest::newRow("by adapter") << true;
        QTest::newRow("by port") << false;
    }

    void aListWithoutSpeedsOrModelsMatchesItsPlan() {
        QFETCH(const bool, byAdapter);
        const Design plan = make("dgx-h100 su=2");
        QString list = "A-Node,A-Port,Z-Node,Z-Port\n";
        for (const Link& link : plan.links) {
            const QString alias = plan.portAt(link.a)->alias;
            list += QStringList{plan.devices[link.a.device].name,
                                byAdapter && !alias.isEmpty() ? alias + "/P1" : plan.portName(link.a),
                                plan.devices[link.b.device].name, plan.portName(link.b)}
                        .join(',') +
                    '\n';
        }
        const Design read = importBytes(list.toUtf8(), "list").design;
        QCOMPARE(Comparison(plan, read, false).summary().str(), "No difference in 1,024 links");
        QCOMPARE(computeLoads(FabricIndex(read), {}).throughput, 1.0);
        QCOMPARE(read.devices[read.deviceNamed("su1-leaf0")].rails.toString(), "0");
    }

    void otherCablesAreLeftOut() {
        const Imported read = importBytes(
            "side_a_device,side_a_type,side_a_name,side_b_device,side_b_type,side_b_name\nnode1,dcim."
            "interface,eth0,leaf1,dcim.interface,swp1\nnode1,dcim.powerport,PSU1,pdu1,dcim.poweroutlet,1\n",
            "list");
        QCOMPARE(countOf(read.design.links), 1);
        VERIFY_CONTAINS(read.warnings.join(' '), "line 3");
    }

    void protocolsStayApart() {
        const Design mixed =
            importBytes("A-Node,A-Port,Z-Node,Z-Port,Protocol\nnode1,mlx5_0,leaf1,1,ib\nnode2,mlx5_0,leaf1,2,"
                        "ib\nnode1,eth0,leaf2,swp1,ethernet\nnode2,eth0,leaf2,swp2,ethernet\n",
                        "list")
                .design;
        QCOMPARE(countOf(mixed.networks), 2);
    }

    void aPortUsedTwiceIsNamed() {
        const QByteArray head = "a_device,a_port,b_device,b_port\nnode1,eth0,leaf1,1/1\n";
        const QString clash = errorOf([&] { wiresOf(head + "node2,eth0,leaf1,1/1\n"); });
        QVERIFY2(clash.contains("list") && clash.contains('2') && clash.contains('3') &&
                     clash.contains("leaf1"),
                 qPrintable(clash));
    }

    void aPortThatBecameADateIsNamed() {
        const QByteArray head = "a_device,a_port,b_device,b_port\nnode1,eth0,leaf1,1/1\n";
        VERIFY_CONTAINS(errorOf([&] { wiresOf(head + "node2,eth0,leaf1,3-Jan\n"); }), "date");
    }

    void whatIsNoListIsNamed_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("empty") << QByteArray();
        QTest::newRow("a program") << QByteArray("\x7f"
                                                 "ELF\0\0\1\2",
                                                 8);
        QTest::newRow("prose") << QByteArray("Dear diary,\nnothing today.\n");
        QTest::newRow("one long line") << QByteArray(100'000, 'x');
    }

    void whatIsNoListIsNamed() {
        QFETCH(const QByteArray, bytes);
        VERIFY_CONTAINS(errorOf([&] { wiresOf(bytes); }), "list");
    }
};

} // namespace

QTEST_MAIN(ImportTest)
#include "ImportTest.moc"
