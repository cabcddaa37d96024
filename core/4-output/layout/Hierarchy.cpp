#include "layout/Hierarchy.h"

#include "base/Grouping.h"
#include "base/Numbers.h"

#include <set>
#include <tuple>

namespace espalier {

class HierarchyBuilder {
public:
    HierarchyBuilder(const FabricIndex& index, NetworkId network)
        : m_index(index), m_design(index.design()), m_network(network),
          m_switchesOf(m_design.groups.idLimit()), m_hostsOf(m_design.groups.idLimit()) {
        m_tree.m_network = network;
        m_tree.m_elements.push_back({});
    }

    Hierarchy ofNetwork() {
        for (const Device& device : m_design.devices) {
            classifyDevice(device);
        }
        std::vector<GroupId> groups;
        for (const Group& group : m_design.groups) {
            const bool hasDevices = !m_switchesOf[group.id].empty() || !m_hostsOf[group.id].empty();
            if (hasDevices || (!group.isUnit() && group.network == m_network)) {
                groups.push_back(group.id);
            }
        }
        std::ranges::stable_sort(groups, {}, [&](GroupId id) {
            const Group& group = m_design.groups[id];
            return std::tuple(group.tier, group.plane, group.rails, group.number);
        });
        const std::vector<std::vector<GroupId>> pods = podsOf(groups);
        for (const std::vector<GroupId>& pod : pods) {
            if (isUnitWithOwnSpines(pod)) {
                addUnit(Hierarchy::root, pod.front(), {pod.begin() + 1, pod.end()});
            } else {
                addGroups(add(Hierarchy::root, {.kind = ElementKind::Pod, .group = pod.front()}), pod);
            }
        }
        std::erase_if(groups, [&](GroupId id) { return m_tree.elementOf(id).valid(); });
        addGroups(Hierarchy::root, groups);
        addHosts(Hierarchy::root, m_hostsWithoutUnit);
        return finish();
    }

    Hierarchy ofUnit(GroupId unit) {
        std::set<DeviceId> nearby(m_index.members(unit).begin(), m_index.members(unit).end());
        for (const DeviceId id : m_index.members(unit)) {
            for (const Attachment& link : m_index.attachments(id)) {
                nearby.insert(link.peer);
            }
        }
        for (const DeviceId id : nearby) {
            classifyDevice(m_index.device(id));
        }
        if (!m_switchesOf[unit].empty() || !m_hostsOf[unit].empty()) {
            addUnit(Hierarchy::root, unit, {});
        }
        return finish();
    }

private:
    /// Files the device as a switch or a host of this network. A spine's management port counts as a host in
    /// the SU of the leaf that it is linked to.
    void classifyDevice(const Device& device) {
        if (device.network == m_network) {
            m_switchesOf[device.group].push_back(device.id);
            m_planes.insert(device.plane);
            return;
        }
        const auto links = m_index.attachments(device.id);
        const auto link = std::ranges::find(links, m_network, &Attachment::network);
        const bool isLinked = link != links.end();
        if (m_design.groups[device.group].isUnit()) {
            if (isLinked || m_design.networks[m_network].portsOf(*device.equipment) > 0) {
                m_hostsOf[device.group].push_back(device.id);
            }
        } else if (isLinked && link->peerTier() == leafTier) {
            m_hostsOf[m_index.device(link->peer).group].push_back(device.id);
        } else if (isLinked) {
            m_hostsWithoutUnit.push_back(device.id);
        }
    }

    /// The spine group that most of the leaf's uplinks go to, so that a stray cable does not join two pods.
    [[nodiscard]] GroupId spineGroupOf(DeviceId leaf) const {
        std::map<GroupId, int> uplinks;
        for (const Attachment& link : m_index.attachments(leaf)) {
            if (link.network == m_network && link.peerTier() == spineTier) {
                ++uplinks[m_index.device(link.peer).group];
            }
        }
        return mostCommon(uplinks, m_index.device(leaf).uplinkGroup);
    }

    /// The pods, each as its SUs followed by its spine groups. Empty for a Clos without cores, or if there
    /// would be a single pod. If SUs 1 and 2 link to spine group A, and SU 3 to B, the pods are {1, 2, A} and
    /// {3, B}.
    std::vector<std::vector<GroupId>> podsOf(const std::vector<GroupId>& groups) {
        const bool isDragonfly = m_design.networks[m_network].spec.shape == FabricShape::DragonflyPlus;
        if (groups.empty() || (m_design.groups[groups.back()].tier < coreTier && !isDragonfly)) {
            return {};
        }
        DisjointSets joined(m_design.groups.idLimit());
        for (const GroupId group : groups) {
            for (const DeviceId id : m_switchesOf[group]) {
                const GroupId spines = m_index.device(id).tier == leafTier ? spineGroupOf(id) : GroupId();
                if (spines.valid() && m_design.groups[spines].tier == spineTier) {
                    m_spineGroupOf[id] = spines;
                    joined.join(group.value(), spines.value());
                }
            }
        }
        std::map<int, std::size_t> podOfSet;
        std::vector<std::vector<GroupId>> pods;
        for (const GroupId group : groups) {
            const std::size_t pod =
                podOfSet.try_emplace(joined.setOf(group.value()), pods.size()).first->second;
            pods.resize(podOfSet.size());
            pods[pod].push_back(group);
        }
        std::erase_if(pods, [](const std::vector<GroupId>& pod) { return pod.size() < 2; });
        if (pods.size() < 2) {
            return {};
        }
        return pods;
    }

