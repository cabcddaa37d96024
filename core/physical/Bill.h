#pragma once

#include "model/Design.h"
#include "physical/Cables.h"

#include <functional>

namespace espalier {

enum class Category : std::uint8_t { Node, Switch, Rack, Transceiver, Fiber, Cable };
inline constexpr EnumNames<Category, 6> categoryNames{
    {"node", "switch", "rack", "transceiver", "fiber", "cable"}};

struct BillLine {
    NetworkId network;
    Category category = Category::Node;
    QString part;
    Text description;
    int quantity = 0;
    Watts unitPower;
    std::optional<double> unitPrice;
    bool spare = false;
};

/// The bill of materials, counted from the devices, links and cages.
struct Bill {
    std::vector<BillLine> lines;
    Watts networkPower;   ///< Switches at their typical draw, with optics and cables.
    int withoutPower = 0; ///< Lines of the network whose power is unknown.
    double cost = 0;
    int withoutPrice = 0;
};

/// `only` leaves out the other networks' switches and cabling; `takes`, if given, what is not in a scope.
Bill billOf(const Design& design, const Cables& cables, NetworkId only = {},
            const std::function<bool(DeviceId)>& takes = {});

std::vector<Text> billHeadings();
QStringList cellsOf(const Design& design, const BillLine& line);
/// The power, and the cost if there are prices.
Text totalsOf(const Bill& bill);

/// Reads a CSV with a column of parts and one of prices, such as a bom-csv that was filled in.
std::map<QString, double> readPrices(const QString& path);

} // namespace espalier
