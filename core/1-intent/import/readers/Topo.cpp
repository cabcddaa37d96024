#include "import/readers/Readers.h"

#include <QRegularExpressionMatch>
#include <Qt>

namespace espalier {
namespace {

/// "P34" is port 34, and "mlx5_4/P1" the adapter's first port.
QString portIn(const QString& text) {
    static const QRegularExpression form(R"(^(?:(.+)/)?P(\d+)$)");
    const QRegularExpressionMatch match = form.match(text);
    if (!match.hasMatch()) {
        return text;
    }
    if (!match.hasCaptured(1)) {
        return match.captured(2);
    }
    if (match.captured(2) == u"1") {
        return match.captured(1);
    }
    return match.captured(1) + '/' + match.captured(2);
}

int boxFor(Survey& survey, const QString& type, const QString& name, int line) {
    const int index = survey.boxNamed(name, line);
    Survey::Box& box = survey.box(index);
    const bool isAdapter = type.startsWith("HCA", Qt::CaseInsensitive);
    if (isAdapter) {
        box.kind = Survey::Kind::Host;
    } else if (type.startsWith("SW_")) {
        box.kind = Survey::Kind::Switch;
        box.ports = type.mid(3).toInt();
    } else {
        box.model = type;
    }
    return index;
}

} // namespace

bool isTopo(const Source& source) {
    return hasLineLike(source, R"(^[ \t]*\S*P\d+[ \t]+-\S*>[ \t]+\S+[ \t]+\S+[ \t]+\S+[ \t]*$)");
}

void readTopo(const Source& source, Survey& survey) {
    static const QRegularExpression link(
        R"(^(\S+)\s+-(?:(\d+)x-)?(?:([\d.]+)G-|(\w+)-)?>\s+(\S+)\s+(\S+)\s+(\S+)$)");
    static const QRegularExpression section(R"(^(\S+)\s+(\S+)(?:\s+CFG\s*:.*)?$)");
    QRegularExpressionMatch above;
    forEachLine(source, [&](const QString& line, int number) {
        const QRegularExpressionMatch match = link.match(line);
        if (line.startsWith('#')) {
            return;
        }
        if (match.hasMatch() && above.hasMatch()) {
            const Gbps lane =
                match.hasCaptured(3) ? Gbps(match.captured(3).toDouble()) : laneSpeedOf(match.captured(4));
            const int local = boxFor(survey, above.captured(1), above.captured(2), number);
            const int peer = boxFor(survey, match.captured(5), match.captured(6), number);
            survey.add({.ends = {survey.endAt(local, portIn(match.captured(1)), number),
                                 survey.endAt(peer, portIn(match.captured(7)), number)},
                        .line = number,
                        .speed = lane * (match.hasCaptured(2) ? match.captured(2).toInt() : 4)});
        } else if (const QRegularExpressionMatch heading = section.match(line);
                   heading.hasMatch() && !line.contains('>')) {
            above = heading;
        } else if (line.contains('>') || !survey.wires().empty()) {
            warnOfDamagedLine(survey, line, number);
        }
    });
}

} // namespace espalier
