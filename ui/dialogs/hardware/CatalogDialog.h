#pragma once

#include "document/Workspace.h"

#include <QDialog>
#include <QJsonObject>

class QLabel;
class QListWidget;
class QPushButton;

namespace espalier {

/// Shows every catalog entry with the provenance of its figures, and lets the user add entries.
class CatalogDialog : public QDialog {
    Q_OBJECT

public:
    CatalogDialog(Workspace& workspace, QWidget* parent);

private:
    void refill(const QString& current);
    [[nodiscard]] HardwarePtr currentEntry() const;
    void showEntry();
    void addCopy();
    void addFromSwitchFile();
    void addByForm(const QJsonObject& start, const std::vector<Text>& notes);
    void addFromFile();
    void addToCatalog(const HardwarePtr& hardware);

    Workspace& m_workspace;
    QListWidget* m_entries;
    QLabel* m_name;
    QLabel* m_facts;
    QLabel* m_problems;
    QPushButton* m_edit; ///< For the user's own entries.
};

} // namespace espalier
