#include "import/readers/Readers.h"
#include "layout/Graphviz.h"

#include <QUrl>
#include <Qt>

namespace espalier {

bool isDot(const Source& source) {
    return hasLineLike(source, R"((?i)^[ \t]*(?:strict\s+)?(?:di)?graph(?:\s+(?:"[^"\n]*"|\w+))?\s*\{)");
}

void readDot(const Source& source, Survey& survey) {
    constexpr int patienceMs = 120'000;
    QString answer;
    try {
        answer =
            QString::fromUtf8(runGraphviz("read", source.text.toUtf8(), patienceMs, source.cancellation));
    } catch (const Error& error) {
        throw Error(Text::tr("%1: %2").with(source.name, error.message()));
    }
    // cgraph keeps no line numbers, so links are counted in their place.
    survey.beginSource(Text::tr("%1, taking a link as a line").with(source.name).str());
    std::vector<std::optional<int>> boxes; // None for a node that is left out.
    int number = 0;
    for (const QStringView record : QStringView(answer).tokenize(u'\x1e', Qt::SkipEmptyParts)) {
        const QStringList fields = record.toString().split(u'\x1f');
        if (fields.size() == 8 && fields[0] == u"node" && fields[3] == u"fake") {
            // Simulators plug ports into such a node only to make them exist.
            survey.warn(Text::tr("%1 is marked as fake, and is left out with its links.").with(fields[1]));
            boxes.emplace_back();
        } else if (fields.size() == 8 && fields[0] == u"node") {
            // DOT cannot hold every name, so ours carry theirs in percent-encoding where they must.
            boxes.emplace_back(survey.boxNamed(
                fields[2].isEmpty() ? fields[1] : QUrl::fromPercentEncoding(fields[2].toUtf8()), 0));
            Survey::Box& box = survey.box(*boxes.back());
            noteRole(box, fields[3].isEmpty() ? fields[7] : fields[3]);
            box.model = fields[4];
            box.rack = QUrl::fromPercentEncoding(fields[5].toUtf8());
            box.u = fields[6].toInt();
        } else if (fields.size() == 8 && fields[0] == u"edge" &&
                   std::max(fields[1].toUInt(), fields[3].toUInt()) < boxes.size()) {
            ++number;
            const std::optional<int> from = boxes[fields[1].toUInt()];
            const std::optional<int> to = boxes[fields[3].toUInt()];
            if (!from || !to) {
                continue;
            }
            const qsizetype network = purposeNames.all().indexOf(fields[7]);
            // The purposes from Fabric on describe ports, not networks.
            const bool isNetwork = network >= 0 && network < static_cast<int>(Purpose::Fabric);
            survey.add(
                {.ends = {survey.endAt(*from, fields[2], number), survey.endAt(*to, fields[4], number)},
                 .line = number,
                 .speed = parseSpeed(fields[6]).value_or(Gbps()),
                 .network = isNetwork ? std::optional(static_cast<Purpose>(network)) : std::nullopt,
                 .label = fields[5].simplified().left(limits::nameLength)});
        } else {
            throw Error(Text::tr("%1 has a control character in a name.").with(source.name));
        }
    }
}

} // namespace espalier
