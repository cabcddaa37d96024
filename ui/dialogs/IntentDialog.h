#pragma once

#include "base/Settings.h"

#include <QDialog>

namespace espalier {

class DesignPreview;
class Document;
class SettingsForm;

/// Reopens the settings that the network in view was generated from, and applies the changed settings.
class IntentDialog : public QDialog {
    Q_OBJECT

public:
    IntentDialog(Document& document, QWidget* parent);

    void accept() override;

private:
    [[nodiscard]] Settings changes() const;
    void rebuild();

    Document& m_document;
    SettingSpecs m_specs;
    Settings m_original;
    SettingsForm* m_form;
    DesignPreview* m_preview;
};

} // namespace espalier
