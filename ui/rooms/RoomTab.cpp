#include "rooms/RoomTab.h"

#include "base/Numbers.h"
#include "model/Words.h"
#include "rooms/FloorView.h"
#include "rooms/PartsTable.h"
#include "rooms/RacksView.h"
#include "widgets/Widgets.h"

#include <QAction>
#include <QButtonGroup>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QRadioButton>
#include <QRegularExpression>
#include <QVBoxLayout>

namespace espalier {

RoomTab::RoomTab(Document& document, QWidget* view, const QString& hint, std::vector<ActionId> commands)
    : m_document(document), m_totals(widgets::label({}, widgets::Tone::Plain, view->objectName() + "Totals")),
      m_bar(new QHBoxLayout), m_commands(std::move(commands)) {
    m_bar->setContentsMargins(12, 6, 9, 6);
    m_bar->addWidget(widgets::label(hint, widgets::Tone::Muted), 1);
    m_totals->setContentsMargins(12, 5, 12, 5);
    if (auto* room = qobject_cast<RoomView*>(view)) {
        m_bar->addWidget(widgets::button(tr("Fit"), "fitRoom", [room] { room->fit(); }));
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(m_bar);
    layout->addWidget(view, 1);
    layout->addWidget(m_totals);
    connect(&document, &Document::designChanged, this, &RoomTab::refresh);
}

void RoomTab::addControls(QLayout* controls) {
    controls->setContentsMargins(12, 0, 9, 6);
    static_cast<QVBoxLayout*>(layout())->insertLayout(1, controls);
}

void RoomTab::showEvent(QShowEvent* /*event*/) {
    // The buttons are added once, on the first show, when the window's actions exist.
    for (const ActionId id : std::exchange(m_commands, {})) {
        QAction* action = actionOf(*this, id);
        // A Chinese menu gives its key as in "(&H)", which means nothing on a button.
        const QString text = action->iconText().remove(QRegularExpression(R"(\([A-Z]\))"));
        m_bar->addWidget(widgets::button(text, actionNames(id) + "Button", [action] { action->trigger(); }));
    }
    refresh();
}

void RoomTab::refresh() {
    if (!isVisible()) {
        return;
    }
    const Design& design = m_document.design();
    const Cables& cables = m_document.cables();
    std::map<const CablePart*, int> byPart;
    const Metres total = cables.totalLength();
    Metres longest;
    for (const Cable& cable : cables.all) {
        ++byPart[cable.part];
        longest = std::max(longest, cables.lengthOf(cable));
    }
    std::map<QString, int> byKind;
    for (const auto& [part, count] : byPart) {
        byKind[abbreviationOf(*part)] += count;
    }
    byKind.erase(QString());
    std::vector<Text> parts;
    for (const auto& [kind, count] : byKind) {
        parts.push_back(Text::tr("%1 × %2").with(count, kind));
    }
    const Bill bill = billOf(design, cables);
    m_totals->setText(
        Text::join({Text::join(parts, ", "),
                    total.known()
                        ? Text::tr("%1 of cable, the longest %2").with(describe(total), describe(longest))
                        : Text(),
                    describePower(bill), describeCost(bill),
                    bill.unspecified > 0 ? Text::tr("%1 have no known part, and are in neither total")
                                               .with(words::cables(bill.unspecified))
                                         : Text()})
            .str());
    emit billChanged(bill);
}

RoomTab* makeRacksTab(Document& document) {
    return new RoomTab(
        document, new RacksView(document),
        RoomTab::tr("Drag a device to another slot. Double-click a rack for its limits. The wheel zooms."),
        {ActionId::ArrangeRoom});
}

RoomTab* makeFloorTab(Document& document) {
    auto* floor = new FloorView(document);
    auto* tab = new RoomTab(document, floor,
                            RoomTab::tr("Shift-drag selects racks. Right-click pins them. Trays are yellow."),
                            {ActionId::HallSettings, ActionId::RoomSettings, ActionId::ArrangeRoom});
    auto* controls = new QHBoxLayout;
    auto* tools = new QButtonGroup(tab);
    const std::array<std::pair<QString, QString>, 4> titles{{{"moveRacks", RoomTab::tr("Move racks")},
                                                             {"drawHall", RoomTab::tr("Draw the hall")},
                                                             {"blockPlaces", RoomTab::tr("Block places")},
                                                             {"addRacks", RoomTab::tr("Add empty racks")}}};
    for (const auto& [name, title] : titles) {
        auto* button = new QRadioButton(title);
        button->setObjectName(name);
        button->setChecked(tools->buttons().isEmpty());
        tools->addButton(button, countOf(tools->buttons()));
        controls->addWidget(button);
        controls->addSpacing(10);
    }
    QObject::connect(tools, &QButtonGroup::idClicked, floor,
                     [floor](int tool) { floor->setTool(static_cast<FloorView::Tool>(tool)); });
    auto* coloring = new QComboBox;
    coloring->setObjectName("floorColors");
    coloring->setAccessibleName(RoomTab::tr("Color by"));
    for (const QString& name : floorColoringNames.all()) {
        coloring->addItem(describe(floorColoringNames.parse(name)).str(), name);
    }
    QObject::connect(coloring, &QComboBox::currentIndexChanged, floor,
                     [floor](int chosen) { floor->setColoring(static_cast<FloorColoring>(chosen)); });
    controls->addStretch();
    controls->addWidget(new QLabel(RoomTab::tr("Color by")));
    controls->addSpacing(8);
    controls->addWidget(coloring);
    tab->addControls(controls);
    return tab;
}

RoomTab* makePartsTab(Document& document) {
    auto* table = new PartsTable(document);
    auto* tab = new RoomTab(document, table,
                            RoomTab::tr("Counted from the links and cages. Double-click a price to type it."),
                            {ActionId::MediaPolicy, ActionId::RoomSettings, ActionId::LoadPrices});
    QObject::connect(tab, &RoomTab::billChanged, table, &PartsTable::showBill);
    return tab;
}

} // namespace espalier
