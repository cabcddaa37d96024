#include "base/Numbers.h"
#include "edit/HallEdits.h"
#include "edit/Naming.h"
#include "edit/RoomEdits.h"
#include "formats/Formats.h"
#include "physical/Bill.h"
#include "physical/Bundles.h"
#include "physical/WorkOrder.h"
#include "support/Support.h"

using namespace espalier;
using namespace espalier::test;

namespace {

Design issued(const Design& design, const QString& name = "A") {
    return readDesign(designBytes(issueRevision(design, {name, "2026-01-01", {}})), "issued");
}

Design unlocked(const Design& design) {
    std::vector<LinkId> all;
    for (const Link& link : design.links) {
        all.push_back(link.id);
    }
    return lockLinks(design, all, false);
}

WorkOrder workOf(const Design& design) {
    const Cables cables = cablesOf(design);
    return stagedWorkOf(design, cables, bundlesOf(design, cables));
}

int countToBuy(const Design& design, Category category) {
    int count = 0;
    for (const BillLine& line : billOf(design, cablesOf(design), {.onlyToBuy = true}).lines) {
        count += line.category == category ? line.quantity : 0;
    }
    return count;
}

/// The hosts that stay, and that the links do not join to the first of them through switches.
int hostsCutOff(const std::map<QString, IssuedLink>& links, const std::set<DeviceId>& hosts) {
    std::multimap<DeviceId, DeviceId> neighbors;
    for (const auto& [label, link] : links) {
        neighbors.emplace(link.ends.front().end.device, link.ends.back().end.device);
        neighbors.emplace(link.ends.back().end.device, link.ends.front().end.device);
    }
    std::set seen{*hosts.begin()};
    for (std::vector open{*hosts.begin()}; !open.empty();) {
        const auto [first, end] = neighbors.equal_range(open.back());
        open.pop_back();
        for (auto next = first; next != end; ++next) {
            if (seen.insert(next->second).second && !hosts.contains(next->second)) {
                open.push_back(next->second);
            }
        }
    }
    return static_cast<int>(
        std::ranges::count_if(hosts, [&](DeviceId host) { return !seen.contains(host); }));
}

/// Carries the work out as a crew would. Returns the first thing that goes wrong.
QString faultInCarryingOut(const Design& before, const Design& after) {
    const WorkOrder work = workOf(after);
    std::map<QString, IssuedLink> links;
    std::set<LinkEnd> ports;
    const auto plugIn = [&](const IssuedLink& link) {
        links[link.label] = link;
        return ports.insert(link.ends.front().end).second && ports.insert(link.ends.back().end).second;
    };
    std::ranges::for_each(*before.issued, plugIn);
    std::set<DeviceId> hosts;
    for (const Device& device : before.devices) {
        if (device.isNode() && after.devices.contains(device.id)) {
            hosts.insert(device.id);
        }
    }
    for (int stage = 1; stage <= countOf(work.stages); ++stage) {
        for (const WorkLine& line : work.lines) {
            if (line.before && line.unplugStage == stage) {
                links.erase(line.before->label);
                ports.erase(line.before->ends.front().end);
                ports.erase(line.before->ends.back().end);
            }
        }
        if (hostsCutOff(links, hosts) > 0 && work.stages[stage - 1].hostsCutOff == 0) {
            return QString("stage %1 cuts hosts off without saying so").arg(stage);
        }
        for (const WorkLine& line : work.lines) {
            if (line.after && line.plugStage == stage && (line.unplugStage > stage || !plugIn(*line.after))) {
                return line.after->label + " finds its port taken";
            }
        }
    }
    return countOf(links) == after.links.size() ? QString() : "links are missing at the end";
}

class RevisionsTest : public QObject {
    Q_OBJECT
private slots:

    void aRackThatMovesTakesItsHostsDown() {
        const Design before = issued(make("gb200-nvl72 su=1"));
        const Rack& rack = before.racks[before.devices[before.deviceNamed("su1-node001")].rack];
        const WorkOrder work = workOf(moveRack(before, rack.id, {rack.spot->row + 1, rack.spot->slot}));
        QCOMPARE(work.lines.size(), 72);
        QCOMPARE(work.stages.size(), 1);
        QCOMPARE(work.stages.front().hostsCutOff, 18);
    }

