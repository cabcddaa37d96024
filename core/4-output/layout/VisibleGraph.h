#pragma once

#include "layout/HostBlock.h"

#include <set>
#include <variant>

namespace espalier {

using ItemId = Id<struct ItemTag>;

/// The place of a planned switch that is missing, or of the hosts or leaves that an SU does not have yet.
struct Vacancy {
    bool isDrawn = true;
};

/// Something in the picture that takes up room.
struct VisibleItem {
    std::variant<Box, Cell, HostBlock, Fold, Vacancy> content;
    ItemId parent;
    Tier lowest;
    Tier highest;
    QSizeF size;                            ///< For a box, the least width inside its padding.
    std::vector<std::vector<ItemId>> bands; ///< A box's children: lowest band first, each left to right.
    QRectF rect;                            ///< Set by place().

    [[nodiscard]] const Box* box() const { return std::get_if<Box>(&content); }
};

/// How an SU's hosts are joined to its leaves.
enum class HostLines : std::uint8_t { ToEachHost, ToEachRack, RailBars };

/// The picture's items, their nesting, and the lines between them. An item comes after its parent.
struct VisibleGraph {
    static constexpr ItemId root = ItemId(0);

    std::vector<VisibleItem> items;
    std::set<std::pair<ItemId, ItemId>> edges; ///< The upper end first.
    std::map<DeviceId, ItemId> itemOf;
    std::map<GroupId, HostLines> hostLines;
    bool isFolded = false;
    double foldedWidth = 0;     ///< See Folding::baseWidth.
    bool drawsEachLink = false; ///< The links are few enough for a line each.

    VisibleItem& operator[](ItemId id) { return items[id.value()]; }

    const VisibleItem& operator[](ItemId id) const { return items[id.value()]; }
};

/// The graph of the shown elements, in natural order and not yet placed.
VisibleGraph visibleGraphOf(const FabricIndex& index, const Hierarchy& tree, const Folding& folding,
                            bool isFolded);

} // namespace espalier
