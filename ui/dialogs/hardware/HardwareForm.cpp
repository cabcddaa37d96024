#include "dialogs/hardware/HardwareForm.h"

#include "catalog/HardwareReader.h"
#include "widgets/Widgets.h"

#include <QDialogButtonBox>
#include <QGridLayout>
#include <QJsonArray>
#include <QJsonDocument>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QTabWidget>
#include <QVBoxLayout>

namespace espalier {
namespace {

using Fields = std::vector<JsonForm::Field>;
using FieldType = JsonForm::Type;

const QStringList protocols = QStringList{QString()} + protocolNames.all().mid(1);
const QStringList provenanceChoices{"assumed", "reported", "published"};

JsonForm::Field coolingField(const QString& key, const QString& label) {
    return {key, FieldType::Choice, label, HardwareForm::tr("the usual one"),
            QStringList{QString()} + coolingNames.all().mid(1)};
}

Fields headFields() {
    return {
        {"kind", FieldType::Choice, HardwareForm::tr("Kind"), {}, hardwareKindNames.all()},
        {"name", FieldType::Words, HardwareForm::tr("Name"), "Acme 5100"},
        {"id", FieldType::Words, HardwareForm::tr("Id"), HardwareForm::tr("made from the name")},
        {"maker", FieldType::Words, HardwareForm::tr("Maker")},
        {"note", FieldType::Words, HardwareForm::tr("Note")},
        {"also_named", FieldType::List, HardwareForm::tr("Also named"),
         HardwareForm::tr("in files that are imported")},
        {"chassis", FieldType::Flag, HardwareForm::tr("A chassis"), {}, {}, {"switch"}},
        {"role",
         FieldType::Choice,
         HardwareForm::tr("Role"),
         HardwareForm::tr("by its ports"),
         QStringList{QString()} + applianceRoleNames.all(),
         {"appliance"}},
        {"gpus", FieldType::Number, HardwareForm::tr("GPUs"), "8", {}, {"node"}},
        {"nodes_per_rack", FieldType::Number, HardwareForm::tr("Nodes a rack"), "1", {}, {"node"}},
        {"tray_slots",
         FieldType::Numbers,
         HardwareForm::tr("U of each tray"),
         HardwareForm::tr("where a rack is one machine"),
         {},
         {"node"}},
        {"stock_m", FieldType::Numbers, HardwareForm::tr("Stock lengths, m"), "3, 5, 10", {}, {"medium"}}};
}

Fields cageBankFields(const Catalog& catalog) {
    QStringList nics{QString()};
    for (const HardwarePtr& nic : catalog.choices(HardwareKind::Nic)) {
        nics << nic->id;
    }
    return {
        {"count", FieldType::Number, HardwareForm::tr("Cages"),
         HardwareForm::tr("32; for a node, one for each NIC")},
        {"use", FieldType::Choice, HardwareForm::tr("Use"), HardwareForm::tr("fabric or compute"),
         QStringList{QString()} + purposeNames.all()},
        {"connector", FieldType::Words, HardwareForm::tr("Connector"), "OSFP"},
        coolingField("cooling", HardwareForm::tr("Top of the plug")),
        {"nic",
         FieldType::Choice,
         HardwareForm::tr("NIC"),
         HardwareForm::tr("none: use the modes below"),
         nics,
         {"node"}},
        {"modes", FieldType::List, HardwareForm::tr("Modes"), "2x400G-ethernet, 1x800G-ethernet"},
        {"adapters",
         FieldType::Adapters,
         HardwareForm::tr("Adapters, by rail"),
         HardwareForm::tr("cage:port=alias, like 1:2=mlx5_4"),
         {},
         {"node"}},
        {"standing", FieldType::Choice, HardwareForm::tr("These ports are"), {}, provenanceChoices},
        {"names", FieldType::Words, HardwareForm::tr("Port names"), "swp{cage}"},
        {"split_names", FieldType::Words, HardwareForm::tr("…in a split cage"), "swp{cage}s{port0}"},
        {"labels", FieldType::List, HardwareForm::tr("…or one by one"), "eth0, ib0"},
        {"names_standing", FieldType::Choice, HardwareForm::tr("These names are"), {}, provenanceChoices}};
}

Fields nicFields() {
    return {{"modes", FieldType::List, HardwareForm::tr("Modes"), "1x400G-ethernet, 2x200G-ethernet"},
            {"standing", FieldType::Choice, HardwareForm::tr("These ports are"), {}, provenanceChoices}};
}

Fields mediumFields() {
    return {{"family", FieldType::Choice, HardwareForm::tr("Family"), {}, mediaNames.all().mid(1)},
            {"form", FieldType::Choice, HardwareForm::tr("Form"), {}, cableFormNames.all()},
            {"connectors", FieldType::List, HardwareForm::tr("Connectors"), "OSFP"},
            coolingField("cooling", HardwareForm::tr("Top of the plug")),
            {"leg_connectors", FieldType::List, HardwareForm::tr("Connectors at the other end"),
             HardwareForm::tr("the same")},
            coolingField("leg_cooling", HardwareForm::tr("Top of the other plug")),
            {"protocol", FieldType::Choice, HardwareForm::tr("Protocol"), HardwareForm::tr("any"), protocols},
            {"for_maker", FieldType::Words, HardwareForm::tr("Only for this maker")},
            {"standard", FieldType::Words, HardwareForm::tr("Optical standard"), "dr4"},
            {"least_gbps", FieldType::Number, HardwareForm::tr("From, Gb/s")},
            {"most_gbps", FieldType::Number, HardwareForm::tr("Up to, Gb/s")},
            {"cable", FieldType::Words, HardwareForm::tr("Cable")},
            {"splitter", FieldType::Words, HardwareForm::tr("Splitter")},
            {"suffix", FieldType::Words, HardwareForm::tr("Suffix for the length"), "-{m}M"},
            {"finned", FieldType::Words, HardwareForm::tr("Finned twin module")},
            {"flat", FieldType::Words, HardwareForm::tr("Flat twin module")},
            {"single", FieldType::Words, HardwareForm::tr("Single module")}};
}

Fields moduleFields() {
    return {{"part", FieldType::Words, HardwareForm::tr("Part number"),
             HardwareForm::tr("none for built-in optics")},
            {"standards", FieldType::List, HardwareForm::tr("Optical standards"), "dr4"},
            {"connectors", FieldType::List, HardwareForm::tr("Connectors"), "QSFP-DD"},
            coolingField("cooling", HardwareForm::tr("Top of the plug")),
            {"sockets", FieldType::Number, HardwareForm::tr("Sockets"), "1"},
            {"socket_gbps", FieldType::Number, HardwareForm::tr("Gb/s a socket"), "400"},
            {"least_cage_gbps", FieldType::Number, HardwareForm::tr("Slowest cage, Gb/s")},
            {"protocol", FieldType::Choice, HardwareForm::tr("Protocol"), HardwareForm::tr("any"), protocols},
            {"for_maker", FieldType::Words, HardwareForm::tr("Only for this maker")}};
}

QStringList kindsWith(FigureKind figure) {
    switch (figure) {
    case FigureKind::Height:
    case FigureKind::TypicalPower:
    case FigureKind::Weight:
    case FigureKind::BusbarWeight:
        return {"switch", "node", "nic", "manager", "appliance"};
    case FigureKind::MaxPower:
        return {"switch", "node", "nic", "manager", "appliance", "module"};
    case FigureKind::LegPower:
        return {"module"};
    case FigureKind::Reach:
    case FigureKind::TwinEndPower:
    case FigureKind::SingleEndPower:
        return {"medium"};
    case FigureKind::MostPorts:
        return {"switch"};
    case FigureKind::ReadThroughput:
        return {"appliance"};
    default:
        return {"node"};
    }
}

/// A figure that `start` already has is shown for every kind of entry.
Fields figureFields(const QJsonObject& start) {
    Fields fields;
    for (const QString& key : figureNames.all()) {
        const FigureKind figure = figureNames.parse(key);
        fields.push_back({key, FieldType::Figure, labelOf(figure).str(), HardwareForm::tr("unknown"),
                          provenanceChoices, start.contains(key) ? QStringList() : kindsWith(figure)});
    }
    return fields;
}

} // namespace

HardwareForm::HardwareForm(const Catalog& catalog, const QJsonObject& start, const std::vector<Text>& notes,
                           QWidget* parent)
    : QDialog(parent), m_catalog(catalog), m_head(section(headFields(), start)), m_cageBanks(new QTabWidget),
      m_nic(section(nicFields(), start)), m_medium(section(mediumFields(), start["medium"].toObject())),
      m_module(section(moduleFields(), start["module"].toObject())),
      m_figures(section(figureFields(start["figures"].toObject()), start["figures"].toObject())),
      m_facts(widgets::label({}, widgets::Tone::Plain, "preview")),
      m_problem(widgets::label({}, widgets::Tone::Alarm, "problem")) {
    setWindowTitle(tr("Hardware"));
    resize(1020, 660);
    m_cageBanks->setTabsClosable(true);
    m_cageBanks->setCornerWidget(
        widgets::button(tr("Add other cages"), "addCages", [this] { addCageBank({}); }));
    connect(m_cageBanks, &QTabWidget::tabCloseRequested, this, [this](int bank) {
        if (m_cageBanks->count() > 1) {
            delete m_cageBanks->widget(bank);
            refresh();
        }
    });
    auto* fields = new QWidget;
    auto* column = new QVBoxLayout(fields);
    column->setContentsMargins(0, 0, 8, 0);
    for (QWidget* part :
         std::initializer_list<QWidget*>{m_head, m_cageBanks, m_nic, m_medium, m_module, m_figures}) {
        column->addWidget(part);
    }
    column->addStretch();
    auto* side = new QWidget;
    auto* facts = new QVBoxLayout(side);
    facts->setContentsMargins({});
    facts->addWidget(widgets::label(Text::join(notes, "\n").str(), widgets::Tone::Strong, "gaps"));
    facts->addWidget(m_facts);
    facts->addStretch();
    auto* layout = new QGridLayout(this);
    layout->setHorizontalSpacing(14);
    layout->addWidget(widgets::scrolled(fields), 0, 0);
    layout->addWidget(widgets::scrolled(side), 0, 1);
    layout->addWidget(m_problem, 1, 0, 1, 2);
    layout->addWidget(widgets::okAndCancel(*this), 2, 0, 1, 2);
    layout->setColumnStretch(0, 3);
    layout->setColumnStretch(1, 2);
    for (const auto& bank : start.contains("cages") ? start["cages"].toArray() : QJsonArray{QJsonObject()}) {
        addCageBank(bank.toObject());
    }
    m_cageBanks->setCurrentIndex(0);
}

JsonForm* HardwareForm::section(std::vector<JsonForm::Field> fields, const QJsonObject& initial) {
    auto* form = new JsonForm(std::move(fields), initial);
    connect(form, &JsonForm::changed, this, &HardwareForm::refresh);
    return form;
}

void HardwareForm::addCageBank(const QJsonObject& initial) {
    JsonForm* bank = section(cageBankFields(m_catalog), initial);
    bank->setContentsMargins(8, 4, 8, 4);
    m_cageBanks->setCurrentIndex(m_cageBanks->addTab(bank, {}));
    refresh();
}

QString HardwareForm::kind() const {
    return m_head->json()["kind"].toString();
}

void HardwareForm::refresh() {
    m_head->showKind(kind());
    m_figures->showKind(kind());
    m_nic->setVisible(kind() == u"nic");
    m_medium->setVisible(kind() == u"medium");
    m_cageBanks->setVisible(kind() != u"nic" && kind() != u"medium" && kind() != u"module");
    m_module->setVisible(kind() == u"module");
    for (int index = 0; index < m_cageBanks->count(); ++index) {
        auto* bank = qobject_cast<JsonForm*>(m_cageBanks->widget(index));
        bank->showKind(kind());
        m_cageBanks->setTabText(index,
                                bank->json()["use"].toString(index == 0 ? tr("Cages") : tr("More cages")));
    }
    m_problem->clear();
    try {
        m_facts->setText(Text::join(factsOf(*read()), "\n").str());
    } catch (const Error& error) {
        m_facts->setText(tr("Not complete yet. %1").arg(error.message()));
    }
}

QJsonObject HardwareForm::entry() const {
    QJsonObject entry = m_head->json();
    if (!entry.contains("id")) {
        entry["id"] = idFromName(entry.value("name").toString());
    }
    if (kind() == u"nic") {
        entry["modes"] = m_nic->json().value("modes").toArray();
        entry["standing"] = m_nic->json().value("standing");
    } else if (kind() == u"medium") {
        entry["medium"] = m_medium->json();
    } else if (kind() == u"module") {
        entry["module"] = m_module->json();
    } else {
        QJsonArray banks;
        for (int index = 0; index < m_cageBanks->count(); ++index) {
            banks << qobject_cast<JsonForm*>(m_cageBanks->widget(index))->json();
        }
        entry["cages"] = banks;
    }
    entry["figures"] = m_figures->json();
    return entry;
}

HardwarePtr HardwareForm::read() const {
    return readNewHardware(parseJson(QJsonDocument(entry()).toJson(QJsonDocument::Compact)));
}

void HardwareForm::accept() {
    try {
        m_hardware = read();
        if (Catalog::builtIn().find(m_hardware->id)) {
            throw Error(
                Text::tr("The id %1 belongs to a built-in entry. Choose another.").with(m_hardware->id));
        }
        QDialog::accept();
    } catch (const Error& error) {
        m_problem->setText(error.message());
    }
}

} // namespace espalier
