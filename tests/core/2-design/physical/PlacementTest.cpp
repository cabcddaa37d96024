#include "base/Numbers.h"
#include "edit/HallEdits.h"
#include "edit/Naming.h"
#include "edit/RoomEdits.h"
#include "physical/Floor.h"
#include "physical/RackLoads.h"
#include "physical/TrayFill.h"
#include "support/Support.h"

#include <QRegularExpression>

#include <cmath>
#include <set>

using namespace espalier;
using namespace espalier::test;

namespace {

Design inRoom(const Design& design, const QString& settings) {
    return applyEdit(
        design, [&](const Design& before) { return setRoom(before, Settings::parse(settings.split(' '))); });
}

Design arranged(const Design& design) {
    return applyEdit(design, [](const Design& before) { return arrangeRoom(before); });
}

double metresOf(const Design& design) {
    return cablesOf(design).totalLength().value();
}

FloorSpot spotOf(const Design& design, const QString& rack) {
    return *design.racks[design.rackNamed(rack)].spot;
}

/// By the hall's own numbers, and not by the rules.
bool keepsTheLimits(const Design& design) {
    const Hall& hall = design.site.halls.front();
    const auto loads = rackLoadsOf(design, cablesOf(design));
    std::set<FloorSpot> taken;
    std::map<int, double> watts;
    return std::ranges::all_of(design.racks, [&](const Rack& rack) {
        const HallPlace place{rack.spot->row - hall.origin.row + 1, rack.spot->slot - hall.origin.slot + 1};
        watts[place.row] += loads[rack.id].power.value();
        return taken.insert(*rack.spot).second && place.row >= 1 && place.row <= hall.rows &&
               place.position >= 1 && place.position <= hall.positions && !hall.blocked.contains(place) &&
               (!hall.rowPower.known() || watts[place.row] <= hall.rowPower.value() + 1);
    });
}

class PlacementTest : public QObject {
    Q_OBJECT
private slots:

