#include "edit/Naming.h"
#include "edit/RoomEdits.h"
#include "support/Support.h"

using namespace espalier;
using namespace espalier::test;

namespace {

struct Case {
    const char* name;
    const char* start;
    std::function<Design(const Design&)> damage;
    const char* rules; ///< Exactly these findings; the first is the one in question.
    const char* says;
    bool fixable = true;
};

auto without(const char* device) {
    return [device](const Design& design) { return removeDevices(design, {design.deviceNamed(device)}); };
}

auto unplugged(const QStringList& ends) {
    return [ends](Design design) {
        for (const QString& end : ends) {
            design = removeLinks(design, {linkAt(design, end)});
        }
        return design;
    };
}

auto swapped(const char* one, const char* other) {
    return [=](const Design& design) {
        return swapUpperEnds(design, linkAt(design, one), linkAt(design, other));
    };
}

auto moved(const char* link, const char* to) {
    return [=](const Design& design) {
        return moveLinkEnd(design, linkAt(design, link), Side::B, design.endNamed(to));
    };
}

auto linked(const char* from, const char* to) {
    return [=](const Design& design) { return addLink(design, design.endNamed(from), design.endNamed(to)); };
}

auto inMode(const char* device, const char* mode) {
    return [=](const Design& design) {
        return setMode(design, {design.deviceNamed(device)}, PortMode::parse(mode));
    };
}

auto targeting(NetworkTargets targets) {
    return [=](const Design& design) { return setTargets(design, design.mainNetwork(), targets); };
}

auto inRoom(const QString& settings) {
    return [=](const Design& design) { return setRoom(design, Settings::parse(settings.split(' '))); };
}

const std::vector<Case>& cases() {
    const auto fromEquipment = [](const Design& design) { return design; };
    const auto inRack = [](const char* rack, const char* setting) {
        return [=](const Design& design) {
            return setRack(design, design.rackNamed(rack), Settings::parse({setting}));
        };
    };
    static const std::vector<Case> list{
        {"too far for multimode", "dgx-b200 su=2 media=multimode", inRack("A01", "row=30"), "reach",
         "multimode reaches 50 m"},
        {"too far for anything", "dgx-b200 su=2", inRack("A01", "row=300"), "reach", "past 500 m", false},
        {"a short cable", "dgx-b200",
         [](const Design& design) { return chooseCable(design, {LinkId(0)}, {}, Metres(3)); }, "reach",
         "set to 3 m"},
        {"an overlap", "dgx-b200",
         [](const Design& design) { return moveDevice(design, DeviceId(1), design.rackNamed("A01"), 5); },
         "rack-space", "(U5–14) overlaps"},
        {"a low rack", "dgx-b200", inRack("N01", "height_u=42"), "rack-space", "past the rack's 42 U"},
        {"a weak feed", "dgx-b200", inRack("A03", "limit_kw=20"), "rack-power", "28.7 kW"},
        {"optics of another generation",
         "rail-fabric node=dgx-b200 switch=q3450-ld nodes=4 rails_per_leaf=8 tiers=1",
         [](const Design& design) { return design; }, "no-medium", "to the MPO-12 cage", false},
        {"a weak floor", "dgx-b200", inRack("A03", "limit_kg=200"), "rack-weight", "284 kg"},
        {"a hall too short", "dgx-b200", inRoom("rows=1 positions=40"), "hall-space", "Outside the hall",
         false},
        {"a weak row", "dgx-b200", inRoom("row_kw=400"), "row-power", "its limit is 400 kW", false},
        {"a narrow tray", "dgx-b200", inRoom("tray_width_mm=20"), "tray-fill", "needs a width of", false},
        {"poor connectors", "dgx-b200 su=4", inRoom("cabling=structured pair_loss_db=0.9"), "loss-budget",
         "dB", false},
        {"a rack too many", "dgx-b200 su=2",
         [](const Design& design) { return drop(design, "rack:dgx-b200", 1, "SU 1"); }, "port-budget",
         "needs 34 down ports and has 32"},
        {"an uplink too many", "dgx-b200 su=3", linked("su1-leaf0", "spine01"), "port-budget",
         "33 uplinks meet 32 ports"},
        {"a port twice", "dgx-b200 su=3", moved("su1-leaf0:1/17/1", "spine01:1/2/1"), "port-conflict",
         "2 links share spine01 1/2/1"},
        {"a port that the mode lacks", "dgx-b300",
         [](const Design& design) {
             return setCageMode(design, design.deviceNamed("su1-leaf0-p0"), 1,
                                PortMode::parse("1x400G-ethernet"));
         },
         "port-conflict", "cage 1 port 2"},
        {"a crossed pair", "dgx-b200 su=2", swapped("su2-node11:OSFP3P1", "su2-node11:OSFP4P1"),
         "rail-mismatch", "Rails 2 and 3 are crossed on su2-node11"},
        {"a pair crossed between hosts", "dgx-b200", swapped("su1-node01:OSFP3P1", "su1-node02:OSFP4P1"),
         "rail-mismatch", "su1-node01 and su1-node02"},
        {"a port on a full leaf of another rail", "dgx-b200", moved("su1-node01:OSFP4P2", "su1-leaf5"),
         "rail-mismatch", "OSFP4P2 (rail 0) goes to su1-leaf5"},
        {"a leaf set to another rail", "dgx-b200",
         [](const Design& design) {
             return setRails(design, {design.deviceNamed("su1-leaf3")}, RailSet::parse("4"));
         },
         "rail-mismatch", "all its 32 links come from rail 3"},
        {"crossed planes", "dgx-b300", swapped("su1-node01:OSFP1P1", "su1-node01:OSFP1P2"), "plane-mismatch",
         "Planes 0 and 1 are crossed"},
        {"uplinks across planes", "dgx-b300", swapped("su1-leaf0-p0:swp33s0", "su1-leaf0-p1:swp33s0"),
         "plane-mismatch", "joined by 2 links"},
        {"a leaf set to another plane", "dgx-b300",
         [](const Design& design) {
             return setPlane(design, {design.deviceNamed("su1-leaf0-p0")}, Plane(1));
         },
         "plane-mismatch", "is in the wrong plane"},
        {"a storage port on a compute leaf", "dgx-b200", linked("su1-node01:storage1", "su1-leaf0"),
         "network-mismatch", "1 storage port goes to a switch of the compute network"},
        {"a spine too many", "dgx-b200 su=4",
         [](const Design& design) { return drop(design, "spine:qm9700"); }, "uneven-uplinks",
         "17 spines do not divide 32 uplinks evenly; 16 do"},
        {"an Ethernet node", "dgx-b200", inMode("su1-node01", "1x400G-ethernet"), "protocol-mismatch",
         "Ethernet meets InfiniBand at su1-node01"},
        {"an Ethernet spine", "dgx-b200 su=2",
         [](const Design& design) { return drop(without("spine08")(design), "spine:sn5600"); },
         "protocol-mismatch", "at spine08"},
        {"ConnectX-8 at 800G Ethernet", "dgx-b300", inMode("su1-node01", "1x800G-ethernet"),
         "nic-mode speed-mismatch", "ConnectX-8 cannot run as 1 × 800G Ethernet"},
        {"an SU without spines", "dgx-b200",
         [](const Design&) { return drop(Design::blank(), "su:dgx-b200"); }, "partitioned",
         "It takes 4 spines"},
        {"namesakes", "dgx-b200",
         [](const Design& design) {
             return renameDevices(design, {design.deviceNamed("spine02")}, "spine01");
         },
         "duplicate-name", "2 devices are named spine01"},
        {"a deleted spine", "dgx-b200 su=4 ufm=true", without("spine07"), "oversubscription", "1.07:1"},
        {"a deleted spine under cores", "dgx-b200 su=9", without("spine07"), "oversubscription", "8 leaves"},
        {"a deleted core", "gb200-nvl72 su=2", without("core02"), "oversubscription", "8 spines"},
        {"two missing uplinks", "dgx-b200 su=4", unplugged({"su3-leaf3:1/23/1", "su3-leaf3:1/23/2"}),
         "oversubscription", "2 links are missing, to spine07"},
        {"a target that the leaves miss", "fat-tree ports=12 oversubscription=2", targeting({}),
         "oversubscription", "2:1 (down:up)"},
        {"a missing uplink that the ratio bears", "dgx-b200 nodes=20", unplugged({"su1-leaf3:1/23/1"}),
         "uneven-uplinks", "has 31, and its peers have 32"},
        {"a lopsided leaf", "dgx-b200 su=3", moved("su1-leaf0:1/17/1", "spine02"), "uneven-uplinks",
         "3 links to one switch above and 1"},
        {"spines that do not divide", "fat-tree ports=64 leaves=24 spines=12", fromEquipment,
         "uneven-uplinks", "It takes 16 spines"},
        {"an empty port", "dgx-b200", unplugged({"su1-node07:OSFP2P1"}), "unwired-port",
         "su1-node07 OSFP2P1 is not wired"},
        {"a deleted leaf", "dgx-b200 su=2", without("su2-leaf4"), "unwired-port",
         "SU 2 has no leaf for rail 4"},
        {"an empty BMC port", "dgx-b200 networks=all", unplugged({"su1-node07:BMC"}), "unwired-port",
         "out-of-band"},
        {"a slow spine", "dgx-b200 su=2", inMode("spine01", "2x200G-infiniband"), "speed-mismatch",
         "200 Gb/s ports meet 400 Gb/s ports at spine01"},
        {"a link slower than its peers", "dgx-b200 su=3",
         [](Design design) {
             design =
                 setCageMode(design, design.deviceNamed("spine01"), 1, PortMode::parse("2x200G-infiniband"));
             return setCageMode(design, design.deviceNamed("su1-leaf0"), 17,
                                PortMode::parse("2x200G-infiniband"));
         },
         "oversubscription speed-mismatch", "1.03:1"},
        {"leaf to leaf", "gb200-nvl72", linked("su1-leaf0-1", "su1-leaf1-1"), "tier-violation",
         "stays within a tier"},
        {"host to spine", "fat-tree ports=8 hosts=12", moved("su1-host01:p1", "spine01"), "tier-violation",
         "skips a tier"},
        {"one spine", "fat-tree ports=8 leaves=2 spines=1", fromEquipment, "single-point-of-failure",
         "spine01 is a single point of failure"},
        {"both ports on one leaf", "rail-fabric node=hgx-b300 switch=sn5600 homes=2 nodes=8",
         moved("su1-node01:NIC0P2", "su1-leaf0a"), "home-mismatch", "wrong leaf of its pair"},
        {"a peer link short", "collapsed-core",
         [](const Design& design) { return removeLinks(design, {design.linkLabelled("C-00080")}); },
         "peer-links", "1 between su1-leaf0 and su1-leaf1"},
        {"too little storage", "dgx-b200 storage_nodes=2 storage_gbytes=500", fromEquipment,
         "storage-throughput", "at most 200 GB/s, and the target is 500 GB/s"},
        {"rail-only", "rail-fabric nodes=64 rail_only=true", fromEquipment, "rail-only", "not joined"},
        {"rail-only in one SU", "rail-fabric rail_only=true", fromEquipment, "rail-only", "not joined"},
        {"no spare ports", "dgx-b200", targeting({.sparePercent = 10}), "spare-ports", "0 of 64 ports free",
         false},
        {"ports held for growth", "dgx-b200 planned_su=4", fromEquipment, "spare-ports",
         "768 ports are held for growth", false},
    };
    return list;
}

} // namespace

