#include "traffic/patterns/Patterns.h"

#include "workload/Efficiencies.h"
#include "workload/Job.h"

namespace espalier {
namespace {

SettingSpecs trainingSettings() {
    SettingSpecs specs = jobSettings();
    specs.insert(
        specs.begin() + 1,
        {choiceSetting("phase", Text::tr("Training phase"),
                       Text::tr("The traffic of one kind of group alone."), "all",
                       QStringList{"all"} + parallelismNames.all()),
         choiceSetting(
             "placement", Text::tr("Placement"),
             Text::tr("Scattered takes the scale-up domains in a random order, as a busy scheduler would."),
             "packed", {"packed", "scattered"})});
    specs.push_back(seedSetting());
    std::ranges::copy(efficiencySettings(), std::back_inserter(specs));
    return specs;
}

} // namespace

SettingSpec seedSetting() {
    return {"seed",
            SettingSpec::Type::Integer,
            Text::tr("Seed"),
            Text::tr("The same seed gives the same result."),
            "1",
            0,
            2'000'000'000};
}

const std::vector<Pattern>& patterns() {
    using enum SettingSpec::Type;
    static const std::vector<Pattern> list{
        {"all-to-all", Text::tr("All-to-all"),
         Text::tr("Each endpoint sends to every endpoint outside its scale-up domain."), allToAll},
        {"rail-all-to-all", Text::tr("Rail all-to-all"),
         Text::tr("Each sends to those of them on its own rail; NVLink does the rest."), railAllToAll},
        {"ring", Text::tr("Ring"),
         Text::tr("Each sends to the endpoint in its own position in the next scale-up domain."), ring},
        {"shift",
         Text::tr("Shift"),
         Text::tr("Each sends to the endpoint a fixed number of places further on."),
         shift,
         {{"by", Integer, Text::tr("By"), Text::tr("Places, in natural name order."), "1", -limits::links,
           limits::links}}},
        {"permutation",
         Text::tr("Permutation"),
         Text::tr("Each sends to one other, chosen at random, and hears from one."),
         permutation,
         {seedSetting()}},
        {"bisection", Text::tr("Bisection"),
         Text::tr("Each of the first half exchanges with its partner in the second."), bisection},
        {"incast",
         Text::tr("Incast"),
         Text::tr("All send to one."),
         incast,
         {{"to", Words, Text::tr("To"), Text::tr("NODE, NODE:gpu3, NODE:PORT, or a number from 0."), "0"}}},
        {"training", Text::tr("Training job"),
         Text::tr("Each GPU sends to its peers in each parallel group, by their volumes."), training,
         trainingSettings()},
        {"matrix",
         Text::tr("Matrix"),
         Text::tr("What a CSV of source, destination and Gb/s says."),
         matrix,
         {{"file", File, Text::tr("File"), Text::tr("Rows of source, destination and Gb/s.")}}}};
    return list;
}

} // namespace espalier
