#include "base/Numbers.h"
#include "formats/exporters/DrawioFile.h"
#include "formats/exporters/Exporters.h"
#include "layout/Margin.h"
#include "layout/Spacing.h"
#include "render/OverviewPainter.h"
#include "render/Picture.h"

namespace espalier {
namespace {

using ShapeId = DrawioFile::ShapeId;

constexpr QPointF roomForTheTitle(20, 80);
constexpr QLatin1String containerStyle("container=1;collapsible=0;");

void addTitle(DrawioFile& file, const QRectF& picture, const QString& title, const QString& subtitle) {
    const Theme& theme = Theme::lightTheme();
    const QRectF line(picture.left(), picture.top() - 66, picture.width(), 24);
    file.add({.rect = line, .label = title, .style = DrawioFile::text(theme.text, 18, true)});
    file.add({.rect = line.translated(0, 24),
              .label = subtitle,
              .style = DrawioFile::text(theme.muted, 12, false)});
}

class SceneWriter {
public:
    SceneWriter(DrawioFile& file, const Picture& picture, ColorBy colorBy)
        : m_file(file), m_picture(picture), m_scene(picture.scene()), m_colorBy(colorBy) {}

    void write() {
        std::map<int, ShapeId> openAtDepth;
        for (const Box& box : m_scene.boxes) {
            openAtDepth[box.depth] = addBox(box, openAtDepth[box.depth - 1]);
        }
        for (const Wire& wire : m_scene.wires) {
            addWire(wire);
        }
        for (const Fold& fold : m_scene.folds) {
            if (!fold.isOpen) {
                m_file.add({.rect = fold.rect,
                            .label = "• • •\n" + fold.lines.join('\n'),
                            .style = DrawioFile::text(m_theme.of(fold.trouble), spacing::smallPixels, false) +
                                     "align=center;"});
            }
        }
        for (const Caption& caption : m_scene.captions) {
            m_file.add({.rect = caption.rect,
                        .label = caption.text,
                        .style = DrawioFile::text(caption.style == Caption::Style::Lines ? m_theme.accent
                                                                                         : m_theme.text,
                                                  caption.pixels, caption.style != Caption::Style::Plain)});
        }
        for (const CanvasNote& note : m_scene.notes) {
            addNote(note);
        }
        addLegend();
    }

private:
    ShapeId addBox(const Box& box, ShapeId parent) {
        ShapeId frame;
        if (box.kind != ElementKind::Fabric) {
            const bool isHeadedAtTop =
                box.kind == ElementKind::SwitchGroup || box.kind == ElementKind::PlaneGroup;
            QString place = isHeadedAtTop ? "align=left;spacingLeft=8;verticalAlign=top;"
                                          : "align=left;spacingLeft=8;verticalAlign=bottom;";
            if (box.kind == ElementKind::RailGroup) {
                place = "labelBackgroundColor=default;";
            }
            const QColor rim = box.trouble >= Trouble::Error ? m_theme.error : m_theme.line;
            frame = m_file.add({box.rect,
                                parent,
                                (box.title + '\n' + box.subtitle).trimmed(),
                                DrawioFile::filled(box.depth % 2 == 1 ? m_theme.box : m_theme.canvas, rim,
                                                   m_theme.text, 11) +
                                    containerStyle + place,
                                {}});
        }
        if (box.isGroup()) {
            m_groups[box.group] = frame;
        }
        for (const RackFrame& rack : box.racks) {
            const ShapeId shape =
                m_file.add({rack.rect,
                            frame,
                            {},
                            DrawioFile::filled(m_theme.canvas, m_theme.wire, m_theme.text, 6) +
                                containerStyle + "rounded=0;",
                            {{"rack", m_picture.design().racks[rack.rack].name}}});
            for (const Cell& host : box.hosts) {
                if (rack.rect.contains(host.rect)) {
                    m_racksOfHosts[host.device] = shape;
                }
            }
        }
        for (const std::vector<Cell>* cells : {&box.switches, &box.hosts}) {
            for (const Cell& cell : *cells) {
                addDevice(cell, m_racksOfHosts.contains(cell.device) ? m_racksOfHosts[cell.device] : frame);
            }
        }
        for (const QRectF& vacancy : box.vacancies) {
            m_file.add(
                {vacancy, frame, {}, "fillColor=none;dashed=1;strokeColor=" + m_theme.wire.name() + ';', {}});
        }
        for (const QPointF tap : box.unlinkedPortMarks) {
            m_file.add({QRectF(tap - QPointF(2.2, 2.2), QSizeF(4.4, 4.4)), frame, {}, "ellipse;", {}});
        }
        return frame;
    }

