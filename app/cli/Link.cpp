#include "Command.h"
#include "edit/LinkEdits.h"
#include "edit/RoomEdits.h"

namespace espalier::cli {
namespace {

Design edited(const Design& design, const QString& action, const QStringList& operands) {
    if (action == u"lock" || action == u"unlock") {
        std::vector<LinkId> links;
        for (const QString& label : operands) {
            if (label != u"all") {
                links.push_back(design.linkLabelled(label));
            } else {
                std::ranges::transform(design.links, std::back_inserter(links), &Link::id);
            }
        }
        return lockLinks(design, links, action == u"lock");
    }
    const QStringList actions{"add", "move-a", "move-b", "swap", "medium", "length", "lock", "unlock"};
    if (!actions.contains(action)) {
        throw unknownName(Text::tr("action"), action, actions);
    }
    if (operands.size() != 2) {
        throw Error(Text::tr("%1 takes two operands, not %2.").with(action, operands.size()));
    }
    if (action == u"medium") {
        return chooseCable(design, {design.linkLabelled(operands[0])}, mediaNames.parse(operands[1]), {});
    }
    if (action == u"length") {
        const Settings length = Settings{{action, operands[1]}}.checked(
            {{.id = action, .type = SettingSpec::Type::Number, .least = 0, .most = limits::metres}});
        return chooseCable(design, {design.linkLabelled(operands[0])}, {}, Metres(length.number(action)));
    }
    if (action == u"add") {
        return addLink(design, design.endNamed(operands[0]), design.endNamed(operands[1]));
    }
    if (action == u"swap") {
        return swapUpperEnds(design, design.linkLabelled(operands[0]), design.linkLabelled(operands[1]));
    }
    return moveLinkEnd(design, design.linkLabelled(operands[0]), action == u"move-a" ? Side::A : Side::B,
                       design.endNamed(operands[1]));
}

Status runLink(Invocation& invocation) {
    const Design before = invocation.open();
    invocation.saveAndListEdit(before, [&](const Design& design) {
        return edited(design, invocation.arguments()[1], invocation.arguments().mid(2));
    });
    return Status::Done;
}

} // namespace

Command linkCommand() {
    return {"link",
            {"FILE", "ACTION", "OPERAND..."},
            Text::tr("add END END, move-a|move-b LABEL END, swap LABEL LABEL, medium|length LABEL VALUE, or "
                     "lock|unlock LABEL…|all; END "
                     "is DEVICE[:PORT]."),
            options::editing(),
            {"o"},
            runLink};
}

} // namespace espalier::cli
