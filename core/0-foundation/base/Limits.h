#pragma once

/// Limits well above real use. Larger input is refused before any memory is spent on it.
namespace espalier::limits {

inline constexpr int links = 4'000'000;
inline constexpr int devices = 2'000'000;
inline constexpr int id = 16'000'000;
inline constexpr int cages = 1024;
inline constexpr int portsPerCage = 8;
inline constexpr int ports = cages * portsPerCage;
inline constexpr int serial = 2'000'000'000;
inline constexpr int rackU = 1000;
inline constexpr double pinDistance = 1e9;
inline constexpr double rackLoad = 1e12; ///< In watts, or in kilograms.
inline constexpr double price = 1e15;
inline constexpr double leastRatio = 0.01; ///< Oversubscription, down to up.
inline constexpr double mostRatio = 1000;
inline constexpr double sparePercent = 90;
inline constexpr double storageGbytes = 1e6; ///< Gigabytes per second.
inline constexpr int powerStrips = 8;        ///< In a rack.
inline constexpr int rails = 64;
inline constexpr int planes = 64;
inline constexpr int tiers = 8;
inline constexpr int nameLength = 200;
inline constexpr int noteLength = 500;
inline constexpr int jsonDepth = 16;
inline constexpr int jsonListLength =
    2'000'000; ///< Except for a design's lists of records, which are streamed.
inline constexpr int lineLength = 65'536;
inline constexpr int columns = 1024;
inline constexpr int rows = links + 1000;   ///< Of a cable list, with its headings.
inline constexpr int dumpLines = 5 * links; ///< A dump lists a link at both ends, among other lines.
inline constexpr long long unpackedBytes = 1LL << 30; ///< Of a workbook.
inline constexpr int halls = 32;
inline constexpr int phases = 99;
inline constexpr int floorSpots = 100'000; ///< Rows, and places in a row, each way from the middle.
inline constexpr int metres = 100'000;
inline constexpr long long fileBytes = 1LL << 30;

} // namespace espalier::limits
