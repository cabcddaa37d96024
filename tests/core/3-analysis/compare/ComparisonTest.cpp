#include "compare/Causes.h"
#include "compare/Progress.h"
#include "import/Import.h"
#include "support/Support.h"

using namespace espalier;
using namespace espalier::test;

namespace {

/// A site as a list of cables, which knows nothing of the plan's ids.
struct BuiltSite {
    struct End {
        QString device;
        QString port;
        bool operator==(const End&) const = default;
    };

    std::vector<std::array<End, 2>> cables;
    QHash<QString, QString> siteNames;

    explicit BuiltSite(const Design& plan) {
        for (const Link& link : plan.links) {
            cables.push_back({endOf(plan, link.a), endOf(plan, link.b)});
        }
    }

    static End endOf(const Design& plan, const LinkEnd& end) {
        return {plan.devices[end.device].name, plan.portName(end)};
    }

    void rename(const Design& plan, bool hosts, bool switches) {
        for (const Device& device : plan.devices) {
            if (device.isSwitch() ? switches : hosts) {
                siteNames[device.name] =
                    (device.isSwitch() ? "sw" : "gpu") + QString::number(qHash(device.name, 0) % 100'000'000);
            }
        }
    }

    End& at(const End& wanted) {
        for (auto& cable : cables) {
            for (End& end : cable) {
                if (end == wanted) {
                    return end;
                }
            }
        }
        throw Error("Nothing is on " + wanted.device + ' ' + wanted.port);
    }

    void removeDevices(const QString& start) {
        std::erase_if(cables, [&](const auto& cable) {
            return cable.front().device.startsWith(start) || cable.back().device.startsWith(start);
        });
    }

    [[nodiscard]] Design read() const {
        QString list = "a_device,a_port,b_device,b_port\n";
        for (const auto& [a, b] : cables) {
            list += QStringList{siteNames.value(a.device, a.device), a.port,
                                siteNames.value(b.device, b.device), b.port}
                        .join(',') +
                    '\n';
        }
        return importBytes(list.toUtf8(), "site").design;
    }

    [[nodiscard]] QSet<QString> asSet() const {
        QSet<QString> set;
        for (const auto& [a, b] : cables) {
            const QString one = a.device + ':' + a.port;
            const QString other = b.device + ':' + b.port;
            set << std::min(one, other) + ' ' + std::max(one, other);
        }
        return set;
    }
};

QString causesIn(const Comparison& comparison) {
    QStringList lines;
    for (const Cause& cause : causesOf(comparison)) {
        lines << causeNames(cause.kind) + ' ' + QString::number(cause.differences.size());
    }
    return lines.join(", ");
}

Design dumpOf(const Design& design, const QRegularExpression& from = QRegularExpression("(?!)"),
              const QString& to = {}) {
    return importBytes(exportedText(design, "ibnetdiscover").replace(from, to).toUtf8(), "dump").design;
}

void miswire(BuiltSite& site, QRandomGenerator& random) {
    std::ranges::shuffle(site.cables, random);
    std::swap(site.cables[0].back(), site.cables[1].back());
    for (int fault = 0, at = 2; fault < 2; ++fault, at += 2) {
        const int kind = random.bounded(3);
        if (kind == 0) {
            std::swap(site.cables[at].back(), site.cables[at + 1].back());
        } else if (kind == 1) {
            site.cables[at].back() = site.cables.back().back();
            site.cables.pop_back();
        }
    }
    std::erase_if(site.cables, [](const auto& cable) { return cable.front().device == cable.back().device; });
}

class ComparisonTest : public QObject {
    Q_OBJECT
private slots:

    void differencesAreToldApart() {
        const Design plan = make("dgx-b200 su=2");
        Design built = swapUpperEnds(plan, linkAt(plan, "su1-leaf0:1/1/1"), linkAt(plan, "su1-leaf1:1/1/1"));
        built = removeLinks(built, {linkAt(built, "su2-leaf3:1/2/1"), linkAt(built, "su2-leaf4:1/2/1")});
        built =
            moveLinkEnd(built, linkAt(built, "su2-leaf3:1/3/1"), Side::B, built.endNamed("su2-leaf3:1/2/1"));
        const Comparison comparison(plan, dumpOf(built), false);
        QCOMPARE(comparison.summary().str(), "1 swapped, 1 moved, 2 missing; 1,019 links as planned");
        const QString swap = comparison.instructionFor(comparison.differences().front()).str();
        VERIFY_CONTAINS(swap, "su1-leaf0");
        VERIFY_CONTAINS(swap, "su1-leaf1");
        VERIFY_CONTAINS(swap, plan.rackName(plan.devices[plan.deviceNamed("su1-leaf0")]));
        QCOMPARE(Comparison(built, plan, true).summary().str(),
                 "1 swapped, 1 moved, 2 extra; 1,019 links as planned");
    }

