#pragma once

#include "model/FabricIndex.h"

namespace espalier {

enum class TierColumn : std::uint8_t { Model, Count, DownSpeed, UpSpeed, Uplinks, Ratio };
inline constexpr EnumNames<TierColumn, 6> tierColumnNames{
    {"model", "count", "down_gbps", "up_gbps", "uplinks", "ratio"}};
std::vector<Text> tierColumnTitles();

struct TierCell {
    TierColumn column = TierColumn::Model;
    QString value;   ///< In the form that a setting takes. Empty if the tier has no such value.
    QString setting; ///< The key that states the value; empty if the value follows from others.
    bool isStated = false;
};

/// One tier as it is built. Where its switches differ, the figures are those of the commonest kind. Leaves
/// and cores are counted in one plane, and spines in one pod of it.
struct TierRow {
    Tier tier;
    int switches = 0; ///< In all planes and pods.
    std::vector<TierCell> cells;
};

/// From the leaves up. Spines have a row even where there are none yet.
std::vector<TierRow> tierTableOf(const FabricIndex& index, NetworkId network);
/// What the counts are of; empty where each is its tier's total.
Text noteOnCounts(const std::vector<TierRow>& rows);

} // namespace espalier