class RulesTest : public QObject {
    Q_OBJECT

private slots:

    void fires_data() {
        QTest::addColumn<int>("index");
        int index = 0;
        for (const Case& each : cases()) {
            QTest::newRow(each.name) << index++;
        }
    }

    void fires() {
        QFETCH(const int, index);
        const Case& each = cases()[index];
        const Design design = each.damage(make(each.start));
        QCOMPARE(rulesOf(design), each.rules);
        const Finding finding = findingsOf(design).open.front();
        VERIFY_CONTAINS(finding.message().str(), each.says);
        if (each.fixable) {
            QVERIFY(finding.fix.has_value());
            QVERIFY(!rulesOf(applyEdit(design, editThatFixes(finding))).contains(finding.rule->id));
        }
    }

    void everyRuleHasAFiringCase() {
        for (const Rule& rule : rules()) {
            QVERIFY2(std::ranges::any_of(
                         cases(), [&](const Case& each) { return QString(each.rules).startsWith(rule.id); }),
                     qPrintable(rule.id));
        }
    }

    /// For each rule, something that looks like its fault and is none.
    void staysQuiet_data() {
        QTest::addColumn<QString>("id");
        QTest::addColumn<Design>("design");
        const std::map<QString, Design> sound{
            {"port-budget", make("dgx-b200 su=4 ufm=true")},
            {"port-conflict", moved("su1-leaf0:1/17/1", "spine01:1/32/2")(make("dgx-b200 su=3"))},
            {"rail-mismatch",
             swapped("su1-node01:OSFP4P2", "su1-node01:OSFP3P2")(make("rail-fabric rails_per_leaf=2"))},
            {"plane-mismatch", swapped("su1-node01:OSFP1P2", "su1-node02:OSFP1P2")(make("dgx-b300"))},
            {"network-mismatch", make("gb200-nvl72 networks=all")},
            {"protocol-mismatch", make("dgx-b200 switch=generic-64")},
            {"nic-mode", make("dgx-b300 nic=cx9 gbps=800")},
            {"partitioned", make("nvl72")},
            {"home-mismatch", make("rail-fabric node=hgx-b300 switch=sn5600 homes=2 nodes=8")},
            {"peer-links", make("dgx-b200 su=4 shape=dragonfly-plus")},
            {"storage-throughput", make("dgx-b200 storage_nodes=5 storage_gbytes=500")},
            {"duplicate-name", make("dgx-b300 su=2 networks=all")},
            {"oversubscription", make("fat-tree ports=36 oversubscription=2")},
            {"uneven-uplinks", make("dgx-b200 nodes=33")},
            {"unwired-port", make("gb200-nvl72")},
            {"speed-mismatch", make("dgx-b200 switch=qm8700 gbps=200")},
            {"tier-violation", make("dgx-b300-xdr ufm=true networks=all")},
            {"single-point-of-failure", make("fat-tree tiers=1")},
            {"rail-only", targeting({.railOnly = true})(make("dgx-b200 su=2"))},
            {"reach", make("dgx-b200 su=16 media=multimode")},
            {"rack-space", make("dgx-h100 nodes_per_rack=6")},
            {"rack-power", make("dgx-b200 rack_kw=28.8")},
            {"no-medium", make("rail-fabric node=dgx-a100 switch=qm9700")},
            {"hall-space", inRoom("rows=9 positions=60")(make("dgx-b200"))},
            {"row-power", inRoom("row_kw=480")(make("dgx-b200"))},
            {"tray-fill", inRoom("tray_width_mm=300")(make("dgx-b200"))},
            {"loss-budget", inRoom("cabling=structured pair_loss_db=0.75")(make("dgx-b200 su=4"))},
            {"rack-weight", make("gb300-nvl72")},
            {"spare-ports", make("fat-tree ports=32 spare=20")}};
        for (const Rule& rule : rules()) {
            QVERIFY2(sound.contains(rule.id), qPrintable("No quiet case for " + rule.id));
            QTest::newRow(qPrintable(rule.id)) << rule.id << sound.at(rule.id);
        }
    }

    void staysQuiet() {
        QFETCH(const QString, id);
        QFETCH(const Design, design);
        QCOMPARE(id + ": " + rulesOf(design), id + ": ");
    }

    void aWaiverIsKeptAndCoversOnlyItsFinding() {
        Design design = unplugged({"su1-node07:OSFP2P1"})(make("dgx-b200"));
        const QString key = findingsOf(design).open.front().key;
        VERIFY_CONTAINS(errorOf([&] { waive(design, key, " "); }), "needs a reason");
        design = readDesign(designBytes(renameDevices(waive(design, key, "GPU out for repair"),
                                                      {design.deviceNamed("su1-node07")}, "renamed")),
                            "file");
        QCOMPARE(rulesOf(design), "");
        QCOMPARE(tally(findingsOf(design)).str(), "0 errors, 0 warnings, 1 waived");
        QCOMPARE(rulesOf(unplugged({"su1-node08:OSFP2P1"})(design)), "unwired-port");
        QCOMPARE(rulesOf(unwaive(design, key)), "unwired-port");
    }
};

QTEST_GUILESS_MAIN(RulesTest)
#include "RulesTest.moc"
