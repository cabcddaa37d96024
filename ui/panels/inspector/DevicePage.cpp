#include "panels/inspector/DevicePage.h"

#include "model/Words.h"
#include "panels/inspector/PathSection.h"
#include "panels/inspector/PortsView.h"
#include "widgets/Widgets.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>

namespace espalier {

DevicePage::DevicePage(Document& document)
    : InspectorPage(document), m_paths(new PathSection(document)),
      m_budgetTitle(widgets::label({}, widgets::Tone::Strong, "budgetTitle")),
      m_ports(new PortsView(document)), m_budget(widgets::label({}, widgets::Tone::Muted, "budget")) {

    for (QWidget* row : std::initializer_list<QWidget*>{m_paths, m_budgetTitle, m_ports, m_budget}) {
        form().addRow(row);
    }
    for (const DeviceProperty& property : deviceProperties()) {
        m_controls[property.id] = addControl(property);
    }
}

Devices DevicePage::devices() const {
    return {shown().devices.begin(), shown().devices.end()};
}

QWidget* DevicePage::addControl(const DeviceProperty& property) {
    const auto apply = [this, &property](const Design& design, const QString& value) {
        return espalier::setProperty(design, devices(), property, value, document().workspace().catalog());
    };
    QWidget* control = nullptr;
    if (property.choices) {
        auto* box = new QComboBox;
        box->setObjectName(property.id + "Choice");
        box->setAccessibleName(property.label.str());
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        widgets::ignoreWheel(box);
        connect(box, &QComboBox::activated, this, [this, box, &property, apply] {
            if (box->currentData() != box->property("shown")) {
                commit(property.label.str(), box->currentData().toString(), apply);
            }
        });
        form().addRow(property.label.str(), box);
        control = box;
    } else {
        control = addField(property.label.str(), property.id, apply);
    }
    control->setToolTip(widgets::toolTip(property.help.str()));
    return control;
}

void DevicePage::showProperty(const DeviceProperty& property, const Devices& ids) {
    const auto allDevices = [&](auto predicate) {
        return std::ranges::all_of(ids, [&](DeviceId id) { return predicate(design().devices[id]); });
    };
    const Device& first = design().devices[ids.front()];
    QWidget* control = m_controls[property.id];
    bool applies = allDevices(std::cref(property.appliesTo));
    QString value = applies ? property.get(design(), first) : QString();
    if (applies &&
        !allDevices([&](const Device& device) { return property.get(design(), device) == value; })) {
        value.clear();
    }
    if (auto* box = qobject_cast<QComboBox*>(control); box != nullptr && applies) {
        box->clear();
        for (const auto& [id, title] : property.choices(design(), first, document().workspace().catalog())) {
            box->addItem(title, id);
        }
        box->setProperty("shown", value);
        box->setCurrentIndex(box->findData(value));
        applies = box->count() > 1 && allDevices([&](const Device& device) {
                      return device.hardware().kind == first.hardware().kind;
                  });
    } else if (auto* field = qobject_cast<QLineEdit*>(control)) {
        field->setPlaceholderText(ids.size() > 1 && property.id == u"name" ? tr("a pattern, like node{n}")
                                                                           : QString());
        widgets::show(field, value);
    }
    form().setRowVisible(control, applies);
}

void DevicePage::showPorts(const Analysis& analysis, const Device& device) {
    m_ports->showDevice(device.id);
    const PortUse& use = analysis.picture.index().portUse(device.id);
    const int ports = device.equipment->fabricPorts();
    m_budgetTitle->setText(device.isSwitch() ? tr("Port budget: %1 of %2").arg(use.used).arg(ports)
                                             : tr("Ports"));
    const Text shares =
        Text::join({Text::tr("%1 down · %2 up").with(use.down, use.up),
                    use.other > 0 ? Text::tr("%1 other").with(use.other) : Text(),
                    Text::tr("%1 free").with(ports - use.used),
                    use.unassigned > 0 ? Text::tr("%1 without a port").with(use.unassigned) : Text()});
    m_budget->setText(
        Text::join({device.isSwitch() ? shares : Text(), Text::tr("Click a port, or drag it to another.")},
                   "\n")
            .str());
}

void DevicePage::refresh(const Analysis& analysis) {
    const Devices ids = devices();
    const Device& first = design().devices[ids.front()];
    const bool isSingle = ids.size() == 1;
    setHeading(isSingle ? Text(first.name) : Text::tr("%1 devices").with(ids.size()),
               isSingle ? words::profile(design(), first) : words::names(design(), ids));
    for (const DeviceProperty& property : deviceProperties()) {
        showProperty(property, ids);
    }
    for (QWidget* row : std::initializer_list<QWidget*>{m_budgetTitle, m_ports, m_budget}) {
        form().setRowVisible(row, isSingle);
    }
    if (isSingle) {
        showPorts(analysis, first);
    }
    form().setRowVisible(m_paths, m_paths->refresh());
}

} // namespace espalier
