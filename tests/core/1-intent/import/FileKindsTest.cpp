#include "import/Import.h"
#include "support/Support.h"
#include "traffic/Traffic.h"

using namespace espalier;
using namespace espalier::test;

namespace {

/// "h1:eth1>leaf1:swp1", sorted.
QString linksOf(const Design& design) {
    QStringList links;
    for (const Link& link : design.links) {
        links << design.devices[link.a.device].name + ':' + design.portName(link.a) + '>' +
                     design.devices[link.b.device].name + ':' + design.portName(link.b);
    }
    links.sort();
    return links.join(' ');
}

constexpr const char* twoHosts = "h1:eth1>leaf1:swp1 h2:eth1>leaf1:swp2";
constexpr const char* header = "Source Device,Source Port,Destination Device,Destination Port\n";

class FileKindsTest : public QObject {
    Q_OBJECT
private slots:

    void sheets_data() {
        QTest::addColumn<QString>("text");
        const QString rows = "h1,eth1,leaf1,swp1\nh2,eth1,leaf1,swp2\n";
        QTest::newRow("near and far") << "Near End Host,Near End Intf,Far End Host,Far End Intf\n" + rows;
        QTest::newRow("Chinese") << "本端设备,本端端口,对端设备,对端端口\n" + rows;
        QTest::newRow("no header") << rows;
        QTest::newRow("ditto") << header + QString("h1,eth1,leaf1,swp1\nh2,eth1,〃,swp2\n");
        QTest::newRow("placeholders") << header + rows + "TBD,TBD,leaf1,swp3\n-,-,leaf1,swp4\n";
        QTest::newRow("case and domain") << header + rows + "LEAF1.lab.example,swp2,H2,eth1\n";
        QTest::newRow("emoji in a note") << "a_device,a_port,b_device,b_port,note\nh1,eth1,leaf1,swp1,"
                                            "👩‍🎨 ✅\nh2,eth1,leaf1,swp2,\n";
        QTest::newRow("Juniper") << "root@leaf1# run show lldp neighbors\nLocal Interface    Parent "
                                    "Interface    Chassis Id    Port info    System Name\nswp1 - "
                                    "00:22:83:09:57:c0 eth1 h1\nswp2 - 00:22:83:09:57:c1 eth1 h2\n";
        QTest::newRow("Arista without TTL")
            << "Port    Neighbor Device ID    Neighbor Port ID\nswp1 h1 eth1\nswp2 h2 eth1\n";
        QTest::newRow("containerlab")
            << "topology:\n  nodes:\n    leaf1: {kind: cvx}\n  links:\n    - endpoints: [\"leaf1:swp1\", "
               "\"h1:eth1\"]\n    - endpoints: [\"leaf1:swp2\", \"h2:eth1\"]\n";
        QTest::newRow("lldpd") << "lldp.swp1.chassis.name=h1\nlldp.swp1.port.ifname=eth1\nlldp.swp2.chassis."
                                  "name=h2\nlldp.swp2.port.descr=eth1\n";
    }

    void sheets() {
        QFETCH(QString, text);
        QCOMPARE(linksOf(importBytes(text.toUtf8(), "leaf1.txt").design), twoHosts);
    }