    void aPriceOfWhatIsInstalledIsNotUnmatched() {
        const Design design = issued(setPrice(make("dgx-b200 su=1"), "qm9700", 1000));
        QCOMPARE(billOf(design, cablesOf(design), {.onlyToBuy = true}).unmatchedPrices, QStringList());
    }

    void aRackOfSwitchesGoesDownAsOne() {
        const Design before = issued(make("dgx-b200 su=2"));
        const Rack& rack = before.racks[before.devices[before.deviceNamed("su1-leaf0")].rack];
        const WorkOrder work = workOf(moveRack(before, rack.id, {rack.spot->row + 5, rack.spot->slot}));
        QCOMPARE(work.stages.size(), 1);
        QVERIFY(work.stages.front().hostsCutOff >= 32);
    }

    void racksThatFollowTheirHallHaveNotMoved() {
        Design design = addHall(make("dgx-b200 su=1"), "One", {{"rows", "2"}, {"positions", "30"}});
        design = addHall(design, "Two", {{"rows", "2"}, {"positions", "30"}, {"distance_m", "20"}});
        const RackId rack = design.devices[design.deviceNamed("su1-node01")].rack;
        design = issued(moveRack(design, rack, design.site.halls.back().origin));
        const Design grown = setHall(design, "One", {{"rows", "20"}});
        QVERIFY(grown.racks[rack].spot != design.racks[rack].spot);
        for (const WorkLine& line : workOf(grown).lines) {
            QVERIFY(!line.before->ends.front().movesWithItsRack(line.after->ends.front()));
        }
        const auto isInRack = [&](const IssuedLink& link) {
            return link.ends.front().spot == grown.racks[rack].spot;
        };
        QCOMPARE(std::ranges::count_if(*grown.issued, isInRack), 16);
    }

    void aSplitterThatCarriesAnotherLinkStaysIn() {
        Design design = unlocked(
            issueRevision(make("rail-fabric node=dgx-b300 switch=sn5600 planes=4 nodes=8 media=multimode"),
                          {"A", "2026-01-01", {}}));
        const Cables cables = cablesOf(design);
        const auto shared = std::ranges::find_if(
            cables.all, [&](const Cable& cable) { return cables.linksOn(cable).size() == 2; });
        QVERIFY(shared != cables.all.end());
        const std::vector<LinkId> links = cables.linksOn(*shared);
        design = removeLinks(design, {links.front()});
        const QTemporaryDir folder;
        exportFile(folder.filePath("work.pdf"), design, formatNamed("pdf"), {{"sections", "work-order"}});
        VERIFY_CONTAINS(pagesOf(folder.filePath("work.pdf")).join(' ').simplified(),
                        "leave the cable in: it carries " + design.labelOf(design.links[links.back()]));
    }

    void aSwitchOfAnotherModelIsReplaced() {
        Design design = unlocked(issueRevision(make("dgx-b200 su=2"), {"A", "2026-01-01", {}}));
        design =
            replaceSwitchModel(design, {design.deviceNamed("spine01")}, Catalog::builtIn().find("qm9790"));
        const WorkOrder work = workOf(design);
        QCOMPARE(work.lines.size(), 64U);
        QCOMPARE(work.stages.size(), 1U);
        const QTemporaryDir folder;
        exportFile(folder.filePath("work.pdf"), design, formatNamed("pdf"), {{"sections", "work-order"}});
        VERIFY_CONTAINS(pagesOf(folder.filePath("work.pdf")).join(' ').simplified(),
                        "Replace spine01: take the QM9700 out");
    }

    void moreSlackBuysNothing() {
        const Design design =
            setRoom(issued(make("dgx-b200 su=4 ufm=true networks=all")), {{"slack_m", "1.5"}});
        QCOMPARE(countOf(workOf(design).lines), 0);
        QCOMPARE(exportedText(design, "bom-csv", {{"changes", "true"}}).count('\n'), 1);
        QCOMPARE(rulesOf(design), "");
    }

    void aCableThatStillReachesIsKept() {
        const Design before = issued(make("dgx-h100 su=1 nodes=31 media=multimode"));
        const DeviceId node = before.deviceNamed("su1-node01");
        const Design after = moveToRack(before, {node}, "A08");
        const LinkId link = linkAt(after, "su1-node01:OSFP1P1");
        QCOMPARE(cablesOf(after).partOf(link).number, cablesOf(before).partOf(link).number);
        QCOMPARE(countOf(workOf(after).lines), 8);
        QCOMPARE(countToBuy(after, Category::Fiber), 0);
    }

