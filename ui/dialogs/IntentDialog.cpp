#include "dialogs/IntentDialog.h"

#include "dialogs/DesignPreview.h"
#include "document/Document.h"
#include "edit/Restate.h"
#include "model/FabricSettings.h"
#include "model/Words.h"
#include "widgets/SettingsForm.h"
#include "widgets/Widgets.h"

#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>

namespace espalier {

IntentDialog::IntentDialog(Document& document, QWidget* parent)
    : QDialog(parent), m_document(document),
      m_specs(intentSettings(document.design(), document.view().network)),
      m_original(intentOf(document.design(), document.view().network)),
      m_form(new SettingsForm(m_specs, document.design().withOwnModels(document.workspace().catalog()),
                              m_original)),
      m_preview(new DesignPreview(document.theme())) {
    setWindowTitle(tr("Settings of the %1 network")
                       .arg(words::network(document.design().networks[document.view().network]).str()));
    resize(1100, 640);
    QScrollArea* settings = widgets::scrolled(m_form);
    settings->setFixedWidth(350);
    auto* buttons = widgets::okAndCancel(*this, tr("Apply…"));
    auto* layout = new QGridLayout(this);
    layout->setHorizontalSpacing(14);
    layout->addWidget(settings, 0, 0);
    layout->addWidget(m_preview, 0, 1);
    layout->addWidget(buttons, 1, 0, 1, 2);
    layout->setColumnStretch(1, 1);
    connect(m_preview, &DesignPreview::readyChanged, buttons->button(QDialogButtonBox::Ok),
            &QWidget::setEnabled);
    connect(m_form, &SettingsForm::changed, this, &IntentDialog::rebuild);
    rebuild();
}

Settings IntentDialog::changes() const {
    Settings changed;
    for (const SettingSpec& spec : m_specs) {
        const QString oldValue = m_original.has(spec.id) ? m_original.text(spec.id) : spec.fallback;
        const QString newValue =
            m_form->settings().has(spec.id) ? m_form->settings().text(spec.id) : spec.fallback;
        if (newValue != oldValue) {
            changed.set(spec.id, newValue.isEmpty() ? QString(automaticValue) : newValue);
        }
    }
    return changed;
}

void IntentDialog::rebuild() {
    const NetworkId network = m_document.view().network;
    m_preview->build(
        [design = m_document.design(), network, changed = changes(),
         catalog = m_document.workspace().catalog()] {
            if (changed.values().isEmpty()) {
                return design;
            }
            return tryEdit(
                       design,
                       [&](const Design& before) { return restate(before, network, changed, catalog); },
                       Locks::Unlock)
                .design;
        },
        network);
}

void IntentDialog::accept() {
    const Settings changed = changes();
    const Edit edit = [&](const Design& design) {
        return restate(design, m_document.view().network, changed, m_document.workspace().catalog());
    };
    if (changed.values().isEmpty() ||
        m_document.edit(tr("Change %1").arg(changed.toString()), edit, Preview::Always)) {
        QDialog::accept();
    }
}

} // namespace espalier
