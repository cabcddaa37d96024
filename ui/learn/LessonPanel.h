#pragma once

#include "document/Document.h"
#include "lessons/Lesson.h"

#include <QLayout>
#include <QWidget>

#include <set>
class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;
class QVBoxLayout;

namespace espalier {

/// Leads through lessons, on a document that it may replace at each step.
class LessonPanel : public QWidget {
    Q_OBJECT

public:
    /// `mayDiscard` is asked before a design that is not the lesson's own is replaced.
    LessonPanel(Document& document, std::function<bool()> mayDiscard);

    /// Adds a teacher's lesson and starts it. Throws, with the line, if it is faulty.
    void openFile(const QString& path);

    /// Whether the design was put there by a step, so that nothing is lost with it. Homework is the student's
    /// own.
    [[nodiscard]] bool ownsDesign() const {
        return m_ownsDesign && m_document.path().isEmpty() && !lesson().isHomework;
    }

    /// The product has built the fabric for the student, so a goal about parts counts as shown.
    void noteAutomaticBuild();

    [[nodiscard]] bool isQuestionOpen() const { return step().isQuestion() && !m_isAnswered; }

    [[nodiscard]] bool hasGoal() const { return !step().isQuestion(); }

    /// The Problems panel would name the missing switches and offer to add them, so a goal starts without it.
    [[nodiscard]] bool allowsProblems() const;
    /// Whether its goal is reached by a setting of the traffic.
    [[nodiscard]] bool isAboutTraffic() const;

    [[nodiscard]] bool isAboutParts() const;
    [[nodiscard]] bool isAboutFindings() const;

    /// The ids of the models that the step allows; empty for any.
    [[nodiscard]] const QStringList& allowedParts() const { return step().parts; }

signals:
    /// Another step is shown, or its question was answered.
    void stageChanged();

private:
    [[nodiscard]] const Lesson& lesson() const { return m_lessons.at(m_lesson); }

    [[nodiscard]] const LessonStep& step() const { return m_shownStep; }

    QLayout* makeButtons();
    void listLessons();
    void resume(int number);
    void go(int lessonNumber, int stepNumber);
    void showStep();
    void showTraffic(const Exercise& exercise);
    void stylePicture();
    void showSolution();
    [[nodiscard]] std::vector<GoalLine> goalLines() const;
    void checkGoal();
    void answerWithNumber();
    void reply(bool isRight, const QString& text);
    void say(const QString& text, const char* tone);
    bool playSolution();
    void markDone();

    Document& m_document;
    std::function<bool()> m_mayDiscard;
    std::vector<Lesson> m_lessons = builtInLessons();
    int m_lesson = 0;
    int m_step = 0;
    Exercise m_start;
    LessonStep m_shownStep;      ///< With the engine's figures in its texts.
    std::set<int> m_brokenLines; ///< Goal lines that have failed at some time in this step.
    int m_hintsGiven = 0;
    bool m_isAnswered = false;
    bool m_wasShown = false; ///< "Show me" was used since the step began.
    bool m_ownsDesign = false;
    QComboBox* m_list;
    QLabel* m_position;
    QLabel* m_text;
    QLabel* m_task;
    QLabel* m_conditions;
    QLabel* m_reply;
    QLabel* m_terms;
    QVBoxLayout* m_choices;
    QLineEdit* m_number;
    QPushButton* m_check = nullptr;
    QPushButton* m_show = nullptr;
    QPushButton* m_hint = nullptr;
    QPushButton* m_back = nullptr;
    QPushButton* m_next = nullptr;
};

} // namespace espalier
