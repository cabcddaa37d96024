#include "base/Numbers.h"
#include "model/Words.h"
#include "render/Legend.h"
#include "render/Lettering.h"
#include "report/Sections.h"
#include "rules/Rules.h"

#include <QPainter>
#include <QPen>
#include <Qt>

namespace espalier {
namespace {

std::vector<std::pair<Text, Text>> totalsFor(const BookSource& source) {
    const Design& design = source.design();
    const Summary& summary = source.summary;
    std::vector<std::pair<Text, Text>> rows{{Text::tr("Cluster"), describeSize(summary)}};
    for (const NetworkSummary& counts : summary.networks) {
        rows.emplace_back(Text::tr("%1 network").with(words::network(design.networks[counts.id])),
                          Text::join({words::switches(counts.switches()), words::links(counts.links),
                                      words::tiers(counts.tiers),
                                      counts.planes > 1 ? words::planes(counts.planes) : Text()}));
    }
    if (const Text scope = describe(design, source.scope); !scope.empty()) {
        rows.emplace_back(Text::tr("This book covers"), scope);
    }
    std::map<Category, int> parts;
    for (const BillLine& line : source.bill.lines) {
        if (!line.spare) {
            parts[line.category] += line.quantity;
        }
    }
    const auto counted = [&](Category category, const Text& pattern) {
        return parts[category] > 0 ? pattern.with(parts[category]) : Text();
    };
    rows.emplace_back(Text::tr("Cabling"),
                      Text::join({counted(Category::Fiber, Text::tr("%1 fibers")),
                                  counted(Category::Transceiver, Text::tr("%1 transceivers")),
                                  counted(Category::Cable, Text::tr("%1 attached cables")),
                                  counted(Category::Trunk, Text::tr("%1 trunks"))}));
    if (source.bill.clusterPower.known()) {
        const bool isWhole = summary.devicesOfUnknownPower == 0 && source.bill.withoutPower == 0;
        rows.emplace_back(Text::tr("Power"), (isWhole ? Text::tr("%1, with optics")
                                                      : Text::tr("%1, with optics, as far as it is known"))
                                                 .with(describe(source.bill.clusterPower)));
    }
    const Text changes =
        source.changedLinks == 0
            ? Text()
            : Text::tr("%1 changed since it was issued").with(words::links(source.changedLinks));
    rows.emplace_back(Text::tr("Revision"),
                      design.revisions.empty()
                          ? Text::tr("not issued")
                          : Text::join({design.revisions.back().name, design.revisions.back().date,
                                        design.revisions.back().note, changes}));
    return rows;
}

/// The verdict of the rules, with the first few findings.
void paintChecks(QPainter& painter, const QRectF& area, const BookSource& source) {
    constexpr int mostFindings = 6;
    constexpr double findingHeight = 20;
    const Theme& theme = Theme::lightTheme();
    const std::vector<Finding>& open = source.findings.open;
    const bool errors = source.findings.count(Severity::Error) > 0;
    const int listed = std::min(mostFindings + 1, countOf(open));
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(errors ? theme.error : theme.text, errors ? 4 : 1));
    painter.drawRect(QRectF(area.topLeft(), QSizeF(area.width(), 48 + findingHeight * listed)));
    QRectF line(area.left() + 14, area.top() + 9, area.width() - 28, 30);
    drawLine(painter, line,
             (errors ? Text::tr("This design has errors. Do not build from it: %1") : Text::tr("Checked: %1"))
                 .with(tally(source.findings))
                 .str(),
             {.pixels = 18, .weight = QFont::Bold, .minScale = 0.5});
    painter.setPen(theme.text);
    for (int at = 0; at < listed; ++at) {
        const Text text = at == mostFindings ? Text::tr("and %1 more").with(countOf(open) - at)
                                             : Text::tr("%1: %2").with(open[at].rule->id, open[at].title);
        line = {line.left(), line.bottom(), line.width(), findingHeight};
        drawLine(painter, line, text.str(), {.pixels = 14, .minScale = 0.5});
    }
}

void paintSignatures(QPainter& painter, const QRectF& area) {
    const std::array roles{Text::tr("Installed by, date"), Text::tr("Checked by, date")};
    const double width = area.width() / countOf(roles);
    painter.setPen(QPen(Theme::lightTheme().muted, 0.8));
    for (int at = 0; at < countOf(roles); ++at) {
        const QRectF field(area.left() + at * width, area.bottom() - 20, width - 24, 20);
        painter.drawLine(field.topLeft(), field.topRight());
        drawLine(painter, field, roles.at(at).str(), {.minScale = 0.5});
    }
}

void paintCover(QPainter& painter, const QRectF& body, const BookSource& source) {
    const Theme& theme = Theme::lightTheme();
    const std::vector<std::pair<Text, Text>> totals = totalsFor(source);
    const int findings = std::min(7, countOf(source.findings.open));
    const double factsHeight = std::max(25.0 * countOf(totals), 120.0 + 20 * findings);
    const QRectF facts(body.left(), body.bottom() - factsHeight, body.width() / 2 - 20, factsHeight);
    painter.setPen(theme.text);
    drawLine(painter, {body.left(), body.top() - 18, body.width(), 64}, source.design().title,
             {.pixels = 46, .weight = QFont::Bold, .minScale = 0.25});
    if (!source.pictures.empty()) {
        const QRectF figure(QPointF(body.left(), body.top() + 56), QPointF(body.right(), facts.top() - 16));
        painter.save();
        paintFigure(painter, figure, *source.pictures.front(), {.colorBy = source.colorBy});
        painter.restore();
    }
    QRectF line(facts.topLeft(), QSizeF(facts.width(), 25));
    for (const auto& [name, value] : totals) {
        painter.setPen(theme.muted);
        drawLine(painter, {line.topLeft(), QSizeF(165, line.height())}, name.str(),
                 {.pixels = 15, .minScale = 0.5});
        painter.setPen(theme.text);
        drawLine(painter, line.adjusted(175, 0, 0, 0), value.str(), {.pixels = 15, .minScale = 0.4});
        line.translate(0, line.height());
    }
    const QRectF right = facts.translated(body.width() - facts.width(), 0);
    paintChecks(painter, right, source);
    paintSignatures(painter, right);
}

} // namespace

Pages coverPages(const BookSource& source) {
    return {{Text::tr("Cover").str(),
             Text::tr("Cabling book").str(),
             {},
             [&source](QPainter& painter, const QRectF& body) { paintCover(painter, body, source); }}};
}

} // namespace espalier
