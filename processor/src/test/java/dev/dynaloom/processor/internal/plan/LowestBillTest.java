package dev.dynaloom.processor.internal.plan;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.internal.layout.IndexLayout;
import dev.dynaloom.processor.Models;
import dev.dynaloom.processor.internal.lock.LockChange;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LowestBillTest {
  private static final String WIKI =
      """
      @Table(name = "ttt", entities = {Article.class, Note.class}) interface T {}
      record Heading(String title) {}
      record Excerpt(String body) {}
      record Brief(String title) {}
      @Entity @AccessPattern(name = "headings", by = "topic", returns = Heading.class %s)
      record Article(@Id long id, String topic, String title, String body) {}
      @Entity @AccessPattern(name = "byAuthor", by = "author" %s)
      record Note(@Id long id, String author, String title, String body) {}
      """;
  private static final String TASKS =
      """
      @Table(name = "ttt", entities = Task.class) interface T {}
      enum State { OPEN, HELD, DONE }
      @Entity @AccessPattern(name = "first", by = "team", when = "%s") %s
      record Task(@Id long id, long team, @Nullable String owner, State state, int n) {}
      """;
  private static final String DONE =
      "@AccessPattern(name = \"second\", by = \"n\", when = \"state = DONE\")";

  private static Plan plan(String source, Plan before) {
    return Plans.of(Models.read(source), before.lock().text());
  }

  private static IndexLayout indexOf(Plan plan, String pattern) {
    return plan.layout().index(plan.layout().pattern(pattern).index());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {"''|2", ", returns = Excerpt.class|2", ", returns = Brief.class|1"})
  void aNarrowPatternSharesOnlyAnIndexThatDoesNotWidenIt(String other, int indexes) {
    Plan plan = Plans.of(WIKI.formatted("", other));

    assertThat(indexOf(plan, "Article.headings").included())
        .containsExactly("_type", "id", "title");
    assertThat(List.of(plan.indexCount().used(), plan.indexCount().lowerBound()))
        .containsExactly(indexes, 1);
  }

  @ParameterizedTest
  @CsvSource({"int n, 1", "String body, 2"})
  void narrowPatternsShareAKeyUnlessOneAddsALongField(String more, int indexes) {
    Plan plan =
        Plans.of(
            """
        @Table(name = "ttt", entities = A.class) interface T {}
        record Less(String title) {}
        record More(String title, %s) {}
        @Entity @AccessPattern(name = "less", by = "x", returns = Less.class) @AccessPattern(name = "more", by = "x", returns = More.class)
        record A(@Id long id, long x, String title, String body, int n) {}
        """
                .formatted(more));

    assertThat(plan.indexCount().used()).isEqualTo(indexes);
  }

  @ParameterizedTest
  @CsvSource({"18, 3, 2", "20, 3, 0", "1, 19, 19"})
  void whereTheQuotaIsShortSomeNarrowPatternsShareAfterAll(int whole, int narrow, int apart) {
    Plan plan = Plans.of(crowded(whole, narrow, 1));

    assertThat(plan.indexCount().used()).isEqualTo(20);
    assertThat(plan.layout().indexes())
        .filteredOn(index -> !index.included().isEmpty())
        .hasSize(apart);
  }

  @Test
  void keepingApartNeverExceedsTheProjectedAttributesNorWarns() {
    assertThat(Plans.findings(crowded(8, 8, 16))).isEmpty();
    assertThat(Plans.findings(crowded(1, 1, 25))).isEmpty();
    assertThat(Plans.of(crowded(8, 8, 16)).layout().indexes())
        .filteredOn(index -> !index.included().isEmpty())
        .hasSize(5);
  }

  @Test
  void ownIndexMovesALockedPatternOnceAndKeepsOthersOut() {
    Plan shared = Plans.of(WIKI.formatted("", "").replace(", returns = Heading.class", ""));
    Plan kept = plan(WIKI.formatted("", ""), shared);
    String owning = WIKI.formatted(", ownIndex = true", "");
    Plan moved = plan(owning, kept);
    Plan joined =
        plan(
            owning.replace(
                "@AccessPattern(name = \"headings\"",
                "@AccessPattern(name = \"again\", by = \"topic\", returns = Heading.class) @AccessPattern(name = \"headings\""),
            moved);

    assertThat(kept.layout().indexes()).isEqualTo(shared.layout().indexes()).hasSize(1);
    assertThat(indexOf(moved, "Article.headings").included())
        .containsExactly("_type", "id", "title");
    assertThat(Plans.query(moved, "Note.byAuthor")).isEqualTo(Plans.query(shared, "Note.byAuthor"));
    assertThat(moved.lock().changes().get(0).impact()).isEqualTo(LockChange.Impact.BACKFILL);
    assertThat(moved.layout().pattern("Article.headings").since()).containsKey("Article");
    assertThat(plan(owning, moved).lock().changes()).isEmpty();
    assertThat(plan(WIKI.formatted("", ""), moved).lock().changes()).isEmpty();
    assertThat(indexOf(joined, "Article.headings"))
        .isEqualTo(indexOf(moved, "Article.headings"))
        .isNotEqualTo(indexOf(joined, "Article.again"));
  }

  @Test
  void ownIndexCountsInTheBoundAndNeedsAGlobalIndex() {
    assertThat(
            Plans.of(WIKI.formatted("", ", returns = Brief.class, ownIndex = true"))
                .indexCount()
                .lowerBound())
        .isEqualTo(2);
    assertThat(Plans.findings(WIKI.formatted("", ", consistent = true, ownIndex = true")))
        .singleElement()
        .asString()
        .contains("DL236");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "state = OPEN|n|state = DONE|1", "state in (OPEN, HELD)|n|state = DONE|1",
            "state != DONE|n|state = DONE|1",
        "owner is absent|owner|''|1", "n = 1|team|n = 2|1", "state != OPEN|n|state != DONE|2",
        "state in (OPEN, HELD)|n|state != OPEN|2", "state = OPEN|team|n = 2|2"
      })
  void patternsShareAnIndexIfNoItemBelongsToBoth(
      String first, String by, String second, int indexes) {
    Plan plan =
        Plans.of(
            TASKS.formatted(
                first,
                "@AccessPattern(name = \"second\", by = \"%s\", when = \"%s\")"
                    .formatted(by, second)));

    assertThat(List.of(plan.indexCount().used(), plan.indexCount().lowerBound()))
        .containsOnly(indexes);
  }

  @Test
  void aLockedIndexKeepsEachOfItsKeysAndTakesNoMoreOfThatType() {
    Plan both = Plans.of(TASKS.formatted("state = OPEN", DONE));
    Plan fewer = plan(TASKS.formatted("state = OPEN", ""), both);
    Plan overlapping = plan(TASKS.formatted("state != OPEN", DONE), both);

    assertThat(both.lock().text()).contains("GSI1 (2):");
    assertThat(plan(TASKS.formatted("state = OPEN", DONE), both).lock().changes()).isEmpty();
    assertThat(fewer.layout().pattern("Task.first")).isEqualTo(both.layout().pattern("Task.first"));
    assertThat(fewer.lock().changes().get(0).what())
        .startsWith("Task no longer needs its keys in GSI1, Task#second#");
    assertThat(overlapping.layout().pattern("Task.second"))
        .isEqualTo(both.layout().pattern("Task.second"));
    assertThat(overlapping.layout().pattern("Task.first").index()).isEqualTo("GSI2");
    assertThat(plan(TASKS.formatted("state = OPEN", DONE), fewer).layout())
        .isEqualTo(both.layout());
    // Older code would take the new keys for stale ones of its own, and remove them.
    Plan finished = Plans.finish(Models.read(TASKS.formatted("state = OPEN", "")), fewer);
    assertThat(
            plan(TASKS.formatted("state = OPEN", DONE), finished)
                .layout()
                .pattern("Task.second")
                .index())
        .isEqualTo("GSI2");
  }

  /** One type with whole patterns and one with narrow ones, none of which can share a key. */
  private static String crowded(int whole, int narrow, int returned) {
    String fields = each(25, "long f%d", ", ");
    return "@Table(name = \"ttt\", entities = {A.class, B.class}) interface T {}\n"
        + "record Few("
        + each(returned, "long f%d", ", ")
        + ") {}\n"
        + each(whole, "@AccessPattern(name = \"p%1$d\", by = \"f%1$d\")", "\n")
        + "@Entity record A(@Id long id, "
        + fields
        + ") {}\n"
        + each(
            narrow, "@AccessPattern(name = \"p%1$d\", by = \"f%1$d\", returns = Few.class)", "\n")
        + "@Entity record B(@Id long id, String body, "
        + fields
        + ") {}\n";
  }

  private static String each(int count, String format, String between) {
    return IntStream.range(0, count)
        .mapToObj(format::formatted)
        .collect(Collectors.joining(between));
  }
}
