#include "physical/cabling/PhaseCables.h"

#include <set>

namespace espalier {
namespace {

void keepBuiltStructure(Cables& cables) {
    Structure& structure = cables.structure;
    for (Trunk& trunk : structure.trunks) {
        trunk.used = 0;
    }
    for (ShuffleBox& box : structure.boxes) {
        box.isBuilt = false;
    }
    for (Panel& panel : structure.panels) {
        panel.isBuilt = false;
    }
    for (const Cable& cable : cables.all) {
        if (cable.first.valid() && cable.channel.valid()) {
            ++structure.trunks[structure[cable.channel].trunk.value()].used;
        }
        if (cable.first.valid() && cable.box.valid()) {
            structure.boxes[cable.box.value()].isBuilt = true;
            structure.panels[structure[cable.box].first.panel.value()].isBuilt = true;
        }
    }
    // A trunk of nothing but spare fibers follows the others of its run, and is pulled with the last of them.
    bool followsBuilt = false;
    for (Trunk& trunk : structure.trunks) {
        trunk.isSpare = trunk.isSpare && followsBuilt;
        followsBuilt = trunk.isBuilt();
        for (const PanelPort& end : trunk.ends) {
            structure.panels[end.panel.value()].isBuilt |= trunk.isBuilt();
        }
    }
}

} // namespace

Cables cablesBuiltIn(const Design& built, const Design& whole, Cables cables) {
    for (Cable& cable : cables.all) {
        LinkId* next = &cable.first;
        for (const LinkId link : cables.linksOn(cable)) {
            if (built.links.contains(link)) {
                *next = link;
                next = &cables.links[link].next.at(cable.slot());
            }
        }
        *next = {};
    }
    std::set<std::pair<DeviceId, int>> filled;
    for (const Link& link : built.links) {
        const bool isPlugged = whole.portAt(link.a) != nullptr && whole.portAt(link.b) != nullptr;
        cables.links[link.id].isFirstInCage = {
            isPlugged && filled.emplace(link.a.device, link.a.port.cage).second,
            isPlugged && filled.emplace(link.b.device, link.b.port.cage).second};
    }
    keepBuiltStructure(cables);
    return cables;
}

} // namespace espalier
