#pragma once

#include "base/Limits.h"
#include "base/Table.h"
#include "catalog/Catalog.h"
#include "model/Device.h"
#include "model/Group.h"
#include "model/Link.h"
#include "model/MediaPolicy.h"
#include "model/Network.h"
#include "model/Revision.h"
#include "model/SavedScenario.h"
#include "model/Site.h"

namespace espalier {

/// The id that the next row of each table gets.
struct NextIds {
    int devices = 0;
    int links = 0;
    int groups = 0;
    int racks = 0;

    bool operator==(const NextIds&) const = default;
};

/// What a naming scheme has a pattern for.
enum class NameKind : std::uint8_t { Node, Leaf, Spine, Core, Rack, Cable };
inline constexpr EnumNames<NameKind, 6> nameKindNames{{"node", "leaf", "spine", "core", "rack", "cable"}};
using NamingScheme = std::map<NameKind, QString>;

/// A cluster: every device and link, right or wrong. A design is a value, cheap to copy, and never holds a
/// dangling reference.
struct Design {
    QString title;
    Media media = Media::Auto;
    std::vector<MediaPolicy> mediaPolicies;
    OwnParts ownParts;
    Table<Network> networks;
    Table<Group> groups;
    Table<Rack> racks;
    Table<Device> devices;
    Table<Link> links;
    Table<CableChoice> cableChoices; ///< Overrides by link. Few links have one.
    Site site;
    NamingScheme names;                   ///< New devices, racks and links follow it.
    std::optional<FloorSpot> namesCorner; ///< Where {row} and {position} count from, once a pattern has them.
    std::optional<double> storageTarget;  ///< What the nodes are to read from storage, in GB/s.
    std::optional<int> powerStripsPerRack;
    std::map<QString, double> prices; ///< By part, from the user's own list.
    std::vector<SavedScenario> scenarios;
    std::vector<Revision> revisions;    ///< Issued revisions, oldest first.
    IssuedLinks issued;                 ///< The links of the last issued revision.
    std::map<QString, QString> waivers; ///< The reason, by the finding's key.
    /// Set if the design has waivers from a file of format 1, which reused ids: a waiver may name deleted
    /// devices or links by these ids or later ones. Findings on such ids get keys of another form.
    std::optional<NextIds> idsAfterFormat1;
    /// Lets auto-wire move locked links as a last resort. The guard sets this during an edit, to learn which
    /// locked links are in the way, and clears it in the result.
    bool mayMoveLockedLinks = false;
    /// Set if this design is the cluster as built up to some phase: the complete design. Not saved.
    std::shared_ptr<const Design> whole;

    // Out of line, because many files copy designs and each would compile these anew.
    Design();
    Design(const Design&);
    Design(Design&&) noexcept;
    Design& operator=(const Design&);
    Design& operator=(Design&&) noexcept;
    ~Design();

    bool operator==(const Design&) const;

    [[nodiscard]] NextIds nextIds() const {
        return {devices.idLimit(), links.idLimit(), groups.idLimit(), racks.idLimit()};
    }

    /// Nothing that is added from now on gets an id below these.
    void retireIdsBelow(const NextIds& ids);

    /// A design with only an empty compute network.
    static Design blank();

    /// The first network: compute, or scale-up for the inside of a supernode.
    [[nodiscard]] NetworkId mainNetwork() const { return networks.begin()->id; }

    /// Invalid if the design has none.
    [[nodiscard]] NetworkId networkFor(Purpose purpose) const;
    /// The SUs, without the services block.
    [[nodiscard]] std::vector<GroupId> units() const;
    /// The SUs and the services block.
    [[nodiscard]] std::vector<GroupId> blocks() const;
    /// Invalid if the design has none.
    [[nodiscard]] GroupId servicesBlock() const;
    /// "C-01121".
    [[nodiscard]] QString labelOf(const Link& link) const;
    /// Null for an end that is unassigned or on a port that does not exist.
    [[nodiscard]] const PortInfo* portAt(const LinkEnd& end) const;

    [[nodiscard]] QString portName(const LinkEnd& end) const {
        return devices[end.device].equipment->nameOf(end.port);
    }

    /// The lowest known speed among the two ports and the link's CableChoice.
    [[nodiscard]] Gbps speedOf(const Link& link) const;

    /// Puts the lower tier on side a.
    void orient(Link& link) const {
        if (devices[link.a.device].tierIn(link.network) > devices[link.b.device].tierIn(link.network)) {
            std::swap(link.a, link.b);
        }
    }

    /// The rail of the host's port; invalid for a link between switches.
    [[nodiscard]] Rail railOf(const Link& link) const;

    [[nodiscard]] QString rackName(const Device& device) const {
        return device.rack.valid() ? racks[device.rack].name : QString();
    }

    /// Invalid for a rack of spines or cores, and for an empty one.
    [[nodiscard]] GroupId unitOf(const Rack& rack) const {
        return rack.group.valid() && groups[rack.group].isUnit() ? rack.group : GroupId();
    }

    /// Copies the user's own media and modules from the catalog, except ids that the design already has.
    void adoptParts(const Catalog& catalog);
    /// The catalog entries in use, and the user's own media and modules, by id.
    [[nodiscard]] std::map<QString, HardwarePtr> hardware() const;
    /// `catalog` with this design's entries replacing those of the same id, so that an id has one meaning.
    [[nodiscard]] Catalog withOwnModels(Catalog catalog) const;

    // Look-ups by name. Each throws for an unknown name, and suggests the nearest.
    [[nodiscard]] DeviceId deviceNamed(const QString& name) const;
    /// "su1-leaf3:1/17/2", or a device alone for an end with no port.
    [[nodiscard]] LinkEnd endNamed(const QString& deviceAndPort) const;
    [[nodiscard]] GroupId groupNamed(const QString& name) const;
    [[nodiscard]] RackId rackNamed(const QString& name) const;
    [[nodiscard]] NetworkId networkNamed(const QString& name) const;
    [[nodiscard]] LinkId linkLabelled(const QString& label) const;
};

} // namespace espalier
