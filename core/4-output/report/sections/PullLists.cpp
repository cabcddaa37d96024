#include "base/Numbers.h"
#include "model/Words.h"
#include "report/LabelRanges.h"
#include "report/Sections.h"

namespace espalier {
namespace {

/// The cables of one part in a bundle.
struct PullLine {
    const CablePart* part = nullptr;
    Cable::Role role = Cable::Role::Main;
    int pulledWith = 0; ///< The bundle's number. Differs for the legs of a splitter that spans racks.
    int cables = 0;
    std::vector<LinkId> links;
    PanelId panel;                 ///< Set for cords, which end at this panel.
    bool goesToShuffleBox = false; ///< From a NIC to a box in the NIC's own rack.
};

struct PullRow {
    QString rack;
    QStringList cells;
};

std::vector<PullLine> pullLinesOf(const BookSource& source, const Bundle& bundle, RackId rack) {
    const Structure& structure = source.cables.structure;
    const Side side = bundle.from == rack ? Side::A : Side::B;
    std::vector<PullLine> lines;
    for (const LinkId link : bundle.links) {
        if (!source.scope.holds(source.design(), source.design().links[link])) {
            continue;
        }
        for (const CableId id : source.cables[link].cables) {
            if (!id.valid()) {
                continue;
            }
            const Cable& cable = source.cables[id];
            const bool goesToShuffleBox = cable.role == Cable::Role::Coupled && cable.box.valid();
            if (goesToShuffleBox && side == Side::B) {
                continue;
            }
            const int pulledWith = source.bundles.numbers[cable.first];
            const CablePart* part = &source.cables.partAt(cable, side);
            const PanelId panel =
                cable.channel.valid() ? structure.portOf(structure[cable.channel], side).panel : PanelId();
            auto line = std::ranges::find_if(lines, [&](const PullLine& other) {
                return other.part->number == part->number && other.panel == panel &&
                       other.role == cable.role && other.pulledWith == pulledWith;
            });
            if (line == lines.end()) {
                line = lines.insert(line, {.part = part,
                                           .role = cable.role,
                                           .pulledWith = pulledWith,
                                           .panel = panel,
                                           .goesToShuffleBox = goesToShuffleBox});
            }
            if (cable.first == link) {
                ++line->cables;
            }
            line->links.push_back(link);
        }
    }
    return lines;
}

Text pullTextOf(const BookSource& source, const PullLine& line, const Bundle& bundle, RackId rack) {
    const Design& design = source.design();
    if (line.panel.valid()) {
        return Text::tr("cord to %1").with(source.cables.structure[line.panel].name);
    }
    if (line.goesToShuffleBox) {
        return Text::tr("to a shuffle box here");
    }
    const auto nameOfRack = [&](RackId id) {
        return id.valid() ? Text(design.racks[id].name) : Text::tr("no rack");
    };
    if (bundle.from == bundle.to) {
        return Text::tr("within the rack");
    }
    return bundle.from == rack ? Text::tr("pull to %1").with(nameOfRack(bundle.to))
                               : Text::tr("arrives from %1").with(nameOfRack(bundle.from));
}

Text cableTextOf(const PullLine& line, const Bundle& bundle) {
    if (line.pulledWith != bundle.number) {
        return Text::tr("legs from %1").with(bundleName(line.pulledWith));
    }
    if (line.role == Cable::Role::Main || line.goesToShuffleBox) {
        return typeTextOf(*line.part);
    }
    return (line.role == Cable::Role::Coupled ? Text::tr("%1, coupled") : Text::tr("%1, second fiber"))
        .with(typeTextOf(*line.part));
}

/// A heading with the rack's totals, and then its bundles.
std::vector<PullRow> pullRowsOf(const BookSource& source, RackId rack,
                                const std::vector<const Bundle*>& bundles) {
    constexpr int rangesPerRow = 4;
    const Design& design = source.design();
    const QString name = rack.valid() ? design.racks[rack].name : Text::tr("no rack").str();
    std::vector<PullRow> rows(1);
    int allEnds = 0;
    for (const Bundle* bundle : bundles) {
        for (const PullLine& line : pullLinesOf(source, *bundle, rack)) {
            const int endsPerLink = bundle->from == bundle->to ? 2 : 1;
            const int ends = line.role == Cable::Role::Main ? countOf(line.links) * endsPerLink : 0;
            allEnds += ends;
            const QStringList ranges = labelRangesOf(design, line.links);
            QStringList cells{name,
                              bundleName(bundle->number),
                              pullTextOf(source, line, *bundle, rack).str(),
                              words::network(design.networks[bundle->network]).str(),
                              line.cables > 0 ? Text(line.cables).str() : QString(),
                              line.part->medium != nullptr ? line.part->number
                                                           : Text::tr("no part known").str(),
                              cableTextOf(line, *bundle).str(),
                              ends > 0 ? Text(ends).str() : QString()};
            for (int first = 0; first < ranges.size(); first += rangesPerRow) {
                rows.push_back({name, cells + QStringList{ranges.mid(first, rangesPerRow).join(", ")}});
                cells.fill({});
            }
        }
    }
    const Text count = Text::count(countOf(bundles), Text::tr("%1 bundle"), Text::tr("%1 bundles"));
    rows.front() = {name, {Text::tr("Rack %1: %2 link ends in %3").with(name, allEnds, count).str()}};
    return rows;
}

std::vector<PullRow> pullRowsOf(const BookSource& source) {
    const Design& design = source.design();
    std::map<RackId, std::vector<const Bundle*>> byRack;
    for (const Bundle& bundle : source.bundles.all) {
        const auto isInScope = [&](LinkId id) { return source.scope.holds(design, design.links[id]); };
        if (std::ranges::any_of(bundle.links, isInScope)) {
            for (const RackId rack : std::set{bundle.from, bundle.to}) {
                byRack[rack].push_back(&bundle);
            }
        }
    }
    std::vector<RackId> racks = racksInScope(source);
    if (source.scope.racks.empty()) {
        racks.emplace_back(); // Devices without a rack come last.
    }
    std::vector<PullRow> rows;
    const int perPage = rowsPerPage(source.body);
    for (const RackId rack : racks) {
        if (!byRack.contains(rack)) {
            continue;
        }
        std::vector<PullRow> rackRows = pullRowsOf(source, rack, byRack[rack]);
        // A rack's list starts a new page rather than being split, unless it is longer than a page.
        const int left = perPage - countOf(rows) % perPage;
        if (left < perPage && left < countOf(rackRows) && (countOf(rackRows) <= perPage || left < 3)) {
            rows.resize(rows.size() + left, {rows.back().rack, {}});
        }
        std::ranges::move(rackRows, std::back_inserter(rows));
    }
    return rows;
}

} // namespace

Pages pullPages(const BookSource& source) {
    const auto rows = std::make_shared<const std::vector<PullRow>>(pullRowsOf(source));
    Pages pages = pagesOf(
        {{{},
          {},
          Text::tr("A bundle is on the lists of both its racks, and is pulled once, by its number.").str(),
          {}},
         {{Text::tr("Rack"), 0.05},
          {Text::tr("Bundle"), 0.055},
          {Text::tr("Run"), 0.105},
          {Text::tr("Network"), 0.075},
          {Text::tr("Cables"), 0.045},
          {Text::tr("Part"), 0.15},
          {Text::tr("Type and length"), 0.1},
          {Text::tr("Link ends"), 0.055},
          {Text::tr("Labels"), 0.365}},
         countOf(*rows),
         [rows](int row) { return (*rows)[row].cells; },
         true},
        source.body);
    const int perPage = rowsPerPage(source.body);
    for (int page = 0; page < countOf(pages); ++page) {
        const int firstRow = page * perPage;
        const QString& first = (*rows)[firstRow].rack;
        const QString& last = (*rows)[std::min(countOf(*rows), firstRow + perPage) - 1].rack;
        pages[page].title = (first == last ? Text::tr("Pull list: rack %1").with(first)
                                           : Text::tr("Pull lists: racks %1 to %2").with(first, last))
                                .str();
        pages[page].sheet = pages[page].title;
    }
    return pages;
}

} // namespace espalier
