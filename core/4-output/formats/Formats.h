#pragma once

#include "base/Cancellation.h"
#include "base/Settings.h"
#include "layout/Folding.h"
#include "report/CablingBook.h"
#include "report/Scope.h"
#include "traffic/Failures.h"
#include "traffic/Scenario.h"

class QIODevice;

namespace espalier {

/// What the window adds to an export's settings, so that a picture is exported as it is seen.
struct OnScreen {
    Failures failures; ///< Added to the failures that the settings name.
    Unfolding unfolding;
    std::optional<Catalog> catalog; ///< If unset, the built-in catalog is used.
};

/// An exporter's input, and the warnings that it adds.
struct Export {
    std::shared_ptr<const FabricIndex> index;
    Settings settings; ///< Checked, with defaults filled in.
    Cancellation cancellation;
    QStringList warnings;
    TrafficRequest traffic;
    Unfolding unfolding;
    std::shared_ptr<const PhaseScope> phase; ///< If set, design() is the cluster as built after this phase.
    Catalog catalog;

    [[nodiscard]] const Design& design() const { return index->design(); }

    /// Whether a picture is to be the overview of all networks.
    [[nodiscard]] bool showsAllNetworks() const { return settings.text("network") == u"all"; }

    /// The network that the settings name, or else the main network.
    [[nodiscard]] NetworkId network() const {
        return settings.has("network") && !showsAllNetworks()
                   ? design().networkNamed(settings.text("network"))
                   : design().mainNetwork();
    }
};

/// The scope that the settings `network`, `su`, `rack` and `phase` select.
Scope scopeOf(const Export& job);
/// The book that the `pdf` format would write.
std::unique_ptr<CablingBook> bookOf(const Export& job);

struct Format {
    QString id;
    Text title;
    QString extension;
    bool isText = false;
    SettingSpecs settings;
    void (*write)(Export&, QIODevice&) = nullptr;
    /// Replaces `write` for a format that is a folder. Returns the files by name.
    std::map<QString, QByteArray> (*files)(Export&) = nullptr;

    /// A format that shows loads also takes the settings of the pattern and the routing.
    [[nodiscard]] bool showsLoads() const { return idsOf(settings).contains("pattern"); }
};

const std::vector<Format>& formats();
/// Throws for an unknown id, and suggests the nearest.
const Format& formatNamed(const QString& id);

/// Checks the settings and builds the exporter's input. Throws for an invalid setting.
Export prepareExport(const Design& design, const Format& format, const Settings& settings,
                     const OnScreen& onScreen = {});

/// Both return the warnings. If exportFile() fails or is cancelled, the file stays as it was.
QStringList exportTo(QIODevice& out, const Design& design, const Format& format, const Settings& settings,
                     const Cancellation& cancellation = {}, const OnScreen& onScreen = {});
QStringList exportFile(const QString& path, const Design& design, const Format& format,
                       const Settings& settings, const Cancellation& cancellation = {},
                       const OnScreen& onScreen = {});

} // namespace espalier
