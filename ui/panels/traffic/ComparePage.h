#pragma once

#include "charts/LoadHistogram.h"
#include "document/Analysis.h"
#include "document/Document.h"
#include "panels/traffic/TrafficPage.h"

#include <QComboBox>
#include <QLabel>

namespace espalier {

/// Compares the traffic in view with the same traffic under another routing, or on another design.
class ComparePage : public TrafficPage {
    Q_OBJECT
public:
    explicit ComparePage(Document& document);

protected:
    Work workFor(const std::shared_ptr<const Analysis>& analysis) override;

private:
    void compareWith(const Design& design, const QString& title);
    void openOther();

    QComboBox* m_other;
    QLabel* m_figures;
    std::array<LoadHistogram*, 2> m_histograms;
    std::optional<Design> m_design;
};

} // namespace espalier
