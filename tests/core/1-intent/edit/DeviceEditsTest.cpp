#include "edit/DeviceEdits.h"

#include "edit/NodeModels.h"
#include "support/Support.h"

using namespace espalier;
using namespace espalier::test;

class DeviceEditsTest : public QObject {
    Q_OBJECT

private slots:

    void nodesTakeAModelWithTheSamePortsInPlace() {
        const Design before = make("rail-fabric node=hgx-h100 nodes=5");
        std::vector<DeviceId> nodes;
        for (const Device& device : before.devices) {
            if (device.isNode()) {
                nodes.push_back(device.id);
            }
        }
        const Design after = replaceNodeModel(before, nodes, Catalog::builtIn().find("hgx-h200"));
        QCOMPARE(hostLinksOf(after), hostLinksOf(before));
        QVERIFY(readDesign(designBytes(after), "saved") == after);
        QVERIFY(!grow(after, 2).hardware().contains("hgx-h100"));
        QCOMPARE(rulesOf(after), "");
        VERIFY_CONTAINS(
            errorOf([&] { replaceNodeModel(before, nodes, Catalog::builtIn().find("dgx-h100")); }),
            "other GPUs or ports");
    }

    void aRackMovesToAnotherSuWithItsLabels() {
        const Design before = make("dgx-b200 su=2 nodes=60");
        const Design after = moveHosts(before, {before.deviceNamed("su1-node01")}, before.groupNamed("SU 2"));
        QCOMPARE(describe(compareLinks(before, after)).str(), "0 links added, 16 moved, 0 removed");
        QCOMPARE(wiringFault(after), "");
    }

    void aSwitchKeepsItsLinksWhenItsModelChanges() {
        const Design before = make("dgx-b200 su=2 networks=all");
        const Design after =
            replaceSwitchModel(before, {before.deviceNamed("su1-leaf0")}, Catalog::builtIn().find("q3400"));
        QCOMPARE(after.links.size(), before.links.size());
        QCOMPARE(rulesOf(after), "");
    }

    void aLeafKeepsItsPeerPortsWhenItsModelChanges() {
        const Design before =
            make("rail-fabric node=dgx-b300 switch=generic-32 nodes=4 homes=2 peer_links=2");
        const auto leaf =
            std::ranges::find_if(before.devices, [](const Device& device) { return device.peerPorts > 0; });
        QVERIFY(leaf != before.devices.end());
        const Design after = replaceSwitchModel(before, {leaf->id}, Catalog::builtIn().find("generic-8"));
        const Device& replaced = after.devices[leaf->id];
        QCOMPARE(replaced.downPorts + replaced.upPorts + replaced.peerPorts, 8);
        const FabricIndex index(after);
        for (const Attachment& link : index.attachments(leaf->id)) {
            QVERIFY(link.direction != Direction::Level || link.port >= 6);
        }
    }

    void deletingEverythingLeavesNothing() {
        const Design design = make("gb200-nvl72 su=2 networks=all");
        std::vector<DeviceId> all;
        std::ranges::transform(design.devices, std::back_inserter(all), &Device::id);
        const Design empty = removeDevices(design, all);
        QCOMPARE(empty.links.size() + empty.groups.size() + empty.racks.size(), 0);
    }
};

QTEST_GUILESS_MAIN(DeviceEditsTest)
#include "DeviceEditsTest.moc"
