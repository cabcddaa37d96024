#include "base/Numbers.h"
#include "model/Words.h"
#include "physical/Segments.h"
#include "report/DeviceSheets.h"
#include "report/Sections.h"

namespace espalier {
namespace {

/// Hosts are alike if they are of one model, and have the same plugs in the same ports.
struct HostPattern {
    QString model;
    PortMode mode;
    std::map<int, QString> plugs; ///< By port index, for the ports that have a link.
    DeviceId irregularHost;       ///< Set for a host that a table cannot show, as with two links in one port.

    bool operator<(const HostPattern& other) const {
        return std::tie(model, mode, plugs, irregularHost) <
               std::tie(other.model, other.mode, other.plugs, other.irregularHost);
    }
};

HostPattern patternOf(const BookSource& source, const Device& host) {
    HostPattern pattern{host.hardware().id, host.equipment->mode()};
    for (const Attachment& link : source.index->attachments(host.id)) {
        if (link.port < 0 ||
            !pattern.plugs.emplace(link.port, plugAt(source.cables, link.link, link.side)).second) {
            pattern.irregularHost = host.id;
        }
    }
    return pattern;
}

QString hostCellOf(const BookSource& source, DeviceId host, int port) {
    const Design& design = source.design();
    const auto links = source.index->attachments(host);
    const Attachment& attachment = *std::ranges::find(links, port, &Attachment::port);
    const Link& link = design.links[attachment.link];
    return Text::join(
               {Text::join({design.labelOf(link), typeTextAt(source.cables, link.id, attachment.side)}),
                words::withPortSpelled(words::end(design, link.endAwayFrom(host)).str()),
                Text::join({words::place(design, design.devices[attachment.peer]),
                            bundleName(source.bundles.numbers[link.id])})},
               "\n")
        .str();
}

/// A row for each host, and a column for each of `ports`.
PageTable hostTable(const BookSource& source, const std::vector<DeviceId>& hosts, const HostPattern& pattern,
                    const std::vector<int>& ports) {
    constexpr double hostShare = 0.11;
    constexpr int leastColumns = 4;
    const Design& design = source.design();
    PageTable table{.columns = {{Text::tr("Host"), hostShare}}, .rows = countOf(hosts), .linesPerRow = 3};
    for (const int at : ports) {
        const PortInfo& port = design.devices[hosts.front()].equipment->ports()[at];
        const Text use =
            port.rail.valid() ? Text::tr("rail %1").with(port.rail.value()) : words::network(port.purpose);
        table.columns.push_back(
            {Text::join({port.name, Text::join({use, port.alias}), pattern.plugs.at(at)}, "\n"),
             (1 - hostShare) / std::max(leastColumns, countOf(ports))});
    }
    table.rowAt = [&source, &design, hosts, ports](int row) {
        const Device& host = design.devices[hosts[row]];
        QStringList cells{Text::join({host.name, words::place(design, host)}, "\n").str()};
        for (const int port : ports) {
            cells << hostCellOf(source, host.id, port);
        }
        return cells;
    };
    return table;
}

Pages alikeHostPages(const BookSource& source, const std::vector<DeviceId>& hosts,
                     const HostPattern& pattern) {
    constexpr int mostColumns = 8;
    const Design& design = source.design();
    const Device& first = design.devices[hosts.front()];
    const Hardware& model = first.hardware();
    const QString sheet = Text::tr("%1: ports").with(model.title()).str();
    const Text others =
        hosts.size() > 1
            ? Text::tr("The table that follows has all %1 like it.").with(words::hosts(countOf(hosts)))
            : Text();
    const Text subtitle = Text::join(
        {Text::tr("Drawn for %1.").with(Text::join({first.name, words::place(design, first)}, ", ")), others,
         Text::tr("Port names are %1.").with(describe(model.banks.front().namesProvenance))},
        " ");
    Pages pages = deviceSheets(source, first.id, {sheet, sheet, subtitle.str(), {}});
    std::vector<int> ports;
    for (const Attachment& link : source.index->attachments(first.id)) {
        if (hosts.size() > 1 && (!source.scope.network.valid() || link.network == source.scope.network)) {
            ports.push_back(link.port);
        }
    }
    std::ranges::sort(ports);
    for (int from = 0; from < countOf(ports); from += mostColumns) {
        PageTable table =
            hostTable(source, hosts, pattern,
                      {ports.begin() + from, ports.begin() + std::min(countOf(ports), from + mostColumns)});
        table.page = {
            sheet,
            Text::tr("%1: cables of %2").with(model.title(), words::hosts(countOf(hosts))).str(),
            Text::tr("Each cell has the label and cable, the far end, and its rack and the bundle.").str(),
            {}};
        append(pages, pagesOf(table, source.body));
    }
    return pages;
}

} // namespace

Pages nodePages(const BookSource& source) {
    const Design& design = source.design();
    std::vector<DeviceId> hosts;
    for (const Device& device : design.devices) {
        const bool hasLinks =
            std::ranges::any_of(source.index->attachments(device.id), [&](const Attachment& link) {
                return !source.scope.network.valid() || link.network == source.scope.network;
            });
        if (!device.isSwitch() && source.scope.holds(device) && hasLinks) {
            hosts.push_back(device.id);
        }
    }
    sortByName(design, hosts);
    std::ranges::stable_partition(hosts, [&](DeviceId id) { return design.devices[id].isNode(); });
    std::map<HostPattern, std::vector<DeviceId>> alike;
    std::vector<const HostPattern*> order;
    for (const DeviceId id : hosts) {
        const auto [place, isNew] = alike.try_emplace(patternOf(source, design.devices[id]));
        place->second.push_back(id);
        if (isNew) {
            order.push_back(&place->first);
        }
    }
    Pages pages;
    for (const HostPattern* pattern : order) {
        append(pages, alikeHostPages(source, alike[*pattern], *pattern));
    }
    return pages;
}

} // namespace espalier
