#include "panels/traffic/BandwidthLossTree.h"

#include <QHeaderView>

namespace espalier {

BandwidthLossTree::BandwidthLossTree(Document& document) : m_document(document) {
    setObjectName("sufferers");
    setAccessibleName(tr("Who loses bandwidth"));
    setHeaderLabels({tr("Who loses bandwidth"), tr("Loss")});
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    setIndentation(12);
    setMinimumHeight(170);
    connect(this, &QTreeWidget::itemExpanded, this, [this](QTreeWidgetItem* item) {
        if (item->childCount() == 0) {
            addRows(*item, m_groupOf.at(item)->parts);
        }
    });
    connect(this, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        if (m_groupOf.contains(item)) {
            m_document.select(Selection::ofDevices(m_groupOf.at(item)->hosts).within(m_document.design()));
        }
    });
    connect(this, &QTreeWidget::itemActivated, this, [this] { m_document.reveal(m_document.selection()); });
}

void BandwidthLossTree::showHarm(std::shared_ptr<const std::vector<HarmGroup>> groups, const Harm& harm) {
    m_groupOf.clear();
    clear();
    m_groups = std::move(groups);
    m_ofGpus = harm.ofGpus;
    addRows(*invisibleRootItem(), *m_groups);
    setVisible(!m_groups->empty());
}

void BandwidthLossTree::addRows(QTreeWidgetItem& parent, const std::vector<HarmGroup>& groups) {
    for (const HarmGroup& group : groups) {
        auto* item =
            new QTreeWidgetItem(&parent, {group.name.str(), describe(group, {.ofGpus = m_ofGpus}).str()});
        item->setData(0, Qt::DecorationRole, m_document.theme().ofLoss(1 - group.worstShare));
        item->setChildIndicatorPolicy(group.parts.empty() ? QTreeWidgetItem::DontShowIndicator
                                                          : QTreeWidgetItem::ShowIndicator);
        m_groupOf[item] = &group;
    }
}

} // namespace espalier
