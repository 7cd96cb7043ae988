package dev.dynaloom.processor.internal.lock;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.processor.Models;
import dev.dynaloom.processor.internal.diagnostic.Diagnostics;
import dev.dynaloom.processor.internal.model.TableModel;
import dev.dynaloom.processor.internal.plan.Plan;
import dev.dynaloom.processor.internal.plan.Plans;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class LockReaderTest {
  private static final TableModel MODEL =
      Models.read(
          """
          @Table(name = "shop", entities = {User.class, Order.class}, edges = Follow.class, predicateCatalog = true) interface Shop {}
          enum Answer { NO, ON, Null }
          record Node(List<Node> children, Map<String, Answer> answers) {}
          record Brief(long customer) {}
          @Entity record User(@Id long id, @Unique String name, @Attribute(name = "a.b: #c") @Default("007\\n'\\r\\" é") String odd, Node tree) {}
          @Entity @AccessPattern(name = "byCustomer", by = "customer", when = "answer = NO", shards = 2, returns = Brief.class)
          @Aggregate(name = "sales", sum = "customer")
          record Order(@Id int number, long customer, Answer answer, @Ttl Instant expires) {}
          @Edge(predicate = "Follows", inverse = "FollowedBy", mirrored = true)
          record Follow(@From(User.class) long follower, @To(User.class) long followed, @Copy(via = "followed") @Nullable String name) {}
          """);
  private static final String LOCK = Plans.of(MODEL, null).lock().text();

  static Stream<Arguments> harmless() {
    return Stream.of(
        Arguments.of("as written", LOCK),
        Arguments.of("Windows line endings", LOCK.replace("\n", "\r\n")),
        Arguments.of("a byte order mark", "\uFEFF" + LOCK),
        Arguments.of("no last newline", LOCK.stripTrailing()),
        Arguments.of(
            "a document marker and comments", "---\n" + LOCK.replace("types:", "# ours\ntypes:")),
        Arguments.of("wider indents", LOCK.replaceAll("(?m)^( +)", "$1$1")),
        Arguments.of("quoted numbers", LOCK.replace("revision: 1", "revision: \"1\"")));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource
  void harmless(String name, String text) {
    LockUpdate update = Plans.of(MODEL, text).lock();

    assertThat(update.changes()).isEmpty();
    assertThat(update.settle(LockUpdate.Mode.GENERATE, new Diagnostics())).isEmpty();
  }

  static Stream<Arguments> damaged() {
    return Stream.of(
        Arguments.of("DL402", "merge conflict", LOCK.replace("types:", "<<<<<<< HEAD\ntypes:")),
        Arguments.of(
            "DL403", "has format 2", LOCK.replace("format: 1", "format: 2\nnovelty: true")),
        Arguments.of("DL401", "it is empty", ""),
        Arguments.of("DL401", "expected lines of the form", "just words"),
        Arguments.of("DL401", "not valid YAML", LOCK.replace("  User:", "\tUser:")),
        Arguments.of("DL401", "U+0000", LOCK.replace("format", "f\0o\0rmat")),
        Arguments.of("DL401", "cut short", LOCK.substring(0, LOCK.indexOf("  User:"))),
        Arguments.of("DL401", "'table' is there twice", LOCK + "table: other\n"),
        Arguments.of("DL401", "did you mean 'enforced'", LOCK.replace("enforced:", "enforcd:")),
        Arguments.of(
            "DL401", "must be a whole number", LOCK.replace("revision: 1", "revision: one")),
        Arguments.of("DL401", "\"lung\" is unknown", LOCK.replace("{id:long}", "{id:lung}")),
        Arguments.of(
            "DL401", "not made of its id", LOCK.replace("User#{id:long}", "User#{name:text}")),
        Arguments.of("DL401", "GSI1 is not listed", LOCK.replaceFirst("GSI1:", "GSI9:")),
        Arguments.of("DL401", "no aliases", "a: &a [1]\nb: [*a, *a]\n" + LOCK),
        Arguments.of("DL401", "nests at most 20", "a: " + "[".repeat(5000)),
        Arguments.of("DL401", "not valid YAML", "format: !!java.lang.ProcessBuilder [[x]]"),
        Arguments.of("DL401", "longer than", " ".repeat(LockFile.MAX_LENGTH + 1)));
  }

  @ParameterizedTest(name = "{0}: {1}")
  @MethodSource
  void damaged(String code, String words, String text) {
    Diagnostics diagnostics = new Diagnostics();

    assertThat(Plans.attempt(MODEL, text, diagnostics)).isEmpty();
    assertThat(diagnostics.all())
        .singleElement()
        .asString()
        .startsWith("t.lock.yaml")
        .contains("[" + code + "]", words);
  }

  @Test
  void namesTheDamagedLine() {
    Diagnostics diagnostics = new Diagnostics();

    Plans.attempt(MODEL, LOCK.replace("separator: '#'", "separator: '+'"), diagnostics);

    assertThat(diagnostics.all().get(0).location().line())
        .isEqualTo(LOCK.lines().toList().indexOf("separator: '#'") + 1);
  }

  @Test
  void noLostLineGoesUnnoticed() {
    List<String> lines = LOCK.lines().filter(line -> !line.startsWith("#")).toList();
    for (int i = 0; i < lines.size(); i++) {
      List<String> rest = new ArrayList<>(lines);
      String lost = rest.remove(i);
      Diagnostics diagnostics = new Diagnostics();

      Optional<Plan> plan = Plans.attempt(MODEL, String.join("\n", rest), diagnostics);

      assertThat(diagnostics.hasErrors() || !plan.orElseThrow().lock().changes().isEmpty())
          .as(lost)
          .isTrue();
    }
  }

  @Test
  void noChangedCharacterCrashesThePlanner() {
    Random random = new Random(1);
    int refused = 0;
    for (int i = 0; i < 400; i++) {
      StringBuilder text = new StringBuilder(LOCK);
      text.setCharAt(random.nextInt(text.length()), "x0 :{}[]#'\n-".charAt(random.nextInt(12)));
      refused += Plans.attempt(MODEL, text.toString(), new Diagnostics()).isEmpty() ? 1 : 0;
    }

    assertThat(refused).isBetween(100, 399);
  }
}
