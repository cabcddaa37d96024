#pragma once

#include "base/EnumNames.h"
#include "base/Units.h"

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
    Twin,     ///< Both ports of a cage to one far cage.
    Splitter, ///< A twin cage to two single ones.
    Direct,   ///< A single cage to another.
    Fiber     ///< A module in each cage, and a fiber for each link.
};
inline constexpr EnumNames<CableForm, 4> cableFormNames{{"twin", "splitter", "direct", "fiber"}};

/// Air-cooled switches take finned twin modules, and adapters flat ones.
enum class ModuleForm : std::uint8_t { Finned, Flat, Single };

/// What a medium of the catalog fits, and its part numbers.
struct Medium {
    Media family = Media::Auto;
    CableForm form = CableForm::Direct;
    QStringList connectors;
    Gbps leastSpeed;
    Gbps mostSpeed;
    QString cable;
    std::array<QString, 3> modules; ///< By ModuleForm; empty where the number is not known.
};

} // namespace espalier
