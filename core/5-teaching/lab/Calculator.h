#pragma once

#include "base/Settings.h"
#include "catalog/Catalog.h"
#include "insight/Plot.h"
#include "lab/Drawing.h"
#include "model/Design.h"

namespace espalier {

struct Result {
    QString id; ///< Its key in JSON.
    Text label;
    std::optional<double> value; ///< Nothing where it is not known.
    Text shown;
};

/// One row of a comparison table. All rows of an answer have the same result ids.
struct ResultRow {
    QString id;
    Text title;
    std::vector<Result> results;
    QString blueprint; ///< The blueprint of the row's drawing, if there is one.
};

struct Answer {
    std::vector<Result> results;
    std::vector<ResultRow> rows;
    std::vector<Drawing> drawings;
    std::vector<Plot> plots;
    std::vector<Text> notes;
    std::optional<Settings> plan; ///< For the `training` pattern.
};

/// One model of the supernode lab: a page of the window, and a `calc` command.
struct Calculator {
    QString id;
    Text title;
    Text assumptions; ///< With the formula.
    SettingSpecs settings;
    Answer (*run)(const Settings& checked, const Catalog&) = nullptr;
};

const std::vector<Calculator>& calculators();
/// Throws for settings that are wrong.
Answer calculate(const Calculator& calculator, const Settings& settings,
                 const Catalog& catalog = Catalog::builtIn());
/// The design's node and the speed of its links, as the settings that stand for them.
Settings labSettingsOf(const Design& design);

} // namespace espalier
