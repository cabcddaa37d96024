#include "import/readers/lists/Cells.h"

#include "base/Limits.h"
#include "base/Sheet.h"

#include <QHash>
#include <QRegularExpression>
#include <QRegularExpressionMatch>
#include <Qt>

#include <cmath>

namespace espalier::cells {
namespace {

/// Most cells end in a digit and none of the words does, so such cells are rejected early.
bool isOneOf(QStringView text, const QStringList& words) {
    if (text.isEmpty() || text.back().isDigit()) {
        return false;
    }
    return std::ranges::any_of(words, [&](const QString& word) {
        return text.size() == word.size() && text.compare(word, Qt::CaseInsensitive) == 0;
    });
}

} // namespace

bool isPlaceholder(QStringView text) {
    static const QStringList words =
        QString::fromUtf8("n/a,na,n.a.,-,--,---,–,—,/"
                          ",?,??,x,tbd,tbc,tba,none,null,spare,unused,empty,free,reserved,future,open,nc,n/"
                          "c,not used,not connected,无,空,预留,未使用,待定,备用")
            .split(',');
    return isOneOf(text, words);
}

bool isError(QStringView text) {
    return text.startsWith(u'#') &&
           (text.endsWith(u'!') || text.endsWith(u'?') || text == u"#N/A" || text == u"#NV");
}

bool isDitto(QStringView text) {
    static const QStringList marks =
        QString::fromUtf8("\",'',〃,″,“,”,^,-\"-,ditto,do.,same,同上").split(',');
    return isOneOf(text, marks);
}

bool looksLikeADate(const QString& port) {
    static const QRegularExpression form(
        QString(
            R"(^(?:\d{1,2}[-. ]+(?:%1)\p{L}*\.?(?:[- ]\d+)?|(?:%1)\p{L}*[- ]\d+|\d{1,2}[/.-]\d{1,2}[/.-](?:19|20)\d\d|)"
            R"((?:19|20)\d\d[/.-]\d\d?[/.-]\d\d?|\d+月\d+日|[345]\d{4}|\d\d?:\d\d:\d\d(?: [AP]M)?)(?:[ T]\d+:\d+.*)?$)")
            .arg("jan|feb|mar|mrz|mär|apr|may|mai|jun|jul|aug|sep|oct|okt|nov|dec|dez"),
        QRegularExpression::CaseInsensitiveOption);
    return form.match(port).hasMatch();
}

bool isPowerOrConsolePort(QStringView port) {
    static const QStringList starts = QString::fromUtf8("psu,outlet,inlet,power,pwr,console,电源").split(',');
    const QChar first = port.isEmpty() ? QChar() : port.front().toLower();
    return std::ranges::any_of(starts, [&](const QString& start) {
        return start.front() == first && port.startsWith(start, Qt::CaseInsensitive);
    });
}

bool isPowerOrConsoleType(QStringView type) {
    return isPowerOrConsolePort(type.startsWith(u"dcim.") ? type.sliced(5) : type);
}

QStringList expanded(const QString& text) {
    static const QRegularExpression range(R"(^(.*?)\[?(\d{1,4}) ?(?:[-–~]|\.\.| to ) ?(?:\1)?(\d{1,4})\]?$)");
    QStringList items;
    for (const QString& piece : text.split(',')) {
        const QRegularExpressionMatch match = range.match(piece.trimmed());
        const int first = match.captured(2).toInt();
        const int last = match.captured(3).toInt();
        if (!match.hasMatch() || last <= first || last - first >= limits::cages ||
            items.size() > limits::cages) {
            items << piece.trimmed();
            continue;
        }
        for (int number = first; number <= last; ++number) {
            items << match.captured(1) + QString::number(number).rightJustified(match.capturedLength(2), '0');
        }
    }
    return items;
}

Media mediaNamed(QStringView text) {
    static const std::vector<std::pair<QString, Media>> starts{
        {"multi", Media::Multimode},
        {"mmf", Media::Multimode},
        {"om", Media::Multimode},
        {"single", Media::SingleMode},
        {"smf", Media::SingleMode},
        {"os2", Media::SingleMode},
        {"dacactive", Media::ActiveCopper},
        {"directattachcopperactive", Media::ActiveCopper},
        {"activecopper", Media::ActiveCopper},
        {"acc", Media::ActiveCopper},
        {"dac", Media::PassiveCopper},
        {"directattach", Media::PassiveCopper},
        {"passive", Media::PassiveCopper},
        {"aoc", Media::ActiveOptical},
        {"activeopt", Media::ActiveOptical},
        {"cat", Media::TwistedPair},
        {"twisted", Media::TwistedPair},
        {"多模", Media::Multimode},
        {"单模", Media::SingleMode}};
    const QString word = simplifiedWord(text);
    const auto found =
        std::ranges::find_if(starts, [&](const auto& start) { return word.startsWith(start.first); });
    return found == starts.end() ? Media::Auto : found->second;
}

std::optional<double> metresPerUnitIn(const QString& text) {
    static const QHash<QString, double> units = [] {
        QHash<QString, double> all;
        for (const auto& [names, metres] : {std::pair("m meter meters metre metres 米", 1.0),
                                            {"cm centimeters 厘米", 0.01},
                                            {"mm 毫米", 0.001},
                                            {"km kilometers 公里", 1000.0},
                                            {"ft feet foot ' ′ 英尺", 0.3048},
                                            {"in inch inches \" ″ 英寸", 0.0254}}) {
            for (const QString& name : QString::fromUtf8(names).split(' ')) {
                all[name] = metres;
            }
        }
        return all;
    }();
    static const QRegularExpression between(R"([\s_()\[\]（）,/.]+)");
    // The last word, since "Length in m" is not in inches.
    const QStringList words = text.toLower().split(between, Qt::SkipEmptyParts);
    const QString word = words.value(words.size() - 1);
    return units.contains(word) ? std::optional(units[word]) : std::nullopt;
}

std::optional<Metres> lengthIn(QStringView text, double metresPerUnit, bool hasDecimalComma) {
    QStringView digits = text;
    while (!digits.isEmpty() && !digits.back().isDigit()) {
        digits.chop(1);
    }
    const std::optional<double> number = parseNumber(digits, hasDecimalComma);
    const std::optional<double> unit =
        digits.size() < text.size() ? metresPerUnitIn(text.sliced(digits.size()).toString()) : metresPerUnit;
    if (!number || !unit || *number < 0 || *number * *unit > limits::metres) {
        return std::nullopt;
    }
    // To the digits that a file keeps.
    return Metres(std::round(*number * *unit * 1e6) / 1e6);
}

} // namespace espalier::cells
