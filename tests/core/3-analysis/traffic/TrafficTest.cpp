#include "traffic/Traffic.h"

#include "support/Support.h"
#include "traffic/Paths.h"

using namespace espalier;
using namespace espalier::test;

namespace {

Loads loadsOf(const Design& design, const QString& pattern, const QStringList& failed = {}) {
    TrafficRequest request{.pattern = pattern};
    for (const QString& name : failed) {
        request.failures.add(design, name);
    }
    return computeLoads(FabricIndex(design), request);
}

/// All-to-all the plain way: every pair of endpoints, link by link. It shares no code with the engine.
class PairByPair {
public:
    PairByPair(const Design& design, bool byRail) : m_design(design) {
        for (const Device& host : design.devices) {
            for (int rail = host.hardware().gpus > 0 ? 0 : -1; host.isNode() && rail < host.hardware().gpus;
                 ++rail) {
                m_endpoints[{host.id, Rail(rail)}];
            }
        }
        for (const Link& link : design.links) {
            if (!design.devices[link.a.device].isSwitch()) {
                m_endpoints[{link.a.device, design.railOf(link)}].push_back(&link);
            } else {
                m_linksOf[link.a.device].push_back(&link);
                m_linksOf[link.b.device].push_back(&link);
            }
        }
        for (const auto& [source, links] : m_endpoints) {
            std::vector<const Links*> targets;
            for (const auto& [target, theirs] : m_endpoints) {
                const DomainId domain = design.devices[source.first].domain;
                const bool sameDomain = target.first == source.first ||
                                        (domain.valid() && design.devices[target.first].domain == domain);
                if (!sameDomain && (!byRail || target.second == source.second)) {
                    targets.push_back(&theirs);
                }
            }
            for (const Links* target : targets) {
                send(links, *target, speedOf(links) / static_cast<double>(targets.size()));
            }
        }
        for (const auto& [target, sources] : m_between) {
            forward(sources, target);
        }
    }

    [[nodiscard]] double load(const Link& link, DeviceId from) const {
        const auto found = m_carried.find({link.id, from});
        return found == m_carried.end() ? 0 : found->second / m_design.speedOf(link).value();
    }

    [[nodiscard]] qint64 unreachable() const { return m_unreachable; }

private:
    using Links = std::vector<const Link*>;

    [[nodiscard]] double speedOf(const Links& links) const {
        double total = 0;
        for (const Link* link : links) {
            total += m_design.speedOf(*link).value();
        }
        return total;
    }

    const std::map<DeviceId, int>& distancesTo(DeviceId target) {
        std::map<DeviceId, int>& distances = m_distances[target];
        std::vector<DeviceId> queue(distances.emplace(target, 0).second ? 1 : 0, target);
        for (std::size_t next = 0; next < queue.size(); ++next) {
            for (const Link* link : m_linksOf[queue[next]]) {
                const DeviceId peer = link->endAwayFrom(queue[next]).device;
                if (distances.emplace(peer, distances[queue[next]] + 1).second) {
                    queue.push_back(peer);
                }
            }
        }
        return distances;
    }

    void send(const Links& source, const Links& target, double gbps) {
        std::map<const Link*, Links> ways;
        Links usable;
        for (const Link* out : source) {
            std::ranges::copy_if(target, std::back_inserter(ways[out]), [&](const Link* in) {
                return distancesTo(in->b.device).contains(out->b.device);
            });
            if (!ways[out].empty()) {
                usable.push_back(out);
            }
        }
        m_unreachable += usable.empty() ? 1 : 0;
        for (const Link* out : usable) {
            for (const Link* in : ways[out]) {
                const double part =
                    gbps * speedOf({out}) / speedOf(usable) * speedOf({in}) / speedOf(ways[out]);
                m_carried[{out->id, out->a.device}] += part;
                m_carried[{in->id, in->b.device}] += part;
                m_between[in->b.device][out->b.device] += part;
            }
        }
    }

