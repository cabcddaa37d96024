#include "import/readers/lists/ListRows.h"

#include "import/PortSpelling.h"
#include "import/readers/lists/Cells.h"
#include "import/readers/lists/PatchPanels.h"
#include "model/Words.h"

#include <QHash>
#include <QRegularExpression>
#include <QRegularExpressionMatch>
#include <Qt>

#include <cmath>

namespace espalier {
namespace {

class ListReader {
public:
    ListReader(const Sheet& sheet, const Columns& columns, const PortRenamings& renamings, Survey& survey)
        : m_sheet(sheet), m_columns(columns), m_renamings(renamings), m_survey(survey) {
        m_metresPerUnit = cells::metresPerUnitIn(headingOf(Field::Length).toString()).value_or(1);
        findSpeedUnit();
        for (int side = 0; side < 2; ++side) {
            const std::optional<int> ports = m_columns.of(Field::PortName, side);
            m_dashIsNoRange.at(side) = ports && hasFallingDash(*ports);
        }
    }

    void read(int row) {
        m_row = row;
        m_line = m_sheet.lineOf(row);
        for (int field = 0; field < fieldCount; ++field) {
            const QStringView text = cellIn(m_sheet, row, m_columns.at.at(field));
            if (text.isEmpty() || !cells::isDitto(text)) {
                m_cells.at(field) = text;
            }
        }
        if (m_columns.headerRow && cell(Field::Name, 0) == headingOf(Field::Name, 0) &&
            cell(Field::Name, 1) == headingOf(Field::Name, 1)) {
            return;
        }
        if (const Text cause = whyLeftOut(); !cause.empty()) {
            leaveOut(cause);
            return;
        }
        const ListedCable cable{{endOn(0), endOn(1)}, wireOfRow()};
        const std::array ends{expanded(cable.ends.front(), 0), expanded(cable.ends.back(), 1)};
        if (ends.front().empty() && ends.back().empty()) {
            take(cable, true);
        } else {
            takeSeveral(cable, ends);
        }
    }

    void finish() {
        std::vector<ListedCable> loose;
        const std::vector<ListedCable> traced = traceThroughPanels(m_onPanels, loose);
        for (const ListedCable& link : traced) {
            add(link);
        }
        if (!traced.empty()) {
            m_survey.note(Text::tr("Traced through patch panels: %1.").with(words::links(countOf(traced))));
        }
        for (const ListedCable& cable : loose) {
            const ListedEnd& end = cable.ends.front().isOnPanel ? cable.ends.front() : cable.ends.back();
            m_survey.warn(cable.wire.line, Text::tr("This cable ends on the patch panel %1, port %2, and "
                                                    "cannot be traced to a second device. It is left out.")
                                               .with(end.device, end.port));
        }
    }

private:
    [[nodiscard]] QStringView cell(Field field, int side = 0) const {
        return m_cells.at(static_cast<int>(field) + side * fieldsASide);
    }

    [[nodiscard]] QStringView headingOf(Field field, int side = 0) const {
        return m_columns.headerRow ? cellIn(m_sheet, *m_columns.headerRow, m_columns.of(field, side))
                                   : QStringView();
    }

    void leaveOut(const Text& cause) {
        m_survey.warn(
            m_line,
            Text::tr("%1, and is left out: %2").with(cause, m_sheet.cells(m_row).join(", ").left(80)));
    }

    /// Bare numbers are in the heading's unit. Without one, a column that has 25000 in it is in Mb/s.
    void findSpeedUnit() {
        const QString heading = simplifiedWord(headingOf(Field::Speed));
        for (const auto& [unit, gbps] : {std::pair("gb", 1.0), {"mb", 1e-3}, {"kb", 1e-6}}) {
            if (heading.contains(unit)) {
                m_gbpsPerUnit = gbps;
                return;
            }
        }
        const std::optional<int> speeds = m_columns.of(Field::Speed);
        double most = 0;
        for (int row = m_columns.firstDataRow(); speeds && row < m_sheet.rows(); ++row) {
            const double number =
                parseNumber(m_sheet.cell(row, *speeds), m_sheet.hasDecimalComma()).value_or(0);
            // 1600 and 3200 are real speeds in Gb/s.
            if (number != 1600 && number != 3200) {
                most = std::max(most, number);
            }
        }
        if (most >= 1000 && most <= 3'200'000) {
            m_gbpsPerUnit = 1e-3;
            m_survey.note(Text::tr("Speeds without a unit are taken to be in Mb/s."));
        }
    }

