#include "import/hardware/SwitchFile.h"

#include "base/JsonParser.h"
#include "base/Names.h"
#include "base/TextFile.h"
#include "catalog/Catalog.h"
#include "catalog/HardwareReader.h"
#include "import/hardware/SwitchDraft.h"

#include <QFileInfo>
#include <QJsonDocument>

#include <yaml-cpp/yaml.h>

namespace espalier {
namespace {

/// A file may hold several device types, as separate documents or as a list.
YAML::Node deviceTypeIn(const QString& text, const QString& wanted) {
    std::vector<YAML::Node> types;
    QStringList models;
    for (const YAML::Node& document : YAML::LoadAll(text.toStdString())) {
        for (const YAML::Node& type :
             document.IsSequence() ? document.as<std::vector<YAML::Node>>() : std::vector{document}) {
            if (type.IsMap() && type["model"]) {
                types.push_back(type);
                models << QString::fromStdString(type["model"].as<std::string>());
            }
        }
    }
    if (types.empty()) {
        throw Error(Text::tr("It is neither SONiC's platform.json, which has \"interfaces\", nor a NetBox "
                             "device type, which has \"model\"."));
    }
    if (wanted.isEmpty() && types.size() > 1) {
        throw Error(Text::tr("It has several device types: %1. Choose one with the setting model.")
                        .with(Text::list(models, 6)));
    }
    if (!wanted.isEmpty() && !models.contains(wanted)) {
        throw unknownName(Text::tr("device type"), wanted, models);
    }
    return types[wanted.isEmpty() ? 0 : models.indexOf(wanted)];
}

ReadSwitch switchFrom(const QString& text, const QString& fileName, const Settings& settings) {
    const QJsonObject json = QJsonDocument::fromJson(text.toUtf8()).object();
    const bool isSonic = json["interfaces"].isObject();
    SwitchDraft draft =
        isSonic ? draftFromSonic(json) : draftFromNetBox(deviceTypeIn(text, settings.text("model")));
    if (std::ranges::count(draft.cages, Purpose::Fabric, &SwitchDraft::Cage::purpose) == 0) {
        throw Error(Text::tr("It lists no interface that a fabric could use. Those of a chassis are in the "
                             "files of its line cards."));
    }
    if (draft.name.trimmed().isEmpty()) {
        draft.name = QFileInfo(fileName).baseName();
        draft.gaps.push_back(
            Text::tr("It does not name the switch, which is therefore called after the file."));
    }
    QJsonObject entry = entryOf(draft);
    QString id = settings.has("id") ? settings.text("id") : idFromName(draft.name);
    if (!settings.has("id") && Catalog::builtIn().find(id)) {
        id += isSonic ? "-sonic" : "-netbox";
    }
    entry["id"] = id;
    return {readNewHardware(parseJson(QJsonDocument(entry).toJson(QJsonDocument::Compact))),
            isSonic ? Text::tr("SONiC platform") : Text::tr("NetBox device type"), draft.gaps};
}

} // namespace

SettingSpecs switchFileSettings() {
    return {
        {"id", SettingSpec::Type::Words, Text::tr("Id"), Text::tr("By default, it is made from the name.")},
        {"model", SettingSpec::Type::Words, Text::tr("Model"),
         Text::tr("Which device type, where the file has several.")}};
}

ReadSwitch readSwitchFile(const QByteArray& bytes, const QString& fileName, const Settings& settings) {
    const Settings checked = settings.checked(switchFileSettings());
    const QString text = decodeText(bytes, fileName);
    try {
        if (text.trimmed().startsWith('{')) {
            parseJson(text.toUtf8()); // For its error, which has the line.
        }
    } catch (const JsonError& error) {
        throw error.located(fileName, text.toUtf8());
    }
    try {
        return switchFrom(text, fileName, checked);
    } catch (const YAML::Exception& error) {
        throw faultAt(fileName, std::max(0, error.mark.line) + 1,
                      Text::tr("This is not valid YAML: %1.").with(QString::fromStdString(error.msg)));
    } catch (const Error& error) {
        throw Error(Text::tr("%1: %2").with(fileName, error.message()));
    }
}

} // namespace espalier
