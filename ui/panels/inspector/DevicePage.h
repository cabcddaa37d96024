#pragma once

#include "panels/inspector/InspectorPage.h"

class QComboBox;

namespace espalier {

class PortsView;

/// Edits one device or many at once. A field that differs among them is blank until something is entered.
class DevicePage : public InspectorPage {
    Q_OBJECT

public:
    explicit DevicePage(Document& document);

    void refresh(const Analysis& analysis) override;

private:
    [[nodiscard]] std::vector<DeviceId> devices() const;
    QComboBox* addChoice(const QString& label, const QString& name,
                         const std::function<Design(const Design&, const QString&)>& apply);
    /// Empty where the devices differ.
    [[nodiscard]] QString common(const std::function<QString(const Device&)>& textOf) const;
    void fillModels(bool switches);
    void fillModes(const Device& first);
    void showPorts(const Analysis& analysis, const Device& device);

    QLineEdit* m_name;
    QComboBox* m_model;
    QComboBox* m_mode;
    QLineEdit* m_rails;
    QLineEdit* m_plane;
    QLineEdit* m_down;
    QLineEdit* m_up;
    QLineEdit* m_notes;
    QLabel* m_budgetTitle;
    PortsView* m_ports;
    QLabel* m_budget;
};

} // namespace espalier
