#include "import/readers/lists/PatchPanels.h"

#include "base/Numbers.h"
#include "import/PortSpelling.h"

#include <QMultiHash>
#include <QRegularExpression>
#include <Qt>

namespace espalier {
namespace {

/// Follows cables through patch panels. Example: the rows "host to PP1 port 3" (2 m), "PP1 rear to PP2 rear"
/// (30 m) and "PP2 port 3 to leaf" (3 m) become one link of 35 m from host to leaf.
class PanelTracer {
public:
    explicit PanelTracer(const std::vector<ListedCable>& cables) : m_cables(cables), m_isUsed(cables.size()) {
        for (int cable = 0; cable < countOf(cables); ++cable) {
            for (int side = 0; side < 2; ++side) {
                const ListedEnd& end = cables[cable].ends.at(side);
                if (end.isOnPanel) {
                    m_plugs.insert(socketOf(end.device, end.port), {cable, side});
                }
                if (end.isRear) {
                    m_rears.insert(end.device.toCaseFolded(), {cable, side});
                }
            }
        }
    }

    std::optional<ListedCable> traceFrom(int first) {
        const int start = m_cables[first].ends.front().isOnPanel ? 1 : 0;
        if (m_isUsed[first] || m_cables[first].ends.at(start).isOnPanel) {
            return std::nullopt;
        }
        ListedCable whole = m_cables[first];
        std::vector<int> path{first};
        ListedEnd at = whole.ends.at(1 - start);
        for (int hops = 0; at.isOnPanel; ++hops) {
            const std::optional<Plug> next = onwardFrom(at, path.back());
            if (!next || hops > mostPanels) {
                return std::nullopt;
            }
            const ListedCable& cable = m_cables[next->cable];
            // A trunk on one rear port carries all front ports, each to its like on the far panel.
            const bool carriesAll =
                socketOf(at.device, at.port) != socketOf(at.device, cable.ends.at(next->side).port);
            const QString port = carriesAll ? at.port : cable.ends.at(1 - next->side).port;
            at = cable.ends.at(1 - next->side);
            if (at.isOnPanel) {
                at.port = port;
            }
            const bool knowsBoth = whole.wire.length.known() && cable.wire.length.known();
            whole.wire.length = knowsBoth ? whole.wire.length + cable.wire.length : Metres();
            whole.wire.speed = slowerOf(whole.wire.speed, cable.wire.speed);
            path.push_back(next->cable);
        }
        whole.ends.at(1 - start) = at;
        for (const int cable : path) {
            m_isUsed[cable] = true;
        }
        return whole;
    }

    [[nodiscard]] bool isUsed(int cable) const { return m_isUsed[cable]; }

private:
    struct Plug {
        int cable = 0;
        int side = 0;
    };

    static constexpr int mostPanels = 32;

    /// The front and the rear of a port are one socket.
    static QString socketOf(const QString& panel, const QString& port) {
        static const QRegularExpression words(R"(front|rear|back|port|^[fr]p?(?=[ -]?\d)|[\s_-])",
                                              QRegularExpression::CaseInsensitiveOption);
        return panel.toCaseFolded() + '\n' + portKeyOf('p' + QString(port).remove(words));
    }

    [[nodiscard]] std::optional<Plug> onwardFrom(const ListedEnd& end, int cameBy) const {
        const auto only = [&](QList<Plug> plugs) -> std::optional<Plug> {
            plugs.removeIf([&](const Plug& plug) {
                // Light that came in at the rear leaves at the front.
                return plug.cable == cameBy || (end.isRear && m_cables[plug.cable].ends.at(plug.side).isRear);
            });
            return plugs.size() == 1 ? std::optional(plugs.front()) : std::nullopt;
        };
        const std::optional<Plug> same = only(m_plugs.values(socketOf(end.device, end.port)));
        if (same || end.isRear || m_rears.count(end.device.toCaseFolded()) != 1) {
            return same;
        }
        return only(m_rears.values(end.device.toCaseFolded()));
    }

    const std::vector<ListedCable>& m_cables;
    std::vector<bool> m_isUsed;
    QMultiHash<QString, Plug> m_plugs;
    QMultiHash<QString, Plug> m_rears;
};

} // namespace

bool isPatchPanel(QStringView name, QStringView role) {
    static const QRegularExpression form(
        R"(patch|panel|配线架|(?:^|[^a-z])(?:pp|odf)(?:[^a-z]|$)|(?:front|rear) ?port)",
        QRegularExpression::CaseInsensitiveOption);
    return form.match(name.toString()).hasMatch() ||
           (!role.isEmpty() && form.match(role.toString()).hasMatch());
}

std::vector<ListedCable> traceThroughPanels(const std::vector<ListedCable>& cables,
                                            std::vector<ListedCable>& loose) {
    PanelTracer tracer(cables);
    std::vector<ListedCable> links;
    for (int cable = 0; cable < countOf(cables); ++cable) {
        if (std::optional<ListedCable> link = tracer.traceFrom(cable)) {
            links.push_back(std::move(*link));
        }
    }
    for (int cable = 0; cable < countOf(cables); ++cable) {
        if (!tracer.isUsed(cable)) {
            loose.push_back(cables[cable]);
        }
    }
    return links;
}

} // namespace espalier
