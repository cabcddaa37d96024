#include "panels/OutlinePanel.h"

#include <QScopedValueRollback>
#include <QScrollBar>

namespace espalier {

OutlinePanel::OutlinePanel(Document& document) : m_document(document), m_model(new OutlineModel(this)) {
    setObjectName("outline");
    setAccessibleName(tr("Outline"));
    setHeaderHidden(true);
    setUniformRowHeights(true);
    setSelectionMode(ExtendedSelection);
    setExpandsOnDoubleClick(false);
    QTreeView::setModel(m_model);
    connect(&document, &Document::analysisChanged, this, &OutlinePanel::refresh);
    connect(&document, &Document::selectionChanged, this, &OutlinePanel::showSelection);
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, &OutlinePanel::selectRows);
    connect(this, &QTreeView::activated, this, [this] { m_document.reveal(m_document.selection()); });
}

void OutlinePanel::showEvent(QShowEvent* /*event*/) {
    refresh();
    showSelection();
}

void OutlinePanel::refresh() {
    if (!isVisible() || m_shown == m_document.analysis()) {
        return;
    }
    const Design& design = m_document.design();
    std::vector<GroupId> openGroups;
    std::vector<RackId> openRacks;
    for (const Group& group : design.groups) {
        if (isExpanded(m_model->indexOf(group.id))) {
            openGroups.push_back(group.id);
        }
    }
    for (const Rack& rack : design.racks) {
        if (!openGroups.empty() && isExpanded(m_model->indexOf(rack.id))) {
            openRacks.push_back(rack.id);
        }
    }
    const int scrolled = verticalScrollBar()->value();
    m_shown = m_document.analysis();
    m_model->setIndex(m_shown ? &m_shown->picture.index() : nullptr);
    for (const GroupId id : openGroups) {
        expand(m_model->indexOf(id));
    }
    for (const RackId id : openRacks) {
        expand(m_model->indexOf(id));
    }
    doItemsLayout();
    verticalScrollBar()->setValue(scrolled);
    showSelection();
}

void OutlinePanel::showSelection() {
    if (m_syncing || !isVisible()) {
        return;
    }
    constexpr int maxRows = 1000; // Qt's selections take time quadratic in the number of ranges.
    const QScopedValueRollback syncing(m_syncing, true);
    QItemSelection rows;
    const auto add = [&](const auto& ids) {
        for (auto id = ids.begin(); id != ids.end() && rows.size() < maxRows; ++id) {
            rows.select(m_model->indexOf(*id), m_model->indexOf(*id));
        }
    };
    add(m_document.selection().groups);
    add(m_document.selection().devices);
    selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect);
    if (!rows.isEmpty()) {
        scrollTo(rows.front().topLeft());
    }
}

void OutlinePanel::selectRows() {
    if (m_syncing) {
        return;
    }
    const QScopedValueRollback syncing(m_syncing, true);
    Selection selection;
    for (const QModelIndex& index : selectionModel()->selectedIndexes()) {
        m_model->addTo(selection, index);
    }
    m_document.select(selection);
}

} // namespace espalier
