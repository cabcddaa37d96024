#include "layout/Scene.h"

namespace espalier {

void Box::moveTo(QPointF topLeft) {
    const QPointF by = topLeft - rect.topLeft();
    rect.translate(by);
    heading.translate(by);
    for (Cell& cell : switches) {
        cell.rect.translate(by);
    }
    for (Cell& cell : hosts) {
        cell.rect.translate(by);
    }
    for (RackFrame& frame : racks) {
        frame.rect.translate(by);
    }
    for (QRectF& vacancy : vacancies) {
        vacancy.translate(by);
    }
    for (QPointF& tap : missingTaps) {
        tap += by;
    }
    for (QLineF& riser : risers) {
        riser.translate(by);
    }
}

const Box* Scene::boxOf(GroupId group) const {
    const auto found = std::ranges::find(boxes, group, &Box::group);
    return found == boxes.end() ? nullptr : &*found;
}

const Wire* Scene::wireOf(LinkId link) const {
    const auto found = wireOfLink.find(link.value());
    return found == wireOfLink.end() ? nullptr : &wires[*found];
}

QLineF Scene::lineOf(const Link& link) const {
    if (const Wire* own = wireOf(link.id); own != nullptr && own->isStraight()) {
        return own->lines.front();
    }
    const QRectF lower = cellOf(link.a.device);
    const QRectF upper = cellOf(link.b.device);
    if (lower.isEmpty() || upper.isEmpty()) {
        return {};
    }
    return {lower.center().x(), lower.top(), upper.center().x(),
            lower.top() == upper.top() ? upper.top() : upper.bottom()};
}

QPointF pointOnCurve(const QLineF& ends, double along) {
    const double rest = 1 - along;
    const double across = along * along * (3 - 2 * along);
    // Ends at the same height are joined by an arch.
    const double arch = ends.dy() == 0 ? -3 * along * rest * (20 + std::abs(ends.dx()) / 10) : 0;
    return {ends.x1() + ends.dx() * across,
            ends.y1() + ends.dy() * (1.5 * along * rest + along * along * along) + arch};
}

} // namespace espalier
