#include "import/readers/Columns.h"
#include "import/readers/Readers.h"

#include <Qt>

namespace espalier {
namespace {

/// What spreadsheets make of a port like 1/3 or 1/17/2.
bool looksLikeADate(const QString& port) {
    static const QRegularExpression form(
        QString(
            R"(^(?:\d{1,2}[-. ]+(?:%1)\p{L}*\.?(?:[- ]\d+)?|(?:%1)\p{L}*[- ]\d+|\d{1,2}[/.-]\d{1,2}[/.-](?:19|20)\d\d|)"
            R"((?:19|20)\d\d[/.-]\d\d?[/.-]\d\d?|\d+月\d+日|[345]\d{4})(?:[ T]\d+:\d+.*)?$)")
            .arg("jan|feb|mar|mrz|mär|apr|may|mai|jun|jul|aug|sep|oct|okt|nov|dec|dez"),
        QRegularExpression::CaseInsensitiveOption);
    return form.match(port).hasMatch();
}

Media mediaNamed(const QString& word) {
    static const std::vector<std::pair<const char*, Media>> starts{{"multi", Media::Multimode},
                                                                   {"mmf", Media::Multimode},
                                                                   {"om", Media::Multimode},
                                                                   {"single", Media::SingleMode},
                                                                   {"smf", Media::SingleMode},
                                                                   {"dacactive", Media::ActiveCopper},
                                                                   {"activecopper", Media::ActiveCopper},
                                                                   {"acc", Media::ActiveCopper},
                                                                   {"dac", Media::PassiveCopper},
                                                                   {"passive", Media::PassiveCopper},
                                                                   {"aoc", Media::ActiveOptical},
                                                                   {"activeopt", Media::ActiveOptical},
                                                                   {"cat", Media::TwistedPair},
                                                                   {"twisted", Media::TwistedPair}};
    const auto found = std::ranges::find_if(
        starts, [&](const auto& start) { return word.startsWith(QLatin1String(start.first)); });
    return found == starts.end() ? Media::Auto : found->second;
}

class ListReader {
public:
    ListReader(const Sheet& sheet, const Columns& columns, Survey& survey)
        : m_sheet(sheet), m_columns(columns), m_survey(survey) {}

    void read(int row) {
        m_row = row;
        m_line = m_sheet.lineOf(row);
        const int header = m_columns.headerRow;
        const auto isHeading = [&](int side) {
            return cell(Field::Name, side) == m_sheet.cell(header, m_columns.of(Field::Name, side));
        };
        if (header >= 0 && isHeading(0) && isHeading(1)) {
            return;
        }
        if (cell(Field::Name, 0).isEmpty() || cell(Field::Name, 1).isEmpty()) {
            m_survey.warn(m_line, Text::tr("This row does not name two devices, and is left out: %1")
                                      .with(m_sheet.cells(row).join(", ").left(80)));
            return;
        }
        for (int column = 0; column < m_sheet.columns(row); ++column) {
            if (const QStringView kind = m_sheet.cell(row, column);
                kind.startsWith(u"dcim.power") || kind.startsWith(u"dcim.console")) {
                m_survey.warn(m_line, Text::tr("This is a power or console cable, and is left out."));
                return;
            }
        }
        Survey::Wire wire{.ends = {endOn(0), endOn(1)},
                          .line = m_line,
                          .plane = Plane(whole(Field::PlaneNumber, limits::planes - 1)),
                          .rail = Rail(whole(Field::RailNumber, limits::rails - 1)),
                          .media = mediaNamed(simplifiedWord(cell(Field::MediumName))),
                          .length = length(),
                          .label = cell(Field::Label).toString().simplified().left(limits::nameLength)};
        if (const QStringView text = cell(Field::Speed); !text.isEmpty()) {
            const std::optional<Gbps> speed = parseSpeed(text, m_sheet.hasDecimalComma());
            if (!speed) {
                throw m_survey.fault(m_line,
                                     Text::tr("Expected a speed like 400, 400G or 400 Gb/s, not \"%1\".")
                                         .with(text.toString()));
            }
            wire.speed = *speed;
        }
        static const QStringList networks{"compute", "storage", "inband", "outofband", "scaleup"};
        if (const qsizetype network = networks.indexOf(simplifiedWord(cell(Field::NetworkName)));
            network >= 0) {
            wire.network = static_cast<Purpose>(network);
        }
        static const QHash<QString, Protocol> protocols{{"ib", Protocol::InfiniBand},
                                                        {"infiniband", Protocol::InfiniBand},
                                                        {"ethernet", Protocol::Ethernet},
                                                        {"eth", Protocol::Ethernet},
                                                        {"nvlink", Protocol::NvLink}};
        wire.protocol = protocols.value(simplifiedWord(cell(Field::ProtocolName)));
        if (wire.protocol == Protocol::NvLink) {
            wire.network = Purpose::ScaleUp;
        }
        m_survey.add(std::move(wire));
    }

private:
    [[nodiscard]] QStringView cell(Field field, int side = 0) const {
        return m_sheet.cell(m_row, m_columns.of(field, side));
    }

