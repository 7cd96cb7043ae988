package dev.dynaloom.acceptance.mixed;

import dev.dynaloom.runtime.HistoryEntry;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Questions about versions and drafts, which a freshly built table would not have. */
final class HistoryQuestions {
  private HistoryQuestions() {}

  static List<Question> about(Type type, Reference reference) {
    List<Question> questions = new ArrayList<>();
    for (Key key : type.has(Type.Trait.HISTORY) ? Key.all(type) : List.<Key>of()) {
      Item item = reference.item(key);
      List<Item.Version> versions =
          item.history.values().stream()
              .filter(version -> reference.unlessExpired(version.value()) != null)
              .toList();
      questions.add(
          question(
              type,
              "history(" + key + ")",
              release ->
                  Reflect.call(release.call(type.name, "history", release.javaKey(key)), "list"),
              versions));
      if (reference.unlessExpired(item.draft) != null) {
        questions.add(
            question(
                type,
                "newest(" + key + ")",
                release -> release.call(type.name, "newest", release.javaKey(key)),
                List.of(new Item.Version(HistoryEntry.Kind.DRAFT, item.draft))));
      }
    }
    return questions;
  }

  private static Question question(
      Type type, String text, Function<Release, Object> read, List<Item.Version> expected) {
    return new Question(
        "main rows",
        text,
        release ->
            ((List<?>) Reflect.plain(read.apply(release)))
                .stream()
                    .map(Struct::entries)
                    .map(
                        entry ->
                            List.of(entry.get("kind"), type.withoutDerived(entry.get("value"))))
                    .toList(),
        expected.stream()
            .map(version -> List.of(version.kind().name(), type.struct().view(version.value())))
            .toList());
  }
}
