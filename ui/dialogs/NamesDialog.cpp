#include "dialogs/NamesDialog.h"

#include "document/Document.h"
#include "model/NamePattern.h"
#include "models/Table.h"
#include "widgets/Widgets.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QGridLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTableView>

namespace espalier {
namespace {

/// The label of a kind's field, and an example pattern.
std::pair<Text, QString> labelAndExample(NameKind kind) {
    switch (kind) {
    case NameKind::Node:
        return {Text::tr("Nodes"), "gpu-{su}-{n:3}"};
    case NameKind::Leaf:
        return {Text::tr("Leaves"), "lf-{su}-r{rail}-{n}"};
    case NameKind::Spine:
        return {Text::tr("Spines"), "sp-{pod}-{n:2}"};
    case NameKind::Core:
        return {Text::tr("Cores"), "co-{n:3}"};
    case NameKind::Rack:
        return {Text::tr("Racks"), "R{row}-{position:2}"};
    case NameKind::Cable:
        return {Text::tr("Cables"), "{rack}-{n:4}"};
    }
    return {};
}

} // namespace

NamesDialog::NamesDialog(Document& document, QWidget* parent)
    : QDialog(parent), m_document(document), m_sheet(new QPlainTextEdit),
      m_count(widgets::label({}, widgets::Tone::Strong, "count")),
      m_problem(widgets::label({}, widgets::Tone::Alarm, "problem")) {
    setWindowTitle(tr("Names"));
    resize(940, 600);
    auto* form = new QFormLayout;
    for (const QString& id : nameKindNames.all()) {
        const NameKind kind = nameKindNames.parse(id);
        const auto [label, example] = labelAndExample(kind);
        auto* field = new QLineEdit(document.design().names.contains(kind) ? document.design().names.at(kind)
                                                                           : QString());
        field->setObjectName(id);
        field->setPlaceholderText(tr("as they are; or like %1").arg(example));
        form->addRow(label.str(), field);
        connect(field, &QLineEdit::textChanged, this, &NamesDialog::preview);
        m_patterns[kind] = field;
    }
    form->addRow(widgets::label(
        tr("Tokens: %1. {n} counts among names that are otherwise the same, and {n:3} pads it to three "
           "digits. "
           "The patterns are kept, and what is added later follows them. Issued labels never change.")
            .arg('{' + nameTokenNames.all().join("}, {") + '}'),
        widgets::Tone::Muted));
    form->addRow(widgets::label(tr("Or paste two columns from a sheet: the present name, and the new one.")));
    m_sheet->setObjectName("sheet");
    m_sheet->setAccessibleName(tr("Names from a sheet"));
    m_sheet->setTabChangesFocus(true);
    form->addRow(m_sheet);
    m_renames.setHorizontalHeaderLabels({tr("Kind"), tr("Present name"), tr("New name")});
    QTableView* table = makeTable(&m_renames);
    table->setObjectName("renames");
    table->setAccessibleName(tr("Names"));
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    auto* buttons = widgets::okAndCancel(*this, tr("Apply"));
    m_apply = buttons->button(QDialogButtonBox::Ok);
    auto* layout = new QGridLayout(this);
    layout->setHorizontalSpacing(14);
    layout->addLayout(form, 0, 0, 2, 1);
    layout->addWidget(m_count, 0, 1);
    layout->addWidget(table, 1, 1);
    layout->addWidget(m_problem, 2, 0, 1, 2);
    layout->addWidget(buttons, 3, 0, 1, 2);
    layout->setColumnStretch(0, 4);
    layout->setColumnStretch(1, 5);
    layout->setRowStretch(1, 1);
    connect(m_sheet, &QPlainTextEdit::textChanged, this, &NamesDialog::preview);
    preview();
}

Edit NamesDialog::edit() const {
    // An unchanged pattern renames nothing, so that names given by hand survive.
    NamingScheme changed;
    const NamingScheme& kept = m_document.design().names;
    for (const auto& [kind, field] : m_patterns) {
        if (field->text().trimmed() != (kept.contains(kind) ? kept.at(kind) : QString())) {
            changed[kind] = field->text();
        }
    }
    return
        [changed, pasted = m_sheet->toPlainText(), sheetName = tr("The pasted sheet")](const Design& design) {
            const Design named = setNamingScheme(design, changed);
            return pasted.trimmed().isEmpty() ? named
                                              : renameFromSheet(named, Sheet::fromText(pasted, sheetName));
        };
}

void NamesDialog::preview() {
    m_apply->setEnabled(false);
    m_previewer.start(
        [this, design = m_document.design(), rename = edit()](const Cancellation&) {
            return
                [this, renames = renamesBetween(design, applyEdit(design, rename))] { showRenames(renames); };
        },
        [this](const QString& message) {
            m_renames.setRowCount(0);
            m_count->clear();
            m_problem->setText(message);
        });
}

void NamesDialog::showRenames(const std::vector<Rename>& renames) {
    constexpr int maxPerKind = 200;
    m_renames.setRowCount(0);
    std::map<NameKind, int> shown;
    for (const Rename& rename : renames) {
        if (++shown[rename.kind] <= maxPerKind) {
            appendRow(m_renames, {labelAndExample(rename.kind).first.str(), rename.from, rename.to});
        }
    }
    const Text count =
        Text::count(countOf(renames), Text::tr("%1 name changes."), Text::tr("%1 names change."));
    const bool isTruncated = m_renames.rowCount() < countOf(renames);
    m_count->setText(
        Text::join(
            {count, isTruncated ? Text::tr("The first %1 of each kind are shown.").with(maxPerKind) : Text()},
            " ")
            .str());
    m_problem->clear();
    m_apply->setEnabled(true);
}

void NamesDialog::accept() {
    if (m_document.edit(tr("Change names"), edit())) {
        QDialog::accept();
    }
}

} // namespace espalier
