#pragma once

#include "document/Document.h"

#include <QTreeWidget>

namespace espalier {

/// The bandwidth lost, by SU, rack, node and GPU. A click selects the nodes of a row.
class BandwidthLossTree : public QTreeWidget {
    Q_OBJECT

public:
    explicit BandwidthLossTree(Document& document);

    void showHarm(std::shared_ptr<const std::vector<HarmGroup>> groups, const Harm& harm);

private:
    /// Rows are made when their parent opens, since all of 100,000 GPUs may suffer.
    void addRows(QTreeWidgetItem& parent, const std::vector<HarmGroup>& groups);

    Document& m_document;
    std::shared_ptr<const std::vector<HarmGroup>> m_groups;
    bool m_ofGpus = true;
    std::map<const QTreeWidgetItem*, const HarmGroup*> m_groupOf;
};

} // namespace espalier
