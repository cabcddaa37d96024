#include "formats/Formats.h"

#include "base/Files.h"
#include "base/Limits.h"
#include "formats/exporters/Exporters.h"
#include "render/Picture.h"

namespace espalier {
namespace {

SettingSpec choice(const QString& id, const Text& label, const Text& help, const QString& fallback,
                   const QStringList& choices) {
    return {.id = id,
            .type = SettingSpec::Type::Choice,
            .label = label,
            .help = help,
            .fallback = fallback,
            .choices = choices};
}

std::vector<Format> makeFormats() {
    const QStringList networks = purposeNames.all().first(static_cast<int>(Purpose::Fabric));
    const SettingSpec oneNetwork =
        choice("network", Text::tr("Network"), Text::tr("By default, the main one."), {}, networks);
    const SettingSpec anyNetwork =
        choice("network", Text::tr("Network"), Text::tr("By default, all."), {}, networks);
    const SettingSpec color =
        choice("color", Text::tr("Color by"), Text::tr("What the colors of the picture mean."), "rail",
               colorByNames.all());
    const SettingSpec heat = choice("color", color.label, color.help, "load", {"load", "rail"});
    const SettingSpec pattern =
        choice("pattern", Text::tr("Traffic"), Text::tr("The pattern behind the loads."), "all-to-all",
               idsOf(patterns()));
    const SettingSpec paper =
        choice("paper", Text::tr("Paper"), Text::tr("In landscape."), "a4", {"a4", "a3", "letter"});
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
    return {{"pdf", Text::tr("Cabling book"), "pdf", false, {anyNetwork, paper, color, pattern}, exportBook},
            {"svg", Text::tr("Picture as SVG"), "svg", true, {oneNetwork, color, pattern, width}, exportSvg},
            {"png", Text::tr("Picture as PNG"), "png", false, {oneNetwork, color, pattern, width}, exportPng},
            {"graphviz-svg",
             Text::tr("Graphviz heatmap as SVG"),
             "svg",
             true,
             {oneNetwork, heat, pattern},
             exportGraphvizSvg},
            {"graphviz-pdf",
             Text::tr("Graphviz heatmap as PDF"),
             "pdf",
             false,
             {oneNetwork, heat, pattern},
             exportGraphvizPdf},
            {"links-csv", Text::tr("Cable list as CSV"), "csv", true, {anyNetwork}, exportLinksCsv},
            {"ibnetdiscover",
             Text::tr("ibnetdiscover topology, for ibsim"),
             "net",
             true,
             {oneNetwork, plane},
             exportIbnetdiscover}};
}

} // namespace

const std::vector<Format>& formats() {
    static const std::vector<Format> list = makeFormats();
    return list;
}

const Format& formatNamed(const QString& id) {
    return findById(formats(), id, Text::tr("format"));
}

QStringList exportTo(QIODevice& out, const Design& design, const Format& format, const Settings& settings,
                     const Cancellation& cancellation) {
    Export job{
        std::make_shared<const FabricIndex>(design), settings.checked(format.settings), cancellation, {}};
    format.write(job, out);
    cancellation.throwIfRequested();
    return job.warnings;
}

QStringList exportFile(const QString& path, const Design& design, const Format& format,
                       const Settings& settings, const Cancellation& cancellation) {
    QStringList warnings;
    writeFileAtomically(
        path, [&](QIODevice& out) { warnings = exportTo(out, design, format, settings, cancellation); });
    return warnings;
}

} // namespace espalier
