#pragma once

#include "blueprint/Blueprint.h"
#include "catalog/Catalog.h"

namespace espalier {

enum class PartKind : std::uint8_t { Unit, Rack, Host, Appliance, Leaf, Spine, Core };
inline constexpr EnumNames<PartKind, 7> partKindNames{
    {"su", "rack", "host", "appliance", "leaf", "spine", "core"}};

/// Something that can be dropped on a design.
struct Part {
    QString id; ///< "su:dgx-b200", "leaf:qm9700", "spine:generic-16".
    PartKind kind = PartKind::Unit;
    Text title;
    Text subtitle;
    HardwarePtr hardware; ///< The node or the switch.
    QString blueprint;    ///< That of an SU.
    Settings settings;
};

/// "QM9700 spine": the title, with the role where the title alone does not give it.
Text nameOf(const Part& part);

/// In the palette's order, with one generic switch of `genericPorts` for each tier.
std::vector<Part> partsOf(const Catalog& catalog, int genericPorts = 16);
/// Throws, with the nearest id.
Part partNamed(const QString& id, const Catalog& catalog);

} // namespace espalier
