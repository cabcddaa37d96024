#include "edit/Clipping.h"

#include "base/Numbers.h"
#include "wiring/Assembler.h"
#include "wiring/Organizer.h"
#include "wiring/Patchboard.h"
#include "wiring/Reconcile.h"
#include "wiring/Refit.h"
#include "wiring/Services.h"

namespace espalier {
namespace {

class Paster {
public:
    Paster(DropResult& result, const Design& clipping)
        : m_result(result), m_design(result.design), m_clipping(clipping), m_assembler(m_design),
          m_hasManagers(std::ranges::any_of(m_design.devices, &Device::isManager)) {}

    void addUnits(GroupId onto) {
        const auto members = membersByGroup(m_clipping);
        const bool ontoUnit = m_design.groups.contains(onto) && m_design.groups[onto].isUnit() &&
                              !m_design.groups[onto].holdsServices;
        for (const GroupId id : m_clipping.units()) {
            const auto has = [&](auto kind) {
                return std::ranges::any_of(members[id], [&](DeviceId device) {
                    return std::invoke(kind, m_clipping.devices[device]);
                });
            };
            const bool joins = ontoUnit && !(has(&Device::isNode) && has(&Device::isSwitch));
            m_result.group = joins ? onto : m_assembler.addUnit(planOf(m_clipping.groups[id]));
            if (!m_design.groups[m_result.group].plan.node) {
                m_design.groups.edit(m_result.group).plan = planOf(m_clipping.groups[id]);
            }
            for (const DeviceId device : members[id]) {
                addCopy(m_clipping.devices[device]);
            }
        }
    }

    /// Copies the appliances only, because the services block's leaves follow from them.
    void addAppliances() {
        for (const Device& original : m_clipping.devices) {
            const bool hasItsNetwork = m_design.networkFor(original.hardware().banks.front().purpose).valid();
            if (original.group == m_clipping.servicesBlock() && !original.isSwitch() && hasItsNetwork) {
                m_result.group = m_assembler.servicesBlock();
                addCopy(original);
            }
        }
    }

    /// Spines and cores land as if dropped, and then take on what the user had set on their originals.
    void addUpperSwitches(GroupId onto) {
        std::map<std::tuple<Tier, NetworkId, QString>, std::vector<DeviceId>> byKind;
        for (const Device& device : m_clipping.devices) {
            if (device.tier > leafTier && networkFor(device.network).valid()) {
                byKind[{device.tier, networkFor(device.network), device.hardware().id}].push_back(device.id);
            }
        }
        for (const auto& [kind, originals] : byKind) {
            const auto& [tier, network, model] = kind;
            const Drop drop{(tier == spineTier ? "spine:" : "core:") + model, network, onto, false,
                            countOf(originals)};
            const DropResult dropped =
                applyDrop(m_design, drop, m_clipping.withOwnModels(Catalog::builtIn()));
            m_design = dropped.design;
            for (int index = 0; index < countOf(originals); ++index) {
                const Device& original = m_clipping.devices[originals[index]];
                Device& copy = m_design.devices.edit(dropped.devices[index]);
                copy.equipment = original.equipment;
                copy.notes = original.notes;
                copy.canvasNote = original.canvasNote;
                m_copies[original.id] = copy.id;
                m_result.devices.push_back(copy.id);
            }
        }
    }

    /// A GUID, a spine's name and an imported label must be unique, so a copy keeps them only if the design
    /// does not have them already.
    void keepIdentities() {
        QSet<QString> names;
        QSet<quint64> guids;
        for (const Device& device : m_design.devices) {
            names.insert(device.name);
            guids.insert(device.guid);
        }
        for (const auto& [originalId, copyId] : m_copies) {
            const Device& original = m_clipping.devices[originalId];
            if (!guids.contains(original.guid)) {
                m_design.devices.edit(copyId).guid = original.guid;
            }
            if (original.tier > leafTier && !names.contains(original.name)) {
                m_design.devices.edit(copyId).name = original.name;
                names.insert(original.name);
            }
        }
    }

    void addLinks() {
        QSet<QString> labels;
        for (const CableChoice& choice : m_design.cableChoices) {
            labels.insert(choice.label);
        }
        Patchboard board(m_design);
        for (const Link& link : m_clipping.links) {
            const NetworkId network = networkFor(link.network);
            if (!network.valid() || !m_copies.contains(link.a.device) || !m_copies.contains(link.b.device)) {
                continue;
            }
            const LinkId id = board.connect(network, {m_copies[link.a.device], link.a.port},
                                            {m_copies[link.b.device], link.b.port});
            m_design.links.edit(id).handMade = link.handMade;
            if (const CableChoice* original = m_clipping.cableChoices.find(link.id)) {
                CableChoice choice = *original;
                choice.id = id;
                if (labels.contains(choice.label)) {
                    choice.label.clear();
                }
                m_design.cableChoices.insert(choice);
            }
        }
    }

