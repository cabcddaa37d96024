#include "model/FabricSettings.h"

#include <functional>

namespace espalier {
namespace {

using Type = SettingSpec::Type;
constexpr int mostUnits = 100'000;
constexpr double fastestPort = 100'000;

// Each type of field as text. An empty text is automatic.

QString textOf(const HardwarePtr& model) {
    return model ? model->id : QString();
}

QString textOf(double number) {
    return number == 0 ? QString() : QString::number(number, 'g', 15);
}

QString textOf(int number) {
    return QString::number(number);
}

QString textOf(Gbps speed) {
    return textOf(speed.value());
}

QString textOf(bool flag) {
    return flag ? QString("true") : QString();
}

QString textOf(Attach attach) {
    return attach == Attach::ByRail ? QString() : attachNames(attach);
}

QString textOf(FabricShape shape) {
    return shape == FabricShape::Clos ? QString() : fabricShapeNames(shape);
}

template <class Value>
QString textOf(const std::optional<Value>& value) {
    return value ? textOf(*value) : QString();
}

template <class Value>
void assign(Value& field, const QString& text, const Catalog& catalog) {
    if (text.isEmpty()) {
        field = {};
    } else if constexpr (std::is_same_v<Value, HardwarePtr>) {
        field = catalog.get(text, HardwareKind::Switch);
    } else if constexpr (std::is_same_v<Value, bool>) {
        field = text == u"true";
    } else if constexpr (std::is_same_v<Value, Attach>) {
        field = attachNames.parse(text);
    } else if constexpr (std::is_same_v<Value, FabricShape>) {
        field = fabricShapeNames.parse(text);
    } else if constexpr (std::is_same_v<Value, std::optional<int>>) {
        field = text.toInt();
    } else if constexpr (std::is_same_v<Value, std::optional<Gbps>>) {
        field = Gbps(text.toDouble());
    } else {
        field = text.toDouble();
    }
}

/// A setting, and the field of the spec that it stands for.
struct SpecField {
    SettingSpec setting;
    std::function<QString(const FabricSpec&)> read;
    std::function<void(FabricSpec&, const QString&, const Catalog&)> write;

    template <class Value>
    SpecField(SettingSpec described, Value FabricSpec::*field)
        : setting(std::move(described)),
          read([field](const FabricSpec& spec) { return textOf(spec.*field); }),
          write([field](FabricSpec& spec, const QString& text, const Catalog& catalog) {
              assign(spec.*field, text, catalog);
          }) {}

