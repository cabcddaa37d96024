#include "models/DifferencesModel.h"

namespace espalier {

void DifferencesModel::setComparison(std::shared_ptr<const Comparison> comparison) {
    beginResetModel();
    m_comparison = std::move(comparison);
    endResetModel();
}

QVariant DifferencesModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid() || role != Qt::DisplayRole) {
        return {};
    }
    const Difference& difference = m_comparison->differences()[index.row()];
    return stringsOf({describe(difference.kind), m_comparison->labelsOf(difference),
                      m_comparison->instructionFor(difference)})
        .value(index.column());
}

QVariant DifferencesModel::headerData(int section, Qt::Orientation orientation, int role) const {
    return orientation == Qt::Horizontal && role == Qt::DisplayRole
               ? QStringList{tr("Kind"), tr("Label"), tr("What to do")}.value(section)
               : QVariant();
}

} // namespace espalier
