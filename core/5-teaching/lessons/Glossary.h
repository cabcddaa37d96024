#pragma once

#include <QString>

namespace espalier {

struct Term {
    QString name;
    QString meaning;
    QString pattern; ///< A regular expression that finds it in a text.
};

/// In the current language.
std::vector<Term> glossary();
/// "Rail: …", a paragraph for each of the first `most` terms that the text uses.
QString meaningsIn(const QString& text, int most);

} // namespace espalier
