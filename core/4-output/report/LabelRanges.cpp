#include "report/LabelRanges.h"

namespace espalier {

QStringList labelRangesOf(const Design& design, std::vector<LinkId> links) {
    std::ranges::sort(links, {}, [&](LinkId id) { return design.links[id].serial; });
    // A custom or imported label is in no sequence.
    const auto isNumbered = [&](LinkId id) {
        return !design.cableChoices.contains(id) || design.cableChoices[id].label.isEmpty();
    };
    const auto follows = [&](LinkId before, LinkId id) {
        return design.links[id].serial == design.links[before].serial + 1 && isNumbered(before) &&
               isNumbered(id);
    };
    QStringList ranges;
    for (std::size_t first = 0, last = 0; first < links.size(); first = last + 1) {
        last = first;
        while (last + 1 < links.size() && follows(links[last], links[last + 1])) {
            ++last;
        }
        if (last == first + 1) { // Two labels are listed singly, not as a range.
            last = first;
        }
        ranges << design.labelOf(design.links[links[first]]);
        if (last > first) {
            ranges.back() += " – " + design.labelOf(design.links[links[last]]);
        }
    }
    return ranges;
}

} // namespace espalier
