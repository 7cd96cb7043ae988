package dev.dynaloom.tools.internal.compare;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.gson.Gson;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ChoicesTest {
  private static final String TABLE =
      """
      @Table(name = "wiki", entities = {Article.class, Author.class}) interface Wiki {}
      enum State { DRAFT, @Variant("L") LIVE }
      record Heading(long id, String title, String lead) {}
      @Entity @AccessPattern(name = "byMail", by = "mail") record Author(@Id long id, String mail) {}
      """;
  private static final String FIELDS =
      "@Id long id, String topic, String title, String lead, String body, State state, Instant at, @Nullable LocalDate due, OptionalInt stars, Optional<List<UUID>> links";
  private static final String WORKLOAD =
      """
      types:
        Article: {count: 1M, fields: {body: {size: 9 KB}, lead: {size: 1.5 KB}}}
      operations:
        Article.update: {rate: 10/s, changes: body}
        Article.list: {rate: 100/s, items: 20}
      """;
  private static final String LIST = "name = \"list\", by = \"topic\"";

  @TempDir Path folder;

  /** A model with one costly pattern, in which the annotation and a nested record are left open. */
  private record Case(
      String name,
      String fields,
      String annotation,
      String workload,
      List<Alternative.Kind> offered) {
    String source(String pattern, @Nullable String nested) {
      return TABLE
          + "@Entity "
          + pattern
          + " record Article("
          + fields
          + ") {"
          + Objects.requireNonNullElse(nested, "")
          + "}";
    }

    Branch in(Path folder) {
      return new Branch(folder)
          .model(source("@AccessPattern(" + annotation + ")", null))
          .workload("wiki", workload);
    }

    @Override
    public String toString() {
      return name;
    }
  }

  static Stream<Case> cases() {
    var own = Alternative.Kind.OWN_INDEX;
    var narrower = Alternative.Kind.NARROWER_RETURNS;
    var lookup = Alternative.Kind.LOOKUP_ROW;
    return Stream.of(
        new Case(
            "every option of a pattern",
            "@TenantField String org, " + FIELDS,
            "name = \"list\", by = {\"ignoreCase(topic)\", \"day(at)\"}, sortBy = \"desc(at)\", shards = 2, suppress = \"DL511\", when = \"state = LIVE and title != 'it''s \\\"|`'\"",
            WORKLOAD,
            List.of(own, narrower, lookup)),
        new Case(
            "a narrow index, provisioned",
            FIELDS,
            LIST + ", returns = Heading.class",
            WORKLOAD + "deployment: {billing: provisioned}",
            List.of(lookup)),
        new Case(
            "a lookup row", FIELDS, LIST + ", consistent = true", WORKLOAD, List.of(own, narrower)),
        new Case(
            "a scan",
            FIELDS,
            LIST + ", scan = true",
            WORKLOAD.replace("100/s", "1/h"),
            List.of(own, narrower, lookup)),
        new Case(
            "the table's own keys",
            "@Id " + FIELDS.replace("@Id long id, String topic", "String topic, @Id long id"),
            LIST,
            WORKLOAD,
            List.of(own, narrower)));
  }

  @ParameterizedTest
  @MethodSource("cases")
  void eachAnnotationCompilesAndCostsWhatWasPrinted(Case model) {
    Branch base = model.in(folder.resolve("base")).built();
    String billing = model.workload().contains("provisioned") ? "provisioned" : "onDemand";
    List<Alternative> alternatives = alternatives(base);

    assertThat(alternatives)
        .extracting(Alternative::kind)
        .containsExactlyInAnyOrderElementsOf(model.offered());
    for (Alternative alternative : alternatives) {
      Branch changed =
          base.fork(folder.resolve(alternative.kind().name()))
              .model(model.source(alternative.annotation(), alternative.declaration()));
      changed.goals().lock();
      changed.goals().report(false, base.reports());
      assertThat(changed.dollars("wiki", billing))
          .as("%s", alternative)
          .isEqualTo(alternative.meanwhile());
      assertThat(
              new Gson()
                  .fromJson(
                      changed.json("wiki").getAsJsonObject("comparison").get("backfill"),
                      BackfillPrice.class))
          .isEqualTo(alternative.backfill());

      changed.goals().finish();
      changed.goals().generate();
      assertThat(changed.dollars("wiki", billing))
          .as("%s", alternative)
          .isEqualTo(alternative.total());
      assertThat(alternative.difference())
          .isCloseTo(alternative.total() - base.dollars("wiki", billing), within(1e-9));
      if (alternative.declaration() != null) {
        assertThat(changed.compile()).isEmpty();
      }
    }
  }

  @Test
  void theMarkdownSaysWhatEachGivesUp() {
    Branch base = new Case("", FIELDS, LIST, WORKLOAD, List.of()).in(folder).built();

    assertThat(base.markdown("wiki"))
        .contains(
            "### Article.list: \\$1,070.21 a month in GSI1",
            "| A narrower returns | \\$216.18 | -\\$1,037.29 | \\$399.45 | up to \\$41.96, plus the scan of Author, for want of a count |",
            "`@AccessPattern(name = \"list\", by = \"topic\", returns = Article.ListSummary.class, ownIndex = true)`",
            "Results lack lead, body.",
            "Reads can be strongly consistent.",
            "Article.list reads its old keys until the backfill is complete; only consistent() must wait for that.")
        .doesNotContain("### Author.byMail");
  }

  @Test
  void noIndexIsOfferedToReadsThatMustBeConsistent() {
    String workload = WORKLOAD.replace("items: 20", "items: 20, consistent: true");
    Branch base =
        new Case("", FIELDS, LIST + ", consistent = true", workload, List.of()).in(folder).built();

    assertThat(alternatives(base)).isEmpty();
    assertThat(base.markdown("wiki"))
        .contains(
            "It can have no other index",
            "Its own index is ruled out. The build would fail with",
            "global indexes and aggregates always lag");
  }

  @Test
  void aWarningThatComesOrGoesIsNamed() {
    String busy =
        WORKLOAD
            .replace("10/s", "10/s, peak: 80/s")
            .replace("fields: {", "fields: {id: {hottest: 90%}, ");
    Branch indexed =
        new Case("", FIELDS, LIST, busy, List.of()).in(folder.resolve("indexed")).built();
    Branch scanned =
        new Case("", FIELDS, LIST + ", scan = true", WORKLOAD.replace("100/s", "1/h"), List.of())
            .in(folder.resolve("scanned"))
            .built();

    assertThat(alternatives(indexed))
        .filteredOn(each -> each.kind() == Alternative.Kind.LOOKUP_ROW)
        .singleElement()
        .satisfies(
            lookup ->
                assertThat(lookup.tradeOffs())
                    .anyMatch(text -> text.startsWith("It brings the warning DL518")));
    assertThat(alternatives(scanned).get(0).tradeOffs()).contains("It ends a warning DL514.");
  }

  @Test
  void beforeThereIsALockNothingNeedsABackfill() {
    Branch fresh = new Case("", FIELDS, LIST, WORKLOAD, List.of()).in(folder);
    fresh.goals().report(false);

    assertThat(alternatives(fresh))
        .hasSize(3)
        .allSatisfy(
            each -> {
              assertThat(each.backfill()).isNull();
              assertThat(each.meanwhile()).isEqualTo(each.total());
            });
  }

  @Test
  void withoutFiguresNothingIsCostly() {
    Branch base = new Case("", FIELDS, LIST, "", List.of()).in(folder).built();

    assertThat(choices(base)).isEqualTo(new Choices(List.of(), List.of()));
    assertThat(base.markdown("wiki")).doesNotContain("## Alternatives");
  }

  @Test
  void aBuildOfManyTypesTriesFewerPatternsThanTheReportGoal() {
    String idle =
        IntStream.range(0, 30)
            .mapToObj("@Entity record Idle%d(@Id long id) {}"::formatted)
            .collect(Collectors.joining());
    String listed =
        IntStream.range(0, 30).mapToObj("Idle%d.class, "::formatted).collect(Collectors.joining());
    Branch base =
        new Branch(folder)
            .model(
                TABLE.replace("entities = {", "entities = {" + listed)
                    + idle
                    + "@Entity @AccessPattern("
                    + LIST
                    + ") record Article("
                    + FIELDS
                    + ") {}")
            .workload("wiki", WORKLOAD + "  Author.byMail: 200/s");

    base.goals().generate();
    assertThat(choices(base).untried()).containsExactly("Author.byMail");
    assertThat(base.markdown("wiki"))
        .contains("untried to save time: Author.byMail. The goal 'report' tries more");
    base.goals().report(false);
    assertThat(choices(base).patterns())
        .extracting(CostlyPattern::name)
        .containsExactly("Article.list", "Author.byMail");
  }

  private static List<Alternative> alternatives(Branch branch) {
    assertThat(choices(branch).patterns())
        .extracting(CostlyPattern::name)
        .containsExactly("Article.list");
    return choices(branch).patterns().get(0).alternatives();
  }

  private static Choices choices(Branch branch) {
    return new Gson().fromJson(branch.json("wiki").get("alternatives"), Choices.class);
  }
}
