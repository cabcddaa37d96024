#include "base/Numbers.h"
#include "edit/MediaPolicies.h"
#include "edit/RoomEdits.h"
#include "physical/Bill.h"
#include "physical/Bundles.h"
#include "physical/RackLoads.h"
#include "support/Support.h"

using namespace espalier;
using namespace espalier::test;

namespace {

/// Quantities by part, or by category.
std::map<QString, int> quantities(const Design& design) {
    std::map<QString, int> counts;
    for (const BillLine& line : billOf(design, cablesOf(design)).lines) {
        counts[(line.spare ? "spare " : "") + line.part] += line.quantity;
        counts[(line.spare ? "spare " : "") + categoryNames(line.category)] += line.quantity;
    }
    return counts;
}

CablePart cableAt(const Design& design, const QString& end) {
    return cablesOf(design).partOf(linkAt(design, end));
}

std::set<Media> familiesOf(const Design& design, Tier lowerEnd) {
    const Cables cables = cablesOf(design);
    std::set<Media> families;
    for (const Link& link : design.links) {
        if (design.devices[link.a.device].tier == lowerEnd) {
            families.insert(cables.partOf(link.id).family);
        }
    }
    return families;
}

Catalog catalogWith(const QByteArray& entries) {
    Catalog catalog = Catalog::builtIn();
    for (const QString& problem : catalog.addFile("own.json", "{\"hardware\": [" + entries + "]}")) {
        qWarning().noquote() << problem;
    }
    return catalog;
}

QByteArray switchWith(const QByteArray& connector) {
    return R"({"id": "own", "kind": "switch", "name": "Own", "maker": "Acme", "figures": {"height_u": {"assumed": 2}},
               "cages": [{"count": 64, "modes": ["1x400G-infiniband"], "connector": ")" +
           connector + "\"}]}";
}

class CablesTest : public QObject {
    Q_OBJECT
private slots:

    void aPolicyForAllNetworksLeavesTwistedPairAlone() {
        const Design design =
            setMediaPolicy(make("dgx-b200 networks=all"), {.choices = {"single-mode"}, .isRequired = true});
        const Cables cables = cablesOf(design);
        const auto cord = std::ranges::find(design.links, Media::TwistedPair,
                                            [&](const Link& link) { return cables.partOf(link.id).family; });
        QVERIFY(cord != design.links.end());
        QVERIFY(typeTextOf(cables, cord->id).startsWith("Cat5e, "));
    }

    void theBillHasNvidiasFigures() {
        Design design = make("dgx-h100 su=4 nodes=127 media=multimode");
        auto counts = quantities(design);
        QCOMPARE(counts["switch"], 48);
        QCOMPARE(counts["fiber"], 2040);
        QCOMPARE(counts["MMA4Z00-NS"], 1536);
        QCOMPARE(counts["MMA4Z00-NS-FLT"], 508);
        QCOMPARE(counts["cable"], 0);
        QCOMPARE(billOf(design, cablesOf(design)).networkPower, Watts(48 * 747 + 2044 * 15));
        design.site.sparePercent = 2;
        QCOMPARE(quantities(design)["spare MMA4Z00-NS-FLT"], 11);
    }

    void aLengthFollowsItsRoute() {
        Design design = make("dgx-h100 su=2");
        design =
            moveRack(moveRack(design, design.rackNamed("A01"), {10, 2}), design.rackNamed("N01"), {12, 3});
        // Up from the middle of U 1–8, back to the cross tray at 0, two rows over, along, down to rail 7's
        // leaf in U 41, and slack.
        const double route = (2.6 - 0.1 - 4 * 0.04445) + 1.5 + 4.8 + 2.1 + (2.6 - 0.1 - 40.5 * 0.04445) + 1;
        QCOMPARE(cablesOf(design)[linkAt(design, "su1-node01:OSFP1P1")].route.value(), route);
        QCOMPARE(shortTextOf(cableAt(design, "su1-node01:OSFP1P1")), "MMF 15 m");
    }

    void eachEndTakesTheModuleForItsCage() {
        const Design design =
            make("rail-fabric node=dgx-h100 switch=own nodes=16", catalogWith(switchWith("QSFP-DD")));
        const Cables cables = cablesOf(design);
        QCOMPARE(cables.moduleNumberAt(LinkId(0), Side::A), "MMA4Z00-NS-FLT");
        QCOMPARE(cables.moduleNumberAt(LinkId(0), Side::B), "400G VR4, QSFP-DD");
        QCOMPARE(rulesOf(design), "");
    }

    void cagesThatNothingJoinsAreNamed() {
        const Findings findings =
            findingsOf(make("rail-fabric node=dgx-h100 switch=own nodes=2", catalogWith(switchWith("CXP"))));
        QStringList titles;
        for (const Finding& finding : findings.open) {
            QCOMPARE(finding.rule->id, "no-medium");
            titles << finding.title.str();
        }
        VERIFY_CONTAINS(titles.join('\n'),
                        "the OSFP flat cage (2 × 400G InfiniBand) of DGX H100 to the CXP cage");
    }

    void aUsersModuleIsTakenWhereItIsRequired() {
        const Catalog catalog = catalogWith(R"({"id": "acme", "kind": "module", "name": "Acme twin", "module":
            {"part": "AC-800", "standards": ["vr4"], "connectors": ["OSFP"], "cooling": "finned", "sockets": 2,
             "socket_gbps": 400}})");
        Design design = make("dgx-h100 su=2", catalog);
        QCOMPARE(quantities(design)["AC-800"], 0);
        design =
            setMediaPolicy(design, mediaPolicyOf({{"tier", "leaf"}, {"require", "acme"}}, design, catalog));
        QCOMPARE(quantities(readDesign(designBytes(design), "x"))["AC-800"], 512);
    }

    void aModuleThatFitsNothingIsNamed() {
        const Catalog catalog = catalogWith(R"({"id": "odd", "kind": "module", "name": "Odd", "module":
            {"part": "X", "standards": ["vr5"], "connectors": ["OSFP"], "socket_gbps": 400}})");
        VERIFY_CONTAINS(Text::join(uselessPartsOf(catalog)).str(),
                        "\"odd\" fits nothing: no medium has the standard");
    }

    void aPolicyHoldsForItsTier() {
        const Design design =
            setMediaPolicy(make("dgx-h100 su=2"), {.tier = CabledTier::Leaf, .choices = {"single-mode"}});
        QVERIFY(familiesOf(design, leafTier) == std::set{Media::SingleMode});
        QVERIFY(familiesOf(design, hostTier) == std::set{Media::Multimode});
    }

    void aBundleDoesNotMixCopperAndFiber_data() {
        QTest::addColumn<QString>("slack");
        for (const char* slack : {"0", "0.25", "0.5", "0.75", "1"}) {
            QTest::newRow(slack) << slack;
        }
    }

    void aBundleDoesNotMixCopperAndFiber() {
        QFETCH(const QString, slack);
        const Design design = setRoom(make("dgx-h100 su=1"), {{"slack_m", slack}});
        const Cables cables = cablesOf(design);
        for (const Bundle& bundle : bundlesOf(design, cables).all) {
            std::set<bool> kinds;
            for (const LinkId link : bundle.links) {
                kinds.insert(isFiber(cables.partOf(link).family));
            }
            QCOMPARE(countOf(kinds), 1);
        }
    }

    void racksStayWithinTheirLimitWithTheirOptics() {
        const Design design = make("gb300-nvl72 su=4");
        const auto loads = rackLoadsOf(design, cablesOf(design));
        Watts optics;
        for (const Rack& rack : design.racks) {
            QVERIFY(!rack.powerLimit.known() || loads[rack.id].power <= rack.powerLimit);
            optics += loads[rack.id].optics;
        }
        QVERIFY(optics.known());
        QCOMPARE(optics.value(), billOf(design, cablesOf(design)).opticsPower.value());
    }

    void linksOfOneCageShareAMedium() {
        Design design = make("dgx-h100 su=2");
        design = moveRack(design, design.rackNamed("A01"), {30, 0});
        QCOMPARE(cableAt(design, "su1-node04:OSFP1P1").family, Media::SingleMode);
        design = moveToRack(design, {design.deviceNamed("su1-node02")}, "A02");
        QCOMPARE(shortTextOf(cableAt(design, "su1-node02:OSFP1P1")).left(3),
                 "SMF"); // Its leaf's cage also serves node01.
        QVERIFY(cableAt(design, "su1-node02:OSFP1P1").length < Metres(20));
        QCOMPARE(cableAt(design, "su1-node05:OSFP1P1").family, Media::SingleMode); // It is in that bundle.
        QCOMPARE(cableAt(design, "su1-node09:OSFP1P1").family, Media::Multimode);
    }

    void copperNeedsWholeCages() {
        Design design = make("dgx-h100 su=2");
        design = moveToRack(design, {design.deviceNamed("spine01"), design.deviceNamed("su1-node01")}, "N01");
        const Cables cables = cablesOf(design);
        const Cable& twin = cables.mainOf(linkAt(design, "su1-leaf0:1/17/1"));
        QCOMPARE(twin.part->medium->id, "mcp4y10");
        QCOMPARE(cables.linksOn(twin).back(), linkAt(design, "su1-leaf0:1/17/2"));
        QCOMPARE(cableAt(design, "su1-node01:OSFP1P1").family, Media::Multimode);
    }

    void nearTraysTakeACopperSplitter() {
        Design trays = make("gb200-nvl72");
        trays = setRoom(moveRack(trays, trays.rackNamed("A01"), {20, 0}),
                        {{"slack_m", "0"}, {"tray_height_m", "2"}});
        trays = moveRack(trays, trays.devices[trays.links[LinkId(0)].b.device].rack, {20, 1});
        QCOMPARE(cablesOf(trays).partOf(LinkId(0)).medium->id, "mcp7y00");
    }

    void gb300TraysTakeAModuleEach() { QCOMPARE(quantities(make("gb300-nvl72"))["MMS4A20-XM800"], 576); }

    void everyDeviceHasAPlaceAndNoPhysicalFinding_data() {
        QTest::addColumn<QString>("blueprint");
        for (const char* blueprint :
             {"dgx-b200 su=64", "dgx-b300 su=3 networks=all", "gb200-nvl72 su=4 networks=all ufm=true",
              "dgx-a100 su=7 networks=all", "dgx-b300-xdr su=18", "fat-tree ports=144",
              "dgx-h100 su=2 rack_kw=22"}) {
            QTest::newRow(blueprint) << blueprint;
        }
    }

    void everyDeviceHasAPlaceAndNoPhysicalFinding() {
        QFETCH(const QString, blueprint);
        const Design design = make(blueprint);
        QCOMPARE(rulesOf(design), "");
        const Cables cables = cablesOf(design);
        for (const Device& device : design.devices) {
            QVERIFY(design.racks[device.rack].spot &&
                    (device.rackU > 0 || device.hardware().isRackFitting()));
        }
        for (const Link& link : design.links) {
            QVERIFY2(cables.partOf(link.id).length >= cables[link.id].route * 0.999 &&
                         (cables.partOf(link.id).medium != nullptr || design.title.startsWith("Fat")),
                     qPrintable(blueprint));
        }
    }

    void aRacksPowerLimitsItsNodes() {
        QCOMPARE(make("dgx-h100 rack_kw=22").groups[GroupId(0)].plan.nodesPerRack, 2);
        VERIFY_CONTAINS(errorOf([] { make("gb200-nvl72 rack_kw=60"); }), "at least 120 kW");
    }

    void growthMovesNoRack() {
        const Design before = make("dgx-b200 su=2");
        const Design after = drop(grow(before, 5), "rack:dgx-b200");
        for (const Rack& rack : after.racks) {
            QVERIFY(rack.spot &&
                    (!before.racks.contains(rack.id) || before.racks[rack.id].spot == rack.spot));
        }
        QVERIFY(!rulesOf(after).contains("rack-"));
    }
};

} // namespace

QTEST_MAIN(CablesTest)
#include "CablesTest.moc"
