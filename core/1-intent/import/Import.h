#pragma once

#include "base/Cancellation.h"
#include "catalog/Catalog.h"
#include "import/Survey.h"
#include "model/Design.h"

namespace espalier {

struct Imported {
    Design design;
    QString format;       ///< Empty for a design of our own.
    QStringList inferred; ///< Facts that the file did not state, and that were inferred.
    QStringList warnings;
};

/// A cable list whose columns could not be told, which a mapping can mend.
class UnknownColumns : public Error {
public:
    using Error::Error;
};

/// The input of a reader.
struct Source {
    QString name;
    QByteArray bytes; ///< Kept only for a workbook.
    QString text;
    QString encoding; ///< The encoding in which the text was read.
    Settings settings;
    Cancellation cancellation;
};

struct Importer {
    QString id;
    Text title;
    bool (*recognizes)(const Source&) = nullptr;
    void (*read)(const Source&, Survey&) = nullptr;
};

/// In the order in which they are tried.
const std::vector<Importer>& importers();
/// The first that recognizes the source.
const Importer& importerFor(const Source& source);
/// Whether a file is one of ours, and needs no import.
bool isDesign(const QByteArray& bytes, const QString& name);
/// Corrections to what is inferred; columnSettings() come on top.
SettingSpecs inferenceSettings();

/// A design, any file that can be imported, or a folder of such, by its content unless `format` is given.
/// Throws with the file, line and cause.
Imported importFile(const QString& path, const Catalog& catalog = Catalog::builtIn(),
                    const Settings& settings = {}, const QString& format = {},
                    const Cancellation& cancellation = {});
/// Builds one design from several files, such as each switch's LLDP neighbors.
Imported importFiles(const QStringList& paths, const Catalog& catalog = Catalog::builtIn(),
                     const Settings& settings = {}, const QString& format = {},
                     const Cancellation& cancellation = {});
Imported importBytes(QByteArray bytes, const QString& name, const Catalog& catalog = Catalog::builtIn(),
                     const Settings& settings = {}, const QString& format = {},
                     const Cancellation& cancellation = {});
/// Decodes the text, unless it is a workbook.
Source sourceOf(QByteArray bytes, const QString& name, const QString& encoding = {});

} // namespace espalier
