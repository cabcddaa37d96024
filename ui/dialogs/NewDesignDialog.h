#pragma once

#include "dialogs/DesignPreview.h"
#include "document/Workspace.h"

#include <QDialog>

class QLabel;
class QListWidget;

class QScrollArea;

namespace espalier {

class SettingsForm;

/// Picks a blueprint and its settings, and builds the design as they change, to show its counts and picture.
class NewDesignDialog : public QDialog {
    Q_OBJECT

public:
    NewDesignDialog(const Workspace& workspace, QWidget* parent);

    /// Valid once the dialog is accepted.
    [[nodiscard]] const Design& design() const { return m_preview->design(); }

private:
    void showBlueprint();
    void rebuild();

    const Workspace& m_workspace;
    QListWidget* m_blueprints;
    QLabel* m_summary;
    QScrollArea* m_formArea;
    SettingsForm* m_form = nullptr;
    DesignPreview* m_preview;
    QLabel* m_command;
};

} // namespace espalier
