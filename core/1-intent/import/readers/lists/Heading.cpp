#include "import/readers/lists/Heading.h"

#include <QHash>
#include <QRegularExpression>
#include <QRegularExpressionMatch>
#include <QSet>
#include <QStringList>

namespace espalier {
namespace {

/// Maps each word to its meaning, which is the first word of its list.
const QHash<QString, QString>& meanings() {
    static const QHash<QString, QString> all = [] {
        const char* farEnd = "b z destination dest dst to remote peer far neighbor neighbour target second "
                             "right other connected 2 对端 目的 终点 末端 远端 目标 邻居";
        const char* ignored =
            "else ip ipv4 ipv6 mac address guid lid serial sn optic optics transceiver module pn part vlan "
            "asn status state description desc descr note notes comment "
            "comments vendor manufacturer os channel lag bond mode mtu count qty color colour date site "
            "room row locode loc location panel patch pp odf trunk power "
            "pdu profile group index connector breakout 地址 序列号 模块 状态 描述 备注 配线架 机房";
        QHash<QString, QString> words;
        for (const char* line :
             {"a source src from local near start origin first left 1 本端 源 起点 起始 始端 本地 近端",
              farEnd,
              "end side endpoint 端",
              "device node system equipment hostname sysname dns asset 设备 节点 主机名",
              "name 名称 名",
              "host server 主机 服务器",
              "switch sw 交换机",
              "leaf tor",
              "spine",
              "port ports interface intf int iface ifname if termination 端口 接口 网口",
              "adapter hca nic 网卡",
              "slot card blade linecard 槽位 槽",
              "rack cabinet cab 机柜 机架",
              "u ru unit units position elevation u位 位置",
              "model platform 型号",
              "role function 角色",
              "type kind 类型",
              "label tag 标签",
              "cable link wire cord 线缆 链路",
              "id no nr num number 编号 号",
              "speed gbps mbps kbps gbs rate bandwidth band bw 速率 带宽",
              "width",
              "length len distance 长度",
              "medium media 介质",
              "network fabric 网络",
              "plane 平面",
              "rail",
              "protocol 协议",
              ignored}) {
            const QStringList same = QString::fromUtf8(line).split(' ');
            for (const QString& word : same) {
                words[word] = same.front();
            }
        }
        return words;
    }();
    return all;
}

/// "sourceport" as "source" and "port"; empty unless all of it is words.
QStringList splitIntoWords(const QString& run) {
    constexpr qsizetype longestWord = 12;
    constexpr qsizetype longestRun = 28;
    for (qsizetype size = std::min(run.size(), longestWord); size > 0 && run.size() <= longestRun; --size) {
        if (!meanings().contains(run.left(size))) {
            continue;
        }
        const QStringList rest = splitIntoWords(run.mid(size));
        if (size == run.size() || !rest.isEmpty()) {
            return QStringList{run.left(size)} + rest;
        }
    }
    return {};
}

/// Chinese has no blanks, so its words are picked out wherever they stand.
QStringList pickChineseWords(const QString& run) {
    QStringList words;
    for (qsizetype at = 0; at < run.size(); ++at) {
        for (qsizetype size = 3; size > 0; --size) {
            if (at + size <= run.size() && meanings().contains(run.mid(at, size))) {
                words << run.mid(at, size);
                at += size - 1;
                break;
            }
        }
    }
    return words;
}

class HeadingWords {
public:
    explicit HeadingWords(const QString& text) {
        static const QRegularExpression run(R"([A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+|\p{Han}+)");
        for (const QRegularExpressionMatch& match :
             run.globalMatch(text.left(100).normalized(QString::NormalizationForm_KC))) {
            const QString letters = match.captured().toLower();
            const QStringList words =
                letters.front().unicode() > 0x7f ? pickChineseWords(letters) : splitIntoWords(letters);
            if (words.isEmpty()) {
                ++m_unknown;
            }
            for (const QString& word : words) {
                m_meanings.insert(meanings()[word]);
                m_words.insert(word);
            }
        }
    }

    [[nodiscard]] bool has(const char* meaning) const { return m_meanings.contains(meaning); }

