package dev.dynaloom.processor.internal.generate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.processor.internal.lock.LockUpdate;
import dev.dynaloom.processor.internal.plan.Plans;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A user's text stays that text in generated Java, in its Javadoc and in the lock. */
class AwkwardTextTest {
  /** As it stands in the model's source. */
  private static final String AWKWARD =
      "a\\u2028b\\u2029\\u0085\\13\\f\\r\\n\\t\\1\\177 \\\\u000a \\\\\\u00e9 */ /* $L $$ @x <b> & \\\" \\ufeff\\uffff\\ud83d\\ude00 z";

  @Test
  void derivedKeys() throws ReflectiveOperationException {
    Generated generated =
        assertKept(
            """
            @Table(name = "notes", entities = Note.class) interface Notes {}
            record Inner(@Attribute(name = "i~") @Default("~") String text, int other) {}
            @Entity
            @AccessPattern(name = "byTopic", by = "topic", sortBy = "rank", when = "state = '~'")
            @AccessPattern(name = "scanned", scan = true, when = "state != '~'")
            @Aggregate(name = "ranks", by = "topic", sum = "rank")
            record Note(@Id @Attribute(name = "id~") long id, @Attribute(name = "t~") String topic,
                @Attribute(name = "r~") int rank, @Unique @Attribute(name = "u~") String code,
                @Default("~") String state, Inner inner) {}
            """);

    assertThat(generated.sources().values())
        .anyMatch(
            source ->
                source.contains("withDefault")
                    && source.contains("\"a\\u2028b\\u2029\\u0085\\u000b\\f\\r\\n\\t\\u0001"));
  }

  @Test
  void handMadeKeys() throws ReflectiveOperationException {
    assertKept(
        """
        @Table(name = "notes", entities = Note.class, partitionKey = "p~", sortKey = "s~", typeAttribute = "k~") interface Notes {}
        @Entity(type = "n~") @Keys(partition = "~#{owner}", sort = "~#{id}")
        @AccessPattern(name = "byOwner", by = "owner")
        record Note(@Id String owner, @Id String id) {}
        """);
  }

  @Test
  void emittersLeaveStringLiteralsToOnePlace() throws IOException {
    Path folder =
        Path.of(
            System.getProperty("dynaloom.checkout"),
            "processor/src/main/java",
            Code.class.getPackageName().replace('.', '/'));
    List<Path> emitters;
    try (Stream<Path> files = Files.list(folder)) {
      emitters = files.toList();
    }

    assertThat(emitters)
        .isNotEmpty()
        .allSatisfy(file -> assertThat(file).content().doesNotContain("$S"));
  }

  private static Generated assertKept(String model) throws ReflectiveOperationException {
    Generated generated = Generated.from(model.replace("~", AWKWARD));
    generated.assertSound();

    String lock = generated.plan().lock().text();
    LockUpdate again = Plans.of(generated.model(), lock.replace("\n", "\r\n")).lock();
    assertThat(again.changes()).isEmpty();
    assertThat(again.text()).isEqualTo(lock);
    return generated;
  }
}
