#include "guard/Patch.h"

namespace espalier {

std::optional<Patch> Patch::between(const Design& before, const Design& after) {
    Patch patch;
    if (!patch.takeDevicesAndRacks(before, after)) {
        return std::nullopt;
    }
    patch.takeLinks(before, after);
    // Replay the patch: any difference is a change that a patch cannot express.
    Design replayed = before;
    patch.applyTo(replayed);
    if (replayed != after) {
        return std::nullopt;
    }
    return patch;
}

bool Patch::takeDevicesAndRacks(const Design& before, const Design& after) {
    for (const auto& [was, is] : after.devices.changesSince(before.devices)) {
        if (was == nullptr || is == nullptr) {
            return false;
        }
        m_changedDevices.push_back(*is);
        m_touchedDevices.push_back(is->id);
        if (was->rack != is->rack || was->rackU != is->rackU) {
            m_touchedRacks.insert(m_touchedRacks.end(), {was->rack, is->rack});
        }
    }
    for (const auto& [was, is] : after.racks.changesSince(before.racks)) {
        // Two patches could take the same free spot.
        if (was == nullptr || is == nullptr || was->spot != is->spot) {
            return false;
        }
        m_changedRacks.push_back(*is);
        m_touchedRacks.push_back(is->id);
    }
    return true;
}

void Patch::takeLinks(const Design& before, const Design& after) {
    for (const auto& [was, is] : after.links.changesSince(before.links)) {
        if (is == nullptr) {
            m_removedLinks.push_back(was->id);
        } else if (was == nullptr) {
            m_addedLinks.push_back(*is);
        } else {
            m_changedLinks.push_back(*is);
        }
        for (const Link* link : {was, is}) {
            if (link != nullptr) {
                m_touchedDevices.insert(m_touchedDevices.end(), {link->a.device, link->b.device});
            }
        }
    }
}

void Patch::applyTo(Design& design) const {
    for (const Device& device : m_changedDevices) {
        design.devices.edit(device.id) = device;
    }
    for (const Rack& rack : m_changedRacks) {
        design.racks.edit(rack.id) = rack;
    }
    for (const LinkId id : m_removedLinks) {
        design.links.remove(id);
        design.cableChoices.remove(id);
    }
    for (const Link& link : m_changedLinks) {
        design.links.edit(link.id) = link;
    }
    for (Link link : m_addedLinks) {
        link.serial = design.networks.edit(link.network).nextSerial++;
        design.links.add(link);
    }
}

} // namespace espalier
