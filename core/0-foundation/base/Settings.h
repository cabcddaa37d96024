#pragma once

#include "base/Limits.h"
#include "base/Text.h"

#include <QMap>

#include <optional>

namespace espalier {

/// One KEY=VALUE that a blueprint, format or the advisor takes. Help and dialogs are made from these.
struct SettingSpec {
    enum class Type : std::uint8_t {
        Integer,
        Number,
        Flag,
        Choice,
        Words,
        File,
        SwitchModel,
        NodeModel,
        NicModel,
        StorageModel
    };

    QString id;
    Type type = Type::Integer;
    Text label;
    Text help;
    QString fallback; ///< Empty where the default follows from other settings.
    double least = 1;
    double most = 0;
    QStringList choices;
    Text heading; ///< In a long form, set on the first setting of each section.
};

using SettingSpecs = std::vector<SettingSpec>;

/// A setting whose value is one of `choices`. Without a fallback it is optional.
SettingSpec choiceSetting(const QString& id, const Text& label, const Text& help, const QString& fallback,
                          const QStringList& choices);

class Settings {
public:
    Settings() = default;

    Settings(std::initializer_list<std::pair<QString, QString>> values) : m_values(values) {}

    /// Reads words like "su=4".
    static Settings parse(const QStringList& assignments);

    /// These settings with defaults filled in. Throws for an unknown key or a value out of its range.
    [[nodiscard]] Settings checked(const SettingSpecs& specs) const;

    void set(const QString& key, const QString& value) { m_values[key] = value; }

    void remove(const QString& key) { m_values.remove(key); }

    [[nodiscard]] const QMap<QString, QString>& values() const { return m_values; }

    [[nodiscard]] bool has(const QString& key) const { return m_values.contains(key); }

    [[nodiscard]] QString text(const QString& key) const { return m_values.value(key); }

    [[nodiscard]] int integer(const QString& key, int fallback = 0) const {
        return has(key) ? text(key).toInt() : fallback;
    }

    [[nodiscard]] double number(const QString& key, double fallback = 0) const {
        return has(key) ? text(key).toDouble() : fallback;
    }

    [[nodiscard]] bool flag(const QString& key) const { return text(key) == u"true"; }

    [[nodiscard]] Settings with(const Settings& changes) const {
        Settings all = *this;
        all.m_values.insert(changes.m_values);
        return all;
    }

    /// The settings whose keys are in `specs`.
    [[nodiscard]] Settings only(const SettingSpecs& specs) const;
    bool operator==(const Settings&) const = default;

    /// "su=4 ufm=true".
    [[nodiscard]] QString toString() const;

private:
    QMap<QString, QString> m_values;
};

} // namespace espalier
