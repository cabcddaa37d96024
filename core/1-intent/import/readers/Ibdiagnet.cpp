#include "import/readers/Readers.h"
#include "import/readers/Subnet.h"

#include <QRegularExpressionMatch>
#include <Qt>

namespace espalier {
namespace {

int chipWithGuid(Subnet& subnet, const QString& hexadecimal) {
    const std::uint64_t guid = hexadecimal.toULongLong(nullptr, 16);
    const int index = subnet.chipOf(QString::number(guid, 16));
    subnet.chip(index).guid = guid;
    return index;
}

/// One table of a .db_csv, with its heading. Line numbers stay those of the file.
Sheet tableIn(const Source& source, const QString& name) {
    const qsizetype start = source.text.indexOf(QRegularExpression("START_" + name + "[ \t]*\n"));
    if (start < 0) {
        throw Error(Text::tr("%1 has no table %2.").with(source.name, name));
    }
    const qsizetype body = source.text.indexOf('\n', start) + 1;
    const qsizetype end = source.text.indexOf("END_" + name, body);
    if (end < 0) {
        throw Error(Text::tr("%1 is cut off in its table %2.").with(source.name, name));
    }
    return Sheet::fromText(QString(QStringView(source.text).left(body).count(u'\n'), u'\n') +
                               source.text.mid(body, end - body),
                           source.name);
}

std::optional<int> findColumnIn(const Sheet& table, const char* heading) {
    if (table.rows() == 0) {
        return std::nullopt;
    }
    const qsizetype column = table.cells(0).indexOf(heading, 0);
    return column < 0 ? std::nullopt : std::optional(static_cast<int>(column));
}

int columnIn(const Sheet& table, const char* heading) {
    const std::optional<int> column = findColumnIn(table, heading);
    if (!column) {
        throw Error(Text::tr("%1 lacks the column %2.").with(table.name(), QString(heading)));
    }
    return *column;
}

} // namespace

bool isSubnetList(const Source& source) {
    return hasLineLike(source, R"(^\{ (?:SW|CA|Rt)\S* +Ports:\w+ )");
}

void readSubnetList(const Source& source, Survey& survey) {
    static const QString end =
        R"(\{ (\w+)\S* +Ports:(\w{1,3}) .*?NodeGUID:(\w+) .*?\{(.*?)\} LID:\w+ PN:(\w{1,3}) \})";
    static const QRegularExpression form('^' + end + ' ' + end + R"((?: PHY=(\d{1,2})x LOG=\S+ SPD=(\S+))?)");
    Subnet subnet;
    forEachLine(source, [&](const QString& line, int number) {
        const QRegularExpressionMatch match = form.match(line);
        if (!match.hasMatch()) {
            if (line.startsWith('{')) {
                warnOfDamagedLine(survey, line, number);
            }
            return;
        }
        const auto chipAt = [&](int first) {
            const int index = chipWithGuid(subnet, match.captured(first + 2));
            Subnet::Chip& chip = subnet.chip(index);
            chip = {.isSwitch = match.captured(first) == u"SW",
                    .description = match.captured(first + 3),
                    .guid = chip.guid,
                    .ports = match.captured(first + 1).toInt(nullptr, 16),
                    .hasRecord = true};
            return index;
        };
        const int from = chipAt(1);
        const int to = chipAt(6);
        const Gbps lane = match.captured(12).contains(u"DR")
                              ? laneSpeedOf(match.captured(12))
                              : Gbps(parseNumber(match.captured(12)).value_or(0));
        subnet.link(from, match.captured(5).toInt(nullptr, 16), to, match.captured(10).toInt(nullptr, 16),
                    lane * match.captured(11).toInt(), number);
    });
    subnet.addTo(survey);
}

bool isDiagnosticsDatabase(const Source& source) {
    return hasLineLike(source, R"(^START_(?:NODES|RUN_INFO)[ \t]*$)");
}

void readDiagnosticsDatabase(const Source& source, Survey& survey) {
    Subnet subnet;
    const Sheet nodes = tableIn(source, "NODES");
    const std::array ofNode{columnIn(nodes, "NodeGUID"), columnIn(nodes, "NodeType"),
                            columnIn(nodes, "NodeDesc")};
    const std::optional<int> ports = findColumnIn(nodes, "NumPorts");
    for (int row = 1; row < nodes.rows(); ++row) {
        const auto& [guid, type, description] = ofNode;
        Subnet::Chip& chip = subnet.chip(chipWithGuid(subnet, nodes.cell(row, guid).toString()));
        chip = {.isSwitch = nodes.cell(row, type) == u"2",
                .description = nodes.cell(row, description).toString(),
                .guid = chip.guid,
                .ports = ports ? std::clamp(nodes.cell(row, *ports).toInt(), 0, limits::cages) : 0,
                .hasRecord = true};
    }
    const Sheet links = tableIn(source, "LINKS");
    const std::array ofLink{columnIn(links, "NodeGuid1"), columnIn(links, "PortNum1"),
                            columnIn(links, "NodeGuid2"), columnIn(links, "PortNum2")};
    for (int row = 1; row < links.rows(); ++row) {
        source.cancellation.throwIfRequested();
        const auto& [from, fromPort, to, toPort] = ofLink;
        const auto [least, most] =
            std::minmax({links.cell(row, fromPort).toInt(), links.cell(row, toPort).toInt()});
        if (least < 1 || most > limits::cages) {
            warnOfDamagedLine(survey, links.cells(row).join(','), links.lineOf(row));
            continue;
        }
        const int first = chipWithGuid(subnet, links.cell(row, from).toString());
        subnet.link(first, links.cell(row, fromPort).toInt(),
                    chipWithGuid(subnet, links.cell(row, to).toString()), links.cell(row, toPort).toInt(), {},
                    links.lineOf(row));
    }
    survey.note(Text::tr("The speeds in a .db_csv file are not read."));
    subnet.addTo(survey);
}

} // namespace espalier
