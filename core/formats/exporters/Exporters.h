#pragma once

#include "formats/Formats.h"

namespace espalier {

// formats() lists them.
void exportBook(Export& job, QIODevice& out);
void exportLabels(Export& job, QIODevice& out);
void exportBomCsv(Export& job, QIODevice& out);
void exportWorkbook(Export& job, QIODevice& out);
void exportSvg(Export& job, QIODevice& out);
void exportPng(Export& job, QIODevice& out);
void exportPicturePdf(Export& job, QIODevice& out);
void exportLoadsCsv(Export& job, QIODevice& out);
void exportGraphvizSvg(Export& job, QIODevice& out);
void exportGraphvizPdf(Export& job, QIODevice& out);
void exportLinksCsv(Export& job, QIODevice& out);
void exportIbnetdiscover(Export& job, QIODevice& out);

} // namespace espalier