    /// A column with a port like 2-1 uses the dash between slot and port, so 1-2 in that column is not a
    /// range.
    [[nodiscard]] bool hasFallingDash(int column) const {
        for (int row = m_columns.firstDataRow(); row < m_sheet.rows(); ++row) {
            const QStringView text = m_sheet.cell(row, column);
            const qsizetype dash = text.lastIndexOf(u'-');
            if (dash > 0 && text[dash - 1].isDigit() && text.back().isDigit() &&
                cells::expanded(text.toString()).size() == 1) {
                return true;
            }
        }
        return false;
    }

    [[nodiscard]] Text whyLeftOut() const {
        for (int side = 0; side < 2; ++side) {
            const QStringView name = cell(Field::Name, side);
            const QStringView port = cell(Field::PortName, side);
            if (port == u"#TIME!") {
                return Text::tr("This row has a port that the spreadsheet made a time");
            }
            if (cells::isError(name) || cells::isError(port)) {
                return Text::tr("This row has a spreadsheet's error in it");
            }
            if (name.isEmpty() || cells::isPlaceholder(name)) {
                return Text::tr("This row does not name two devices");
            }
            if (cells::isPowerOrConsolePort(port) || cells::isPowerOrConsoleType(cell(Field::Role, side)) ||
                cells::isPowerOrConsoleType(cell(Field::MediumName))) {
                return Text::tr("This is a power or console cable");
            }
        }
        return {};
    }

    /// -1 for an empty or invalid cell, which makes an invalid Plane or Rail.
    [[nodiscard]] int wholeNumber(Field field, int most, int side = 0) const {
        QStringView text = cell(field, side);
        if (text.isEmpty() || cells::isPlaceholder(text)) {
            return -1;
        }
        if (text.startsWith(u"RU", Qt::CaseInsensitive)) {
            text = text.sliced(2);
        } else if (text.startsWith(u'U', Qt::CaseInsensitive)) {
            text = text.sliced(1);
        }
        if (text.endsWith(u'U', Qt::CaseInsensitive)) {
            text.chop(1);
        }
        const std::optional<double> number = parseNumber(text);
        if (!number || *number < 0 || *number > most || *number != std::floor(*number)) {
            m_survey.warn(m_line,
                          Text::tr("\"%1\" is not a whole number from 0 to %2, so it is taken as unknown.")
                              .with(cell(field, side).left(40).toString(), most));
            return -1;
        }
        return static_cast<int>(*number);
    }

    [[nodiscard]] Metres length() const {
        const QStringView text = cell(Field::Length);
        if (text.isEmpty() || cells::isPlaceholder(text)) {
            return {};
        }
        const std::optional<double> unit = cell(Field::LengthUnit).isEmpty()
                                               ? m_metresPerUnit
                                               : cells::metresPerUnitIn(cell(Field::LengthUnit).toString());
        const std::optional<Metres> metres =
            unit ? cells::lengthIn(text, *unit, m_sheet.hasDecimalComma()) : std::nullopt;
        if (!metres) {
            m_survey.warn(m_line, Text::tr("\"%1\" is not a length, so it is taken as unknown.")
                                      .with(text.left(40).toString()));
        }
        return metres.value_or(Metres());
    }

    [[nodiscard]] Gbps speed() const {
        const QStringView text = cell(Field::Speed);
        if (text.isEmpty() || cells::isPlaceholder(text)) {
            return {};
        }
        if (const std::optional<double> bare = parseNumber(text, m_sheet.hasDecimalComma());
            bare && *bare >= 0) {
            return Gbps(*bare * m_gbpsPerUnit);
        }
        const std::optional<Gbps> speed = parseSpeed(text, m_sheet.hasDecimalComma());
        if (!speed) {
            m_survey.warn(m_line,
                          Text::tr("\"%1\" is not a speed like 400G or 400 Gb/s, so it is taken as unknown.")
                              .with(text.left(40).toString()));
        }
        return speed.value_or(Gbps());
    }

    /// The row's protocol, medium and network. Cached, since most rows repeat the row above.
    const Survey::Wire& kindOfRow() {
        const std::array words{cell(Field::ProtocolName), cell(Field::MediumName), cell(Field::NetworkName)};
        if (words == m_kindWords) {
            return m_kind;
        }
        m_kindWords = words;
        static const QHash<QString, Purpose> networks{
            {"compute", Purpose::Compute}, {"backend", Purpose::Compute}, {"storage", Purpose::Storage},
            {"inband", Purpose::InBand},   {"frontend", Purpose::InBand}, {"outofband", Purpose::OutOfBand},
            {"oob", Purpose::OutOfBand},   {"scaleup", Purpose::ScaleUp}};
        static const QHash<QString, Protocol> protocols{
            {"ib", Protocol::InfiniBand},     {"infiniband", Protocol::InfiniBand},
            {"ethernet", Protocol::Ethernet}, {"eth", Protocol::Ethernet},
            {"roce", Protocol::Ethernet},     {"nvlink", Protocol::NvLink}};
        m_kind = {.protocol = protocols.value(simplifiedWord(cell(Field::ProtocolName))),
                  .media = cells::mediaNamed(cell(Field::MediumName))};
        if (const auto network = networks.constFind(simplifiedWord(cell(Field::NetworkName)));
            network != networks.cend()) {
            m_kind.network = *network;
        }
        if (m_kind.protocol == Protocol::NvLink) {
            m_kind.network = Purpose::ScaleUp;
        }
        return m_kind;
    }

