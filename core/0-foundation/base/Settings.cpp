#include "base/Settings.h"

#include "base/Names.h"

#include <cmath>

namespace espalier {
namespace {

QString checkedNumber(const SettingSpec& spec, const QString& value) {
    // Ratios are commonly written "2:1".
    const QString digits =
        spec.type == SettingSpec::Type::Number && value.endsWith(":1") ? value.chopped(2) : value;
    bool parsed = false;
    const double number = digits.toDouble(&parsed);
    const bool whole = spec.type == SettingSpec::Type::Integer;
    if (!parsed || !(number >= spec.least && number <= spec.most) ||
        (whole && number != std::floor(number))) {
        const Text cause = whole ? Text::tr("%1 must be a whole number from %2 to %3, not \"%4\".")
                                 : Text::tr("%1 must be a number from %2 to %3, not \"%4\".");
        throw Error(cause.with(spec.id, spec.least, spec.most, value));
    }
    return QString::number(number, 'g', 15);
}

QString checkedValue(const SettingSpec& spec, const QString& value) {
    QString word = value.toLower();
    switch (spec.type) {
    case SettingSpec::Type::Integer:
    case SettingSpec::Type::Number:
        return checkedNumber(spec, value);
    case SettingSpec::Type::Flag:
        if (QStringList{"true", "yes", "on", "1"}.contains(word)) {
            return "true";
        }
        if (QStringList{"false", "no", "off", "0"}.contains(word)) {
            return "false";
        }
        throw Error(Text::tr("%1 must be true or false, not \"%2\".").with(spec.id, value));
    case SettingSpec::Type::Choice:
        if (!spec.choices.contains(word)) {
            throw unknownName(Text::tr("value of %1").with(spec.id), value, spec.choices);
        }
        return word;
    case SettingSpec::Type::Words:
    case SettingSpec::Type::File:
        return value;
    default:
        return word; // The catalog knows which models there are.
    }
}

} // namespace

Settings Settings::parse(const QStringList& assignments) {
    Settings settings;
    for (const QString& assignment : assignments) {
        const QString key = assignment.section('=', 0, 0).trimmed();
        const QString value = assignment.section('=', 1).trimmed();
        if (key.isEmpty() || value.isEmpty()) {
            throw Error(Text::tr("A setting is written KEY=VALUE, not \"%1\".").with(assignment));
        }
        settings.set(key, value);
    }
    return settings;
}

Settings Settings::checked(const SettingSpecs& specs) const {
    Settings result;
    for (const SettingSpec& spec : specs) {
        if (!spec.fallback.isEmpty()) {
            result.set(spec.id, spec.fallback);
        }
    }
    for (auto entry = m_values.begin(); entry != m_values.end(); ++entry) {
        result.set(entry.key(),
                   checkedValue(findById(specs, entry.key(), Text::tr("setting")), entry.value()));
    }
    return result;
}

QString Settings::toString() const {
    QStringList words;
    for (auto entry = m_values.begin(); entry != m_values.end(); ++entry) {
        words << entry.key() + '=' + entry.value();
    }
    return words.join(' ');
}

Settings Settings::only(const SettingSpecs& specs) const {
    Settings kept;
    for (const SettingSpec& spec : specs) {
        if (has(spec.id)) {
            kept.set(spec.id, text(spec.id));
        }
    }
    return kept;
}

SettingSpec choiceSetting(const QString& id, const Text& label, const Text& help, const QString& fallback,
                          const QStringList& choices) {
    return {.id = id,
            .type = SettingSpec::Type::Choice,
            .label = label,
            .help = help,
            .fallback = fallback,
            .choices = choices};
}

} // namespace espalier
