#include "render/Lettering.h"
#include "render/Theme.h"
#include "report/Sections.h"
#include "rules/Rules.h"

#include <QPainter>

namespace espalier {
namespace {

constexpr double lineHeight = 20;
constexpr double pixels = 13;

struct Line {
    QString text;
    QFont::Weight weight = QFont::Normal;
};

void addWrapped(std::vector<Line>& lines, const Text& text, QFont::Weight weight, double width) {
    for (const QString& line : wrapped(text.str(), width, pixels, weight)) {
        lines.push_back({line, weight});
    }
}

} // namespace

Pages findingPages(const BookSource& source) {
    const Design& design = source.design();
    const Findings& findings = source.findings;
    const QRectF& body = source.body;
    std::vector<Line> lines;
    for (const std::vector<Finding>* list : {&findings.open, &findings.waived}) {
        for (const Finding& finding : *list) {
            const bool waived = list == &findings.waived;
            addWrapped(lines,
                       Text::tr("%1 (%2): %3")
                           .with(waived ? Text::tr("waived") : severityNames(finding.rule->severity),
                                 finding.rule->id, finding.title),
                       QFont::DemiBold, body.width());
            addWrapped(lines,
                       waived ? Text::tr("%1 Reason: %2").with(finding.detail, design.waivers.at(finding.key))
                              : finding.detail,
                       QFont::Normal, body.width());
            lines.emplace_back();
        }
    }
    const auto perPage = static_cast<std::ptrdiff_t>(body.height() / lineHeight);
    std::vector<Page> pages;
    for (auto first = lines.begin(), end = first; first != lines.end(); first = end) {
        end = first + std::min(perPage, lines.end() - first);
        pages.push_back({Text::tr("Findings").str(), Text::tr("Findings").str(), tally(findings).str(),
                         [shown = std::vector(first, end)](QPainter& painter, const QRectF& area) {
                             painter.setPen(Theme::lightTheme().text);
                             QRectF row(area.left(), area.top(), area.width(), lineHeight);
                             for (const Line& line : shown) {
                                 drawLine(painter, row, line.text,
                                          {.pixels = pixels, .weight = line.weight, .minScale = 0.4});
                                 row.translate(0, lineHeight);
                             }
                         }});
    }
    return pages;
}

} // namespace espalier
