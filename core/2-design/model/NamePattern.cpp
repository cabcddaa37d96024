#include "model/NamePattern.h"

#include <QRegularExpression>

namespace espalier {

NamePattern::NamePattern(const QString& text) : m_text(checkedName(text)) {
    static const QRegularExpression token(R"(\{(\w+)(?::0?([1-9]))?\})");
    requireKnownTokens(QString(m_text).replace(token, R"({\1})"), nameTokenNames.all());
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : token.globalMatch(m_text)) {
        m_pieces.push_back({m_text.mid(done, match.capturedStart() - done),
                            nameTokenNames.parse(match.captured(1)), match.captured(2).toInt()});
        done = match.capturedEnd();
    }
    m_end = m_text.mid(done);
}

bool NamePattern::has(NameToken token) const {
    return std::ranges::count(m_pieces, token, &Piece::token) > 0;
}

bool NamePattern::couldSpell(const QString& name) const {
    QString expression;
    for (const Piece& piece : m_pieces) {
        expression += QRegularExpression::escape(piece.before) + ".*";
    }
    return QRegularExpression(
               QRegularExpression::anchoredPattern(expression + QRegularExpression::escape(m_end)))
        .match(name)
        .hasMatch();
}

QString NamePattern::spell(const std::function<QString(NameToken)>& valueOf) const {
    QString name;
    for (const Piece& piece : m_pieces) {
        name += piece.before + valueOf(piece.token).rightJustified(piece.digits, '0');
    }
    return name + m_end;
}

} // namespace espalier
