#include "dialogs/hardware/JsonForm.h"

#include "base/Language.h"
#include "widgets/Widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QHBoxLayout>
#include <QJsonArray>
#include <QLineEdit>
#include <QRegularExpression>

namespace espalier {
namespace {

using Type = JsonForm::Type;

QJsonValue numberOrText(const QString& text) {
    // "1,200" is ambiguous, so a comma is a decimal sign only where it cannot group thousands.
    static const QRegularExpression decimalComma(R"(^(\d+),(\d{1,2})$)");
    bool isNumber = false;
    const double number = QString(text).replace(decimalComma, R"(\1.\2)").toDouble(&isNumber);
    return isNumber ? QJsonValue(number) : QJsonValue(text);
}

QString textOfElement(const QJsonValue& element) {
    if (!element.isObject()) {
        return element.toVariant().toString();
    }
    const QJsonObject adapter = element.toObject();
    QString text = adapter["cage"].toVariant().toString();
    if (adapter.contains("port")) {
        text += ':' + adapter["port"].toVariant().toString();
    }
    return adapter.contains("alias") ? text + '=' + adapter["alias"].toString() : text;
}

QString textOfValue(const QJsonValue& value) {
    QStringList parts;
    for (const auto& element : value.isArray() ? value.toArray() : QJsonArray{value}) {
        parts << textOfElement(element);
    }
    return parts.join(", ");
}

QJsonValue elementOf(const QString& text, Type type) {
    if (type != Type::Adapters) {
        return type == Type::Numbers ? numberOrText(text) : QJsonValue(text);
    }
    const QString place = text.section('=', 0, 0).trimmed();
    QJsonObject adapter{{"cage", numberOrText(place.section(':', 0, 0))}};
    if (place.contains(':')) {
        adapter["port"] = numberOrText(place.section(':', 1));
    }
    if (text.contains('=')) {
        adapter["alias"] = text.section('=', 1).trimmed();
    }
    return adapter;
}

/// Undefined for a field that is empty.
QJsonValue valueIn(QWidget* control, Type type) {
    if (type == Type::Flag) {
        return qobject_cast<QCheckBox*>(control)->isChecked() ? QJsonValue(true)
                                                              : QJsonValue(QJsonValue::Undefined);
    }
    QString text;
    if (type == Type::Choice) {
        text = qobject_cast<QComboBox*>(control)->currentData().toString();
    } else {
        text = (type == Type::Figure ? control->findChild<QLineEdit*>() : qobject_cast<QLineEdit*>(control))
                   ->text()
                   .trimmed();
    }
    if (text.isEmpty()) {
        return QJsonValue::Undefined;
    }
    if (type == Type::Figure) {
        return QJsonObject{{control->findChild<QComboBox*>()->currentData().toString(), numberOrText(text)}};
    }
    if (type == Type::Number) {
        return numberOrText(text);
    }
    if (type == Type::Words || type == Type::Choice) {
        return text;
    }
    QJsonArray list;
    for (const QString& element : text.split(QRegularExpression("[,;]"), Qt::SkipEmptyParts)) {
        list << elementOf(element.trimmed(), type);
    }
    return list;
}

} // namespace

JsonForm::JsonForm(std::vector<Field> fields, const QJsonObject& initial)
    : m_fields(std::move(fields)), m_layout(new QFormLayout(this)) {
    m_layout->setContentsMargins(0, 4, 0, 4);
    for (const Field& field : m_fields) {
        m_controls.push_back(controlFor(field, initial[field.key]));
        m_layout->addRow(field.label, m_controls.back());
    }
}

QWidget* JsonForm::controlFor(const Field& field, const QJsonValue& value) {
    QWidget* control = nullptr;
    if (field.type == Type::Figure) {
        const QJsonObject figure = value.toObject();
        control = new QWidget;
        auto* row = new QHBoxLayout(control);
        row->setContentsMargins({});
        row->addWidget(controlFor({field.key, Type::Number, field.label, field.example},
                                  figure.isEmpty() ? value : figure.begin().value()),
                       1);
        row->addWidget(controlFor({field.key + "_standing", Type::Choice, tr("Standing"), {}, field.choices},
                                  figure.keys().value(0)));
        return control;
    }
    if (field.type == Type::Flag) {
        auto* box = new QCheckBox;
        box->setChecked(value.toBool());
        connect(box, &QCheckBox::toggled, this, &JsonForm::changed);
        control = box;
    } else if (field.type == Type::Choice) {
        auto* box = new QComboBox;
        for (const QString& choice : field.choices) {
            box->addItem(choice.isEmpty() ? field.example : translatedName(Vocabulary::Value, choice),
                         choice);
        }
        if (!value.toString().isEmpty() && box->findData(value.toString()) < 0) {
            box->addItem(value.toString(), value.toString());
        }
        box->setCurrentIndex(std::max(0, box->findData(value.toString())));
        widgets::ignoreWheel(box);
        connect(box, &QComboBox::currentIndexChanged, this, &JsonForm::changed);
        control = box;
    } else {
        auto* line = new QLineEdit(textOfValue(value));
        line->setPlaceholderText(field.example);
        line->setCursorPosition(0);
        connect(line, &QLineEdit::textChanged, this, &JsonForm::changed);
        control = line;
    }
    control->setObjectName(field.key);
    control->setAccessibleName(field.label);
    return control;
}

void JsonForm::showKind(const QString& kind) {
    for (std::size_t row = 0; row < m_fields.size(); ++row) {
        m_layout->setRowVisible(m_controls[row],
                                m_fields[row].kinds.isEmpty() || m_fields[row].kinds.contains(kind));
    }
}

QJsonObject JsonForm::json() const {
    QJsonObject object;
    for (std::size_t row = 0; row < m_fields.size(); ++row) {
        if (m_layout->isRowVisible(m_controls[row])) {
            object.insert(m_fields[row].key, valueIn(m_controls[row], m_fields[row].type));
        }
    }
    return object;
}

} // namespace espalier
