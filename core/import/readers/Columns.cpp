#include "import/readers/Columns.h"

#include "base/Names.h"

#include <Qt>

namespace espalier {
namespace {

/// By field. Of several headers that fit, the one with the earlier word wins.
const std::vector<QStringList>& synonyms() {
    static const std::vector<QStringList> list = [] {
        std::vector<QStringList> words;
        for (const char* line :
             {"device devicename nodename node hostname host name switch 设备 设备名称",
              "port portname interface hcaport intf ifname termination 端口 接口", "rack cabinet 机柜",
              "u ru position unit u位", "model devicetype 型号", "role devicerole function type 角色",
              "label cablelabel cableid 标签", "gbps speed gbs rate bandwidth speedgbps 速率",
              "network fabric", "plane", "rail", "medium media cabletype type",
              "lengthm length cablelength 长度", "lengthunit", "protocol"}) {
            words.push_back(QString(line).split(' '));
        }
        return words;
    }();
    return list;
}

/// A header without its side, and the side; -1 if it names none.
std::vector<std::pair<QString, int>> readingsOf(const QString& header) {
    static const std::array sides{
        QString("sidea aside enda aend source src from local near a 1 本端 源").split(' '),
        QString("sideb sidez bside zside endb endz bend zend destination dest dst target remote peer far to "
                "b z 2 对端 目的")
            .split(' ')};
    std::vector<std::pair<QString, int>> readings{{header, -1}};
    for (int side = 0; side < 2; ++side) {
        for (const QString& mark : sides.at(side)) {
            if (header == mark && mark.size() > 1) {
                readings.emplace_back("device", side);
            }
            if (header.startsWith(mark)) {
                readings.emplace_back(header.mid(mark.size()), side);
            }
            if (header.endsWith(mark)) {
                readings.emplace_back(header.chopped(mark.size()), side);
            }
        }
    }
    return readings;
}

Columns recognized(const Sheet& sheet, int row) {
    Columns columns{.headerRow = row};
    columns.at.fill(-1);
    std::array<qsizetype, fieldCount> ranks{};
    const auto offer = [&](int slot, int column, qsizetype rank) {
        if (columns.at.at(slot) < 0 || rank < ranks.at(slot)) {
            columns.at.at(slot) = column;
            ranks.at(slot) = rank;
        }
    };
    QStringList seen;
    for (int column = 0; column < sheet.columns(row); ++column) {
        const QString header = simplifiedWord(sheet.cell(row, column).left(100));
        for (const auto& [word, side] : readingsOf(header)) {
            for (int field = 0; field < countOf(synonyms()); ++field) {
                const qsizetype rank = synonyms()[field].indexOf(word);
                if (rank >= 0 && field >= fieldsASide && side < 0) {
                    offer(field + fieldsASide, column, rank);
                } else if (rank >= 0 && field < fieldsASide && (side >= 0 || word != u"type")) {
                    // Headers that name no side come twice: first for the one, then for the other.
                    const bool second = side < 0 ? columns.at.at(field) >= 0 : side == 1;
                    offer(field + (second ? fieldsASide : 0), column, rank + (side < 0 ? 100 : 0));
                }
            }
        }
    }
    // NetBox calls the port its side's name.
    for (const int first : {0, fieldsASide}) {
        for (int column = 0; columns.at.at(first + 1) < 0 && column < sheet.columns(row); ++column) {
            if (simplifiedWord(sheet.cell(row, column)) == (first == 0 ? u"sideaname" : u"sidebname") &&
                columns.at.at(first) != column) {
                columns.at.at(first + 1) = column;
            }
        }
    }
    return columns;
}

int columnNamed(const Sheet& sheet, int row, const QString& name) {
    for (int column = 0; column < sheet.columns(row); ++column) {
        if (sheet.cell(row, column).compare(name, Qt::CaseInsensitive) == 0) {
            return column;
        }
    }
    return -1;
}

} // namespace

SettingSpecs columnSettings() {
    const Text help = Text::tr("A header, or a column's number from 1; 0 is none.");
    SettingSpecs specs;
    for (const char* side : {"a", "b"}) {
        for (const auto& [id, label] : {std::pair("device", Text::tr("%1: device")),
                                        {"port", Text::tr("%1: port")},
                                        {"rack", Text::tr("%1: rack")},
                                        {"u", Text::tr("%1: U")},
                                        {"model", Text::tr("%1: model")},
                                        {"role", Text::tr("%1: role")}}) {
            specs.push_back({QString(side) + '_' + id, SettingSpec::Type::Words,
                             label.with(QString(side).toUpper()), help});
        }
    }
    for (const auto& [id, label] : {std::pair("label", Text::tr("Label")),
                                    {"gbps", Text::tr("Speed")},
                                    {"network", Text::tr("Network")},
                                    {"plane", Text::tr("Plane")},
                                    {"rail", Text::tr("Rail")},
                                    {"medium", Text::tr("Medium")},
                                    {"length_m", Text::tr("Length")},
                                    {"length_unit", Text::tr("Unit of length")},
                                    {"protocol", Text::tr("Protocol")}}) {
        specs.push_back({id, SettingSpec::Type::Words, label, help});
    }
    specs.push_back({"header_row",
                     SettingSpec::Type::Integer,
                     Text::tr("Header row"),
                     Text::tr("Counting the rows that are not blank; 0 if there is none."),
                     {},
                     0,
                     1000});
    specs.push_back(
        {"sheet", SettingSpec::Type::Words, Text::tr("Sheet"), Text::tr("Only this tab of a workbook.")});
    return specs;
}

Columns columnsOf(const Sheet& sheet, const Settings& settings) {
    constexpr int mostTitleRows = 30;
    const SettingSpecs specs = columnSettings();
    Columns best;
    best.at.fill(-1);
    qsizetype bestScore = 0;
    const int given = settings.integer("header_row", -1);
    for (int row = 0; row < std::min(sheet.rows(), std::max(mostTitleRows, given)); ++row) {
        const Columns found = recognized(sheet, row);
        const qsizetype score =
            std::ranges::count_if(found.at, [](int column) { return column >= 0; }) +
            std::count_if(specs.begin(), specs.begin() + fieldCount, [&](const SettingSpec& spec) {
                return settings.has(spec.id) && settings.integer(spec.id) == 0 &&
                       columnNamed(sheet, row, settings.text(spec.id)) >= 0;
            });
        if (given < 0 ? score > std::max<qsizetype>(1, bestScore) : row == given - 1) {
            best = found;
            bestScore = score;
        }
    }
    for (int field = 0; field < fieldCount; ++field) {
        const QString value = settings.text(specs[field].id);
        bool isNumber = false;
        const int number = value.toInt(&isNumber);
        if (value.isEmpty()) {
            continue;
        }
        best.at.at(field) = isNumber ? std::clamp(number, 0, limits::columns) - 1
                                     : (best.headerRow < 0 ? -1 : columnNamed(sheet, best.headerRow, value));
        if (!isNumber && best.at.at(field) < 0) {
            throw Error(Text::tr("%1: %2").with(
                sheet.name(),
                unknownName(Text::tr("column"), value,
                            sheet.rows() > 0 ? sheet.cells(std::max(0, best.headerRow)) : QStringList())
                    .message()));
        }
    }
    return best;
}

} // namespace espalier
