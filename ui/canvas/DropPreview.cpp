#include "canvas/DropPreview.h"

#include "base/Numbers.h"
#include "model/LinkChanges.h"
#include "model/Words.h"

namespace espalier {
namespace {

struct DropSummary {
    Text text;
    bool hasProblem = false;
};

DropSummary outcomeOf(const Design& before, const DropResult& result, int lockedLinks) {
    if (lockedLinks > 0) {
        return {.text = Text::count(lockedLinks, Text::tr("%1 locked link is in the way; drop to see which"),
                                    Text::tr("%1 locked links are in the way; drop to see which")),
                .hasProblem = true};
    }
    const Design& after = result.design;
    const LinkChanges changes = compareLinks(before, after);
    const auto portless =
        std::ranges::count_if(changes.added, [&](LinkId id) { return !after.links[id].b.port.assigned(); });
    const QString group = after.groups[result.group].name;
    if (portless > 0) {
        return {.text = Text::tr("%1 is full: %2 would have no port").with(group, words::links(portless)),
                .hasProblem = true};
    }
    const bool clashes = std::ranges::any_of(changes.added, [&](LinkId id) {
        const PortInfo* lower = after.portAt(after.links[id].a);
        const PortInfo* upper = after.portAt(after.links[id].b);
        return lower != nullptr && upper != nullptr && !compatible(lower->protocol, upper->protocol);
    });
    if (clashes) {
        return {.text = Text::tr("InfiniBand would meet Ethernet in %1").with(group), .hasProblem = true};
    }
    const auto nodes =
        std::ranges::count_if(result.devices, [&](DeviceId id) { return after.devices[id].isNode(); });
    const int otherDevices = after.devices.size() - before.devices.size() - countOf(result.devices);
    return {
        .text = Text::join(
            {(before.groups.contains(result.group) ? Text::tr("Joins %1") : Text::tr("Starts %1"))
                 .with(group),
             // An SU takes its size from the fabric, which its card in the palette does not know.
             nodes > 1 ? words::nodes(nodes) : Text(),
             changes.added.empty() ? Text() : Text::tr("wires %1").with(words::links(countOf(changes.added))),
             otherDevices > 0 ? Text::tr("adds %1 more devices").with(otherDevices) : Text(),
             changes.moved.empty() ? Text() : Text::tr("moves %1").with(words::links(countOf(changes.moved))),
             changes.removed.empty() ? Text()
                                     : Text::tr("removes %1").with(words::links(countOf(changes.removed)))})};
}

/// A new box goes beside the last box of its tier, or above everything for a new tier.
QRectF placeForNewBox(const Scene& scene, Tier tier) {
    const auto last = std::find_if(scene.boxes.rbegin(), scene.boxes.rend(),
                                   [&](const Box& box) { return box.isGroup() && box.tier == tier; });
    if (last != scene.boxes.rend()) {
        return last->rect.translated(last->rect.width() + 14, 0);
    }
    return scene.boxes.empty() ? QRectF(-114, -110, 228, 220)
                               : QRectF(scene.bounds.center().x() - 170, scene.bounds.top() - 100, 340, 80);
}

} // namespace

void DropPreview::hover(const QString& part, int count, GroupId onto, QPointF pointer) {
    m_pointer = pointer;
    if (part == m_part && onto == m_onto) {
        return;
    }
    clear();
    m_part = part;
    m_onto = onto;
    m_job.start(
        [this, design = m_document.design(), drop = m_document.dropOf(part, onto, count),
         catalog = m_document.workspace().catalog()](const Cancellation&) {
            DropResult result;
            const Outcome tried = tryEdit(design, [&](const Design& edited) {
                result = applyDrop(edited, drop, catalog);
                return result.design;
            });
            result.design = tried.design;
            return [this, outcome = outcomeOf(design, result, countOf(tried.lockedInTheWay)),
                    group = result.group, tier = result.design.groups[result.group].tier] {
                m_outcome = outcome.text.str();
                m_hasProblem = outcome.hasProblem;
                m_landsIn = group;
                m_tier = tier;
                m_changed();
            };
        },
        [this](const QString& message) {
            m_outcome = message;
            m_hasProblem = true;
            m_changed();
        });
}

void DropPreview::clear() {
    m_job.cancel();
    m_part.clear();
    m_outcome.clear();
    m_landsIn = {};
}

void DropPreview::paint(Overlay& overlay, const Picture& picture) const {
    if (m_outcome.isEmpty()) {
        return;
    }
    const QColor color = m_hasProblem ? m_document.theme().error : m_document.theme().accent;
    if (m_landsIn.valid()) {
        const Box* box = picture.scene().boxOf(m_landsIn);
        if (box != nullptr) {
            overlay.ghost(box->rect, color);
        } else if (!picture.design().groups.contains(m_landsIn)) {
            overlay.ghost(placeForNewBox(picture.scene(), m_tier), color);
        }
    }
    overlay.bubble(m_pointer, m_outcome, color);
}

} // namespace espalier
