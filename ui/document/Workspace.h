#pragma once

#include "catalog/Catalog.h"
#include "render/Theme.h"

#include <QObject>

namespace espalier {

/// What all open designs share.
class Workspace : public QObject {
    Q_OBJECT

public:
    Workspace() : m_catalog(Catalog::load(m_catalogProblems)) {}

    [[nodiscard]] const Catalog& catalog() const { return m_catalog; }

    /// What was wrong in the user's catalog files at the start.
    [[nodiscard]] const QStringList& catalogProblems() const { return m_catalogProblems; }

    /// Saves the hardware in the user's catalog folder. Throws if it cannot.
    void addHardware(const HardwarePtr& hardware);

    [[nodiscard]] const Theme& theme() const { return *m_theme; }

    void setTheme(const Theme& theme);

signals:
    void catalogChanged();
    void themeChanged();

private:
    QStringList m_catalogProblems;
    Catalog m_catalog;
    const Theme* m_theme = &Theme::lightTheme();
};

} // namespace espalier
