#include "layout/Spacing.h"

#include <cmath>

namespace espalier {

/// A box that reaches down to the hosts has its heading at the bottom, where no lines pass.
QMarginsF paddingOf(const Box& box) {
    constexpr double line = spacing::headingLine;
    switch (box.kind) {
    case ElementKind::Unit:
        return {10, 10, 10, 2 * line + 13};
    case ElementKind::Pod:
        return {10, 10, 10, 2 * line + 11};
    case ElementKind::SwitchGroup:
        return {10, 2 * line + 9, 10, 10};
    case ElementKind::PlaneGroup:
        return {7, line + 5, 7, 7};
    case ElementKind::Rack:
        return {5, 5, 5, line + 2};
    case ElementKind::RailGroup:
        return {7, 7, 7, 7};
    case ElementKind::Fabric:
    case ElementKind::Device:
        break;
    }
    return {};
}

double headingWidthOf(const Box& box) {
    constexpr double widest = 260;
    const double title =
        roomFor(box.title, spacing::titlePixels) + (box.kind == ElementKind::RailGroup ? 12 : 0);
    return std::ceil(std::min(std::max(title, roomFor(box.subtitle, spacing::subtitlePixels)), widest));
}

QRectF headingOf(const Box& box) {
    constexpr double line = spacing::headingLine;
    const QRectF inside = box.rect.marginsRemoved(paddingOf(box));
    switch (box.kind) {
    case ElementKind::Unit:
    case ElementKind::Pod:
        return {inside.left(), box.rect.bottom() - 2 * line - 6, inside.width(), 2 * line};
    case ElementKind::SwitchGroup:
        return {inside.left(), box.rect.top() + 5, inside.width(), 2 * line};
    case ElementKind::PlaneGroup:
        return {inside.left(), box.rect.top() + 3, inside.width(), line};
    case ElementKind::Rack:
        return {inside.left(), inside.bottom() + 1, inside.width(), line};
    case ElementKind::RailGroup:
        return {inside.center().x() - headingWidthOf(box) / 2, inside.center().y() - line / 2,
                headingWidthOf(box), line};
    case ElementKind::Fabric:
    case ElementKind::Device:
        break;
    }
    return {};
}

} // namespace espalier