    template <class Value>
    SpecField(SettingSpec described, TierSpec FabricSpec::*tier, Value TierSpec::*field)
        : setting(std::move(described)),
          read([tier, field](const FabricSpec& spec) { return textOf(spec.*tier.*field); }),
          write([tier, field](FabricSpec& spec, const QString& text, const Catalog& catalog) {
              assign(spec.*tier.*field, text, catalog);
          }) {}
};

SettingSpec integerSetting(const QString& id, const Text& label, const Text& help, int most, int least = 1) {
    return {id, Type::Integer, label, help, {}, static_cast<double>(least), static_cast<double>(most)};
}

SettingSpec speedSetting(const QString& id, const Text& label, const Text& help) {
    return {id, Type::Number, label, help, {}, 1, fastestPort};
}

SettingSpec ratioSetting(const QString& id, const Text& label, const Text& help) {
    return {id, Type::Number, label, help, {}, 0.25, 100};
}

std::vector<SpecField> tierFields() {
    const auto leaf = &FabricSpec::leaf;
    const auto spine = &FabricSpec::spine;
    const auto core = &FabricSpec::core;
    return {
        {ratioSetting("oversubscription", Text::tr("Oversubscription"),
                      Text::tr("Down to up on a leaf; 1 is non-blocking.")),
         leaf, &TierSpec::ratio},
        {{"leaf", Type::SwitchModel, Text::tr("Leaf"), Text::tr("The model of the leaves.")},
         leaf,
         &TierSpec::model},
        {{"spine", Type::SwitchModel, Text::tr("Spine"),
          Text::tr("The model of the spines; by default the leaves'.")},
         spine,
         &TierSpec::model},
        {{"core", Type::SwitchModel, Text::tr("Core"),
          Text::tr("The model of the cores; by default the spines'.")},
         core,
         &TierSpec::model},
        {speedSetting("gbps", Text::tr("Port speed, Gb/s"), Text::tr("Runs the NICs below their full rate.")),
         &FabricSpec::hostSpeed},
        {speedSetting("uplink_gbps", Text::tr("Uplink speed, Gb/s"),
                      Text::tr("Of the links from leaves to spines.")),
         leaf, &TierSpec::upSpeed},
        {speedSetting("core_gbps", Text::tr("Core link speed, Gb/s"),
                      Text::tr("Of the links from spines to cores, or to other pods.")),
         spine, &TierSpec::upSpeed},
        {integerSetting("uplinks", Text::tr("Uplinks"), Text::tr("Of each leaf."), limits::ports), leaf,
         &TierSpec::uplinks},
        {integerSetting("spine_uplinks", Text::tr("Spine uplinks"),
                        Text::tr("Of each spine, to cores or to other pods."), limits::ports),
         spine, &TierSpec::uplinks},
        {ratioSetting("spine_oversubscription", Text::tr("Spine oversubscription"),
                      Text::tr("Down to up on a spine.")),
         spine, &TierSpec::ratio},
        {integerSetting("leaves", Text::tr("Leaves"),
                        Text::tr("In each plane. The nodes are spread over them."), limits::devices),
         leaf, &TierSpec::count},
        {integerSetting("spines", Text::tr("Spines"),
                        Text::tr("In each pod and plane; two tiers are one pod."), limits::ports),
         spine, &TierSpec::count},
        {integerSetting("cores", Text::tr("Cores"), Text::tr("In each plane."), limits::devices), core,
         &TierSpec::count}};
}

std::vector<SpecField> shapeFields() {
    return {{integerSetting("su_nodes", Text::tr("Nodes an SU"),
                            Text::tr("By default, as many as fill one leaf a rail."), limits::devices),
             &FabricSpec::unitNodes},
            {integerSetting("pod_su", Text::tr("SUs a pod"), Text::tr("SUs that share one set of spines."),
                            mostUnits),
             &FabricSpec::podUnits},
            {integerSetting("tiers", Text::tr("Tiers"), Text::tr("Of switches."), limits::tiers),
             &FabricSpec::tiers},
            {integerSetting("planes", Text::tr("Planes"), Text::tr("Into how many ports each NIC is split."),
                            limits::portsPerCage),
             &FabricSpec::planes},
            {choiceSetting("attach", Text::tr("Leaves by"), Text::tr("rack puts a leaf on top of each rack."),
                           {}, attachNames.all()),
             &FabricSpec::attach},
            {integerSetting("rails_per_leaf", Text::tr("Rails a leaf"),
                            Text::tr("Small clusters put several rails on one leaf."), limits::rails),
             &FabricSpec::railsPerLeaf},
            {integerSetting("homes", Text::tr("Homes"),
                            Text::tr("2 puts a NIC's two ports on a pair of leaves in one fabric."), 2),
             &FabricSpec::homes},
            {integerSetting("peer_links", Text::tr("Peer links"),
                            Text::tr("Between the leaves of such a pair, or the two leaves of tiers=1."),
                            limits::ports, 0),
             &FabricSpec::peerLinks},
            {choiceSetting("shape", Text::tr("Shape"),
                           Text::tr("In dragonfly-plus the spines' other ports join the pods directly."), {},
                           fabricShapeNames.all()),
             &FabricSpec::shape},
            {{"rail_only", Type::Flag, Text::tr("Rail-only"), Text::tr("Leaves the rails unjoined.")},
             &FabricSpec::railOnly},
            {integerSetting("planned_su", Text::tr("Planned SUs"),
                            Text::tr("Builds the spines and cores for this many SUs at once."), mostUnits),
             &FabricSpec::plannedUnits},
            {{"spare",
              Type::Number,
              Text::tr("Spare ports, %"),
              Text::tr("The share of each switch's ports that is kept free."),
              {},
              0,
              limits::sparePercent},
             &FabricSpec::sparePercent},
            {{"insist", Type::Flag, Text::tr("Insist"),
              Text::tr("Builds the stated spines and cores even if their ports are too few.")},
             &FabricSpec::insist}};
}

const std::vector<SpecField>& specFields() {
    static const std::vector<SpecField> fields = [] {
        std::vector<SpecField> all = tierFields();
        std::ranges::move(shapeFields(), std::back_inserter(all));
        return all;
    }();
    return fields;
}

} // namespace

const SettingSpecs& fabricSettings() {
    static const SettingSpecs settings = [] {
        SettingSpecs all{{"switch", Type::SwitchModel, Text::tr("Switch"),
                          Text::tr("The model of the leaves, spines and cores.")}};
        std::ranges::transform(specFields(), std::back_inserter(all), &SpecField::setting);
        all.front().heading = Text::tr("Tiers", "a heading");
        all[1 + tierFields().size()].heading = Text::tr("Shape");
        return all;
    }();
    return settings;
}

Settings settingsOf(const FabricSpec& spec) {
    Settings stated;
    for (const SpecField& field : specFields()) {
        if (const QString text = field.read(spec); !text.isEmpty()) {
            stated.set(field.setting.id, text);
        }
    }
    return stated;
}

FabricSpec changed(FabricSpec spec, const Settings& changes, const Catalog& catalog) {
    Settings values;
    for (const QString& key : changes.values().keys()) {
        const SettingSpec& setting = findById(fabricSettings(), key, Text::tr("setting"));
        const bool isAutomatic = changes.text(key).toLower() == automaticValue;
        values.set(key,
                   isAutomatic ? QString() : Settings{{key, changes.text(key)}}.checked({setting}).text(key));
    }
    // A tier's uplinks and its ratio say the same thing, so the one that is stated anew replaces the other.
    for (const auto& [uplinks, ratio] :
         {std::pair("uplinks", "oversubscription"), std::pair("spine_uplinks", "spine_oversubscription")}) {
        if (!values.text(uplinks).isEmpty() && !values.has(ratio)) {
            values.set(ratio, {});
        } else if (!values.text(ratio).isEmpty() && !values.has(uplinks)) {
            values.set(uplinks, {});
        }
    }
    if (values.has("switch")) {
        for (TierSpec* tier : {&spec.leaf, &spec.spine, &spec.core}) {
            assign(tier->model, values.text("switch"), catalog);
        }
    }
    for (const SpecField& field : specFields()) {
        if (values.has(field.setting.id)) {
            field.write(spec, values.text(field.setting.id), catalog);
        }
    }
    if (spec.shape == FabricShape::DragonflyPlus && (spec.tiers > 2 || spec.core.count)) {
        throw Error(Text::tr("A Dragonfly+ has two tiers and no cores. The nearest that works is %1.")
                        .with(QString(spec.core.count ? "cores=auto" : "tiers=auto")));
    }
    return spec;
}

} // namespace espalier
