#include "import/readers/Readers.h"
#include "import/readers/ZipReader.h"

#include <QDate>
#include <QRegularExpressionMatch>
#include <QSet>
#include <QXmlStreamAttribute>
#include <QXmlStreamReader>
#include <Qt>

#include <tuple>

namespace espalier {
namespace {

enum class CellFormat : std::uint8_t { Plain, Date, Time };

struct MergedCells {
    int column = 0;
    int lastLine = 0;
};

struct WorkbookTab {
    QString name;
    QString part;
    bool isHidden = false;
};

class WorkbookReader {
public:
    explicit WorkbookReader(const Source& source) : m_source(source), m_zip(source.bytes) {
        if (!m_zip.openEntry("xl/workbook.xml")) {
            throw Error(
                Text::tr("%1 is a damaged archive, or one that is not an xlsx workbook.").with(source.name));
        }
        if (m_zip.unpackedBytes() > limits::unpackedBytes) {
            throw Error(Text::tr("%1 unpacks to more than the limit of %2 MiB.")
                            .with(source.name, limits::unpackedBytes >> 20));
        }
    }

    std::vector<Sheet> sheets() {
        QHash<QString, QString> parts;
        std::vector<WorkbookTab> tabs;
        forEachElement("xl/_rels/workbook.xml.rels", [&](QXmlStreamReader& xml) {
            parts[attribute(xml, "Id")] = attribute(xml, "Target");
        });
        forEachElement("xl/workbook.xml", [&](QXmlStreamReader& xml) {
            if (xml.name() == u"sheet") {
                tabs.push_back(
                    {.name = attribute(xml, "name"),
                     .part = parts.value(attribute(xml, "id")),
                     .isHidden = attribute(xml, "state").endsWith(u"hidden", Qt::CaseInsensitive)});
            }
        });
        forEachElement("xl/sharedStrings.xml", [&](QXmlStreamReader& xml) {
            if (xml.name() == u"si") {
                m_strings << contentOf(xml);
            }
        });
        readStyles();
        std::vector<Sheet> found;
        QSet<QString> read;
        for (const auto& [name, part, isHidden] : tabs) {
            if (!read.contains(part)) {
                found.push_back(readSheet(m_source.name + " [" + name + ']',
                                          part.startsWith('/') ? part.mid(1) : "xl/" + part));
                found.back().setHidden(isHidden);
            }
            read.insert(part);
        }
        return found;
    }

private:
    static QString attribute(const QXmlStreamReader& xml, const char* name) {
        for (const QXmlStreamAttribute& candidate : xml.attributes()) {
            if (candidate.name() == QLatin1String(name)) {
                return candidate.value().toString();
            }
        }
        return {};
    }

    /// The value of a cell or a shared string, without its formula or its reading aids.
    [[nodiscard]] QString contentOf(QXmlStreamReader& xml) const {
        QString text;
        for (int depth = 1; depth > 0 && !xml.atEnd();) {
            xml.readNext();
            if (xml.isStartElement() && (xml.name() == u"t" || xml.name() == u"v")) {
                text += xml.readElementText();
            } else if (xml.isStartElement() && (xml.name() == u"f" || xml.name() == u"rPh")) {
                xml.skipCurrentElement();
            } else if (xml.isStartElement()) {
                ++depth;
            } else if (xml.isEndElement()) {
                --depth;
            }
            if (depth > limits::jsonDepth || text.size() > limits::lineLength) {
                throw Error(
                    Text::tr("%1 has a cell that is nested too deep, or is too long.").with(m_source.name));
            }
        }
        return unescaped(text.replace(QChar::Nbsp, ' '));
    }

    /// The format writes a carriage return as _x000D_.
    static QString unescaped(QString text) {
        static const QRegularExpression escape("_x([0-9A-Fa-f]{4})_");
        for (qsizetype at = text.indexOf(u"_x"); at >= 0; at = text.indexOf(u"_x", at + 1)) {
            if (const QRegularExpressionMatch match = escape.match(text.mid(at, 7)); match.hasMatch()) {
                text.replace(at, 7, QChar(match.captured(1).toUShort(nullptr, 16)));
            }
        }
        return text;
    }

    void forEachElement(const QString& part, const std::function<void(QXmlStreamReader&)>& take) {
        if (!m_zip.openEntry(part)) {
            return;
        }
        QXmlStreamReader xml(&m_zip);
        for (int depth = 0; !xml.atEnd();) {
            if (xml.readNext() == QXmlStreamReader::StartElement) {
                ++depth;
                take(xml);
            }
            if (xml.isEndElement()) {
                --depth;
            }
            if (depth > 4 * limits::jsonDepth || xml.isDTD()) {
                xml.raiseError(Text::tr("It is nested too deep, or defines entities.").str());
            }
        }
        if (xml.hasError()) {
            throw Error(Text::tr("%1 is damaged, in %2: %3").with(m_source.name, part, xml.errorString()));
        }
    }

