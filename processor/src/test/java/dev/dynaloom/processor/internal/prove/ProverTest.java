package dev.dynaloom.processor.internal.prove;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.internal.key.KeyTemplate;
import dev.dynaloom.internal.layout.Layout;
import dev.dynaloom.internal.layout.PatternLayout;
import dev.dynaloom.internal.layout.Placement;
import dev.dynaloom.processor.Models;
import dev.dynaloom.processor.internal.diagnostic.Diagnostics;
import dev.dynaloom.processor.internal.model.TableModel;
import dev.dynaloom.processor.internal.plan.Plan;
import dev.dynaloom.processor.internal.plan.Plans;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ProverTest {
  private static final String TWO =
      "@Table(name = \"ttt\", entities = {A.class, B.class}) interface T {}\n";
  private static final String ONE = "@Table(name = \"ttt\", entities = A.class) interface T {}\n";
  private static final String INDEXED =
      """
      @Table(name = "ttt", entities = A.class, indexes = @Index(name = "GSI1", partitionKey = "GP", sortKey = "GS"))
      interface T {}
      """;

  @Test
  void showsTheKeyAtWhichTwoTypesCollide() {
    assertThat(
            only(
                TWO
                    + """
        @Entity @Keys(partition = "u#{id}", sort = "{name}") record A(@Id long id, @Id String name) {}
        @Entity @Keys(partition = "u#{id}", sort = "count") record B(@Id String id) {}
        """))
        .startsWith("[DL301] B (u#{id} / count) and A (u#{id} / {name}) can collide")
        .contains("\"u#1\" / \"count\"");
  }

  @Test
  void findsAHandMadeKeyThatCollidesWithADerivedOne() {
    assertThat(
            only(
                TWO
                    + """
        @Entity record A(@Id long id) {}
        @Entity @Keys(partition = "A#{id}", sort = "A#{id}") record B(@Id String id) {}
        """))
        .startsWith("[DL301]")
        .contains("\"A#1\" / \"A#1\"");
  }

  @Test
  void findsATypeWhoseDerivedKeyIsThatOfAPredicate() {
    assertThat(
            only(
                """
        @Table(name = "ttt", entities = {Pred.class, A.class}, edges = E.class, predicateCatalog = true) interface T {}
        @Entity record Pred(@Id String id) {}
        @Entity record A(@Id long id) {}
        @Edge(predicate = "Knows", mirrored = true) record E(@From(A.class) long a, @To(A.class) long b) {}
        """))
        .startsWith("[DL301]")
        .contains("\"Pred#Knows\" / \"Pred#Knows\"");
  }

  @Test
  void reportsTwoEdgesWithTheSameKeysOnce() {
    assertThat(
            only(
                """
        @Table(name = "ttt", entities = {A.class, B.class}, edges = {E.class, F.class}) interface T {}
        @Entity record A(@Id long id) {}
        @Entity record B(@Id long id) {}
        @Edge(mirrored = true) record E(@From(A.class) long a, @To(B.class) long b) {}
        @Edge(mirrored = true) record F(@From(A.class) long a, @To(B.class) long b) {}
        """))
        .startsWith("[DL301]")
        .contains("Give an edge a predicate");
  }

  @Test
  void knowsThatARepeatedTemplateGivesOneKeyTwice() {
    assertThat(
            Plans.findings(
                TWO
                    + """
        @Entity @Keys(partition = "{id}", sort = "{id}") record A(@Id String id) {}
        @Entity @Keys(partition = "u#{user}", sort = "p#{post}") record B(@Id String user, @Id String post) {}
        """))
        .isEmpty();
  }

  @Test
  void knowsTheConstantsOfAnEnum() {
    assertThat(
            Plans.findings(
                TWO
                    + """
        enum Slot { HOME, WORK }
        @Entity @Keys(partition = "u#{id}", sort = "{slot}") record A(@Id long id, @Id Slot slot) {}
        @Entity @Keys(partition = "u#{id}", sort = "count") record B(@Id long id) {}
        """))
        .isEmpty();
  }

  @Test
  void admitsWhatItCanNeitherProveNorRefute() {
    assertThat(
            only(
                TWO
                    + """
        @Entity @Keys(partition = "k#{id}", sort = "k#{id}0") record A(@Id long id) {}
        @Entity @Keys(partition = "k#{id}", sort = "k#{id}00") record B(@Id long id) {}
        """))
        .startsWith("[DL310]");
  }

  @Test
  void showsTwoIdsWithOneKey() {
    assertThat(
            only(
                ONE
                    + """
        @Entity @Keys(partition = "hall", sort = "s{row}1{seat}") record A(@Id int row, @Id int seat) {}
        """))
        .startsWith("[DL302]")
        .contains("(row = 1, seat = 11) and (row = 11, seat = 1) both give the key \"s1111\"");
  }

  @Test
  void showsAPrefixThatTakesInAnotherType() {
    String source =
        TWO
            + """
        @Entity @Keys(partition = "o#{order}", sort = "sh{id}") @AccessPattern(name = "ofOrder", by = "order")
        record A(@Id String order, @Id long id) {}
        @Entity @Keys(partition = "o#{order}", sort = "shp#{id}") record B(@Id String order, @Id long id) {}
        """;

    assertThat(only(source))
        .startsWith(
            "[DL303] A.ofOrder reads the keys o#{order} / sh…, which also take in rows of B")
        .contains("\"o#a\" / \"shp#1\"");
    assertThat(Plans.access(Plans.of(source), "A.ofOrder").proved())
        .noneMatch(s -> s.contains("another kind"));
    assertThat(Plans.findings(source.replace("sh{id}", "sh#{id}"))).isEmpty();
  }

  @Test
  void countsRowsThatEnterAnIndexThroughTheirOwnAttributes() {
    assertThat(
            only(
                """
        @Table(name = "ttt", entities = {A.class, B.class}, indexes = @Index(name = "byMail", partitionKey = "mail"))
        interface T {}
        @Entity @Keys(partition = "a#{id}", sort = "a") @AccessPattern(name = "find", by = "mail")
        record A(@Id long id, String mail) {}
        @Entity record B(@Id long id, String mail) {}
        """))
        .startsWith("[DL303] A.find")
        .contains("rows of B");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "int              | {v}                 | \"10\" comes before \"9\"",
        "BigDecimal       | n#{v}               | \"n#10\" comes before \"n#9\"",
        "LocalDate        | {v:dd-MM-yyyy}      | \"01-01-2000\" comes before \"31-12-1999\"",
        "LocalDate        | {v:yyyy-M-dd}       | \"2021-10-01\" comes before \"2021-9-30\"",
        "LocalDate        | {v:yyMMdd}          | \"000101\" comes before \"991231\"",
        "String           | {v}#x               | \"a a#x\" comes before \"a#x\""
      })
  void showsTwoKeysThatAreOutOfOrder(String type, String template, String example) {
    assertThat(only(sortedBy(type, template)))
        .startsWith("[DL304] A.list sorts by v")
        .contains(example);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "int | {v:0000}#x",
        "String | p#{v}",
        "Instant | {v}#x",
        "UUID | {v}#x",
        "LocalDateTime | {v:yyyy-MM-dd'T'HH:mm:ss}#x",
        "LocalDate | {v:yyyyMMdd}"
      })
  void provesTheOrderOfSoundHandMadeKeys(String type, String template) {
    String source = sortedBy(type, template);

    assertThat(Plans.findings(source)).isEmpty();
    assertThat(Plans.access(Plans.of(source), "A.list").proved())
        .contains("Key order is the order of v.");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "Instant; {v}; second",
        "LocalDateTime; {v}; ",
        "LocalTime; {v}#x; ",
        "LocalTime; {v}/x; second",
        "LocalDateTime; {v}|x; minute",
        "LocalDate; {v}; "
      })
  void saysHowFarTheEnhancedClientsTimesSort(String type, String template, String unit) {
    String source = sortedBy(type, template).replace("entities", "enhancedClient = true, entities");
    Diagnostics diagnostics = new Diagnostics();

    Plan plan = Plans.attempt(Models.read(source), null, diagnostics).orElseThrow();

    assertThat(diagnostics.all()).isEmpty();
    assertThat(diagnostics.notes())
        .hasSize(unit == null ? 0 : 1)
        .allMatch(note -> note.text().contains("sorts by v to the " + unit + " only"));
    assertThat(Plans.access(plan, "A.list").proved())
        .contains("Key order is the order of v" + (unit == null ? "" : ", to the " + unit) + ".");
  }

  @Test
  void seesThatTheEnhancedClientsTimesCanMeetAFormat() {
    String source =
        TWO
            + """
      @Entity @Keys(partition = "x", sort = "{at}") record A(@Id Instant at) {}
      @Entity @Keys(partition = "x", sort = "{at:yyyy-MM-dd'T'HH:mm:ss'Z'}") record B(@Id Instant at) {}
      """;

    assertThat(Plans.findings(source)).isEmpty();
    assertThat(only(source.replace("entities", "enhancedClient = true, entities")))
        .startsWith("[DL301]");
  }

  @Test
  void aNumericSortKeyNeedsNoPadding() {
    assertThat(
            Plans.findings(
                sortedBy("int", "{v}").replace("entities", "numericKeys = \"SK\", entities")))
        .isEmpty();
  }

  @Test
  void showsThatANamedIndexSortsBySomethingElse() {
    String source =
        INDEXED
            + """
        @Entity @Keys(partition = "a#{id}", sort = "a") @Keys(index = "GSI1", partition = "c#{customer}", sort = "{status}#{day}")
        @AccessPattern(name = "recent", by = "customer", sortBy = "day", index = "GSI1")
        record A(@Id long id, String customer, String status, LocalDate day) {}
        """;

    assertThat(only(source))
        .startsWith(
            "[DL305] A.recent sorts by day, but in GSI1 the sort key {status}#{day} has status in that place")
        .contains("\"a#2025-01-01\" comes before \"b#1999-12-31\"");
    assertThat(Plans.findings(source.replace(", index = \"GSI1\")", ")")))
        .extracting(text -> text.substring(1, 6))
        .containsExactlyInAnyOrder("DL208", "DL211", "DL306");
  }

  @Test
  void showsTwoTimesThatAKeyCannotTellApart() {
    String source =
        INDEXED
            + """
        @Entity @Keys(partition = "a#{id}", sort = "a") @Keys(index = "GSI1", partition = "c#{customer}", sort = "{at:yyyy-MM-dd}")
        @AccessPattern(name = "recent", by = "customer", sortBy = "at")
        record A(@Id long id, String customer, Instant at) {}
        """;

    assertThat(only(source)).startsWith("[DL307]").contains("both give \"2021-01-0");
    assertThat(Plans.findings(source.replace("sortBy = \"at\"", "sortBy = \"day(at)\""))).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"scan = true", "suppress = \"DL211\""})
  void aBucketThatCannotReadAKeyLeavesItToOtherPatterns(String option) {
    String source =
        INDEXED
            + """
        @Entity @Keys(partition = "a#{id}", sort = "a") @Keys(index = "GSI1", partition = "c#{customer}", sort = "{due:yyyy-MM-dd}")
        @AccessPattern(name = "next", by = "customer", sortBy = "due", index = "GSI1")
        @AccessPattern(name = "dueOn", by = "day(due)", %s)
        record A(@Id long id, String customer, LocalDate due) {}
        """
                .formatted(option);

    assertThat(Plans.query(Plans.of(source), "A.next")).startsWith("GSI1: c#{customer}");
  }

  @Test
  void indexesThatShareAnAttributeShareItsBucket() {
    String source =
        """
        @Table(name = "ttt", entities = A.class, indexes = @Index(name = "GSI1", partitionKey = "team", sortKey = "SK")) interface T {}
        @Entity @Keys(partition = "a#{site}", sort = "{due:yyyy-MM-dd}#{id}")
        @AccessPattern(name = "next", by = "team", sortBy = "day(due)")
        record A(@Id String site, @Id LocalDate due, @Id String id, String team) {}
        """;

    assertThat(Plans.findings(source)).isEmpty();
  }

  @Test
  void showsThatACollectionDoesNotAskForThePieceOfATimeThatFollowsItsMembersLabels() {
    String source =
        """
        @Table(name = "ttt", entities = {A.class, B.class}, indexes = @Index(name = "GSI1", partitionKey = "P", sortKey = "S"))
        @ItemCollection(name = "then", by = "at", members = {@Member(A.class), @Member(B.class)}) interface T {}
        @Entity @Keys(partition = "a#{id}", sort = "a") @Keys(index = "GSI1", partition = "d#{at:yyyy-MM-dd}", sort = "a#{at:HH:mm:ss}#")
        record A(@Id long id, Instant at) {}
        @Entity @Keys(partition = "b#{id}", sort = "b") @Keys(index = "GSI1", partition = "d#{at:yyyy-MM-dd}", sort = "b#{at:HH:mm:ss}#")
        record B(@Id long id, Instant at) {}
        """;

    assertThat(Plans.findings(source)).anyMatch(finding -> finding.startsWith("[DL307]"));
    assertThat(Plans.findings(source.replaceAll("\"([ab])#(\\{at:HH:mm:ss})#", "\"$2#$1")))
        .noneMatch(finding -> finding.startsWith("[DL307]"));
  }

  @ParameterizedTest
  @CsvSource({"yyyy-MM-dd-HH, hour, false", "yyyy-MM-dd-hh, hour, true", "MM-dd, day, true"})
  void showsACollectionWhoseFormatMixesBuckets(String format, String bucket, boolean warns) {
    String source =
        """
        @Table(name = "ttt", entities = A.class, indexes = @Index(name = "GSI1", partitionKey = "P", sortKey = "S"))
        @ItemCollection(name = "then", by = "%s(at)", members = @Member(A.class)) interface T {}
        @Entity @Keys(partition = "a#{id}", sort = "a") @Keys(index = "GSI1", partition = "d#{at:%s}", sort = "a")
        record A(@Id long id, Instant at) {}
        """
            .formatted(bucket, format);

    assertThat(Plans.findings(source).stream().anyMatch(finding -> finding.startsWith("[DL307]")))
        .isEqualTo(warns);
  }

  @ParameterizedTest
  @CsvSource({"a, true", "{at:yyyy}, false"})
  void showsAProjectedPatternWhoseKeysMixBuckets(String sort, boolean warns) {
    String source =
        """
        @Table(name = "ttt", entities = A.class, indexes = @Index(name = "GSI1", partitionKey = "P", sortKey = "S", keysOnly = true)) interface T {}
        @Entity @Keys(partition = "a#{id}", sort = "a") @Keys(index = "GSI1", partition = "d#{at:MM-dd}", sort = "%s")
        @AccessPattern(name = "onDay", by = "day(at)", returns = Ref.class)
        record A(@Id long id, Instant at) {}
        record Ref(long id) {}
        """
            .formatted(sort);

    assertThat(Plans.findings(source).stream().anyMatch(finding -> finding.startsWith("[DL307]")))
        .isEqualTo(warns);
  }

  @Test
  void showsThatAnIndexIsCoarserThanAnId() {
    String source =
        INDEXED
            + """
        @Entity @Keys(partition = "a#{id}", sort = "{at:yyyy-MM-dd HH:mm}") @Keys(index = "GSI1", partition = "c#{customer}", sort = "{at:yyyy-MM-dd}")
        @AccessPattern(name = "recent", by = "customer", sortBy = "at")
        @AccessPattern(name = "ofId", by = "id", sortBy = "at")
        record A(@Id long id, @Id Instant at, String customer) {}
        """;

    assertThat(only(source)).startsWith("[DL307] A.recent");
  }

  @Test
  void showsThatATimeOfDayMatchesEveryDay() {
    String source =
        INDEXED
            + """
        @Entity @Keys(partition = "a#{id}", sort = "a") @Keys(index = "GSI1", partition = "c#{customer}", sort = "{at:HH:mm:ss}")
        @AccessPattern(name = "then", by = {"customer", "at"})
        record A(@Id long id, String customer, Instant at) {}
        """;

    assertThat(only(source)).startsWith("[DL307]").contains("both give \"23:59:59\"");
  }

  @Test
  void sortsByATimeOfDayWithinItsDay() {
    String source =
        INDEXED
            + """
        @Entity @Keys(partition = "a#{id}", sort = "a") @Keys(index = "GSI1", partition = "c#{customer}#{at:yyyy-MM-dd}", sort = "{at:HH:mm:ss}")
        @AccessPattern(name = "onDay", by = {"customer", "day(at)"}, sortBy = "at")
        record A(@Id long id, String customer, Instant at) {}
        """;

    assertThat(Plans.findings(source)).isEmpty();
    assertThat(only(source.replace("HH:mm:ss", "ss:mm:HH"))).startsWith("[DL304]");
  }

  @Test
  void showsAValueThatMatchesItsNeighbour() {
    assertThat(
            only(
                INDEXED
                    + """
        @Entity @Keys(partition = "a#{id}", sort = "a") @Keys(index = "GSI1", partition = "h#{hall}", sort = "{row}0{seat}")
        @AccessPattern(name = "inRow", by = {"hall", "row"})
        record A(@Id long id, String hall, int row, int seat) {}
        """))
        .startsWith("[DL308] A.inRow asks for one row");
  }

  @Test
  void warnsWhereAValueCouldImitateAGuard() {
    assertThat(
            only(
                """
        @Table(name = "ttt", entities = A.class, sortKey = "") interface T {}
        @Entity @Keys(partition = "{id}") record A(@Id String id, @Unique String mail) {}
        """))
        .startsWith("[DL309]")
        .contains("\"_unique#A#mail#\"");
  }

  @Test
  void guardsOfOneNamespaceMayCollide() {
    assertThat(
            Plans.findings(
                TWO
                    + """
        @Entity record A(@Id long id, @Unique(namespace = "mail") String mail) {}
        @Entity record B(@Id long id, @Unique(namespace = "mail") String address) {}
        """))
        .isEmpty();
  }

  @Test
  void noticesAPlanWhoseQueryWouldMissRows() {
    TableModel model =
        Models.read(
            ONE
                + "@Entity @AccessPattern(name = \"list\", by = \"p\") record A(@Id long p, @Id long v) {}");
    Plan plan = Plans.of(model, null);
    Layout good = plan.layout();
    Placement elsewhere =
        Placement.inTable(
            KeyTemplate.parse('#', "A#{p:long}"), KeyTemplate.parse('#', "A#1{v:long}"));
    PatternLayout wrong =
        PatternLayout.query("A.list", List.of("A"), elsewhere, List.of("p"), List.of());
    Layout bad =
        new Layout(
            good.table(),
            good.primary(),
            List.of(),
            "_type",
            null,
            false,
            good.types(),
            List.of(wrong),
            List.of(),
            List.of());
    Diagnostics diagnostics = new Diagnostics();

    Prover.prove(
        model,
        new Plan(bad, plan.accesses(), plan.indexCount(), plan.lock(), List.of()),
        diagnostics);

    assertThat(diagnostics.all()).singleElement().asString().contains("[DL311]", "\"A#0\"");
  }

  private static String sortedBy(String type, String template) {
    return ONE
        + "@Entity @Keys(partition = \"a#{p}\", sort = \"%s\") @AccessPattern(name = \"list\", by = \"p\", sortBy = \"v\")"
            .formatted(template)
        + " record A(@Id long p, @Id %s v) {}".formatted(type);
  }

  private static String only(String source) {
    List<String> findings = Plans.findings(source);
    assertThat(findings).hasSize(1);
    return findings.get(0);
  }
}
