#include "import/Import.h"

#include "base/Files.h"
#include "base/Grouping.h"
#include "base/Sheet.h"
#include "import/Census.h"
#include "import/inference/Inference.h"
#include "import/readers/Readers.h"
#include "import/readers/lists/Columns.h"
#include "model/Words.h"
#include "storage/DesignFile.h"

#include <QDir>
#include <QFileInfo>

namespace espalier {
namespace {

bool isJson(const QByteArray& bytes) {
    // The lines of a .lst file begin with a brace too.
    const QByteArray start = bytes.left(1024).replace("\xEF\xBB\xBF", "").trimmed();
    return start.startsWith('{') && !start.contains(" Ports:") && !start.startsWith("{master");
}

Inference inferred(const Survey& survey, const Settings& settings, const Catalog& catalog) {
    Inference inference(survey, settings, catalog);
    inferRoles(inference);
    inferNetworks(inference);
    inferTiers(inference);
    inferModels(inference);
    return inference;
}

/// Where only some links of a network have a speed, the others get the usual one: any other guess would show
/// an overload that is not there. Returns how many did.
int assumeSpeeds(const Inference& inference, Survey& survey) {
    std::map<Purpose, std::map<Gbps, int>> known;
    std::vector<int> unknown;
    int assumed = 0;
    for (int wire = 0; wire < countOf(survey.wires()); ++wire) {
        Gbps speed = survey.wires()[wire].speed;
        Gbps ofGenericPort; // A generic port gets its speed only from its device's other links.
        for (int side = 0; side < 2 && !speed.known(); ++side) {
            const Equipment& equipment = *inference.boxes[survey.wires()[wire].ends.at(side).box].equipment;
            if (const int port = equipment.indexOf(inference.ports[wire].at(side)); port >= 0) {
                Gbps& slowest = equipment.offeredModes().empty() ? ofGenericPort : speed;
                slowest = slowerOf(slowest, equipment.ports()[port].speed);
            }
        }
        if (speed.known()) {
            ++known[inference.networkOf(wire)][speed];
        } else if (ofGenericPort.known()) {
            survey.assumeSpeed(wire, ofGenericPort);
            ++assumed;
        } else {
            unknown.push_back(wire);
        }
    }
    std::erase_if(unknown, [&](int wire) { return !known.contains(inference.networkOf(wire)); });
    for (const int wire : unknown) {
        survey.assumeSpeed(wire, mostCommon(known[inference.networkOf(wire)]));
    }
    return assumed + countOf(unknown);
}

Settings checkedImportSettings(const Settings& settings) {
    SettingSpecs specs = inferenceSettings();
    std::ranges::copy(columnSettings(), std::back_inserter(specs));
    return settings.checked(specs);
}

Source sourceWith(QByteArray bytes, const QString& name, const Settings& settings,
                  const Cancellation& cancellation) {
    Source source = sourceOf(std::move(bytes), name, settings.text("encoding"));
    source.settings = checkedImportSettings(settings);
    source.cancellation = cancellation;
    return source;
}

const Importer& importerOf(const Source& source, const QString& format) {
    // The names under which we export read the same files.
    static const QHash<QString, QString> aliases{{"links-csv", "csv"},
                                                 {"tsv", "csv"},
                                                 {"netbox", "csv"},
                                                 {"cvt-xlsx", "xlsx"},
                                                 {"slurm-tree", "slurm"}};
    return format.isEmpty() ? importerFor(source)
                            : findById(importers(), aliases.value(format, format), Text::tr("format"));
}

/// Returns the importer of the last file that could be read.
const Importer& readInto(Survey& survey, std::vector<Source> sources, const QString& format) {
    const Importer* last = nullptr;
    std::vector<Source> neighborLists;
    for (Source& source : sources) {
        const Importer& importer = importerOf(source, format);
        if (!source.encoding.isEmpty() && !source.encoding.startsWith(u"UTF-") &&
            !source.settings.has("encoding")) {
            survey.warn(
                Text::tr("%1 is not in Unicode, and is taken to be in %2. If names look wrong, set encoding.")
                    .with(source.name, source.encoding));
        }
        if (importer.read == readLldp) {
            last = &importer;
            neighborLists.push_back(std::move(source));
            continue;
        }
        survey.beginSource(source.name);
        const std::size_t before = survey.boxes().size() + survey.wires().size();
        try {
            importer.read(source, survey);
            last = &importer;
        } catch (const Error& error) {
            // A folder may hold notes beside its dumps.
            if (sources.size() == 1 || importer.read != readCableList ||
                survey.boxes().size() + survey.wires().size() > before) {
                throw;
            }
            survey.warn(Text::tr("%1 It is left out.").with(error.message()));
        }
        source.text.clear();
    }
    readLldpDumps(neighborLists, survey);
    if (last == nullptr) {
        throw Error(survey.warnings().value(0));
    }
    return *last;
}

/// `name` is that of the file, or of the folder of several.
Imported importSources(std::vector<Source> sources, const QString& name, const Catalog& catalog,
                       const QString& format, Survey survey = {}) {
    const Source source{
        .name = name, .settings = sources.front().settings, .cancellation = sources.front().cancellation};
    const Importer& importer = readInto(survey, std::move(sources), format);
    if (survey.boxes().empty()) {
        throw Error(Text::join({Text::tr("%1 names no device, read as %2.").with(name, importer.title),
                                survey.warnings().value(0)},
                               " "));
    }
    source.cancellation.throwIfRequested();
    Inference first = inferred(survey, source.settings, catalog);
    const int assumed = assumeSpeeds(first, survey);
    Inference inference = assumed > 0 ? inferred(survey, source.settings, catalog) : std::move(first);
    if (assumed > 0) {
        inference.notes.push_back(
            Text::tr("Taken to run at the usual speed of their network: %1.").with(words::links(assumed)));
    }
    source.cancellation.throwIfRequested();
    Design design = assemble(inference);
    design.adoptParts(catalog);
    const QString title = QFileInfo(source.name).completeBaseName().simplified().left(limits::nameLength);
    design.title =
        title.isEmpty() || std::ranges::any_of(title, [](QChar letter) { return !letter.isPrint(); })
            ? Design::blank().title
            : title;
    inference.notes.insert(inference.notes.end(), survey.notes().begin(), survey.notes().end());
    inference.notes.insert(
        inference.notes.begin(),
        Text::tr("Read as %1: %2 and %3%4.")
            .with(importer.title,
                  Text::count(countOf(survey.boxes()), Text::tr("%1 device"), Text::tr("%1 devices")),
                  words::links(countOf(survey.wires())),
                  survey.repeats() > 0 ? Text::tr(", with %1 listed twice").with(survey.repeats()) : Text()));
    return {std::move(design), importer.id, stringsOf(inference.notes), survey.warnings()};
}

} // namespace

const std::vector<Importer>& importers() {
    static const std::vector<Importer> list{
        {"xlsx", Text::tr("a workbook"), isWorkbook, readCableList},
        {"air-json", Text::tr("a topology of NVIDIA Air"), isAirJson, readAirJson},
        {"ibnetdiscover", Text::tr("an ibnetdiscover dump"), isIbnetdiscover, readIbnetdiscover},
        {"iblinkinfo", Text::tr("an iblinkinfo dump"), isIblinkinfo, readIblinkinfo},
        {"dot", Text::tr("a DOT graph"), isDot, readDot},
        {"topo", Text::tr("a .topo file"), isTopo, readTopo},
        {"lst", Text::tr("a .lst file of ibdiagnet or OpenSM"), isSubnetList, readSubnetList},
        {"db-csv", Text::tr("a .db_csv file of ibdiagnet"), isDiagnosticsDatabase, readDiagnosticsDatabase},
        {"lldp", Text::tr("LLDP neighbors"), isLldp, readLldp},
        {"containerlab", Text::tr("a containerlab topology"), isContainerlab, readContainerlab},
        {"slurm", Text::tr("Slurm's topology.conf"), isSlurmTopology, readSlurmTopology},
        {"csv", Text::tr("a cable list"), [](const Source&) { return true; }, readCableList}};
    return list;
}

const Importer& importerFor(const Source& source) {
    return *std::ranges::find_if(importers(),
                                 [&](const Importer& importer) { return importer.recognizes(source); });
}

bool isDesign(const QByteArray& bytes, const QString& name) {
    static const QRegularExpression ofAir(
        R"("format"\s*:\s*"JSON"|"content"\s*:\s*\{|"nodes"\s*:\s*\{|"links"\s*:\s*\[\s*\[)");
    if (name.endsWith(".espalier") && QByteArrayView(bytes).trimmed().isEmpty()) {
        return true;
    }
    return isJson(bytes) && !ofAir.match(QString::fromUtf8(bytes.left(4096))).hasMatch();
}

SettingSpecs inferenceSettings() {
    using enum SettingSpec::Type;
    const Text patterns = Text::tr("Switches by name, separated by commas; * stands for anything.");
    return {
        {"node", NodeModel, Text::tr("Node model"),
         Text::tr("For the hosts whose ports fit it; \"host\" infers none.")},
        {"switch", SwitchModel, Text::tr("Switch model"), Text::tr("For the switches whose ports fit it.")},
        {"rails", Flag, Text::tr("Infer rails"), Text::tr("Otherwise a leaf takes any port."), "true"},
        {"hosts", Words, Text::tr("Hosts"),
         Text::tr("Devices by name, separated by commas; * stands for anything.")},
        {"leaves", Words, Text::tr("Leaves"), patterns},
        {"spines", Words, Text::tr("Spines"), patterns},
        {"cores", Words, Text::tr("Cores"), patterns},
        {"storage", Words, Text::tr("Storage network"), patterns},
        {"in_band", Words, Text::tr("In-band network"), patterns},
        {"out_of_band", Words, Text::tr("Out-of-band network"), patterns},
        {"encoding", Words, Text::tr("Encoding"),
         Text::tr("Like UTF-8, windows-1252 or GB18030; by default the content tells.")}};
}

Source sourceOf(QByteArray bytes, const QString& name, const QString& encoding) {
    if (bytes.startsWith("\xD0\xCF\x11\xE0")) {
        throw Error(
            Text::tr("%1 is in Excel's old format, or has a password. Save it as xlsx or CSV.").with(name));
    }
    if (bytes.startsWith("PK\x03\x04")) {
        return {.name = name, .bytes = std::move(bytes)};
    }
    static const QRegularExpression terminalCodes(R"(\x1b\[[0-9;?]*[A-Za-z])");
    if (isJson(bytes)) {
        // JSON is in UTF-8, and may be all one line.
        return {.name = name, .text = QString::fromUtf8(bytes).remove(QChar::ByteOrderMark)};
    }
    const QString chosen = encoding.isEmpty() ? encodingOf(bytes) : encoding;
    QString text = decodeText(bytes, name, chosen);
    return {
        .name = name, .text = text.contains(u'\x1b') ? text.remove(terminalCodes) : text, .encoding = chosen};
}

Imported importBytes(QByteArray bytes, const QString& name, const Catalog& catalog, const Settings& settings,
                     const QString& format, const Cancellation& cancellation) {
    if (format.isEmpty() && isDesign(bytes, name)) {
        return {.design = readDesign(bytes, name)};
    }
    std::vector<Source> sources;
    sources.push_back(sourceWith(std::move(bytes), name, settings, cancellation));
    return importSources(std::move(sources), name, catalog, format);
}

Imported importFile(const QString& path, const Catalog& catalog, const Settings& settings,
                    const QString& format, const Cancellation& cancellation) {
    if (!QFileInfo(path).isDir()) {
        requireWithinLimits(path);
        return importBytes(readFile(path), path, catalog, settings, format, cancellation);
    }
    const QDir folder(path);
    if (!folder.exists("cables.csv")) {
        QStringList paths;
        for (const QString& name : folder.entryList(QDir::Files, QDir::Name)) {
            paths << folder.filePath(name);
        }
        if (paths.isEmpty()) {
            throw Error(Text::tr("The folder %1 has no files.").with(path));
        }
        return importFiles(paths, catalog, settings, format, cancellation);
    }
    const auto sourceNamed = [&](const char* name) {
        return sourceWith(readFile(folder.filePath(name)), folder.filePath(name), settings, cancellation);
    };
    Survey survey;
    if (folder.exists("devices.csv")) {
        readDeviceList(sheetsOf(sourceNamed("devices.csv")).at(0), survey, true);
    }
    return importSources({sourceNamed("cables.csv")}, folder.filePath("cables.csv"), catalog, "csv",
                         std::move(survey));
}

Imported importFiles(const QStringList& paths, const Catalog& catalog, const Settings& settings,
                     const QString& format, const Cancellation& cancellation) {
    if (paths.size() == 1) {
        return importFile(paths.front(), catalog, settings, format, cancellation);
    }
    std::vector<Source> sources;
    Survey survey;
    qint64 bytes = 0;
    for (const QString& path : paths) {
        cancellation.throwIfRequested();
        requireWithinLimits(path);
        const QByteArray content = readFile(path);
        bytes += content.size();
        if (bytes > limits::fileBytes) {
            throw Error(
                Text::tr("With %1, the files pass the limit of %2 MiB.").with(path, limits::fileBytes >> 20));
        }
        if (content.trimmed().isEmpty() || isDesign(content, path)) {
            survey.warn(Text::tr("%1 is empty or a design, and is left out.").with(path));
        } else {
            sources.push_back(sourceWith(content, path, settings, cancellation));
        }
    }
    if (sources.empty()) {
        throw Error(survey.warnings().value(0));
    }
    return importSources(std::move(sources), QFileInfo(paths.front()).absolutePath(), catalog, format,
                         std::move(survey));
}

} // namespace espalier
