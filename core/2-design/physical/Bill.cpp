#include "physical/Bill.h"

#include "base/Language.h"
#include "base/Numbers.h"
#include "model/Words.h"
#include "physical/BillItem.h"
#include "physical/Prices.h"
#include "physical/WorkOrder.h"

#include <QHash>

#include <cmath>
#include <set>
#include <tuple>

namespace espalier {
namespace {

/// Calls `take` with everything in the design that has to be ordered.
class ItemLister {
public:
    ItemLister(const Design& design, const Cables& cables) : m_design(design), m_cables(cables) {}

    template <class Take>
    void list(Take take) const {
        listDevices(take);
        listStructure(take);
        for (const Link& link : m_design.links) {
            listModules(link, take);
            for (const CableId id : m_cables[link.id].cables) {
                if (id.valid()) {
                    listCable(link, m_cables[id], take);
                }
            }
        }
    }

private:
    template <class Take>
    void listDevices(Take& take) const {
        IdVector<DeviceId, bool> wasIssued(m_design.devices.idLimit());
        IdVector<RackId, bool> rackWasIssued(m_design.racks.idLimit());
        for (int at = 0; m_design.issued && at < countOf(*m_design.issued); ++at) {
            for (const IssuedLink::End& end : (*m_design.issued)[at].ends) {
                if (const Device* device = m_design.devices.find(end.end.device)) {
                    wasIssued[device->id] = true;
                    if (device->rack.valid()) {
                        rackWasIssued[device->rack] = true;
                    }
                }
            }
        }
        const NetworkId main = m_design.mainNetwork();
        IdVector<RackId, bool> isListed(m_design.racks.idLimit());
        for (const Device& device : m_design.devices) {
            const Hardware& model = device.hardware();
            // Not ordered: a border is the site's own port, and rack management comes with its rack.
            if (model.role == ApplianceRole::Border || model.role == ApplianceRole::RackManagement) {
                continue;
            }
            Category category = model.isRackFitting() ? Category::Rack : Category::Node;
            if (device.isSwitch()) {
                category = Category::Switch;
            }
            NetworkId network = device.isSwitch() ? device.network : main;
            if (model.role == ApplianceRole::Storage && m_design.networkFor(Purpose::Storage).valid()) {
                network = m_design.networkFor(Purpose::Storage);
            } else if (model.role == ApplianceRole::Management &&
                       m_design.networkFor(Purpose::InBand).valid()) {
                network = m_design.networkFor(Purpose::InBand);
            }
            take(BillItem{network, category, &model, 0, device.id, device.id, model.power(),
                          wasIssued[device.id]});
            if (device.rack.valid() && !isListed[device.rack]) {
                isListed[device.rack] = true;
                take(BillItem{main, Category::Rack, model.isRackScale() ? &model : nullptr,
                              m_design.racks[device.rack].heightU, device.id, device.id, Watts(),
                              rackWasIssued[device.rack]});
            }
        }
    }

    template <class Take>
    void listStructure(Take& take) const {
        const Structure& structure = m_cables.structure;
        for (const Trunk& trunk : structure.trunks) {
            if (trunk.isBuilt()) {
                take(BillItem{trunk.network, Category::Trunk, &trunk, 0, trunk.owners.front(),
                              trunk.owners.back()});
            }
        }
        for (const Panel& panel : structure.panels) {
            if (panel.isBuilt) {
                take(BillItem{panel.network, Category::Panel, nullptr,
                              panel.isDuplex ? duplexPanelVariant : 0, panel.owner, panel.owner});
            }
        }
        for (const ShuffleBox& box : structure.boxes) {
            if (box.isBuilt) {
                take(BillItem{box.network, Category::Panel, &box, 0, box.owner, box.owner});
            }
        }
    }

    template <class Take>
    void listModules(const Link& link, Take& take) const {
        const LinkCabling& cabling = m_cables[link.id];
        for (const Side side : {Side::A, Side::B}) {
            const ModulePart* part = m_cables.moduleAt(link.id, side);
            if (part == nullptr || part->module.part.isEmpty() || !m_cables.isFirstInCage(link.id, side)) {
                continue;
            }
            const LinkEnd& end = endOf(link, side);
            const bool isAssumed =
                cabling.isConnectorAssumed &&
                cageOf(*m_design.devices[end.device].equipment, *m_design.portAt(end)).connector.isEmpty();
            const bool isInPlace =
                cabling.issued != nullptr &&
                (cabling.issued->knowsParts()
                     ? cabling.issued->ends.at(static_cast<std::size_t>(side)).module == part->module.part
                     : !cabling.issued->cable.startsWith(u"DAC") &&
                           !cabling.issued->cable.startsWith(u"ACC"));
            take(BillItem{link.network, Category::Transceiver, part, isAssumed ? assumedConnectorVariant : 0,
                          end.device, end.device, m_cables.powerAt(link.id, side), isInPlace});
        }
    }

