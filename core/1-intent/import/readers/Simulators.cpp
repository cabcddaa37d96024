#include "base/JsonParser.h"
#include "import/readers/Readers.h"

#include <Qt>

#include <yaml-cpp/yaml.h>

// The topologies of NVIDIA Air and of containerlab.
namespace espalier {
namespace {

/// Sets the box's kind from the image that a simulated node runs. Plain Linux may be a host or a switch.
void noteSystem(Survey::Box& box, const QString& system) {
    static const QRegularExpression switches("cumulus|cvx|sonic|srl|eos|nxos|n9k|junos|vqfx|onyx|ftos",
                                             QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression hosts("ubuntu|centos|rocky|rhel|debian|server",
                                          QRegularExpression::CaseInsensitiveOption);
    if (switches.match(system).hasMatch()) {
        box.kind = Survey::Kind::Switch;
    } else if (hosts.match(system).hasMatch()) {
        box.kind = Survey::Kind::Host;
    }
}

const JsonValue& memberOf(const JsonValue& object, std::string_view key) {
    static const JsonValue none;
    const auto found = std::ranges::find(object.children, key, &JsonValue::key);
    return found == object.children.end() ? none : *found;
}

QString textIn(const JsonValue& object, std::string_view key) {
    return QString::fromStdString(memberOf(object, key).text);
}

/// Converts byte offsets to line numbers. Fast as long as the offsets rise from call to call.
class JsonLines {
public:
    explicit JsonLines(const QByteArray& json) : m_json(json) {}

    int lineAt(std::size_t offset) {
        if (offset < m_offset) {
            m_offset = 0;
            m_line = 1;
        }
        for (; m_offset < offset && m_offset < static_cast<std::size_t>(m_json.size()); ++m_offset) {
            if (m_json[static_cast<qsizetype>(m_offset)] == '\n') {
                ++m_line;
            }
        }
        return m_line;
    }

private:
    const QByteArray& m_json;
    std::size_t m_offset = 0;
    int m_line = 1;
};

YAML::Node entryOf(const YAML::Node& map, const char* key) {
    return map.IsDefined() && map.IsMap() && map[key].IsDefined() ? map[key] : YAML::Node();
}

QString scalarOf(const YAML::Node& node) {
    return node.IsScalar() ? QString::fromStdString(node.Scalar()) : QString();
}

void readLabLink(const YAML::Node& link, Survey& survey) {
    static const QStringList outside{"host", "mgmt-net", "macvlan"};
    const int line = link.Mark().line + 1;
    const YAML::Node endpoints = entryOf(link, "endpoints");
    std::vector<Survey::End> ends;
    for (std::size_t at = 0; endpoints.IsSequence() && endpoints.size() == 2 && at < 2; ++at) {
        const YAML::Node end = endpoints[at];
        const QString node = end.IsMap() ? scalarOf(entryOf(end, "node")) : scalarOf(end).section(':', 0, 0);
        const QString port =
            end.IsMap() ? scalarOf(entryOf(end, "interface")) : scalarOf(end).section(':', 1);
        if (!node.isEmpty() && (!outside.contains(node) || survey.findBox(node))) {
            ends.push_back(survey.endAt(survey.boxNamed(node, line), port, line));
        }
    }
    if (ends.size() == 2) {
        survey.add({.ends = {ends.front(), ends.back()}, .line = line});
    } else {
        survey.warn(line, Text::tr("This link does not join two nodes, and is left out."));
    }
}

} // namespace

bool isAirJson(const Source& source) {
    return hasLineLike(source, R"(\A\s*\{\s*")");
}

void readAirJson(const Source& source, Survey& survey) {
    const QByteArray json = source.text.toUtf8();
    JsonValue root;
    try {
        root = parseJson(json);
    } catch (const JsonError& error) {
        throw error.located(source.name, json);
    }
    const JsonValue& content = memberOf(root, "content").children.empty() ? root : memberOf(root, "content");
    JsonLines lines(json);
    for (const JsonValue& node : memberOf(content, "nodes").children) {
        noteSystem(survey.box(survey.boxNamed(QString::fromStdString(node.key), lines.lineAt(node.offset))),
                   textIn(node, "os"));
    }
    for (const JsonValue& link : memberOf(content, "links").children) {
        source.cancellation.throwIfRequested();
        const int line = lines.lineAt(link.offset);
        if (link.children.size() != 2 || std::ranges::any_of(link.children, [](const JsonValue& end) {
                return textIn(end, "node").isEmpty();
            })) {
            survey.warn(line, Text::tr("This link does not join two nodes, and is left out."));
            continue;
        }
        const auto endOf = [&](const JsonValue& end) {
            return survey.endAt(survey.boxNamed(textIn(end, "node"), line), textIn(end, "interface"), line);
        };
        survey.add({.ends = {endOf(link.children.front()), endOf(link.children.back())}, .line = line});
    }
}

bool isContainerlab(const Source& source) {
    return hasLineLike(source, R"(^topology:)") &&
           hasLineLike(source, R"(^[ \t]+(?:nodes|kinds|links):|^topology: *\{)");
}

void readContainerlab(const Source& source, Survey& survey) {
    try {
        const YAML::Node topology = entryOf(YAML::Load(source.text.toStdString()), "topology");
        if (const YAML::Node nodes = entryOf(topology, "nodes"); nodes.IsMap()) {
            for (const auto& node : nodes) {
                Survey::Box& box =
                    survey.box(survey.boxNamed(scalarOf(node.first), node.first.Mark().line + 1));
                const QString kind = scalarOf(entryOf(node.second, "kind"));
                noteSystem(box,
                           kind.isEmpty() ? scalarOf(entryOf(entryOf(topology, "defaults"), "kind")) : kind);
                noteRole(box, scalarOf(entryOf(node.second, "group")));
            }
        }
        if (const YAML::Node links = entryOf(topology, "links"); links.IsSequence()) {
            for (const YAML::Node& link : links) {
                source.cancellation.throwIfRequested();
                readLabLink(link, survey);
            }
        }
    } catch (const YAML::Exception& error) {
        throw faultAt(source.name, error.mark.line + 1, QString::fromStdString(error.msg));
    }
}

} // namespace espalier
