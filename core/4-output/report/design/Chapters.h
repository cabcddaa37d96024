#pragma once

#include "appraisal/PhaseSummary.h"
#include "appraisal/SideBySide.h"
#include "insight/Insight.h"
#include "render/Picture.h"
#include "render/RackScene.h"
#include "report/design/DesignReport.h"
#include "report/design/PageFlow.h"

namespace espalier {

/// The data that the report's chapters are made from. Must outlive their PageFlow.
struct ReportSource {
    std::shared_ptr<const FabricIndex> index;
    const ReportOptions& options;
    Summary summary;
    Findings findings;
    Cables cables;
    Bill bill;
    RackScene room;
    std::shared_ptr<const Picture> picture;
    Insight insight;
    std::vector<std::pair<Text, Harm>> failures; ///< The worst failure of each kind.
    std::vector<PhaseSummary> phases;            ///< Empty for a design of one phase.
    std::vector<ComparedDesign> contenders;      ///< This design, and then its alternatives.
    std::optional<double> rackLoss;              ///< The share of traffic left by the rack in `failures`.
    int mostRows = 0;                            ///< The row limit for lists that grow with the design.

    [[nodiscard]] const Design& design() const { return index->design(); }

    [[nodiscard]] const DesignMetrics& metrics() const { return contenders.front().metrics; }
};

void addOpening(PageFlow& flow, const ReportSource& source);
void addTiers(PageFlow& flow, const ReportSource& source);
void addFloor(PageFlow& flow, const ReportSource& source);
void addPower(PageFlow& flow, const ReportSource& source);
void addPerformance(PageFlow& flow, const ReportSource& source);
void addPhases(PageFlow& flow, const ReportSource& source);
void addParts(PageFlow& flow, const ReportSource& source);
void addAlternatives(PageFlow& flow, const ReportSource& source);
void addFindings(PageFlow& flow, const ReportSource& source);
void addAssumptions(PageFlow& flow, const ReportSource& source);

/// Cuts a table down to its headings and `most` rows, and adds a row that says how many are left out.
void shorten(std::vector<QStringList>& rows, int most);

} // namespace espalier
