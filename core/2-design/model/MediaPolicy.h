#pragma once

#include "catalog/Hardware.h"
#include "model/Ids.h"

#include <optional>

namespace espalier {

/// Links by the tier of their lower end. `Spine` includes all higher tiers.
enum class CabledTier : std::uint8_t { Host, Leaf, Spine };
inline constexpr EnumNames<CabledTier, 3> cabledTierNames{{"host", "leaf", "spine"}};

inline CabledTier cabledTierOf(Tier lowerEnd) {
    return static_cast<CabledTier>(std::min(lowerEnd, spineTier).value());
}

/// The media or modules that the user wants for some links. Of several policies, the narrowest holds.
struct MediaPolicy {
    std::optional<Purpose> network; ///< Unset: all.
    std::optional<CabledTier> tier;
    QStringList choices; ///< Families, "fiber", "copper", or ids of media and modules.
    bool isRequired = false;

    bool operator==(const MediaPolicy&) const = default;

    /// Whether a choice names this family.
    [[nodiscard]] bool names(Media family) const {
        const bool isCopper =
            family == Media::PassiveCopper || family == Media::ActiveCopper || family == Media::TwistedPair;
        return choices.contains(mediaNames(family)) || (isFiber(family) && choices.contains(u"fiber")) ||
               (isCopper && choices.contains(u"copper"));
    }
};

/// The user's own media and modules, by id. A design carries them, so that it gives the same parts anywhere.
struct OwnParts {
    std::vector<HardwarePtr> entries;

    /// Compares the entries by value, not by address.
    bool operator==(const OwnParts& other) const {
        return std::ranges::equal(entries, other.entries, {}, &Hardware::json, &Hardware::json);
    }

    /// Replaces an entry with the same id.
    void add(const HardwarePtr& entry) {
        const auto place = std::ranges::lower_bound(entries, entry->id, {}, &Hardware::id);
        if (place != entries.end() && (*place)->id == entry->id) {
            *place = entry;
        } else {
            entries.insert(place, entry);
        }
    }
};

} // namespace espalier
