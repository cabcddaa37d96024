#pragma once

#include "document/Analysis.h"
#include "document/LatestJob.h"
#include "document/Workspace.h"

#include <QDialog>

class QLabel;
class QListWidget;
class QPushButton;
class QScrollArea;

namespace espalier {

class SettingsForm;

/// Picks a blueprint and its settings, and builds the design as they change, to show its counts and picture.
class NewDesignDialog : public QDialog {
    Q_OBJECT

public:
    NewDesignDialog(const Workspace& workspace, QWidget* parent);

    /// Once accepted.
    [[nodiscard]] const Design& design() const { return m_built->picture.design(); }

private:
    void showBlueprint();
    void rebuild();
    void showBuilt(const std::shared_ptr<const Analysis>& built);

    const Workspace& m_workspace;
    QListWidget* m_blueprints;
    QLabel* m_summary;
    QScrollArea* m_formArea;
    SettingsForm* m_form = nullptr;
    QWidget* m_preview;
    QLabel* m_counts;
    QLabel* m_problem;
    QLabel* m_command;
    QPushButton* m_create = nullptr;
    std::shared_ptr<const Analysis> m_built;
    LatestJob m_builder;
};

} // namespace espalier
