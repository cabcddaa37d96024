#pragma once

#include "catalog/Catalog.h"

#include <QDialog>

class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;

namespace espalier {

/// Describes a switch, node or NIC. It writes the JSON of a catalog entry, so the same reader checks both.
class HardwareForm : public QDialog {
    Q_OBJECT

public:
    HardwareForm(const Catalog& catalog, QWidget* parent);

    /// Once accepted.
    [[nodiscard]] const HardwarePtr& hardware() const { return m_hardware; }

    void accept() override;

private:
    void addField(const QString& key, const QString& label, const QString& example, const QStringList& kinds);
    void showKind();
    [[nodiscard]] QByteArray json() const;

    QFormLayout* m_form;
    QComboBox* m_kind;
    QComboBox* m_nic;
    QComboBox* m_standing;
    std::map<QString, std::pair<QLineEdit*, QStringList>> m_fields; ///< With the kinds that have them.
    QLabel* m_problem;
    HardwarePtr m_hardware;
};

} // namespace espalier
