#pragma once

#include "model/Design.h"
#include "physical/Cables.h"
#include "render/Picture.h"

#include <QAbstractTableModel>
#include <QModelIndex>
#include <QVariant>
#include <Qt>

namespace espalier {

/// The links of one network, a row each. The model sorts and filters itself, because a proxy would ask for
/// the text of 400,000 rows again and again.
class LinksModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t {
        Label,
        From,
        FromPort,
        FromRack,
        To,
        ToPort,
        ToRack,
        RailNumber,
        PlaneNumber,
        Speed,
        MediumName,
        Length,
        Load,
        State,
        ColumnCount
    };

    using QAbstractTableModel::QAbstractTableModel;

    void setPicture(std::shared_ptr<const Picture> picture);
    /// Keeps the rows that hold every word, in their label, devices, ports or racks.
    void setFilter(const QString& text);

    [[nodiscard]] LinkId linkAt(int row) const { return m_rows[row]->id; }

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    void sort(int column, Qt::SortOrder order) override;

private:
    [[nodiscard]] QString textOf(const Link& link, int column) const;
    void keepMatching(const QString& word);
    void sortRows();
    void rebuild();

    std::shared_ptr<const Picture> m_picture;
    std::vector<const Link*> m_rows;
    Cables m_cables;
    QStringList m_words;
    int m_sortColumn = Label;
    Qt::SortOrder m_sortOrder = Qt::AscendingOrder;
};

} // namespace espalier
