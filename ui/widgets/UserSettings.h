#pragma once

#include <QSettings>

namespace espalier {

/// One value that the window remembers between runs, with its type.
template <class Value>
struct UserSetting {
    QString key;

    /// The type's default if nothing was saved.
    [[nodiscard]] Value load() const { return QSettings().value(key).template value<Value>(); }

    void save(const Value& value) const { QSettings().setValue(key, value); }
};

/// Users' saved settings have these keys, so a key never changes.
namespace remembered {

inline const UserSetting<QByteArray> windowGeometry{"window/geometry"};
inline const UserSetting<QByteArray> dockLayout{"window/docks"};
inline const UserSetting<QString> language{"language"};
inline const UserSetting<int> appearance{"appearance"};
inline const UserSetting<QStringList> recentFiles{"recent"};
inline const UserSetting<QString> lastBlueprint{"newDesign/last"};
inline const UserSetting<QString> lastLesson{"lesson"};

inline UserSetting<QVariantMap> settingsOfBlueprint(const QString& blueprint) {
    return {"newDesign/" + blueprint};
}

inline UserSetting<bool> stepSolved(const QString& lesson, int step) {
    return {"lessons/" + QString::fromLatin1(lesson.toUtf8().toPercentEncoding()) + '/' +
            QString::number(step)};
}

inline UserSetting<bool> stepShown(const QString& lesson, int step) {
    return {stepSolved(lesson, step).key + "-shown"};
}

} // namespace remembered
} // namespace espalier
