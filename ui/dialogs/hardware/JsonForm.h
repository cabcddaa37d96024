#pragma once

#include <QJsonObject>
#include <QWidget>

class QFormLayout;

namespace espalier {

/// A control for each field of one JSON object of the catalog. The form validates nothing: a malformed number
/// is passed on as text, and the catalog's reader reports the error.
class JsonForm : public QWidget {
    Q_OBJECT

public:
    enum class Type : std::uint8_t {
        Words,
        Number,
        Flag,
        Choice,
        List,     ///< Comma-separated words.
        Numbers,  ///< Comma-separated numbers.
        Adapters, ///< "1:2=mlx5_4" is port 2 of cage 1, with its alias.
        Figure    ///< A number and its provenance.
    };

    struct Field {
        QString key;
        Type type = Type::Words;
        QString label;
        QString example;
        QStringList choices; ///< An empty choice leaves the key out.
        QStringList kinds;   ///< The kinds of entry that have this field; empty means all.
    };

    JsonForm(std::vector<Field> fields, const QJsonObject& initial);

    /// Shows the fields of this kind of entry.
    void showKind(const QString& kind);
    /// The values of the fields that are shown and filled in.
    [[nodiscard]] QJsonObject json() const;

signals:
    void changed();

private:
    QWidget* controlFor(const Field& field, const QJsonValue& value);

    std::vector<Field> m_fields;
    std::vector<QWidget*> m_controls;
    QFormLayout* m_layout;
};

} // namespace espalier