    /// -1 for an empty cell.
    [[nodiscard]] int whole(Field field, int most, int side = 0) const {
        const QStringView text = cell(field, side);
        if (text.isEmpty()) {
            return -1;
        }
        const std::optional<double> number =
            parseNumber(text.startsWith(u'U', Qt::CaseInsensitive)
                            ? text.sliced(1)
                            : (text.endsWith(u'U', Qt::CaseInsensitive) ? text.chopped(1) : text));
        if (!number || *number < 0 || *number > most || *number != std::floor(*number)) {
            m_survey.warn(m_line,
                          Text::tr("\"%1\" is not a whole number from 0 to %2, so it is taken as unknown.")
                              .with(text.left(40).toString(), most));
            return -1;
        }
        return static_cast<int>(*number);
    }

    [[nodiscard]] Metres length() const {
        static const QHash<QString, double> units{{"", 1},      {"m", 1},       {"cm", 0.01},
                                                  {"km", 1000}, {"ft", 0.3048}, {"in", 0.0254}};
        QStringView digits = cell(Field::Length);
        while (!digits.isEmpty() && digits.back().isLetter()) {
            digits.chop(1);
        }
        const double metres = parseNumber(digits, m_sheet.hasDecimalComma()).value_or(-1) *
                              units.value(simplifiedWord(digits.size() < cell(Field::Length).size()
                                                             ? cell(Field::Length).sliced(digits.size())
                                                             : cell(Field::LengthUnit)),
                                          -1);
        if (metres >= 0 && metres <= limits::metres && !digits.isEmpty()) {
            return Metres(metres);
        }
        if (!cell(Field::Length).isEmpty()) {
            m_survey.warn(m_line, Text::tr("\"%1\" is not a length, so it is taken as unknown.")
                                      .with(cell(Field::Length).left(40).toString()));
        }
        return {};
    }

