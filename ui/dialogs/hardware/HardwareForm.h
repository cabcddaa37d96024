#pragma once

#include "catalog/Catalog.h"
#include "dialogs/hardware/JsonForm.h"

#include <QDialog>

class QLabel;
class QTabWidget;

namespace espalier {

/// Edits a catalog entry of any kind. The form produces catalog JSON, so one reader checks forms and files.
class HardwareForm : public QDialog {
    Q_OBJECT

public:
    /// `start` is the entry to begin from, and `notes` are shown beside the form.
    HardwareForm(const Catalog& catalog, const QJsonObject& start, const std::vector<Text>& notes,
                 QWidget* parent);

    /// Valid once the dialog is accepted.
    [[nodiscard]] const HardwarePtr& hardware() const { return m_hardware; }

    void accept() override;

private:
    JsonForm* section(std::vector<JsonForm::Field> fields, const QJsonObject& initial);
    void addCageBank(const QJsonObject& initial);
    void refresh();
    [[nodiscard]] QString kind() const;
    [[nodiscard]] QJsonObject entry() const;
    /// Throws for an entry that is not valid.
    [[nodiscard]] HardwarePtr read() const;

    const Catalog& m_catalog;
    JsonForm* m_head;
    QTabWidget* m_cageBanks;
    JsonForm* m_nic;
    JsonForm* m_medium;
    JsonForm* m_module;
    JsonForm* m_figures;
    QLabel* m_facts;
    QLabel* m_problem;
    HardwarePtr m_hardware;
};

} // namespace espalier
