#include "model/EditSize.h"

#include "base/Numbers.h"
#include "model/LinkChanges.h"
#include "model/Words.h"

namespace espalier {
namespace {

void countDevice(const Device& device, EditSize::Counts& counts) {
    if (device.isSwitch()) {
        ++counts.switches;
    } else {
        ++counts.otherDevices;
    }
}

bool looksChanged(const Device& was, const Device& is) {
    return was.name != is.name || was.equipment != is.equipment || was.rails != is.rails ||
           was.plane != is.plane || was.rack != is.rack || was.rackU != is.rackU;
}

/// "55 switches and 990 links". Counts of zero are left out.
Text listOfCounts(std::initializer_list<std::pair<int, Text (*)(qint64)>> counts) {
    std::vector<Text> parts;
    for (const auto& [count, inWords] : counts) {
        if (count > 0) {
            parts.push_back(inWords(count));
        }
    }
    return parts.empty() ? Text() : Text::list(parts);
}

Text listOfCounts(const EditSize::Counts& counts) {
    return listOfCounts({{counts.switches, words::switches},
                         {counts.otherDevices, words::devices},
                         {counts.links, words::links}});
}

} // namespace

EditSize sizeOfEdit(const Design& before, const Design& after) {
    const LinkChanges links = compareLinks(before, after);
    EditSize size{.added = {.links = countOf(links.added)},
                  .removed = {.links = countOf(links.removed)},
                  .movedLinks = countOf(links.moved)};
    for (const auto& [was, is] : after.devices.changesSince(before.devices)) {
        if (was == nullptr) {
            countDevice(*is, size.added);
        } else if (is == nullptr) {
            countDevice(*was, size.removed);
        } else if (looksChanged(*was, *is)) {
            ++size.changedDevices;
        }
    }
    for (const auto& [was, is] : after.racks.changesSince(before.racks)) {
        if (was != nullptr && is != nullptr) {
            ++size.changedRacks;
        }
    }
    for (const auto& [was, is] : after.cableChoices.changesSince(before.cableChoices)) {
        const LinkId id = is != nullptr ? is->id : was->id;
        if (before.links.contains(id) && after.links.contains(id)) {
            ++size.changedCables;
        }
    }
    return size;
}

Text describe(const EditSize& size) {
    const auto clause = [](const Text& verb, const Text& things) {
        return things.empty() ? Text() : verb.with(things);
    };
    const Text changed = listOfCounts({{size.changedDevices, words::devices},
                                       {size.changedRacks, words::racks},
                                       {size.changedCables, words::cables}});
    return Text::join({clause(Text::tr("add %1"), listOfCounts(size.added)),
                       clause(Text::tr("move %1"), listOfCounts({{size.movedLinks, words::links}})),
                       clause(Text::tr("remove %1"), listOfCounts(size.removed)),
                       clause(Text::tr("change %1"), changed)},
                      ", ");
}

Text titleOf(const EditSize& size) {
    const QString words = describe(size).str();
    return QString(words.left(1).toUpper() + words.mid(1));
}

} // namespace espalier
