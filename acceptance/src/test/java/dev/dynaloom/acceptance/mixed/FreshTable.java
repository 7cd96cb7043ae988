package dev.dynaloom.acceptance.mixed;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.testsupport.Engine;
import dev.dynaloom.testsupport.Sandbox;
import java.util.List;
import java.util.Map;

/** The reference's values, written to an empty table by the newest code alone. */
final class FreshTable {
  private FreshTable() {}

  static void assertAnswersAs(Release migrated, Reference reference) {
    try (Sandbox sandbox = Sandbox.open(Engine.MOTO)) {
      Release fresh = Release.open(migrated.build(), sandbox, new Wire(), reference.clock(), false);
      Reflect.call(fresh.table(), "createTable");
      for (Type type : fresh.model().types()) {
        for (Key key : reference.liveKeys(type)) {
          Map<String, Object> value = reference.view(type, reference.live(key));
          value.replace(Field.VERSION.name(), 0L);
          fresh.call(type.name, type.isEdge() ? "link" : "create", fresh.javaValue(type, value));
        }
      }
      // The migrated table has just given the expected answers, so it is not asked again.
      for (Type type : fresh.model().types()) {
        for (Question question : new Questions(type, reference).all()) {
          assertThat(withoutVersions(question.answer().apply(fresh)))
              .as("a fresh table: %s.%s", type.name, question.text())
              .isEqualTo(withoutVersions(question.expected()));
        }
      }
    }
  }

  private static Object withoutVersions(Object answer) {
    if (answer instanceof List<?> values) {
      values.forEach(value -> Struct.entries(value).remove(Field.VERSION.name()));
    }
    return answer;
  }
}
