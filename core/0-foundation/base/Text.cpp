#include "base/Text.h"

#include "base/Numbers.h"

#include <QCoreApplication>
#include <QLocale>

#include <algorithm>
#include <cmath>

namespace espalier {

Text::Text() = default;
Text::Text(const Text&) = default;
Text::Text(Text&&) noexcept = default;
Text& Text::operator=(const Text&) = default;
Text& Text::operator=(Text&&) noexcept = default;
Text::~Text() = default;

Text::Text(QString literal) : m_literal(std::move(literal)) {}

void Text::addArgument(Text argument) {
    m_arguments.push_back(std::move(argument));
}

Text::Text(double number) {
    static const QLocale english(QLocale::English, QLocale::UnitedStates);
    const double rounded =
        std::abs(number) < 1 ? std::round(number * 1000) / 1000 : std::round(number * 100) / 100;
    m_literal = english.toString(rounded, 'f', QLocale::FloatingPointShortest);
}

Text Text::tr(const char* pattern, const char* sense) {
    Text text;
    text.m_pattern = pattern;
    text.m_sense = sense;
    return text;
}

Text Text::count(qint64 number, const Text& one, const Text& many) {
    return (number == 1 ? one : many).with(number);
}

Text Text::list(const std::vector<Text>& items, int most) {
    if (items.size() < 2) {
        return items.empty() ? Text() : items.front();
    }
    const int shown = countOf(items) > most ? most - 1 : countOf(items) - 1;
    const Text head = join({items.begin(), items.begin() + shown}, ", ");
    return countOf(items) > most ? tr("%1 and %2 more").with(head, countOf(items) - shown)
                                 : tr("%1 and %2").with(head, items.back());
}

Text Text::list(const QStringList& items, int most) {
    return list(std::vector<Text>(items.begin(), items.end()), most);
}

Text Text::join(const std::vector<Text>& parts, const QString& separator) {
    Text text(separator);
    std::ranges::copy_if(parts, std::back_inserter(text.m_arguments),
                         [](const Text& part) { return !part.empty(); });
    return text.m_arguments.empty() ? Text() : text;
}

QString Text::str() const {
    if (m_pattern == nullptr) {
        QStringList parts;
        for (const Text& part : m_arguments) {
            parts << part.str();
        }
        return parts.isEmpty() ? m_literal : parts.join(m_literal);
    }
    const QString pattern = QCoreApplication::translate("espalier::Text", m_pattern, m_sense);
    QString result;
    for (qsizetype at = 0; at < pattern.size(); ++at) {
        const int number = pattern[at] == u'%' && at + 1 < pattern.size() ? pattern[at + 1].digitValue() : 0;
        if (number >= 1 && number <= countOf(m_arguments)) {
            result += m_arguments[number - 1].str();
            ++at;
        } else {
            result += pattern[at];
        }
    }
    return result;
}

} // namespace espalier
