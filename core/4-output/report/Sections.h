#pragma once

#include "model/Summary.h"
#include "physical/Bill.h"
#include "physical/WorkOrder.h"
#include "render/Picture.h"
#include "render/RackScene.h"
#include "report/Page.h"
#include "report/Scope.h"

namespace espalier {

/// The data that a book's pages are made from. Must outlive the pages.
struct BookSource {
    std::shared_ptr<const FabricIndex> index;
    Scope scope;
    QRectF body;
    ColorBy colorBy = ColorBy::Rails;
    Findings findings;
    Summary summary;
    Cables cables;
    Bundles bundles;
    Bill bill;
    int changedLinks = 0; ///< Links changed since the last revision.
    WorkOrder work;
    QString workRevision; ///< The revision that `work` belongs to; empty while it is not issued.
    RackScene room;
    std::vector<std::shared_ptr<const Picture>> pictures; ///< One for each network in scope.

    [[nodiscard]] const Design& design() const { return index->design(); }
};

using Pages = std::vector<Page>;

struct Section {
    QString id;
    Text title;
    Pages (*pages)(const BookSource&) = nullptr; ///< Null for the contents, which the book makes.
    bool isDefault = true;
};

/// In the book's order.
const std::vector<Section>& bookSections();

// The sections, registered in bookSections().
Pages coverPages(const BookSource& source);
Pages guidePages(const BookSource& source);
Pages findingPages(const BookSource& source);
Pages workOrderPages(const BookSource& source);
Pages overviewPages(const BookSource& source);
Pages unitPages(const BookSource& source);
Pages floorPages(const BookSource& source);
Pages elevationPages(const BookSource& source);
Pages trunkPages(const BookSource& source);
Pages switchPages(const BookSource& source);
Pages nodePages(const BookSource& source);
Pages pullPages(const BookSource& source);
Pages schedulePages(const BookSource& source);
Pages partsPages(const BookSource& source);

/// The racks that the book covers, sorted by name.
std::vector<RackId> racksInScope(const BookSource& source);
void append(Pages& pages, Pages more);

} // namespace espalier
