#include "base/Numbers.h"
#include "model/Words.h"
#include "report/Sections.h"

namespace espalier {
namespace {

QStringList endCells(const Design& design, const LinkEnd& end) {
    const Device& device = design.devices[end.device];
    return {device.name, design.portName(end), words::place(design, device).str()};
}

/// A link that shares its cable names the link that the cable is counted with.
QString cableCell(const BookSource& source, const Link& link) {
    const Cable& cable = source.cables.mainOf(link.id);
    return cable.first == link.id ? typeTextOf(source.cables, link.id)
                                  : Text::tr("with %1").with(nameOf(source.design(), cable)).str();
}

} // namespace

Pages schedulePages(const BookSource& source) {
    const Design& design = source.design();
    std::map<NetworkId, std::vector<const Link*>> byNetwork;
    for (const Link* link : linksIn(design, source.scope)) {
        byNetwork[link->network].push_back(link);
    }
    Pages pages;
    for (const auto& [network, links] : byNetwork) {
        const Text name = Text::tr("%1 network").with(words::network(design.networks[network]));
        append(pages, pagesOf({{Text::tr("%1: schedule").with(name).str(),
                                Text::tr("Cable schedule").str(),
                                Text::join({name, words::links(countOf(links))}).str(),
                                {}},
                               {{Text::tr("Label"), 0.075},
                                {Text::tr("From"), 0.165},
                                {Text::tr("Port"), 0.09},
                                {Text::tr("Rack"), 0.09},
                                {Text::tr("To"), 0.165},
                                {Text::tr("Port"), 0.09},
                                {Text::tr("Rack"), 0.09},
                                {Text::tr("Rail"), 0.04},
                                {Text::tr("Gb/s"), 0.05},
                                {Text::tr("Cable"), 0.095},
                                {Text::tr("Bundle"), 0.05}},
                               countOf(links),
                               [&source, &design, rows = links](int row) {
                                   const Link& link = *rows[row];
                                   const Rail rail = design.railOf(link);
                                   const Gbps speed = design.speedOf(link);
                                   return QStringList{design.labelOf(link)}
                                          << endCells(design, link.a) << endCells(design, link.b)
                                          << (rail.valid() ? QString::number(rail.value()) : QString())
                                          << (speed.known() ? QString::number(speed.value()) : QString())
                                          << cableCell(source, link)
                                          << bundleName(source.bundles.numbers[link.id]);
                               },
                               true},
                              source.body));
    }
    return pages;
}

} // namespace espalier
