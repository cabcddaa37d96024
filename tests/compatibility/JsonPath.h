#pragma once

#include <QJsonArray>
#include <QJsonObject>
#include <QRegularExpression>

#include <vector>

namespace espalier::test {

/// The values at a path such as "formats[pdf].settings[].id". "[]" stands for each element of a list, "[pdf]"
/// for the one with that id, and "*" for each member of an object. A missing key gives an undefined value.
inline std::vector<QJsonValue> valuesAt(const QJsonValue& root, const QString& path) {
    static const QRegularExpression steps(R"(\[[^\]]*\]|[^.\[]+)");
    std::vector<QJsonValue> values{root};
    for (const QRegularExpressionMatch& match : steps.globalMatch(path)) {
        const QString step = match.captured();
        std::vector<QJsonValue> next;
        for (const QJsonValue& value : values) {
            if (step.startsWith('[')) {
                for (const QJsonValue element : value.toArray()) {
                    if (step == u"[]" || step == '[' + element["id"].toString() + ']') {
                        next.push_back(element);
                    }
                }
            } else if (step == u"*") {
                for (const QJsonValue member : value.toObject()) {
                    next.push_back(member);
                }
            } else {
                next.push_back(value[step]);
            }
        }
        values = std::move(next);
    }
    return values;
}

inline QString typeOf(const QJsonValue& value) {
    switch (value.type()) {
    case QJsonValue::Null:
        return "null";
    case QJsonValue::Bool:
        return "boolean";
    case QJsonValue::Double:
        return "number";
    case QJsonValue::String:
        return "string";
    case QJsonValue::Array:
        return "list";
    case QJsonValue::Object:
        return "object";
    default:
        return "absent";
    }
}

} // namespace espalier::test
