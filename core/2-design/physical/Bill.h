#pragma once

#include "model/Design.h"
#include "physical/Cables.h"

#include <functional>

namespace espalier {

struct BillLine {
    GroupId group; ///< Only in a bill by SU.
    QString network;
    Category category = Category::Node;
    QString part;
    QStringList otherNames; ///< Names that a price list may use, the most exact first.
    Text description;
    int quantity = 0;
    Watts unitPower;
    std::optional<double> unitPrice;
    bool spare = false;
    Text kind; ///< A cable's description without its length.

    [[nodiscard]] QString partWithoutLength() const {
        const bool hasLength =
            category == Category::Fiber || category == Category::Cable || category == Category::Trunk;
        return hasLength && !otherNames.isEmpty() ? otherNames.back() : part;
    }
};

/// The bill of materials, counted from the devices, cages and cables.
struct Bill {
    std::vector<BillLine> lines;
    Watts networkPower;   ///< Switches at their typical draw, with optics and cables.
    Watts opticsPower;    ///< Modules, and the plugs of active cables.
    Watts clusterPower;   ///< All devices, with optics.
    int withoutPower = 0; ///< Lines of the network whose power is unknown.
    int unspecified = 0;  ///< Cables for which no part is known.
    double cost = 0;
    int withoutPrice = 0;
    QStringList unmatchedPrices; ///< Rows of the price list that no line takes.
};

struct BillOptions {
    NetworkId network;                        ///< Leaves out the other networks' switches and cabling.
    std::function<bool(const Device&)> takes; ///< If set, leaves out the devices that it rejects.
    bool bySu = false;                        ///< A cable counts for the SU of its lower end.
    bool onlyToBuy = false;                   ///< Leaves out what the last revision has installed.
};

Bill billOf(const Design& design, const Cables& cables, const BillOptions& options = {});
/// The parts that `later` has beyond `earlier`, spares included.
Bill billAddedSince(const Bill& earlier, const Bill& later, const Design& design);
/// The purchases for an issued revision, at today's prices. Throws if the file has no record of them.
Bill purchasesOf(const Design& design, const Revision& revision);
/// The parts list to keep with a revision that is about to be issued.
std::vector<IssuedPart> partsToIssue(const Design& design, const Cables& cables);

std::vector<Text> billHeadings();
QStringList cellsOf(const BillLine& line);
Text describePower(const Bill& bill);
/// Empty without prices.
Text describeCost(const Bill& bill);
/// The parts that have no price, each once for all its lengths: devices first, then optics, then the rest.
QStringList unpricedPartsOf(const Bill& bill);
/// Warnings for a buyer: a partial cost, prices that matched nothing, and cables without a part.
std::vector<Text> caveatsOf(const Bill& bill);

} // namespace espalier
