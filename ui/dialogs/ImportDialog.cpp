#include "dialogs/ImportDialog.h"

#include "base/Files.h"
#include "document/LongTask.h"
#include "import/Import.h"
#include "import/readers/Readers.h"
#include "import/readers/lists/Columns.h"
#include "import/readers/lists/Heading.h"
#include "widgets/Widgets.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QGridLayout>
#include <QHBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSignalBlocker>
#include <QSpinBox>
#include <QTableWidget>
#include <QTableWidgetItem>
#include <QVBoxLayout>
#include <Qt>

namespace espalier {
namespace {

/// In a column's box, item 0 means no field, and item n means field n - 1. An end's port follows its device.
bool isDeviceItem(int item) {
    return item == 1 || item == 1 + fieldsASide;
}

/// A field is in one column only.
void giveFieldToColumn(const QTableWidget& table, int column, int item) {
    for (int each = 0; each < table.columnCount(); ++each) {
        auto* box = static_cast<QComboBox*>(table.cellWidget(0, each));
        const QSignalBlocker quiet(box);
        if (each == column) {
            box->setCurrentIndex(item);
        } else if (box->currentIndex() == item) {
            box->setCurrentIndex(0);
        }
    }
}

} // namespace

ImportDialog::ImportDialog(const QString& path, const Settings& initial, const Catalog& catalog,
                           QWidget* parent)
    : QDialog(parent), m_path(path), m_catalog(catalog),
      m_corrections(new SettingsForm(inferenceSettings(), catalog, initial)),
      m_mapping(initial.only(columnSettings())), m_report(new QPlainTextEdit),
      m_buttons(widgets::okAndCancel(*this, tr("Import"))) {
    setWindowTitle(tr("Import %1").arg(QFileInfo(path).fileName()));
    resize(1100, 660);
    m_report->setObjectName("importReport");
    m_report->setAccessibleName(tr("What is read and inferred"));
    m_report->setReadOnly(true);
    m_corrections->setFixedWidth(330);
    auto* layout = new QGridLayout(this);
    std::vector<Sheet> sheets;
    runLongTask(tr("Opening %1").arg(path), [&](const Cancellation&) {
        const QString file = QFileInfo(path).isDir() ? path + "/cables.csv" : path;
        if (file != path && !QFileInfo::exists(file)) {
            return; // A folder of dumps has no columns to choose.
        }
        const Source source = sourceOf(readFile(file), path, initial.text("encoding"));
        const QString format = importerFor(source).id;
        if (format == u"csv" || format == u"xlsx") {
            sheets = sheetsOf(source);
        }
    });
    if (!sheets.empty()) {
        layout->addWidget(makeMapping(*std::ranges::max_element(sheets, {}, &Sheet::rows), initial), 0, 0, 1,
                          2);
        layout->setRowStretch(0, 1);
    }
    layout->addWidget(widgets::label(tr("Corrections"), widgets::Tone::Strong), 1, 0);
    layout->addWidget(m_corrections, 2, 0, Qt::AlignTop);
    layout->addWidget(widgets::label(tr("What is read and inferred"), widgets::Tone::Strong), 1, 1);
    layout->addWidget(m_report, 2, 1);
    layout->addWidget(m_buttons, 3, 0, 1, 2);
    connect(m_corrections, &SettingsForm::changed, this, &ImportDialog::reimport);
    reimport();
}

/// Builds a table of the sheet's first rows, with a box above each column to choose the column's field.
QWidget* ImportDialog::makeMapping(const Sheet& sheet, const Settings& initial) {
    constexpr int shownRows = 40;
    const SettingSpecs specs = columnSettings();
    const Columns detected = columnsOf(sheet, initial);
    auto* table = new QTableWidget(1 + std::min(shownRows, sheet.rows()), 0);
    table->setAccessibleName(tr("Columns"));
    table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table->horizontalHeader()->hide();
    table->horizontalHeader()->setDefaultSectionSize(130);
    QStringList lines{tr("Holds")};
    for (int row = 0; row + 1 < table->rowCount(); ++row) {
        table->setColumnCount(std::max(table->columnCount(), sheet.columns(row)));
        for (int column = 0; column < sheet.columns(row); ++column) {
            table->setItem(row + 1, column, new QTableWidgetItem(sheet.cell(row, column).toString()));
        }
        lines << QString::number(sheet.lineOf(row));
    }
    table->setVerticalHeaderLabels(lines);
    auto* header = new QSpinBox;
    header->setObjectName("headerRow");
    header->setPrefix(tr("Rows above the data:") + ' ');
    header->setValue(detected.headerRow.value_or(0) + 1);
    const auto remap = [this, table, header, specs] {
        for (int field = 0; field < fieldCount; ++field) {
            m_mapping.set(specs[field].id, "0");
        }
        for (int column = 0; column < table->columnCount(); ++column) {
            if (const int field = static_cast<QComboBox*>(table->cellWidget(0, column))->currentIndex() - 1;
                field >= 0) {
                m_mapping.set(specs[field].id, QString::number(column + 1));
            }
        }
        m_mapping.set("header_row", QString::number(header->value()));
        reimport();
    };
    for (int column = 0; column < table->columnCount(); ++column) {
        auto* fieldBox = new QComboBox;
        fieldBox->setObjectName("column" + QString::number(column + 1));
        fieldBox->addItem("–");
        for (int field = 0; field < fieldCount; ++field) {
            fieldBox->addItem(specs[field].label.str());
        }
        const auto detectedField =
            static_cast<int>(std::ranges::find(detected.at, column) - detected.at.begin());
        fieldBox->setCurrentIndex(detectedField < fieldCount ? detectedField + 1 : 0);
        table->setCellWidget(0, column, fieldBox);
        const bool isBeforePort =
            detected.headerRow &&
            readHeading(sheet.cell(*detected.headerRow, column + 1).toString()).field == Field::PortName;
        connect(fieldBox, &QComboBox::currentIndexChanged, this,
                [table, column, isBeforePort, remap](int item) {
                    giveFieldToColumn(*table, column, item);
                    if (isBeforePort && isDeviceItem(item)) {
                        giveFieldToColumn(*table, column + 1, item + 1);
                    }
                    remap();
                });
    }
    connect(header, &QSpinBox::valueChanged, this, remap);
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins({});
    auto* controls = new QHBoxLayout;
    controls->addWidget(header);
    if (!detected.doubts.empty()) {
        controls->addWidget(widgets::button(tr("Use the columns as shown"), "useColumns", remap));
    }
    controls->addStretch();
    layout->addLayout(controls);
    layout->addWidget(table);
    return page;
}

Settings ImportDialog::settings() const {
    return m_mapping.with(m_corrections->settings());
}

void ImportDialog::reimport() {
    const auto show = [this](const QStringList& lines, bool canImport) {
        m_report->setPlainText(lines.join('\n'));
        m_buttons->button(QDialogButtonBox::Ok)->setEnabled(canImport);
    };
    show({tr("Reading…")}, false);
    m_job.start(
        [show, path = m_path, catalog = m_catalog, chosen = settings()](const Cancellation& cancellation) {
            const Imported imported = importFile(path, catalog, chosen, {}, cancellation);
            return [show, lines = imported.inferred + imported.warnings] { show(lines, true); };
        },
        [show](const QString& message) { show({message}, false); });
}

} // namespace espalier