    void forward(std::map<DeviceId, double> waiting, DeviceId target) {
        const std::map<DeviceId, int>& distances = distancesTo(target);
        for (int distance = static_cast<int>(distances.size()); distance > 0; --distance) {
            for (const auto& [at, far] : distances) {
                if (far != distance) {
                    continue;
                }
                Links onward;
                std::ranges::copy_if(m_linksOf[at], std::back_inserter(onward),
                                     [&, from = at](const Link* link) {
                                         return distances.at(link->endAwayFrom(from).device) < distance;
                                     });
                const double total = speedOf(onward);
                for (const Link* link : onward) {
                    const double part = waiting[at] * speedOf({link}) / total;
                    m_carried[{link->id, at}] += part;
                    waiting[link->endAwayFrom(at).device] += part;
                }
            }
        }
    }

    const Design& m_design;
    std::map<std::pair<DeviceId, Rail>, Links> m_endpoints;
    std::map<DeviceId, Links> m_linksOf;
    std::map<DeviceId, std::map<DeviceId, int>> m_distances;
    std::map<DeviceId, std::map<DeviceId, double>> m_between;
    std::map<std::pair<LinkId, DeviceId>, double> m_carried;
    qint64 m_unreachable = 0;
};

} // namespace

class TrafficTest : public QObject {
    Q_OBJECT

private slots:

    void closedForms_data() {
        QTest::addColumn<QString>("blueprint");
        QTest::addColumn<QString>("pattern");
        QTest::addColumn<QStringList>("failed");
        QTest::addColumn<double>("uplinks");
        QTest::newRow("all-to-all") << "dgx-b200 su=4"
                                    << "all-to-all" << QStringList() << 985.0 / 1016;
        QTest::newRow("a failed spine") << "dgx-b200 su=4"
                                        << "all-to-all" << QStringList{"spine03"} << 985.0 / 1016 * 16 / 15;
        QTest::newRow("within rails") << "dgx-b200 su=4"
                                      << "rail-all-to-all" << QStringList() << 96.0 / 127;
        QTest::newRow("a ring") << "dgx-b200 su=4"
                                << "ring" << QStringList() << 1.0 / 32;
        QTest::newRow("a fat tree") << "fat-tree ports=16"
                                    << "all-to-all" << QStringList() << 120.0 / 127;
        QTest::newRow("2:1") << "fat-tree ports=36 oversubscription=2"
                             << "all-to-all" << QStringList() << 2 * 840.0 / 863;
    }

    void closedForms() {
        QFETCH(const QString, blueprint);
        QFETCH(const QString, pattern);
        QFETCH(const QStringList, failed);
        QFETCH(const double, uplinks);
        QCOMPARE(loadsOf(make(blueprint), pattern, failed).of(LinkTier::LeafSpine).max, uplinks);
    }

    void aFailedSpineCostsThroughput() {
        QCOMPARE(loadsOf(make("dgx-b200 su=4"), "all-to-all", {"spine03"}).throughput,
                 1016.0 * 15 / (985 * 16));
    }

    void aPlaneCanFail() {
        const Design design = make("dgx-b300 su=1");
        const Loads half = loadsOf(design, "all-to-all", {"plane:1"});
        QCOMPARE(half.unreachablePairs, 0);
        QCOMPARE(half.offered, Gbps(512 * 400));
    }

    void aRackCanFail() {
        const Design design = make("dgx-b300 su=1");
        QCOMPARE(loadsOf(design, "all-to-all", {"rack:A01"}).cutOff, 32);
    }

    void aLabelCanFail() {
        const Design design = make("dgx-b300 su=1");
        QVERIFY(!loadsOf(design, "ring", {"C-00007"}).links[design.linkLabelled("C-00007")].works());
    }

    void anUnknownPlaneCannotFail() {
        const Design design = make("dgx-b300 su=1");
        VERIFY_CONTAINS(errorOf([&] { loadsOf(design, "ring", {"plane:2"}); }), "no plane 2");
    }

