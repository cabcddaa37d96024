#include "import/readers/Readers.h"

#include <QRegularExpressionMatch>
#include <Qt>

namespace espalier {
namespace {

/// "r[1-2]n[01-04,07]" and the like, from its first bracket on.
void expandHostName(const QString& name, QStringList& names) {
    static const QRegularExpression form(
        R"(^([^\[]*)\[(\d{1,9}(?:-\d{1,9})?(?:,\d{1,9}(?:-\d{1,9})?)*)\](.*)$)");
    if (names.size() >= limits::devices || name.size() > 4 * limits::lineLength || name.count('[') > 4) {
        throw Error(Text::tr("A design can have at most %1 devices.").with(limits::devices));
    }
    if (!name.contains('[')) {
        names << name;
        return;
    }
    const QRegularExpressionMatch match = form.match(name);
    if (!match.hasMatch()) {
        throw Error(Text::tr("\"%1\" is no list of hosts like cn[01-08].").with(name.left(80)));
    }
    for (const QString& range : match.captured(2).split(',')) {
        const QString first = range.section('-', 0, 0);
        const int last = range.section('-', -1).toInt();
        if (last < first.toInt() || last - first.toInt() >= limits::devices) {
            throw Error(Text::tr("\"%1\" is no list of hosts like cn[01-08].").with(name.left(80)));
        }
        for (int number = first.toInt(); number <= last; ++number) {
            expandHostName(match.captured(1) + QString::number(number).rightJustified(first.size(), '0') +
                               match.captured(3),
                           names);
        }
    }
}

QStringList hostsIn(const QString& list) {
    static const QRegularExpression item(R"((?:[^,\[]|\[[^\]]*\]?)+)");
    QStringList names;
    for (const QRegularExpressionMatch& match : item.globalMatch(list)) {
        expandHostName(match.captured(), names);
    }
    return names;
}

void readSwitchLine(const QString& line, int number, Survey& survey) {
    static const QRegularExpression pair(R"((\w+)\s*=\s*"?([^\s"]+))");
    QHash<QString, QString> values;
    for (const QRegularExpressionMatch& match : pair.globalMatch(line)) {
        values[match.captured(1).toLower()] = match.captured(2);
    }
    if (!values.contains("switchname")) {
        survey.warn(number, Text::tr("This line names no switch, and is left out: %1").with(line.left(80)));
        return;
    }
    const int local = survey.boxNamed(values["switchname"], number);
    survey.box(local).kind = Survey::Kind::Switch;
    for (const auto& [key, kind] :
         {std::pair("nodes", Survey::Kind::Host), {"switches", Survey::Kind::Switch}}) {
        QStringList below;
        try {
            below = hostsIn(values.value(key));
        } catch (const Error& error) {
            throw survey.fault(number, error.message());
        }
        for (const QString& name : std::as_const(below)) {
            const int peer = survey.boxNamed(name, number);
            survey.box(peer).kind = kind;
            survey.add(
                {.ends = {survey.endAt(peer, {}, number), survey.endAt(local, {}, number)}, .line = number});
        }
    }
}

} // namespace

bool isSlurmTopology(const Source& source) {
    return hasLineLike(source, R"((?i)^[ \t]*(?:SwitchName|BlockName)[ \t]*=)");
}

void readSlurmTopology(const Source& source, Survey& survey) {
    QString pending;
    int lastNumber = 0;
    forEachLine(source, [&](const QString& line, int number) {
        lastNumber = number;
        pending += line.section('#', 0, 0).trimmed();
        if (pending.endsWith('\\')) {
            pending.replace(pending.size() - 1, 1, pending.endsWith(u",\\") ? "" : " ");
        } else if (!pending.isEmpty()) {
            readSwitchLine(std::exchange(pending, {}), number, survey);
        }
    });
    // The last line may end in a backslash.
    if (!pending.trimmed().isEmpty()) {
        readSwitchLine(pending.trimmed(), lastNumber, survey);
    }
    survey.warn(Text::tr("Slurm's topology has no ports, speeds or parallel cables, and its switches may "
                         "each stand for several. Ratios and loads are not those of the real fabric."));
}

} // namespace espalier