    void readStyles() {
        static const QRegularExpression literals(R"("[^"]*"|\[[^hH\]]*\]|\\.)");
        QHash<int, CellFormat> formats;
        for (const int id : {14, 15, 16, 17, 22, 27, 28, 29, 30, 31, 36, 56, 57, 58}) {
            formats[id] = CellFormat::Date;
        }
        for (const int id : {18, 19, 20, 21, 45, 46, 47}) {
            formats[id] = CellFormat::Time;
        }
        bool inCellStyles = false;
        forEachElement("xl/styles.xml", [&](QXmlStreamReader& xml) {
            inCellStyles = xml.name() == u"cellXfs" || (inCellStyles && xml.name() != u"cellStyleXfs");
            if (xml.name() == u"numFmt") {
                const QString code = attribute(xml, "formatCode").remove(literals).toLower();
                if (code.contains('d') || code.contains('y')) {
                    formats[attribute(xml, "numFmtId").toInt()] = CellFormat::Date;
                } else if (code.contains(':')) {
                    formats[attribute(xml, "numFmtId").toInt()] = CellFormat::Time;
                }
            } else if (xml.name() == u"xf" && inCellStyles) {
                m_styles << formats.value(attribute(xml, "numFmtId").toInt());
            }
        });
    }

    /// The column of a cell reference, from 1: 3 for "C7". 0 if the reference has no letters.
    static int columnOf(QStringView reference) {
        int column = 0;
        for (const QChar letter : reference.left(3)) {
            if (letter.isUpper()) {
                column = 26 * column + letter.unicode() - 'A' + 1;
            }
        }
        return column;
    }

    [[nodiscard]] QString textOf(QXmlStreamReader& xml) const {
        const QString type = attribute(xml, "t");
        const CellFormat format =
            type.isEmpty() || type == u"n" ? m_styles.value(attribute(xml, "s").toInt()) : CellFormat::Plain;
        QString content = contentOf(xml);
        if (content.isEmpty() || (format == CellFormat::Plain && type != u"s")) {
            return content;
        }
        if (format == CellFormat::Date) {
            return QDate(1899, 12, 30)
                .addDays(static_cast<int>(std::clamp(content.toDouble(), 2.0, 7e4)))
                .toString(Qt::ISODate);
        }
        // A port like 1:2 that has become a time reads as an error cell, since 1:02 and 01:2 give the same.
        return format == CellFormat::Time ? QString("#TIME!") : m_strings.value(content.toInt());
    }

    void countAgainstLimits(qint64 characters, int column, const QString& name, int line) {
        m_characters += characters;
        if (column > limits::columns || m_characters > limits::unpackedBytes / 4) {
            throw faultAt(name, line, Text::tr("The sheet is past the limits on columns or text."));
        }
    }

    Sheet readSheet(const QString& name, const QString& part) {
        static const QRegularExpression letters("^[A-Z]+");
        Sheet sheet(name);
        std::multimap<int, MergedCells> merged;
        int line = 0;
        int column = 0;
        forEachElement(part, [&](QXmlStreamReader& xml) {
            if (xml.name() == u"row") {
                m_source.cancellation.throwIfRequested();
                sheet.endRow(line);
                line = std::max(line + 1, std::min(attribute(xml, "r").toInt(), limits::id));
                column = 0;
            } else if (xml.name() == u"c") {
                const int wanted = columnOf(attribute(xml, "r"));
                const QString text = textOf(xml);
                if (text.isEmpty() && wanted > 0) {
                    return;
                }
                countAgainstLimits(text.size() + std::max(0, wanted - column), std::max(column, wanted), name,
                                   line);
                for (++column; column < wanted; ++column) {
                    sheet.addCell({});
                }
                sheet.addCell(text);
            } else if (xml.name() == u"mergeCell") {
                const QString range = attribute(xml, "ref");
                const int first = range.section(':', 0, 0).remove(letters).toInt();
                const int last = range.section(':', 1).remove(letters).toInt();
                if (last > first && columnOf(range) > 0 && columnOf(range) <= limits::columns) {
                    merged.emplace(first, MergedCells{columnOf(range.section(':', 0, 0)) - 1, last});
                }
            }
        });
        sheet.endRow(line);
        return merged.empty() ? std::move(sheet) : filledDown(sheet, merged);
    }

    /// Copies a cell that is merged over several rows into each row. A cell merged along a row is a heading,
    /// and is not copied.
    Sheet filledDown(const Sheet& sheet, const std::multimap<int, MergedCells>& byFirstLine) {
        Sheet filled(sheet.name());
        std::map<int, std::pair<QString, int>> open; // By column: the text, and the last line.
        for (int row = 0; row < sheet.rows(); ++row) {
            const int line = sheet.lineOf(row);
            QStringList cells = sheet.cells(row);
            std::erase_if(open, [&](const auto& entry) { return entry.second.second < line; });
            for (auto [next, end] = byFirstLine.equal_range(line); next != end; ++next) {
                open[next->second.column] = {cells.value(next->second.column), next->second.lastLine};
            }
            for (const auto& [column, held] : open) {
                countAgainstLimits(held.first.size() + column, column, sheet.name(), line);
                cells.resize(std::max(countOf(cells), column + 1));
                cells[column] = held.first;
            }
            for (const QString& cell : std::as_const(cells)) {
                filled.addCell(cell);
            }
            filled.endRow(line);
        }
        return filled;
    }

    const Source& m_source;
    ZipReader m_zip;
    QStringList m_strings;
    QList<CellFormat> m_styles;
    qint64 m_characters = 0; ///< Shared strings can make a small file a vast sheet.
};

} // namespace

bool isWorkbook(const Source& source) {
    return !source.bytes.isEmpty();
}

std::vector<Sheet> sheetsOf(const Source& source) {
    if (isWorkbook(source)) {
        return WorkbookReader(source).sheets();
    }
    std::vector<Sheet> one;
    one.push_back(Sheet::fromText(source.text, source.name));
    return one;
}

} // namespace espalier
