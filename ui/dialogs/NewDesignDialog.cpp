#include "dialogs/NewDesignDialog.h"

#include "base/Language.h"
#include "blueprint/Generator.h"
#include "widgets/SettingsForm.h"
#include "widgets/UserSettings.h"
#include "widgets/Widgets.h"

#include <QDialogButtonBox>
#include <QFrame>
#include <QGridLayout>
#include <QHBoxLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QScrollArea>
#include <Qt>

namespace espalier {
namespace {

/// The dialog offers each blueprint as the user last set it.
Settings rememberedSettings(const QString& blueprint) {
    Settings settings;
    const QVariantMap stored = remembered::settingsOfBlueprint(blueprint).load();
    for (const auto& [key, value] : stored.asKeyValueRange()) {
        settings.set(key, value.toString());
    }
    return settings;
}

void remember(const QString& blueprint, const Settings& settings) {
    QVariantMap stored;
    for (const auto& [key, value] : settings.values().asKeyValueRange()) {
        stored[key] = value;
    }
    remembered::settingsOfBlueprint(blueprint).save(stored);
    remembered::lastBlueprint.save(blueprint);
}

} // namespace

NewDesignDialog::NewDesignDialog(const Workspace& workspace, QWidget* parent)
    : QDialog(parent), m_workspace(workspace), m_blueprints(new QListWidget),
      m_summary(widgets::label({}, widgets::Tone::Muted)), m_formArea(new QScrollArea),
      m_preview(new DesignPreview(workspace.theme())), m_command(widgets::label({}, widgets::Tone::Muted)) {
    setWindowTitle(tr("New design"));
    resize(1180, 640);
    m_blueprints->setObjectName("blueprints");
    m_blueprints->setAccessibleName(tr("Blueprints"));
    m_blueprints->setFixedWidth(240);
    for (const Blueprint& blueprint : blueprints()) {
        m_blueprints->addItem(translatedName(Vocabulary::Blueprint, blueprint.title));
    }
    m_formArea->setWidgetResizable(true);
    m_formArea->setFrameShape(QFrame::NoFrame);
    m_formArea->setFixedWidth(340);
    m_command->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* buttons = widgets::okAndCancel(*this, tr("Create"));
    connect(m_preview, &DesignPreview::readyChanged, buttons->button(QDialogButtonBox::Ok),
            &QWidget::setEnabled);
    auto* layout = new QGridLayout(this);
    layout->setHorizontalSpacing(14);
    layout->addWidget(m_blueprints, 0, 0, 4, 1);
    layout->addWidget(m_summary, 0, 1, 1, 2);
    layout->addWidget(m_formArea, 1, 1, 3, 1);
    layout->addWidget(m_preview, 1, 2, 3, 1);
    auto* foot = new QHBoxLayout;
    foot->addWidget(m_command, 1);
    foot->addWidget(buttons);
    layout->addLayout(foot, 4, 0, 1, 3);
    layout->setRowStretch(1, 1);
    layout->setColumnStretch(2, 1);

    connect(m_blueprints, &QListWidget::currentRowChanged, this, &NewDesignDialog::showBlueprint);
    const auto last = std::ranges::find(blueprints(), remembered::lastBlueprint.load(), &Blueprint::id);
    // The rows were measured before the list was in a dialog, and so without the style sheet's padding.
    m_blueprints->ensurePolished();
    m_blueprints->doItemsLayout();
    m_blueprints->setCurrentRow(last == blueprints().end() ? 0
                                                           : static_cast<int>(last - blueprints().begin()));
}

void NewDesignDialog::showBlueprint() {
    const Blueprint& blueprint = blueprints()[m_blueprints->currentRow()];
    m_summary->setText(summaryOf(blueprint).str());
    m_form = new SettingsForm(settingsOf(blueprint), m_workspace.catalog(),
                              rememberedSettings(blueprint.id).only(settingsOf(blueprint)));
    m_formArea->setWidget(m_form);
    connect(m_form, &SettingsForm::changed, this, &NewDesignDialog::rebuild);
    rebuild();
}

void NewDesignDialog::rebuild() {
    const QString id = blueprints()[m_blueprints->currentRow()].id;
    const Settings settings = m_form->settings();
    remember(id, settings);
    m_command->setText("espalier-cli new " + id +
                       (settings.values().isEmpty()
                            ? QString()
                            : QString(' ' + settings.toString()).replace(' ', " --set ")) +
                       " -o design.espalier");
    m_preview->build(
        [id, settings, catalog = m_workspace.catalog()] { return generate(id, settings, catalog); });
}

} // namespace espalier
