#include "storage/LinkScan.h"

#include "base/Cancellation.h"
#include "base/Limits.h"

#include <rapidjson/reader.h>

namespace espalier {
namespace {

enum class LinkKey : std::uint8_t { A, B, Id, Network, Serial, HandMade, Locked, Other };

constexpr unsigned bitOfKey(LinkKey key) {
    return 1U << static_cast<unsigned>(key);
}

constexpr unsigned requiredKeys = bitOfKey(LinkKey::A) | bitOfKey(LinkKey::B) | bitOfKey(LinkKey::Id) |
                                  bitOfKey(LinkKey::Network) | bitOfKey(LinkKey::Serial);

LinkKey linkKeyOf(std::string_view key) {
    // A search through a table would call memcmp for each of millions of keys; these comparisons are inlined.
    if (key == "a") {
        return LinkKey::A;
    }
    if (key == "b") {
        return LinkKey::B;
    }
    if (key == "id") {
        return LinkKey::Id;
    }
    if (key == "network") {
        return LinkKey::Network;
    }
    if (key == "serial") {
        return LinkKey::Serial;
    }
    if (key == "hand_made") {
        return LinkKey::HandMade;
    }
    return key == "locked" ? LinkKey::Locked : LinkKey::Other;
}

// NOLINTBEGIN(readability-identifier-naming): RapidJSON names the handler's functions.
class LinkScanner : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, LinkScanner> {
public:
    LinkScanner(const rapidjson::StringStream& stream, std::deque<ScannedLink>& records,
                Cancellation cancellation)
        : m_stream(stream), m_records(records), m_cancellation(std::move(cancellation)) {}

    /// A value that no plain record has. Outside a record, it ends the scan.
    bool Default() {
        m_isPlain = false;
        return m_depth >= inRecord;
    }

    bool Key(const char* text, unsigned length, bool /*copy*/) {
        m_key = linkKeyOf({text, length});
        if (m_key == LinkKey::Other || (m_keysSeen & bitOfKey(m_key)) != 0) {
            m_isPlain = false;
        }
        m_keysSeen |= bitOfKey(m_key);
        return true;
    }

    bool Bool(bool value) {
        if (m_depth == inRecord && m_key == LinkKey::HandMade) {
            m_link.handMade = value;
        } else if (m_depth == inRecord && m_key == LinkKey::Locked) {
            m_link.locked = value;
        } else {
            return Default();
        }
        return true;
    }

    bool Uint(unsigned value) {
        if (m_depth == inEnd && m_endSize < m_end.size()) {
            m_end.at(m_endSize++) = value;
        } else if (m_depth == inRecord && m_key == LinkKey::Id && value <= limits::id) {
            m_link.id = LinkId(static_cast<int>(value));
        } else if (m_depth == inRecord && m_key == LinkKey::Network && value <= limits::id) {
            m_link.network = NetworkId(static_cast<int>(value));
        } else if (m_depth == inRecord && m_key == LinkKey::Serial && value >= 1 && value < limits::serial) {
            m_link.serial = static_cast<int>(value);
        } else {
            return Default();
        }
        return true;
    }

    bool StartObject() {
        if (++m_depth != inRecord) {
            m_isPlain = false;
            return m_depth < limits::jsonDepth;
        }
        m_link = {};
        m_offset = static_cast<std::uint32_t>(m_stream.Tell() - 1);
        m_keysSeen = 0;
        m_isPlain = true;
        return m_records.size() < limits::links;
    }

    bool EndObject(unsigned /*members*/) {
        if (--m_depth == inList) {
            const bool isWhole = m_isPlain && (m_keysSeen & requiredKeys) == requiredKeys;
            m_records.push_back({isWhole ? m_link : Link(), m_offset});
            m_cancellation.throwIfRequested();
        }
        return true;
    }

    bool StartArray() {
        ++m_depth;
        m_endSize = 0;
        if (m_depth != inEnd || (m_key != LinkKey::A && m_key != LinkKey::B)) {
            m_isPlain = false;
        }
        return m_depth != inRecord && m_depth < limits::jsonDepth;
    }

    bool EndArray(unsigned /*elements*/) {
        if (--m_depth != inRecord) {
            return true;
        }
        const auto [device, cage, lane] = m_end;
        const bool hasPort =
            m_endSize == 3 && cage >= 1 && cage <= limits::cages && lane >= 1 && lane <= limits::portsPerCage;
        if ((m_endSize != 1 && !hasPort) || device > limits::id) {
            m_isPlain = false;
            return true;
        }
        LinkEnd& end = m_key == LinkKey::A ? m_link.a : m_link.b;
        end = {DeviceId(static_cast<int>(device)),
               hasPort ? Port::at(static_cast<int>(cage), static_cast<int>(lane)) : Port()};
        return true;
    }

private:
    // How many brackets are open in the list, in one of its records, and in an end of a link.
    static constexpr int inList = 1;
    static constexpr int inRecord = 2;
    static constexpr int inEnd = 3;

    const rapidjson::StringStream& m_stream;
    std::deque<ScannedLink>& m_records;
    Cancellation m_cancellation;
    int m_depth = 0;
    Link m_link;
    std::uint32_t m_offset = 0;
    LinkKey m_key = LinkKey::Other;
    unsigned m_keysSeen = 0;
    bool m_isPlain = false;
    std::array<unsigned, 3> m_end{}; ///< [device, cage, port].
    std::size_t m_endSize = 0;
};

// NOLINTEND(readability-identifier-naming)

std::optional<std::deque<ScannedLink>> scanLinks(const QByteArray& json, std::size_t begin, std::size_t end,
                                                 const Cancellation& cancellation) {
    // This stream ends at the zero byte that a QByteArray keeps after its data.
    rapidjson::StringStream stream(json.constData());
    stream.src_ += begin;
    std::deque<ScannedLink> records;
    LinkScanner scanner(stream, records, cancellation);
    if (rapidjson::Reader().Parse<rapidjson::kParseStopWhenDoneFlag>(stream, scanner).IsError() ||
        stream.Tell() != end + 1) {
        return std::nullopt;
    }
    return records;
}

} // namespace

std::optional<std::size_t> LinkScan::start(const QByteArray& json, std::size_t begin) {
    const std::size_t lineBreak =
        std::string_view(json.constData(), static_cast<std::size_t>(json.size())).find("\n]", begin);
    if (lineBreak == std::string_view::npos || hasStarted()) {
        return std::nullopt;
    }
    const std::size_t end = lineBreak + 1;
    m_records =
        std::async(std::launch::async, scanLinks, std::cref(json), begin, end, Cancellation::current());
    return end;
}

} // namespace espalier
