#include "lessons/Glossary.h"

#include "base/Files.h"
#include "lessons/Prose.h"

#include <QRegularExpression>

namespace espalier {

std::vector<Term> glossary() {
    std::vector<Term> terms;
    const JsonValue root = parseJson(readFile(":/lessons/glossary.json"));
    for (const JsonValue& entry : root.children) {
        const JsonFields fields(entry, {"match", "meaning", "term"});
        terms.push_back(
            {proseOf(fields.value("term")), proseOf(fields.value("meaning")), fields.text("match")});
    }
    return terms;
}

QString meaningsIn(const QString& text, int most) {
    QStringList meanings;
    for (const Term& term : glossary()) {
        if (meanings.size() < most &&
            text.contains(QRegularExpression(term.pattern, QRegularExpression::CaseInsensitiveOption))) {
            meanings << Text::tr("%1: %2").with(term.name, term.meaning).str();
        }
    }
    return meanings.join('\n');
}

} // namespace espalier