    void aPartitionGivesItsUnreachablePairs() {
        const Loads loads = loadsOf(drop(Design::blank(), "su:dgx-b200", 4), "all-to-all");
        QCOMPARE(loads.unreachablePairs, 1024 * (1016 - 31));
        QCOMPARE(loads.throughput, 31.0 / 1016);
    }

    void railsAloneCarryRailTraffic() {
        QCOMPARE(loadsOf(make("rail-fabric nodes=64 rail_only=true"), "rail-all-to-all").unreachablePairs, 0);
    }

    void anEmptyDesignHasNoLoad() { QCOMPARE(loadsOf(Design::blank(), "ring").maxUtilization, 0.0); }

    void pathsBetweenTwoGpus() {
        const auto between = [](const Design& design, const char* from, const char* to, Gpu gpu) {
            return describe(findPaths(FabricIndex(design), design.mainNetwork(),
                                      {design.deviceNamed(from), gpu}, {design.deviceNamed(to), gpu}))
                .str();
        };
        // Between pods of a three-tier fat tree there are (K/2)² paths.
        QCOMPARE(between(make("fat-tree ports=8 tiers=3"), "su1-host01", "su32-host01", {}),
                 "16 paths, each through 5 switches · 400 Gb/s");
        QCOMPARE(between(make("dgx-b300"), "su1-node01", "su1-node02", Gpu(2)),
                 "2 paths, each through 1 switch · 800 Gb/s");
        VERIFY_CONTAINS(between(make("gb200-nvl72"), "su1-node001", "su1-node018", Gpu(0)),
                        "scale-up domain");
        VERIFY_CONTAINS(between(drop(Design::blank(), "su:dgx-b200", 2), "su1-node01", "su2-node01", Gpu(0)),
                        "no path");
    }

    void aFailureNamesWhatIsUnknown() {
        const Design design = make("dgx-b200 su=3");
        VERIFY_CONTAINS(errorOf([&] { loadsOf(design, "ring", {"spin01"}); }), "spine01");
        VERIFY_CONTAINS(errorOf([&] { loadsOf(design, "ring", {"spine01:1/32/2"}); }), "has no link");
        QCOMPARE(loadsOf(design, "all-to-all", {"su1-node01:mlx5_4"}).unreachablePairs, 2 * 760);
    }

    void theFastPathAgreesWithPairByPair() {
        QRandomGenerator random(11);
        const QStringList starts{"fat-tree ports=4 tiers=3",
                                 "fat-tree ports=8 oversubscription=3",
                                 "rail-fabric switch=generic-8 nodes=7 rails_per_leaf=2",
                                 "rail-fabric node=dgx-b300 switch=sn5600 nodes=9 rails_per_leaf=8",
                                 "rail-fabric switch=generic-8 nodes=6 rail_only=true",
                                 "rail-fabric node=gb200-nvl72 switch=generic-40 nodes=21"};
        for (int trial = 0; trial < 24; ++trial) {
            Design design = make(starts[trial % starts.size()]);
            for (int cuts = trial / 6 * 4; cuts > 0; --cuts) {
                design = removeLinks(design, {LinkId(random.bounded(design.links.idLimit()))});
            }
            const Device& slow = design.devices[DeviceId(design.devices.idLimit() - 1)];
            if (trial >= 12) {
                design = setMode(design, {slow.id}, {slow.equipment->mode().ports, Gbps(100)});
            }
            const bool byRail = random.bounded(3) == 0;
            const Loads fast = loadsOf(design, byRail ? "rail-all-to-all" : "all-to-all");
            const PairByPair plain(design, byRail);
            QCOMPARE(fast.unreachablePairs, plain.unreachable());
            for (const Link& link : design.links) {
                const double error = std::abs(fast.links[link.id].up - plain.load(link, link.a.device)) +
                                     std::abs(fast.links[link.id].down - plain.load(link, link.b.device));
                QVERIFY2(error < 1e-5,
                         qPrintable(QString("trial %1, %2").arg(trial).arg(design.labelOf(link))));
            }
        }
    }
};

QTEST_GUILESS_MAIN(TrafficTest)
#include "TrafficTest.moc"
