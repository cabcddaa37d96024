#pragma once

#include "physical/Cables.h"

#include <QRectF>

class QPainter;

namespace espalier {

/// One column of a faceplate that stands on its end, so that all text is upright: a row for each port, and
/// from it a line to the far end.
///
///     rack  U   device   port     label · cable · bundle     port  module
///     A01   U4  node01   OSFP4P1 ──────────────────────────  1/1/1 MMA4Z00-NS
struct PortColumn {
    /// Where a cable that carries several links has its single plug.
    enum class Head : std::uint8_t { Here, Far, Both };

    struct Wire {
        CableId cable; ///< Neighboring wires with the same id are drawn as one cable.
        Head head = Head::Both;
        QString label;
        QString type;    ///< "MMF 7 m · B-012".
        QString legNote; ///< For a leg whose other legs are not beside it.
        Rail rail;
        bool isDouble = false; ///< Two fibers side by side.
        bool isPlugged = true; ///< False if an end has no port.
        QString farRack;
        QString farU;
        QString farDevice;
        QString farPort;
    };

    struct Row {
        QString port;
        QString alias;
        std::optional<Wire> wire;
    };

    struct Cage {
        QString plug; ///< The module, or the attached cable.
        QString connector;
        bool isMissing = false; ///< The cage stands for a port that the device lacks.
        std::vector<Row> rows;
    };

    QString caption;
    std::vector<Cage> cages;

    [[nodiscard]] int rows() const;
};

/// The width of the cages, which stand at the inner edge of a column.
inline constexpr double cageWidth = 168;

/// `toward` is the side to which the lines run: Qt::LeftEdge or Qt::RightEdge.
void paintPortColumn(QPainter& painter, const QRectF& area, const PortColumn& column, double rowPitch,
                     Qt::Edge toward);
/// The two columns with the plate between them.
void paintPortDiagram(QPainter& painter, const QRectF& area, const PortColumn& left, const PortColumn& right);

} // namespace espalier
