#include "panels/inspector/TierTableView.h"

#include "base/Numbers.h"
#include "edit/Restate.h"
#include "model/FabricSettings.h"
#include "model/Words.h"
#include "widgets/SettingsForm.h"
#include "widgets/Widgets.h"
#include "wiring/plan/Refusals.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace espalier {
namespace {

void showAsStated(QWidget* control, const TierCell& cell) {
    QFont font = control->font();
    font.setBold(cell.isStated);
    control->setFont(font);
    control->setEnabled(!cell.setting.isEmpty());
    if (!cell.setting.isEmpty()) {
        const Text state = cell.isStated ? Text::tr("Stated.") : Text::tr("Automatic.");
        control->setToolTip(widgets::toolTip(
            Text::join({state, findById(fabricSettings(), cell.setting, {}).help}, " ").str()));
    }
}

} // namespace

TierTableView::TierTableView(Document& document)
    : m_document(document), m_key(widgets::label({}, widgets::Tone::Muted, "tierKey")),
      m_refusal(widgets::label({}, widgets::Tone::Alarm, "tierRefusal")),
      m_buildAnyway(widgets::button(tr("Build it anyway…"), "insist", [this] {
          apply(m_refusedChanges.with({{"insist", "true"}}));
      })) {
    setObjectName("tiers");
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 2, 0, 2);
    grid->setSpacing(3);
    const std::vector<Text> titles = tierColumnTitles();
    for (int row = 0; row < countOf(titles); ++row) {
        grid->addWidget(new QLabel(titles[row].str()), row + 1, 0);
    }
    for (const Tier tier : {leafTier, spineTier, coreTier}) {
        addColumn(tier);
    }
    const int below = countOf(titles) + 1;
    grid->addWidget(m_key, below, 0, 1, 4);
    grid->addWidget(m_refusal, below + 1, 0, 1, 4);
    grid->addWidget(m_buildAnyway, below + 2, 0, 1, 4, Qt::AlignLeft);
    m_refusal->hide();
    m_buildAnyway->hide();
    connect(&document, &Document::designChanged, m_refusal, &QWidget::hide);
    connect(&document, &Document::designChanged, m_buildAnyway, &QWidget::hide);
}

void TierTableView::addColumn(Tier tier) {
    auto* grid = qobject_cast<QGridLayout*>(layout());
    Column& column = m_columns[tier];
    column.heading = widgets::label(words::role(tier).str(), widgets::Tone::Muted);
    grid->addWidget(column.heading, 0, tier.value());
    column.model = new QComboBox;
    widgets::ignoreWheel(column.model);
    connect(column.model, &QComboBox::activated, this, [this, tier] {
        state(tier, TierColumn::Model, m_columns[tier].model->currentData().toString());
    });
    const std::vector<Text> titles = tierColumnTitles();
    for (int row = 0; row < countOf(titles); ++row) {
        const auto figure = static_cast<TierColumn>(row);
        QWidget* control = column.model;
        if (figure != TierColumn::Model) {
            column.figures[figure] = widgets::field(
                {}, [this, tier, figure](const QString& text) { state(tier, figure, text.trimmed()); });
            control = column.figures[figure];
        }
        control->setObjectName(words::roleId(tier) + '_' + tierColumnNames(figure));
        control->setAccessibleName(Text::tr("%1: %2").with(words::role(tier), titles[row]).str());
        control->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        grid->addWidget(control, row + 1, tier.value());
    }
}

void TierTableView::showTiers(const FabricIndex& index, NetworkId network) {
    if (m_network != network) {
        m_network = network;
        m_refusal->hide();
        m_buildAnyway->hide();
    }
    m_rows = tierTableOf(index, network);
    m_key->setText(
        Text::join({Text::tr("Bold is stated, and the rest is automatic."), noteOnCounts(m_rows)}, " ")
            .str());
    for (const auto& [tier, column] : m_columns) {
        const auto row = std::ranges::find(m_rows, tier, &TierRow::tier);
        const bool isShown = row != m_rows.end();
        qobject_cast<QGridLayout*>(layout())->setColumnStretch(tier.value(), isShown ? 1 : 0);
        column.heading->setVisible(isShown);
        column.model->setVisible(isShown);
        for (const auto& [figure, field] : column.figures) {
            field->setVisible(isShown);
        }
        if (isShown) {
            showRow(*row);
        }
    }
}

void TierTableView::showRow(const TierRow& row) {
    const Column& column = m_columns[row.tier];
    const Catalog catalog = m_document.design().withOwnModels(m_document.workspace().catalog());
    for (const TierCell& cell : row.cells) {
        if (cell.column != TierColumn::Model) {
            QLineEdit* field = column.figures.at(cell.column);
            field->setPlaceholderText(cell.value);
            widgets::show(field, cell.isStated ? cell.value : QString());
            showAsStated(field, cell);
            continue;
        }
        const HardwarePtr built = catalog.find(cell.value);
        column.model->clear();
        column.model->addItem(built && !cell.isStated ? built->title() : tr("automatic"), QString());
        for (const HardwarePtr& model : catalog.choices(HardwareKind::Switch)) {
            column.model->addItem(nameWithMaker(*model), model->id);
        }
        if (built && column.model->findData(built->id) < 0) {
            column.model->addItem(built->title(), built->id);
        }
        column.model->setCurrentIndex(cell.isStated ? column.model->findData(cell.value) : 0);
        column.model->view()->setMinimumWidth(column.model->view()->sizeHintForColumn(0) + 24);
        showAsStated(column.model, cell);
        if (built) {
            column.model->setToolTip(widgets::toolTip(nameWithMaker(*built)) + column.model->toolTip());
        }
    }
}

void TierTableView::state(Tier tier, TierColumn column, const QString& value) {
    const auto row = std::ranges::find(m_rows, tier, &TierRow::tier);
    if (row == m_rows.end()) {
        return;
    }
    const TierCell cell = row->cells.at(static_cast<std::size_t>(column));
    if (value != (cell.isStated ? cell.value : QString())) {
        apply({{cell.setting, value.isEmpty() ? QString(automaticValue) : value}});
    }
}

void TierTableView::apply(const Settings& changes) {
    QString refusal;
    const QMetaObject::Connection listening =
        connect(&m_document, &Document::refused, this, [&](const QString& reason) { refusal = reason; });
    const Edit edit = [&](const Design& design) {
        return restate(design, m_network, changes, m_document.workspace().catalog());
    };
    const bool done = m_document.edit(tr("Change %1").arg(changes.toString()), edit, Preview::Always);
    disconnect(listening);
    m_refusedChanges = changes;
    m_buildAnyway->setVisible(refusal.contains(orInsist().str()));
    m_refusal->setText(refusal.remove(orInsist().str()).trimmed()); // The button says it.
    m_refusal->setVisible(!refusal.isEmpty());
    if (!done) {
        for (const TierRow& row : m_rows) {
            showRow(row);
        }
    }
}

} // namespace espalier
