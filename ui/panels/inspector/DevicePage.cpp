#include "panels/inspector/DevicePage.h"

#include "base/Limits.h"
#include "base/Numbers.h"
#include "edit/DeviceEdits.h"
#include "model/Words.h"
#include "panels/inspector/PortsView.h"
#include "widgets/Widgets.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>

namespace espalier {
namespace {

/// Sets one share of each switch's ports, and takes from the other if it must.
Design withShare(Design design, const Devices& switches, Direction direction, int ports) {
    for (const DeviceId id : switches) {
        const Device& device = design.devices[id];
        const int rest = std::clamp(device.equipment->fabricPorts() - ports, 0,
                                    direction == Direction::Up ? device.downPorts : device.upPorts);
        design = setPortBudget(std::move(design), {id}, direction == Direction::Up ? rest : ports,
                               direction == Direction::Up ? ports : rest);
    }
    return design;
}

} // namespace

DevicePage::DevicePage(Document& document)
    : InspectorPage(document), m_name(addField(tr("Name"), "name",
                                               [this](const Design& design, const QString& text) {
                                                   return renameDevices(design, devices(), text);
                                               })),
      m_model(addChoice(
          tr("Model"), "model",
          [this](const Design& design, const QString& id) {
              return replaceSwitchModel(
                  design, devices(),
                  design.overlaid(this->document().workspace().catalog()).get(id, HardwareKind::Switch));
          })),
      m_mode(addChoice(tr("Breakout"), "mode",
                       [this](const Design& design, const QString& mode) {
                           return setMode(design, devices(), PortMode::parse(mode));
                       })),
      m_rails(addField(tr("Rails"), "rails",
                       [this](const Design& design, const QString& text) {
                           return setRails(design, devices(),
                                           text.trimmed().isEmpty() ? RailSet() : RailSet::parse(text));
                       })),
      m_plane(addField(tr("Plane"), "plane",
                       [this](const Design& design, const QString& text) {
                           return setPlane(
                               design, devices(),
                               Plane(static_cast<int>(numberIn(text, tr("Plane"), 0, limits::planes - 1))));
                       })),
      m_down(addField(tr("Down ports"), "down",
                      [this](const Design& design, const QString& text) {
                          return withShare(design, devices(), Direction::Down,
                                           static_cast<int>(numberIn(text, tr("Down ports"), 0,
                                                                     limits::cages * limits::portsPerCage)));
                      })),
      m_up(addField(tr("Up ports"), "up",
                    [this](const Design& design, const QString& text) {
                        return withShare(design, devices(), Direction::Up,
                                         static_cast<int>(numberIn(text, tr("Up ports"), 0,
                                                                   limits::cages * limits::portsPerCage)));
                    })),
      m_notes(addField(
          tr("Notes"), "notes",
          [this](const Design& design, const QString& text) { return setNotes(design, devices(), text); })),
      m_budgetTitle(widgets::label({}, widgets::Tone::Strong, "budgetTitle")),
      m_ports(new PortsView(document)), m_budget(widgets::label({}, widgets::Tone::Muted, "budget")) {
    m_name->setToolTip(widgets::toolTip(
        tr("A name, or a pattern with {su}, {rail}, {plane}, {rack} and {n}, like su{su}-leaf{rail}.")));
    m_rails->setToolTip(widgets::toolTip(tr("One rail, a range like 0-3, or nothing for any.")));
    m_budgetTitle->setContentsMargins(0, 8, 0, 0);
    form().addRow(m_budgetTitle);
    form().addRow(m_ports);
    form().addRow(m_budget);
}

std::vector<DeviceId> DevicePage::devices() const {
    return {document().selection().devices.begin(), document().selection().devices.end()};
}

QComboBox* DevicePage::addChoice(const QString& label, const QString& name,
                                 const std::function<Design(const Design&, const QString&)>& apply) {
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->setAccessibleName(label);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    widgets::ignoreWheel(box);
    connect(box, &QComboBox::activated, this, [this, box, label, apply] {
        if (box->currentData() != box->property("shown")) {
            document().edit(tr("Change %1").arg(label.toLower()),
                            [&, value = box->currentData().toString()](const Design& design) {
                                return apply(design, value);
                            });
        }
    });
    form().addRow(label, box);
    return box;
}

QString DevicePage::common(const std::function<QString(const Device&)>& textOf) const {
    const std::set<DeviceId>& ids = document().selection().devices;
    QString first = textOf(design().devices[*ids.begin()]);
    return std::ranges::all_of(ids, [&](DeviceId id) { return textOf(design().devices[id]) == first; })
               ? first
               : QString();
}

void DevicePage::fillModels(bool switches) {
    form().setRowVisible(m_model, switches);
    m_model->clear();
    for (const HardwarePtr& model : document().workspace().catalog().choices(HardwareKind::Switch)) {
        m_model->addItem(model->name, model->id);
    }
    const QString id = common([](const Device& device) { return device.hardware().id; });
    if (!id.isEmpty() && m_model->findData(id) < 0) {
        m_model->addItem(design().devices[devices().front()].hardware().name, id);
    }
    m_model->setCurrentIndex(m_model->findData(id));
    m_model->setProperty("shown", id);
}

void DevicePage::fillModes(const Device& first) {
    const bool oneModel = !common([](const Device& device) { return device.hardware().id; }).isEmpty();
    form().setRowVisible(m_mode, oneModel);
    std::vector<PortMode> modes = first.equipment->offeredModes();
    const PortMode& own = first.equipment->mode();
    if (modes.empty()) {
        for (const double speed : {100, 200, 400, 800}) {
            modes.push_back({1, Gbps(speed), own.protocol});
        }
    }
    if (std::ranges::count(modes, own) == 0) {
        modes.push_back(own);
    }
    m_mode->clear();
    for (const PortMode& mode : modes) {
        m_mode->addItem(describe(mode).str(), mode.toString());
    }
    m_mode->setProperty("shown",
                        common([](const Device& device) { return device.equipment->mode().toString(); }));
    m_mode->setCurrentIndex(m_mode->findData(m_mode->property("shown")));
}

void DevicePage::showPorts(const Analysis& analysis, const Device& device) {
    m_ports->showDevice(device.id);
    const PortUse& use = analysis.picture.index().portUse(device.id);
    const int ports = device.equipment->fabricPorts();
    m_budgetTitle->setText(device.isSwitch() ? tr("Port budget: %1 of %2").arg(use.used).arg(ports)
                                             : tr("Ports"));
    m_budget->setText(
        Text::join({device.isSwitch()
                        ? Text::join({Text::tr("%1 down · %2 up").with(use.down, use.up),
                                      use.other > 0 ? Text::tr("%1 other").with(use.other) : Text(),
                                      Text::tr("%1 free").with(ports - use.used),
                                      use.unassigned > 0 ? Text::tr("%1 without a port").with(use.unassigned)
                                                         : Text()})
                        : Text(),
                    Text::tr("Schematic. Click a port for its link; drag it to another to move the link.")},
                   "\n")
            .str());
}

void DevicePage::refresh(const Analysis& analysis) {
    const std::vector<DeviceId> ids = devices();
    const Device& first = design().devices[ids.front()];
    const bool one = ids.size() == 1;
    const auto all = [&](auto holds) {
        return std::ranges::all_of(ids, [&](DeviceId id) { return holds(design().devices[id]); });
    };
    const bool switches = all([](const Device& device) { return device.isSwitch(); });
    setHeading(one ? Text(first.name) : Text::tr("%1 devices").with(ids.size()),
               one ? words::profile(design(), first) : words::names(design(), ids));
    m_name->setPlaceholderText(one ? QString() : tr("a pattern, like node{n}"));
    widgets::show(m_name, one ? first.name : QString());
    widgets::show(m_rails, common([](const Device& device) { return device.rails.toString(); }));
    widgets::show(m_plane,
                  common([](const Device& device) { return QString::number(device.plane.value()); }));
    widgets::show(m_down, common([](const Device& device) { return QString::number(device.downPorts); }));
    widgets::show(m_up, common([](const Device& device) { return QString::number(device.upPorts); }));
    widgets::show(m_notes, common(&Device::notes));
    fillModels(switches);
    fillModes(first);
    form().setRowVisible(m_rails, all([](const Device& device) { return device.tier == leafTier; }));
    for (QWidget* row : {m_plane, m_down, m_up}) {
        form().setRowVisible(row, switches);
    }
    for (QWidget* row : std::initializer_list<QWidget*>{m_budgetTitle, m_ports, m_budget}) {
        form().setRowVisible(row, one);
    }
    if (one) {
        showPorts(analysis, first);
    }
}

} // namespace espalier