    Survey::End endOn(int side) {
        const int known = countOf(m_survey.boxes());
        const int index = m_survey.boxNamed(cell(Field::Name, side).toString(), m_line);
        Survey::Box& box = m_survey.box(index);
        if (index >= known || box.kind != Survey::Kind::Switch) {
            noteRole(box, cell(Field::Role, side));
        }
        box.model = box.model.isEmpty() ? cell(Field::Model, side).toString() : box.model;
        const QStringView rack = cell(Field::RackName, side);
        if (box.rack.isEmpty()) {
            box.rack = rack.toString();
            box.u = std::max(0, whole(Field::Unit, 1000, side));
        } else if (!rack.isEmpty() && rack != box.rack) {
            m_survey.warn(m_line,
                          Text::tr("%1 is in rack %2 here, but stays in %3, where an earlier row has it.")
                              .with(box.name, rack.toString(), box.rack));
        }
        QString port = cell(Field::PortName, side).toString();
        if (port.isEmpty() && m_columns.of(Field::PortName, side) >= 0) {
            m_survey.warn(m_line,
                          Text::tr("The port of %1 is empty, so a name is made up for it.").with(box.name));
        }
        port.chop(port.endsWith(".0") && port.toDouble() > 0 ? 2 : 0);
        const qsizetype names = m_survey.portNames().size();
        const Survey::End end = m_survey.endAt(index, port, m_line);
        if (m_survey.portNames().size() > names && looksLikeADate(port)) {
            throw m_survey.fault(
                m_line, Text::tr("The port \"%1\" of %2 looks like one that a spreadsheet made a date, and "
                                 "which it was cannot be told. Format the column as text and enter it again.")
                            .with(port, box.name));
        }
        return end;
    }

    const Sheet& m_sheet;
    const Columns& m_columns;
    Survey& m_survey;
    int m_row = 0;
    int m_line = 0;
};

} // namespace

void readCableList(const Source& source, Survey& survey) {
    std::vector<Sheet> sheets = sheetsOf(source);
    const auto keepOnly = [&](const QString& tab) {
        std::erase_if(sheets, [&](const Sheet& sheet) {
            return !sheet.name().endsWith('[' + tab + ']', Qt::CaseInsensitive);
        });
    };
    if (source.settings.has("sheet")) {
        keepOnly(source.settings.text("sheet"));
    } else if (std::ranges::any_of(sheets, [](const Sheet& sheet) {
                   return sheet.name().endsWith("[Cables]") && sheet.rows() > 0 &&
                          sheet.cell(0, 5) == u"a_device";
               })) {
        keepOnly("Cables"); // Our own workbook, whose other tabs say the same and less.
    }
    QStringList skipped;
    for (const Sheet& sheet : sheets) {
        const Columns columns = columnsOf(sheet, source.settings);
        if (!columns.nameBothDevices()) {
            skipped << sheet.name();
            continue;
        }
        survey.beginSource(sheet.name());
        ListReader reader(sheet, columns, survey);
        for (int row = columns.headerRow + 1; row < sheet.rows(); ++row) {
            source.cancellation.reached(row, sheet.rows());
            reader.read(row);
        }
    }
    if (sheets.empty()) {
        throw Error(Text::tr("%1 has no such sheet.").with(source.name));
    }
    if (skipped.size() == countOf(sheets)) {
        const Text cause =
            Text::tr("%1 is not a design, a dump, or a cable list whose columns are known. If it is a cable "
                     "list, say which columns hold a_device, a_port, b_device and b_port.")
                .with(source.name);
        if (std::ranges::any_of(sheets, [](const Sheet& sheet) {
                return sheet.rows() > 0 && sheet.columns(sheet.rows() / 2) > 1;
            })) {
            throw UnknownColumns(cause);
        }
        throw Error(Text::tr("%1 is not a design, a dump or a cable list.").with(source.name));
    }
    if (!skipped.isEmpty()) {
        survey.warn(Text::tr("No cable list was found in %1.").with(Text::list(skipped, 10)));
    }
}

void readDeviceList(const Sheet& sheet, Survey& survey) {
    const Columns columns = columnsOf(sheet, {});
    survey.beginSource(sheet.name());
    for (int row = columns.headerRow + 1; row < sheet.rows(); ++row) {
        const auto cell = [&](Field field) { return sheet.cell(row, columns.of(field)).toString(); };
        Survey::Box& box = survey.box(survey.boxNamed(cell(Field::Name), sheet.lineOf(row)));
        noteRole(box, cell(Field::Role));
        box.model = cell(Field::Model);
        box.rack = cell(Field::RackName);
        box.u = cell(Field::Unit).toInt();
    }
}

} // namespace espalier