    /// A spine group that the user has moved needs a box of its own.
    [[nodiscard]] bool isUnitWithOwnSpines(const std::vector<GroupId>& pod) const {
        return std::all_of(pod.begin() + 1, pod.end(), [&](GroupId id) {
            return !m_design.groups[id].isUnit() && !m_design.groups[id].pinnedAt.contains(m_network);
        });
    }

    ElementId add(ElementId parent, Element element) {
        const ElementId id(countOf(m_tree.m_elements));
        element.parent = parent;
        m_tree.m_elements.push_back(std::move(element));
        m_tree.m_elements[parent.value()].children.push_back(id);
        return id;
    }

    ElementId addGroup(ElementId parent, ElementKind kind, GroupId id) {
        const Group& group = m_design.groups[id];
        const ElementId element = add(parent, {.kind = kind,
                                               .group = id,
                                               .plane = group.isUnit() ? Plane() : group.plane,
                                               .lowest = group.isUnit() ? hostTier : group.tier,
                                               .highest = group.tier});
        m_tree.m_ofGroup.reach(id) = element;
        return element;
    }

    void addDevice(ElementId parent, DeviceId id) {
        const Device& device = m_index.device(id);
        const Tier tier = device.tierIn(m_network);
        m_tree.m_ofDevice.reach(id) = add(parent, {.kind = ElementKind::Device,
                                                   .device = id,
                                                   .plane = tier == hostTier ? Plane() : device.plane,
                                                   .lowest = tier,
                                                   .highest = tier});
    }

    /// Adds the members by plane. If there are several planes, a plane with two or more members gets a box.
    template <class Member, class PlaneOf, class Add>
    void addByPlane(ElementId parent, const std::vector<Member>& members, PlaneOf planeOf, Add addMember) {
        std::map<Plane, std::vector<Member>> byPlane;
        for (const Member member : members) {
            byPlane[planeOf(member)].push_back(member);
        }
        for (const auto& [plane, ofPlane] : byPlane) {
            ElementId holder = parent;
            if (m_planes.size() > 1 && ofPlane.size() > 1) {
                holder = add(
                    parent, {.kind = ElementKind::PlaneGroup, .group = m_tree[parent].group, .plane = plane});
            }
            for (const Member member : ofPlane) {
                addMember(holder, member);
            }
        }
    }

    void addGroups(ElementId parent, const std::vector<GroupId>& groups) {
        std::vector<GroupId> upper;
        for (const GroupId id : groups) {
            if (m_design.groups[id].isUnit()) {
                addUnit(parent, id, {});
            } else {
                upper.push_back(id);
            }
        }
        addByPlane(
            parent, upper, [&](GroupId id) { return m_design.groups[id].plane; },
            [&](ElementId holder, GroupId id) {
                const ElementId group = addGroup(holder, ElementKind::SwitchGroup, id);
                for (const DeviceId member : inNaturalOrder(m_switchesOf[id])) {
                    addDevice(group, member);
                }
            });
    }

    void addUnit(ElementId parent, GroupId id, const std::vector<GroupId>& ownSpineGroups) {
        const ElementId unit = addGroup(parent, ElementKind::Unit, id);
        addHosts(unit, m_hostsOf[id]);
        std::vector<DeviceId> leaves = inNaturalOrder(m_switchesOf[id]);
        addByPlane(
            unit, ownSpineGroups, [&](GroupId spines) { return m_design.groups[spines].plane; },
            [&](ElementId holder, GroupId spines) {
                const ElementId rail = addGroup(holder, ElementKind::RailGroup, spines);
                for (const DeviceId leaf : leaves) {
                    if (m_spineGroupOf[leaf] == spines) {
                        addDevice(rail, leaf);
                    }
                }
                for (const DeviceId spine : inNaturalOrder(m_switchesOf[spines])) {
                    addDevice(rail, spine);
                }
            });
        std::erase_if(leaves, [&](DeviceId leaf) { return m_tree.elementOf(leaf).valid(); });
        addByPlane(
            unit, leaves, [&](DeviceId leaf) { return m_index.device(leaf).plane; },
            [&](ElementId holder, DeviceId leaf) { addDevice(holder, leaf); });
    }

