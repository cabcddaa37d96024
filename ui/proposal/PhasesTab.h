#pragma once

#include "appraisal/PhaseSummary.h"
#include "document/Document.h"

#include <QShowEvent>
#include <QStandardItemModel>
#include <QWidget>

class QLabel;
class QLineEdit;
class QTableView;

namespace espalier {

/// Shows the cluster after each phase, with its checks and heatmap. Idle while hidden.
class PhasesTab : public QWidget {
    Q_OBJECT
public:
    explicit PhasesTab(Document& document);

signals:
    void exportRequested(const QString& format, const Settings& settings);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void showPhases(std::vector<PhaseSummary> phases);
    void showChosen();
    void exportChosen(const QString& format, Settings settings);

    Document& m_document;
    std::vector<PhaseSummary> m_phases;
    std::shared_ptr<const Analysis> m_shown;
    QStandardItemModel m_model;
    QLineEdit* m_sizes;
    QTableView* m_table;
    QLabel* m_remarks;
    QWidget* m_picture;
    LatestJob m_summaryJob;
    LatestJob m_heatmapJob;
};

} // namespace espalier
