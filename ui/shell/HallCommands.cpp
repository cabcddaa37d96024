#include "shell/HallCommands.h"

#include "dialogs/ArrangeDialog.h"
#include "edit/HallEdits.h"
#include "model/Summary.h"
#include "model/Words.h"
#include "physical/Bill.h"
#include "shell/Commands.h"
#include "widgets/SettingsDialog.h"

#include <QMenu>

namespace espalier {
namespace {

/// Nothing if the user cancels. With one hall or none there is nothing to ask.
std::optional<QString> askWhichHall(const Design& design, QWidget& window) {
    QStringList names;
    for (const Hall& hall : design.site.halls) {
        names << hall.name;
    }
    if (names.size() <= 1) {
        return names.value(0);
    }
    const SettingSpecs specs{choiceSetting("hall", Text::tr("Hall"), {}, names.front(), names)};
    const std::optional<Settings> given = askSettings(&window, Text::tr("Which hall?").str(), specs, {});
    return given ? std::optional(given->checked(specs).text("hall")) : std::nullopt;
}

SettingSpecs hallDialogSettings(bool isFirst) {
    SettingSpecs specs = hallSettings();
    std::erase_if(specs, [&](const SettingSpec& spec) { return isFirst && spec.id == u"distance_m"; });
    specs.insert(specs.begin(),
                 {"name", SettingSpec::Type::Words, Text::tr("Name"), Text::tr("As the site calls it.")});
    specs.push_back({"arrange", SettingSpec::Type::Flag, Text::tr("Arrange the racks in it"),
                     Text::tr("You see the result before it is applied."), "true"});
    return specs;
}

/// The dialog comes back, with what was typed and the cause, until the hall can be taken. An empty `name`
/// adds one.
void askHall(Document& document, QWidget& window, const QString& name) {
    const Design design = document.design();
    const std::vector<Hall>& halls = design.site.halls;
    const auto known = std::ranges::find(halls, name, &Hall::name);
    const SettingSpecs specs = hallDialogSettings(known == halls.begin());
    std::optional<Settings> typed = known != halls.end() ? settingsOf(*known) : Settings();
    typed->set("name", known != halls.end() ? name : Text::tr("Hall %1").with(halls.size() + 1).str());
    const Summary summary = summarize(FabricIndex(design));
    const QString note =
        Text::tr("The design has %1, which draw %2. Blocked places are typed like 3:7,6:12, and "
                 "an aisle across all rows like *:11.")
            .with(
                words::racks(summary.racks),
                describePowerAsKnown(summary, summary.power + billOf(design, document.cables()).opticsPower))
            .str();
    QString refusal;
    while ((typed = askSettings(&window, Text::tr("Hall").str(), specs, *typed, note, refusal))) {
        try {
            const Settings all = typed->checked(specs);
            const Settings changes =
                Settings{{"blocked", {}}, {"row_names", {}}}.with(all.only(hallSettings()));
            const auto stated = [&](const Design& before) {
                if (name.isEmpty()) {
                    return addHall(before, all.text("name"), changes);
                }
                return renameHall(setHall(before, name, changes), name, all.text("name"));
            };
            const Design start = stated(design);
            if (all.flag("arrange") && !design.devices.empty()) {
                arrangeWithPreview(document, start, window);
            } else {
                document.edit(Text::tr("State the hall").str(), stated);
            }
            return;
        } catch (const Error& error) {
            refusal = error.message();
        }
    }
}

} // namespace

void addHallCommands(QMenu& menu, Document& document, QWidget& window) {
    addCommand(menu, ActionId::HallSettings, Text::tr("&Hall…").str(), {}, [&] {
        if (const std::optional<QString> name = askWhichHall(document.design(), window)) {
            askHall(document, window, *name);
        }
    });
    addCommand(menu, ActionId::AddHall, Text::tr("A&dd a hall…").str(), {},
               [&] { askHall(document, window, {}); });
    addCommand(menu, ActionId::RemoveHall, Text::tr("Re&move a hall").str(), {}, [&] {
        if (const std::optional<QString> name = askWhichHall(document.design(), window)) {
            document.edit(Text::tr("Remove a hall").str(),
                          [&](const Design& design) { return removeHall(design, *name); });
        }
    });
    addCommand(menu, ActionId::ArrangeRoom, Text::tr("&Arrange the racks").str(), {}, [&] {
        try {
            arrangeWithPreview(document, Design(document.design()), window);
        } catch (const Error& error) {
            emit document.refused(error.message());
        }
    });
}

} // namespace espalier
