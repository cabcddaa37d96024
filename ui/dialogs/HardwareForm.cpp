#include "dialogs/HardwareForm.h"

#include "catalog/HardwareReader.h"
#include "widgets/Widgets.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QJsonValue>
#include <QLabel>
#include <QLineEdit>
#include <QRegularExpression>
#include <Qt>

namespace espalier {

HardwareForm::HardwareForm(const Catalog& catalog, QWidget* parent)
    : QDialog(parent), m_form(new QFormLayout(this)), m_kind(new QComboBox), m_nic(new QComboBox),
      m_standing(new QComboBox), m_problem(widgets::label({}, widgets::Tone::Alarm, "problem")) {
    setWindowTitle(tr("Add hardware"));
    setMinimumWidth(520);
    m_kind->setObjectName("kind");
    m_kind->addItem(tr("Switch"), "switch");
    m_kind->addItem(tr("Node"), "node");
    m_kind->addItem(tr("NIC"), "nic");
    m_form->addRow(tr("Kind"), m_kind);
    const QStringList devices{"switch", "node"};
    const QStringList all{"switch", "node", "nic"};
    addField("name", tr("Name"), "Acme 5100", all);
    addField("id", tr("Id"), tr("made from the name"), all);
    addField("maker", tr("Maker"), {}, all);
    addField("gpus", tr("GPUs"), "8", {"node"});
    addField("count", tr("Cages"), tr("32; for a node, one for each NIC"), devices);
    m_nic->setObjectName("nic");
    m_nic->addItem(tr("none: use the modes below"), QString());
    for (const HardwarePtr& nic : catalog.choices(HardwareKind::Nic)) {
        m_nic->addItem(nic->name, nic->id);
    }
    m_form->addRow(tr("NIC"), m_nic);
    addField("modes", tr("Modes"), "2x400G-ethernet, 1x800G-ethernet", all);
    addField("names", tr("Port names"), "swp{cage}", devices);
    addField("split_names", tr("…in a split cage"), "swp{cage}s{port0}", devices);
    addField("nodes_per_rack", tr("Nodes a rack"), "1", {"node"});
    addField("height_u", tr("Height, U"), tr("unknown"), devices);
    addField("typical_w", tr("Typical power, W"), tr("unknown"), {"switch"});
    addField("max_w", tr("Most power, W"), tr("unknown"), devices);
    addField("weight_kg", tr("Weight, kg"), tr("unknown"), devices);
    for (const Standing standing : {Standing::Assumed, Standing::Reported, Standing::Published}) {
        m_standing->addItem(describe(standing).str(), standingNames(standing));
    }
    m_form->addRow(tr("These figures are"), m_standing);
    m_form->addRow(m_problem);
    m_form->addRow(widgets::okAndCancel(*this));
    connect(m_kind, &QComboBox::currentIndexChanged, this, &HardwareForm::showKind);
    showKind();
}

void HardwareForm::addField(const QString& key, const QString& label, const QString& example,
                            const QStringList& kinds) {
    auto* field = new QLineEdit;
    field->setObjectName(key);
    field->setPlaceholderText(example);
    m_form->addRow(label, field);
    m_fields[key] = {field, kinds};
}

void HardwareForm::showKind() {
    for (const auto& [key, field] : m_fields) {
        m_form->setRowVisible(field.first, field.second.contains(m_kind->currentData().toString()));
    }
    m_form->setRowVisible(m_nic, m_kind->currentData() == "node");
}

QByteArray HardwareForm::json() const {
    const QString kind = m_kind->currentData().toString();
    const QString standing = m_standing->currentData().toString();
    QJsonObject entry{{"kind", kind}};
    QJsonObject bank{{"standing", standing}};
    QJsonObject figures;
    for (const auto& [key, field] : m_fields) {
        const QString text = field.first->text().trimmed();
        if (text.isEmpty() || !field.second.contains(kind)) {
            continue;
        }
        bool isNumber = false;
        const double number = QString(text).replace(',', '.').toDouble(&isNumber);
        const QJsonValue value =
            isNumber ? QJsonValue(number) : QJsonValue(text); // The reader says what is wrong with it.
        if (figureNames.all().contains(key)) {
            figures[key] = QJsonObject{{standing, value}};
        } else if (key == u"modes") {
            bank[key] =
                QJsonArray::fromStringList(text.split(QRegularExpression("[,;\\s]+"), Qt::SkipEmptyParts));
        } else if (key == u"count") {
            bank[key] = value;
        } else if (key.endsWith("names")) {
            bank[key] = text;
        } else {
            entry[key] = key == u"gpus" || key == u"nodes_per_rack" ? value : text;
        }
    }
    if (!entry.contains("id")) {
        entry["id"] = entry.value("name")
                          .toString()
                          .toLower()
                          .replace(QRegularExpression("[^a-z0-9.]+"), " ")
                          .trimmed()
                          .replace(' ', '-');
    }
    if (kind == u"node" && m_nic->currentIndex() > 0) {
        bank["nic"] = m_nic->currentData().toString();
    }
    if (kind == u"nic") {
        entry["modes"] = bank.value("modes").toArray();
        entry["standing"] = standing;
    } else {
        entry["cages"] = QJsonArray{bank};
    }
    entry["figures"] = figures;
    return QJsonDocument(entry).toJson(QJsonDocument::Compact);
}

void HardwareForm::accept() {
    try {
        m_hardware = readHardware(parseJson(json()));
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
