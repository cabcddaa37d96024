#pragma once

#include "edit/DeviceProperties.h"
#include "panels/inspector/InspectorPage.h"

class QComboBox;

namespace espalier {

class PathSection;
class PortsView;

/// Edits one device or many at once. A field that differs among them is blank until something is entered.
class DevicePage : public InspectorPage {
    Q_OBJECT

public:
    explicit DevicePage(Document& document);

    void refresh(const Analysis& analysis) override;

private:
    [[nodiscard]] Devices devices() const;
    QWidget* addControl(const DeviceProperty& property);
    void showProperty(const DeviceProperty& property, const Devices& ids);
    void showPorts(const Analysis& analysis, const Device& device);

    std::map<QString, QWidget*> m_controls;
    PathSection* m_paths;
    QLabel* m_budgetTitle;
    PortsView* m_ports;
    QLabel* m_budget;
};

} // namespace espalier
