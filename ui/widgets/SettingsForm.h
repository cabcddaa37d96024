#pragma once

#include "base/Settings.h"
#include "catalog/Catalog.h"

#include <QWidget>

namespace espalier {

/// "7060X6-64PE · Arista". The name leads, so that typing finds it and a narrow box shows it.
QString nameWithMaker(const Hardware& hardware);

/// A control for each setting of a blueprint, a format or the advisor.
class SettingsForm : public QWidget {
    Q_OBJECT

public:
    SettingsForm(const SettingSpecs& specs, const Catalog& catalog, const Settings& initial = {});

    /// The settings that differ from their defaults.
    [[nodiscard]] const Settings& settings() const { return m_settings; }

signals:
    void changed();

private:
    QWidget* numberControl(const SettingSpec& spec, const QString& value);
    QWidget* choiceControl(const SettingSpec& spec, const QString& value, const Catalog& catalog);
    QWidget* flagControl(const SettingSpec& spec, const QString& value);
    QWidget* textControl(const SettingSpec& spec, const QString& value);
    void set(const SettingSpec& spec, const QString& value);

    Settings m_settings;
};

} // namespace espalier
