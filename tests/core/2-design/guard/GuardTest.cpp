#include "base/Files.h"
#include "edit/RoomEdits.h"
#include "formats/Formats.h"
#include "import/Import.h"
#include "physical/WorkOrder.h"
#include "support/Support.h"

using namespace espalier;
using namespace espalier::test;

namespace {

Design issued(const Design& design) {
    return issueRevision(design, {"A", "2026-01-01", {}});
}

Edit growing(int units) {
    return [units](const Design& design) { return grow(design, units); };
}

Edit dropping(const QString& part, const QString& onto = {}) {
    return [=](const Design& design) { return drop(design, part, 1, onto); };
}

Edit replacing(const QString& device, const QString& model) {
    return [=](const Design& design) {
        return replaceSwitchModel(design, {design.deviceNamed(device)}, Catalog::builtIn().find(model));
    };
}

class GuardTest : public QObject {
    Q_OBJECT

private slots:

    void anEditThatNeedsLockedLinksCountsThem_data() {
        QTest::addColumn<Edit>("edit");
        QTest::addColumn<int>("inTheWay");
        QTest::newRow("growth") << growing(5) << 512;
        QTest::newRow("a dropped SU") << dropping("su:dgx-b200") << 512;
        QTest::newRow("a model with other ports") << replacing("su1-leaf0", "q3400") << 64;
        QTest::newRow("a model whose ports have other names") << replacing("spine03", "q3400") << 64;
        QTest::newRow("a model with the same ports") << replacing("su1-leaf0", "qm9790") << 0;
        QTest::newRow("a rack, which takes no link's port") << dropping("rack:dgx-b200", "SU 1") << 0;
        QTest::newRow("a deleted spine") << Edit([](const Design& design) {
            return removeDevices(design, {design.deviceNamed("spine01")});
        }) << 64;
        QTest::newRow("a rack moved to another SU") << Edit([](const Design& design) {
            return moveHosts(design, {design.deviceNamed("su1-node01")}, design.groupNamed("SU 2"));
        }) << 16;
        QTest::newRow("a breakout without half the ports") << Edit([](const Design& design) {
            return setMode(design, {design.deviceNamed("spine01")}, PortMode::parse("1x400G"));
        }) << 32;
    }

    void anEditThatNeedsLockedLinksCountsThem() {
        QFETCH(const Edit, edit);
        QFETCH(const int, inTheWay);
        const Design design = issued(make("dgx-b200 su=4"));
        QCOMPARE(tryEdit(design, edit).lockedInTheWay.size(), inTheWay);
        QCOMPARE(errorOf([&] { applyEdit(design, edit); }).section(' ', 0, 1),
                 inTheWay == 0 ? QString() : QString("%1 locked").arg(inTheWay));
    }

    void unlockingFreesOnlyThoseAndTheWorkOrderListsThem() {
        const Design grown = applyEdit(issued(make("dgx-b200 su=4")), growing(5), Locks::Unlock);
        QCOMPARE(rulesOf(grown), "");
        QCOMPARE(std::ranges::count_if(grown.links, &Link::locked), 2048 - 512);
        const std::vector<WorkItem> work = workOrderOf(grown, cablesOf(grown));
        for (const Link& link : grown.links) {
            QVERIFY(link.locked || std::ranges::count(work, link.id, &WorkItem::now) == 1);
        }
    }

    void aPreviewAccountsForEveryLineOfTheWorkOrder_data() {
        QTest::addColumn<Edit>("edit");
        QTest::newRow("growth") << growing(5);
        QTest::newRow("a taller spine") << replacing("spine03", "q3400");
        QTest::newRow("wider racks") << Edit([](const Design& design) {
            return setRoom(design, {{"rack_width_m", "1.2"}});
        });
    }

    void aPreviewAccountsForEveryLineOfTheWorkOrder() {
        QFETCH(const Edit, edit);
        const Design before = issued(make("dgx-b200 su=4"));
        const Design after = applyEdit(before, edit, Locks::Unlock);
        const int lines = static_cast<int>(workOrderOf(after, cablesOf(after)).size());
        QVERIFY(lines > 0);
        QCOMPARE(changeCount(compareLinks(before, after)) + countLockedLinksLaidAgain(before, after), lines);
    }

    void aSmallerModelAndBackGivesTheSameLinks() {
        const Design sound = make("dgx-h100 su=3 nodes=83");
        const Design smaller = applyEdit(sound, replacing("su1-leaf2", "qm8700"));
        for (const Design& restored :
             {applyEdit(smaller, replacing("su1-leaf2", "qm9700")), fixAll(smaller)}) {
            QCOMPARE(rulesOf(restored), "");
            QCOMPARE(changeCount(compareLinks(sound, restored)), 0);
        }
    }

