#include "dialogs/hardware/CatalogDialog.h"

#include "base/Files.h"
#include "dialogs/hardware/HardwareForm.h"
#include "import/hardware/SwitchFile.h"
#include "widgets/SettingsForm.h"
#include "widgets/Widgets.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QGridLayout>
#include <QJsonDocument>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

namespace espalier {

CatalogDialog::CatalogDialog(Workspace& workspace, QWidget* parent)
    : QDialog(parent), m_workspace(workspace), m_entries(new QListWidget),
      m_name(widgets::label({}, widgets::Tone::Title)),
      m_facts(widgets::label({}, widgets::Tone::Plain, "facts")),
      m_problems(
          widgets::label(workspace.catalogProblems().mid(0, 8).join('\n'), widgets::Tone::Alarm, "problems")),
      m_edit(widgets::button(tr("Edit…"), "editHardware", [this] {
          addByForm(QJsonDocument::fromJson(currentEntry()->json).object(), {});
      })) {
    setWindowTitle(tr("Hardware catalog"));
    resize(940, 560);
    m_entries->setAccessibleName(tr("Hardware"));
    m_entries->setFixedWidth(290);
    m_facts->setAlignment(Qt::AlignTop);
    m_facts->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    for (QPushButton* button :
         {widgets::button(tr("Add new…"), "addHardware", [this] { addByForm({}, {}); }), m_edit,
          widgets::button(tr("Start from a copy…"), "copyHardware", [this] { addCopy(); }),
          widgets::button(tr("Read SONiC or NetBox…"), "readSwitch", [this] { addFromSwitchFile(); }),
          widgets::button(tr("Add from a JSON file…"), "addFile", [this] { addFromFile(); })}) {
        buttons->addButton(button, QDialogButtonBox::ActionRole);
    }
    auto* layout = new QGridLayout(this);
    layout->setHorizontalSpacing(14);
    layout->addWidget(m_entries, 0, 0, 4, 1);
    layout->addWidget(m_name, 0, 1);
    layout->addWidget(m_facts, 1, 1);
    layout->addWidget(m_problems, 2, 1);
    layout->addWidget(widgets::label(tr("Published: read in the maker's document. Reported: second-hand. "
                                        "Assumed: neither.\nYour own entries are kept in %1.")
                                         .arg(Catalog::userFolder()),
                                     widgets::Tone::Muted),
                      3, 1);
    layout->addWidget(buttons, 4, 0, 1, 2);
    layout->setRowStretch(1, 1);
    layout->setColumnStretch(1, 1);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_entries, &QListWidget::currentRowChanged, this, &CatalogDialog::showEntry);
    refill(workspace.catalog().entries().front()->id);
}

void CatalogDialog::refill(const QString& current) {
    m_entries->clear();
    std::vector<HardwarePtr> entries = m_workspace.catalog().entries();
    std::ranges::stable_sort(entries, {}, &Hardware::kind);
    for (const HardwarePtr& hardware : entries) {
        auto* item = new QListWidgetItem(nameWithMaker(*hardware) + " · " + hardwareKindNames(hardware->kind),
                                         m_entries);
        item->setData(Qt::UserRole, hardware->id);
        if (hardware->id == current) {
            m_entries->setCurrentItem(item);
        }
    }
}

HardwarePtr CatalogDialog::currentEntry() const {
    return m_workspace.catalog().find(m_entries->currentItem()->data(Qt::UserRole).toString());
}

void CatalogDialog::showEntry() {
    if (m_entries->currentItem() == nullptr) {
        return;
    }
    const HardwarePtr hardware = currentEntry();
    m_edit->setEnabled(!Catalog::builtIn().find(hardware->id));
    m_name->setText(
        Text::tr("%1 (%2)").with(Text::join({hardware->maker, hardware->title()}, " "), hardware->id).str());
    m_facts->setText(Text::join(factsOf(*hardware), "\n").str());
}

void CatalogDialog::addToCatalog(const HardwarePtr& hardware) {
    try {
        m_workspace.addHardware(hardware);
        refill(hardware->id);
    } catch (const Error& error) {
        m_problems->setText(error.message());
    }
}

void CatalogDialog::addCopy() {
    const HardwarePtr original = currentEntry();
    QJsonObject copy = QJsonDocument::fromJson(original->json).object();
    copy["name"] = tr("%1 copy").arg(original->name);
    copy.remove("id");
    copy.remove("also_named");
    addByForm(
        copy,
        {Text::tr("A copy of %1. Set the standing of each figure that you change.").with(original->name)});
}

void CatalogDialog::addFromSwitchFile() {
    const QString path = QFileDialog::getOpenFileName(
        this, tr("Read a switch"), {}, tr("SONiC platform or NetBox device type (*.json *.yaml *.yml)"));
    if (path.isEmpty()) {
        return;
    }
    try {
        const ReadSwitch read = readSwitchFile(readFile(path), path);
        addByForm(QJsonDocument::fromJson(read.hardware->json).object(), read.gaps);
    } catch (const Error& error) {
        m_problems->setText(error.message());
    }
}

void CatalogDialog::addByForm(const QJsonObject& start, const std::vector<Text>& notes) {
    HardwareForm form(m_workspace.catalog(), start, notes, this);
    if (form.exec() == QDialog::Accepted) {
        addToCatalog(form.hardware());
    }
}

void CatalogDialog::addFromFile() {
    const QString path =
        QFileDialog::getOpenFileName(this, tr("Add hardware"), {}, tr("Catalog files (*.json)"));
    if (path.isEmpty()) {
        return;
    }
    Catalog read;
    try {
        m_problems->setText(read.addFile(path, readFile(path)).mid(0, 8).join('\n'));
    } catch (const Error& error) {
        m_problems->setText(error.message());
    }
    for (const HardwarePtr& hardware : read.entries()) {
        addToCatalog(hardware);
    }
}

} // namespace espalier