    /// The shape's label is the device's name if that fits. The attribute `device` always holds the name.
    void addDevice(const Cell& cell, ShapeId parent) {
        constexpr double smallestName = 7;
        const Device& device = m_picture.index().device(cell.device);
        const double nameSize = std::min({cell.rect.width() / cell.nameEms, cell.rect.height() * 0.8, 11.0});
        const double labelSize =
            std::min({cell.rect.width() / roomFor(cell.label, 1), cell.rect.height() * 0.8, 12.0});
        const bool showsName = nameSize >= smallestName;
        const bool hasFailed = m_picture.loads().failures.devices.contains(cell.device);
        const QColor color = hasFailed ? m_theme.line : m_picture.colorOf(device, m_colorBy, m_theme);
        const std::optional<Severity> mark = m_picture.shadeOf(cell.device).mark;
        QString style = DrawioFile::filled(color, mark ? m_theme.of(*mark) : color, inkOn(color),
                                           showsName ? nameSize : labelSize);
        if (hasFailed) {
            style += "dashed=1;strokeColor=" + m_theme.error.name() + ';';
        }
        if (hasFailed || mark) {
            style += "strokeWidth=2;";
        }
        m_devices[cell.device] = m_file.add({cell.rect,
                                             parent,
                                             showsName ? device.name : cell.label,
                                             style,
                                             {{"device", device.name}, {"model", device.hardware().name}}});
    }

    void addEdge(const Wire& wire, const std::vector<LinkId>& links, DrawioFile::Edge edge) {
        const std::set<LinkId>& failed = m_picture.loads().failures.links;
        const bool hasFailed = std::ranges::any_of(links, [&](LinkId id) { return failed.contains(id); });
        const QColor color = hasFailed ? m_theme.error : m_picture.colorOf(wire, m_colorBy, m_theme);
        const bool isInAMesh = wire.kind == Wire::Kind::Pair && m_scene.wires.size() > 300 && !hasFailed;
        edge.target = m_devices.at(m_picture.design().links[links.front()].b.device);
        edge.style += "fontSize=10;strokeColor=" + color.name() +
                      (isInAMesh ? ";strokeWidth=0.5;" : ";strokeWidth=1.3;");
        if (m_picture.shadeOf(wire).load < 0) {
            edge.style += "dashed=1;";
        }
        edge.attributes = {{"links", QString::number(links.size())},
                           {"carries", describeCarried(m_picture.design(), links).str()}};
        m_file.add(edge);
    }

    void addWire(const Wire& wire) {
        if (wire.kind == Wire::Kind::RailBar) {
            addBar(wire);
            return;
        }
        const DeviceId lower = m_picture.design().links[wire.links.front()].a.device;
        DrawioFile::Edge edge{.source = wire.kind == Wire::Kind::ToRack ? m_racksOfHosts.at(lower)
                                                                        : m_devices.at(lower),
                              .ends = wire.lines.front(),
                              .label = m_picture.noteOf(wire, m_colorBy)};
        if (wire.kind == Wire::Kind::Curve) {
            edge.bends = {pointOnCurve(edge.ends, 0.25), pointOnCurve(edge.ends, 0.75)};
            edge.style = "curved=1;";
        }
        addEdge(wire, wire.links, edge);
    }

    /// A draw.io edge has two ends, so a bar becomes an edge per host, all along the same path.
    void addBar(const Wire& bar) {
        std::map<DeviceId, std::vector<LinkId>> byHost;
        for (const LinkId id : bar.links) {
            byHost[m_picture.design().links[id].a.device].push_back(id);
        }
        const QLineF drop = bar.lines.front();
        for (const auto& [host, links] : byHost) {
            const QRectF cell = m_scene.cellOf(host);
            addEdge(bar, links,
                    {.source = m_devices.at(host),
                     .ends = {{cell.center().x(), cell.top()}, drop.p1()},
                     .bends = {{cell.center().x(), drop.y2()}, drop.p2()}});
        }
    }

