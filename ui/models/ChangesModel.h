#pragma once

#include "model/LinkChanges.h"

#include <QAbstractTableModel>

namespace espalier {

/// The links to move, remove and add between two revisions.
class ChangesModel : public QAbstractTableModel {
    Q_OBJECT

public:
    ChangesModel(Design before, Design after, QObject* parent = nullptr);

    [[nodiscard]] const LinkChanges& changes() const { return m_changes; }

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    Design m_before;
    Design m_after;
    LinkChanges m_changes;
    QStringList m_titles;
};

} // namespace espalier