    void aRackMovedFarBuysOnlyItsFibers() {
        const Design before = issued(make("dgx-h100 su=1 media=multimode"));
        const Design after = moveRack(before, before.rackNamed("A01"), {8, 0});
        QCOMPARE(countToBuy(after, Category::Fiber), 32);
        QCOMPARE(countToBuy(after, Category::Transceiver), 0);
        QCOMPARE(countToBuy(after, Category::Node), 0);
    }

    void aFreedCableIsUsedAgain() {
        const Design before = issued(make("dgx-h100 su=1 media=multimode"));
        const Design after = autoWire(removeLinks(unlocked(before), {LinkId(0)}));
        QCOMPARE(countToBuy(after, Category::Fiber), 0);
        QCOMPARE(workOf(after).lines.back().reuses, "C-00001");
    }

    void everyRevisionKeepsItsWorkOrderAndPurchases() {
        const Design grown = restated(unlocked(issued(make("dgx-b200 su=2"))), "su=3");
        const Design later = issued(restated(unlocked(issued(grown, "B")), "su=4"), "C");
        QVERIFY(!workOf(grown).lines.empty());
        QVERIFY(recordOf(revisionNamed(later, "B")).work == workOf(grown));
        const auto purchases = [](const QString& csv) {
            return csv.section("dgx-b200,NVIDIA DGX B200,", 1).section(',', 0, 0);
        };
        QCOMPARE(purchases(exportedText(later, "bom-csv", {{"revision", "B"}})), "32");
        QCOMPARE(purchases(exportedText(grown, "bom-csv", {{"changes", "true"}})), "32");
    }

    void growthComesInStagesThatCutNoHostOff_data() {
        QTest::addColumn<QString>("change");
        QTest::newRow("dgx-b200 su=2") << "su=4";
        QTest::newRow("dgx-b200 su=8") << "su=9";
        QTest::newRow("dgx-h100 su=4") << "spines=8";
        QTest::newRow("gb200-nvl72 su=1") << "su=2";
    }

    void growthComesInStagesThatCutNoHostOff() {
        QFETCH(const QString, change);
        const Design before = issued(make(QTest::currentDataTag()));
        const Design after = restated(unlocked(before), change);
        QCOMPARE(faultInCarryingOut(before, after), "");
        QVERIFY(!workOf(after).stages.empty());
        for (const WorkStage& stage : workOf(after).stages) {
            QCOMPARE(stage.hostsCutOff, 0);
            QVERIFY(stage.remainingShare > 0.49);
        }
    }

    void movingAHostsOnlyLinkSaysThatItIsCutOff() {
        const Design before = issued(make("fat-tree ports=4"));
        const Design after = swapUpperEnds(unlocked(before), LinkId(0), LinkId(1));
        QCOMPARE(faultInCarryingOut(before, after), "");
        QCOMPARE(workOf(after).stages.back().hostsCutOff, 2);
    }

    void aWorkOrderHasOnlyWhatChangedAndLabelsAreNotReused() {
        Design design = issueRevision(make("dgx-b200 su=2"), {"A", "2026-01-01", {}});
        design = renameDevices(readDesign(designBytes(design), "x"), {design.deviceNamed("spine01")}, "s1");
        QVERIFY(workOrderOf(design, cablesOf(design)).empty());
        const LinkId last = LinkId(design.links.idLimit() - 1);
        VERIFY_CONTAINS(errorOf([&] {
                            applyEdit(design,
                                      [&](const Design& edited) { return removeLinks(edited, {last}); });
                        }),
                        "locked");
        design = removeLinks(lockLinks(design, {last, LinkId(0), LinkId(1)}, false), {last});
        design = autoWire(readDesign(designBytes(swapUpperEnds(design, LinkId(0), LinkId(1))), "x"));
        QStringList lines;
        for (const WorkItem& item : workOrderOf(design, cablesOf(design))) {
            lines << describe(item.action).str() + ' ' +
                         (item.now.valid() ? design.labelOf(design.links[item.now]) : item.before->label);
        }
        QCOMPARE(lines.join(", "), "Remove C-01024, Move C-00001, Move C-00002, Add C-01025");
    }
};

} // namespace

QTEST_MAIN(RevisionsTest)
#include "RevisionsTest.moc"
