#include "formats/Formats.h"

#include "base/Files.h"
#include "base/Limits.h"
#include "edit/PhaseEdits.h"
#include "formats/exporters/Exporters.h"
#include "import/PriceList.h"
#include "model/BuildPhases.h"
#include "render/FloorColors.h"
#include "render/Picture.h"
#include "report/LabelSheets.h"
#include "storage/Outputs.h"
#include "traffic/routing/Router.h"

#include <QDir>
#include <QFileInfo>
#include <QIODevice>
#include <QScopeGuard>
#include <Qt>

#include <cerrno>

namespace espalier {
namespace {

constexpr auto choice = choiceSetting;

SettingSpecs withPhase(SettingSpecs specs) {
    specs.push_back({"phase",
                     SettingSpec::Type::Integer,
                     Text::tr("Only phase"),
                     Text::tr("Lists have what it adds, and pictures the cluster as it then stands."),
                     {},
                     1,
                     limits::phases});
    return specs;
}

SettingSpecs withTraffic(SettingSpecs specs) {
    specs.push_back(choice("pattern", Text::tr("Traffic"),
                           Text::tr("The pattern behind the loads; its own settings can be given too."),
                           "all-to-all", idsOf(patterns())));
    specs.push_back(choice("routing", Text::tr("Routing"), Text::tr("The routing behind the loads."), "spray",
                           idsOf(routings())));
    specs.push_back({"fail", SettingSpec::Type::Words, Text::tr("Failed"),
                     Text::tr("What is out of service, separated by commas.")});
    return specs;
}

SettingSpecs withScope(SettingSpecs specs) {
    specs.push_back({"su", SettingSpec::Type::Words, Text::tr("Only SU"), Text::tr("Its name or number.")});
    specs.push_back({"rack", SettingSpec::Type::Words, Text::tr("Only racks"),
                     Text::tr("Their names, separated by commas; * stands for anything.")});
    return withPhase(specs);
}

SettingSpecs withPrices(SettingSpecs specs) {
    specs.push_back({"prices", SettingSpec::Type::File, Text::tr("Price list"),
                     Text::tr("A CSV of parts and prices, in place of the design's own.")});
    specs.push_back({"spares",
                     SettingSpec::Type::Number,
                     Text::tr("Spares, %"),
                     Text::tr("In place of the design's own share."),
                     {},
                     0,
                     100});
    return specs;
}

SettingSpec revisionSetting() {
    return {"revision", SettingSpec::Type::Words, Text::tr("Revision"),
            Text::tr("An issued one, whose work order is meant.")};
}

SettingSpecs labelSettings(const SettingSpec& network) {
    return withScope({network,
                      {"changes", SettingSpec::Type::Flag, Text::tr("Only changes"),
                       Text::tr("The links added or moved since the last revision."), "false"},
                      revisionSetting()});
}

SettingSpecs withLabelSheet(SettingSpecs specs) {
    std::ranges::copy(labelSheetSettings(), std::back_inserter(specs));
    return specs;
}

SettingSpecs billSettings(const SettingSpec& network) {
    return withPrices(
        withScope({network,
                   choice("by", Text::tr("Count by"), Text::tr("For the whole, or for each SU."), "design",
                          {"design", "su"}),
                   {"changes", SettingSpec::Type::Flag, Text::tr("Only what to buy"),
                    Text::tr("Without what the last revision has installed."), "false"},
                   revisionSetting()}));
}

Format reportFormat(const SettingSpec& paper) {
    using enum SettingSpec::Type;
    SettingSpecs specs = withTraffic(withPrices(
        {{"customer", Words, Text::tr("Customer"), Text::tr("For the first page.")},
         {"author", Words, Text::tr("Author"), Text::tr("For the first page.")},
         {"currency", Words, Text::tr("Currency"), Text::tr("That of the prices, like EUR.")},
         {"logo", File, Text::tr("Logo"), Text::tr("A picture, such as a PNG or JPEG file.")},
         {"alternatives", Words, Text::tr("Alternatives"),
          Text::tr("Separated by commas: infiniband, ethernet, the id of a switch, or a design's file.")},
         choice("paper", paper.label, Text::tr("Upright."), "a4", {"a4", "letter"})}));
    std::erase_if(specs, [](const SettingSpec& spec) { return spec.id == u"fail"; });
    return {"report-pdf", Text::tr("Design report"), "pdf", false, specs, exportReport};
}

std::vector<Format> roomFormats(const SettingSpec& anyNetwork, const SettingSpec& paper) {
    const SettingSpec color =
        choice("color", Text::tr("Color by"), Text::tr("What the colors of the picture mean."), "use",
               floorColoringNames.all());
    return {
        {"floor-pdf", Text::tr("Floor plan as PDF"), "pdf", false, withPhase({color, paper}), exportFloorPdf},
        {"racks-csv", Text::tr("Rack list as CSV"), "csv", true, withScope({}), exportRacksCsv},
        {"segments-csv", Text::tr("Cords and trunks as CSV"), "csv", true, withScope({anyNetwork}),
         exportSegmentsCsv},
        reportFormat(paper)};
}

std::vector<Format> siteToolFormats(const SettingSpec& anyNetwork) {
    using enum SettingSpec::Type;
    const Text image = Text::tr("The name of an image that your Air has.");
    return {
        {"cvt-xlsx",
         Text::tr("Workbook for the Cable Validation Tool"),
         "xlsx",
         false,
         {anyNetwork},
         exportValidationWorkbook},
        {"air-json",
         Text::tr("JSON for NVIDIA Air"),
         "json",
         true,
         {choice("network", anyNetwork.label, Text::tr("By default, the main one."), {}, anyNetwork.choices),
          {"switch_os", Words, Text::tr("Switches' system"), image, "cumulus-vx-5.16.1"},
          {"host_os", Words, Text::tr("Hosts' system"), image, "generic/ubuntu2404"}},
         exportAirJson}};
}

SettingSpec paperSetting() {
    return choice("paper", Text::tr("Paper"), Text::tr("In landscape."), "a4", {"a4", "a3", "letter"});
}

SettingSpec anyNetworkSetting() {
    return choice("network", Text::tr("Network"), Text::tr("By default, all."), {},
                  purposeNames.all().first(static_cast<int>(Purpose::Fabric)));
}

std::vector<Format> makeFormats() {
    const QStringList networks = purposeNames.all().first(static_cast<int>(Purpose::Fabric));
    const SettingSpec oneNetwork =
        choice("network", Text::tr("Network"), Text::tr("By default, the main one."), {}, networks);
    const SettingSpec pictured =
        choice("network", oneNetwork.label,
               Text::tr("By default, the main one. \"all\" gives an overview of all of them."), {},
               networks + QStringList{"all"});
    const SettingSpec anyNetwork = anyNetworkSetting();
    const SettingSpec color =
        choice("color", Text::tr("Color by"), Text::tr("What the colors of the picture mean."), "rail",
               colorByNames.all());
    const SettingSpec heat = choice("color", color.label, color.help, "load", {"load", "rail"});
    const SettingSpec view =
        choice("view", Text::tr("View"), Text::tr("Every switch, or the first and last of what is alike."),
               "auto", fabricViewNames.all());
    const SettingSpec paper = paperSetting();
    const SettingSpec width{"width",
                            SettingSpec::Type::Integer,
                            Text::tr("Width"),
                            Text::tr("In pixels; by default it suits the design."),
                            {},
                            400,
                            16'000};
    const SettingSpec plane{"plane",
                            SettingSpec::Type::Integer,
                            Text::tr("Plane"),
                            Text::tr("Only this one; each is a subnet of its own."),
                            {},
                            0,
                            limits::planes - 1};
    return {
        {"pdf", Text::tr("Cabling book"), "pdf", false,
         withTraffic(
             withPrices(withScope({anyNetwork,
                                   paper,
                                   color,
                                   revisionSetting(),
                                   {"sections", SettingSpec::Type::Words, Text::tr("Sections"),
                                    Text::tr("Separated by commas, of %1; by default all but the schedule.")
                                        .with(idsOf(bookSections()).join(", "))}}))),
         exportBook},
        {"labels-pdf", Text::tr("Cable labels"), "pdf", false, withLabelSheet(labelSettings(anyNetwork)),
         exportLabels},
        {"labels-csv", Text::tr("Cable labels as CSV"), "csv", true, labelSettings(anyNetwork),
         exportLabelsCsv},
        {"svg", Text::tr("Picture as SVG"), "svg", true,
         withTraffic(withPhase({pictured, color, view, width})), exportSvg},
        {"png", Text::tr("Picture as PNG"), "png", false,
         withTraffic(withPhase({pictured, color, view, width})), exportPng},
        {"picture-pdf", Text::tr("Picture as PDF"), "pdf", false,
         withTraffic(
             withPhase({pictured, choice("color", color.label, color.help, "load", color.choices), view})),
         exportPicturePdf},
        {"drawio", Text::tr("Picture for draw.io"), "drawio", true, withTraffic({pictured, color, view}),
         exportDrawio},
        {"graphviz-svg", Text::tr("Graphviz heatmap as SVG"), "svg", true, withTraffic({oneNetwork, heat}),
         exportGraphvizSvg},
        {"graphviz-pdf", Text::tr("Graphviz heatmap as PDF"), "pdf", false, withTraffic({oneNetwork, heat}),
         exportGraphvizPdf},
        {"loads-csv", Text::tr("Link loads as CSV"), "csv", true, withTraffic({oneNetwork}), exportLoadsCsv},
        {"links-csv", Text::tr("Cable list as CSV"), "csv", true, withScope({anyNetwork}), exportLinksCsv},
        {"bom-csv", Text::tr("Parts list as CSV"), "csv", true, billSettings(anyNetwork), exportBomCsv},
        {"xlsx", Text::tr("Workbook"), "xlsx", false, withPrices(withScope({anyNetwork})), exportWorkbook},
        {"ibnetdiscover",
         Text::tr("ibnetdiscover topology, for ibsim"),
         "net",
         true,
         {oneNetwork, plane},
         exportIbnetdiscover},
        {"topo", Text::tr("Topology for UFM and ibdiagnet"), "topo", true, {oneNetwork}, exportTopo},
        {"dot", Text::tr("DOT, for PTM and NVIDIA Air"), "dot", true,
         withTraffic({anyNetwork, choice("color", color.label, color.help, "rail", heat.choices)}),
         exportDot},
        {"slurm-tree", Text::tr("Slurm topology.conf, tree"), "conf", true, {}, exportSlurmTree},
        {"slurm-block", Text::tr("Slurm topology.conf, blocks"), "conf", true, {}, exportSlurmBlocks},
        {"slurm-yaml", Text::tr("Slurm topology.yaml"), "yaml", true, {}, exportSlurmYaml},
        {"netbox",
         Text::tr("NetBox import files"),
         {},
         false,
         {{"site", SettingSpec::Type::Words, Text::tr("Site"), Text::tr("By default, the design's title.")}},
         nullptr,
         netboxFiles}};
}

/// Stages all files before replacing any, so that a failure leaves the folder as it was.
void writeFolder(const QString& path, const std::map<QString, QByteArray>& files) {
    const bool isNew = !QFileInfo(path).isDir();
    if (isNew && !QDir().mkdir(path)) {
        const QString cause = qt_error_string(errno);
        throw Error(Text::tr("Cannot make the folder %1: %2.").with(path, cause));
    }
    // Only an empty folder can be removed, so this undoes nothing that was written.
    const auto removeIfUnused = qScopeGuard([&] {
        if (isNew) {
            QDir().rmdir(path);
        }
    });
    std::vector<StagedFile> staged;
    for (const auto& file : files) {
        staged.push_back(
            stageExport(path + '/' + file.first, [&](QIODevice& out) { out.write(file.second); }));
    }
    for (StagedFile& file : staged) {
        file.commit();
    }
}

} // namespace

const std::vector<Format>& formats() {
    static const std::vector<Format> list = [] {
        std::vector<Format> all = makeFormats();
        std::ranges::copy(siteToolFormats(anyNetworkSetting()), std::back_inserter(all));
        std::ranges::copy(roomFormats(anyNetworkSetting(), paperSetting()), std::back_inserter(all));
        return all;
    }();
    return list;
}

const Format& formatNamed(const QString& id) {
    return findById(formats(), id, Text::tr("format"));
}

QStringList exportTo(QIODevice& out, const Design& design, const Format& format, const Settings& settings,
                     const Cancellation& cancellation, const OnScreen& onScreen) {
    Export job = prepareExport(design, format, settings, onScreen);
    job.cancellation = cancellation;
    format.write(job, out);
    cancellation.throwIfRequested();
    return job.warnings;
}

QStringList exportFile(const QString& path, const Design& design, const Format& format,
                       const Settings& settings, const Cancellation& cancellation, const OnScreen& onScreen) {
    if (format.files != nullptr) {
        Export job = prepareExport(design, format, settings);
        const std::map<QString, QByteArray> files = format.files(job);
        cancellation.throwIfRequested();
        writeFolder(path, files);
        return job.warnings;
    }
    QStringList warnings;
    stageExport(path, [&](QIODevice& out) {
        warnings = exportTo(out, design, format, settings, cancellation, onScreen);
    }).commit();
    return warnings;
}

Export prepareExport(const Design& design, const Format& format, const Settings& settings,
                     const OnScreen& onScreen) {
    // `phase` is either the format's build phase (a number) or a training job's phase (a word).
    Settings formatSettings = settings;
    Settings trafficSettings = settings;
    if (settings.text("pattern") == u"training" && !parseNumber(settings.text("phase"))) {
        formatSettings.remove("phase");
    } else if (idsOf(format.settings).contains("phase")) {
        trafficSettings.remove("phase");
    }
    Export job{.settings = formatSettings.only(format.settings).checked(format.settings),
               .unfolding = onScreen.unfolding,
               .catalog = onScreen.catalog.value_or(Catalog::builtIn())};
    Design priced = design;
    if (job.settings.has("prices")) {
        priced.prices = readPrices(job.settings.text("prices"));
    }
    priced.site.sparePercent = job.settings.number("spares", design.site.sparePercent);
    if (job.settings.has("phase")) {
        if (job.settings.has("revision") || job.settings.flag("changes")) {
            throw Error(Text::tr(
                "A phase is a part of the design as it is now, so it takes no revision or changes."));
        }
        const PhaseNumber phase = phaseNumbered(design, job.settings.integer("phase"));
        const Design whole = std::move(priced);
        priced = asBuiltAfter(whole, phase);
        job.phase = phaseScopeOf(whole, priced, phase);
    }
    job.index = std::make_shared<const FabricIndex>(priced);
    SettingSpecs specs = format.settings;
    std::erase_if(specs, [](const SettingSpec& spec) { return spec.id == u"phase"; });
    if (format.showsLoads()) {
        job.traffic = {
            job.network(), job.settings.text("pattern"), job.settings.text("routing"), {}, onScreen.failures};
        job.traffic.settings = trafficSettings.only(settingsOf(job.traffic));
        std::ranges::copy(settingsOf(job.traffic), std::back_inserter(specs));
        for (const QString& name : job.settings.text("fail").split(',', Qt::SkipEmptyParts)) {
            job.traffic.failures.add(priced, name.trimmed(), job.network());
        }
    }
    job.settings = trafficSettings.checked(specs);
    return job;
}

Scope scopeOf(const Export& job) {
    const Design& design = job.design();
    Scope scope{job.settings.has("network") ? job.network() : NetworkId(),
                {},
                job.settings.has("rack") ? racksNamed(design, job.settings.text("rack")) : std::set<RackId>(),
                job.phase};
    if (job.settings.has("su")) {
        const auto numbered = std::ranges::find_if(design.groups, [&](const Group& group) {
            return group.isUnit() && QString::number(group.number) == job.settings.text("su");
        });
        scope.unit =
            numbered != design.groups.end() ? numbered->id : design.groupNamed(job.settings.text("su"));
    }
    return scope;
}

} // namespace espalier