    void savesATenthOfTheReleasesCable() {
        const Design design = arranged(make("dgx-b200 su=16"));
        const Cables cables = cablesOf(design);
        double byLink = 0;
        for (const Link& link : design.links) {
            byLink += cables.partOf(link.id).length.value();
        }
        QVERIFY2(byLink <= 0.9 * 116'868, qPrintable(QString::number(byLink)));
        QCOMPARE(rulesOf(design), "");
        QVERIFY(design == arranged(make("dgx-b200 su=16")));
        QVERIFY(design == arranged(design));
    }

    void keepsUnitsTogetherAlikeAndInOrder() {
        const Design design = arranged(make("dgx-b200 su=16"));
        std::map<GroupId, std::map<FloorSpot, bool>> units;
        for (const Rack& rack : design.racks) {
            if (design.unitOf(rack).valid()) {
                units[rack.group][*rack.spot] = rack.forSwitches;
            }
        }
        std::set<QString> patterns;
        FloorSpot last{-1000, 0};
        for (const auto& [unit, racks] : units) {
            const FloorSpot first = racks.begin()->first;
            QCOMPARE(racks.rbegin()->first, (FloorSpot{first.row, first.slot + countOf(racks) - 1}));
            QVERIFY(std::exchange(last, first) < first);
            QString pattern;
            for (const auto& [spot, holdsSwitches] : racks) {
                pattern += holdsSwitches ? 'S' : 'n';
            }
            QString mirrored = pattern;
            std::ranges::reverse(mirrored);
            patterns.insert(std::min(pattern, mirrored));
        }
        QCOMPARE(patterns.size(), 1U);
    }

    void equalsAnExhaustiveSearch_data() {
        QTest::addColumn<QString>("room");
        QTest::newRow("dgx-b200 nodes=6") << "rows=2 positions=3 rack_width_m=1.1";
        QTest::newRow("dgx-h100 nodes=12 media=multimode")
            << "rows=3 positions=3 blocked=2:2,1:3 cross_tray_every=2 rack_width_m=1.5";
        QTest::newRow("rail-fabric node=dgx-b200 nodes=8 rails_per_leaf=8 su_nodes=4")
            << "rows=1 positions=7 rack_width_m=2";
        QTest::newRow("rail-fabric node=dgx-b200 nodes=10 rails_per_leaf=8 su_nodes=6 uplinks=4")
            << "rows=2 positions=4 row_kw=90";
    }

    void equalsAnExhaustiveSearch() {
        QFETCH(const QString, room);
        const Design found = arranged(inRoom(make(QTest::currentDataTag()), room));
        QVERIFY(found.racks.size() <= 8 && keepsTheLimits(found));
        const Hall& hall = found.site.halls.front();
        std::vector<FloorSpot> places;
        for (int at = 0; at < hall.rows * hall.positions; ++at) {
            if (const HallPlace place{at / hall.positions + 1, at % hall.positions + 1};
                !hall.blocked.contains(place)) {
                places.push_back(hall.spotOf(place));
            }
        }
        double least = 1e9;
        Design tried = found;
        do {
            auto place = places.begin();
            for (const Rack& rack : found.racks) {
                tried.racks.edit(rack.id).spot = *place++;
            }
            if (const double metres = metresOf(tried); metres < least && keepsTheLimits(tried)) {
                least = metres;
            }
            // The order of the places that stay free makes no other placement.
            std::reverse(place, places.end());
        } while (std::ranges::next_permutation(places).found);
        QCOMPARE(metresOf(found), least);
    }

    void onRandomHallsItBreaksNoLimitAndIsNeverWorse() {
        QRandomGenerator random(17);
        const QStringList designs{"dgx-b200 su=2", "dgx-h100 su=3 networks=all", "gb200-nvl72 su=2",
                                  "dgx-b300 nodes=70", "dgx-a100 su=4"};
        int compared = 0;
        int refused = 0;
        for (int trial = 0; trial < 30; ++trial) {
            const int rows = 2 + random.bounded(8);
            const int positions = 8 + random.bounded(50);
            const QString room = QString("rows=%1 positions=%2 row_kw=%3 blocked=%4:%5")
                                     .arg(rows)
                                     .arg(positions)
                                     .arg(trial % 2 * (300 + random.bounded(1500)))
                                     .arg(1 + random.bounded(rows))
                                     .arg(1 + random.bounded(positions));
            const Design start = inRoom(make(designs[trial % designs.size()]), room);
            Design found;
            if (const QString refusal = errorOf([&] { found = arranged(start); }); !refusal.isEmpty()) {
                VERIFY_CONTAINS(refusal, "too small");
                QVERIFY2(!keepsTheLimits(start), qPrintable(room));
                ++refused;
                continue;
            }
            QVERIFY2(keepsTheLimits(found), qPrintable(room));
            QCOMPARE(rulesOf(found), "");
            QVERIFY(found.links == start.links);
            if (keepsTheLimits(start)) {
                QVERIFY2(metresOf(found) <= metresOf(start), qPrintable(room));
                ++compared;
            }
        }
        QVERIFY(compared >= 5 && refused >= 1 && refused <= 15);
    }

    void leavesPinnedRacksAlone() {
        Design design = make("dgx-b200 su=2");
        design =
            pinRacks(moveRack(design, design.rackNamed("A03"), {7, 30}), {design.rackNamed("A03")}, true);
        QCOMPARE(spotOf(arranged(design), "A03"), (FloorSpot{7, 30}));
    }

    void leavesIssuedRacksAlone() {
        const Design issued = issueRevision(make("dgx-b200 su=2 planned_su=4"), {"A", "2026-01-01", {}});
        const Design found = arranged(grow(issued, 4));
        for (const Device& device : issued.devices) {
            QVERIFY(found.devices[device.id].rack == device.rack &&
                    found.devices[device.id].rackU == device.rackU);
            QCOMPARE(found.racks[device.rack].spot, issued.racks[device.rack].spot);
        }
    }

    void aStoppedSearchGivesASoundPlacement() {
        const Cancellation stop;
        stop.request();
        const CancellationScope scope(stop);
        Design start;
        {
            const CancellationScope running{Cancellation()};
            start = inRoom(make("dgx-b200 su=8"), "rows=5 positions=40");
        }
        const Design found = arrangeRoom(start, stop);
        const CancellationScope running{Cancellation()};
        QVERIFY(!keepsTheLimits(start) && keepsTheLimits(found));
    }

    void saysWhatIsMissing() {
        const Design design = make("dgx-b200 su=2");
        QCOMPARE(design.racks.size(), 35);
        VERIFY_CONTAINS(errorOf([&] { arranged(inRoom(design, "rows=3 positions=10 blocked=1:1")); }),
                        "6 positions are missing");
        VERIFY_CONTAINS(errorOf([&] { arranged(inRoom(design, "rows=4 positions=20 row_kw=200")); }),
                        "kW are missing");
        VERIFY_CONTAINS(errorOf([&] { inRoom(design, "rows=3 positions=10 blocked=1:1,4:2"); }),
                        "4:2 is outside");
    }

    void aLimitThatCannotBeCheckedIsSaid() {
        const Design design = inRoom(make("rail-fabric node=hgx-h200 switch=sn5600 nodes=20"), "row_kw=120");
        QCOMPARE(rulesOf(design), "row-power");
        VERIFY_CONTAINS(findingsOf(design).open.front().message().str(), "no figure for HGX H200");
    }

    void managementUplinksReachAFarHall() {
        Design design = inRoom(make("dgx-b200 su=2 networks=all"), "hall=East rows=1 positions=24");
        QCOMPARE(rulesOf(arranged(inRoom(design, "hall=West rows=1 positions=24 distance_m=120"))), "");
    }

    void spansTwoHalls() {
        Design design = inRoom(make("dgx-b200 su=2"), "hall=East rows=1 positions=20");
        design = arranged(inRoom(design, "hall=West rows=1 positions=20 distance_m=60 row_names=W"));
        QCOMPARE(rulesOf(design), "");
        const Cables cables = cablesOf(design);
        int between = 0;
        for (const Link& link : design.links) {
            const auto hallOf = [&](const LinkEnd& end) {
                return design.site.hallAt(design.racks[design.devices[end.device].rack].spot->row);
            };
            QCOMPARE(cables.partOf(link.id).length > Metres(60), hallOf(link.a) != hallOf(link.b));
            between += hallOf(link.a) != hallOf(link.b) ? 1 : 0;
        }
        QCOMPARE(between, 256);
        VERIFY_CONTAINS(exportedText(design, "racks-csv"), ",West,W,");
    }

    void theHallIsSaved() {
        const QTemporaryDir folder;
        Design design = inRoom(make("dgx-b200"), "rows=3 positions=30 blocked=*:11 row_names=A,B,C "
                                                 "row_kw=400.5 cabling=structured tray_width_mm=450");
        design = addEmptyRack(arranged(design), "Spare");
        design = pinRacks(design, {design.rackNamed("N01")}, true);
        saveDesign(design, folder.filePath("hall.espalier"));
        QVERIFY(openDesign(folder.filePath("hall.espalier")) == design);
        VERIFY_CONTAINS(exportedText(design, "racks-csv"),
                        QRegularExpression(R"(Spare,Hall 1,[ABC],\d+,0,0,0,0)"));
    }

    void aTrayFillsAsPublished() {
        // 2,044 fibers of 3 mm fill a tray of 300 × 100 mm to 48 %.
        const Design design = make("dgx-b200 su=4 media=multimode");
        const TrayStretch stretch = trayStretchesOf(design, cablesOf(design)).front();
        QCOMPARE(std::round(100 * stretch.cableArea / stretch.cables * 2044 / trayAreaOf(design.site)), 48);
    }
};

} // namespace

QTEST_MAIN(PlacementTest)
#include "PlacementTest.moc"
