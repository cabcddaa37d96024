#pragma once

#include "catalog/Medium.h"
#include "catalog/Port.h"

#include <map>
#include <memory>
#include <optional>

namespace espalier {

/// How far a figure can be trusted: read in the maker's document, second-hand, or our assumption.
enum class Provenance : std::uint8_t { Published, Reported, Assumed };
inline constexpr EnumNames<Provenance, 3> provenanceNames{{"published", "reported", "assumed"}};
Text describe(Provenance provenance);

enum class FigureKind : std::uint8_t {
    Height,
    TypicalPower,
    MaxPower,
    Weight,
    BusbarWeight,
    RackHeight,
    RackPower,
    RackWeight,
    RackManagementPorts,
    GpuMemory,
    UsableGpuMemory,
    Fp16,
    Fp4,
    ScaleUpBandwidth,
    ScaleUpLatency,
    DomainPower,
    Reach,
    TwinEndPower,
    SingleEndPower,
    MostPorts,
    ReadThroughput,
    LegPower,
    DomainRacks
};
inline constexpr EnumNames<FigureKind, 23> figureNames{{"height_u",
                                                        "typical_w",
                                                        "max_w",
                                                        "weight_kg",
                                                        "busbar_weight_kg",
                                                        "rack_height_u",
                                                        "rack_w",
                                                        "rack_weight_kg",
                                                        "rack_management_ports",
                                                        "gpu_memory_gb",
                                                        "usable_gpu_memory_gb",
                                                        "fp16_pflops",
                                                        "fp4_pflops",
                                                        "scale_up_gbytes_per_s",
                                                        "scale_up_latency_us",
                                                        "domain_w",
                                                        "reach_m",
                                                        "twin_end_w",
                                                        "single_end_w",
                                                        "most_ports",
                                                        "read_gbytes_per_s",
                                                        "leg_w",
                                                        "domain_racks"}};

struct Figure {
    double value = 0;
    Provenance provenance = Provenance::Assumed;
};

/// "Typical power: … W".
Text labelOf(FigureKind kind);
/// "Typical power: 747 W (reported)".
Text describe(FigureKind kind, const Figure& figure);

/// A NIC of a node. The n-th adapter of the compute cages is rail n.
struct Adapter {
    int cage = 1;
    int lane = 0;  ///< The adapter's port in a shared cage; 0 if it has the whole cage.
    QString alias; ///< The operating system's name, like mlx5_4.
};

/// {lane} is the first of a cage's eight lanes that the port uses, and {letter} is a, b, c… by port.
inline constexpr std::array portNameTokens{"cage", "cage0", "n", "port", "port0", "lane", "letter"};

/// A run of identical cages.
struct CageBank {
    int cages = 1;
    QString connector;
    Cooling cooling = Cooling::Any; ///< Set only to override the connector's default.
    Purpose purpose = Purpose::Fabric;
    std::vector<PortMode> modes; ///< The first is the default. Generic hardware lists none and takes any.
    QString nic;                 ///< The id of a NIC that supplies the modes, if any.
    std::vector<Adapter> adapters;
    QString names;      ///< Port names, with the tokens of `portNameTokens`.
    QString splitNames; ///< Port names for a cage with several ports.
    QStringList labels; ///< The ports' names one by one, where they follow no pattern.
    Provenance provenance = Provenance::Assumed;
    Provenance namesProvenance = Provenance::Assumed;
};

enum class HardwareKind : std::uint8_t { Switch, Node, Nic, Manager, Appliance, Medium, Module };
inline constexpr EnumNames<HardwareKind, 7> hardwareKindNames{
    {"switch", "node", "nic", "manager", "appliance", "medium", "module"}};

/// What an appliance is for. `RackManagement` stands for the parts of a rack-scale system beside its trays.
enum class ApplianceRole : std::uint8_t { Power, Storage, Management, Border, RackManagement };
inline constexpr EnumNames<ApplianceRole, 5> applianceRoleNames{
    {"power", "storage", "management", "border", "rack-management"}};

/// One entry of the catalog. docs/reference/catalog.md gives its JSON.
struct Hardware {
    QString id;
    QString name;
    QString maker;
    QString note;
    QStringList otherNames; ///< Names that an imported file may use for this model.
    HardwareKind kind = HardwareKind::Switch;
    std::optional<ApplianceRole> role; ///< Of an appliance.
    std::vector<CageBank> banks;       ///< The first is the one whose mode a design chooses.
    bool isChassis = false;            ///< A modular switch, which the advisor takes for spines only.
    int gpus = 0;
    bool areGpusAssumed = false; ///< An import assumed one GPU per adapter.
    int nodesPerRack = 0;        ///< 0 if the node shares its leaf's rack.
    std::vector<int> traySlots;  ///< The U of each tray, where a whole rack is one scale-up domain.
    std::vector<double> stockMetres;
    Medium medium;
    Module module;
    std::map<FigureKind, Figure> figures; ///< Unknown figures are absent.
    QByteArray json;                      ///< The entry on one line, as design files embed it.

    /// The name for people, in their language. Files and matching use `name`.
    [[nodiscard]] QString title() const;

    /// The figure's value, or 0 where it is unknown.
    [[nodiscard]] double figure(FigureKind which) const;

    /// A medium or a module.
    [[nodiscard]] bool isCablingPart() const {
        return kind == HardwareKind::Medium || kind == HardwareKind::Module;
    }

    [[nodiscard]] bool isRackScale() const { return !traySlots.empty(); }

    /// A fitting is added and removed with a rack of nodes, and takes no U in that rack.
    [[nodiscard]] bool isRackFitting() const {
        return role == ApplianceRole::Power || role == ApplianceRole::RackManagement;
    }

    [[nodiscard]] int rails() const;
    /// GPUs may share a rail's NIC, or have several rails each. With 8 GPUs and 4 rails, GPUs 2 and 3 use
    /// rail 1. With 4 GPUs and 8 rails, GPU 1 uses rails 1 and 5.
    [[nodiscard]] bool connects(Gpu gpu, Rail rail) const;
    [[nodiscard]] Gpu firstGpuOn(Rail rail) const;
    /// 1 where the catalog has no figure.
    [[nodiscard]] int heightU() const;

    [[nodiscard]] bool isHeightKnown() const { return figure(FigureKind::Height) > 0; }

    /// Typical power of one device, or else its maximum. A tray gets an equal share of its rack's power.
    [[nodiscard]] Watts power() const;
    [[nodiscard]] Kilograms weight() const;
};

using HardwarePtr = std::shared_ptr<const Hardware>;

/// Every fact of the entry, each with its provenance, a line each.
std::vector<Text> factsOf(const Hardware& hardware);

} // namespace espalier
