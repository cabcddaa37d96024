#include "learn/LabPage.h"

#include "base/Language.h"
#include "base/Numbers.h"
#include "models/Table.h"
#include "widgets/Widgets.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QGridLayout>
#include <QHBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLayoutItem>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QSignalBlocker>
#include <QSlider>
#include <QTableView>
#include <QVBoxLayout>
#include <Qt>

#include <cmath>

namespace espalier {

using widgets::Tone;

namespace {

/// A count keeps its four leading bits and is even from 4 up, as counts of GPUs and ports are: 431 becomes
/// 416. Any other number keeps two digits.
double roundValueNear(double value, const SettingSpec& spec) {
    if (spec.type != SettingSpec::Type::Integer) {
        return QString::number(value, 'g', 2).toDouble();
    }
    const double leastStep = spec.least >= 4 || value >= 4 ? 2 : 1;
    const double step = std::max(leastStep, std::exp2(std::floor(std::log2(value)) - 3));
    return step * std::round(value / step);
}

/// Each notch is a quarter of a doubling, from 1/64 of the default to 64 times it, as far as the limits
/// allow.
QSlider* sliderFor(const SettingSpec& spec, QLineEdit& field) {
    constexpr int notchesADoubling = 4;
    constexpr int mostNotches = 6 * notchesADoubling;
    const double usual = parseNumber(spec.fallback).value_or(1);
    const auto notchOf = [usual](double value) {
        return qRound(
            std::clamp<double>(notchesADoubling * std::log2(value / usual), -mostNotches, mostNotches));
    };
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setObjectName(spec.id + "Slider");
    slider->setAccessibleName(spec.label.str());
    slider->setRange(notchOf(spec.least), notchOf(spec.most));
    slider->setPageStep(notchesADoubling);
    widgets::ignoreWheel(slider);
    QObject::connect(slider, &QSlider::valueChanged, &field, [&spec, &field, usual](int notch) {
        const double value = std::clamp(
            roundValueNear(usual * std::exp2(1.0 * notch / notchesADoubling), spec), spec.least, spec.most);
        field.setText(spec.type == SettingSpec::Type::Integer ? QString::number(qRound64(value))
                                                              : QString::number(value, 'g', 4));
    });
    QObject::connect(&field, &QLineEdit::textEdited, slider, [slider, notchOf, usual](const QString& text) {
        const QSignalBlocker blocker(slider);
        slider->setValue(notchOf(std::abs(parseNumber(text).value_or(usual))));
    });
    return slider;
}

/// Steps through the choices of a box.
QSlider* sliderFor(QComboBox& box) {
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setObjectName(box.objectName() + "Slider");
    slider->setAccessibleName(box.accessibleName());
    slider->setRange(0, box.count() - 1);
    slider->setPageStep(1);
    slider->setValue(box.currentIndex());
    widgets::ignoreWheel(slider);
    QObject::connect(slider, &QSlider::valueChanged, &box, &QComboBox::setCurrentIndex);
    QObject::connect(&box, &QComboBox::currentIndexChanged, slider, &QSlider::setValue);
    return slider;
}

} // namespace

LabPage::LabPage(const Calculator& calculator, const Document& document)
    : m_calculator(calculator), m_workspace(document.workspace()),
      m_catalog(document.design().withOwnModels(m_workspace.catalog())),
      m_settings(labSettingsOf(document.design()).only(calculator.settings)),
      m_problem(widgets::label({}, Tone::Alarm, "labProblem")), m_results(new QGridLayout),
      m_notes(widgets::label({}, Tone::Plain, "labNotes")), m_table(makeTable(&m_rows)),
      m_drawings{new DrawingChart(calculator.id + "-drawing"),
                 new DrawingChart(calculator.id + "-drawing-2")},
      m_charts{new PlotChart(calculator.id), new PlotChart(calculator.id + "-2")} {
    auto* drawings = new QHBoxLayout;
    for (DrawingChart* drawing : m_drawings) {
        drawings->addWidget(drawing);
        connect(drawing, &DrawingChart::shapeClicked, this, [this](const Settings& changes) {
            for (const auto& [id, value] : changes.values().asKeyValueRange()) {
                findChild<QLineEdit*>(id)->setText(value);
            }
        });
    }
    drawings->setStretch(0, 3);
    drawings->setStretch(1, 4);
    auto* charts = new QHBoxLayout;
    for (PlotChart* chart : m_charts) {
        charts->addWidget(chart, 1);
    }
    auto* actions = new QHBoxLayout;
    auto* page = new QWidget;
    auto* answer = new QVBoxLayout(page);
    answer->setContentsMargins(0, 0, 4, 0);
    answer->setSpacing(10);
    answer->addWidget(m_problem);
    answer->addLayout(m_results);
    answer->addLayout(drawings);
    answer->addLayout(charts);
    answer->addWidget(m_table);
    answer->addLayout(actions);
    answer->addWidget(m_notes);
    answer->addWidget(widgets::label(calculator.assumptions.str(), Tone::Muted));
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    m_form = makeForm();
    layout->addWidget(m_form);
    layout->addWidget(widgets::scrolled(page), 1);
    recalculate();
    // An empty row would take its share of the height too.
    answer->setStretchFactor(drawings, m_answer.drawings.empty() ? 0 : 1);
    answer->setStretchFactor(charts, m_answer.plots.empty() && !m_answer.drawings.empty() ? 0 : 1);
    addActions(*actions);
    connect(&m_workspace, &Workspace::themeChanged, this, &LabPage::recalculate);
}

QWidget* LabPage::makeForm() {
    auto* form = new QWidget;
    auto* layout = new QGridLayout(form);
    layout->setContentsMargins(6, 0, 10, 0);
    int row = 0;
    for (const SettingSpec& spec : m_calculator.settings) {
        QLabel* complaint = widgets::label({}, Tone::Alarm, spec.id + "Complaint");
        QWidget* control = controlFor(spec, complaint);
        control->setObjectName(spec.id);
        control->setAccessibleName(spec.label.str());
        control->setToolTip(spec.help.empty() ? QString() : widgets::toolTip(spec.help.str()));
        control->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        layout->addWidget(widgets::label(spec.label.str()), row, 0);
        layout->addWidget(control, row++, 1);
        if (auto* field = qobject_cast<QLineEdit*>(control);
            field != nullptr && parseNumber(spec.fallback).value_or(0) > 0) {
            layout->addWidget(sliderFor(spec, *field), row++, 0, 1, 2);
        } else if (auto* box = qobject_cast<QComboBox*>(control); box != nullptr && box->count() > 2) {
            layout->addWidget(sliderFor(*box), row++, 0, 1, 2);
        }
        layout->addWidget(complaint, row++, 0, 1, 2);
        complaint->hide();
    }
    layout->setRowStretch(row, 1);
    layout->setColumnStretch(0, 1);
    layout->setColumnStretch(1, 1);
    return widgets::scrolled(form);
}

QWidget* LabPage::controlFor(const SettingSpec& spec, QLabel* complaint) {
    const QString value = m_settings.values().value(spec.id, spec.fallback);
    if (spec.type == SettingSpec::Type::Integer || spec.type == SettingSpec::Type::Number) {
        auto* field = new QLineEdit(value);
        field->setPlaceholderText(spec.fallback.isEmpty() ? tr("automatic") : spec.fallback);
        connect(field, &QLineEdit::textChanged, this,
                [this, &spec, complaint](const QString& text) { take(spec, text.trimmed(), complaint); });
        return field;
    }
    auto* box = new QComboBox;
    for (const QString& choice : spec.choices) {
        box->addItem(translatedName(Vocabulary::Value, choice), choice);
    }
    if (spec.type == SettingSpec::Type::Flag) {
        box->addItem(tr("yes"), "true");
        box->addItem(tr("no"), "false");
    }
    std::vector<HardwarePtr> nodes = m_catalog.choices(HardwareKind::Node);
    std::ranges::stable_sort(nodes, {},
                             [](const HardwarePtr& node) { return node->figure(FigureKind::Fp16); });
    for (const HardwarePtr& node : nodes) {
        if (spec.type == SettingSpec::Type::NodeModel && node->gpus > 0) {
            box->addItem(node->title(), node->id);
        }
    }
    box->view()->setMinimumWidth(box->view()->sizeHintForColumn(0));
    box->setCurrentIndex(box->findData(value));
    connect(box, &QComboBox::currentIndexChanged, this, [this, &spec, box, complaint] {
        // The design's bandwidth is that of its own node.
        if (auto* fabric = findChild<QLineEdit*>("fabric_gbytes_per_s");
            fabric != nullptr && spec.id == u"node" && !fabric->isModified()) {
            fabric->clear();
        }
        take(spec, box->currentData().toString(), complaint);
    });
    return box;
}

void LabPage::take(const SettingSpec& spec, const QString& value, QLabel* complaint) {
    try {
        if (value.isEmpty()) {
            m_settings.remove(spec.id);
        } else {
            m_settings = m_settings.with(Settings{{spec.id, value}}.checked({spec}));
        }
        complaint->hide();
        recalculate();
    } catch (const Error& error) {
        complaint->setText(tr("%1 The last good value is in use.").arg(error.message()));
        complaint->show();
    }
}

void LabPage::recalculate() {
    try {
        m_answer = calculate(m_calculator, m_settings, m_catalog);
        m_problem->hide();
    } catch (const Error& error) {
        m_answer = {};
        m_problem->setText(error.message());
        m_problem->show();
    }
    while (const std::unique_ptr<QLayoutItem> item{m_results->takeAt(0)}) {
        delete item->widget();
    }
    for (int column = 0; column < countOf(m_answer.results); ++column) {
        const Result& result = m_answer.results[column];
        m_results->addWidget(widgets::label(result.label.str(), Tone::Muted), 0, column, Qt::AlignBottom);
        m_results->addWidget(widgets::label(result.shown.str(), Tone::Title, "result-" + result.id), 1,
                             column);
        m_results->setColumnStretch(column, std::clamp(countOf(result.shown.str()), 12, 20));
    }
    m_notes->setText(stringsOf(m_answer.notes).join('\n'));
    m_notes->setVisible(!m_answer.notes.empty());
    m_form->setFixedWidth(QFontMetrics(QApplication::font()).height() *
                          (m_workspace.theme().textScale > 1 ? 14 : 19));
    showRows();
    showCharts();
}

void LabPage::showCharts() {
    const Theme& theme = m_workspace.theme();
    const int leastHeight = qRound(290 * theme.textScale);
    for (std::size_t at = 0; at < m_charts.size(); ++at) {
        m_drawings.at(at)->setVisible(at < m_answer.drawings.size());
        if (at < m_answer.drawings.size()) {
            m_drawings.at(at)->setMinimumHeight(leastHeight);
            m_drawings.at(at)->showDrawing(m_answer.drawings[at], theme);
        }
        m_charts.at(at)->setVisible(at < m_answer.plots.size());
        if (at < m_answer.plots.size()) {
            m_charts.at(at)->setMinimumHeight(leastHeight);
            m_charts.at(at)->showPlot(m_answer.plots[at], theme);
        }
    }
}

void LabPage::showRows() {
    m_rows.clear();
    for (const ResultRow& row : m_answer.rows) {
        QStringList headers{QString()};
        QStringList cells{row.title.str()};
        for (const Result& result : row.results) {
            headers << result.label.str();
            cells << result.shown.str();
        }
        appendRow(m_rows, cells);
        m_rows.setHorizontalHeaderLabels(headers);
    }
    m_table->setVisible(!m_answer.rows.empty());
    m_table->resizeColumnsToContents();
    const int rowHeight = QFontMetrics(QApplication::font()).height() + 10;
    m_table->verticalHeader()->setDefaultSectionSize(rowHeight);
    m_table->setFixedHeight(rowHeight * (m_rows.rowCount() + 2));
}

void LabPage::addActions(QHBoxLayout& row) {
    row.addStretch();
    for (const ResultRow& drawn : m_answer.rows) {
        if (!drawn.blueprint.isEmpty()) {
            QPushButton* button =
                widgets::button(tr("Draw %1").arg(drawn.title.str()), "draw-" + drawn.id,
                                [this, blueprint = drawn.blueprint] { emit designRequested(blueprint, {}); });
            button->setMinimumWidth(1); // A row of these must not make the page wider than the screen.
            row.addWidget(button);
        }
    }
    if (m_answer.plan || idsOf(m_calculator.settings).contains("model")) {
        row.addWidget(widgets::button(tr("Show this plan on the heatmap"), "sendPlan", [this] {
            if (m_answer.plan) {
                emit planChosen(*m_answer.plan);
            }
        }));
    }
}

} // namespace espalier
