#include "import/readers/Readers.h"
#include "import/readers/lists/Heading.h"
#include "import/readers/lists/ListRows.h"

#include <Qt>

namespace espalier {
namespace {

bool isTab(const Sheet& sheet, const QString& name) {
    return sheet.name().endsWith('[' + name + ']', Qt::CaseInsensitive);
}

std::optional<int> columnHeaded(const Sheet& sheet, const char* word) {
    for (int column = 0; sheet.rows() > 0 && column < sheet.columns(0); ++column) {
        if (simplifiedWord(sheet.cell(0, column)) == QLatin1String(word)) {
            return column;
        }
    }
    return std::nullopt;
}

/// The Cable Validation Tool's links may call a host's port by any of the names in its server profile.
PortRenamings serverProfilesIn(const std::vector<Sheet>& sheets) {
    QHash<QString, QHash<QString, QString>> byProfile;
    for (const Sheet& sheet : sheets) {
        for (int row = 1; columnHeaded(sheet, "physicalport") && row < sheet.rows(); ++row) {
            const auto cell = [&](const char* word) {
                return cellIn(sheet, row, columnHeaded(sheet, word)).toString();
            };
            const bool isBareNumber = parseNumber(cell("physicalport")).has_value();
            const QString port =
                cell(isBareNumber || cell("physicalport").isEmpty() ? "rdmaname" : "physicalport");
            for (const char* word : {"physicalport", "rdmaname", "customnicname", "nicosname"}) {
                if (!port.isEmpty() && !cell(word).isEmpty()) {
                    byProfile[cell("serverprofile")][cell(word)] = port;
                }
            }
        }
    }
    PortRenamings byHost;
    for (const Sheet& sheet : sheets) {
        const std::optional<int> name = columnHeaded(sheet, "nodename");
        const std::optional<int> profile = columnHeaded(sheet, "serverprofile");
        for (int row = 1; name && profile && row < sheet.rows(); ++row) {
            byHost[sheet.cell(row, *name).toString().toCaseFolded()] =
                byProfile.value(sheet.cell(row, *profile).toString());
        }
    }
    return byHost;
}

void keepWantedTabs(std::vector<Sheet>& sheets, const Source& source, Survey& survey) {
    const auto keepOnly = [&](const QString& tab) {
        std::erase_if(sheets, [&](const Sheet& sheet) { return !isTab(sheet, tab); });
    };
    if (source.settings.has("sheet")) {
        keepOnly(source.settings.text("sheet"));
        if (sheets.empty()) {
            throw Error(Text::tr("%1 has no such sheet.").with(source.name));
        }
        return;
    }
    for (const Sheet& sheet : sheets) {
        if (sheet.isHidden()) {
            survey.warn(
                Text::tr("%1 is hidden, and is left out. The setting sheet reads it.").with(sheet.name()));
        }
    }
    std::erase_if(sheets, [](const Sheet& sheet) { return sheet.isHidden(); });
    if (std::ranges::any_of(sheets, [](const Sheet& sheet) {
            return isTab(sheet, "Cables") && sheet.rows() > 0 && sheet.cell(0, 5) == u"a_device";
        })) {
        keepOnly("Cables"); // Our own workbook, whose other tabs say the same and less.
    }
}

Text describeColumns(const Sheet& sheet, const Columns& columns) {
    std::vector<Text> parts;
    for (int side = 0; side < 2; ++side) {
        for (const Field field : {Field::Name, Field::Slot, Field::PortName}) {
            if (const std::optional<int> column = columns.of(field, side)) {
                const QString heading = columns.headerRow
                                            ? sheet.cell(*columns.headerRow, *column).toString().simplified()
                                            : QString();
                parts.push_back(
                    Text::tr("%1 is %2")
                        .with(columnSettings()[static_cast<int>(field) + side * fieldsASide].id,
                              heading.isEmpty() ? Text(*column + 1) : Text('"' + heading.left(40) + '"')));
            }
        }
    }
    const bool lacksPort = !columns.of(Field::PortName, 0) || !columns.of(Field::PortName, 1);
    return Text::join(
        {(columns.isByValues ? Text::tr("Columns, by their values: %1.") : Text::tr("Columns: %1."))
             .with(Text::join(parts, ", ")),
         lacksPort ? Text::tr("Where a cell names no port, the links are numbered in its place.") : Text()},
        " ");
}

/// A contractor's sheet may list cables that are not pulled yet. What its words mean is for the user to say.
void warnOfStatuses(const Sheet& sheet, const Columns& columns, Survey& survey) {
    static const QRegularExpression heading(
        "^(cable|link|install(ation)?)?(status|state|installed|done|状态)$");
    for (int column = 0; columns.headerRow && column < sheet.columns(*columns.headerRow); ++column) {
        if (!heading.match(simplifiedWord(sheet.cell(*columns.headerRow, column))).hasMatch()) {
            continue;
        }
        std::map<QStringView, int> counts;
        for (int row = columns.firstDataRow(); row < sheet.rows(); ++row) {
            ++counts[sheet.cell(row, column)];
        }
        std::vector<Text> parts;
        for (const auto& [status, count] : counts) {
            parts.push_back(Text::tr("%1 × %2").with(count, '"' + status.left(40).toString() + '"'));
        }
        if (counts.size() > 1) {
            survey.warn(Text::tr("%1: every row is taken for a link, whatever its status: %2. Remove those "
                                 "that are not there.")
                            .with(sheet.name(), Text::list(parts, 5)));
        }
    }
}

/// A row is one link. A sheet with a host and both its switches in a row would be read as links between the
/// switches.
void warnOfThirdEnds(const Sheet& sheet, const Columns& columns, Survey& survey) {
    for (int column = 0; columns.headerRow && column < sheet.columns(*columns.headerRow); ++column) {
        const QStringList headings = sheet.cells(*columns.headerRow);
        if (columns.isFree(column) && readHeading(headings[column]).field == Field::Name &&
            hasPortBeside(sheet, columns, column)) {
            survey.warn(
                Text::tr("%1: the columns \"%2\" and \"%3\" look like a third end, and are not read. A row "
                         "is one link, so choose its two ends, or give each link a row.")
                    .with(sheet.name(), headings[column].simplified(), headings[column + 1].simplified()));
        }
    }
}

[[noreturn]] void refuseAsNoList(const Source& source, const std::vector<Sheet>& sheets) {
    if (std::ranges::none_of(sheets, [](const Sheet& sheet) {
            return sheet.rows() > 0 && sheet.columns(sheet.rows() / 2) > 1;
        })) {
        throw Error(Text::tr("%1 is not a design, a dump or a cable list.").with(source.name));
    }
    throw UnknownColumns(
        Text::tr("%1 is not a design, a dump, or a cable list whose columns are known. If it is a cable "
                 "list, say which columns hold a_device, a_port, b_device and b_port.")
            .with(source.name));
}

} // namespace

void readCableList(const Source& source, Survey& survey) {
    std::vector<Sheet> sheets = sheetsOf(source);
    keepWantedTabs(sheets, source, survey);
    const PortRenamings renamings = serverProfilesIn(sheets);
    std::vector<const Sheet*> others;
    for (const Sheet& sheet : sheets) {
        const bool describesDevices = columnHeaded(sheet, "serverprofile").has_value();
        const Columns columns = describesDevices ? Columns() : columnsOf(sheet, source.settings);
        // Among several tabs, values alone are too little to tell a cable list by.
        if (!columns.nameBothDevices() || (columns.isByValues && sheets.size() > 1)) {
            others.push_back(&sheet);
            continue;
        }
        if (!columns.doubts.empty()) {
            throw UnknownColumns(Text::tr("%1 can be read in two ways. %2 Say which it is.")
                                     .with(sheet.name(), Text::join(columns.doubts, " ")));
        }
        survey.beginSource(sheet.name());
        survey.note(describeColumns(sheet, columns));
        warnOfStatuses(sheet, columns, survey);
        warnOfThirdEnds(sheet, columns, survey);
        readListRows(sheet, columns, renamings, survey, source.cancellation);
    }
    if (others.size() == sheets.size()) {
        refuseAsNoList(source, sheets);
    }
    QStringList skipped;
    for (const Sheet* sheet : others) {
        const bool isOfValidationTool = isTab(*sheet, "Server Profile") || isTab(*sheet, "DC Floor Layout");
        if (!isOfValidationTool && !readDeviceList(*sheet, survey, false)) {
            skipped << sheet->name();
        }
    }
    if (!skipped.isEmpty()) {
        survey.warn(Text::tr("No cable list was found in %1.").with(Text::list(skipped, 10)));
    }
}

bool readDeviceList(const Sheet& sheet, Survey& survey, bool addsDevices) {
    const Columns columns = deviceColumnsOf(sheet);
    if (!columns.of(Field::Name)) {
        return false;
    }
    survey.beginSource(sheet.name());
    QStringList unlinked;
    for (int row = columns.firstDataRow(); row < sheet.rows(); ++row) {
        const auto cell = [&](Field field) { return cellIn(sheet, row, columns.of(field)).toString(); };
        const std::optional<int> index = addsDevices ? survey.boxNamed(cell(Field::Name), sheet.lineOf(row))
                                                     : survey.findBox(cell(Field::Name));
        if (!index) {
            unlinked << cell(Field::Name);
            continue;
        }
        Survey::Box& box = survey.box(*index);
        noteRole(box, cell(Field::Role));
        if (!cell(Field::Model).isEmpty()) {
            box.model = cell(Field::Model);
        }
        if (!cell(Field::RackName).isEmpty()) {
            box.rack = cell(Field::RackName);
            box.u = static_cast<int>(std::clamp(parseNumber(cell(Field::Unit)).value_or(0), 0.0, 1000.0));
        }
    }
    if (!unlinked.isEmpty()) {
        survey.warn(Text::tr("%1 lists devices that have no link, and these are left out: %2.")
                        .with(sheet.name(), Text::list(unlinked, 10)));
    }
    return true;
}

} // namespace espalier
