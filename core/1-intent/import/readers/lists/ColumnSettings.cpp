#include "import/readers/lists/Columns.h"

namespace espalier {

SettingSpecs columnSettings() {
    const Text help = Text::tr("A header, or a column's number from 1; 0 is none.");
    SettingSpecs specs;
    for (const char* side : {"a", "b"}) {
        for (const auto& [id, label] : {std::pair("device", Text::tr("%1: device")),
                                        {"port", Text::tr("%1: port")},
                                        {"rack", Text::tr("%1: rack")},
                                        {"u", Text::tr("%1: U")},
                                        {"model", Text::tr("%1: model")},
                                        {"role", Text::tr("%1: role")},
                                        {"slot", Text::tr("%1: slot")}}) {
            specs.push_back({QString(side) + '_' + id, SettingSpec::Type::Words,
                             label.with(QString(side).toUpper()), help});
        }
    }
    for (const auto& [id, label] : {std::pair("label", Text::tr("Label")),
                                    {"gbps", Text::tr("Speed")},
                                    {"network", Text::tr("Network")},
                                    {"plane", Text::tr("Plane")},
                                    {"rail", Text::tr("Rail")},
                                    {"medium", Text::tr("Medium")},
                                    {"length_m", Text::tr("Length")},
                                    {"length_unit", Text::tr("Unit of length")},
                                    {"protocol", Text::tr("Protocol")}}) {
        specs.push_back({id, SettingSpec::Type::Words, label, help});
    }
    specs.push_back({"header_row",
                     SettingSpec::Type::Integer,
                     Text::tr("Header row"),
                     Text::tr("Counting the rows that are not blank; 0 if there is none."),
                     {},
                     0,
                     1000});
    specs.push_back(
        {"sheet", SettingSpec::Type::Words, Text::tr("Sheet"), Text::tr("Only this tab of a workbook.")});
    return specs;
}

} // namespace espalier
