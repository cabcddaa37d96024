#pragma once

#include "model/FabricIndex.h"

#include <QLineF>
#include <QRectF>

namespace espalier {

struct Cell {
    DeviceId device;
    QRectF rect;
    QString label;
    QString sublabel; ///< A leaf's plane, where its SU has several.
};

struct RackFrame {
    RackId rack;
    QRectF rect;
};

/// An SU, or a group of spines or cores.
struct Box {
    GroupId group;
    Tier tier;
    QRectF rect;
    QRectF heading; ///< Two lines in an SU, one above.
    QString title;
    QString shortTitle; ///< For when the title would be too small to read.
    QString subtitle;
    Plane plane; ///< Invalid for an SU, which spans them all.
    std::vector<Cell> switches;
    std::vector<Cell> hosts;
    std::vector<RackFrame> racks;
    std::vector<QRectF> vacancies;     ///< Places for switches that are planned but missing.
    std::vector<QLineF> risers;        ///< From each column of hosts to the lanes.
    std::map<DeviceId, double> laneOf; ///< The height of each leaf's lane below the box's top.
    int row = 0;

    void moveTo(QPointF topLeft);
};

/// One line of the picture, which stands for one link or many.
struct Wire {
    enum class Kind : std::uint8_t {
        Link,     ///< One link, straight from device to device.
        HostLane, ///< A leaf's links to the hosts of its SU.
        Curve,    ///< A leaf's, or a group's, links to one group above.
        Stub,     ///< The same, as far as its row's channel, where rows are wrapped.
        Trunk     ///< A channel, or the riser that joins channels.
    };

    Kind kind = Kind::Link;
    std::vector<QLineF> lines; ///< Level or upright, except a Link's or Curve's one.
    std::vector<LinkId> links;
    Rail rail; ///< Invalid where the links differ or have none.
    Plane plane;
    QRectF bounds;
};

/// Neighboring boxes of one tier, which are drawn as one from so far away that each would be a speck.
struct Pod {
    QRectF rect;
    QString title;
    int firstBox = 0;
    int endBox = 0;
};

/// Names a tier of a large picture, in the margin.
struct Caption {
    QRectF rect;
    QString text;
};

/// The geometry of one network's picture, in pixels at 100 %.
struct Scene {
    NetworkId network;
    std::vector<Box> boxes;
    std::vector<Wire> wires;
    std::vector<Pod> pods;
    std::vector<Caption> captions;
    IdVector<DeviceId, QRectF> cells;
    QRectF bounds;
    QString notice; ///< Why Graphviz did not lay it out, if it did not.

    /// Empty for a device that is not in the picture.
    [[nodiscard]] QRectF cellOf(DeviceId device) const {
        return cells.covers(device) ? cells[device] : QRectF();
    }

    [[nodiscard]] const Box* boxOf(GroupId group) const;
    /// From the lower device to the upper; null if either is not in the picture.
    [[nodiscard]] QLineF lineOf(const Link& link) const;
};

/// The point `along` the way, from 0 to 1, on the curve that leaves and meets `ends` upright.
QPointF pointOnCurve(const QLineF& ends, double along);

} // namespace espalier