    void anUnlockedLinkMovesInPlaceOfALockedOne() {
        Design design = make("dgx-b200 su=4");
        design = lockLinks(design, {linkAt(design, "su1-leaf0:1/17/2")}, true);
        const Outcome outcome = tryEdit(design, growing(5));
        QVERIFY(outcome.lockedInTheWay.empty() && outcome.lockedWiredAround.empty());
        QCOMPARE(rulesOf(outcome.design), "");
    }

    void aLockedLinkThatWasAlreadyWrongHoldsNothingUp() {
        Design design = make("dgx-b200 nodes=20");
        const auto leaf = [&](const char* name) { return design.deviceNamed(name); };
        design = issued(setRails(setRails(design, {leaf("su1-leaf0")}, RailSet::parse("1")),
                                 {leaf("su1-leaf1")}, RailSet::parse("0")));
        QCOMPARE(describe(compareLinks(design, applyEdit(design, dropping("rack:dgx-b200", "SU 1")))).str(),
                 "16 links added, 0 moved, 0 removed");
    }

    void anImportedFabricGrowsInOnePiece() {
        const QTemporaryDir folder;
        exportFile(folder.filePath("list.csv"), make("dgx-b200 su=4"), formatNamed("links-csv"), {});
        const Design imported = importFile(folder.filePath("list.csv")).design;
        QCOMPARE(rulesOf(applyEdit(imported, growing(5))), "");
        QCOMPARE(tryEdit(issued(imported), growing(5)).lockedInTheWay.size(), 512);
    }

    void whatAFileCannotHoldIsRefused_data() {
        QTest::addColumn<Edit>("edit");
        const auto row = [](const char* name, void (*damage)(Design&)) {
            QTest::newRow(name) << Edit([damage](Design design) {
                damage(design);
                return design;
            });
        };
        row("a link without its device", [](Design& design) { design.devices.remove(DeviceId(0)); });
        row("a device without its rack", [](Design& design) { design.racks.remove(RackId(0)); });
        row("a device without its group",
            [](Design& design) { design.groups.remove(design.groupNamed("Spines")); });
        row("a node among spines",
            [](Design& design) { design.devices.edit(DeviceId(0)).group = design.groupNamed("Spines"); });
        row("a ratio past the limit",
            [](Design& design) { design.networks.edit(design.mainNetwork()).oversubscription = 1e6; });
    }

    void whatAFileCannotHoldIsRefused() {
        QFETCH(const Edit, edit);
        const Design design = make("dgx-b200");
        VERIFY_CONTAINS(errorOf([&] { readDesign(designBytes(edit(design)), "file"); }), "file, line");
        VERIFY_CONTAINS(errorOf([&] { applyEdit(design, edit); }), "cannot hold");
    }

    void aWaiverDoesNotPassToANewRack_data() {
        QTest::addColumn<bool>("savedInFormat1");
        QTest::newRow("format 2") << false;
        QTest::newRow("format 1, which kept no ids") << true;
    }

    void aWaiverDoesNotPassToANewRack() {
        QFETCH(const bool, savedInFormat1);
        Design design = drop(make("dgx-b200"), "rack:dgx-b200");
        design = waive(design, findingsOf(design).open.front().key, "leaves come later");
        QCOMPARE(rulesOf(design), "");
        QByteArray saved =
            designBytes(removeDevices(design, FabricIndex(design).members(design.groupNamed("SU 2"))));
        if (savedInFormat1) {
            const qsizetype ids = saved.indexOf("\"next_ids\"");
            saved.remove(ids, saved.indexOf('\n', ids) - ids).replace("\"version\":2", "\"version\":1");
        }
        design = readDesign(designBytes(readDesign(saved, "file")), "saved again");
        QCOMPARE(rulesOf(drop(design, "rack:dgx-b200")), "unwired-port");
    }

    void aCancelledJobChangesNothing() {
        const QTemporaryDir folder;
        const Design design = make("dgx-b200 su=2");
        const Design broken = removeDevices(design, {design.deviceNamed("spine01")});
        writeFile(folder.filePath("kept"), "as it was");
        const Cancellation cancellation;
        cancellation.request();
        {
            const CancellationScope scope(cancellation);
            QVERIFY_THROWS_EXCEPTION(Cancelled, grow(design, 64));
            QVERIFY_THROWS_EXCEPTION(Cancelled, fixAll(broken));
            QVERIFY_THROWS_EXCEPTION(Cancelled, completeFabric(broken));
            QVERIFY_THROWS_EXCEPTION(Cancelled, issued(design));
            QVERIFY_THROWS_EXCEPTION(Cancelled, saveDesign(Design::blank(), folder.filePath("kept")));
        }
        QCOMPARE(readFile(folder.filePath("kept")), "as it was");
    }
};

} // namespace

QTEST_GUILESS_MAIN(GuardTest)
#include "GuardTest.moc"
