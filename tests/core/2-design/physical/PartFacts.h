#pragma once

#include <QRegularExpression>
#include <QStringList>

#include <map>
#include <optional>

/// What makers' data sheets say of the parts, written down apart from the catalog.
namespace espalier::test {

/// A plug: "OSFP finned", "OSFP flat", "QSFP112" and so on.
using Plug = QString;

struct ModuleFacts {
    Plug plug;
    QString optics; ///< "SR", "VR", "DR" or "FR".
    int sockets = 1;
    double socketGbps = 400;
    double reach = 0;
    QString protocol; ///< Empty: any.
};

struct CableFacts {
    QString optics; ///< Those that a fiber carries; empty for a cable with its plugs attached.
    int legs = 1;
    Plug head;
    Plug tail;
    double reach = 0;
    double cageGbps = 0; ///< What an attached cable carries in all.
};

inline Plug plugNamed(const QString& name) {
    return name == u"OSFP" ? "OSFP finned" : QString(name).replace("QSFP-DD800", "QSFP-DD");
}

inline std::optional<ModuleFacts> moduleFactsOf(const QString& part) {
    static const std::map<QString, ModuleFacts> nvidia{
        {"MMA4Z00-NS", {"OSFP finned", "VR", 2, 400, 50}},
        {"MMA4Z00-NS-FLT", {"OSFP flat", "VR", 2, 400, 50}},
        {"MMA4Z00-NS400", {"OSFP flat", "VR", 1, 400, 50}},
        {"MMA1Z00-NS400", {"QSFP112", "VR", 1, 400, 50}},
        {"MMS4X00-NS", {"OSFP finned", "DR", 2, 400, 100}},
        {"MMS4X00-NS-FLT", {"OSFP flat", "DR", 2, 400, 100}},
        {"MMS4X00-NS400", {"OSFP flat", "DR", 1, 400, 100}},
        {"MMS4X00-NM", {"OSFP finned", "DR", 2, 400, 500}},
        {"MMS4X00-NM-FLT", {"OSFP flat", "DR", 2, 400, 500}},
        {"MMS1X00-NS400", {"QSFP112", "DR", 1, 400, 500}},
        {"MMS4A00-XM", {"OSFP finned", "DR", 2, 800, 500, "infiniband"}},
        {"MMS4A20-XM800", {"OSFP flat", "DR", 1, 800, 500, "infiniband"}}};
    if (nvidia.contains(part)) {
        return nvidia.at(part);
    }
    static const QRegularExpression generic(R"(^(2 x )?(200G|400G|800G|1\.6T) (SR|VR|DR|FR)([48]), (.+)$)");
    const QRegularExpressionMatch match = generic.match(part);
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    const std::map<QString, double> gbps{{"200G", 200}, {"400G", 400}, {"800G", 800}, {"1.6T", 1600}};
    const std::map<QString, double> reaches{{"SR", 100}, {"VR", 50}, {"DR", 500}, {"FR", 2000}};
    const int halves = match.captured(4) == u"8" ? 2 : 1;
    return ModuleFacts{plugNamed(match.captured(5)), match.captured(3), match.hasCaptured(1) ? 2 : halves,
                       gbps.at(match.captured(2)) / halves, reaches.at(match.captured(3))};
}

inline std::optional<CableFacts> cableFactsOf(const QString& part) {
    static const std::vector<std::pair<QRegularExpression, CableFacts>> known{
        {QRegularExpression(R"(^MFP7E10-N\d{3}$|^OM4 MPO-12 APC(?! 1:))"), {"VR"}},
        {QRegularExpression(R"(^MFP7E20-N\d{3}$|^OM4 MPO-12 APC 1:2)"), {"VR", 2}},
        {QRegularExpression("^OM4 MPO-12 APC 1:4"), {"VR", 4}},
        {QRegularExpression(R"(^MFP7E30-N\d{3}$|^OS2 MPO-12 APC(?! 1:))"), {"DR"}},
        {QRegularExpression(R"(^MFP7E40-N\d{3}$|^OS2 MPO-12 APC 1:2)"), {"DR", 2}},
        {QRegularExpression("^OS2 MPO-12 APC 1:4"), {"DR", 4}},
        {QRegularExpression("^OM4 MPO-12 UPC(?! 1:)"), {"SR"}},
        {QRegularExpression("^OM4 MPO-12 UPC 1:2"), {"SR", 2}},
        {QRegularExpression("^OS2 duplex LC"), {"FR"}},
        {QRegularExpression("^MCP4Y10-N"), {{}, 1, "OSFP finned", "OSFP finned", 2, 800}},
        {QRegularExpression("^MCP7Y00-N"), {{}, 2, "OSFP finned", "OSFP flat", 3, 800}},
        {QRegularExpression("^MCA4J80-N003-FTF$"), {{}, 1, "OSFP finned", "OSFP flat", 3, 800}},
        {QRegularExpression("^MCA4J80-N00[345]$"), {{}, 1, "OSFP finned", "OSFP finned", 5, 800}},
        {QRegularExpression("^MFS1S00-H|^200G AOC, QSFP56"), {{}, 1, "QSFP56", "QSFP56", 100, 200}},
        {QRegularExpression("^MFA7U10-H"), {{}, 2, "OSFP finned", "QSFP56", 30, 400}},
        {QRegularExpression("^200G to 2 x 100G AOC"), {{}, 2, "QSFP56", "QSFP56", 30, 200}},
        {QRegularExpression("^AOC-100G"), {{}, 1, "QSFP28", "QSFP28", 100, 100}},
        {QRegularExpression("^25G AOC"), {{}, 1, "SFP28", "SFP28", 100, 25}},
        {QRegularExpression("^Cat5e"), {{}, 1, "RJ45", "RJ45", 100, 1}},
        {QRegularExpression("^Cat6a"), {{}, 1, "RJ45", "RJ45", 100, 10}}};
    for (const auto& [pattern, facts] : known) {
        if (pattern.match(part).hasMatch()) {
            return facts;
        }
    }
    static const QRegularExpression generic(
        R"(^(800G DAC|800G ACC|800G AEC|400G to 2 x 200G AOC), ([\w-]+(?: flat)?)(?: to (?:2 x )?([\w-]+(?: flat)?))?)");
    const QRegularExpressionMatch match = generic.match(part);
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    const std::map<QString, double> reaches{{"DAC", 2}, {"ACC", 5}, {"AEC", 7}, {"AOC", 30}};
    const bool isSplitter = part.startsWith(u"400G");
    return CableFacts{{},
                      isSplitter ? 2 : 1,
                      plugNamed(match.captured(2)),
                      plugNamed(match.captured(match.hasCaptured(3) ? 3 : 2)),
                      reaches.at(match.captured(1).right(3)),
                      isSplitter ? 400.0 : 800.0};
}

/// A QSFP or SFP cage takes the plugs of its forerunners. An empty `cage` is not stated, and takes any.
inline bool takesPlug(const Plug& cage, const Plug& plug) {
    for (const QStringList& line :
         {QStringList{"QSFP28", "QSFP56", "QSFP112", "QSFP-DD"}, QStringList{"SFP28", "SFP56"}}) {
        if (line.contains(plug) && line.indexOf(plug) <= line.indexOf(cage)) {
            return true;
        }
    }
    return cage.isEmpty() || cage == plug;
}

} // namespace espalier::test
