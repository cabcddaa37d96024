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
    Failures failures; ///< On top of those that the settings name.
    Unfolding unfolding;
    std::optional<Catalog> catalog; ///< By default, the built-in one.
};

/// What an exporter is given.
struct Export {
    std::shared_ptr<const FabricIndex> index;
    Settings settings; ///< Checked, with defaults filled in.
    Cancellation cancellation;
    QStringList warnings;
    TrafficRequest traffic;
    Unfolding unfolding;
    std::shared_ptr<const PhaseScope> phase; ///< With one, the design is the cluster as it stands after it.
    Catalog catalog;

    [[nodiscard]] const Design& design() const { return index->design(); }

    /// Whether a picture is to be the overview of all networks.
    [[nodiscard]] bool showsAllNetworks() const { return settings.text("network") == u"all"; }

    /// The one that the settings name, or else the main one.
    [[nodiscard]] NetworkId network() const {
        return settings.has("network") && !showsAllNetworks()
                   ? design().networkNamed(settings.text("network"))
                   : design().mainNetwork();
    }
};

/// From `network`, `su`, `rack` and `phase`.
Scope scopeOf(const Export& job);
/// What the `pdf` format would write.
std::unique_ptr<CablingBook> bookOf(const Export& job);

struct Format {
    QString id;
    Text title;
    QString extension;
    bool isText = false;
    SettingSpecs settings;
    void (*write)(Export&, QIODevice&) = nullptr;
    /// In place of that, for a format that is a folder: its files by name.
    std::map<QString, QByteArray> (*files)(Export&) = nullptr;

    /// Then it also takes the settings of the pattern and the routing.
    [[nodiscard]] bool showsLoads() const { return idsOf(settings).contains("pattern"); }
};

const std::vector<Format>& formats();
/// Throws, with the nearest id.
const Format& formatNamed(const QString& id);

/// Checks the settings. Throws for one that is wrong.
Export prepareExport(const Design& design, const Format& format, const Settings& settings,
                     const OnScreen& onScreen = {});

/// These return warnings. If the second fails or is cancelled, the file stays as it was.
QStringList exportTo(QIODevice& out, const Design& design, const Format& format, const Settings& settings,
                     const Cancellation& cancellation = {}, const OnScreen& onScreen = {});
QStringList exportFile(const QString& path, const Design& design, const Format& format,
                       const Settings& settings, const Cancellation& cancellation = {},
                       const OnScreen& onScreen = {});

} // namespace espalier
