#include "base/JsonParser.h"

#include "base/Limits.h"

#include <rapidjson/error/en.h>
#include <rapidjson/memorystream.h>
#include <rapidjson/reader.h>

#include <algorithm>
#include <charconv>

namespace espalier {
namespace {

// NOLINTBEGIN(readability-identifier-naming): RapidJSON names the handler's functions.
class TreeBuilder : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, TreeBuilder> {
public:
    /// The records of an array are streamed where `arrayDepth` brackets are open, the array's own included.
    TreeBuilder(rapidjson::MemoryStream& stream, const JsonRecordSink& sink, std::size_t arrayDepth)
        : m_stream(stream), m_sink(sink), m_arrayDepth(arrayDepth) {}

    bool Null() { return scalar(JsonValue::Type::Null, 0); }

    bool Bool(bool value) { return scalar(JsonValue::Type::Flag, value ? 1 : 0); }

    /// RapidJSON 1.1's own exact conversion reads past its tables on numbers such as 0e99 and 1e-999.
    bool RawNumber(const char* text, unsigned length, bool /*copy*/) {
        double value = 0;
        if (!m_skipping && std::from_chars(text, text + length, value).ec != std::errc()) {
            throw JsonError(m_stream.Tell(), Text::tr("A number is too large or too small."));
        }
        return scalar(JsonValue::Type::Number, value);
    }

    bool String(const char* text, unsigned length, bool /*copy*/) {
        return scalar(JsonValue::Type::String, 0, {text, length});
    }

    bool Key(const char* text, unsigned length, bool /*copy*/) {
        if (!m_skipping) {
            m_key.assign(text, length);
        }
        return true;
    }

    bool StartObject() { return open(JsonValue::Type::Object); }

    bool StartArray() { return open(JsonValue::Type::Array); }

    bool EndObject(unsigned /*members*/) { return close(); }

    bool EndArray(unsigned /*elements*/) { return close(); }

    JsonValue takeRoot() { return std::move(m_root); }

private:
    [[nodiscard]] bool inStreamedArray() const {
        return m_sink.take && m_open.size() == m_arrayDepth && m_open.back().type == JsonValue::Type::Array;
    }

    JsonValue start(JsonValue::Type type) {
        return {.type = type, .key = std::exchange(m_key, {}), .offset = m_stream.Tell()};
    }

    bool scalar(JsonValue::Type type, double number, std::string_view text = {}) {
        if (!m_skipping) {
            JsonValue value = start(type);
            value.number = number;
            value.text = text;
            finish(std::move(value));
        }
        return true;
    }

    bool open(JsonValue::Type type) {
        if (++m_depth > limits::jsonDepth) {
            throw JsonError(m_stream.Tell(),
                            Text::tr("Brackets are nested more than %1 deep.").with(limits::jsonDepth));
        }
        if (!m_skipping) {
            m_open.push_back(start(type));
            m_open.back().children.reserve(8);
            m_skipping = inStreamedArray() && !m_sink.wants(m_open.back().key);
            if (m_skipping && m_sink.readItself) {
                if (const std::optional<std::size_t> end =
                        m_sink.readItself(m_open.back().key, m_stream.Tell() - 1)) {
                    m_stream.src_ = m_stream.begin_ + *end;
                }
            }
        }
        return true;
    }

    bool close() {
        if (static_cast<std::size_t>(m_depth) == m_arrayDepth) {
            m_skipping = false;
        }
        --m_depth;
        if (!m_skipping) {
            JsonValue value = std::move(m_open.back());
            m_open.pop_back();
            finish(std::move(value));
        }
        return true;
    }

    void finish(JsonValue&& value) {
        if (m_open.empty()) {
            m_root = std::move(value);
        } else if (inStreamedArray()) {
            m_sink.take(m_open.back().key, value);
        } else if (m_open.back().children.size() >= limits::jsonListLength) {
            throw JsonError(
                value.offset,
                Text::tr("A list has more than %1 values, which is the limit.").with(limits::jsonListLength));
        } else {
            m_open.back().children.push_back(std::move(value));
        }
    }

    rapidjson::MemoryStream& m_stream;
    const JsonRecordSink& m_sink;
    std::size_t m_arrayDepth;
    std::vector<JsonValue> m_open;
    JsonValue m_root;
    std::string m_key;
    int m_depth = 0;
    bool m_skipping = false;
};

// NOLINTEND(readability-identifier-naming)

template <unsigned MoreFlags>
JsonValue parseFrom(const QByteArray& json, std::size_t begin, const JsonRecordSink& sink,
                    std::size_t arrayDepth) {
    rapidjson::MemoryStream stream(json.constData(), static_cast<std::size_t>(json.size()));
    stream.src_ += begin;
    TreeBuilder builder(stream, sink, arrayDepth);
    rapidjson::Reader reader;
    const rapidjson::ParseResult result =
        reader
            .Parse<rapidjson::kParseValidateEncodingFlag | rapidjson::kParseNumbersAsStringsFlag | MoreFlags>(
                stream, builder);
    if (result.Code() == rapidjson::kParseErrorDocumentEmpty) {
        throw JsonError(0, Text::tr("The file is empty."));
    }
    if (result.IsError()) {
        const bool cutOff = std::max(result.Offset(), stream.Tell()) >= static_cast<std::size_t>(json.size());
        throw JsonError(result.Offset(),
                        cutOff ? Text::tr("The file ends too early; it was probably cut off.")
                               : Text::tr("This is not valid JSON. %1")
                                     .with(QString(rapidjson::GetParseError_En(result.Code()))));
    }
    return builder.takeRoot();
}

} // namespace

Error JsonError::located(const QString& fileName, const QByteArray& json) const {
    const qsizetype end = std::min(static_cast<qsizetype>(m_offset), json.size());
    const auto line = 1 + std::count(json.begin(), json.begin() + end, '\n');
    return Error(Text::tr("%1, line %2: %3").with(fileName, QString::number(line), message()));
}

bool JsonValue::equalsIgnoringOffsets(const JsonValue& other) const {
    return type == other.type && number == other.number && key == other.key && text == other.text &&
           std::ranges::equal(children, other.children, &JsonValue::equalsIgnoringOffsets);
}

JsonValue parseJson(const QByteArray& json, const JsonRecordSink& sink) {
    // Editors on Windows add a byte order mark.
    const std::size_t begin = json.startsWith("\xEF\xBB\xBF") ? 3 : 0;
    return parseFrom<rapidjson::kParseNoFlags>(json, begin, sink, 2);
}

JsonValue parseJsonAt(const QByteArray& json, std::size_t offset) {
    return parseFrom<rapidjson::kParseStopWhenDoneFlag>(json, offset, {}, 0);
}

void forEachRecord(const QByteArray& json, const JsonValue& skippedArray,
                   const std::function<void(const JsonValue& record)>& take) {
    const JsonRecordSink sink{[](std::string_view) { return true; },
                              [&](std::string_view, const JsonValue& record) { take(record); }};
    // An array's offset is that of the byte after its bracket.
    parseFrom<rapidjson::kParseStopWhenDoneFlag>(json, skippedArray.offset - 1, sink, 1);
}

} // namespace espalier
