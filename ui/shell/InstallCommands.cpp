#include "shell/InstallCommands.h"

#include "edit/MediaPolicies.h"
#include "edit/RoomEdits.h"
#include "import/PriceList.h"
#include "model/Words.h"
#include "shell/Commands.h"
#include "shell/HallCommands.h"
#include "widgets/SettingsDialog.h"

#include <QDate>
#include <QFileDialog>
#include <QMenu>
#include <Qt>

namespace espalier {
namespace {

void askRoomSettings(Document& document, QWidget& window) {
    if (const auto settings = askSettings(&window, Text::tr("Room and cables").str(), roomSettings(),
                                          roomSettingsOf(document.design()))) {
        document.edit(Text::tr("Change the room").str(), [&](const Design& design) {
            return setRoom(design, settings->checked(roomSettings()));
        });
    }
}

void askMediaPolicy(Document& document, QWidget& window) {
    const Catalog& catalog = document.workspace().catalog();
    SettingSpecs specs = mediaPolicySettings();
    std::erase_if(specs, [](const SettingSpec& spec) { return spec.type == SettingSpec::Type::Words; });
    specs.push_back(choiceSetting("choice", Text::tr("Medium or module"),
                                  Text::tr("\"auto\" removes the policy."), "auto",
                                  QStringList{"auto"} + mediaChoicesOf(document.design(), catalog)));
    specs.push_back({"strict", SettingSpec::Type::Flag, Text::tr("Require it"),
                     Text::tr("Otherwise it is preferred: taken wherever it fits and reaches."), "false"});
    std::vector<Text> inForce;
    for (const MediaPolicy& policy : document.design().mediaPolicies) {
        inForce.push_back(describe(policy));
    }
    const Text note =
        inForce.empty()
            ? Text::tr("No policy is set: each bundle takes the first medium that fits and reaches.")
            : Text::join(inForce, "\n");
    if (const auto given = askSettings(&window, Text::tr("Media policy").str(), specs, {}, note.str())) {
        const Settings all = given->checked(specs);
        Settings policy = all.only(mediaPolicySettings());
        policy.set(all.flag("strict") ? "require" : "prefer", all.text("choice"));
        document.edit(Text::tr("Set a media policy").str(), [&](const Design& design) {
            return setMediaPolicy(refreshOwnParts(design, catalog), mediaPolicyOf(policy, design, catalog));
        });
    }
}

void loadPrices(Document& document, QWidget& window) {
    const QString path = QFileDialog::getOpenFileName(&window, Text::tr("A list of parts and prices").str());
    if (!path.isEmpty()) {
        document.edit(Text::tr("Load prices").str(), [&](Design design) {
            design.prices = readPrices(path);
            return design;
        });
    }
}

void askToIssue(Document& document, QWidget& window) {
    const SettingSpecs specs{
        {"name", SettingSpec::Type::Words, Text::tr("Name"), Text::tr("For the title block.")},
        {"note", SettingSpec::Type::Words, Text::tr("Note"), Text::tr("For the cover.")}};
    const Text note =
        Text::tr("This locks all %1. The next book's work order lists what changes from here on.")
            .with(words::links(document.design().links.size()));
    if (const auto given = askSettings(&window, Text::tr("Issue a revision").str(), specs,
                                       {{"name", nextRevisionName(document.design())}}, note.str())) {
        document.edit(
            Text::tr("Issue revision %1").with(given->text("name")).str(), [&](const Design& design) {
                return issueRevision(design, {given->text("name"), QDate::currentDate().toString(Qt::ISODate),
                                              given->text("note")});
            });
    }
}

} // namespace

void addInstallCommands(QMenu& menu, Document& document, QWidget& window, ExportCommands& exports) {
    addHallCommands(menu, document, window);
    menu.addSeparator();
    addCommand(menu, ActionId::RoomSettings, Text::tr("&Room and cables…").str(), {},
               [&] { askRoomSettings(document, window); });
    addCommand(menu, ActionId::MediaPolicy, Text::tr("Media polic&y…").str(), {},
               [&] { askMediaPolicy(document, window); });
    addCommand(menu, ActionId::LoadPrices, Text::tr("Load a &price list…").str(), {},
               [&] { loadPrices(document, window); });
    menu.addSeparator();
    addCommand(menu, ActionId::Issue, Text::tr("&Issue a revision…").str(), {},
               [&] { askToIssue(document, window); });
    addCommand(menu, ActionId::WorkOrder, Text::tr("Export a &work order…").str(), {}, [&] {
        exports.exportBook({"cover", "work-order", "trunks"});
    });
}

} // namespace espalier
