#pragma once

#include "document/Selection.h"
#include "model/FabricIndex.h"

#include <QAbstractItemModel>

namespace espalier {

/// A tree of groups, their racks, and the racks' devices.
class OutlineModel : public QAbstractItemModel {
    Q_OBJECT

public:
    explicit OutlineModel(QObject* parent = nullptr) : QAbstractItemModel(parent), m_nodes(1) {}

    /// A null `index` empties the model.
    void setIndex(const FabricIndex* index);
    void addTo(Selection& selection, const QModelIndex& index) const;

    /// Invalid for an id that is not in the tree.
    [[nodiscard]] QModelIndex indexOf(GroupId group) const {
        return indexOfNode(m_groupNodes.covers(group) ? m_groupNodes[group] : 0);
    }

    [[nodiscard]] QModelIndex indexOf(RackId rack) const {
        return indexOfNode(m_rackNodes.covers(rack) ? m_rackNodes[rack] : 0);
    }

    [[nodiscard]] QModelIndex indexOf(DeviceId device) const {
        return indexOfNode(m_deviceNodes.covers(device) ? m_deviceNodes[device] : 0);
    }

    [[nodiscard]] QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    [[nodiscard]] QModelIndex parent(const QModelIndex& child) const override;
    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;

private:
    struct Node {
        QString name;
        GroupId group;
        DeviceId device;
        int parent = 0;
        int row = 0;
        std::vector<int> children;
    };

    int add(int parent, Node node);

    [[nodiscard]] QModelIndex indexOfNode(int node) const {
        return node == 0 ? QModelIndex() : createIndex(m_nodes[node].row, 0, static_cast<quintptr>(node));
    }

    std::vector<Node> m_nodes; ///< Node 0 is the root. In the tables below, 0 means no node.
    IdVector<GroupId, int> m_groupNodes;
    IdVector<RackId, int> m_rackNodes;
    IdVector<DeviceId, int> m_deviceNodes;
};

} // namespace espalier
