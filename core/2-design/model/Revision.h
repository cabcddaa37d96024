#pragma once

#include "model/Hall.h"
#include "model/Link.h"

#include <array>
#include <memory>
#include <optional>
#include <vector>

namespace espalier {

/// A physical cable as it was handed to the installers.
struct IssuedCable {
    QString name; ///< The same in all links that run over it.
    QString part; ///< Without its length. Empty where there is no such cable.
    Metres length;

    bool operator==(const IssuedCable&) const = default;
};

/// A link as it was handed to the installers. It outlives the link and its devices.
struct IssuedLink {
    struct End {
        LinkEnd end;
        QString name;  ///< "su1-leaf3 1/17/2".
        QString place; ///< "N01 U45".
        QString module;
        QString model;                 ///< The name of the device's model.
        std::optional<FloorSpot> spot; ///< Of the device's rack.

        bool operator==(const End&) const = default;

        /// Whether the device is in the same place of its rack as in `later`, and the rack stands elsewhere.
        [[nodiscard]] bool movesWithItsRack(const End& later) const {
            return end.device == later.end.device && place == later.place && spot && later.spot &&
                   spot != later.spot;
        }
    };

    QString label;
    std::array<End, 2> ends;
    QString cable; ///< "MMF 7 m".

    // Files of format 1 lack the fields below, and the ends' modules, models and spots.
    std::array<IssuedCable, 2> cables;
    QString medium; ///< Its id in the catalog.
    int bundle = 0;
    NetworkId network;
    Gbps speed;
    QString way; ///< Its panel ports, with structured cabling.

    bool operator==(const IssuedLink&) const = default;

    [[nodiscard]] bool knowsParts() const { return !cables.front().part.isEmpty(); }
};

/// Shared between the copies of a design. Null if there are none.
using IssuedLinks = std::shared_ptr<const std::vector<IssuedLink>>;

/// By value, not by address.
inline bool operator==(const IssuedLinks& left, const IssuedLinks& right) {
    return left.get() == right.get() || (left && right && *left == *right);
}

/// One link of a work order. An addition has no `before`, and a removal no `after`.
struct WorkLine {
    std::optional<IssuedLink> before;
    std::optional<IssuedLink> after;
    QString reuses;      ///< The name of a freed cable that it takes.
    int unplugStage = 0; ///< From 1; 0 for an addition.
    int plugStage = 0;   ///< 0 for a removal.
    QString leaves;      ///< The label of a link that stays in service on the cable of `before`.
    QString joins;       ///< Like `leaves`, for the cable of `after`.

    bool operator==(const WorkLine&) const = default;
};

/// The running fabric at a stage's worst moment: its cables are unplugged, and none is plugged in yet.
struct WorkStage {
    /// The bandwidth left to the worst-off host (its links) or switch (its uplinks), as a share of its
    /// bandwidth before or after the work, whichever is less.
    double remainingShare = 1;
    int hostsCutOff = 0;
    QStringList firstCutOff; ///< The names of the first few hosts that are cut off.

    bool operator==(const WorkStage&) const = default;
};

struct WorkOrder {
    std::vector<WorkLine> lines;
    std::vector<WorkStage> stages;

    bool operator==(const WorkOrder&) const = default;
};

enum class Category : std::uint8_t { Node, Switch, Rack, Transceiver, Fiber, Cable, Coupler, Trunk, Panel };
inline constexpr EnumNames<Category, 9> categoryNames{
    {"node", "switch", "rack", "transceiver", "fiber", "cable", "coupler", "trunk", "panel"}};

/// A line of a revision's parts list, without spares.
struct IssuedPart {
    QString network;
    Category category = Category::Node;
    QString part;
    QString description;
    QStringList otherNames; ///< Names that a price list may use for the part.
    int installed = 0;      ///< Once the revision is built.
    int bought = 0;         ///< For this revision.

    bool operator==(const IssuedPart&) const = default;
};

/// What a revision asked of the crew and of the buyer.
struct RevisionRecord {
    WorkOrder work; ///< Empty for the first revision, whose work is the whole book.
    std::vector<IssuedPart> parts;

    bool operator==(const RevisionRecord&) const = default;
};

using RevisionRecordPtr = std::shared_ptr<const RevisionRecord>;

/// By value, not by address.
inline bool operator==(const RevisionRecordPtr& left, const RevisionRecordPtr& right) {
    return left.get() == right.get() || (left && right && *left == *right);
}

struct Revision {
    QString name;
    QString date;
    QString note;
    RevisionRecordPtr record; ///< Null if it was issued in format 1, or with nothing in the design.

    bool operator==(const Revision&) const = default;
};

} // namespace espalier