    void renamedHostsAndOneCrossedPairAreOneSwap() {
        const Design plan = make("dgx-b200 su=2");
        const Design built =
            swapUpperEnds(plan, linkAt(plan, "su1-leaf0:1/1/1"), linkAt(plan, "su1-leaf0:1/1/2"));
        QCOMPARE(Comparison(plan, dumpOf(built, QRegularExpression("su(\\d)-node"), "gpu\\1"), false)
                     .summary()
                     .str(),
                 "1 swapped; 1,022 links as planned; 64 devices renamed");
    }

    void factoryNamesOrderNothing() {
        const Design plan = make("dgx-b200 su=4");
        const Comparison comparison(
            plan, dumpOf(plan, QRegularExpression("MF0;[^\"]*"), "Quantum-2 Mellanox Technologies"), false);
        QCOMPARE(comparison.summary().str(), "No difference in 2,048 links; 48 devices renamed");
    }

    void oneLinkProvesNoName() {
        const Design plan = make("fat-tree ports=4");
        BuiltSite site(plan);
        site.rename(plan, true, false);
        const Comparison comparison(plan, site.read(), false);
        QCOMPARE(comparison.summary().str(), "8 unverified; 8 links as planned");
        QVERIFY(!comparison.differs());
        const NameTable names{"names", {{"su1-host01", site.siteNames["su1-host01"], 1}}};
        QCOMPARE(Comparison(plan, site.read(), false, names).summary().str(),
                 "7 unverified; 9 links as planned; 1 device renamed");
        VERIFY_CONTAINS(errorOf([&] {
                            Comparison(plan, site.read(), false, {"names", {{"nobody", "su1-leaf0", 7}}});
                        }),
                        "line 7");
    }

    void aNamelessAdapterIsNoMove() {
        const Design plan = make("dgx-b200 su=1");
        const Comparison comparison(
            plan,
            dumpOf(plan, QRegularExpression("su1-node01 mlx5_4"), "MT4129 ConnectX7 Mellanox Technologies"),
            false);
        QCOMPARE(comparison.summary().str(), "1 unverified; 511 links as planned");
    }

    void unknownAdaptersAreStatedOnceForAModel() {
        const Design plan = make("dgx-b200 su=1");
        const Design found = dumpOf(plan, QRegularExpression("mlx5_(\\d+)"), "ibp\\1s0");
        QCOMPARE(Comparison(plan, found, false).summary().str(), "256 unverified; 256 links as planned");
        const QString notes = Text::join(Comparison(plan, found, false).notes(), " ").str();
        const QRegularExpressionMatch example =
            QRegularExpression(R"(dgx-b200:(\w+),ibp(\d+)s0)").match(notes);
        QCOMPARE(plan.portAt(plan.endNamed("su1-node01:" + example.captured(1)))->alias,
                 "mlx5_" + example.captured(2));
        NameTable names;
        for (const PortInfo& port : plan.devices[plan.deviceNamed("su1-node01")].equipment->ports()) {
            names.rows.push_back({"dgx-b200:" + port.name, "ibp" + port.alias.mid(5) + "s0", 1});
        }
        QCOMPARE(Comparison(plan, found, false, names).summary().str(), "No difference in 512 links");
    }

    void aSwitchOnePortOffIsOneCause() {
        const Design plan = make("dgx-b200 su=2");
        const std::vector<PortInfo>& ports = plan.devices[plan.deviceNamed("su1-leaf3")].equipment->ports();
        BuiltSite site(plan);
        std::erase_if(site.cables, [&](const auto& cable) {
            return cable.front() == BuiltSite::End{"su1-leaf3", ports[63].name};
        });
        for (int port = 62; port >= 0; --port) {
            site.at({"su1-leaf3", ports[port].name}).port = ports[port + 1].name;
        }
        const Comparison comparison(plan, site.read(), false);
        QCOMPARE(causesIn(comparison), "ports-off 63, single 1");
        VERIFY_CONTAINS(causesOf(comparison).front().title.str(),
                        QRegularExpression("^su1-leaf3 .* 1 port off"));
    }

