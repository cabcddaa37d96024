#pragma once

#include <cstdint>

namespace espalier {

/// What a column of a cable list can hold. The first seven come once for each end.
enum class Field : std::uint8_t {
    Name,
    PortName,
    RackName,
    Unit,
    Model,
    Role,
    Slot,
    Label = 14,
    Speed,
    NetworkName,
    PlaneNumber,
    RailNumber,
    MediumName,
    Length,
    LengthUnit,
    ProtocolName
};
inline constexpr int fieldsASide = 7;
inline constexpr int fieldCount = 23;

} // namespace espalier
