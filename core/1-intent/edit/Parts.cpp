#include "edit/Parts.h"

#include "base/Language.h"
#include "blueprint/Recipe.h"
#include "model/Words.h"

namespace espalier {
namespace {

QString idOf(PartKind kind, const QString& name) {
    return partKindNames(kind) + ':' + name;
}

void addUnit(std::vector<Part>& parts, const Blueprint& blueprint, const Blueprint::Variant& variant,
             const Catalog& catalog) {
    try {
        const Recipe recipe = recipeFor(blueprint, variant.settings, catalog);
        const Hardware& node = recipe.unit.node->hardware();
        const LeafSet& leaves = recipe.leaves();
        parts.push_back(
            {idOf(PartKind::Unit, variant.id), PartKind::Unit,
             Text::tr("%1 SU", "a model's name").with(translatedName(Vocabulary::Blueprint, variant.title)),
             Text::join({node.isRackScale() ? words::racks(recipe.nodes / node.nodesPerRack)
                                            : words::nodes(recipe.nodes),
                         Text::tr("%1 × %2").with(leaves.leaves(), leaves.equipment->hardware().title())}),
             recipe.unit.node->setup().hardware, blueprint.id, variant.settings,
             leaves.equipment->setup().hardware});
    } catch (const Error&) {
        return; // A user's node that no switch takes has no SU; its rack can still be dropped.
    }
}

/// The variants that have an SU in the palette, the blueprint's default first.
std::vector<Blueprint::Variant> variantsOf(const Blueprint& blueprint) {
    if (blueprint.kind != BlueprintKind::ScalableUnits || !blueprint.source.isEmpty()) {
        return {};
    }
    std::vector<Blueprint::Variant> variants = blueprint.variants;
    variants.insert(variants.begin(), {blueprint.id, blueprint.title, {}});
    return variants;
}

Part rackOf(const HardwarePtr& node) {
    if (node->nodesPerRack == 0) {
        return {idOf(PartKind::Host, node->id), PartKind::Host, node->title(),
                node->banks.front().modes.empty()
                    ? words::ports(Equipment::standard(node)->portsFor(Purpose::Compute))
                    : Equipment::standard(node)->portSummary(),
                node};
    }
    const Watts power = node->power() * node->nodesPerRack;
    return {idOf(PartKind::Rack, node->id), PartKind::Rack,
            Text::tr("%1 rack", "a model's name")
                .with(translatedName(Vocabulary::Hardware, QString(node->name).remove(" tray"))),
            Text::join({node->isRackScale() ? words::gpus(qint64{node->gpus} * node->nodesPerRack)
                                            : words::nodes(node->nodesPerRack),
                        power.known() ? describe(power) : Text()}),
            node};
}

Part applianceOf(const HardwarePtr& model) {
    const Purpose purpose = model->banks.front().purpose;
    const Text ports = words::ports(Equipment::standard(model)->portsFor(purpose));
    return {idOf(PartKind::Appliance, model->id), PartKind::Appliance, model->title(),
            Text::join({words::network(purpose), ports}), model};
}

Part switchOf(PartKind kind, const HardwarePtr& model) {
    return {idOf(kind, model->id), kind, model->title(),
            model->banks.front().modes.empty() ? Text::tr("generic, any speed")
                                               : Equipment::standard(model)->portSummary(),
            model};
}

} // namespace

Text nameOf(const Part& part) {
    switch (part.kind) {
    case PartKind::Leaf:
        return Text::tr("%1 leaf").with(part.title);
    case PartKind::Spine:
        return Text::tr("%1 spine").with(part.title);
    case PartKind::Core:
        return Text::tr("%1 core").with(part.title);
    default:
        return part.title;
    }
}

std::vector<Part> partsOf(const Catalog& catalog, int genericPorts) {
    std::vector<Part> parts;
    QStringList covered;
    for (const Blueprint& blueprint : blueprints()) {
        if (blueprint.kind != BlueprintKind::ScalableUnits) {
            continue;
        }
        covered << blueprint.node;
        for (const Blueprint::Variant& variant : variantsOf(blueprint)) {
            addUnit(parts, blueprint, variant, catalog);
        }
    }
    for (const HardwarePtr& node : catalog.choices(HardwareKind::Node)) {
        if (node->gpus > 0 && !covered.contains(node->id)) {
            addUnit(parts, blueprintNamed("rail-fabric"), {node->id, node->title(), {{"node", node->id}}},
                    catalog);
        }
        parts.push_back(rackOf(node));
    }
    for (const HardwarePtr& model : catalog.entries()) {
        const bool isAppliance =
            model->kind == HardwareKind::Appliance && model->role != ApplianceRole::RackManagement;
        if (isAppliance || model->kind == HardwareKind::Manager) {
            parts.push_back(applianceOf(model));
        }
    }
    // The palette shows the first part of each kind, so storage goes before the other appliances.
    std::ranges::stable_partition(
        parts, [](const Part& part) { return part.hardware->role == ApplianceRole::Storage; });
    std::vector<HardwarePtr> switches = catalog.choices(HardwareKind::Switch);
    const HardwarePtr generic = catalog.get(Catalog::genericSwitchId(genericPorts), HardwareKind::Switch);
    if (std::ranges::find(switches, generic) == switches.end()) {
        switches.push_back(generic);
    }
    for (const PartKind kind : {PartKind::Leaf, PartKind::Spine, PartKind::Core}) {
        for (const HardwarePtr& model : switches) {
            parts.push_back(switchOf(kind, model));
        }
    }
    std::ranges::stable_sort(parts, {}, &Part::kind);
    return parts;
}

Part partNamed(const QString& id, const Catalog& catalog) {
    const HardwarePtr model = catalog.find(id.section(':', 1));
    for (const PartKind kind : {PartKind::Leaf, PartKind::Spine, PartKind::Core}) {
        if (model && model->kind == HardwareKind::Switch && id == idOf(kind, model->id)) {
            return switchOf(kind, model);
        }
    }
    // Planning every SU would take longer than the drop itself.
    for (const Blueprint& blueprint : blueprints()) {
        for (const Blueprint::Variant& variant : variantsOf(blueprint)) {
            std::vector<Part> found;
            if (id == idOf(PartKind::Unit, variant.id)) {
                addUnit(found, blueprint, variant, catalog);
            }
            if (!found.empty()) {
                return found.front();
            }
        }
    }
    return findById(partsOf(catalog), id, Text::tr("part"));
}

} // namespace espalier
