#include "panels/inspector/DesignPage.h"

#include "model/Words.h"
#include "panels/inspector/TierTableView.h"
#include "widgets/Widgets.h"

#include <QCheckBox>
#include <QLabel>
#include <QLineEdit>

namespace espalier {

DesignPage::DesignPage(Document& document)
    : InspectorPage(document), m_title(addField(tr("Title"), "designTitle", setTitle)),
      m_network(widgets::label({}, widgets::Tone::Strong)),
      m_counts(widgets::label({}, widgets::Tone::Muted)), m_tiers(new TierTableView(document)),
      m_railOnly(new QCheckBox(tr("Rail-only: leave the rails unjoined"))) {
    m_network->setContentsMargins(0, 8, 0, 0);
    form().addRow(m_network);
    form().addRow(m_counts);
    form().addRow(m_tiers);
    QLabel* heading = widgets::label(tr("Targets, which move no link"), widgets::Tone::Strong);
    heading->setContentsMargins(0, 8, 0, 0);
    form().addRow(heading);
    m_ratio =
        addTarget(tr("Target down:up"), "targetRatio", [](NetworkTargets& targets, const QString& text) {
            targets.oversubscription = numberIn(text, tr("The target"), 0.25, 100, false);
        });
    m_spare =
        addTarget(tr("Spare ports, %"), "targetSpare", [](NetworkTargets& targets, const QString& text) {
            targets.sparePercent = numberIn(text, tr("Spare ports"), 0, 90, false);
        });
    m_planned =
        addTarget(tr("Planned SUs"), "plannedUnits", [](NetworkTargets& targets, const QString& text) {
            targets.plannedUnits =
                text.trimmed().isEmpty() ? 0 : static_cast<int>(numberIn(text, tr("Planned SUs"), 0, 4096));
        });
    m_planned->setToolTip(widgets::toolTip(tr(
        "Complete fabric then builds the spines and cores for this many, so that growth moves no cable.")));
    form().addRow(m_railOnly);
    connect(m_railOnly, &QCheckBox::clicked, this, [this](bool on) {
        this->document().edit(tr("Change rail-only"), [on, network = shownNetwork()](const Design& design) {
            NetworkTargets targets = targetsOf(design.networks[network]);
            targets.railOnly = on;
            return setTargets(design, network, targets);
        });
    });
}

QLineEdit* DesignPage::addTarget(const QString& label, const QString& name,
                                 const std::function<void(NetworkTargets&, const QString&)>& set) {
    return addField(label, name, [this, set](const Design& design, const QString& text) {
        NetworkTargets targets = targetsOf(design.networks[shownNetwork()]);
        set(targets, text);
        return setTargets(design, shownNetwork(), targets);
    });
}

void DesignPage::refresh(const Analysis& analysis) {
    const Summary& summary = analysis.summary;
    const Network& network = design().networks[shownNetwork()];
    const NetworkSummary& counts = summary.network(network.id);
    setHeading(design().title, Text::join({describeSize(summary), describeAppliances(summary)}, "\n"));
    widgets::show(m_title, design().title);
    m_network->setText(tr("%1 network").arg(words::network(network).str()));
    m_counts->setText(
        Text::join(
            {Text::join({words::switches(counts.leaves, leafTier), words::switches(counts.spines, spineTier),
                         counts.cores > 0 ? words::switches(counts.cores, coreTier) : Text()}),
             Text::tr("%1 · %2 of %3 used")
                 .with(words::links(counts.links), counts.portsUsed, words::ports(counts.portsInstalled))},
            "\n")
            .str());
    form().setRowVisible(m_tiers, counts.leaves > 0);
    m_tiers->showTiers(analysis.picture.index(), network.id);
    widgets::show(m_ratio, words::ratio(network.oversubscription).str());
    widgets::show(m_spare, QString::number(network.spec.sparePercent));
    widgets::show(m_planned,
                  network.spec.plannedUnits ? QString::number(*network.spec.plannedUnits) : QString());
    form().setRowVisible(m_railOnly, counts.rails > 1 || network.spec.railOnly);
    m_railOnly->setChecked(network.spec.railOnly);
}

} // namespace espalier
