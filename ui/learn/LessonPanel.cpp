#include "learn/LessonPanel.h"

#include "base/Files.h"
#include "base/Numbers.h"
#include "document/LongTask.h"
#include "lessons/Glossary.h"
#include "lessons/Homework.h"
#include "widgets/UserSettings.h"
#include "widgets/Widgets.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QRadioButton>
#include <QRandomGenerator>
#include <QScrollArea>
#include <QShortcut>
#include <QSizePolicy>
#include <QStyle>
#include <QTimer>
#include <QVBoxLayout>
#include <Qt>

namespace espalier {
namespace {

using widgets::Tone;

bool isSolved(const Lesson& lesson, int step) {
    return remembered::stepSolved(lesson.id, step).load();
}

/// The number of steps, once all are solved or shown.
int firstOpenStep(const Lesson& lesson) {
    int step = 0;
    while (step < countOf(lesson.steps) &&
           (isSolved(lesson, step) || remembered::stepShown(lesson.id, step).load())) {
        ++step;
    }
    return step;
}

} // namespace

LessonPanel::LessonPanel(Document& document, std::function<bool()> mayDiscard)
    : m_document(document), m_mayDiscard(std::move(mayDiscard)), m_list(new QComboBox),
      m_position(widgets::label({}, Tone::Muted, "lessonPosition")),
      m_text(widgets::label({}, Tone::Plain, "lessonText")),
      m_task(widgets::label({}, Tone::Strong, "lessonTask")),
      m_conditions(widgets::label({}, Tone::Plain, "lessonConditions")),
      m_reply(widgets::label({}, Tone::Plain, "lessonReply")), m_terms(widgets::label({}, Tone::Muted)),
      m_choices(new QVBoxLayout), m_number(new QLineEdit) {
    m_list->setObjectName("lessons");
    m_list->setAccessibleName(tr("Lesson"));
    m_list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    widgets::ignoreWheel(m_list);
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(0, 0, 4, 0);
    column->setSpacing(12);
    for (QLabel* label : {m_position, m_text, m_task, m_conditions}) {
        column->addWidget(label);
    }
    column->addLayout(m_choices);
    m_number->setObjectName("lessonNumber");
    m_number->setAccessibleName(tr("Your answer"));
    m_number->setPlaceholderText(tr("Your answer"));
    connect(m_number, &QLineEdit::returnPressed, this, &LessonPanel::answerWithNumber);
    m_check = widgets::button(tr("Check the answer"), "lessonCheck", [this] { answerWithNumber(); });
    column->addWidget(m_number);
    column->addWidget(m_check);
    column->addWidget(m_reply);
    column->addStretch();
    column->addWidget(m_terms);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_list);
    layout->addWidget(widgets::scrolled(page), 1);
    layout->addLayout(makeButtons());

    connect(m_list, &QComboBox::activated, this, &LessonPanel::resume);
    connect(&document, &Document::analysisChanged, this, &LessonPanel::checkGoal);
    connect(&document, &Document::replaced, this, [this] { m_ownsDesign = false; });
    resume(std::max(0, static_cast<int>(idsOf(m_lessons).indexOf(remembered::lastLesson.load()))));
}

QLayout* LessonPanel::makeButtons() {
    m_hint = widgets::button(tr("Hint"), "lessonHint", [this] {
        say(step().hints.mid(0, ++m_hintsGiven).join("\n\n"), "plain");
        m_hint->setEnabled(m_hintsGiven < step().hints.size());
        emit stageChanged();
    });
    m_back = widgets::button(tr("Back"), "lessonBack", [this] {
        const int number = m_step > 0 ? m_lesson : m_lesson - 1;
        go(number, (m_step > 0 ? m_step : countOf(m_lessons.at(number).steps)) - 1);
    });
    m_next = widgets::button({}, "lessonNext", [this] {
        const bool more = m_step + 1 < countOf(lesson().steps);
        go(more ? m_lesson : m_lesson + 1, more ? m_step + 1 : 0);
    });
    m_show = widgets::button(tr("Show me"), "lessonShow", [this] { showSolution(); });
    // A clicker sends these keys. Forward shows the answer first, and then goes on.
    connect(new QShortcut(Qt::Key_PageDown, this), &QShortcut::activated, this, [this] {
        QPushButton* forward = m_isAnswered || !m_show->isEnabled() ? m_next : m_show;
        if (!forward->isHidden()) {
            forward->click();
        }
    });
    connect(new QShortcut(Qt::Key_PageUp, this), &QShortcut::activated, m_back, &QPushButton::click);
    auto* buttons = new QGridLayout;
    buttons->addWidget(m_hint, 0, 0);
    buttons->addWidget(m_show, 0, 1);
    buttons->addWidget(widgets::button(tr("Reset"), "lessonReset", [this] { go(m_lesson, m_step); }), 0, 2);
    buttons->addWidget(m_back, 1, 0);
    buttons->addWidget(m_next, 1, 1, 1, 2);
    return buttons;
}

