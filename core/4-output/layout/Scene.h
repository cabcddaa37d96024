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
    QString label; ///< Drawn where the device's name does not fit.
    /// The width of the tier's longest name, so that all its cells show their names from the same zoom on.
    double nameEms = 0;
};

/// A rack among the hosts of a full view, too narrow for a heading.
struct RackFrame {
    RackId rack;
    QRectF rect;
};

/// A named frame around devices and other boxes.
struct Box {
    ElementKind kind = ElementKind::Unit;
    GroupId group; ///< The box's group, or the enclosing SU. Invalid for a pod, and a plane outside an SU.
    RackId rack;
    Tier tier; ///< The group's tier.
    int depth = 0;
    QRectF rect;
    QRectF heading;
    QString title;
    QString shortTitle; ///< For when the title would be too small to read.
    QString subtitle;
    Trouble trouble = Trouble::None; ///< In a folded view, the worst trouble inside, shown or not.
    std::vector<Cell> switches;      ///< Excludes the switches of inner boxes.
    std::vector<Cell> hosts;         ///< Excludes the hosts of inner boxes.
    std::vector<RackFrame> racks;
    std::vector<QRectF> vacancies;          ///< Places for switches that are planned but missing.
    std::vector<QLineF> risers;             ///< From each column of hosts up through the rail bars.
    std::vector<QPointF> unlinkedPortMarks; ///< Where to ring a host port that lacks its rail link.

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
    std::vector<ElementKey> elements; ///< The elements that a click unfolds or folds.
};

/// One line of the picture. It joins exactly the two things whose links it stands for.
struct Wire {
    enum class Kind : std::uint8_t {
        Link,    ///< One link, straight from device to device.
        Pair,    ///< All links between two devices, straight from one to the other.
        Curve,   ///< Like Pair, for devices in one tier or more than one tier apart.
        ToRack,  ///< A leaf's links to the hosts of one rack.
        RailBar, ///< A leaf's links to the hosts of its SU that are on its rails.
    };

    Kind kind = Kind::Link;
    std::vector<QLineF> lines; ///< One line, lower end first. A RailBar has the leaf's drop, then the bar.
    std::vector<LinkId> links;
    Rail rail; ///< Invalid where the links differ or have none.
    Plane plane;
    QRectF bounds;
    QString note; ///< The links' count and speed, if they differ from the margin's caption.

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
    std::vector<Box> boxes; ///< A box comes after the box that contains it.
    std::vector<Fold> folds;
    std::vector<Wire> wires;
    std::vector<Caption> captions;
    std::vector<CanvasNote> notes;
    std::map<DeviceId, QRectF> cells;
    QHash<int, int> wireOfLink; ///< From link id to index in `wires`.
    QRectF bounds;
    QString notice; ///< Why the layout differs from the request. Empty if it does not.

    /// Empty for a device that is not in the picture.
    [[nodiscard]] QRectF cellOf(DeviceId device) const;
    /// Null for a group or link that is not in the picture.
    [[nodiscard]] const Box* boxOf(GroupId group) const;
    [[nodiscard]] const Wire* wireOf(LinkId link) const;
    /// From the lower device to the upper; null if either is not in the picture.
    [[nodiscard]] QLineF lineOf(const Link& link) const;
};

/// The point `along` the way, from 0 to 1, on the curve that leaves and meets `ends` upright.
QPointF pointOnCurve(const QLineF& ends, double along);
/// How far that curve's control points lie above its ends. 0 unless the ends are level.
double archOf(const QLineF& ends);
/// The width to set aside for a line of text. Layout has no fonts, so it errs on the wide side.
double roomFor(const QString& text, double pixels);

} // namespace espalier
