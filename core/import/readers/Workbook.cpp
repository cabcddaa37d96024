#include "import/readers/Readers.h"
#include "import/readers/ZipReader.h"

#include <QDate>
#include <QSet>
#include <QXmlStreamAttribute>
#include <QXmlStreamReader>
#include <Qt>

namespace espalier {
namespace {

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
        std::vector<std::pair<QString, QString>> tabs;
        forEachElement("xl/_rels/workbook.xml.rels", [&](QXmlStreamReader& xml) {
            parts[attribute(xml, "Id")] = attribute(xml, "Target");
        });
        forEachElement("xl/workbook.xml", [&](QXmlStreamReader& xml) {
            if (xml.name() == u"sheet") {
                tabs.emplace_back(attribute(xml, "name"), parts.value(attribute(xml, "id")));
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
        for (const auto& [name, part] : tabs) {
            if (!read.contains(part)) {
                found.push_back(readSheet(m_source.name + " [" + name + ']',
                                          part.startsWith('/') ? part.mid(1) : "xl/" + part));
            }
            read.insert(part);
        }
        return found;
    }

private:
    static QString attribute(const QXmlStreamReader& xml, const char* name) {
        for (const QXmlStreamAttribute& each : xml.attributes()) {
            if (each.name() == QLatin1String(name)) {
                return each.value().toString();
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
            } else {
                depth += xml.isStartElement() ? 1 : (xml.isEndElement() ? -1 : 0);
            }
            if (depth > limits::jsonDepth || text.size() > limits::lineLength) {
                throw Error(
                    Text::tr("%1 has a cell that is nested too deep, or is too long.").with(m_source.name));
            }
        }
        return text.replace(QChar::Nbsp, ' ');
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
            depth -= xml.isEndElement() ? 1 : 0;
            if (depth > 4 * limits::jsonDepth || xml.isDTD()) {
                xml.raiseError(Text::tr("It is nested too deep, or defines entities.").str());
            }
        }
        if (xml.hasError()) {
            throw Error(Text::tr("%1 is damaged, in %2: %3").with(m_source.name, part, xml.errorString()));
        }
    }

    void readStyles() {
        static const QRegularExpression literals(R"("[^"]*"|\[[^\]]*\]|\\.)");
        QSet<int> dateFormats{14, 15, 16, 17, 22, 27, 28, 29, 30, 31, 36, 56, 57, 58};
        bool inCellStyles = false;
        forEachElement("xl/styles.xml", [&](QXmlStreamReader& xml) {
            inCellStyles = xml.name() == u"cellXfs" || (inCellStyles && xml.name() != u"cellStyleXfs");
            if (xml.name() == u"numFmt" &&
                attribute(xml, "formatCode")
                    .remove(literals)
                    .contains(QRegularExpression("[dy]", QRegularExpression::CaseInsensitiveOption))) {
                dateFormats.insert(attribute(xml, "numFmtId").toInt());
            } else if (xml.name() == u"xf" && inCellStyles) {
                m_isDate << dateFormats.contains(attribute(xml, "numFmtId").toInt());
            }
        });
    }

    Sheet readSheet(const QString& name, const QString& part) {
        Sheet sheet(name);
        int line = 0;
        int column = 0;
        forEachElement(part, [&](QXmlStreamReader& xml) {
            if (xml.name() == u"row") {
                m_source.cancellation.throwIfRequested();
                sheet.endRow(line);
                line = std::max(line + 1, std::min(attribute(xml, "r").toInt(), limits::id));
                column = 0;
            } else if (xml.name() == u"c") {
                int wanted = 0;
                for (const QChar letter : attribute(xml, "r").left(3)) {
                    wanted = letter.isUpper() ? 26 * wanted + letter.unicode() - 'A' + 1 : wanted;
                }
                const QString type = attribute(xml, "t");
                const bool isDate =
                    (type.isEmpty() || type == u"n") && m_isDate.value(attribute(xml, "s").toInt());
                const QString content = contentOf(xml);
                if (content.isEmpty() && wanted > 0) {
                    return;
                }
                const QString text =
                    type == u"s"
                        ? m_strings.value(content.toInt())
                        : (isDate && !content.isEmpty()
                               ? QDate(1899, 12, 30)
                                     .addDays(static_cast<int>(std::clamp(content.toDouble(), 2.0, 7e4)))
                                     .toString(Qt::ISODate)
                               : content);
                m_characters += text.size() + std::max(0, wanted - column);
                if (std::max(column, wanted) > limits::columns || m_characters > limits::unpackedBytes / 4) {
                    throw faultAt(name, line, Text::tr("The sheet is past the limits on columns or text."));
                }
                for (++column; column < wanted; ++column) {
                    sheet.addCell({});
                }
                sheet.addCell(text);
            }
        });
        sheet.endRow(line);
        return sheet;
    }

    const Source& m_source;
    ZipReader m_zip;
    QStringList m_strings;
    QList<bool> m_isDate;    ///< By style.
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
