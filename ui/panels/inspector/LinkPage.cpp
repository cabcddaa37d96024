#include "panels/inspector/LinkPage.h"

#include "base/Language.h"
#include "base/Numbers.h"
#include "canvas/Hit.h"
#include "edit/LinkEdits.h"
#include "edit/RoomEdits.h"
#include "insight/Bottlenecks.h"
#include "model/Words.h"
#include "widgets/Widgets.h"

#include <QAbstractItemView>
#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>

namespace espalier {

LinkPage::LinkPage(Document& document)
    : InspectorPage(document), m_lower(addEnd(Side::A, tr("From"), "from")),
      m_upper(addEnd(Side::B, tr("To"), "to")), m_pick(new QComboBox), m_medium(new QComboBox),
      m_cable(widgets::label({}, widgets::Tone::Muted, "cable")),
      m_locked(new QCheckBox(tr("Locked: nothing moves it"))),
      m_fillersTitle(widgets::label({}, widgets::Tone::Strong)),
      m_fillers(widgets::label({}, widgets::Tone::Muted, "fillers")) {
    m_pick->setObjectName("pickLink");
    m_pick->setAccessibleName(tr("Pick one link"));
    m_pick->setPlaceholderText(tr("Pick one…"));
    m_pick->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_locked->setObjectName("locked");
    form().addRow(m_pick);
    addCableControls();
    form().addRow(m_locked);
    form().addRow(widgets::button(tr("Delete"), "deleteLinks", [this] {
        this->document().edit(tr("Delete %1").arg(words::links(countOf(links())).str()),
                              [this](const Design& design) { return removeLinks(design, links()); });
    }));
    form().addRow(m_fillersTitle);
    form().addRow(m_fillers);
    connect(m_pick, &QComboBox::activated, this,
            [this] { this->document().select({.links = {LinkId(m_pick->currentData().toInt())}}); });
    connect(m_locked, &QCheckBox::clicked, this, [this](bool lock) {
        this->document().edit(
            (lock ? tr("Lock %1") : tr("Unlock %1")).arg(words::links(countOf(links())).str()),
            [&](const Design& design) { return lockLinks(design, links(), lock); });
    });
}

std::vector<LinkId> LinkPage::links() const {
    return {shown().links.begin(), shown().links.end()};
}

LinkPage::EndControls LinkPage::addEnd(Side side, const QString& label, const QString& name) {
    const EndControls controls{addField(label, name + "Device",
                                        [this, side](const Design& design, const QString& text) {
                                            return links().size() == 1
                                                       ? moveLinkEnd(design, links().front(), side,
                                                                     design.endNamed(text.trimmed()))
                                                       : design;
                                        }),
                               new QComboBox};
    controls.port->setObjectName(name + "Port");
    controls.port->setAccessibleName(tr("%1: port").arg(label));
    controls.port->setPlaceholderText("UNASSIGNED");
    controls.port->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    widgets::ignoreWheel(controls.port);
    form().addRow(tr("Port"), controls.port);
    connect(controls.port, &QComboBox::activated, this, [this, side](int port) {
        if (!document().isAnalyzed() || !isUpToDate() || links().size() != 1) {
            return;
        }
        const Link& link = design().links[links().front()];
        const DeviceId device = endOf(link, side).device;
        const LinkEnd to{device, design().devices[device].equipment->ports()[port].id};
        if (to != endOf(link, side)) {
            document().edit(
                tr("Move %1 to %2").arg(design().labelOf(link), design().portName(to)),
                [&, id = link.id](const Design& design) { return moveLinkEnd(design, id, side, to); });
        }
    });
    return controls;
}

void LinkPage::showEnd(const FabricIndex& index, const Link& link, const LinkEnd& end,
                       const EndControls& controls) {
    const Device& device = design().devices[end.device];
    widgets::show(controls.device, device.name);
    controls.port->clear();
    for (const PortInfo& port : device.equipment->ports()) {
        const LinkId occupant = linkOn(index, {device.id, port.id});
        Text state;
        if (!occupant.valid()) {
            state = Text::tr("free");
        } else if (occupant != link.id) {
            state = Text::tr("taken");
        }
        const Text rail = port.rail.valid() ? Text::tr("rail %1").with(port.rail.value()) : Text();
        controls.port->addItem(Text::join({port.name, rail, state}).str());
    }
    controls.port->setCurrentIndex(device.equipment->indexOf(end.port));
}

void LinkPage::refresh(const Analysis& analysis) {
    constexpr int maxToPick = 300;
    const std::vector<LinkId> ids = links();
    const bool isSingle = ids.size() == 1;
    const LinkId busiestLink =
        std::ranges::max(ids, {}, [&](LinkId id) { return analysis.picture.loads().links[id].worst(); });
    const float busiestLoad = analysis.picture.loads().links[busiestLink].worst();
    explain(busiestLink);
    showCable(ids);
    for (QWidget* row :
         std::initializer_list<QWidget*>{m_lower.device, m_lower.port, m_upper.device, m_upper.port}) {
        form().setRowVisible(row, isSingle);
    }
    form().setRowVisible(m_pick, !isSingle && countOf(ids) <= maxToPick);
    m_locked->setChecked(std::ranges::all_of(ids, [this](LinkId id) { return design().links[id].locked; }));
    if (isSingle) {
        const Link& link = design().links[ids.front()];
        const LinkLoad& load = analysis.picture.loads().links[link.id];
        setHeading(
            design().labelOf(link),
            Text::join({design().speedOf(link).known() ? describe(design().speedOf(link)) : Text(),
                        load.works()
                            ? Text::tr("load %1 up, %2 down").with(percent(load.up), percent(load.down))
                            : Text(),
                        link.handMade ? Text::tr("made by hand") : Text()}));
        showEnd(analysis.picture.index(), link, link.a, m_lower);
        showEnd(analysis.picture.index(), link, link.b, m_upper);
        return;
    }
    setHeading(words::links(countOf(ids)),
               busiestLoad < 0 ? Text() : Text::tr("The busiest is at %1.").with(percent(busiestLoad)));
    m_pick->clear();
    if (countOf(ids) <= maxToPick) {
        for (const LinkId id : ids) {
            const Link& link = design().links[id];
            m_pick->addItem(
                Text::tr("%1 to %2").with(words::end(design(), link.a), words::end(design(), link.b)).str(),
                id.value());
        }
    }
    m_pick->view()->setMinimumWidth(m_pick->view()->sizeHintForColumn(0) + 30);
    m_pick->setCurrentIndex(-1);
}

void LinkPage::explain(LinkId link) {
    m_fillersTitle->setText(tr("What fills %1").arg(design().labelOf(design().links[link])));
    m_fillers->setText("…");
    m_explainer.start(
        [this, link, analysis = document().analysis()](const Cancellation& cancellation) {
            const Text text = explainLoad(Scenario(analysis->picture.index(), analysis->traffic),
                                          analysis->picture.loads(), link, cancellation);
            return [this, text] { m_fillers->setText(text.str()); };
        },
        [this](const QString& message) { m_fillers->setText(message); });
}

void LinkPage::addCableControls() {
    m_medium->setObjectName("medium");
    m_medium->setAccessibleName(tr("Medium"));
    for (const QString& name : mediaNames.all()) {
        m_medium->addItem(translatedName(Vocabulary::Value, name), name);
    }
    widgets::ignoreWheel(m_medium);
    form().addRow(tr("Medium"), m_medium);
    connect(m_medium, &QComboBox::activated, this, [this] {
        commit(tr("Medium"), m_medium->currentData().toString(),
               [this](const Design& design, const QString& name) {
                   return chooseCable(design, links(), mediaNames.parse(name), {});
               });
    });
    m_length = addField(tr("Length, m"), "length", [this](const Design& design, const QString& text) {
        return chooseCable(design, links(), {},
                           Metres(text.trimmed().isEmpty()
                                      ? 0
                                      : numberIn(text, tr("The length"), 0, limits::metres, false)));
    });
    m_length->setPlaceholderText(tr("by the route"));
    form().addRow(m_cable);
}

void LinkPage::showCable(const std::vector<LinkId>& ids) {
    const auto choiceOf = [this](LinkId id) {
        return design().cableChoices.contains(id) ? design().cableChoices[id] : CableChoice();
    };
    const CableChoice first = choiceOf(ids.front());
    const auto allShare = [&](auto member) {
        return std::ranges::all_of(ids, [&](LinkId id) { return choiceOf(id).*member == first.*member; });
    };
    m_medium->setCurrentIndex(allShare(&CableChoice::media) ? static_cast<int>(first.media) : -1);
    widgets::show(m_length, first.length.known() && allShare(&CableChoice::length)
                                ? QString::number(first.length.value())
                                : QString());
    form().setRowVisible(m_cable, ids.size() == 1);
    m_cable->setText(Text::join(describeCabling(design(), document().cables(), ids.front()), "\n").str());
}

} // namespace espalier
