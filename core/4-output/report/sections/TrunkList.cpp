#include "base/Numbers.h"
#include "model/Words.h"
#include "physical/Segments.h"
#include "report/Sections.h"

namespace espalier {
namespace {

Pages trunkTablePages(const BookSource& source) {
    const Structure& structure = source.cables.structure;
    const std::vector<const Trunk*> trunks = trunksIn(source.design(), structure, source.scope);
    const QString title = Text::tr("Trunks").str();
    const auto rowAt = [&source, &structure, trunks](int row) {
        const Trunk& trunk = *trunks[row];
        QStringList cells{trunk.name, words::network(source.design().networks[trunk.network]).str(),
                          trunk.part};
        for (const PanelPort& end : trunk.ends) {
            const QString last =
                trunk.connectors > 1 ? "–" + QString::number(end.port + trunk.connectors - 1) : QString();
            cells << structure.nameOf(end) + last << placeOfPanel(source.design(), structure[end.panel]);
        }
        return cells << Text::tr("%1 of %2").with(trunk.used, trunk.connectors).str();
    };
    const Text polarity = Text::tr("Connector 1 goes in the lowest port at both ends. Trunks and cords are "
                                   "of polarity Type B, on key-up to key-up adapters.");
    return pagesOf({{title, title, polarity.str(), {}},
                    {{Text::tr("Trunk"), 0.14},
                     {Text::tr("Network"), 0.08},
                     {Text::tr("Part"), 0.24},
                     {Text::tr("From"), 0.13},
                     {Text::tr("Rack"), 0.09},
                     {Text::tr("To"), 0.13},
                     {Text::tr("Rack"), 0.09},
                     {Text::tr("Connectors in use"), 0.1}},
                    countOf(trunks),
                    rowAt,
                    true},
                   source.body);
}

Pages shuffleBoxPages(const BookSource& source) {
    const Structure& structure = source.cables.structure;
    std::vector<const ShuffleBox*> boxes;
    for (const ShuffleBox& box : structure.boxes) {
        const Device* owner = source.design().devices.find(box.owner);
        if (box.isBuilt && owner != nullptr && source.scope.holds(*owner)) {
            boxes.push_back(&box);
        }
    }
    const QString title = Text::tr("Shuffle boxes").str();
    const auto rowAt = [&source, &structure, boxes](int row) {
        const ShuffleBox& box = *boxes[row];
        return QStringList{box.name, structure.nameOf(box.first),
                           placeOfPanel(source.design(), structure[box.first.panel]), Text(box.inputs).str(),
                           Text(box.outputs).str()};
    };
    return pagesOf(
        {{title, title, Text::tr("Each is a cassette in a panel. The labels name its ports.").str(), {}},
         {{Text::tr("Box"), 0.2},
          {Text::tr("First panel port"), 0.2},
          {Text::tr("Rack"), 0.2},
          {Text::tr("From NICs"), 0.2},
          {Text::tr("To leaves"), 0.2}},
         countOf(boxes),
         rowAt,
         true},
        source.body);
}

} // namespace

Pages trunkPages(const BookSource& source) {
    Pages pages = trunkTablePages(source);
    append(pages, shuffleBoxPages(source));
    return pages;
}

} // namespace espalier
