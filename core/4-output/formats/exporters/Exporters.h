#pragma once

#include "formats/Formats.h"

namespace espalier {

// The exporters, registered in formats().
void exportBook(Export& job, QIODevice& out);
void exportLabels(Export& job, QIODevice& out);
void exportLabelsCsv(Export& job, QIODevice& out);
void exportBomCsv(Export& job, QIODevice& out);
void exportRacksCsv(Export& job, QIODevice& out);
void exportSegmentsCsv(Export& job, QIODevice& out);
void exportFloorPdf(Export& job, QIODevice& out);
void exportReport(Export& job, QIODevice& out);
void exportWorkbook(Export& job, QIODevice& out);
void exportValidationWorkbook(Export& job, QIODevice& out);
void exportAirJson(Export& job, QIODevice& out);
void exportSvg(Export& job, QIODevice& out);
void exportPng(Export& job, QIODevice& out);
void exportPicturePdf(Export& job, QIODevice& out);
void exportDrawio(Export& job, QIODevice& out);
void exportLoadsCsv(Export& job, QIODevice& out);
void exportGraphvizSvg(Export& job, QIODevice& out);
void exportGraphvizPdf(Export& job, QIODevice& out);
void exportLinksCsv(Export& job, QIODevice& out);
void exportIbnetdiscover(Export& job, QIODevice& out);
void exportTopo(Export& job, QIODevice& out);
void exportDot(Export& job, QIODevice& out);
void exportSlurmTree(Export& job, QIODevice& out);
void exportSlurmBlocks(Export& job, QIODevice& out);
void exportSlurmYaml(Export& job, QIODevice& out);
std::map<QString, QByteArray> netboxFiles(Export& job);

/// The picture that the job's settings ask for. Throws if that is the full view of too large a network.
Picture pictureOf(Export& job);
/// The line under the title of a picture from pictureOf().
Text subtitleOf(const Export& job, const Picture& picture);

/// The name that a host's system has for a port, where that is known.
inline QString systemNameOf(const PortInfo& port) {
    return port.alias.isEmpty() ? port.name : port.alias;
}

/// Throws, naming the format, if the switch does not run InfiniBand.
void requireInfiniBand(const Device& device, const QString& format);
/// For each link, the operating system's interface names at ends a and b. Both ends must have a port. Adds a
/// warning to the job for names that are not known.
IdVector<LinkId, std::array<QString, 2>> interfaceNames(Export& job, const std::vector<const Link*>& links);
/// The links with a port at both ends, in network `only` if that is valid. Warns of the links left out.
std::vector<const Link*> pluggedLinks(Export& job, NetworkId only);
/// Each device's name, with `_` for each match of the pattern `unfit`, cut to `longest` and kept distinct.
/// Warns of changed names.
IdVector<DeviceId, QString> fittedNames(Export& job, const QString& unfit, int longest);

} // namespace espalier
