#include "base/Files.h"
#include "formats/Formats.h"
#include "support/SimulatedFabric.h"
#include "support/Support.h"
#include "traffic/Traffic.h"
#include "traffic/routing/Dmodk.h"

#include <QDirIterator>
#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>

using namespace espalier;
using namespace espalier::test;

namespace {

QStringList linksOf(const Design& design) {
    const auto nameOf = [&](const LinkEnd& end) -> QString {
        const Device& device = design.devices[end.device];
        const PortInfo& port = *design.portAt(end);
        return device.isSwitch()
                   ? device.name + ':' + QString::number(device.equipment->indexOf(end.port) + 1)
                   : device.name + ' ' + (port.alias.isEmpty() ? port.name : port.alias) + ":1";
    };
    QStringList links;
    for (const Link& link : design.links) {
        links << nameOf(link.a) + ' ' + nameOf(link.b) << nameOf(link.b) + ' ' + nameOf(link.a);
    }
    links.sort();
    return links;
}

} // namespace

class OpenSmTest : public QObject {
    Q_OBJECT

private slots:

    void dmodkAgreesWithTheForwardingTables() {
        const Design design = make("fat-tree ports=12");
        SimulatedFabric fabric(design);
        QVERIFY(fabric.isReady());
        VERIFY_CONTAINS(fabric.subnetManagerLog(true), "ftree tables configured");
        const auto tables = fabric.forwardingTables();
        const FabricIndex index(design);
        const Scenario scenario(index, {});
        const std::vector<AccessLink>& accessLinks = scenario.endpoints.accessLinks;
        const auto hostOf = [&](int accessLink) {
            return design.devices[scenario.endpoints.all[accessLink].host].name;
        };

        // They may number the spines differently, but must put the same destinations on the same link.
        Dmodk ours(scenario);
        std::map<std::pair<int, int>, Lane> sameAs;
        std::set<Lane> taken;
        IdVector<Vertex, Lane> routes(scenario.graph.vertices());
        for (int accessLink = 0; accessLink < countOf(accessLinks); ++accessLink) {
            ours.routesTo(accessLink, routes);
            for (int at = 0; at < scenario.graph.vertices(); ++at) {
                if (const Lane lane = routes[Vertex(at)]; lane.valid()) {
                    const int theirs = tables.at(index.device(scenario.graph.deviceOf(Vertex(at))).name)
                                           .at(hostOf(accessLink));
                    QCOMPARE(sameAs.try_emplace({at, theirs}, lane).first->second, lane);
                    taken.insert(lane);
                }
            }
        }
        QCOMPARE(taken.size(), sameAs.size());

        for (int by = 1; by < countOf(accessLinks); ++by) {
            QCOMPARE(
                computeLoads(index, {{}, "shift", "dmodk", {{"by", QString::number(by)}}}).maxUtilization,
                1.0);
            std::set<std::pair<DeviceId, int>> used;
            for (int source = 0; source < countOf(accessLinks); ++source) {
                const QString target = hostOf((source + by) % countOf(accessLinks));
                for (DeviceId at = scenario.graph.deviceOf(accessLinks[source].at);
                     index.device(at).isSwitch();) {
                    const int port = tables.at(index.device(at).name).at(target) - 1;
                    QVERIFY(used.emplace(at, port).second);
                    at = std::ranges::find(index.attachments(at), port, &Attachment::port)->peer;
                }
            }
        }
    }

    void fatTreeRouting_data() {
        QTest::addColumn<bool>("accepted");
        for (const char* design :
             {"dgx-h100 su=3 ufm=true", "dgx-b200 su=4 ufm=true", "dgx-b200 nodes=100", "dgx-b200 su=5",
              "dgx-b200 su=9", "dgx-a100 su=2", "dgx-b300-xdr ufm=true", "gb200-nvl72 su=1",
              "gb200-nvl72 su=2", "gb300-nvl72 su=2", "fat-tree ports=36 oversubscription=2",
              "fat-tree ports=8 tiers=3", "k-ary-n-tree k=4 n=3", "dgx-b200 su=4 spines=12",
              "dgx-b200 su=4 pod_su=2", "dgx-h100 nodes=96 oversubscription=2"}) {
            QTest::newRow(design) << true;
        }
        // The judge must be able to say no.
        QTest::newRow("fat-tree ports=16 leaves=6 spines=3") << false;
    }

    void fatTreeRouting() {
        QFETCH(const bool, accepted);
        const Design design = make(QTest::currentDataTag());
        SimulatedFabric fabric(design);
        QVERIFY2(fabric.isReady(), "ibsim did not start; ./dev test installs it");
        const QString log = fabric.subnetManagerLog();
        VERIFY_CONTAINS(log, "SUBNET UP");
        QVERIFY2(log.contains("ftree tables configured on all switches") == accepted,
                 qPrintable(log.right(1500)));
        QCOMPARE(fabric.discoverLinks(), linksOf(design));
    }
};

QTEST_GUILESS_MAIN(OpenSmTest)
#include "OpenSmTest.moc"
