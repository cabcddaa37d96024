#pragma once

#include "document/Document.h"
#include "models/LinksModel.h"

#include <QWidget>

class QLabel;
class QTableView;

namespace espalier {

/// A table of the links of the network in view, sharing the canvas's selection. Idle while hidden.
class LinksPanel : public QWidget {
    Q_OBJECT

public:
    explicit LinksPanel(Document& document);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void showSelection();
    void selectRows();

    Document& m_document;
    std::shared_ptr<const Analysis> m_shown;
    LinksModel m_model;
    QTableView* m_table;
    QLabel* m_count;
    bool m_syncing = false;
};

} // namespace espalier
