#include "widgets/SettingsDialog.h"

#include "catalog/Catalog.h"
#include "widgets/SettingsForm.h"
#include "widgets/Widgets.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QVBoxLayout>

namespace espalier {

std::optional<Settings> askSettings(QWidget* parent, const QString& title, const SettingSpecs& specs,
                                    const Settings& initial, const QString& note, const QString& refusal) {
    QDialog dialog(parent);
    dialog.setWindowTitle(title);
    dialog.setMinimumWidth(380);
    auto* form = new SettingsForm(specs, Catalog::builtIn(), initial);
    auto* layout = new QVBoxLayout(&dialog);
    layout->addWidget(form);
    if (!note.isEmpty()) {
        layout->addWidget(widgets::label(note, widgets::Tone::Muted));
    }
    if (!refusal.isEmpty()) {
        layout->addWidget(widgets::label(refusal, widgets::Tone::Alarm));
    }
    layout->addWidget(widgets::okAndCancel(dialog));
    return dialog.exec() == QDialog::Accepted ? std::optional(form->settings()) : std::nullopt;
}

} // namespace espalier
