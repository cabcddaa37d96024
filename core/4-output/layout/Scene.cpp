#include "layout/Scene.h"

namespace espalier {

QRectF Scene::cellOf(DeviceId device) const {
    const auto found = cells.find(device);
    return found == cells.end() ? QRectF() : found->second;
}

const Box* Scene::boxOf(GroupId group) const {
    const auto found =
        std::ranges::find_if(boxes, [group](const Box& box) { return box.isGroup() && box.group == group; });
    return found == boxes.end() ? nullptr : &*found;
}

const Wire* Scene::wireOf(LinkId link) const {
    const auto found = wireOfLink.find(link.value());
    return found == wireOfLink.end() ? nullptr : &wires[*found];
}

QLineF Scene::lineOf(const Link& link) const {
    if (const Wire* wire = wireOf(link.id); wire != nullptr && wire->joinsTwoDevices()) {
        return wire->lines.front();
    }
    const QRectF lower = cellOf(link.a.device);
    const QRectF upper = cellOf(link.b.device);
    if (lower.isEmpty() || upper.isEmpty()) {
        return {};
    }
    if (link.a.device == link.b.device) {
        return {lower.left() + lower.width() / 4, lower.top(), lower.right() - lower.width() / 4,
                lower.top()};
    }
    return {lower.center().x(), lower.top(), upper.center().x(),
            lower.top() == upper.top() ? upper.top() : upper.bottom()};
}

double archOf(const QLineF& ends) {
    return ends.dy() == 0 ? std::min(24 + std::abs(ends.dx()) / 8, 120.0) : 0;
}

QPointF pointOnCurve(const QLineF& ends, double along) {
    const double rest = 1 - along;
    const double across = along * along * (3 - 2 * along);
    return {ends.x1() + ends.dx() * across, ends.y1() +
                                                ends.dy() * (1.5 * along * rest + along * along * along) -
                                                3 * along * rest * archOf(ends)};
}

double roomFor(const QString& text, double pixels) {
    constexpr char16_t firstWideLetter = 0x2e80; // Chinese, Japanese and Korean are square.
    double ems = 0;
    for (const QChar letter : text) {
        if (letter.unicode() >= firstWideLetter) {
            ems += 1;
        } else if (letter.isSpace() || letter.isPunct()) {
            ems += 0.36;
        } else {
            ems += letter.isLower() ? 0.57 : 0.68;
        }
    }
    return ems * pixels;
}

} // namespace espalier
