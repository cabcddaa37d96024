#pragma once

#include "base/Settings.h"

#include <QWidget>

namespace espalier {

/// The settings that are not at their default; nothing if the user cancels. `refusal` says what was wrong
/// with the last answer.
std::optional<Settings> askSettings(QWidget* parent, const QString& title, const SettingSpecs& specs,
                                    const Settings& initial, const QString& note = {},
                                    const QString& refusal = {});

} // namespace espalier
