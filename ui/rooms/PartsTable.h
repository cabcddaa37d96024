#pragma once

#include "document/Document.h"
#include "physical/Bill.h"

#include <QStandardItemModel>
#include <QWidget>

class QCheckBox;
class QLabel;
class QTableView;

namespace espalier {

/// The parts list, with editable prices, above the caveats for a buyer.
class PartsTable : public QWidget {
    Q_OBJECT
public:
    explicit PartsTable(Document& document);

    /// `whole` is the bill of the whole design. The check boxes may narrow what is shown.
    void showBill(const Bill& whole);

private:
    void commitPrice(const QStandardItem& item);

    Document& m_document;
    QStandardItemModel m_model;
    QTableView* m_table;
    QCheckBox* m_bySu;
    QCheckBox* m_onlyToBuy;
    QLabel* m_caveats;
    Bill m_whole;
    Bill m_shown;
};

} // namespace espalier