    [[nodiscard]] Survey::Wire wireOfRow() {
        Survey::Wire wire = kindOfRow();
        wire.line = m_line;
        wire.speed = speed();
        wire.plane = Plane(wholeNumber(Field::PlaneNumber, limits::planes - 1));
        wire.rail = Rail(wholeNumber(Field::RailNumber, limits::rails - 1));
        wire.length = length();
        wire.label = cell(Field::Label).toString().simplified().left(limits::nameLength);
        return wire;
    }

    ListedEnd endOn(int side) {
        static const QRegularExpression joined(R"(^(\S.*?)(?:\s*[:|]\s*|\s+)(\S+)$)");
        ListedEnd end{cell(Field::Name, side).toString(), cell(Field::PortName, side).toString()};
        if (!m_columns.of(Field::PortName, side)) {
            // One cell may hold both: "leaf1:swp1".
            if (const QRegularExpressionMatch match = joined.match(end.device);
                looksLikeAPort(match.capturedView(2)) &&
                (end.device.contains(':') || !match.capturedView(2).front().isDigit())) {
                end = {match.captured(1), match.captured(2)};
            }
        } else if (end.port.isEmpty() || cells::isPlaceholder(end.port)) {
            m_survey.warn(
                m_line, Text::tr("The row gives no port of %1, so that end is unassigned.").with(end.device));
            end.port = "UNASSIGNED";
        } else {
            if (end.port.size() > end.device.size() + 1 && end.port.startsWith(end.device) &&
                QStringView(u" :").contains(end.port[end.device.size()])) {
                end.port.remove(0, end.device.size() + 1);
            }
            if (end.port.endsWith(".0") && end.port.toDouble() > 0) {
                end.port.chop(2);
            }
            if (const QStringView slot = cell(Field::Slot, side);
                !slot.isEmpty() && !cells::isPlaceholder(slot)) {
                end.port.prepend(slot.toString() + '/');
            }
        }
        const QStringView role = cell(Field::Role, side);
        // Only a new name can be a panel's, as a panel never becomes a device.
        end.isOnPanel = !m_boxes.contains(end.device) && isPatchPanel(end.device, role);
        end.isRear = end.isOnPanel && (role.contains(u"rear", Qt::CaseInsensitive) ||
                                       end.port.contains(u"rear", Qt::CaseInsensitive));
        return end;
    }

    /// The ends that a range or list stands for; none if it is just one.
    [[nodiscard]] std::vector<ListedEnd> expanded(const ListedEnd& end, int side) const {
        const bool mayBeSeveral =
            end.port.contains(',') ||
            (!m_dashIsNoRange.at(side) && std::ranges::any_of(end.port, [](QChar letter) {
                return !letter.isLetterOrNumber() && letter != u'/' && QStringView(u"-–~. ").contains(letter);
            }));
        if (!mayBeSeveral && !end.device.endsWith(']')) {
            return {};
        }
        const QStringList ports = mayBeSeveral ? cells::expanded(end.port) : QStringList{end.port};
        // Many a device's name has a dash, or even a comma, in it.
        const bool areSeveral = end.device.endsWith(']') || (ports.size() > 1 && end.device.contains(','));
        const QStringList devices = areSeveral ? cells::expanded(end.device) : QStringList{end.device};
        const qsizetype count = std::max(ports.size(), devices.size());
        std::vector<ListedEnd> ends;
        if (count > 1 && (std::min(ports.size(), devices.size()) == 1 || ports.size() == devices.size())) {
            for (qsizetype at = 0; at < count; ++at) {
                ends.push_back({devices.value(at, devices.front()), ports.value(at, ports.front()),
                                end.isOnPanel, end.isRear});
            }
        }
        return ends;
    }

