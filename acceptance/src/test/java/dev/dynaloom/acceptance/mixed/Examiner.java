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
      List<Question> questions = new ArrayList<>(new Questions(type, reference).all());
      questions.addAll(HistoryQuestions.about(type, reference));
      for (Question question : questions) {
        if (question.text().equals("getAll") || chosen.getAsBoolean()) {
          ask(release, type, question);
        }
      }
    }
  }

  private void ask(Release release, Type type, Question question) {
    List<Integer> notKeptBy =
        reference.writers.stream()
            .filter(model -> model.find(type.name).filter(its -> !keeps(its, question)).isPresent())
            .map(Model::revision)
            .toList();
    // The manual says to stop asking a pattern one release before it is dropped.
    if (notKeptBy.stream().anyMatch(revision -> revision > release.revision())) {
      return;
    }
    String text = "revision %d: %s.%s".formatted(release.revision(), type.name, question.text());
    journal.count("reads");
    try {
      assertThat(question.answer().apply(release)).as(text).isEqualTo(question.expected());
    } catch (DynaloomException refusal) {
      journal.note(text);
      journal.record("  " + refusal.getClass().getSimpleName());
      new Refusals()
          .may(!notKeptBy.isEmpty(), BackfillIncompleteException.class)
          .checkRefused(refusal);
    }
  }

  private boolean keeps(Type type, Question question) {
    return new Questions(type, reference)
        .all().stream().anyMatch(its -> its.basis().equals(question.basis()));
  }
}
