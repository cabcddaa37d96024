#include "catalog/Catalog.h"

#include "base/Files.h"
#include "base/JsonFields.h"
#include "base/Limits.h"
#include "catalog/CablingParts.h"
#include "catalog/HardwareReader.h"

#include <QDir>
#include <QStandardPaths>

namespace espalier {
namespace {

constexpr QLatin1String genericPrefix("generic-");

QStringList jsonFilesIn(const QString& folder) {
    QStringList paths;
    for (const QFileInfo& file : QDir(folder).entryInfoList({"*.json"}, QDir::Files, QDir::Name)) {
        paths << file.filePath();
    }
    return paths;
}

HardwarePtr genericSwitch(const QString& id) {
    const int ports = id.mid(genericPrefix.size()).toInt();
    if (ports < 2 || ports > limits::cages || id != Catalog::genericSwitchId(ports)) {
        return nullptr;
    }
    const QString entry = R"({"id":"%1","kind":"switch","name":"%2-port switch","cages":[{"count":%2}]})";
    return readHardware(parseJson(entry.arg(id).arg(ports).toUtf8()));
}

bool isInsideSupernode(const Hardware& hardware) {
    return std::ranges::any_of(hardware.banks, [](const CageBank& bank) {
        return !bank.modes.empty() && (bank.modes.front().protocol == Protocol::NvLink ||
                                       bank.modes.front().protocol == Protocol::UnifiedBus);
    });
}

} // namespace

const Catalog& Catalog::builtIn() {
    static const Catalog catalog = [] {
        Catalog loaded;
        for (const QString& path : jsonFilesIn(":/catalog")) {
            const QStringList problems = loaded.addFile(path, readFile(path));
            if (!problems.isEmpty()) {
                throw Error(problems.front());
            }
        }
        return loaded;
    }();
    return catalog;
}

Catalog Catalog::load(QStringList& problems, const QStringList& extraFiles) {
    Catalog catalog = builtIn();
    for (const QString& path : jsonFilesIn(userFolder()) + extraFiles) {
        try {
            problems << catalog.addFile(path, readFile(path));
        } catch (const Error& error) {
            problems << error.message();
        }
    }
    problems << stringsOf(uselessPartsOf(catalog));
    return catalog;
}

QString Catalog::userFolder() {
    return qEnvironmentVariable("ESPALIER_CATALOG",
                                QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) +
                                    "/espalier/catalog");
}

QString Catalog::genericSwitchId(int ports) {
    return genericPrefix + QString::number(ports);
}

QStringList Catalog::addFile(const QString& fileName, const QByteArray& json) {
    QStringList problems;
    const auto take = [&](std::string_view, const JsonValue& entry) {
        try {
            add(readNewHardware(entry));
        } catch (const JsonError& error) {
            problems << error.located(fileName, json).message();
        }
    };
    try {
        const JsonValue root =
            parseJson(json, {[](std::string_view array) { return array == "hardware"; }, take});
        const JsonFields fields(root, {"hardware"});
        if (fields.value("hardware").type != JsonValue::Type::Array) {
            throw fields.fault("hardware", Text::tr("Expected a list in square brackets."));
        }
    } catch (const JsonError& error) {
        problems << error.located(fileName, json).message();
    }
    return problems;
}

void Catalog::add(const HardwarePtr& hardware) {
    const auto known = std::ranges::find(m_entries, hardware->id, &Hardware::id);
    if (known == m_entries.end()) {
        m_entries.push_back(hardware);
    } else {
        *known = hardware;
    }
}

std::vector<HardwarePtr> Catalog::choices(HardwareKind kind) const {
    std::vector<HardwarePtr> found;
    std::ranges::copy_if(m_entries, std::back_inserter(found), [&](const HardwarePtr& entry) {
        return entry->kind == kind && !isInsideSupernode(*entry);
    });
    return found;
}

HardwarePtr Catalog::find(const QString& id) const {
    const auto found = std::ranges::find(m_entries, id, &Hardware::id);
    return found != m_entries.end() ? *found : genericSwitch(id);
}

HardwarePtr Catalog::get(const QString& id, HardwareKind kind) const {
    HardwarePtr hardware = find(id);
    if (hardware && hardware->kind == kind) {
        return hardware;
    }
    QStringList ids;
    for (const HardwarePtr& entry : choices(kind)) {
        ids << entry->id;
    }
    if (kind == HardwareKind::Switch) {
        ids << genericSwitchId(64);
    }
    throw unknownName(hardwareKindNames(kind), id, ids);
}

} // namespace espalier
