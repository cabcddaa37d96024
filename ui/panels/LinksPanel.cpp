#include "panels/LinksPanel.h"

#include "model/Words.h"
#include "models/Table.h"
#include "widgets/Widgets.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QTableView>

namespace espalier {

LinksPanel::LinksPanel(Document& document)
    : m_document(document), m_table(makeTable(&m_model)), m_count(widgets::label({}, widgets::Tone::Muted)) {
    auto* filter = new QLineEdit;
    filter->setObjectName("linksFilter");
    filter->setPlaceholderText(tr("Filter by label, device, port or rack"));
    filter->setAccessibleName(filter->placeholderText());
    filter->setClearButtonEnabled(true);
    m_count->setWordWrap(false);
    m_table->setObjectName("links");
    m_table->setAccessibleName(tr("Links"));
    m_table->sortByColumn(LinksModel::Label, Qt::AscendingOrder);
    m_table->setSortingEnabled(true);
    auto* top = new QHBoxLayout;
    top->addWidget(filter, 1);
    top->addWidget(m_count);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(top);
    layout->addWidget(m_table);
    connect(filter, &QLineEdit::textChanged, &m_model, &LinksModel::setFilter);
    connect(&m_model, &LinksModel::modelReset, this, [this] {
        m_count->setText(words::links(m_model.rowCount()).str());
        showSelection();
    });
    connect(&document, &Document::analysisChanged, this, &LinksPanel::refresh);
    connect(&document, &Document::selectionChanged, this, &LinksPanel::showSelection);
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this, &LinksPanel::selectRows);
    connect(m_table, &QTableView::doubleClicked, this, [this] { m_document.reveal(m_document.selection()); });
}

void LinksPanel::showEvent(QShowEvent* /*event*/) {
    refresh();
    showSelection();
}

void LinksPanel::refresh() {
    if (!isVisible() || m_shown == m_document.analysis()) {
        return;
    }
    const bool wasEmpty = m_model.rowCount() == 0;
    const int scrolled = m_table->verticalScrollBar()->value();
    m_shown = m_document.analysis();
    m_model.setPicture(m_shown ? std::shared_ptr<const Picture>(m_shown, &m_shown->picture) : nullptr);
    if (wasEmpty) {
        m_table->resizeColumnsToContents();
        for (int column = 0; column < LinksModel::ColumnCount - 1; ++column) {
            m_table->setColumnWidth(column, m_table->columnWidth(column) + 14);
        }
    } else {
        m_table->verticalScrollBar()->setValue(scrolled);
    }
}

void LinksPanel::showSelection() {
    if (m_syncing || !isVisible() || !m_shown) {
        return;
    }
    const QScopedValueRollback syncing(m_syncing, true);
    const Selection& selection = m_document.selection();
    const auto isSelected = [&](int row) {
        const Link& link = m_shown->picture.design().links[m_model.linkAt(row)];
        return selection.links.contains(link.id) || selection.devices.contains(link.a.device) ||
               selection.devices.contains(link.b.device);
    };
    constexpr int maxRanges = 2000; // Qt's selections take time quadratic in the number of ranges.
    QItemSelection rows;
    for (int row = 0; !selection.empty() && row < m_model.rowCount() && rows.size() < maxRanges; ++row) {
        const int first = row;
        while (row < m_model.rowCount() && isSelected(row)) {
            ++row;
        }
        if (row > first) {
            rows.select(m_model.index(first, 0), m_model.index(row - 1, LinksModel::ColumnCount - 1));
        }
    }
    m_table->selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect);
    if (!rows.isEmpty()) {
        m_table->scrollTo(rows.front().topLeft());
    }
}

void LinksPanel::selectRows() {
    if (m_syncing) {
        return;
    }
    const QScopedValueRollback syncing(m_syncing, true);
    Selection selection;
    for (const QItemSelectionRange& range : m_table->selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row) {
            selection.links.insert(m_model.linkAt(row));
        }
    }
    m_document.select(selection);
}

} // namespace espalier
