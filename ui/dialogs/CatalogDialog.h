#pragma once

#include "document/Workspace.h"

#include <QDialog>

class QLabel;
class QListWidget;

namespace espalier {

/// Shows every entry with the standing of its figures, and adds the user's own.
class CatalogDialog : public QDialog {
    Q_OBJECT

public:
    CatalogDialog(Workspace& workspace, QWidget* parent);

private:
    void refill(const QString& current);
    void showEntry();
    void addByForm();
    void addFromFile();
    void keep(const HardwarePtr& hardware);

    Workspace& m_workspace;
    QListWidget* m_entries;
    QLabel* m_name;
    QLabel* m_facts;
    QLabel* m_problems;
};

} // namespace espalier