    /// The design's counterpart of a network in the clipping. Invalid if there is none; that network's
    /// switches and links are then left out.
    [[nodiscard]] NetworkId networkFor(NetworkId inClipping) const {
        const Network& source = m_clipping.networks[inClipping];
        const Network* target = m_design.networks.find(m_design.networkFor(source.purpose));
        return target != nullptr && target->carriesStorage == source.carriesStorage ? target->id
                                                                                    : NetworkId();
    }

private:
    [[nodiscard]] UnitPlan planOf(const Group& unit) const {
        UnitPlan plan = unit.plan;
        for (LeafSet& leaves : plan.leafSets) {
            leaves.network = networkFor(leaves.network);
        }
        std::erase_if(plan.leafSets, [](const LeafSet& leaves) { return !leaves.network.valid(); });
        return plan;
    }

    void addCopy(const Device& original) {
        Device copy = original;
        copy.network = original.isSwitch() ? networkFor(original.network) : NetworkId();

        const bool lacksNetwork = copy.isSwitch() != original.isSwitch();
        const bool isSurplusManager = original.isManager() && m_hasManagers;
        const bool isUnmanagedFitting =
            original.hardware().isRackFitting() && !m_design.networkFor(Purpose::OutOfBand).valid();
        if (lacksNetwork || isSurplusManager || isUnmanagedFitting) {
            return;
        }
        m_copies[original.id] = m_assembler.addCopy(std::move(copy), m_clipping, m_result.group);
        m_result.devices.push_back(m_copies[original.id]);
    }

    DropResult& m_result;
    Design& m_design;
    const Design& m_clipping;
    Assembler m_assembler;
    bool m_hasManagers; ///< A fabric has one pair of managers, however many SUs it has.
    std::map<DeviceId, DeviceId> m_copies;
};

void requireCompatible(const Design& design, const Design& clipping) {
    if (clipping.networks.begin()->purpose != design.networks.begin()->purpose) {
        throw Error(Text::tr("What was copied is from a %1 network, and this design is a %2 network.")
                        .with(clipping.networks.begin()->name(), design.networks.begin()->name()));
    }
    const auto designHardware = design.hardware();
    for (const auto& [id, hardware] : clipping.hardware()) {
        if (designHardware.contains(id) && designHardware.at(id)->json != hardware->json) {
            throw Error(
                Text::tr("The two designs describe \"%1\" differently, and one design cannot hold both.")
                    .with(id));
        }
    }
}

} // namespace

Design clip(Design design, const std::vector<DeviceId>& devices) {
    const Design whole = design;
    design.devices = {};
    design.links = {};
    design.cableChoices = {};
    design.waivers.clear();
    design.idsAfterFormat1.reset();
    design.prices.clear();
    design.mediaPolicies.clear();
    design.names.clear();
    design.namesCorner.reset();
    design.revisions.clear();
    design.scenarios.clear();
    design.issued = nullptr;
    for (const DeviceId id : devices) {
        if (!design.devices.contains(id)) {
            design.devices.insert(whole.devices[id]);
        }
    }
    for (const Link& link : whole.links) {
        if (design.devices.contains(link.a.device) && design.devices.contains(link.b.device)) {
            design.links.insert(link);
            if (const CableChoice* choice = whole.cableChoices.find(link.id)) {
                design.cableChoices.insert(*choice);
            }
        }
    }
    dropEmptyGroups(design);
    return design;
}

DropResult paste(Design design, const Design& clipping, GroupId onto, bool autoWire) {
    requireCompatible(design, clipping);
    if (design.units().empty()) {
        // The first SUs bring their intent. Counts were stated for the whole of the other design.
        Network& network = design.networks.edit(design.mainNetwork());
        network.oversubscription = clipping.networks.begin()->oversubscription;
        network.spec = clipping.networks.begin()->spec;
        network.spec.plannedUnits.reset();
        for (TierSpec* tier : {&network.spec.leaf, &network.spec.spine, &network.spec.core}) {
            tier->count.reset();
        }
    }
    DropResult result{.design = design};
    Paster paster(result, clipping);
    paster.addUnits(onto);
    paster.addAppliances();
    std::map<NetworkId, Extent> extents;
    for (const DeviceId id : result.devices) {
        if (const NetworkId network = result.design.devices[id].network;
            network.valid() && !extents.contains(network)) {
            extents[network] = extentThatKeeps(design, network);
        }
    }
    paster.addUpperSwitches(onto);
    paster.keepIdentities();
    paster.addLinks();
    if (result.devices.empty()) {
        throw Error(Text::tr("What was copied belongs to networks that this design does not have."));
    }
    if (clipping.servicesBlock().valid()) {
        const Table<Group> before = result.design.groups;
        planServicesBlock(result.design, result.design.withOwnModels(Catalog::builtIn()));
        refitLeaves(result.design, before);
        for (const Network& network : design.networks) {
            if (network.isService()) {
                extents[network.id] = extentThatKeeps(design, network.id);
            }
        }
    }
    reconcileEdit(result.design, extents, autoWire);
    dropEmptyGroups(result.design);
    result.group = result.design.devices[result.devices.front()].group;
    return result;
}

} // namespace espalier
