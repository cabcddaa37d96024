#pragma once

#include "base/Cancellation.h"
#include "charts/PlotChart.h"
#include "document/Document.h"
#include "insight/Sweeps.h"

#include <QSpinBox>
#include <QStandardItemModel>

namespace espalier {

/// Runs the switch and link failure sweeps on request. Clears the results when the design or traffic changes.
class SweepPage : public QWidget {
    Q_OBJECT
public:
    explicit SweepPage(Document& document);

private:
    using Sweep = std::function<void(const FabricIndex&, const TrafficRequest&, const Cancellation&)>;

    bool run(const QString& title, const Sweep& sweep);
    void rankSwitches();
    void plotLinks();
    void showCurve();
    void clearResults();

    Document& m_document;
    TrafficRequest m_swept;
    std::vector<SwitchLoss> m_losses;
    std::vector<FailurePoint> m_curve;
    QStandardItemModel m_model;
    QSpinBox* m_seed;
    PlotChart* m_chart;
};

} // namespace espalier
