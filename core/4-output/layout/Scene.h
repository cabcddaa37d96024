#pragma once

#include "layout/Folding.h"

#include <QHash>
#include <QLineF>
#include <QRectF>

namespace espalier {

/// Whether every switch is drawn, or what is alike is folded to its first and last.
enum class FabricView : std::uint8_t { Auto, Full, Folded };
inline constexpr EnumNames<FabricView, 3> fabricViewNames{{"auto", "full", "folded"}};

struct Cell {
    DeviceId device;
    QRectF rect;
    QString label; ///< For where there is no room for its name.
    double nameEms =
        0; ///< The longest name in its tier, so that all there show theirs from the same zoom on.
};

/// A rack among the hosts of a full view, too narrow for a heading.
struct RackFrame {
    RackId rack;
    QRectF rect;
};

/// A named frame around devices and other boxes.
struct Box {
    ElementKind kind = ElementKind::Unit;
    GroupId group; ///< Its own, or the SU that it lies in; invalid for a pod, and a plane outside an SU.
    RackId rack;
    Tier tier; ///< The group's.
    int depth = 0;
    QRectF rect;
    QRectF heading;
    QString title;
    QString shortTitle; ///< For when the title would be too small to read.
    QString subtitle;
    Trouble trouble = Trouble::None; ///< In a folded view, the worst in it, shown or not.
    std::vector<Cell> switches;      ///< These two are without those of inner boxes.
    std::vector<Cell> hosts;
    std::vector<RackFrame> racks;
    std::vector<QRectF> vacancies;    ///< Places for switches that are planned but missing.
    std::vector<QLineF> risers;       ///< From each column of hosts up through the rail bars.
    std::vector<QPointF> missingTaps; ///< Where a host should be linked, and is not.

    [[nodiscard]] bool isGroup() const {
        return kind == ElementKind::Unit || kind == ElementKind::SwitchGroup ||
               kind == ElementKind::RailGroup;
    }
};

/// The dots that stand for folded siblings, or the handle that folds them again.
struct Fold {
    QRectF rect;
    QStringList lines; ///< "5 more like", "SU 1".
    QString count;     ///< "+5", for when the lines would be too small to read.
    QString tooltip;
    bool isOpen = false;
    Trouble trouble = Trouble::None;
    std::vector<ElementKey> elements; ///< Those that a click unfolds, or folds.
};

/// One line of the picture. It joins exactly the two things whose links it stands for.
struct Wire {
    enum class Kind : std::uint8_t {
        Link,    ///< One link, straight from device to device.
        Pair,    ///< All links between two devices, straight from one to the other.
        Curve,   ///< The same, for two that are in one tier, or more than one apart.
        ToRack,  ///< A leaf's links to the hosts of one rack.
        RailBar, ///< A leaf's links to those hosts of its SU that are on its rails.
    };

    Kind kind = Kind::Link;
    std::vector<QLineF> lines; ///< One, from the lower end up. A bar has its drop from the leaf, then itself.
    std::vector<LinkId> links;
    Rail rail; ///< Invalid where the links differ or have none.
    Plane plane;
    QRectF bounds;
    QString note; ///< What it carries, where that is not what the margin says.

    [[nodiscard]] bool joinsTwoDevices() const { return kind != Kind::ToRack && kind != Kind::RailBar; }
};

/// One line of text in the margin, or under the picture.
struct Caption {
    enum class Style : std::uint8_t {
        Title, ///< "16 spines".
        Plain, ///< "32 down, 32 up".
        Lines  ///< "2 × 400 Gb/s a line".
    };

    QRectF rect;
    QString text;
    double pixels = 0;
    Style style = Style::Title;
};

/// A user's note, outside the fabric, with a leader to the device or group that it is about.
struct CanvasNote {
    DeviceId device;
    GroupId group;
    QRectF rect;
    QStringList lines;
    double pixels = 0;
    QLineF leader;
};

/// The geometry of one network's picture, in pixels at 100 %.
struct Scene {
    NetworkId network;
    bool isFolded = false;
    std::vector<Box> boxes; ///< Each after the one that it lies in.
    std::vector<Fold> folds;
    std::vector<Wire> wires;
    std::vector<Caption> captions;
    std::vector<CanvasNote> notes;
    std::map<DeviceId, QRectF> cells;
    QHash<int, int> wireOfLink; ///< From link id to place in `wires`.
    QRectF bounds;
    QString notice; ///< Why it is not laid out as it was asked for, if it is not.

    /// Empty for a device that is not in the picture.
    [[nodiscard]] QRectF cellOf(DeviceId device) const;
    /// These are null for what is not in the picture.
    [[nodiscard]] const Box* boxOf(GroupId group) const;
    [[nodiscard]] const Wire* wireOf(LinkId link) const;
    /// From the lower device to the upper; null if either is not in the picture.
    [[nodiscard]] QLineF lineOf(const Link& link) const;
};

/// The point `along` the way, from 0 to 1, on the curve that leaves and meets `ends` upright.
QPointF pointOnCurve(const QLineF& ends, double along);
/// How far the control points of such a curve lie above its ends, which is 0 unless those are level.
double archOf(const QLineF& ends);
/// The width to set aside for a line of text. Layout has no fonts, so it errs on the wide side.
double roomFor(const QString& text, double pixels);

} // namespace espalier
