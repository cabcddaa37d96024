#include "report/DeviceSheets.h"

#include "base/Numbers.h"
#include "model/Words.h"
#include "physical/Segments.h"
#include "report/PortDiagram.h"

#include <span>

namespace espalier {
namespace {

/// The links in one cage, by port. A link whose port does not exist is a cage of its own, without ports.
struct CageUse {
    std::span<const PortInfo> ports;
    std::vector<const Attachment*> links;
};

std::vector<CageUse> cagesOf(const FabricIndex& index, DeviceId device) {
    const std::vector<PortInfo>& ports = index.device(device).equipment->ports();
    std::vector<CageUse> cages;
    std::vector<int> cageOfPort;
    for (std::size_t port = 0, first = 0; port < ports.size(); ++port) {
        if (port == 0 || ports[port].id.cage != ports[first].id.cage) {
            first = port;
            cages.emplace_back();
        }
        cages.back().ports = std::span(ports).subspan(first, port - first + 1);
        cageOfPort.push_back(countOf(cages) - 1);
    }
    for (const Attachment& link : index.attachments(device)) {
        if (link.port >= 0) {
            cages[cageOfPort[link.port]].links.push_back(&link);
        } else {
            cages.emplace_back().links.push_back(&link);
        }
    }
    return cages;
}

/// The most rows that the cage can take. A free cage takes one.
int rowsOf(const CageUse& cage) {
    return cage.links.empty() ? 1 : std::max(countOf(cage.ports), countOf(cage.links));
}

/// The index of each column's first cage, followed by the number of cages. The first bank is divided evenly,
/// so that a leaf's links down and up stand on opposite sides, and the few cages after it go last.
///
/// Example: a switch with 32 full twin-port cages and one management cage gives {0, 16, 33}. Columns are
/// added in pairs, a pair to a sheet, until none is taller than `mostRows`.
std::vector<int> columnStarts(const std::vector<CageUse>& cages, const Device& device) {
    constexpr int mostRows = 42;
    constexpr int mostExtras = 8;
    const int bank = std::min(countOf(cages), device.hardware().banks.front().cages);
    const int divided = device.isSwitch() && countOf(cages) - bank <= mostExtras ? bank : countOf(cages);
    if (!device.isSwitch() && bank < countOf(cages) && device.equipment->ports().size() <= mostRows / 2) {
        return {0, bank, countOf(cages)}; // A host's main ports stand apart from its others.
    }
    for (int columns = 2;; columns += 2) {
        std::vector<int> starts;
        starts.reserve(columns + 1);
        for (int column = 0; column < columns; ++column) {
            starts.push_back(divideUp(divided * column, columns));
        }
        starts.push_back(countOf(cages));
        int tallest = 0;
        for (int column = 0; column < columns; ++column) {
            int rows = 0;
            for (int cage = starts[column]; cage < starts[column + 1]; ++cage) {
                rows += rowsOf(cages[cage]);
            }
            tallest = std::max(tallest, rows);
        }
        if (tallest <= mostRows || columns >= divided) {
            return starts;
        }
    }
}

PortColumn::Wire wireOf(const BookSource& source, const Attachment& attachment) {
    const Design& design = source.design();
    const Cables& cables = source.cables;
    const Link& link = design.links[attachment.link];
    const LinkEnd& far = endOf(link, attachment.side == Side::A ? Side::B : Side::A);
    const Device& peer = design.devices[far.device];
    const Cable* second = cables.secondOf(link.id);
    const bool isCoupled = second != nullptr && second->role == Cable::Role::Coupled;
    const CableId id = isCoupled && attachment.side == Side::A ? cables[link.id].cables.back()
                                                               : cables[link.id].cables.front();
    const Cable& cable = cables[id];
    PortColumn::Wire wire{.cable = id,
                          .label = design.labelOf(link),
                          .type =
                              Text::join({isCoupled ? Text::tr("%1, coupled").with(typeTextOf(*cable.part))
                                                    : Text(typeTextOf(cables, link.id)),
                                          bundleName(source.bundles.numbers[link.id])})
                                  .str(),
                          .rail = design.railOf(link),
                          .isDouble = second != nullptr && !isCoupled,
                          .isPlugged = attachment.plugged(),
                          .farRack = design.rackName(peer),
                          .farU = peer.rackU > 0 ? Text::tr("U%1").with(peer.rackU).str() : QString(),
                          .farDevice = peer.name,
                          .farPort = design.portName(far)};
    if (cable.channel.valid() || cable.box.valid()) {
        wire.type = typeTextAt(cables, link.id, attachment.side);
    }
    if (cable.part->legs > 1) {
        wire.head = cable.head == attachment.side ? PortColumn::Head::Here : PortColumn::Head::Far;
    }
    if (cable.first != link.id) {
        wire.legNote = Text::tr("leg of %1").with(nameOf(design, cable)).str();
    }
    return wire;
}

PortColumn::Cage drawnCageOf(const BookSource& source, const Device& device, const CageUse& use) {
    const Design& design = source.design();
    if (use.ports.empty()) {
        const Attachment& link = *use.links.front();
        return {
            .plug = Text::tr("no such port").str(),
            .isMissing = true,
            .rows = {{design.portName(endOf(design.links[link.link], link.side)), {}, wireOf(source, link)}}};
    }
    PortColumn::Cage cage{.connector = device.hardware().banks[use.ports.front().bank].connector};
    if (use.links.empty()) {
        const QString last = use.ports.size() > 1 ? " – " + use.ports.back().name : QString();
        cage.rows.push_back({use.ports.front().name + last});
        return cage;
    }
    cage.plug = plugAt(source.cables, use.links.front()->link, use.links.front()->side);
    for (const PortInfo& port : use.ports) {
        const std::size_t before = cage.rows.size();
        for (const Attachment* link : use.links) {
            if (&device.equipment->ports()[link->port] == &port) {
                cage.rows.push_back({port.name, port.alias, wireOf(source, *link)});
            }
        }
        if (cage.rows.size() == before) {
            cage.rows.push_back({port.name, port.alias});
        }
    }
    return cage;
}

PortColumn portColumnOf(const BookSource& source, const Device& device, std::span<const CageUse> cages) {
    PortColumn column;
    std::map<Tier, int> perTier;
    for (const CageUse& cage : cages) {
        column.cages.push_back(drawnCageOf(source, device, cage));
        for (const Attachment* link : cage.links) {
            ++perTier[link->peerTier()];
        }
    }
    std::vector<Text> counts;
    counts.reserve(perTier.size());
    for (const auto& [tier, count] : perTier) {
        counts.push_back(Text::tr("%1 to %2 ports").with(words::links(count), words::roleId(tier)));
    }
    column.caption = Text::join(counts).str();
    return column;
}

} // namespace

QString plugAt(const Cables& cables, LinkId link, Side side) {
    if (const ModulePart* module = cables.moduleAt(link, side)) {
        return module->module.part.isEmpty() ? Text::tr("built-in optics").str() : module->module.part;
    }
    const CablePart& part = cables.partOf(link);
    if (part.medium == nullptr) {
        return Text::tr("no part known").str();
    }
    return part.family == Media::TwistedPair ? QString() : part.base;
}

Pages deviceSheets(const BookSource& source, DeviceId device, const Page& page) {
    const std::vector<int> starts =
        columnStarts(cagesOf(*source.index, device), source.index->device(device));
    const int count = countOf(starts) / 2;
    Pages pages(count, page);
    for (int sheet = 0; sheet < count; ++sheet) {
        if (count > 1) {
            pages[sheet].subtitle =
                Text::join({page.subtitle, Text::tr("sheet %1 of %2").with(sheet + 1, count)}).str();
        }
        pages[sheet].paintBody = [&source, device, starts, left = 2 * sheet](QPainter& painter,
                                                                             const QRectF& body) {
            const std::vector<CageUse> cages = cagesOf(*source.index, device);
            const auto column = [&](int at) {
                return portColumnOf(source, source.index->device(device),
                                    std::span(cages).subspan(starts[at], starts[at + 1] - starts[at]));
            };
            paintPortDiagram(painter, body, column(left), column(left + 1));
        };
    }
    return pages;
}

} // namespace espalier
