#include "report/LabelSheets.h"

#include "base/Numbers.h"
#include "render/Lettering.h"
#include "report/Page.h"
#include "report/Pdf.h"

#include <QImage>
#include <QPainter>
#include <Qt>

#include <qrencode.h>

#include <span>

namespace espalier {
namespace {

const std::vector<LabelSheet>& labelSheets() {
    static const std::vector<LabelSheet> list{
        {"a4-3x7", QPageSize::A4, 3, 7, {7.2, 15.1, 63.5, 38.1}, {66.0, 38.1}},
        {"a4-2x7", QPageSize::A4, 2, 7, {4.65, 15.1, 99.1, 38.1}, {101.6, 38.1}},
        {"letter-3x10", QPageSize::Letter, 3, 10, {4.76, 12.7, 66.7, 25.4}, {69.85, 25.4}},
        // Self-laminating, 2 × 2.25 in, with 0.75 in to print on. It is assumed to be centered on its sheet.
        {"letter-wrap-4x4", QPageSize::Letter, 4, 4, {6.35, 25.4, 50.8, 19.05}, {50.8, 57.15}}};
    return list;
}

void paintQrCode(QPainter& painter, const QRectF& square, const QString& text) {
    constexpr int pixelsPerDot = 3; // Viewers that smooth an image would blur single pixels.
    const QByteArray bytes = text.toUtf8();
    const std::unique_ptr<QRcode, decltype(&QRcode_free)> code(
        QRcode_encodeString8bit(bytes.constData(), 0, QR_ECLEVEL_M), QRcode_free);
    if (!code) {
        throw Error(Text::tr("The label %1 does not fit in a QR code.").with(text));
    }
    const int width = code->width;
    const std::span dots(code->data, static_cast<std::size_t>(width) * width);
    QImage image(width, width, QImage::Format_RGB32);
    for (int dot = 0; dot < width * width; ++dot) {
        image.setPixel(dot % width, dot / width, (dots[dot] & 1) != 0 ? qRgb(0, 0, 0) : qRgb(255, 255, 255));
    }
    painter.setRenderHint(QPainter::LosslessImageRendering);
    painter.drawImage(square, image.scaled(image.size() * pixelsPerDot));
}

void paintLabel(QPainter& painter, const QRectF& area, const PlugLabel& label) {
    const double line = std::min(area.height() / 6.3, area.width() / 11);
    const double side = std::min(area.height() * 0.75, area.width() * 0.23);
    const double quiet = side / 5; // A reader needs four dots of white around the code.
    paintQrCode(painter, {area.right() - side, area.top(), side, side}, label.code);
    QRectF row(area.left(), area.top(), area.width(), 0);
    const auto write = [&](const Text& text, double height, QFont::Weight weight) {
        row = {area.left(), row.bottom(), area.width(), height * line};
        if (row.top() < area.top() + side + quiet) {
            row.setRight(area.right() - side - quiet);
        }
        drawLine(painter, row, text.str(),
                 {.pixels = 0.8 * height * line, .weight = weight, .minScale = 0.2});
    };
    write(label.title, 1.4, QFont::Bold);
    write(Text::join({label.type, label.bundle}), 0.9, QFont::Normal);
    write(Text::tr("Here: %1").with(Text::join({label.here.place, label.here.port})), 1.05, QFont::DemiBold);
    write(label.here.device, 0.95, QFont::Normal);
    write(Text::tr("Far end: %1").with(Text::join({label.far.place, label.far.port})), 1.05, QFont::DemiBold);
    write(label.far.device, 0.95, QFont::Normal);
}

} // namespace

SettingSpecs labelSheetSettings() {
    using enum SettingSpec::Type;
    const Text overrideHelp = Text::tr("In place of the sheet's own.");
    return {choiceSetting("sheet", Text::tr("Label sheet"),
                          Text::tr("The paper, and its columns × rows of labels."), "a4-3x7",
                          idsOf(labelSheets())),
            {"skip", Integer, Text::tr("Skip"), Text::tr("Places already used on the first sheet."), "0", 0,
             1000},
            {"paper",
             Choice,
             Text::tr("Paper"),
             overrideHelp,
             {},
             0,
             0,
             {"a4", "letter"},
             Text::tr("A sheet of your own")},
            {"columns", Integer, Text::tr("Columns"), overrideHelp, {}, 1, 20},
            {"rows", Integer, Text::tr("Rows of labels"), overrideHelp, {}, 1, 50},
            {"width_mm", Number, Text::tr("Width, mm"), Text::tr("Of the area to print on."), {}, 20, 216},
            {"height_mm", Number, Text::tr("Height, mm"), Text::tr("Of the area to print on."), {}, 10, 297},
            {"left_mm", Number, Text::tr("Left margin, mm"), overrideHelp, {}, 0, 216},
            {"top_mm", Number, Text::tr("Top margin, mm"), overrideHelp, {}, 0, 297},
            {"column_pitch_mm",
             Number,
             Text::tr("Column pitch, mm"),
             Text::tr("From one label's edge to the next one's; with a width of your own, that width."),
             {},
             20,
             216},
            {"row_pitch_mm",
             Number,
             Text::tr("Row pitch, mm"),
             Text::tr("From one label's top to the next one's; with a height of your own, that height."),
             {},
             10,
             297}};
}

LabelSheet labelSheetOf(const Settings& settings) {
    constexpr double rounding = 0.5;
    LabelSheet sheet = findById(labelSheets(), settings.text("sheet"), Text::tr("label sheet"));
    if (settings.has("paper")) {
        sheet.paper = settings.text("paper") == u"a4" ? QPageSize::A4 : QPageSize::Letter;
    }
    sheet.columns = settings.integer("columns", sheet.columns);
    sheet.rows = settings.integer("rows", sheet.rows);
    sheet.first = {
        settings.number("left_mm", sheet.first.left()), settings.number("top_mm", sheet.first.top()),
        settings.number("width_mm", sheet.first.width()), settings.number("height_mm", sheet.first.height())};
    sheet.pitch = {settings.number("column_pitch_mm", settings.number("width_mm", sheet.pitch.width())),
                   settings.number("row_pitch_mm", settings.number("height_mm", sheet.pitch.height()))};
    if (sheet.pitch.width() < sheet.first.width() || sheet.pitch.height() < sheet.first.height()) {
        throw Error(Text::tr("The labels would overlap: a pitch is less than the label's width or height."));
    }
    const QSizeF paper = QPageSize::size(sheet.paper, QPageSize::Millimeter);
    const QSizeF needed(sheet.first.right() + (sheet.columns - 1) * sheet.pitch.width(),
                        sheet.first.bottom() + (sheet.rows - 1) * sheet.pitch.height());
    if (needed.width() > paper.width() + rounding || needed.height() > paper.height() + rounding) {
        throw Error(Text::tr("The labels take %1 × %2 mm with their margins, and the paper has %3 × %4 mm.")
                        .with(needed.width(), needed.height(), paper.width(), paper.height()));
    }
    return sheet;
}

void writeLabels(const CableLabels& labels, const QString& title, const LabelSheet& sheet, int skip,
                 QIODevice& out, const Cancellation& cancellation) {
    constexpr double unitsPerMm = pageResolution / 25.4;
    const int perPage = sheet.columns * sheet.rows;
    // The label in each place on the sheets. A cable whose labels would span two sheets starts a new one.
    std::vector<std::optional<int>> places(skip % perPage);
    for (int first = 0; first < labels.count();) {
        const int count = labels.countOfCableAt(first);
        const int left = perPage - countOf(places) % perPage;
        if (count > left && count <= perPage) {
            places.resize(places.size() + left);
        }
        for (const int end = first + count; first < end; ++first) {
            places.emplace_back(first);
        }
    }
    const double border = std::min(2.5, sheet.first.height() / 12);
    const auto paintSheet = [&](QPainter& painter, int page) {
        for (int place = 0; place < perPage && page * perPage + place < countOf(places); ++place) {
            const int row = place / sheet.columns;
            const QRectF inMm =
                sheet.first
                    .translated(place % sheet.columns * sheet.pitch.width(), row * sheet.pitch.height())
                    .adjusted(border + 0.5, border, -border - 0.5, -border);
            if (const std::optional<int>& label = places[page * perPage + place]) {
                paintLabel(painter, {inMm.topLeft() * unitsPerMm, inMm.size() * unitsPerMm},
                           labels.at(*label));
            }
        }
    };
    writePdf(out, {QPageSize(sheet.paper), QPageLayout::Portrait, {}}, title,
             std::max(1, divideUp(countOf(places), perPage)), paintSheet, cancellation);
}

} // namespace espalier
