#include "catalog/HardwareReader.h"

#include "base/JsonFields.h"
#include "base/JsonRecord.h"
#include "base/Limits.h"
#include "base/Numbers.h"

#include <QRegularExpression>

#include <set>

namespace espalier {
namespace {

constexpr double largestFigure = 1e9;
constexpr int tallestRack = 100;

QString checkedId(const QString& id) {
    static const QRegularExpression form("^[a-z0-9][a-z0-9._-]{0,63}\\z");
    if (!form.match(id).hasMatch()) {
        throw Error(Text::tr(
            "An id has only lower-case letters, digits, dots, hyphens and underscores, like \"qm9700\"."));
    }
    return id;
}

std::vector<PortMode> readModes(const JsonFields& fields) {
    std::vector<PortMode> modes;
    for (const QString& mode : fields.texts("modes")) {
        modes.push_back(fields.within("modes", [&] { return PortMode::parse(mode); }));
    }
    return modes;
}

std::vector<Adapter> readAdapters(const JsonFields& bank, int cages) {
    std::vector<Adapter> adapters;
    std::set<std::pair<int, int>> taken;
    for (const JsonValue& entry : bank.array("adapters")) {
        const JsonFields fields(entry, {"alias", "cage", "port"});
        const Adapter adapter{fields.integer("cage", 1, cages),
                              fields.integer("port", 1, limits::portsPerCage, 0), fields.text("alias", {})};
        const auto inCage = taken.lower_bound({adapter.cage, 0});
        const bool cageInUse = inCage != taken.end() && inCage->first == adapter.cage;
        if ((cageInUse && (adapter.lane == 0 || inCage->second == 0)) ||
            !taken.emplace(adapter.cage, adapter.lane).second) {
            throw fields.fault("cage", Text::tr("Two adapters are in the same place. Adapters that share a "
                                                "cage each need a \"port\" of their own."));
        }
        adapters.push_back(adapter);
    }
    if (adapters.empty()) {
        for (int cage = 1; cage <= cages; ++cage) {
            adapters.push_back({.cage = cage});
        }
    }
    if (countOf(adapters) > limits::rails) {
        throw bank.fault("count",
                         Text::tr("A node can have at most %1 compute adapters.").with(limits::rails));
    }
    return adapters;
}

QString readNames(const JsonFields& fields, std::string_view key, const QString& fallback, int cages) {
    QString names = fields.has(key) ? fields.parsed(key, checkedName) : fallback;
    if (cages > 1 && !names.contains("{cage") && !names.contains("{n}")) {
        throw fields.fault(key, Text::tr("It needs {cage} or {n}, or all ports would have one name."));
    }
    return names;
}

CageBank readBank(const JsonValue& entry, HardwareKind kind) {
    const JsonFields fields(entry, {"adapters", "connector", "cooling", "count", "labels", "modes", "names",
                                    "names_standing", "nic", "split_names", "standing", "use"});
    CageBank bank;
    bank.cages = fields.integer("count", 1, limits::cages);
    bank.connector = fields.text("connector", {});
    bank.cooling = fields.choice("cooling", coolingNames, Cooling::Any);
    bank.purpose =
        fields.choice("use", purposeNames, kind == HardwareKind::Switch ? Purpose::Fabric : Purpose::Compute);
    bank.modes = readModes(fields);
    bank.nic = fields.text("nic", {});
    bank.labels = fields.texts("labels");
    bank.names = readNames(fields, "names", "{cage}", bank.cages);
    bank.splitNames = readNames(fields, "split_names", bank.names, bank.cages);
    if (!bank.splitNames.contains("{port") && !bank.splitNames.contains("{lane}") &&
        !bank.splitNames.contains("{letter}")) {
        bank.splitNames += "/{port}";
    }
    bank.provenance = fields.choice("standing", provenanceNames, Provenance::Assumed);
    bank.namesProvenance = fields.choice("names_standing", provenanceNames, Provenance::Assumed);
    if (kind == HardwareKind::Node && bank.purpose == Purpose::Compute) {
        bank.adapters = readAdapters(fields, bank.cages);
    }
    if (bank.purpose == Purpose::ScaleUp && bank.cages > limits::planes) {
        throw fields.fault("count", Text::tr("There can be at most %1 scale-up ports.").with(limits::planes));
    }
    return bank;
}

std::vector<CageBank> readBanks(const JsonFields& fields, HardwareKind kind) {
    if (kind == HardwareKind::Medium || kind == HardwareKind::Module) {
        return {};
    }
    if (kind == HardwareKind::Nic) {
        const CageBank bank{.modes = readModes(fields),
                            .provenance = fields.choice("standing", provenanceNames, Provenance::Assumed)};
        if (bank.modes.empty()) {
            throw fields.fault("modes",
                               Text::tr("A NIC needs at least one mode, like \"1x400G-infiniband\"."));
        }
        return {bank};
    }
    std::vector<CageBank> banks;
    int cages = 0;
    for (const JsonValue& entry : fields.array("cages")) {
        const CageBank bank = readBank(entry, kind);
        cages += bank.cages;
        if (!banks.empty() &&
            (bank.purpose == Purpose::Compute || !bank.nic.isEmpty() ||
             (bank.purpose == Purpose::Fabric && banks.back().purpose != Purpose::Fabric))) {
            throw JsonError(entry.offset, Text::tr("Field \"use\": List compute or fabric cages first; only "
                                                   "the first cages can name a NIC."));
        }
        banks.push_back(bank);
    }
    if (banks.empty() || cages > limits::cages) {
        throw fields.fault("cages", Text::tr("Expected a list of 1 to %1 cages in all.").with(limits::cages));
    }
    if ((kind == HardwareKind::Switch) != (banks.front().purpose == Purpose::Fabric)) {
        throw fields.fault(
            "cages", Text::tr("The first cages of a switch, and only of a switch, have the use \"fabric\"."));
    }
    return banks;
}

/// A figure is a bare number, taken as assumed, or one under its provenance: {"reported": 747}.
Figure readFigure(const JsonFields& figures, const std::string& key) {
    const JsonValue& value = figures.value(key);
    if (value.type != JsonValue::Type::Object) {
        return {figures.number(key, 0, largestFigure), Provenance::Assumed};
    }
    const JsonFields fields(value, provenanceNames.all());
    if (value.children.size() != 1) {
        throw figures.fault(key,
                            Text::tr("Expected one value under its standing, like {\"reported\": 747}."));
    }
    const std::string& provenance = value.children.front().key;
    return {fields.number(provenance, 0, largestFigure),
            provenanceNames.parse(QString::fromStdString(provenance))};
}

std::vector<double> readNumbers(const JsonFields& fields, std::string_view key, double least, double most) {
    std::vector<double> numbers;
    for (const JsonValue& element : fields.array(key)) {
        if (element.type != JsonValue::Type::Number || element.number < least || element.number > most) {
            throw fields.fault(key, Text::tr("Expected a list of numbers from %1 to %2.").with(least, most));
        }
        numbers.push_back(element.number);
    }
    return numbers;
}

Medium readMedium(const JsonValue& entry, const QString& id) {
    const JsonFields fields(entry, {"cable", "connectors", "cooling", "family", "finned", "flat", "for_maker",
                                    "form", "least_gbps", "leg_connectors", "leg_cooling", "most_gbps",
                                    "protocol", "single", "splitter", "standard", "suffix"});
    Medium medium;
    medium.family = fields.choice("family", mediaNames);
    medium.form = fields.choice("form", cableFormNames);
    medium.connectors = fields.texts("connectors");
    medium.cooling = fields.choice("cooling", coolingNames, Cooling::Any);
    medium.legConnectors = fields.has("leg_connectors") ? fields.texts("leg_connectors") : medium.connectors;
    medium.legCooling = fields.choice("leg_cooling", coolingNames, Cooling::Any);
    medium.leastSpeed = Gbps(fields.number("least_gbps", 0, largestFigure));
    medium.mostSpeed = Gbps(fields.number("most_gbps", 0, largestFigure));
    medium.protocol = fields.choice("protocol", protocolNames, Protocol::Unknown);
    medium.forMaker = fields.text("for_maker", {});
    medium.cable = fields.text("cable");
    medium.splitter = fields.text("splitter", {});
    medium.suffix = fields.text("suffix", {});
    medium.standard = fields.text("standard", id);
    medium.finnedTwin = fields.text("finned", {});
    medium.flatTwin = fields.text("flat", {});
    medium.single = fields.text("single", {});
    return medium;
}

Module readModule(const JsonValue& entry) {
    const JsonFields fields(entry, {"connectors", "cooling", "for_maker", "least_cage_gbps", "part",
                                    "protocol", "socket_gbps", "sockets", "standards"});
    Module module;
    module.part = fields.text("part", {});
    module.standards = fields.texts("standards");
    module.connectors = fields.texts("connectors");
    module.cooling = fields.choice("cooling", coolingNames, Cooling::Any);
    module.sockets = fields.integer("sockets", 1, 2, 1);
    module.socketSpeed = Gbps(fields.number("socket_gbps", 1, largestFigure));
    module.leastCageSpeed = Gbps(fields.number("least_cage_gbps", 0, largestFigure, 0));
    module.protocol = fields.choice("protocol", protocolNames, Protocol::Unknown);
    module.forMaker = fields.text("for_maker", {});
    return module;
}

/// An appliance that does not say what it is for is known by its ports.
ApplianceRole roleByPorts(const std::vector<CageBank>& banks) {
    const auto has = [&](Purpose purpose) {
        return std::ranges::count(banks, purpose, &CageBank::purpose) > 0;
    };
    if (has(Purpose::Storage)) {
        return ApplianceRole::Storage;
    }
    return has(Purpose::InBand) ? ApplianceRole::Management : ApplianceRole::Power;
}

} // namespace

QString idFromName(const QString& name) {
    return name.toLower()
        .replace(QRegularExpression("[^a-z0-9.]+"), " ")
        .trimmed()
        .replace(' ', '-')
        .left(56);
}

QByteArray catalogFileOf(const Hardware& hardware) {
    return "{\"hardware\":[\n" + hardware.json + "\n]}\n";
}

HardwarePtr readNewHardware(const JsonValue& entry) {
    HardwarePtr hardware = readHardware(entry);
    for (const CageBank& bank : hardware->banks) {
        try {
            requireKnownTokens(bank.names + bank.splitNames, {portNameTokens.begin(), portNameTokens.end()});
        } catch (const Error& error) {
            throw JsonError(entry.offset,
                            Text::tr("The port names of %1: %2").with(hardware->id, error.message()));
        }
    }
    return hardware;
}

HardwarePtr readHardware(const JsonValue& entry) {
    const JsonFields fields(entry, {"also_named", "chassis", "role", "cages", "figures", "gpus",
                                    "gpus_assumed", "id", "kind", "maker", "medium", "modes", "module",
                                    "name", "nodes_per_rack", "note", "standing", "stock_m", "tray_slots"});
    Hardware hardware;
    hardware.id = fields.parsed("id", checkedId);
    hardware.name = fields.has("name") ? fields.parsed("name", checkedName) : hardware.id;
    hardware.maker = fields.text("maker", {});
    hardware.note = fields.text("note", {});
    hardware.kind = fields.choice("kind", hardwareKindNames);
    hardware.otherNames = fields.texts("also_named");
    hardware.areGpusAssumed = fields.flag("gpus_assumed");
    hardware.isChassis = fields.flag("chassis");
    hardware.banks = readBanks(fields, hardware.kind);
    if (hardware.kind == HardwareKind::Appliance) {
        hardware.role = fields.choice("role", applianceRoleNames, roleByPorts(hardware.banks));
    }
    hardware.gpus = hardware.kind == HardwareKind::Node ? fields.integer("gpus", 0, limits::rails, 0) : 0;
    for (const double slot : readNumbers(fields, "tray_slots", 1, tallestRack)) {
        hardware.traySlots.push_back(static_cast<int>(slot));
    }
    hardware.nodesPerRack = hardware.isRackScale()
                                ? countOf(hardware.traySlots)
                                : fields.integer("nodes_per_rack", 0, tallestRack, hardware.gpus > 0 ? 1 : 0);
    hardware.stockMetres = readNumbers(fields, "stock_m", 0, largestFigure);
    std::ranges::sort(hardware.stockMetres);
    if (fields.has("medium")) {
        hardware.medium = readMedium(fields.value("medium"), hardware.id);
    }
    if (hardware.kind == HardwareKind::Module) {
        hardware.module = readModule(fields.value("module"));
    }
    if (fields.has("figures")) {
        const JsonFields figures(fields.value("figures"), figureNames.all());
        for (const JsonValue& figure : fields.value("figures").children) {
            hardware.figures[figureNames.parse(QString::fromStdString(figure.key))] =
                readFigure(figures, figure.key);
        }
        if (hardware.figure(FigureKind::Height) > tallestRack) {
            throw figures.fault("height_u", Text::tr("Expected at most %1.").with(tallestRack));
        }
    }
    hardware.json = toJson(entry);
    return std::make_shared<const Hardware>(std::move(hardware));
}

} // namespace espalier