    void addNote(const CanvasNote& note) {
        const ShapeId shape = m_file.add(
            {.rect = note.rect,
             .label = note.lines.join('\n'),
             .style = DrawioFile::filled(m_theme.note(), m_theme.warning, m_theme.text, note.pixels) +
                      "align=left;spacingLeft=6;"});
        m_file.add(DrawioFile::Edge{
            .source = shape,
            .target = note.device.valid() ? m_devices.at(note.device) : m_groups.at(note.group),
            .ends = note.leader,
            .style = "dashed=1;dashPattern=1 2;strokeColor=" + m_theme.warning.name() + ';'});
    }

    void addLegend() {
        std::vector<std::pair<QColor, QString>> entries = m_picture.key(m_colorBy, m_theme);
        if (m_colorBy == ColorBy::Load) {
            for (const double load : {0.0, 0.5, 1.0, 1.1, 2.0, 4.0}) {
                entries.emplace_back(m_theme.ofLoad(load), percent(load).str());
            }
        }
        const QString title = describe(m_colorBy).str();
        QRectF place(m_scene.bounds.left(), m_scene.bounds.bottom() + 20, roomFor(title, 11) + 8, 18);
        m_file.add({.rect = place, .label = title, .style = DrawioFile::text(m_theme.muted, 11, false)});
        for (const auto& [color, name] : entries) {
            place = {place.right() + 4, place.top(), roomFor(name, 11) + 16, place.height()};
            m_file.add(
                {.rect = place, .label = name, .style = DrawioFile::filled(color, color, inkOn(color), 11)});
        }
    }

    DrawioFile& m_file;
    const Picture& m_picture;
    const Scene& m_scene;
    ColorBy m_colorBy;
    const Theme& m_theme = Theme::lightTheme();
    std::map<DeviceId, ShapeId> m_devices;
    std::map<DeviceId, ShapeId> m_racksOfHosts;
    std::map<GroupId, ShapeId> m_groups;
};

void addOverview(DrawioFile& file, const NetworksOverview& overview) {
    const Theme& theme = Theme::lightTheme();
    std::map<NetworkId, ShapeId> columns;
    for (const NetworksOverview::Column& column : overview.columns) {
        columns[column.network] =
            file.add({.rect = column.rect,
                      .label = column.title,
                      .style = DrawioFile::filled(theme.box, theme.line, theme.text, 14) + containerStyle +
                               "verticalAlign=top;fontStyle=1;"});
    }
    std::vector<ShapeId> blocks;
    for (const NetworksOverview::Block& block : overview.blocks) {
        const QColor color = block.network.valid() ? colorOfNetwork(block.network, theme) : theme.device;
        blocks.push_back(file.add({block.rect,
                                   columns[block.network],
                                   block.lines.join('\n'),
                                   DrawioFile::filled(color, color, inkOn(color), 12),
                                   {}}));
    }
    for (const NetworksOverview::Line& line : overview.lines) {
        file.add(DrawioFile::Edge{
            .source = blocks[line.lower],
            .target = blocks[line.upper],
            .ends = line.line,
            .label = line.label,
            .style = "strokeWidth=2;strokeColor=" + colorOfNetwork(line.network, theme).name() + ';',
            .attributes = {{"links", QString::number(line.links)}}});
    }
}

} // namespace

void exportDrawio(Export& job, QIODevice& out) {
    const QString& title = job.design().title;
    if (job.showsAllNetworks()) {
        const NetworksOverview overview = overviewOf(*job.index);
        DrawioFile file(out, title, overview.bounds.topLeft() - roomForTheTitle);
        addTitle(file, overview.bounds, title,
                 Text::tr("All networks. A line stands for all links between two blocks.").str());
        addOverview(file, overview);
        file.finish();
        return;
    }
    const Picture picture = pictureOf(job);
    DrawioFile file(out, title, picture.scene().bounds.topLeft() - roomForTheTitle);
    addTitle(file, picture.scene().bounds, title, subtitleOf(job, picture).str());
    SceneWriter(file, picture, colorByNames.parse(job.settings.text("color"))).write();
    file.finish();
}

} // namespace espalier
