#include "layout/Titles.h"

#include "base/Numbers.h"
#include "model/Words.h"

#include <QRegularExpression>

#include <set>

namespace espalier {
namespace {

/// "07" for spine07, and for spine07-p1.
QString numberIn(const QString& name) {
    static const QRegularExpression number(R"((\d+)(?:-p\d+)?$)");
    const QString found = number.match(name).captured(1);
    if (found.isEmpty()) {
        return name.left(3);
    }
    const bool endsInAGuid = name.size() >= 16 && !name.right(16).contains(QRegularExpression("[^0-9a-f]"));
    return endsInAGuid ? name.right(4) : found.right(5);
}

/// "32 nodes · 256 GPUs · 458 kW".
Text describeNodes(const FabricIndex& index, const std::vector<DeviceId>& devices, bool withPower) {
    int nodes = 0;
    int gpus = 0;
    Watts power;
    for (const DeviceId id : devices) {
        if (const Device& host = index.device(id); host.isNode()) {
            ++nodes;
            gpus += host.hardware().gpus;
            power += host.hardware().power();
        }
    }
    if (nodes == 0) {
        return {};
    }
    if (gpus == 0) {
        return words::hosts(nodes);
    }
    return Text::join({gpus == nodes ? Text() : words::nodes(nodes), words::gpus(gpus),
                       withPower && power.known() ? describe(power) : Text()});
}

/// "rail 3", if all the leaves under these spines are on that rail. Otherwise empty.
Text railServedBy(const FabricIndex& index, const Group& spines) {
    std::set<RailSet> rails;
    for (const DeviceId id : index.members(spines.id)) {
        for (const Attachment& link : index.attachments(id)) {
            if (link.network == spines.network && link.peerTier() == leafTier) {
                rails.insert(index.device(link.peer).rails);
            }
        }
    }
    return rails.size() == 1 && !rails.begin()->empty() ? describe(*rails.begin()) : Text();
}

/// "16 × QM9700".
Text describeSwitches(const FabricIndex& index, const Group& group) {
    const std::vector<DeviceId>& members = index.members(group.id);
    if (countOf(members) < group.plannedSwitches) {
        return Text::tr("%1 of %2 · drop more here").with(members.size(), group.plannedSwitches);
    }
    if (members.empty()) {
        return {};
    }
    const Hardware& model = index.device(members.front()).hardware();
    const bool isOneModel =
        std::ranges::all_of(members, [&](DeviceId id) { return index.device(id).hardware().id == model.id; });
    return Text::join({isOneModel ? Text::tr("%1 × %2").with(members.size(), model.title())
                                  : words::switches(countOf(members)),
                       group.rails.empty() ? railServedBy(index, group) : Text()});
}

QString titleOf(const FabricIndex& index, const Element& element) {
    const Design& design = index.design();
    switch (element.kind) {
    case ElementKind::Fabric:
        return {};
    case ElementKind::PlaneGroup:
        return Text::tr("Plane %1").with(element.plane.value()).str();
    case ElementKind::Pod:
        return Text::tr("Pod %1").with(element.place + 1).str();
    case ElementKind::RailGroup:
        if (const Text rail = railServedBy(index, design.groups[element.group]); !rail.empty()) {
            return rail.str();
        }
        break;
    case ElementKind::Rack:
        return design.racks[element.rack].name;
    case ElementKind::Device:
        return design.devices[element.device].name;
    case ElementKind::Unit:
        // Inside a supernode, an SU is one of its nodes, or the whole of it.
        if (const Group& unit = design.groups[element.group];
            design.networks[design.mainNetwork()].purpose == Purpose::ScaleUp &&
            unit.name.startsWith(u"SU ")) {
            return (design.units().size() > 1 ? Text::tr("Node %1").with(unit.number)
                                              : Text::tr("Scale-up domain"))
                .str();
        }
        break;
    case ElementKind::SwitchGroup:
        break;
    }
    return design.groups[element.group].name;
}

Text describeTrouble(Trouble trouble, int count) {
    switch (trouble) {
    case Trouble::Warning:
        return Text::tr("%1 with warnings").with(count);
    case Trouble::Overload:
        return Text::tr("%1 with overloads").with(count);
    case Trouble::Error:
        return Text::tr("%1 with errors").with(count);
    case Trouble::Failure:
        return Text::tr("%1 with failures").with(count);
    case Trouble::None:
        break;
    }
    return {};
}

} // namespace

Box titledBox(const FabricIndex& index, const Hierarchy& tree, ElementId id) {
    const Element& element = tree[id];
    Box box{.kind = element.kind, .rack = element.rack, .title = titleOf(index, element)};
    box.shortTitle = box.title;
    const bool liesInAUnit = element.parent.valid() && tree[element.parent].kind == ElementKind::Unit;
    if (box.isGroup() || liesInAUnit || element.kind == ElementKind::Rack) {
        box.group = element.group;
    }
    box.tier = box.group.valid() ? index.design().groups[box.group].tier : element.highest;
    if (element.kind == ElementKind::Unit) {
        const Text nodes = describeNodes(index, tree.devicesIn(id), true);
        box.subtitle = (nodes.empty() ? Text::tr("No nodes yet: drop racks here") : nodes).str();
        box.shortTitle = numberIn(box.title);
        if (index.design().groups[element.group].holdsServices) {
            const auto appliances = std::ranges::count_if(
                tree.devicesIn(id), [&](DeviceId member) { return !index.device(member).isSwitch(); });
            box.subtitle = Text::count(appliances, Text::tr("%1 appliance"), Text::tr("%1 appliances")).str();
        }
    } else if (element.kind == ElementKind::SwitchGroup) {
        box.subtitle = describeSwitches(index, index.design().groups[element.group]).str();
        box.shortTitle = numberIn(box.title.section(',', 0, 0));
    } else if (element.kind == ElementKind::Pod) {
        const auto units = std::ranges::count_if(
            element.children, [&](ElementId child) { return tree[child].kind == ElementKind::Unit; });
        box.subtitle =
            Text::join({words::units(units), describeNodes(index, tree.devicesIn(id), false)}).str();
    }
    return box;
}

QString labelOf(const FabricIndex& index, const Hierarchy& tree, ElementId device) {
    const Element& element = tree[device];
    const Device& labeled = index.device(element.device);
    const Element& parent = tree[element.parent];
    if (parent.kind == ElementKind::RailGroup) {
        return QString::number(element.place + 1);
    }
    if (element.lowest != leafTier) {
        return numberIn(labeled.name);
    }
    if (!labeled.rails.empty()) {
        return labeled.home.valid() ? labeled.rails.toString() + QChar('a' + labeled.home.value())
                                    : labeled.rails.toString();
    }
    const bool isAloneInItsPlane = std::ranges::count_if(parent.children, [&](ElementId id) {
                                       return tree[id].plane == element.plane;
                                   }) == 1;
    const bool hasOtherPlanes = std::ranges::any_of(parent.children, [&](ElementId id) {
        return tree[id].plane.valid() && tree[id].plane != element.plane;
    });
    if (isAloneInItsPlane) {
        return hasOtherPlanes ? 'p' + QString::number(labeled.plane.value()) : QString("L");
    }
    return 'L' + QString::number(element.place);
}

Fold foldOf(const FabricIndex& index, const Hierarchy& tree, const Folding& folding, const Band& band,
            const Band& run) {
    const ElementKind kind = tree[run.front()].kind;
    const bool isSmall =
        kind == ElementKind::Device || kind == ElementKind::Rack || kind == ElementKind::RailGroup;
    const int unfoldedByAClick = isSmall ? 16 : 4;
    std::map<std::size_t, ElementId> shownByLikeness;
    for (const ElementId id : band) {
        if (folding.states[id].isShown) {
            shownByLikeness.try_emplace(folding.states[id].likeness, id);
        }
    }
    Fold fold;
    std::set<std::size_t> likenesses;
    std::map<Trouble, int> troubles;
    for (const ElementId id : run) {
        const Folding::State& state = folding.states[id];
        likenesses.insert(state.likeness);
        ++troubles[state.trouble];
        fold.trouble = std::max(fold.trouble, state.trouble);
        if (countOf(fold.elements) < unfoldedByAClick) {
            fold.elements.push_back(tree[id].key());
        }
    }
    std::vector<Text> lines{Text::tr("%1 more,").with(run.size()),
                            likenesses.size() > 1 ? Text::tr("not all alike") : Text::tr("unlike these")};
    if (const auto like = shownByLikeness.find(*likenesses.begin());
        likenesses.size() == 1 && like != shownByLikeness.end()) {
        // Inside the box of a plane, "Core group 1" is enough for "Core group 1, plane 0".
        const QString title = titleOf(index, tree[like->second]);
        const bool isInAPlane = tree[tree[like->second].parent].kind == ElementKind::PlaneGroup;
        lines = {Text::tr("%1 more like").with(run.size()), isInAPlane ? title.section(',', 0, 0) : title};
    }
    if (likenesses.size() == 1 && shownByLikeness.contains(*likenesses.begin()) &&
        kind == ElementKind::SwitchGroup) {
        // Spine groups are alike whichever rail they serve, but the group named in the text shows its rail.
        const auto railOf = [&](ElementId id) {
            return railServedBy(index, index.design().groups[tree[id].group]).str();
        };
        const QString shownRail = railOf(shownByLikeness.at(*likenesses.begin()));
        if (!shownRail.isEmpty() &&
            std::ranges::any_of(run, [&](ElementId id) { return railOf(id) != shownRail; })) {
            lines.push_back(Text::tr("but for their rails"));
        }
    } else if (run.size() == 1 && !shownByLikeness.contains(*likenesses.begin())) {
        lines.front() = Text::tr("%1,").with(titleOf(index, tree[run.front()]));
    }
    const Text sentence = Text::join(lines, " ");
    const Text trouble = describeTrouble(fold.trouble, troubles[fold.trouble]);
    if (!trouble.empty()) {
        lines.push_back(trouble);
    }
    fold.count = '+' + Text(run.size()).str();
    fold.lines = isSmall ? QStringList{fold.count} : stringsOf(lines);
    if (kind == ElementKind::Rack) {
        fold.lines = QStringList{'+' + words::racks(countOf(run)).str()};
    }
    const QString first = titleOf(index, tree[run.front()]);
    const Text range =
        run.size() > 1 ? Text::tr("%1 to %2").with(first, titleOf(index, tree[run.back()])) : first;
    fold.tooltip = Text::join({sentence, range, trouble, Text::tr("Click to unfold.")}, "\n").str();
    return fold;
}

} // namespace espalier
