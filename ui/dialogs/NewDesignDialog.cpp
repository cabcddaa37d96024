#include "dialogs/NewDesignDialog.h"

#include "blueprint/Generator.h"
#include "model/Words.h"
#include "render/Legend.h"
#include "rules/Rules.h"
#include "widgets/SettingsForm.h"
#include "widgets/Widgets.h"

#include <QDialogButtonBox>
#include <QFrame>
#include <QGridLayout>
#include <QHBoxLayout>
#include <QLabel>
#include <QListWidget>
#include <QPaintEvent>
#include <QPainter>
#include <QPushButton>
#include <QScrollArea>
#include <QSettings>
#include <Qt>

namespace espalier {
namespace {

class PreviewPane : public QWidget {
public:
    PreviewPane(const std::shared_ptr<const Analysis>& built, const Theme& theme)
        : m_built(built), m_theme(theme) {
        setMinimumSize(380, 260);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.fillRect(rect(), m_theme.canvas);
        if (m_built) {
            const bool hasRails = m_built->summary.networks.front().rails > 0;
            paintFigure(painter, rect().adjusted(6, 6, -6, 0), m_built->picture,
                        {.theme = &m_theme, .colorBy = hasRails ? ColorBy::Rails : ColorBy::Load});
        }
    }

private:
    const std::shared_ptr<const Analysis>& m_built;
    const Theme& m_theme;
};

/// The dialog offers each blueprint as the user last set it.
Settings rememberedSettings(const QString& blueprint) {
    Settings settings;
    const QVariantMap stored = QSettings().value("newDesign/" + blueprint).toMap();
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
    QSettings().setValue("newDesign/" + blueprint, stored);
    QSettings().setValue("newDesign/last", blueprint);
}

} // namespace

NewDesignDialog::NewDesignDialog(const Workspace& workspace, QWidget* parent)
    : QDialog(parent), m_workspace(workspace), m_blueprints(new QListWidget),
      m_summary(widgets::label({}, widgets::Tone::Muted)), m_formArea(new QScrollArea),
      m_preview(new PreviewPane(m_built, workspace.theme())),
      m_counts(widgets::label({}, widgets::Tone::Strong, "counts")),
      m_problem(widgets::label({}, widgets::Tone::Alarm, "problem")),
      m_command(widgets::label({}, widgets::Tone::Muted)) {
    setWindowTitle(tr("New design"));
    resize(1180, 640);
    m_blueprints->setObjectName("blueprints");
    m_blueprints->setAccessibleName(tr("Blueprints"));
    m_blueprints->setFixedWidth(200);
    for (const Blueprint& blueprint : blueprints()) {
        m_blueprints->addItem(blueprint.title);
    }
    m_formArea->setWidgetResizable(true);
    m_formArea->setFrameShape(QFrame::NoFrame);
    m_formArea->setFixedWidth(300);
    m_command->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* buttons = widgets::okAndCancel(*this, tr("Create"));
    m_create = buttons->button(QDialogButtonBox::Ok);
    auto* layout = new QGridLayout(this);
    layout->setHorizontalSpacing(14);
    layout->addWidget(m_blueprints, 0, 0, 4, 1);
    layout->addWidget(m_summary, 0, 1, 1, 2);
    layout->addWidget(m_formArea, 1, 1, 3, 1);
    layout->addWidget(m_preview, 1, 2);
    layout->addWidget(m_counts, 2, 2);
    layout->addWidget(m_problem, 3, 2);
    auto* foot = new QHBoxLayout;
    foot->addWidget(m_command, 1);
    foot->addWidget(buttons);
    layout->addLayout(foot, 4, 0, 1, 3);
    layout->setRowStretch(1, 1);
    layout->setColumnStretch(2, 1);

    connect(m_blueprints, &QListWidget::currentRowChanged, this, &NewDesignDialog::showBlueprint);
    const auto last =
        std::ranges::find(blueprints(), QSettings().value("newDesign/last").toString(), &Blueprint::id);
    // The rows were measured before the list was in a dialog, and so without the style sheet's padding.
    m_blueprints->ensurePolished();
    m_blueprints->doItemsLayout();
    m_blueprints->setCurrentRow(last == blueprints().end() ? 0
                                                           : static_cast<int>(last - blueprints().begin()));
}

void NewDesignDialog::showBlueprint() {
    const Blueprint& blueprint = blueprints()[m_blueprints->currentRow()];
    m_summary->setText(blueprint.summary);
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
    m_create->setEnabled(false);
    m_counts->setText(tr("Building…"));
    m_problem->clear();
    m_command->setText("espalier-cli new " + id +
                       (settings.values().isEmpty()
                            ? QString()
                            : QString(' ' + settings.toString()).replace(' ', " --set ")) +
                       " -o design.espalier");
    m_builder.start(
        [this, id, settings, catalog = m_workspace.catalog()](const Cancellation& cancellation) {
            const Design design = generate(id, settings, catalog);
            cancellation.throwIfRequested();
            return
                [this, built = analyze(design, {design.mainNetwork()}, cancellation)] { showBuilt(built); };
        },
        [this](const QString& message) {
            showBuilt(nullptr);
            m_problem->setText(message);
        });
}

void NewDesignDialog::showBuilt(const std::shared_ptr<const Analysis>& built) {
    m_built = built;
    m_preview->update();
    m_create->setEnabled(built != nullptr);
    m_counts->clear();
    if (!built) {
        return;
    }
    const Summary& summary = built->summary;
    std::vector<Text> lines{
        Text::join({summary.gpus > 0 ? words::gpus(summary.gpus) : Text(), words::nodes(summary.nodes),
                    words::units(summary.units), words::racks(summary.racks)})};
    for (const NetworkSummary& counts : summary.networks) {
        lines.push_back(Text::tr("%1: %2").with(
            words::network(design().networks[counts.id].purpose),
            Text::join({words::switches(counts.leaves, leafTier), words::switches(counts.spines, spineTier),
                        counts.cores > 0 ? words::switches(counts.cores, coreTier) : Text(),
                        words::links(counts.links)})));
    }
    m_counts->setText(Text::join(lines, "\n").str());
    const auto finding = std::ranges::find_if(
        built->findings.open, [](const Finding& open) { return open.rule->severity != Severity::Note; });
    if (finding != built->findings.open.end()) {
        m_problem->setText(Text::tr("%1: %2").with(tally(built->findings), finding->title).str());
    }
}

} // namespace espalier
