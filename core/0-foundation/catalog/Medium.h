#pragma once

#include "base/EnumNames.h"
#include "base/Units.h"
#include "catalog/Port.h"

namespace espalier {

/// A family of cables. `Auto` leaves the choice to the lengths.
enum class Media : std::uint8_t {
    Auto,
    Multimode,
    SingleMode,
    PassiveCopper,
    ActiveCopper,
    ActiveOptical,
    TwistedPair
};
inline constexpr EnumNames<Media, 7> mediaNames{{"auto", "multimode", "single-mode", "passive-copper",
                                                 "active-copper", "active-optical", "twisted-pair"}};

inline bool isFiber(Media media) {
    return media == Media::Multimode || media == Media::SingleMode;
}

/// "MMF", "DAC" and the like, as installers write them; empty for `Auto`.
inline QString abbreviationOf(Media media) {
    return std::array{"", "MMF", "SMF", "DAC", "ACC", "AOC", "Cat"}.at(static_cast<std::size_t>(media));
}

enum class CableForm : std::uint8_t {
    Twin,     ///< All ports of an eight-lane cage to one far cage.
    Splitter, ///< A cage of two ports to two single cages.
    Direct,   ///< One cage to another.
    Fiber     ///< A module in each cage, and fibers between their sockets.
};
inline constexpr EnumNames<CableForm, 4> cableFormNames{{"twin", "splitter", "direct", "fiber"}};

/// The top of an OSFP plug. Air-cooled switches take finned ones, and adapters flat ones.
enum class Cooling : std::uint8_t { Any, Finned, Flat };
inline constexpr EnumNames<Cooling, 3> coolingNames{{"any", "finned", "flat"}};

/// A cable with its plugs attached, or an optical standard with the fibers that carry it.
struct Medium {
    Media family = Media::Auto;
    CableForm form = CableForm::Direct;
    QStringList connectors;
    Cooling cooling = Cooling::Any;
    QStringList legConnectors; ///< Of an attached cable's other end, or of a splitter's legs.
    Cooling legCooling = Cooling::Any;
    Gbps leastSpeed;
    Gbps mostSpeed;
    Protocol protocol = Protocol::Unknown;
    QString forMaker; ///< Set if it is chosen only for this maker's hardware.
    QString cable;    ///< The part number without its length. {ends} stands for the two plugs.
    QString splitter; ///< The part number of a fiber splitter. Without {legs}, the splitter has two legs.
    QString suffix;   ///< The length suffix of both part numbers, like "-N{m}".
    QString standard; ///< The name by which modules refer to this medium. Several media may share a standard.
    /// The part numbers of its own modules, as a short way to list them; empty where there is none.
    QString finnedTwin;
    QString flatTwin;
    QString single;
};

/// A transceiver.
struct Module {
    QString part;          ///< Empty for optics that are built into the device.
    QStringList standards; ///< Names of standards, or ids of media.
    QStringList connectors;
    Cooling cooling = Cooling::Any;
    int sockets = 1;
    Gbps socketSpeed;
    Gbps leastCageSpeed; ///< A cage with slower lanes cannot drive it.
    Protocol protocol = Protocol::Unknown;
    QString forMaker;
};

} // namespace espalier
