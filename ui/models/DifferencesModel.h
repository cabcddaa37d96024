#pragma once

#include "base/Numbers.h"
#include "compare/Comparison.h"

#include <QAbstractTableModel>
#include <QModelIndex>
#include <QVariant>
#include <Qt>

namespace espalier {

/// A comparison's differences, each as an instruction.
class DifferencesModel : public QAbstractTableModel {
    Q_OBJECT
public:
    using QAbstractTableModel::QAbstractTableModel;

    void setComparison(std::shared_ptr<const Comparison> comparison);

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() || !m_comparison ? 0 : countOf(m_comparison->differences());
    }

    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : 3;
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    std::shared_ptr<const Comparison> m_comparison;
};

} // namespace espalier
