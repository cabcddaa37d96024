#include "models/ChangesModel.h"

#include "base/Numbers.h"

namespace espalier {

ChangesModel::ChangesModel(Design before, Design after, QObject* parent)
    : QAbstractTableModel(parent), m_before(std::move(before)), m_after(std::move(after)),
      m_changes(compareLinks(m_before, m_after)),
      m_titles{tr("Action"), tr("Label"), tr("One end"), tr("Other end was"), tr("Other end will be")} {}

int ChangesModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : changeCount(m_changes);
}

int ChangesModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : countOf(m_titles);
}

QVariant ChangesModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid() || role != Qt::DisplayRole) {
        return {};
    }
    const LinkChange change = changeAt(m_before, m_after, m_changes, index.row());
    return QStringList{describe(change.action).str(), change.label, change.end, change.from, change.to}.value(
        index.column());
}

QVariant ChangesModel::headerData(int section, Qt::Orientation orientation, int role) const {
    return orientation == Qt::Horizontal && role == Qt::DisplayRole ? m_titles.value(section) : QVariant();
}

} // namespace espalier
