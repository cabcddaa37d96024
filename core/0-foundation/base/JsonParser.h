#pragma once

#include "base/Error.h"

#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace espalier {

/// A parsed value that remembers where it stood, so that errors can name the line.
struct JsonValue {
    enum class Type : std::uint8_t { Null, Flag, Number, String, Array, Object };

    Type type = Type::Null;
    std::string key;
    std::size_t offset = 0;
    double number = 0;
    std::string text;
    std::vector<JsonValue> children;

    /// The same keys and values in the same order, wherever they stand in the text.
    [[nodiscard]] bool equalsIgnoringOffsets(const JsonValue& other) const;
};

/// A fault at one place in a JSON text.
class JsonError : public Error {
public:
    JsonError(std::size_t offset, const Text& cause) : Error(cause), m_offset(offset) {}

    /// The same error, led by the file's name and the line.
    [[nodiscard]] Error located(const QString& fileName, const QByteArray& json) const;

private:
    std::size_t m_offset;
};

/// Streams the arrays of the top-level object, so that a large file is never in memory as a tree.
struct JsonRecordSink {
    std::function<bool(std::string_view array)> wants; ///< Records of other arrays are skipped.
    std::function<void(std::string_view array, const JsonValue& record)> take;
    /// Optional. Gets the offset of a skipped array's "[". If it reads the array itself, it returns the
    /// offset of the "]", and the parser goes on from there.
    std::function<std::optional<std::size_t>(std::string_view array, std::size_t begin)> readItself;
};

/// Parses `json`. With a sink, the top-level arrays come back empty. Throws JsonError.
JsonValue parseJson(const QByteArray& json, const JsonRecordSink& sink = {});
/// Parses only the value that begins at `offset`. Throws JsonError.
JsonValue parseJsonAt(const QByteArray& json, std::size_t offset);
/// Streams the records of a top-level array that parseJson() has skipped. Throws JsonError.
void forEachRecord(const QByteArray& json, const JsonValue& skippedArray,
                   const std::function<void(const JsonValue& record)>& take);

} // namespace espalier
