#pragma once

#include "base/Error.h"

#include <functional>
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
};

/// Parses `json`. With a sink, the top-level arrays come back empty. Throws JsonError.
JsonValue parseJson(const QByteArray& json, const JsonRecordSink& sink = {});

} // namespace espalier
