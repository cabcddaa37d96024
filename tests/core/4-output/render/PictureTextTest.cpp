#include "core/4-output/layout/Pictures.h"
#include "render/ScenePainter.h"

#include <QFontMetricsF>
#include <QPaintEngine>
#include <QPainter>

using namespace espalier;
using namespace espalier::test;

namespace {

/// A device that keeps the text that is drawn on it, and where.
class TextRecorder : public QPaintDevice, public QPaintEngine {
public:
    TextRecorder() : QPaintEngine(AllFeatures) {}

    std::vector<std::pair<QString, QRectF>> texts;

    [[nodiscard]] QPaintEngine* paintEngine() const override { return m_engine; }

    [[nodiscard]] int metric(PaintDeviceMetric which) const override {
        if (which == PdmDevicePixelRatioScaled) {
            return static_cast<int>(devicePixelRatioFScale());
        }
        return which == PdmDevicePixelRatio ? 1 : 96;
    }

    bool begin(QPaintDevice* /*device*/) override { return true; }

    bool end() override { return true; }

    [[nodiscard]] Type type() const override { return User; }

    void updateState(const QPaintEngineState& /*state*/) override {}

    void drawPixmap(const QRectF& /*to*/, const QPixmap& /*pixmap*/, const QRectF& /*from*/) override {}

    void drawPath(const QPainterPath& /*path*/) override {}

    void drawPolygon(const QPointF* /*points*/, int /*count*/, PolygonDrawMode /*mode*/) override {}

    void drawTextItem(const QPointF& at, const QTextItem& item) override {
        const double height = QFontMetricsF(item.font()).capHeight();
        texts.emplace_back(item.text(), painter()->transform().mapRect(
                                            QRectF(at.x(), at.y() - height, item.width(), height * 1.2)));
    }

private:
    QPaintEngine* m_engine = this;
};

std::vector<std::pair<QString, QRectF>> textsOf(const Picture& picture, double zoom,
                                                const QRectF& visible = {}) {
    TextRecorder recorder;
    QPainter painter(&recorder);
    ScenePainter(painter, picture, {.zoom = zoom, .visible = visible}).paint();
    return recorder.texts;
}

QString faultAt(const Picture& picture, double zoom) {
    const std::vector<std::pair<QString, QRectF>> texts = textsOf(picture, zoom);
    for (auto one = texts.begin(); one != texts.end(); ++one) {
        if (one->first.endsWith(u'…') ||
            !picture.scene().bounds.adjusted(-1, -1, 1, 1).contains(one->second)) {
            return '"' + one->first + "\" is cut off at zoom " + QString::number(zoom);
        }
        for (auto other = texts.begin(); other != one; ++other) {
            if (one->second.adjusted(0.1, 0.1, -0.1, -0.1).intersects(other->second)) {
                return '"' + one->first + "\" overlaps \"" + other->first + "\" at zoom " +
                       QString::number(zoom);
            }
        }
    }
    return texts.empty() && !picture.scene().cells.empty() ? "there is no text" : "";
}

/// Groups that the user has put on top of each other are left there.
QString faultOf(const Picture& picture) {
    if (std::ranges::count_if(picture.design().groups,
                              [](const Group& group) { return !group.pinnedAt.empty(); }) > 1) {
        return {};
    }
    const double fitted = std::min(1.5, 800 / std::max(1.0, picture.scene().bounds.width()));
    return faultAt(picture, fitted) + faultAt(picture, 0.56) + faultAt(picture, 1.6);
}

QString wordsOf(const Picture& picture, double zoom, const QRectF& visible = {}) {
    QStringList words;
    for (const auto& [text, rect] : textsOf(picture, zoom, visible)) {
        words << text;
    }
    return words.join('|');
}

class PictureTextTest : public QObject {
    Q_OBJECT

private slots:

    void noTextOverlapsOrIsCutOff() { QCOMPARE(faultInAnyPicture(faultOf, 12), ""); }

    void norDoNotes() {
        Design design = make("dgx-b200 su=2");
        for (const char* name : {"su1-leaf0", "su1-leaf1", "su1-node01", "spine01", "spine02"}) {
            design =
                setCanvasNote(design, design.deviceNamed(name),
                              "Goes to hall 2 in March, with <b>all</b> its optics\n" + QString(60, 'W'));
        }
        QCOMPARE(faultOf(pictureOf(setCanvasNote(design, design.groupNamed("SU 1"), QString(90, u'叶')))),
                 "");
    }

    void aLinkThatIsBarelyOverIsDrawnAsFull() {
        const Theme& theme = Theme::lightTheme();
        QCOMPARE(theme.ofLoad(1.001), theme.ofLoad(1));
        QVERIFY(theme.ofLoad(1.03) != theme.ofLoad(1));
    }

    void aFailedLinkIsNamedWhereItsLineIsShort() {
        const Design design = make("gb200-nvl72 su=16");
        TrafficRequest request{.routing = "adaptive"};
        request.failures.links.insert(design.linkLabelled("C-15000"));
        const Picture picture = makePicture(std::make_shared<const FabricIndex>(design), request, {}, {});
        VERIFY_CONTAINS(wordsOf(picture, 0.52), "2 of 3 links up");
        QCOMPARE(faultAt(picture, 0.52), "");
    }

    void aSmallImportShowsItsNames() {
        const QString words = wordsOf(pictureOf(importedRing()), 1);
        for (const char* name : {"h1", "h3", "sw2"}) {
            VERIFY_CONTAINS(words, name);
        }
    }

    void fromCloseByANodeShowsItsGpusNicsAndScaleUp() {
        const Design design = make("dgx-b200 su=16");
        const Picture picture = pictureOf(design);
        const QString words = wordsOf(picture, 16, picture.scene().cellOf(design.deviceNamed("su1-node01")));
        for (const char* part : {"su1-node01", "GPU 7", "NIC 7", "Scale-up"}) {
            VERIFY_CONTAINS(words, part);
        }
    }
};

} // namespace

QTEST_MAIN(PictureTextTest)
#include "PictureTextTest.moc"
