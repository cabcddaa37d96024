#pragma once

#include "edit/DeviceEdits.h"

namespace espalier {

/// A property of devices that the inspector and the command line both show and change as text.
struct DeviceProperty {
    /// A value and its title.
    using Choices = std::vector<std::pair<QString, QString>>;

    QString id;
    Text label;
    Text help;
    std::function<bool(const Device&)> appliesTo;
    std::function<QString(const Design&, const Device&)> get;
    std::function<Design(Design, const Devices&, const QString&, const Catalog&)> set;
    /// Null for free text.
    std::function<Choices(const Design&, const Device&, const Catalog&)> choices;
};

const std::vector<DeviceProperty>& deviceProperties();

/// Throws for a value that is not valid, or a device that lacks the property.
Design setProperty(const Design& design, const Devices& devices, const DeviceProperty& property,
                   const QString& value, const Catalog& catalog);

} // namespace espalier
