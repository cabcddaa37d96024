#pragma once

#include "insight/TradeOff.h"

namespace espalier {

/// One column of a comparison.
struct ComparedDesign {
    QString title;
    Text fabric; ///< "SN5600, Ethernet, 2 planes, 2 tiers".
    DesignMetrics metrics;
    Text checks;
};

/// Evaluates the design's main network under the request's pattern and routing.
ComparedDesign comparedDesignOf(const Design& design, TrafficRequest request,
                                const Cancellation& cancellation = {});
/// "SN5600 · Ethernet · 2 planes · 2 tiers".
Text describeFabric(const FabricIndex& index, NetworkId network);

/// "A", "B": what the notes call a column.
QString letterOfColumn(int column);
/// A row for each figure: its name, and then a cell for each design.
std::vector<QStringList> sideBySide(const std::vector<ComparedDesign>& contenders);
/// How each design compares with the first, and what the figures leave out.
std::vector<Text> remarksOn(const std::vector<ComparedDesign>& contenders);

} // namespace espalier
