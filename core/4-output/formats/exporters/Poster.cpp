#include "formats/exporters/Exporters.h"
#include "model/Summary.h"
#include "render/Legend.h"
#include "render/Lettering.h"
#include "render/OverviewPainter.h"
#include "rules/Rules.h"

#include <QBuffer>
#include <QImage>
#include <QPageLayout>
#include <QPageSize>
#include <QPaintDevice>
#include <QPainter>
#include <QPdfWriter>
#include <QRect>
#include <QSize>
#include <QSvgGenerator>

namespace espalier {
namespace {

/// The canvas's picture under a heading, drawn at its natural size and scaled to the requested width.
class Poster {
public:
    explicit Poster(Export& job)
        : m_title(job.design().title), m_colorBy(colorByNames.parse(job.settings.text("color"))) {
        if (job.showsAllNetworks()) {
            m_overview = overviewOf(*job.index);
            m_subtitle = Text::tr("All networks. A line stands for all links between two blocks.").str();
        } else {
            m_picture = pictureOf(job);
            m_subtitle = subtitleOf(job, *m_picture).str();
        }
        const QSizeF scene =
            (m_picture ? m_picture->scene().bounds : m_overview.bounds).size().grownBy({10, 10, 10, 10});
        const double width = std::clamp(scene.width(), 760.0, 1600.0);
        m_size = {width + 2 * margin,
                  std::min(scene.height() * std::min(width / scene.width(), 1.3), 4000.0) + heading +
                      legendHeight + 2 * margin};
        m_scale =
            job.settings.number("width", m_size.width() * (width < scene.width() ? 2 : 1.5)) / m_size.width();
    }

    [[nodiscard]] QSize pixels() const { return (m_size * m_scale).toSize(); }

    void paint(QPaintDevice& device) const {
        const Theme& theme = Theme::lightTheme();
        QPainter painter(&device);
        painter.fillRect(QRect({}, pixels()), theme.canvas);
        painter.scale(m_scale, m_scale);
        const QRectF area = QRectF({}, m_size).adjusted(margin, margin, -margin, -margin);
        painter.setPen(theme.text);
        drawLine(painter, {area.left() + 10, area.top(), area.width() - 20, 24}, m_title,
                 {.pixels = 18, .weight = QFont::Bold, .minScale = 0.5});
        painter.setPen(theme.muted);
        drawLine(painter, {area.left() + 10, area.top() + 24, area.width() - 20, 20}, m_subtitle,
                 {.minScale = 0.6});
        const QRectF body = area.adjusted(0, heading - 8, 0, 0);
        if (m_picture) {
            paintFigure(painter, body, *m_picture, {.colorBy = m_colorBy},
                        std::max(m_scale / 1.5, std::min(m_scale, 1.0)));
        } else {
            paintOverview(painter, body, m_overview, theme);
        }
    }

private:
    static constexpr double margin = 16;
    static constexpr double heading = 60;

    std::optional<Picture> m_picture;
    NetworksOverview m_overview; ///< Used if `m_picture` is unset.
    QString m_title;
    ColorBy m_colorBy;
    QString m_subtitle;
    QSizeF m_size;
    double m_scale = 1;
};

} // namespace

Picture pictureOf(Export& job) {
    const FabricView view = fabricViewNames.parse(job.settings.text("view"));
    if (const Text why = view == FabricView::Full ? whyNotFull(*job.index, job.network()) : Text();
        !why.empty()) {
        throw Error(Text::tr("%1 Use the view \"folded\" or \"auto\".").with(why));
    }
    Picture picture = makePicture(job.index, job.traffic, check(*job.index, job.cancellation),
                                  {view, job.unfolding}, job.cancellation);
    if (!picture.scene().notice.isEmpty()) {
        job.warnings << picture.scene().notice;
    }
    return picture;
}

Text subtitleOf(const Export& job, const Picture& picture) {
    const bool showsLoads = colorByNames.parse(job.settings.text("color")) == ColorBy::Load;
    const Text loads =
        Text::tr("%1: %2").with(describe(job.design(), job.traffic), headline(picture.loads()));
    // Failures change the picture whatever its colors, and the traffic's description names them.
    return Text::join({headline(summarize(*job.index), job.network()),
                       showsLoads || !job.traffic.failures.empty() ? loads : Text()});
}

void exportSvg(Export& job, QIODevice& out) {
    const Poster poster(job);
    QSvgGenerator generator;
    QBuffer svg;
    generator.setOutputDevice(&svg);
    generator.setResolution(96);
    generator.setSize(poster.pixels());
    generator.setViewBox(QRect({}, poster.pixels()));
    generator.setTitle("Espalier"); // Not the design's title: Qt 6.4 writes it unescaped.
    generator.setDescription({});
    poster.paint(generator);
    // Qt names one font, and a slide's reader may not have it.
    out.write(svg.buffer().replace(R"( font-family="Inter" )",
                                   R"( font-family="Inter, Helvetica, Arial, sans-serif" )"));
}

void exportPicturePdf(Export& job, QIODevice& out) {
    const Poster poster(job);
    QPdfWriter writer(&out);
    writer.setTitle(job.design().title);
    writer.setCreator("Espalier");
    writer.setResolution(144);
    writer.setPageLayout({QPageSize(QSizeF(poster.pixels()) / 2, QPageSize::Point, {}, QPageSize::ExactMatch),
                          QPageLayout::Portrait,
                          {}});
    poster.paint(writer);
}

void exportPng(Export& job, QIODevice& out) {
    const Poster poster(job);
    QImage image(poster.pixels(), QImage::Format_RGB32);
    if (image.isNull()) {
        throw Error(
            Text::tr("There is not enough memory for a picture this large. Ask for a smaller width."));
    }
    poster.paint(image);
    // Encoded in memory first: when a write fails, Qt's PNG writer leaks and libpng prints a message of its
    // own.
    QBuffer png;
    if (!image.save(&png, "png") || out.write(png.data()) < 0) {
        throw Error(Text::tr("Cannot write the picture: %1.").with(out.errorString()));
    }
}

} // namespace espalier