    template <class Take>
    void listCable(const Link& link, const Cable& cable, Take& take) const {
        const bool isInPlace = cable.origin != Cable::Origin::New;
        const DeviceId farEnd = cable.role == Cable::Role::Coupled ? link.a.device : link.b.device;
        if (cable.role == Cable::Role::Coupled && !cable.box.valid()) {
            take(BillItem{link.network, Category::Coupler, nullptr, 0, link.a.device, farEnd, Watts(),
                          isInPlace});
        }
        if (cable.first != link.id) {
            return;
        }
        if (cable.channel.valid()) {
            const bool wasPatched =
                isInPlace && m_cables[link.id].issued != nullptr && !m_cables[link.id].issued->way.isEmpty();
            for (const CablePart* cord : m_cables.structure[cable.channel].cords) {
                take(BillItem{link.network, Category::Fiber, cord, 0, link.a.device, farEnd, Watts(),
                              wasPatched});
            }
            return;
        }
        const CablePart& part = *cable.part;
        Watts power;
        if (part.medium != nullptr && part.medium->medium.form != CableForm::Fiber) {
            const Side legs = cable.head == Side::A ? Side::B : Side::A;
            power = m_cables.powerAt(link.id, cable.head) + m_cables.powerAt(link.id, legs) * part.legs;
        }
        take(BillItem{link.network, isFiber(part.family) ? Category::Fiber : Category::Cable, &part, 0,
                      link.a.device, farEnd, power, isInPlace});
    }

    const Design& m_design;
    const Cables& m_cables;
};

/// Decides which items must be bought. Items in place claim the installed stock first; other items take the
/// parts that the changes have freed.
///
/// Example: 10 modules were installed, and 7 stay in place. Of 5 new ones, 3 are reused and 2 are bought.
class InstalledStock {
public:
    InstalledStock(const Design& design, const ItemLister& items) {
        if (design.revisions.empty() || !design.revisions.back().record) {
            return;
        }
        m_isKnown = true;
        for (const IssuedPart& part : design.revisions.back().record->parts) {
            m_stock[part.part].installed += part.installed;
        }
        items.list([this](const BillItem& item) {
            Stock& stock = stockOf(item);
            if (item.isInPlace) {
                ++stock.inPlace;
            }
        });
    }

    bool hasToBuy(const BillItem& item) {
        if (!m_isKnown) {
            return !item.isInPlace;
        }
        Stock& stock = stockOf(item);
        const int reserved = item.isInPlace ? 0 : stock.inPlace;
        if (stock.installed <= reserved) {
            return true;
        }
        --stock.installed;
        if (item.isInPlace) {
            --stock.inPlace;
        }
        return false;
    }

private:
    struct Stock {
        int installed = 0;
        int inPlace = 0; ///< Items in place that hasToBuy() has not seen yet.
    };

    Stock& stockOf(const BillItem& item) {
        Stock*& stock = m_stockByItem[{item.category, item.kind, item.variant}];
        if (stock == nullptr) {
            stock = &m_stock[lineFor(item).part];
        }
        return *stock;
    }

    bool m_isKnown = false;
    std::map<QString, Stock> m_stock;
    std::map<std::tuple<Category, const void*, int>, Stock*> m_stockByItem;
};

/// Adds up items into one line for each part.
class LineCounter {
public:
    void count(const BillItem& item, GroupId group) {
        Tally& tally = m_tallies[{group, item.network, item.category, item.kind, item.variant}];
        if (tally.quantity == 0) {
            tally.item = item;
            tally.group = group;
        }
        ++tally.quantity;
        tally.power += item.power;
    }

    [[nodiscard]] std::vector<BillLine> lines(const Design& design) const {
        std::vector<std::pair<const Tally*, BillLine>> sorted;
        for (const auto& [key, tally] : m_tallies) {
            sorted.emplace_back(&tally, lineFor(tally.item));
        }
        std::ranges::sort(sorted, [](const auto& left, const auto& right) {
            return comesBefore(*left.first, left.second, *right.first, right.second);
        });
        std::vector<BillLine> all;
        for (auto& [tally, line] : sorted) {
            line.group = tally->group;
            line.network = design.networks[tally->item.network].name();
            const auto identity = [](const BillLine& one) {
                return std::tie(one.group, one.network, one.category, one.part);
            };
            if (all.empty() || identity(all.back()) != identity(line)) {
                all.push_back(line);
            } else if (line.category == Category::Transceiver &&
                       tally->item.variant == assumedConnectorVariant) {
                all.back().description = Text::tr("%1; %2 of them for cages whose connector is assumed")
                                             .with(all.back().description, tally->quantity);
            }
            // A module draws less on a splitter's leg, so a line has the mean.
            BillLine& sum = all.back();
            const Watts power = sum.unitPower * sum.quantity + tally->power;
            sum.quantity += tally->quantity;
            sum.unitPower = Watts(power.value() / sum.quantity);
        }
        return all;
    }

private:
    struct Tally {
        BillItem item;
        GroupId group;
        int quantity = 0;
        Watts power;
    };

