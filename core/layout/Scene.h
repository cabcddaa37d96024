#pragma once

#include "model/FabricIndex.h"

#include <QHash>
#include <QLineF>
#include <QRectF>

namespace espalier {

/// What a line between two tiers stands for.
enum class Detail : std::uint8_t {
    EachLink, ///< One link.
    EachPair, ///< The links between two switches.
    Bundles   ///< The links from a leaf or a group to a group, in a fabric too large to show its pairs.
};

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
    std::vector<QPointF> missingTaps;  ///< Where a host should meet a lane, and does not.
    int row = 0;

    void moveTo(QPointF topLeft);
};

/// One line of the picture, which stands for one link or many.
struct Wire {
    enum class Kind : std::uint8_t {
        Link,     ///< One link, straight from device to device.
        Pair,     ///< All links between two devices, straight from one to the other.
        HostLane, ///< A leaf's links to those hosts of its SU that are on its rails.
        Curve,    ///< A leaf's, or a group's, links to one group above; or those of two devices out of tier.
        Stub,     ///< The same, as far as its row's channel, where rows are wrapped.
        Trunk     ///< A channel, or the riser that joins channels.
    };

    Kind kind = Kind::Link;
    std::vector<QLineF> lines; ///< Level or upright, except the one of a Link, Pair or Curve.
    std::vector<LinkId> links;
    Rail rail; ///< Invalid where the links differ or have none.
    Plane plane;
    QRectF bounds;
    QString note; ///< What it carries, where that is not what the margin says.

    [[nodiscard]] bool isStraight() const { return kind == Kind::Link || kind == Kind::Pair; }
};

/// Neighboring boxes of one tier, which are drawn as one from so far away that each would be a speck.
struct Pod {
    QRectF rect;
    QString title;
    int firstBox = 0;
    int endBox = 0;
};

/// One line of text in the margin.
struct Caption {
    enum class Style : std::uint8_t {
        Title, ///< "16 spines".
        Ports, ///< "32 down, 32 up".
        Lines  ///< "2 × 400 Gb/s a line".
    };

    QRectF rect;
    QString text;
    double pixels = 0;
    Style style = Style::Title;
};

/// The geometry of one network's picture, in pixels at 100 %.
struct Scene {
    NetworkId network;
    Detail detail = Detail::Bundles;
    std::vector<Box> boxes;
    std::vector<Wire> wires;
    std::vector<Pod> pods;
    std::vector<Caption> captions;
    IdVector<DeviceId, QRectF> cells;
    QHash<int, int> wireOfLink; ///< From link id to place in `wires`. Empty for Detail::Bundles.
    QRectF bounds;
    QString notice; ///< Why Graphviz did not lay it out, if it did not.

    /// Empty for a device that is not in the picture.
    [[nodiscard]] QRectF cellOf(DeviceId device) const {
        return cells.covers(device) ? cells[device] : QRectF();
    }

    [[nodiscard]] const Box* boxOf(GroupId group) const;
    /// Null where links are bundled, or if this one is not in the picture.
    [[nodiscard]] const Wire* wireOf(LinkId link) const;
    /// From the lower device to the upper; null if either is not in the picture.
    [[nodiscard]] QLineF lineOf(const Link& link) const;
};

/// The point `along` the way, from 0 to 1, on the curve that leaves and meets `ends` upright.
QPointF pointOnCurve(const QLineF& ends, double along);

} // namespace espalier
