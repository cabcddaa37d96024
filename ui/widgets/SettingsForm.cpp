#include "widgets/SettingsForm.h"

#include "base/Language.h"
#include "widgets/Widgets.h"

#include <QAbstractItemView>
#include <QAbstractSpinBox>
#include <QAction>
#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QSizePolicy>
#include <QStyle>

namespace espalier {
namespace {

/// Shows 2 as "2", not "2.00".
class NumberBox : public QDoubleSpinBox {
public:
    [[nodiscard]] QString textFromValue(double value) const override {
        return locale().toString(value, 'g', 12).remove(locale().groupSeparator());
    }
};

std::vector<HardwarePtr> modelsFor(SettingSpec::Type type, const Catalog& catalog) {
    std::vector<HardwarePtr> models;
    switch (type) {
    case SettingSpec::Type::SwitchModel:
        models = catalog.choices(HardwareKind::Switch);
        for (int ports = 32; ports <= 512; ports *= 2) {
            models.push_back(catalog.find(Catalog::genericSwitchId(ports)));
        }
        return models;
    case SettingSpec::Type::NodeModel:
        return catalog.choices(HardwareKind::Node);
    case SettingSpec::Type::NicModel:
        return catalog.choices(HardwareKind::Nic);
    case SettingSpec::Type::StorageModel:
        std::ranges::copy_if(catalog.entries(), std::back_inserter(models),
                             [](const HardwarePtr& model) { return model->role == ApplianceRole::Storage; });
        return models;
    default:
        return models;
    }
}

} // namespace

QString nameWithMaker(const Hardware& hardware) {
    return Text::join({hardware.title(), hardware.maker}).str();
}

SettingsForm::SettingsForm(const SettingSpecs& specs, const Catalog& catalog, const Settings& initial) {
    using Type = SettingSpec::Type;
    auto* layout = new QFormLayout(this);
    layout->setContentsMargins({});
    layout->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    for (const SettingSpec& spec : specs) {
        if (!spec.heading.empty()) {
            QLabel* heading = widgets::label(spec.heading.str(), widgets::Tone::Strong);
            heading->setContentsMargins(0, layout->rowCount() > 0 ? 10 : 0, 0, 0);
            layout->addRow(heading);
        }
        const QString value = initial.has(spec.id) ? initial.text(spec.id) : spec.fallback;
        set(spec, value);
        QWidget* control = nullptr;
        if (spec.type == Type::Integer || spec.type == Type::Number) {
            control = numberControl(spec, value);
        } else if (spec.type == Type::Words || spec.type == Type::File) {
            control = textControl(spec, value);
        } else if (spec.type == Type::Flag) {
            control = flagControl(spec, value);
        } else {
            control = choiceControl(spec, value, catalog);
        }
        widgets::ignoreWheel(control);
        control->setObjectName(spec.id);
        control->setAccessibleName(spec.label.str());
        control->setToolTip(widgets::toolTip(spec.help.str()));
        layout->addRow(spec.label.str(), control);
    }
}

void SettingsForm::set(const SettingSpec& spec, const QString& value) {
    if (value.isEmpty() || value == spec.fallback) {
        m_settings.remove(spec.id);
    } else {
        m_settings.set(spec.id, value);
    }
    emit changed();
}

QWidget* SettingsForm::numberControl(const SettingSpec& spec, const QString& value) {
    auto* box = new NumberBox;
    const bool isOptional = spec.fallback.isEmpty();
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed); // Or the largest value sets the width.
    box->setMinimumWidth(96);
    box->setStepType(spec.type == SettingSpec::Type::Number && spec.most <= 1
                         ? QAbstractSpinBox::AdaptiveDecimalStepType
                         : QAbstractSpinBox::DefaultStepType);
    box->setDecimals(spec.type == SettingSpec::Type::Integer ? 0 : 2);
    // An optional number has one extra value below its range, which stands for "automatic".
    box->setRange(isOptional ? spec.least - 1 : spec.least, spec.most);
    box->setSpecialValueText(isOptional ? tr("automatic") : QString());
    box->setValue(value.isEmpty() ? box->minimum() : value.toDouble());
    connect(box, &QDoubleSpinBox::valueChanged, this, [this, spec](double number) {
        set(spec, number < spec.least ? QString() : QString::number(number, 'g', 12));
    });
    return box;
}

QWidget* SettingsForm::flagControl(const SettingSpec& spec, const QString& value) {
    auto* box = new QCheckBox;
    box->setChecked(value == u"true");
    connect(box, &QCheckBox::toggled, this, [this, spec](bool on) { set(spec, on ? "true" : "false"); });
    return box;
}

QWidget* SettingsForm::choiceControl(const SettingSpec& spec, const QString& value, const Catalog& catalog) {
    using Type = SettingSpec::Type;
    auto* box = new QComboBox;
    if (spec.fallback.isEmpty()) {
        box->addItem(tr("automatic"), QString());
    }
    for (const QString& choice : spec.choices) {
        box->addItem(translatedName(Vocabulary::Value, choice), choice);
    }
    for (const HardwarePtr& hardware : modelsFor(spec.type, catalog)) {
        box->addItem(spec.type == Type::SwitchModel ? nameWithMaker(*hardware) : hardware->title(),
                     hardware->id);
    }
    if (!value.isEmpty() && box->findData(value) < 0) {
        const HardwarePtr unlisted = catalog.find(value);
        box->addItem(unlisted ? unlisted->title() : value, value);
    }
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(spec.type == Type::Choice ? 8 : 12);
    box->view()->setMinimumWidth(box->view()->sizeHintForColumn(0));
    box->setCurrentIndex(std::max(0, box->findData(value)));
    connect(box, &QComboBox::currentIndexChanged, this,
            [this, spec, box] { set(spec, box->currentData().toString()); });
    return box;
}

QWidget* SettingsForm::textControl(const SettingSpec& spec, const QString& value) {
    QLineEdit* field =
        widgets::field(spec.id, [this, spec](const QString& text) { set(spec, text.trimmed()); });
    field->setText(value);
    if (spec.type == SettingSpec::Type::File) {
        connect(field->addAction(style()->standardIcon(QStyle::SP_DirOpenIcon), QLineEdit::TrailingPosition),
                &QAction::triggered, this, [this, spec, field] {
                    if (const QString path =
                            QFileDialog::getOpenFileName(this, spec.label.str(), field->text());
                        !path.isEmpty()) {
                        field->setText(path);
                        set(spec, path);
                    }
                });
    }
    return field;
}

} // namespace espalier
