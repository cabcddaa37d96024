#pragma once

#include "document/Document.h"
#include "edit/TierTable.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;

namespace espalier {

/// The tiers of a network side by side. A figure that the user stated is bold, and an automatic figure gray.
/// Typing a value states the figure, and clearing the field makes the figure automatic again.
class TierTableView : public QWidget {
    Q_OBJECT

public:
    explicit TierTableView(Document& document);

    void showTiers(const FabricIndex& index, NetworkId network);

private:
    struct Column {
        QLabel* heading = nullptr;
        QComboBox* model = nullptr;
        std::map<TierColumn, QLineEdit*> figures;
    };

    void addColumn(Tier tier);
    void showRow(const TierRow& row);
    void state(Tier tier, TierColumn column, const QString& value);
    void apply(const Settings& changes);

    Document& m_document;
    NetworkId m_network;
    std::vector<TierRow> m_rows;
    std::map<Tier, Column> m_columns;
    QLabel* m_key;
    QLabel* m_refusal;
    QPushButton* m_buildAnyway;
    Settings m_refusedChanges;
};

} // namespace espalier