    static bool comesBefore(const Tally& left, const BillLine& leftLine, const Tally& right,
                            const BillLine& rightLine) {
        const auto heading = [](const Tally& tally) {
            return std::tuple(tally.group, tally.item.network, tally.item.category);
        };
        if (heading(left) != heading(right)) {
            return heading(left) < heading(right);
        }
        if (left.item.category == Category::Fiber || left.item.category == Category::Cable) {
            const auto& one = *static_cast<const CablePart*>(left.item.kind);
            const auto& other = *static_cast<const CablePart*>(right.item.kind);
            return std::tie(one.base, one.length, one.number) <
                   std::tie(other.base, other.length, other.number);
        }
        if (leftLine.part != rightLine.part) {
            return naturalLess(leftLine.part, rightLine.part);
        }
        return left.item.variant < right.item.variant;
    }

    std::map<std::tuple<GroupId, NetworkId, Category, const void*, int>, Tally> m_tallies;
};

void addToTotals(Bill& bill, const BillLine& line) {
    if (line.spare) {
        return;
    }
    const bool isOptics = line.category == Category::Transceiver || line.category == Category::Cable;
    const Watts power = line.unitPower * line.quantity;
    bill.clusterPower += power;
    if (isOptics) {
        bill.opticsPower += power;
    }
    if (isOptics || line.category == Category::Switch) {
        bill.networkPower += power;
        if (!line.unitPower.known()) {
            ++bill.withoutPower;
        }
    }
    if (line.part.startsWith(u"unspecified")) {
        bill.unspecified += line.quantity;
    }
}

bool getsSpares(Category category) {
    return category == Category::Transceiver || category == Category::Fiber || category == Category::Cable ||
           category == Category::Coupler;
}

/// Makes a bill from the lines, adding spares, totals and prices.
Bill billFrom(const std::vector<BillLine>& lines, const Design& design) {
    Bill bill;
    for (BillLine line : lines) {
        bill.lines.push_back(line);
        addToTotals(bill, line);
        if (getsSpares(line.category) && design.site.sparePercent > 0) {
            line.spare = true;
            line.description = Text::tr("Spare: %1").with(line.description);
            line.quantity =
                static_cast<int>(std::ceil(line.quantity * design.site.sparePercent / 100 - tolerance));
            bill.lines.push_back(line);
        }
    }
    priceBill(bill, design.prices);
    return bill;
}

} // namespace

Bill billOf(const Design& design, const Cables& cables, const BillOptions& options) {
    const ItemLister items(design, cables);
    std::optional<InstalledStock> stock;
    if (options.onlyToBuy) {
        stock.emplace(design, items);
    }
    LineCounter counter;
    const Table<Device>& devices = design.whole ? design.whole->devices : design.devices;
    items.list([&](const BillItem& item) {
        const bool isWanted = !stock || stock->hasToBuy(item);
        const auto takes = [&](DeviceId id) { return options.takes(devices[id]); };
        if (isWanted && (!options.network.valid() || item.network == options.network) &&
            (!options.takes || takes(item.owner) || takes(item.farEnd))) {
            counter.count(item, options.bySu ? devices[item.owner].group : GroupId());
        }
    });
    Bill bill = billFrom(counter.lines(design), design);
    // A price that a part of the list does not take may well be for the rest.
    if (options.onlyToBuy || options.network.valid() || options.takes) {
        bill.unmatchedPrices.clear();
    }
    return bill;
}

Bill billAddedSince(const Bill& earlier, const Bill& later, const Design& design) {
    const auto keyOf = [](const BillLine& line) {
        return std::tuple(line.group, line.network, line.category, line.part, line.spare);
    };
    std::map<decltype(keyOf(BillLine())), int> bought;
    for (const BillLine& line : earlier.lines) {
        bought[keyOf(line)] += line.quantity;
    }
    Bill added;
    for (BillLine line : later.lines) {
        line.quantity -= bought[keyOf(line)];
        line.unitPrice.reset();
        if (line.quantity > 0) {
            added.lines.push_back(line);
            addToTotals(added, line);
        }
    }
    priceBill(added, design.prices);
    added.unmatchedPrices.clear();
    return added;
}

Bill purchasesOf(const Design& design, const Revision& revision) {
    std::vector<BillLine> lines;
    for (const IssuedPart& part : recordOf(revision).parts) {
        if (part.bought > 0) {
            lines.push_back({GroupId(), part.network, part.category, part.part, part.otherNames,
                             part.description, part.bought});
        }
    }
    Bill bill = billFrom(lines, design);
    bill.unmatchedPrices.clear();
    return bill;
}

std::vector<IssuedPart> partsToIssue(const Design& design, const Cables& cables) {
    std::map<std::pair<QString, QString>, int> bought;
    for (const BillLine& line : billOf(design, cables, {.onlyToBuy = true}).lines) {
        bought[{line.network, line.part}] += line.spare ? 0 : line.quantity;
    }
    std::vector<IssuedPart> parts;
    for (const BillLine& line : billOf(design, cables).lines) {
        if (!line.spare) {
            parts.push_back({line.network, line.category, line.part, line.description.str(), line.otherNames,
                             line.quantity, bought[{line.network, line.part}]});
        }
    }
    return parts;
}

} // namespace espalier
