#pragma once

#include "base/EnumNames.h"

#include <functional>

namespace espalier {

enum class NameToken : std::uint8_t {
    Unit,
    Pod,
    RailNumber,
    PlaneNumber,
    Rack,
    Row,
    Position,
    RackU,
    Network,
    Number
};
inline constexpr EnumNames<NameToken, 10> nameTokenNames{
    {"su", "pod", "rail", "plane", "rack", "row", "position", "u", "network", "n"}};

/// A pattern like "su{su}-gpu{n:3}". A number after a colon pads the token with zeros.
class NamePattern {
public:
    /// Throws for an unknown token, and suggests the nearest.
    explicit NamePattern(const QString& text);

    [[nodiscard]] const QString& text() const { return m_text; }

    [[nodiscard]] bool has(NameToken token) const;
    /// Whether some values of the tokens give this name.
    [[nodiscard]] bool couldSpell(const QString& name) const;
    /// Values are never scanned for tokens, so a rack named "{n}" stays "{n}".
    [[nodiscard]] QString spell(const std::function<QString(NameToken)>& valueOf) const;

private:
    struct Piece {
        QString before;
        NameToken token = NameToken::Number;
        int digits = 0;
    };

    QString m_text;
    std::vector<Piece> m_pieces;
    QString m_end;
};

} // namespace espalier