    [[nodiscard]] int unknown() const { return m_unknown; }

    /// Whether the heading only names an end: "Source", "Endpoint 1".
    [[nodiscard]] bool namesOnlyAnEnd() const {
        return m_unknown == 0 && QSet<QString>{"a", "b", "end"}.contains(m_meanings) && !m_meanings.isEmpty();
    }

    [[nodiscard]] std::optional<int> side() const {
        if (has("a") != has("b")) {
            return has("a") ? 0 : 1;
        }
        return !has("a") && m_words.contains("end") ? std::optional(1) : std::nullopt;
    }

    [[nodiscard]] QString deviceKind() const {
        for (const char* kind : {"host", "leaf", "spine", "switch"}) {
            if (has(kind)) {
                return kind;
            }
        }
        return {};
    }

private:
    QSet<QString> m_meanings;
    QSet<QString> m_words;
    int m_unknown = 0;
};

std::optional<Field> fieldOfLink(const HeadingWords& words) {
    const bool isOfAnEnd =
        words.side() || !words.deviceKind().isEmpty() || words.has("device") || words.has("port");
    if (words.has("length")) {
        return words.has("u") ? Field::LengthUnit : Field::Length;
    }
    if (words.has("speed")) {
        return Field::Speed;
    }
    if (words.has("medium") ||
        (words.has("type") && !isOfAnEnd && !words.has("rack") && !words.has("network"))) {
        return Field::MediumName;
    }
    if (isOfAnEnd) {
        return std::nullopt;
    }
    if (words.has("label") || (words.has("cable") && (words.has("id") || words.has("name")))) {
        return Field::Label;
    }
    for (const auto& [meaning, field] : {std::pair("plane", Field::PlaneNumber),
                                         {"rail", Field::RailNumber},
                                         {"protocol", Field::ProtocolName},
                                         {"network", Field::NetworkName}}) {
        if (words.has(meaning) && !words.has("id")) {
            return field;
        }
    }
    return std::nullopt;
}

std::optional<Field> fieldOfEnd(const HeadingWords& words) {
    if (words.has("port") || words.has("adapter")) {
        if (words.has("type") || words.has("role") || words.has("model")) {
            return std::nullopt;
        }
        return words.has("slot") && !words.has("port") ? Field::Slot : Field::PortName;
    }
    for (const auto& [meaning, field] : {std::pair("slot", Field::Slot),
                                         {"model", Field::Model},
                                         {"role", Field::Role},
                                         {"u", Field::Unit}}) {
        if (words.has(meaning)) {
            return field;
        }
    }
    if (words.has("rack")) {
        return words.has("type") ? std::nullopt : std::optional(Field::RackName);
    }
    if (words.has("type")) {
        return Field::Role;
    }
    const bool namesDevice =
        words.has("device") || words.has("name") || !words.deviceKind().isEmpty() || words.namesOnlyAnEnd();
    return namesDevice && !words.has("cable") && !words.has("label") ? std::optional(Field::Name)
                                                                     : std::nullopt;
}

} // namespace

Heading readHeading(const QString& text) {
    const HeadingWords words(text);
    if (words.has("else")) {
        return {};
    }
    Heading heading{fieldOfLink(words), words.side(), words.deviceKind(), 4 * words.unknown()};
    if (heading.field) {
        heading.penalty += words.has("label") || words.has("medium") ? 0 : 1;
        return heading;
    }
    heading.field = fieldOfEnd(words);
    if (heading.field == Field::Name) {
        const bool namesKind = words.has("device") || !heading.deviceKind.isEmpty();
        heading.penalty += (namesKind ? 0 : 2) + (words.has("name") ? 0 : 1) + (words.has("id") ? 2 : 0);
    } else if (heading.field == Field::PortName) {
        heading.penalty += (words.has("port") ? 0 : 3) + (words.has("name") ? 0 : 1) +
                           (words.has("id") || words.has("label") ? 1 : 0);
    } else if (heading.field == Field::Role) {
        heading.penalty += words.has("role") ? 0 : 1;
    }
    return heading;
}

} // namespace espalier