void LessonPanel::openFile(const QString& path) {
    Lesson opened = readLesson(readFile(path), path);
    if (const QStringList faults = rehearse(opened, m_document.workspace().catalog()); !faults.isEmpty()) {
        throw Error(faults.front());
    }
    m_lessons.push_back(std::move(opened));
    resume(countOf(m_lessons) - 1);
}

void LessonPanel::listLessons() {
    m_list->clear();
    for (const Lesson& each : m_lessons) {
        int shown = 0;
        for (int at = 0; at < countOf(each.steps); ++at) {
            shown += isSolved(each, at) ? 0 : 1;
        }
        const QString mark = shown == 0 ? " ✓" : ' ' + tr("(%1 shown)").arg(shown);
        const QString number = each.isHomework ? QString() : QString::number(m_list->count() + 1) + ". ";
        m_list->addItem(number + each.title +
                        (firstOpenStep(each) == countOf(each.steps) ? mark : QString()));
    }
    m_list->setCurrentIndex(m_lesson);
}

void LessonPanel::resume(int number) {
    const Lesson& chosen = m_lessons.at(number);
    go(number, firstOpenStep(chosen) % countOf(chosen.steps));
}

void LessonPanel::go(int lessonNumber, int stepNumber) {
    if (ownsDesign() || m_mayDiscard()) {
        try {
            const Exercise start =
                startOf(m_lessons.at(lessonNumber), stepNumber, m_document.workspace().catalog());
            m_shownStep =
                withFigures(m_lessons.at(lessonNumber), stepNumber, m_document.workspace().catalog());
            m_start = start;
            m_lesson = lessonNumber;
            m_step = stepNumber;
            m_document.reset(start.design);
            m_ownsDesign = true;
            showTraffic(start);
            showStep();
            remembered::lastLesson.save(lesson().id);
        } catch (const Error& error) {
            widgets::showError(this, tr("Cannot start the step"), error.message());
        }
    }
    listLessons();
}

void LessonPanel::showTraffic(const Exercise& exercise) {
    m_document.setView({.network = exercise.design.mainNetwork(),
                        .pattern = exercise.traffic.pattern,
                        .routing = exercise.traffic.routing,
                        .trafficSettings = exercise.traffic.settings,
                        .failures = exercise.traffic.failures,
                        .colorBy = colorByNames.parse(exercise.colors),
                        .colorsAgainstTarget = false});
}

bool LessonPanel::allowsProblems() const {
    if (!hasGoal()) {
        return m_isAnswered;
    }
    return m_hintsGiven > 0 || lesson().isHomework ||
           std::ranges::any_of(step().goal, &Condition::countsFindings);
}

bool LessonPanel::isAboutTraffic() const {
    return hasGoal() && std::ranges::any_of(step().solution.moves, &Move::setsTraffic);
}

bool LessonPanel::isAboutParts() const {
    return lesson().isHomework || (hasGoal() && std::ranges::any_of(step().solution.moves, &Move::addsParts));
}

bool LessonPanel::isAboutFindings() const {
    return hasGoal() && std::ranges::any_of(step().solution.moves, &Move::fixesFindings);
}

void LessonPanel::showStep() {
    m_hintsGiven = 0;
    m_brokenLines.clear();
    m_isAnswered = false;
    m_wasShown = false;
    const bool isOneTask = lesson().isHomework && lesson().steps.size() == 1;
    m_position->setText(isOneTask ? tr("Homework. Save your design with File ▸ Save, and hand in that file.")
                                  : tr("Step %1 of %2").arg(m_step + 1).arg(lesson().steps.size()));
    for (QPushButton* button : {m_show, m_back, m_next}) {
        button->setVisible(!isOneTask);
    }
    stylePicture();
    m_text->setText(step().text);
    m_task->setText(step().task);
    m_terms->setText(meaningsIn(step().text + step().task, 3));
    m_conditions->clear();
    m_conditions->setVisible(hasGoal());
    m_reply->hide();
    findChild<QScrollArea*>()->ensureVisible(0, 0);
    m_number->clear();
    m_number->setVisible(!step().answers.empty());
    m_check->setVisible(!step().answers.empty());
    qDeleteAll(findChildren<QRadioButton*>());
    for (const LessonStep::Choice& choice : step().choices) {
        auto* button = new QRadioButton(widgets::literal(choice.text));
        button->setObjectName("choice" + QString::number(m_choices->count()));
        connect(button, &QRadioButton::clicked, this, [this, choice] { reply(choice.right, choice.reply); });
        m_choices->insertWidget(QRandomGenerator::global()->bounded(m_choices->count() + 1), button);
    }
    m_hint->setEnabled(!step().hints.isEmpty());
    m_show->setEnabled(!hasGoal() || !step().solution.moves.empty());
    m_back->setEnabled(m_step > 0 || m_lesson > 0);
    m_next->setEnabled(m_step + 1 < countOf(lesson().steps) || m_lesson + 1 < countOf(m_lessons));
    m_next->setText(tr("Skip"));
    emit stageChanged();
}

