#include "base/Numbers.h"
#include "physical/Prices.h"
#include "report/design/Chapters.h"

#include <set>

namespace espalier {
namespace {

/// One part in all its lengths and networks, with its spares.
struct PartTotal {
    Text description;
    int quantity = 0;
    int unpriced = 0;
    double cost = 0;
    std::set<double> prices;
};

Text titleOfCategory(Category category) {
    switch (category) {
    case Category::Node:
        return Text::tr("Nodes and appliances");
    case Category::Switch:
        return Text::tr("Switches");
    case Category::Rack:
        return Text::tr("Racks");
    case Category::Transceiver:
        return Text::tr("Transceivers");
    case Category::Fiber:
        return Text::tr("Fibers");
    case Category::Cable:
        return Text::tr("Attached cables");
    case Category::Coupler:
        return Text::tr("Couplers");
    case Category::Trunk:
        return Text::tr("Trunks");
    case Category::Panel:
        return Text::tr("Panels");
    }
    return {};
}

Text costCellOf(double cost, int unpriced) {
    if (cost == 0 && unpriced > 0) {
        return Text::tr("no price");
    }
    return unpriced > 0 ? Text::tr("%1 or more").with(money(cost)) : money(cost);
}

} // namespace

void addParts(PageFlow& flow, const ReportSource& source) {
    const Bill& bill = source.bill;
    const bool hasPrices = bill.withoutPrice < countOf(bill.lines);
    std::map<std::pair<Category, QString>, PartTotal> totals;
    PartTotal network;
    for (const BillLine& line : bill.lines) {
        PartTotal& total = totals[{line.category, line.partWithoutLength()}];
        if (total.quantity == 0) {
            total.description = line.kind.empty() ? line.description : line.kind;
        }
        total.quantity += line.quantity;
        total.unpriced += line.unitPrice ? 0 : line.quantity;
        total.cost += line.quantity * line.unitPrice.value_or(0);
        total.prices.insert(line.unitPrice.value_or(0));
        if (line.category != Category::Node && line.category != Category::Rack) {
            network.cost += line.quantity * line.unitPrice.value_or(0);
            network.unpriced += line.unitPrice ? 0 : line.quantity;
        }
    }
    std::vector<QStringList> rows{
        stringsOf({Text::tr("Part"), Text::tr("Description"), Text::tr("Quantity")})};
    if (hasPrices) {
        rows.front() << Text::tr("Price each").str()
                     << Text::join({Text::tr("Cost"), source.options.currency}, ", ").str();
    }
    std::optional<Category> last;
    for (const auto& [part, total] : totals) {
        if (last != part.first) {
            last = part.first;
            rows.push_back({titleOfCategory(part.first).str()});
        }
        rows.push_back(stringsOf({part.second, total.description, total.quantity}));
        if (hasPrices) {
            rows.back() << (total.prices.size() == 1 && total.unpriced == 0
                                ? money(*total.prices.begin()).str()
                                : QString())
                        << costCellOf(total.cost, total.unpriced).str();
        }
    }
    shorten(rows, source.mostRows);
    flow.heading(hasPrices ? Text::tr("Parts and cost") : Text::tr("Parts"), 200);
    if (hasPrices) {
        rows.push_back({Text::tr("Totals").str()});
        rows.push_back(stringsOf({Text::tr("The networks"), Text::tr("Switches, optics and cables"), Text(),
                                  Text(), costCellOf(network.cost, network.unpriced)}));
        rows.push_back(stringsOf(
            {Text::tr("In all"), Text(), Text(), Text(), costCellOf(bill.cost, bill.withoutPrice)}));
        flow.table(rows, {{0.24}, {0.34}, {0.1, true}, {0.12, true}, {0.2, true}});
    } else {
        flow.table(rows, {{0.3}, {0.58}, {0.12, true}});
    }
    const double spares = source.design().site.sparePercent;
    flow.note(Text::join(
        {Text::tr("Cables of all lengths are counted together."),
         spares > 0 ? Text::tr("Optics and cables include %1 of spares.").with(percent(spares / 100))
                    : Text::tr("No spares are included."),
         hasPrices ? Text::tr("Costs are of the parts alone, in the currency of the price list.")
                   : Text::tr("No prices were given.")},
        " "));
    Bill forCustomer = bill;
    forCustomer.unmatchedPrices.clear();
    for (const Text& caveat : caveatsOf(forCustomer)) {
        flow.note(caveat);
    }
}

} // namespace espalier
