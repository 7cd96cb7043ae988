package dev.dynaloom.acceptance.mixed;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.runtime.BackfillIncompleteException;
import dev.dynaloom.runtime.DynaloomException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;

/** Asks questions, and holds each answer against the reference. */
final class Examiner {
  private final Reference reference;
  private final Journal journal;

  Examiner(Reference reference, Journal journal) {
    this.reference = reference;
    this.journal = journal;
  }

  /** Reads every value, and asks those of the other questions that are chosen. */
  void examine(Release release, BooleanSupplier chosen) {
    for (Type type : release.model().types()) {
      for (Question question : about(release, type)) {
        if (question.text().equals("getAll") || chosen.getAsBoolean()) {
          ask(release, type, question);
        }
      }
    }
  }

  void askOne(Release release, Dice dice) {
    Type type = dice.pick(release.model().types());
    ask(release, type, dice.pick(about(release, type)));
  }

  private List<Question> about(Release release, Type type) {
    List<Question> questions =
        new ArrayList<>(new Questions(release.model(), type, reference).all());
    questions.addAll(HistoryQuestions.about(type, reference));
    return questions;
  }

  private void ask(Release release, Type type, Question question) {
    // Meanwhile a pattern finds a child under its old value.
    if (type.patterns.stream()
        .anyMatch(
            pattern ->
                pattern.basisIn(type).equals(question.basis())
                    && reference.isWaiting(type, pattern.by().field()))) {
      return;
    }
    // Newer code keeps an older pattern's keys until it is finished, and then that code is gone.
    boolean mayBeIncomplete =
        reference.writers.stream()
            .filter(model -> model.revision() < release.revision())
            .anyMatch(older -> lacks(older, type.name, question));
    String text = "revision %d: %s.%s".formatted(release.revision(), type.name, question.text());
    journal.count("reads");
    try {
      assertThat(question.answer().apply(release)).as(text).isEqualTo(question.expected());
    } catch (DynaloomException refusal) {
      journal.note(text);
      journal.refused(type.name + "." + question.text(), refusal);
      new Refusals().may(mayBeIncomplete, BackfillIncompleteException.class).checkRefused(refusal);
    }
  }

  private boolean lacks(Model model, String type, Question question) {
    return model.find(type).isPresent()
        && new Questions(model, model.type(type), reference)
            .all().stream().noneMatch(its -> its.basis().equals(question.basis()));
  }
}
