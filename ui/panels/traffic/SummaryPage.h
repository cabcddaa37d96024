#pragma once

#include "document/Analysis.h"
#include "document/Document.h"
#include "insight/Bottlenecks.h"
#include "insight/Insight.h"
#include "panels/traffic/BandwidthLossTree.h"
#include "panels/traffic/TrafficPage.h"

#include <QLabel>

class QListWidget;

namespace espalier {

/// Shows who loses bandwidth, the figures, the worst bottlenecks in words, and the model's assumptions.
class SummaryPage : public TrafficPage {
    Q_OBJECT
public:
    explicit SummaryPage(Document& document);

protected:
    Work workFor(const std::shared_ptr<const Analysis>& analysis) override;

private:
    BandwidthLossTree* m_sufferers;
    QLabel* m_figures;
    QLabel* m_assumptions;
    QListWidget* m_list;
    std::vector<Bottleneck> m_bottlenecks;
};

/// An HTML table of named figures, with a column for each result.
QString figureTable(const std::vector<const Insight*>& results, const Theme& theme,
                    const QStringList& headings = {});

} // namespace espalier