    /// Adds hosts inside their racks. Plain hosts, which share their leaf's rack, are drawn without the rack.
    void addHosts(ElementId parent, const std::vector<DeviceId>& hosts) {
        std::map<RackId, ElementId> racks;
        for (const DeviceId id : inNaturalOrder(hosts)) {
            const Device& host = m_index.device(id);
            if (!host.rack.valid() || (host.isNode() && m_design.racks[host.rack].forSwitches)) {
                addDevice(parent, id);
                continue;
            }
            ElementId& rack = racks[host.rack];
            if (!rack.valid()) {
                rack = add(parent,
                           {.kind = ElementKind::Rack, .group = m_tree[parent].group, .rack = host.rack});
            }
            addDevice(rack, id);
        }
    }

    /// Sorts nodes first, then by rails and name. Putting shorter names first gives the natural order of
    /// names that differ in a number, at a fraction of a collator's cost.
    [[nodiscard]] std::vector<DeviceId> inNaturalOrder(std::vector<DeviceId> devices) const {
        std::ranges::stable_sort(devices, {}, [&](DeviceId id) {
            const Device& device = m_index.device(id);
            return std::tuple(!device.isNode(), device.rails, device.name.size(), QStringView(device.name));
        });
        return devices;
    }

    /// Fills in each element's tier range and its place among its siblings, children before parents.
    Hierarchy finish() {
        std::vector<Element>& elements = m_tree.m_elements;
        for (auto element = elements.rbegin(); element != elements.rend(); ++element) {
            std::vector<std::pair<ElementKind, Tier>> kindsSeen;
            std::vector<int> counts;
            for (const ElementId id : element->children) {
                Element& child = elements[id.value()];
                element->lowest =
                    element->lowest.valid() ? std::min(element->lowest, child.lowest) : child.lowest;
                element->highest = std::max(element->highest, child.highest);
                const auto kindIndex =
                    std::ranges::find(kindsSeen, std::pair(child.kind, child.lowest)) - kindsSeen.begin();
                if (kindIndex == std::ssize(kindsSeen)) {
                    kindsSeen.emplace_back(child.kind, child.lowest);
                    counts.push_back(0);
                }
                child.place = counts[kindIndex]++;
            }
        }
        return std::move(m_tree);
    }

    const FabricIndex& m_index;
    const Design& m_design;
    NetworkId m_network;
    IdVector<GroupId, std::vector<DeviceId>> m_switchesOf;
    IdVector<GroupId, std::vector<DeviceId>> m_hostsOf;
    std::vector<DeviceId> m_hostsWithoutUnit; ///< Hosts of no SU.
    std::map<DeviceId, GroupId> m_spineGroupOf;
    std::set<Plane> m_planes;
    Hierarchy m_tree;
};

Hierarchy Hierarchy::ofNetwork(const FabricIndex& index, NetworkId network) {
    return HierarchyBuilder(index, network).ofNetwork();
}

Hierarchy Hierarchy::ofUnit(const FabricIndex& index, NetworkId network, GroupId unit) {
    return HierarchyBuilder(index, network).ofUnit(unit);
}

ElementId Hierarchy::elementOf(DeviceId device) const {
    return m_ofDevice.covers(device) ? m_ofDevice[device] : ElementId();
}

ElementId Hierarchy::elementOf(GroupId group) const {
    return m_ofGroup.covers(group) ? m_ofGroup[group] : ElementId();
}

ElementId Hierarchy::elementOf(const ElementKey& key) const {
    if (key.kind == ElementKind::Device) {
        return elementOf(key.device);
    }
    const auto found = std::ranges::find(m_elements, key, &Element::key);
    return found == m_elements.end() ? ElementId() : ElementId(static_cast<int>(found - m_elements.begin()));
}

std::vector<Band> Hierarchy::bandsOf(ElementId parent) const {
    Band children = (*this)[parent].children;
    std::ranges::stable_sort(children, {}, [this](ElementId id) { return (*this)[id].lowest; });
    std::vector<Band> bands;
    Tier reached;
    for (const ElementId id : children) {
        if ((*this)[id].lowest > reached) {
            bands.emplace_back();
        }
        bands.back().push_back(id);
        reached = std::max(reached, (*this)[id].highest);
    }
    return bands;
}

std::vector<DeviceId> Hierarchy::devicesIn(ElementId id) const {
    std::vector<DeviceId> devices;
    for (std::vector<ElementId> open{id}; !open.empty();) {
        const Element& element = (*this)[open.back()];
        open.pop_back();
        if (element.kind == ElementKind::Device) {
            devices.push_back(element.device);
        }
        open.insert(open.end(), element.children.rbegin(), element.children.rend());
    }
    return devices;
}

} // namespace espalier
