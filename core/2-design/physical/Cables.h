#pragma once

#include "catalog/CablingParts.h"
#include "model/Design.h"
#include "physical/Structure.h"

namespace espalier {

using CableId = Id<struct CableTag>;

/// A kind of cable at one length: a line of the parts list.
struct CablePart {
    const Hardware* medium = nullptr; ///< Null where none is known, or the route is not.
    Media family = Media::Auto;       ///< The medium's family, or else the requested one.
    int legs = 1;                     ///< Above 1 for a splitter.
    Metres length;
    QString base;   ///< "MFP7E10".
    QString number; ///< "MFP7E10-N007".
};

/// One physical cable.
struct Cable {
    enum class Origin : std::uint8_t { New, Kept, Reused };
    /// Most links run over one cable, the main one, which is plugged in at side b. 800G Ethernet takes a
    /// second fiber beside it. Where both sockets are split, a short splitter at side a is coupled to its
    /// legs.
    enum class Role : std::uint8_t { Main, SecondFiber, Coupled };

    const CablePart* part = nullptr;
    const IssuedCable* installed = nullptr; ///< The cable as issued. Null in format 1.
    LinkId first;        ///< The link that names, counts and pulls the cable. Invalid before its phase.
    Side head = Side::B; ///< Where a splitter's single plug is.
    Role role = Role::Main;
    Origin origin = Origin::New;
    ChannelId channel; ///< Set if two cords and a trunk take its place. Its own part is then not ordered.
    ShuffleBoxId box;  ///< Set if a shuffle box takes the place of the couplers.
    std::int16_t boxPort = 0;

    /// The cable's index in LinkCabling::cables and LinkCabling::next.
    [[nodiscard]] std::size_t slot() const { return role == Role::Main ? 0 : 1; }
};

/// What carries one link.
struct LinkCabling {
    enum class Fault : std::uint8_t { None, NoMedium, OutOfReach, TooShort };

    std::array<CableId, 2> cables; ///< The second is invalid for most.
    std::array<LinkId, 2> next;    ///< The next link on each of `cables`.
    std::array<const ModulePart*, 2> modules{};
    const IssuedLink* issued = nullptr;
    Metres route; ///< With the slack; unknown unless both racks are on the floor.
    Fault fault = Fault::None;
    std::array<bool, 2> isFirstInCage{}; ///< A cage's module or plug is counted with one of its links.
    bool isConnectorAssumed = false;
};

/// Every cable and module of a design. docs/reference/cabling.md says how they are chosen.
struct Cables {
    IdVector<LinkId, LinkCabling> links;
    std::vector<Cable> all;
    Structure structure;
    // These keep alive what the members above point to.
    std::vector<std::shared_ptr<const CablePart>> parts;
    std::shared_ptr<const CablingParts> catalog;
    IssuedLinks issued;

    const LinkCabling& operator[](LinkId link) const { return links[link]; }

    const Cable& operator[](CableId cable) const { return all[static_cast<std::size_t>(cable.value())]; }

    [[nodiscard]] const Cable& mainOf(LinkId link) const { return (*this)[links[link].cables.front()]; }

    [[nodiscard]] const CablePart& partOf(LinkId link) const { return *mainOf(link).part; }

    /// Null for most links.
    [[nodiscard]] const Cable* secondOf(LinkId link) const {
        return links[link].cables.back().valid() ? &(*this)[links[link].cables.back()] : nullptr;
    }

    [[nodiscard]] const ModulePart* moduleAt(LinkId link, Side side) const {
        return links[link].modules.at(static_cast<std::size_t>(side));
    }

    [[nodiscard]] bool isFirstInCage(LinkId link, Side side) const {
        return links[link].isFirstInCage.at(static_cast<std::size_t>(side));
    }

    /// The cable's length, including its trunk and cords.
    [[nodiscard]] Metres lengthOf(const Cable& cable) const {
        return cable.channel.valid() ? structure[cable.channel].length : cable.part->length;
    }

    /// The part that is plugged in at this side.
    [[nodiscard]] const CablePart& partAt(const Cable& cable, Side side) const {
        return cable.channel.valid() ? *structure[cable.channel].cords.at(static_cast<std::size_t>(side))
                                     : *cable.part;
    }

    /// The length of all cables, cords and trunks, as they are ordered.
    [[nodiscard]] Metres totalLength() const;
    /// totalLength() with a trunk counted once for each connector in use, since its cost follows its fibers.
    [[nodiscard]] Metres lengthOfChannels() const;
    /// Empty where the cable has none, or the optics are built in.
    [[nodiscard]] QString moduleNumberAt(LinkId link, Side side) const;
    [[nodiscard]] std::vector<LinkId> linksOn(const Cable& cable) const;
    /// What the module or the attached plug in this end's cage draws; unknown if the catalog does not say.
    [[nodiscard]] Watts powerAt(LinkId link, Side side) const;
};

Cables cablesOf(const Design& design);

/// The label of the cable's first link; with ".2" for a second fiber, and ".a" for a coupled splitter.
QString nameOf(const Design& design, const Cable& cable);
/// "MMF", "AEC" and the like; empty if the medium is not known.
QString abbreviationOf(const CablePart& part);
/// "MMF 7 m", or as much of it as is known.
QString shortTextOf(const CablePart& part);
/// "MMF 7 m" or "MMF 1:2 7 m".
QString typeTextOf(const CablePart& part);
/// The type of the link's main cable, or "2 × SMF 7 m".
QString typeTextOf(const Cables& cables, LinkId link);
/// All that is known of a link's cables and modules, a line each.
std::vector<Text> describeCabling(const Design& design, const Cables& cables, LinkId link);

} // namespace espalier
