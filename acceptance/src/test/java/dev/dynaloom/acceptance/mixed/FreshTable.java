package dev.dynaloom.acceptance.mixed;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.testsupport.Engine;
import dev.dynaloom.testsupport.Sandbox;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The reference's values, written to an empty table by the newest code alone. */
final class FreshTable {
  private FreshTable() {}

  static void assertAnswersAs(Release migrated, Reference reference) {
    try (Sandbox sandbox = Sandbox.open(Engine.MOTO)) {
      Release fresh = Release.open(migrated.build(), sandbox, new Wire(), reference.clock(), false);
      Reflect.call(fresh.table(), "createTable");
      List<Runnable> adoptions = new ArrayList<>();
      for (Type type : fresh.model().types()) {
        for (Key key : reference.liveKeys(type)) {
          Map<String, Object> value = reference.view(type, reference.live(key));
          value.replace(Field.VERSION.name(), 0L);
          if (type.parentOf(value) != null && type.field(Field.OWNER).nullable()) {
            // The parent may come later.
            Object owner = value.remove(Field.OWNER);
            Consumer<Object> change = changes -> Reflect.call(changes, Field.OWNER, owner);
            adoptions.add(() -> fresh.call(type.name, "update", fresh.javaKey(key), change));
          }
          fresh.call(type.name, type.isEdge() ? "link" : "create", fresh.javaValue(type, value));
        }
      }
      adoptions.forEach(Runnable::run);
      // The migrated table has just given the expected answers, so it is not asked again.
      for (Type type : fresh.model().types()) {
        for (Question question : new Questions(fresh.model(), type, reference).all()) {
          assertThat(withoutStamps(question.answer().apply(fresh)))
              .as("a fresh table: %s.%s", type.name, question.text())
              .isEqualTo(withoutStamps(question.expected()));
        }
      }
    }
  }

  private static Object withoutStamps(Object answer) {
    if (answer instanceof List<?> values) {
      values.stream()
          .filter(Map.class::isInstance)
          .forEach(
              value ->
                  Stream.of(Field.VERSION, Field.CREATED, Field.UPDATED)
                      .forEach(stamp -> Struct.entries(value).remove(stamp.name())));
    }
    return answer;
  }
}
