#pragma once

#include "advisor/Advisor.h"
#include "document/LatestJob.h"
#include "document/Workspace.h"

#include <QDialog>
#include <QStandardItemModel>

class QLabel;
class QSpinBox;
class QTableView;

namespace espalier {

class SettingsForm;
class SizingChart;

/// Ranks the designs that hold a number of GPUs. Once accepted, chosen() is the design to open.
class AdvisorDialog : public QDialog {
    Q_OBJECT

public:
    AdvisorDialog(const Workspace& workspace, QWidget* parent);

    [[nodiscard]] const Option& chosen() const;

private:
    void refresh();
    void showOptions(std::vector<Option> options);
    void open(int row);

    const Catalog& m_catalog;
    std::vector<Option> m_options;
    QStandardItemModel m_model;
    QSpinBox* m_gpus;
    SettingsForm* m_limits;
    QTableView* m_table;
    SizingChart* m_chart;
    QLabel* m_problem;
    LatestJob m_search;
};

} // namespace espalier
