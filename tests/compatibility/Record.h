#pragma once

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <set>
#include <utility>

namespace espalier::test {

/// What came of comparing files with what the product read from them.
struct Audit {
    QStringList faults;
    std::set<QString> knownKeys; ///< Like "racks.spot".
    std::set<QString> foundKeys;
};

/// A JSON object as Qt parses it, so that the product's own reader has no say in what is expected.
/// A key that nobody has asked for by the end of its life is a fault.
class Record {
public:
    Record(Audit& audit, QString kind, const QJsonValue& value)
        : m_audit(audit), m_kind(std::move(kind)), m_all(value.toObject()), m_unread(m_all) {}

    Record(const Record&) = delete;
    Record& operator=(const Record&) = delete;

    ~Record() {
        for (const QString& key : m_unread.keys()) {
            fault(key, "is unknown to this test");
        }
    }

    [[nodiscard]] Audit& audit() const { return m_audit; }

    /// Undefined if the key is absent.
    QJsonValue take(const QString& key) {
        m_audit.knownKeys.insert(m_kind + '.' + key);
        if (m_all.contains(key)) {
            m_audit.foundKeys.insert(m_kind + '.' + key);
        }
        m_unread.remove(key);
        return m_all.value(key);
    }

    /// The list under `key`; empty, and a fault, unless it is as long as the one that was read.
    QJsonArray takeList(const QString& key, std::size_t lengthRead) {
        QJsonArray list = take(key).toArray();
        if (std::cmp_not_equal(list.size(), lengthRead)) {
            fault(key, QString("has %1 entries, but %2 were read").arg(list.size()).arg(lengthRead));
            return {};
        }
        return list;
    }

    /// `absent` is what the key's absence stands for.
    void expect(const QString& key, const QJsonValue& read, const QJsonValue& absent = {}) {
        const QJsonValue saved = take(key);
        if (read != (saved.isUndefined() ? absent : saved)) {
            fault(key, "was read as " + shown(read));
        }
    }

    void fault(const QString& key, const QString& what) {
        constexpr int longestQuote = 200;
        m_audit.faults << m_kind + '.' + key + ' ' + what + ", in " + shown(m_all).left(longestQuote);
    }

private:
    static QString shown(const QJsonValue& value) {
        return QString::fromUtf8(QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact))
            .mid(1)
            .chopped(1);
    }

    Audit& m_audit;
    QString m_kind;
    QJsonObject m_all;
    QJsonObject m_unread;
};

} // namespace espalier::test
