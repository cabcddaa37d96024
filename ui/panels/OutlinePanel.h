#pragma once

#include "document/Document.h"
#include "models/OutlineModel.h"

#include <QTreeView>

namespace espalier {

/// The design as a tree that shares the canvas's selection. Idle while hidden.
class OutlinePanel : public QTreeView {
    Q_OBJECT

public:
    explicit OutlinePanel(Document& document);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void showSelection();
    void selectRows();

    Document& m_document;
    std::shared_ptr<const Analysis> m_shown;
    OutlineModel* m_model;
    bool m_syncing = false;
};

} // namespace espalier