/// Empty slots would tell how many switches to add, and a finding's badge would answer a question.
void LessonPanel::stylePicture() {
    PictureStyle style = m_document.shown().request().style;
    style.showsEmptySlots = false;
    style.showsFindings = !isQuestionOpen();
    m_document.shown().setStyle(style);
}

void LessonPanel::showSolution() {
    m_wasShown = true;
    if (hasGoal()) {
        m_wasShown = playSolution();
    } else if (step().answers.empty()) {
        const auto right = std::ranges::find_if(step().choices, &LessonStep::Choice::right);
        findChild<QRadioButton*>("choice" + QString::number(right - step().choices.begin()))->click();
    } else {
        m_number->setText(
            QString::number(std::ranges::find_if(step().answers, &LessonStep::Answer::right)->value));
        answerWithNumber();
    }
}

bool LessonPanel::playSolution() {
    Exercise solution;
    try {
        if (runLongTask(tr("Show me"), [&](const Cancellation&) {
                solution = solved(lesson(), m_step, m_document.workspace().catalog());
            })) {
            // As a step, so that undo shows the difference.
            m_document.replaceAsStep(tr("Show me"), solution.design);
            showTraffic(solution);
            return true;
        }
    } catch (const Error& error) {
        emit m_document.refused(error.message());
    }
    return false;
}

void LessonPanel::noteAutomaticBuild() {
    m_wasShown = m_wasShown || (isAboutParts() && !lesson().isHomework);
}

std::vector<GoalLine> LessonPanel::goalLines() const {
    const Analysis& analysis = *m_document.analysis();
    if (!lesson().isHomework) {
        return goalLinesOf(step(), {analysis.picture.design(), analysis.summary, analysis.findings,
                                    analysis.picture.loads(), analysis.traffic});
    }
    // Homework is graded under the task's traffic, whatever traffic the student is looking at.
    std::vector<GoalLine> lines;
    try {
        assess(underTheTrafficOf(m_start, analysis.picture.design()),
               [&](const Assessment& assessment) { lines = goalLinesOf(step(), assessment); });
    } catch (const Error& error) {
        lines = {{false, error.message()}};
    }
    return lines;
}

void LessonPanel::checkGoal() {
    if (!m_document.isAnalyzed() || !hasGoal()) {
        return;
    }
    QStringList lines;
    bool met = true;
    const std::vector<GoalLine> goal = goalLines();
    for (int at = 0; at < countOf(goal); ++at) {
        if (!goal[at].holds) {
            met = false;
            m_brokenLines.insert(at);
        }
        // Most lines only guard against tricks, and would bury the task. Homework is graded on all of them.
        const bool isTheFigureToWatch =
            at < countOf(step().goal) && step().goal[at].isOfThroughput() && isAboutTraffic();
        if (lesson().isHomework || m_brokenLines.contains(at) || isTheFigureToWatch) {
            lines << (goal[at].holds ? "✓  " : "○  ") + goal[at].report.str();
        }
    }
    m_conditions->setText(lines.join('\n'));
    if (met) {
        say(tr("The goal is met."), "good");
        markDone();
    } else if (m_reply->text() == tr("The goal is met.")) {
        m_reply->hide();
    }
}

void LessonPanel::answerWithNumber() {
    const std::optional<double> typed =
        parseNumber(m_number->text().normalized(QString::NormalizationForm_KC).remove('%').trimmed());
    if (!typed) {
        say(tr("Type a number, without its unit."), "plain");
    } else if (const LessonStep::Answer* answer = answerFor(step(), *typed)) {
        reply(answer->right, answer->reply);
    } else {
        reply(false, step().hints.value(0));
    }
}

void LessonPanel::reply(bool isRight, const QString& text) {
    if (!isRight) {
        say(tr("Not quite. %1").arg(text), "alarm");
    } else {
        say((m_wasShown ? tr("The answer is shown. %1") : tr("Right. %1")).arg(text), "good");
    }
    if (!isRight || m_isAnswered) {
        return;
    }
    if (!step().solution.moves.empty()) {
        playSolution();
    }
    markDone();
    stylePicture();
    emit stageChanged();
}

void LessonPanel::say(const QString& text, const char* tone) {
    m_reply->setText(text);
    m_reply->setProperty("tone", tone);
    m_reply->style()->polish(m_reply);
    m_reply->show();
    // On a small screen the reply lies below the text.
    QTimer::singleShot(0, this, [this] { findChild<QScrollArea*>()->ensureWidgetVisible(m_reply, 0, 0); });
}

void LessonPanel::markDone() {
    m_isAnswered = true;
    if (m_wasShown) {
        remembered::stepShown(lesson().id, m_step).save(true);
    } else {
        remembered::stepSolved(lesson().id, m_step).save(true);
    }
    m_next->setText(m_step + 1 < countOf(lesson().steps) ? tr("Next step") : tr("Next lesson"));
    listLessons();
}

} // namespace espalier
