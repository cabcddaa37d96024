#include "report/CablingBook.h"

#include "base/Numbers.h"
#include "model/Summary.h"
#include "model/Words.h"
#include "render/Legend.h"
#include "report/FindingPages.h"
#include "report/Schedule.h"
#include "report/SwitchSheet.h"
#include "rules/Rules.h"

#include <QPageLayout>
#include <QPainter>
#include <QPdfWriter>

namespace espalier {
namespace {

Page overviewOf(const std::shared_ptr<const Picture>& picture, const Summary& summary, ColorBy colorBy) {
    const NetworkId network = picture->scene().network;
    const Text name = words::network(picture->design().networks[network].purpose);
    return {Text::tr("%1 network: overview").with(name).str(), picture->design().title,
            Text::join({Text::tr("%1 network").with(name), headline(summary, network)}).str(),
            [picture, colorBy](QPainter& painter, const QRectF& body) {
                constexpr double finerThanAScreen = 1.1;
                paintFigure(painter, body, *picture, {.colorBy = colorBy}, finerThanAScreen);
            }};
}

std::vector<DeviceId> inSheetOrder(const FabricIndex& index, NetworkId network) {
    std::vector<DeviceId> switches = index.switches(network);
    sortByName(index.design(), switches);
    std::ranges::stable_sort(switches, {}, [&](DeviceId id) { return index.device(id).tier; });
    return switches;
}

} // namespace

QStringList writeCablingBook(const std::shared_ptr<const FabricIndex>& index, const BookOptions& options,
                             QIODevice& out, const Cancellation& cancellation) {
    const Design& design = index->design();
    QPdfWriter writer(&out);
    writer.setTitle(design.title);
    writer.setCreator("Espalier");
    writer.setResolution(pageResolution);
    writer.setPageLayout({QPageSize(options.paper), QPageLayout::Landscape, {}});
    const QRectF paper(0, 0, writer.width(), writer.height());

    const Findings findings = check(*index, cancellation);
    const Summary summary = summarize(*index);
    QStringList warnings;
    if (findings.count(Severity::Error) > 0) {
        warnings << Text::tr("The design has %1; the book lists them.").with(tally(findings)).str();
    }
    std::vector<NetworkId> networks;
    std::vector<Page> pages;
    const auto append = [&](std::vector<Page> more) { std::ranges::move(more, std::back_inserter(pages)); };
    for (const Network& network : design.networks) {
        if (options.network.valid() && network.id != options.network) {
            continue;
        }
        networks.push_back(network.id);
        const auto picture = std::make_shared<const Picture>(makePicture(
            index, network.id == options.traffic.network ? options.traffic : TrafficRequest{network.id},
            findings, cancellation));
        if (!picture->scene().notice.isEmpty()) {
            warnings << picture->scene().notice;
        }
        pages.push_back(overviewOf(picture, summary, options.colorBy));
    }
    append(findingPages(design, findings, bodyOf(paper)));
    for (const NetworkId network : networks) {
        for (const DeviceId id : inSheetOrder(*index, network)) {
            append(switchSheets(*index, id));
        }
    }
    for (const NetworkId network : networks) {
        append(schedulePages(design, network, bodyOf(paper).height()));
    }

    const TitleBlock block{design.title, tally(findings).str(), countOf(pages)};
    QPainter painter(&writer);
    for (int number = 1; number <= block.pages; ++number) {
        cancellation.throwIfRequested();
        if (number > 1) {
            writer.newPage();
        }
        paintPage(painter, paper, pages[number - 1], number, block);
    }
    warnings.removeDuplicates();
    return warnings;
}

} // namespace espalier