    void whatIsAbsentIsOneCause() {
        const Design plan = make("dgx-b200 su=4");
        BuiltSite site(plan);
        site.removeDevices("su4-");
        const Comparison before(plan, site.read(), false);
        QCOMPARE(causesIn(before), "not-built 512");
        QCOMPARE(describe(progressByUnit(before)[3]).str(), "0 of 512 links as planned (0 %), 512 missing");
        QCOMPARE(progressByUnit(before)[0].asPlanned, 512);
        site = BuiltSite(plan);
        site.removeDevices("su1-leaf2");
        const Comparison now(plan, site.read(), false);
        QCOMPARE(causesIn(now), "absent 64");
        QCOMPARE(changesBetween(before, now).mended.size(), 512);
        QCOMPARE(changesBetween(before, now).broken.size(), 64);
    }

    void aHalfBuiltSiteWithNoKnownNameIsMatched() {
        const Design plan = make("dgx-h100 su=4");
        BuiltSite site(plan);
        site.rename(plan, true, true);
        site.removeDevices("su4-");
        site.removeDevices("spine07");
        QCOMPARE(causesIn(Comparison(plan, site.read(), false)), "not-built 512, absent 48");
    }

    void twoHostsWithEachOthersNamesAreSaidToBe() {
        const Design plan = make("dgx-b200 su=1");
        BuiltSite site(plan);
        site.siteNames = {{"su1-node01", "su1-node02"}, {"su1-node02", "su1-node01"}};
        QCOMPARE(causesIn(Comparison(plan, site.read(), false)), "in-anothers-place 8");
    }

    void aPartOfTheAdaptersStatedMovesNothing() {
        const Design plan = make("dgx-h100 su=1");
        BuiltSite site(plan);
        NameTable names;
        for (auto& [lower, upper] : site.cables) {
            if (const PortInfo& port = *plan.portAt(plan.endNamed(lower.device + ':' + lower.port));
                port.rail.valid()) {
                lower.port = "mlx5_" + QString::number(port.rail.value());
                if (port.rail == Rail(1) || port.rail == Rail(2) || port.rail == Rail(7)) {
                    names.rows.push_back({"dgx-h100:" + port.name, lower.port, 1});
                }
            }
        }
        QCOMPARE(Comparison(plan, site.read(), false, names).summary().str(),
                 "128 unverified; 384 links as planned");
    }

    void namesCountedFromAnotherBaseAreRenamings() {
        const Design plan = make("dgx-h100 su=2");
        BuiltSite site(plan);
        for (int number = 1; number <= 32; ++number) {
            site.siteNames[QString::asprintf("su2-node%02d", number)] =
                QString::asprintf("su2-node%02d", number - 1);
        }
        QCOMPARE(Comparison(plan, site.read(), false).summary().str(),
                 "No difference in 1,024 links; 32 devices renamed");
    }

    void aSwitchWithoutItsNeighborListIsNotUncabled() {
        const Design plan = make("fat-tree ports=4");
        const QTemporaryDir folder;
        QHash<QString, QString> lists;
        const auto add = [&](const BuiltSite::End& near, const BuiltSite::End& far) {
            lists[near.device] +=
                QString("lldp.%1.chassis.name=%2\nlldp.%1.port.ifname=%3\n")
                    .arg(near.port, far.device.startsWith("su2-leaf") ? "cumulus" : far.device, far.port);
        };
        for (const auto& [lower, upper] : BuiltSite(plan).cables) {
            add(lower, upper);
            add(upper, lower);
        }
        for (const Device& device : plan.devices) {
            if (device.isSwitch() && device.name != "su1-leaf0") {
                writeFile(folder.filePath(device.name), lists[device.name].toUtf8());
            }
        }
        const Comparison comparison(plan, readDesign(designBytes(importFile(folder.path()).design), "saved"),
                                    false);
        QCOMPARE(comparison.summary().str(), "2 unverified; 14 links as planned");
    }

