#pragma once

#include "compare/Progress.h"
#include "document/Selection.h"

#include <QAbstractItemModel>
#include <QModelIndex>
#include <QVariant>
#include <Qt>

#include <functional>

namespace espalier {

/// A comparison as a tree. Each cause expands into its cables. Further branches list unverified links,
/// renamed devices, the changes since the last dump, and the progress.
class DifferencesModel : public QAbstractItemModel {
    Q_OBJECT
public:
    using QAbstractItemModel::QAbstractItemModel;

    void setComparison(std::shared_ptr<const Comparison> comparison, const ChangesSince& changes = {});

    /// The planned links or devices that a row refers to.
    [[nodiscard]] Selection selectionAt(const QModelIndex& index) const;

    [[nodiscard]] QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    [[nodiscard]] QModelIndex parent(const QModelIndex& index) const override;
    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;

    [[nodiscard]] int columnCount(const QModelIndex& /*parent*/ = {}) const override { return 3; }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    struct Row {
        QStringList cells;
        std::vector<LinkId> links;
        std::vector<DeviceId> devices;
    };

    /// Rows are made when they are shown, as there may be a million.
    struct Branch {
        QStringList heading; ///< Empty if the branch is shown as its single row.
        int rows = 1;
        std::function<Row(int)> rowAt;
    };

    [[nodiscard]] Row rowOf(const Difference& difference) const;
    void addCauses();
    void addLinks(const QString& kind, const QString& meaning, const std::vector<LinkId>& links);
    void addProgress(const QString& title, std::vector<BuildProgress> parts);

    std::shared_ptr<const Comparison> m_comparison;
    std::vector<Branch> m_branches;
};

} // namespace espalier
