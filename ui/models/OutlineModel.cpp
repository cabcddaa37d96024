#include "models/OutlineModel.h"

#include "base/Numbers.h"

namespace espalier {

int OutlineModel::add(int parent, Node node) {
    node.parent = parent;
    node.row = countOf(m_nodes[parent].children);
    m_nodes[parent].children.push_back(countOf(m_nodes));
    m_nodes.push_back(std::move(node));
    return countOf(m_nodes) - 1;
}

void OutlineModel::setIndex(const FabricIndex* index) {
    beginResetModel();
    m_nodes.assign(1, {});
    m_groupNodes = {};
    m_rackNodes = {};
    m_deviceNodes = {};
    std::vector<const Group*> groups;
    if (index != nullptr) {
        std::ranges::transform(index->design().groups, std::back_inserter(groups),
                               [](const Group& group) { return &group; });
    }
    std::ranges::stable_sort(groups, {}, [](const Group* group) {
        return std::tuple(group->network, group->tier, group->number);
    });
    for (const Group* group : groups) {
        const int groupNode = add(0, {.name = group->name, .group = group->id});
        m_groupNodes.reach(group->id) = groupNode;
        std::vector<DeviceId> members = index->members(group->id);
        sortByName(index->design(), members);
        for (const DeviceId id : members) {
            const Device& device = index->device(id);
            int parent = groupNode;
            if (device.rack.valid() && !index->design().racks[device.rack].forSwitches) {
                int& rackNode = m_rackNodes.reach(device.rack);
                if (rackNode == 0) {
                    rackNode = add(groupNode, {.name = tr("Rack %1").arg(index->design().rackName(device))});
                }
                parent = rackNode;
            }
            m_deviceNodes.reach(id) = add(parent, {.name = device.name, .device = id});
        }
    }
    endResetModel();
}

void OutlineModel::addTo(Selection& selection, const QModelIndex& index) const {
    const Node& node = m_nodes[index.internalId()];
    if (node.group.valid()) {
        selection.groups.insert(node.group);
    } else if (node.device.valid()) {
        selection.devices.insert(node.device);
    } else {
        for (const int child : node.children) {
            selection.devices.insert(m_nodes[child].device);
        }
    }
}

QModelIndex OutlineModel::index(int row, int column, const QModelIndex& parent) const {
    return hasIndex(row, column, parent) ? indexOfNode(m_nodes[parent.internalId()].children[row])
                                         : QModelIndex();
}

QModelIndex OutlineModel::parent(const QModelIndex& child) const {
    return indexOfNode(m_nodes[child.internalId()].parent);
}

int OutlineModel::rowCount(const QModelIndex& parent) const {
    return countOf(m_nodes[parent.internalId()].children);
}

int OutlineModel::columnCount(const QModelIndex& /*parent*/) const {
    return 1;
}

QVariant OutlineModel::data(const QModelIndex& index, int role) const {
    return index.isValid() && role == Qt::DisplayRole ? m_nodes[index.internalId()].name : QVariant();
}

} // namespace espalier