    void aSheetOfHostLinksCallsNoSpineAbsent() {
        const Design plan = make("dgx-b200 su=2");
        BuiltSite site(plan);
        site.removeDevices("spine");
        site.removeDevices("su2-node07");
        const Comparison comparison(plan, site.read(), false);
        QCOMPARE(causesIn(comparison), "absent 8");
        QCOMPARE(comparison.unverified().size(), 512);
        VERIFY_CONTAINS(Text::join(comparison.notes(), " ").str(), "only the hosts' links");
    }

    void aFileWithoutPortsAsksForNoPortNames() {
        const Design plan = make("dgx-b200 su=2");
        const Comparison comparison(
            plan, importBytes(exportedText(plan, "slurm-tree").toUtf8(), "topology.conf").design, false);
        const QString notes = Text::join(comparison.notes(), " ").str();
        VERIFY_CONTAINS(notes, "does not name the ports");
        QVERIFY2(!notes.contains("link1"), qPrintable(notes));
    }

    void aCableWithNoKnownEndIsCountedOnce() {
        const Design plan = make("dgx-b200 su=1");
        BuiltSite site(plan);
        for (auto& [lower, upper] : site.cables) {
            lower.port = "x" + QString::number(qHash(lower.port, 0)) + "y";
            upper.port = "x" + QString::number(qHash(upper.port, 0)) + "y";
        }
        QCOMPARE(Comparison(plan, site.read(), false).summary().str(), "512 unverified; 0 links as planned");
    }

    void aCutDumpCallsNothingUnbuilt() {
        const Design plan = make("dgx-h100 su=4");
        const Design found =
            importBytes(exportedText(plan, "ibnetdiscover").left(30'000).toUtf8(), "dump").design;
        const Comparison comparison(plan, found, false);
        QCOMPARE(causesIn(comparison), "");
        QVERIFY(!comparison.unverified().empty());
    }

    void aDumpAndItsImportCompareAlike() {
        const Design plan = make("dgx-h100 nodes=6 networks=all");
        const Imported dump = importBytes(exportedText(plan, "ibnetdiscover").toUtf8(), "dump");
        const Imported saved = importBytes(designBytes(dump.design), "saved.espalier");
        QVERIFY(!Comparison(plan, dump.design, isRevision(dump)).differs());
        QCOMPARE(Comparison(plan, saved.design, isRevision(saved)).summary().str(),
                 Comparison(plan, dump.design, isRevision(dump)).summary().str());
    }

    void thePunchListGivesThePlanAndTouchesNoRightCable() {
        const QStringList blueprints{"dgx-b200 su=2", "dgx-h100 su=3", "dgx-b300 su=1",
                                     "rail-fabric nodes=64 switch=generic-16"};
        for (quint32 seed = 0; seed < 24; ++seed) {
            QRandomGenerator random(seed);
            const Design plan = make(blueprints[seed % 4]);
            const QSet<QString> planned = BuiltSite(plan).asSet();
            BuiltSite site(plan);
            site.rename(plan, seed / 4 % 3 != 0, seed / 4 % 3 != 1);
            miswire(site, random);
            const Comparison comparison(plan, site.read(), false);
            QVERIFY2(comparison.unverified().empty(),
                     qPrintable(QString::number(seed) + ": " + comparison.summary().str()));
            QSet<QString> built = site.asSet();
            const std::vector<std::array<BuiltSite::End, 2>> cables = site.cables;
            for (const Difference& difference : comparison.differences()) {
                // An import keeps the order of the rows.
                for (const LinkId id : difference.found) {
                    site.cables = {cables[id.value()]};
                    QVERIFY2(!planned.intersects(site.asSet()),
                             qPrintable(comparison.instructionFor(difference).str()));
                    built -= site.asSet();
                }
                for (const LinkId id : difference.planned) {
                    site.cables = {
                        {BuiltSite::endOf(plan, plan.links[id].a), BuiltSite::endOf(plan, plan.links[id].b)}};
                    built += site.asSet();
                }
            }
            QVERIFY2(built == planned, qPrintable(QString::number(seed)));
        }
    }
};

} // namespace

QTEST_MAIN(ComparisonTest)
#include "ComparisonTest.moc"
