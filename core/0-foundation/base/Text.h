#pragma once

#include <QString>
#include <QStringList>

#include <concepts>
#include <vector>

namespace espalier {

/// Words for people, held as a translatable pattern and its arguments until they are shown.
/// Arguments are never scanned for placeholders, so a device named "%2" stays "%2".
class Text {
public:
    // These are out of line because thousands of calls would each inline a copy, which slows the build.
    Text();
    Text(const Text&);
    Text(Text&&) noexcept;
    Text& operator=(const Text&);
    Text& operator=(Text&&) noexcept;
    ~Text();

    Text(QString literal);
    Text(const char*) = delete; // Words for people go through tr().
    Text(double number);

    template <std::integral Integer>
    Text(Integer number) : Text(static_cast<double>(number)) {}

    /// `sense` tells translators apart two uses of the same English words.
    static Text tr(const char* pattern, const char* sense = nullptr);
    /// `one` or `many`, with the number as %1.
    static Text count(qint64 number, const Text& one, const Text& many);
    /// "a, b and c", or "a, b and 7 more" past `most`.
    static Text list(const std::vector<Text>& items, int most = 4);
    static Text list(const QStringList& items, int most = 4);
    /// The parts that are not empty, with `separator` between them.
    static Text join(const std::vector<Text>& parts, const QString& separator = QStringLiteral(" · "));

    /// Gives values to the next placeholders, %1 to %9.
    template <class... Arguments>
    [[nodiscard]] Text with(const Arguments&... arguments) const {
        Text text = *this;
        (text.addArgument(Text(arguments)), ...);
        return text;
    }

    [[nodiscard]] bool empty() const {
        return m_pattern == nullptr && m_literal.isEmpty() && m_arguments.empty();
    }

    [[nodiscard]] QString str() const;

private:
    void addArgument(Text argument);

    const char* m_pattern = nullptr;
    const char* m_sense = nullptr;
    QString m_literal; ///< Without a pattern: the text itself, or the arguments' separator.
    std::vector<Text> m_arguments;
};

inline QStringList stringsOf(const std::vector<Text>& texts) {
    QStringList strings;
    for (const Text& text : texts) {
        strings << text.str();
    }
    return strings;
}

} // namespace espalier
