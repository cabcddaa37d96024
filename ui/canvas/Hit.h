#pragma once

#include "blueprint/Blueprint.h"
#include "document/Selection.h"
#include "render/Picture.h"

namespace espalier {

/// What is under a point of the picture.
struct Hit {
    const Box* box = nullptr; ///< The innermost box, even if something inside the box is hit too.
    GroupId group;
    RackId rack;
    DeviceId device;
    Port port; ///< Assigned only when the zoom shows ports.
    const Wire* wire = nullptr;
    const Fold* fold = nullptr;

    bool operator==(const Hit&) const = default;
};

Hit hitAt(const Picture& picture, QPointF point, double zoom);
Selection selectionOf(const Picture& picture, const Hit& hit);
/// The groups wholly inside `band`, and the devices of other groups that `band` touches.
Selection selectionIn(const Picture& picture, const QRectF& band);
/// A null rectangle if nothing selected is in the picture.
QRectF boundsOf(const Picture& picture, const Selection& selection);
/// The scale-up fabric of the hit rack. Null unless the rack is a rack-scale system with a known fabric.
const Blueprint* insideOfRack(const Picture& picture, const Hit& hit);
/// Plain text for a tooltip.
QString describe(const Picture& picture, const Hit& hit);
/// The link plugged into `end`. Invalid if the port is free.
LinkId linkOn(const FabricIndex& index, const LinkEnd& end);
/// "1/17/2 · 400 Gb/s" and where its link goes.
Text describePort(const Picture& picture, const LinkEnd& end);

} // namespace espalier
