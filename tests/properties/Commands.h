#pragma once

#include "guard/Guard.h"

#include <QRandomGenerator>
#include <QStringList>

namespace espalier::test {

/// A step of the property test, in the words of espalier-cli without its FILE and -o: `grow --su 5`. What
/// only the window can do has words of the same style: `pin`, `mesh`, `wire`, `targets`, `cage`, `press-fix`,
/// `cut-and-paste`.
class Command {
public:
    explicit Command(const QString& line);

    [[nodiscard]] const QString& verb() const { return m_verb; }

    [[nodiscard]] bool unlocks() const { return m_options.contains("unlock"); }

    /// Whether it gives an unrelated design, and is no edit.
    [[nodiscard]] bool startsOver() const { return m_verb == u"new" || m_verb == u"import"; }

    /// Throws an Error if it is refused.
    [[nodiscard]] Design run(const Design& design) const;

private:
    [[nodiscard]] Design start(const Design& design) const;
    [[nodiscard]] Design edit(const Design& design) const;
    [[nodiscard]] Design editLinks(const Design& design) const;
    [[nodiscard]] Design editDevices(const Design& design) const;
    [[nodiscard]] Design editAsInWindow(const Design& design) const;
    [[nodiscard]] GroupId target(const Design& design) const;

    QString m_verb;
    QStringList m_arguments;
    QStringList m_settings;
    QMap<QString, QString> m_options;
};

/// A blueprint at some odd size, or a list to import.
QString randomStart(QRandomGenerator& random);
/// Any edit, fix, issue or import, on things that the design has.
QString randomCommand(const Design& design, QRandomGenerator& random);

} // namespace espalier::test
