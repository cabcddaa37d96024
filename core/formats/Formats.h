#pragma once

#include "base/Cancellation.h"
#include "base/Settings.h"
#include "model/FabricIndex.h"

class QIODevice;

namespace espalier {

/// What an exporter is given.
struct Export {
    std::shared_ptr<const FabricIndex> index;
    Settings settings; ///< Checked, with defaults filled in.
    Cancellation cancellation;
    QStringList warnings;

    [[nodiscard]] const Design& design() const { return index->design(); }

    /// The one that the settings name, or else the main one.
    [[nodiscard]] NetworkId network() const {
        return settings.has("network") ? design().networkNamed(settings.text("network"))
                                       : design().mainNetwork();
    }
};

struct Format {
    QString id;
    Text title;
    QString extension;
    bool isText = false;
    SettingSpecs settings;
    void (*write)(Export&, QIODevice&) = nullptr;
};

const std::vector<Format>& formats();
/// Throws, with the nearest id.
const Format& formatNamed(const QString& id);

/// These return warnings. If the second fails or is cancelled, the file stays as it was.
QStringList exportTo(QIODevice& out, const Design& design, const Format& format, const Settings& settings,
                     const Cancellation& cancellation = {});
QStringList exportFile(const QString& path, const Design& design, const Format& format,
                       const Settings& settings, const Cancellation& cancellation = {});

} // namespace espalier
