#pragma once

#include "blueprint/Blueprint.h"
#include "catalog/Catalog.h"

namespace espalier {

enum class PartKind : std::uint8_t { Unit, Rack, Host, Appliance, Leaf, Spine, Core };
inline constexpr EnumNames<PartKind, 7> partKindNames{
    {"su", "rack", "host", "appliance", "leaf", "spine", "core"}};

constexpr bool hasNodes(PartKind kind) {
    return kind == PartKind::Unit || kind == PartKind::Rack || kind == PartKind::Host;
}

constexpr bool isUpperSwitchPart(PartKind kind) {
    return kind == PartKind::Spine || kind == PartKind::Core;
}

constexpr bool isSwitchPart(PartKind kind) {
    return kind == PartKind::Leaf || isUpperSwitchPart(kind);
}

/// Something that can be dropped on a design.
struct Part {
    QString id; ///< "su:dgx-b200", "leaf:qm9700", "spine:generic-16".
    PartKind kind = PartKind::Unit;
    Text title;
    Text subtitle;
    HardwarePtr hardware; ///< The node or the switch.
    QString blueprint;    ///< The blueprint of an SU part.
    Settings settings;
    HardwarePtr leafModel; ///< The leaves of an SU part.
};

/// "QM9700 spine": the title, with the role where the title alone does not give it.
Text nameOf(const Part& part);

/// All parts in the palette's order, with one generic switch of `genericPorts` for each tier.
std::vector<Part> partsOf(const Catalog& catalog, int genericPorts = 16);
/// Throws, with the nearest id.
Part partNamed(const QString& id, const Catalog& catalog);

} // namespace espalier