    void eachSwitchHasItsFileOfNeighbors() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("leaf1.txt"), "Port     Neighbor Device ID     Neighbor Port ID    TTL\n"
                                                "Et1      h1                     eth1                120\n"
                                                "Et49/1   spine1.example.com     Ethernet3/1         120\n");
        writeFile(folder.filePath("dump2.txt"), "spine1#show lldp neighbors\n"
                                                "Port     Neighbor Device ID     Neighbor Port ID    TTL\n"
                                                "Et3/1    leaf1.example.com      Ethernet49/1        120\n");
        const Design design = importFile(folder.path()).design;
        QCOMPARE(design.devices.size(), 3);
        QCOMPARE(design.links.size(), 2);
    }

    void aDiagnosticsDatabaseMayHaveBlanksAtItsLineEnds() {
        const QByteArray tables =
            "START_NODES \nNodeDesc,NumPorts,NodeType,NodeGUID \nh1 mlx5_0,1,1,0x01 \nleaf1,40,2,0x09 "
            "\nEND_NODES \n"
            "START_LINKS \nNodeGuid1,PortNum1,NodeGuid2,PortNum2 \n0x01,1,0x09,7 \nEND_LINKS \n";
        QCOMPARE(linksOf(importBytes(tables, "ibdiagnet2.db_csv").design), "h1:mlx5_0>leaf1:7");
    }

    void aDiagnosticsDatabaseIsReadFarIntoTheFile() {
        const QByteArray tables =
            "START_NODES\nNodeDesc,NumPorts,NodeType,NodeGUID\nh1 "
            "mlx5_0,1,1,0x01\nleaf1,40,2,0x09\nEND_NODES\n" +
            QByteArray("# A comment\n").repeated(1000) +
            "START_LINKS\nNodeGuid1,PortNum1,NodeGuid2,PortNum2\n0x01,1,0x09,7\nEND_LINKS\n";
        QCOMPARE(linksOf(importBytes(tables, "ibdiagnet2.db_csv").design), "h1:mlx5_0>leaf1:7");
    }

    void aPortColumnFollowsTheDeviceThatIsChosen() {
        const Imported read = importBytes(
            "Host,Host port,Planned switch,Planned port,Actual switch,Actual port\nh1,eth0,leaf1,1,leaf2,7\n",
            "list", Catalog::builtIn(), {{"b_device", "5"}});
        QCOMPARE(linksOf(read.design), "h1:eth0>leaf2:7");
    }

    void twoColumnsThatDifferOnlyFarDownAreTwoReadings() {
        QByteArray list = "Host,Host port,Planned switch,Planned port,Actual switch,Actual port\n";
        for (int row = 1; row <= 200; ++row) {
            list += QString("h%1,eth0,leaf1,%1,leaf%2,%1\n").arg(row).arg(row == 150 ? 2 : 1).toUtf8();
        }
        VERIFY_CONTAINS(errorOf([&] { importBytes(list, "list"); }), "can be read in two ways");
    }

    void aThirdEndInARowIsNamed() {
        const Imported read =
            importBytes("Host,Port,Switch A,Port A,Switch B,Port B\nh1,eth0,leaf1,1,leaf2,1\n", "list");
        VERIFY_CONTAINS(read.warnings.join(' '), "\"Host\" and \"Port\" look like a third end");
    }

    void aRangeIsALinkForEachPort() {
        const Design design = importBytes(header + QByteArray("leaf1,1-4,spine1,11-14\n"), "list").design;
        QCOMPARE(linksOf(design), "leaf1:1>spine1:11 leaf1:2>spine1:12 leaf1:3>spine1:13 leaf1:4>spine1:14");
    }

    void theEncodingCanBeStated() {
        const QByteArray list = header + QByteArray("\xD6\xF7\xBB\xFA,eth1,leaf1,swp1\n");
        QVERIFY(importBytes(list, "list", Catalog::builtIn(), {{"encoding", "GB18030"}})
                    .design.deviceNamed("主机")
                    .valid());
        VERIFY_CONTAINS(errorOf([&] {
                            importBytes(list, "list", Catalog::builtIn(), {{"encoding", "Klingon"}});
                        }),
                        "Klingon");
    }

    void statusesAreNamedAndBandwidthIsRead() {
        const Imported read = importBytes("StartDevice,StartPort,EndDevice,EndPort,BandWidth,Status\nh1,eth1,"
                                          "leaf1,1,100000,Done\nh2,eth1,leaf1,2,100000,Not installed\n",
                                          "list");
        VERIFY_CONTAINS(read.warnings.join(' '), "Not installed");
        QCOMPARE(read.design.speedOf(*read.design.links.begin()).value(), 100.0);
    }

    void aFakeNodeIsLeftOut() {
        const Imported read = importBytes(
            R"(graph g { pad [function="fake"]; h1:eth1 -- leaf1:swp1; h2:eth1 -- leaf1:swp2; leaf1:swp3 -- pad:swp1 })",
            "lab.dot");
        QCOMPARE(linksOf(read.design), twoHosts);
        VERIFY_CONTAINS(read.warnings.join(' '), "pad");
    }

    void aSwitchIsKnownByAnyMakersPortNames() {
        const Design design =
            importBytes(
                header + QByteArray(
                             "h1,eth1,leaf1,swp1\nleaf1,swp9,T1-1,hundredGigE1/2\nleaf1,swp10,T1-2,Gi0/0\n"),
                "list")
                .design;
        QCOMPARE(countsOf(design).spines, 2);
    }

    void aCollapsedCoreIsNoSpine() {
        QByteArray list = header + QByteArray("core1,swp31,core2,swp31\ncore1,swp32,core2,swp32\n");
        for (int host = 1; host <= 4; ++host) {
            list += QString("h%1,eth1,core1,swp%1\nh%1,eth2,core2,swp%1\n").arg(host).toUtf8();
        }
        const Design design = importBytes(list, "list").design;
        QCOMPARE(countsOf(design).leaves, 2);
        QCOMPARE(rulesOf(design), "");
    }

    void slurmHostListsAreExpanded() {
        const Imported read =
            importBytes("SwitchName=s0 Nodes=n[01-03,07]\nSwitchName=top Switches=s0\n", "topology.conf");
        QVERIFY(read.design.deviceNamed("n07").valid());
        QCOMPARE(read.design.links.size(), 5);
        VERIFY_CONTAINS(read.warnings.join(' '), "no ports");
    }

    void slurmsLastLineMayEndInABackslash() {
        const Imported read =
            importBytes("SwitchName=s0 Nodes=n[1-2]\nSwitchName=top Switches=s0 \\\n", "topology.conf");
        QCOMPARE(read.design.links.size(), 3);
    }

    void aSpeedThatIsAssumedIsSaidAndSaved() {
        const QByteArray list =
            "a_device,a_port,b_device,b_port,gbps\nh1,eth1,leaf1,1,100\nh2,eth1,leaf1,2,\n";
        const Design design = readDesign(designBytes(importBytes(list, "list").design), "saved");
        VERIFY_CONTAINS(headline(computeLoads(FabricIndex(design), {})).str(), "speeds assumed");
    }
};

} // namespace

QTEST_MAIN(FileKindsTest)
#include "FileKindsTest.moc"