    void takeSeveral(ListedCable cable, std::array<std::vector<ListedEnd>, 2> ends) {
        const std::size_t many = ends.front().empty() ? 1 : 0;
        if (ends.at(1 - many).empty()) {
            const ListedEnd& written = cable.ends.at(many);
            if (!written.port.contains(',') && !written.device.endsWith(']')) {
                m_survey.warn(
                    m_line,
                    Text::tr("\"%1\" is taken for the name of one port, since the other end is no range.")
                        .with(written.port));
                take(cable, true);
                return;
            }
            const ListedEnd& one = cable.ends.at(1 - many);
            m_survey.warn(m_line, Text::tr("%1 %2 goes to several ports, so it is taken to be broken out, "
                                           "and its lanes are numbered.")
                                      .with(one.device, one.port));
            for (std::size_t lane = 1; lane <= ends.at(many).size(); ++lane) {
                ends.at(1 - many).push_back(
                    {one.device, one.port.isEmpty() ? QString() : one.port + ':' + QString::number(lane),
                     one.isOnPanel, one.isRear});
            }
        }
        if (ends.front().size() != ends.back().size()) {
            leaveOut(Text::tr("This row has %1 at one end and %2 at the other")
                         .with(words::ports(countOf(ends.front())), countOf(ends.back())));
            return;
        }
        for (std::size_t at = 0; at < ends.front().size(); ++at) {
            cable.ends = {ends.front()[at], ends.back()[at]};
            take(cable, false);
            cable.wire.label.clear();
        }
    }

    /// `isWholeRow` if the row's racks and U are those of these very devices.
    void take(const ListedCable& cable, bool isWholeRow) {
        for (int side = 0; side < 2; ++side) {
            if (const ListedEnd& end = cable.ends.at(side); !end.isOnPanel) {
                describeBox(end.device, side, isWholeRow || end.device == cell(Field::Name, side));
            }
        }
        if (cable.ends.front().isOnPanel || cable.ends.back().isOnPanel) {
            m_onPanels.push_back(cable);
        } else {
            add(cable);
        }
    }

    void describeBox(const QString& name, int side, bool hasPlace) {
        const auto known = m_boxes.constFind(name);
        const bool isNew = known == m_boxes.cend();
        Survey::Box& box =
            m_survey.box(isNew ? *m_boxes.insert(name, m_survey.boxNamed(name, m_line)) : *known);
        if (isNew || box.kind == Survey::Kind::Unknown ||
            (box.kind == Survey::Kind::Host && !cell(Field::Role, side).startsWith(u"host"))) {
            noteRole(box, cell(Field::Role, side));
        }
        if (box.model.isEmpty()) {
            box.model = cell(Field::Model, side).toString();
        }
        const QStringView rack = cell(Field::RackName, side);
        if (rack.isEmpty() || rack == box.rack || !hasPlace || cells::isPlaceholder(rack) ||
            cells::isError(rack)) {
            return;
        }
        if (box.rack.isEmpty()) {
            box.rack = rack.toString();
            box.u = std::max(0, wholeNumber(Field::Unit, 1000, side));
        } else {
            m_survey.warn(m_line,
                          Text::tr("%1 is in rack %2 here, but stays in %3, where an earlier row has it.")
                              .with(box.name, rack.toString(), box.rack));
        }
    }

    void add(const ListedCable& cable) {
        Survey::Wire wire = cable.wire;
        for (std::size_t side = 0; side < 2; ++side) {
            const ListedEnd& end = cable.ends.at(side);
            const QString port = m_renamings.isEmpty()
                                     ? end.port
                                     : m_renamings.value(end.device.toCaseFolded()).value(end.port, end.port);
            const qsizetype names = m_survey.portNames().size();
            wire.ends.at(side) = m_survey.endAt(m_survey.boxNamed(end.device, wire.line), port, wire.line);
            if (m_survey.portNames().size() > names && cells::looksLikeADate(port)) {
                throw m_survey.fault(
                    wire.line,
                    Text::tr("The port \"%1\" of %2 looks like one that a spreadsheet made a date, and "
                             "which it was cannot be told. Format the column as text and enter it again.")
                        .with(port, end.device));
            }
        }
        m_survey.add(std::move(wire));
    }

    const Sheet& m_sheet;
    const Columns& m_columns;
    const PortRenamings& m_renamings;
    Survey& m_survey;
    std::array<QStringView, fieldCount> m_cells; ///< Of this row, with ditto marks filled in.
    std::array<bool, 2> m_dashIsNoRange{};
    std::vector<ListedCable> m_onPanels;
    std::array<QStringView, 3> m_kindWords;
    Survey::Wire m_kind;
    QHash<QString, int> m_boxes; ///< By the name as it is written.
    double m_metresPerUnit = 1;
    double m_gbpsPerUnit = 1;
    int m_row = 0;
    int m_line = 0;
};

} // namespace

void readListRows(const Sheet& sheet, const Columns& columns, const PortRenamings& renamings, Survey& survey,
                  const Cancellation& cancellation) {
    survey.expectLinks(sheet.rows());
    ListReader reader(sheet, columns, renamings, survey);
    for (int row = columns.firstDataRow(); row < sheet.rows(); ++row) {
        cancellation.reached(row, sheet.rows());
        reader.read(row);
    }
    reader.finish();
}

} // namespace espalier
