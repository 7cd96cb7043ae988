package dev.dynaloom.processor.internal.lock;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.processor.Models;
import dev.dynaloom.processor.internal.lock.LockChange.Impact;
import dev.dynaloom.processor.internal.plan.Plan;
import dev.dynaloom.processor.internal.plan.Plans;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Changes that look harmless on their own, and are not, given what is stored. */
class LockHistoryTest {
  private static final String BY_SIZE = "@AccessPattern(name = \"bySize\", by = \"size\")";
  private static final String TABLE_KEYS = "@Keys(partition = \"b#{id}\", sort = \"b\")";
  private static final String KEY_ONLY = ", @Attribute(keyOnly = true) String clerk";
  private static final String NEW_KEY_ONLY = ", @Attribute(keyOnly = true) @Nullable String clerk";

  @ParameterizedTest
  @ValueSource(
      strings = {
        "@AccessPattern(name = \"large\", by = \"size\", when = \"rank = 1\")",
        "@Aggregate(name = \"perRank\", by = \"rank\")",
        "@Aggregate(name = \"total\", sum = \"rank\")"
      })
  void aDefaultIsNotSafeWhereStoredRowsWereSelectedOrCountedWithoutIt(String reader) {
    String source = model(reader, ", @Nullable Integer rank");

    Plan plan = after(Plans.of(source), source.replace("@Nullable", "@Default(\"1\")"));

    assertThat(worst(plan).impact()).isEqualTo(Impact.BREAKING);
  }

  @Test
  void aDefaultIsNotSafeWhereAnIndexIsKeyedByTheAttributeItself() {
    String source =
        "@Table(name = \"ttt\", entities = Box.class) interface T {}"
            + " @Entity @Keys(partition = \"b#{id}\", sort = \"b\") record Box(@Id long id) {}";
    String indexed =
        source
            .replace(
                "Box.class",
                "Box.class, indexes = @Index(name = \"Colours\", partitionKey = \"colour\")")
            .replace(
                "@Entity",
                "@Entity @Keys(index = \"Colours\", partition = \"{colour}\") @AccessPattern(name = \"byColour\", by = \"colour\")")
            .replace("long id", "long id, @Default(\"red\") String colour");

    assertThat(worst(after(Plans.of(source), indexed)).impact()).isEqualTo(Impact.BREAKING);
  }

  @Test
  void anExpiryThatIsGoneIsRetiredUntilItComesBack() {
    String expiring = model("", ", @Ttl @Nullable Instant until");
    Plan lasting = after(Plans.of(expiring), model("", ""));

    assertThat(lasting.layout().type("Box").retired()).containsExactly("_ttl");
    assertThat(lasting.lock().changes()).anyMatch(c -> c.what().equals("Box no longer expires."));
    assertThat(after(lasting, expiring).layout().type("Box").retired()).isEmpty();
  }

  @Test
  void aTypeThatComesBackGoesOnFromItsLastRevision() {
    Plan second = after(Plans.of(model("", "")), model("", ", @Unique @Nullable String code"));
    Plan without = after(second, model("", "").replace("Box", "Crate"));

    Plan back = after(after(without, model("", "").replace("Box", "Crate")), model(BY_SIZE, ""));

    assertThat(back.layout().type("Box").stamp()).hasToString("3/3");
    assertThat(back.layout().pattern("Box.bySize").since()).isEqualTo(Map.of("Box", 3));
    assertThat(back.lock().changes())
        .anyMatch(c -> c.impact() == Impact.BREAKING && c.what().equals("Type Box is back."));
  }

  @Test
  void aFieldDoesNotTakeTheNameOfOneWhoseValuesAreStillStored() {
    Plan without = after(Plans.of(model("", ", String note")), model("", ""));

    Plan reused =
        after(after(without, model(BY_SIZE, "")), model(BY_SIZE, ", @Nullable Integer note"));

    assertThat(worst(reused)).asString().startsWith("breaking: Box.note is back.");
    assertThat(after(reused, model(BY_SIZE, ", @Nullable Integer note")).lock().changes())
        .isEmpty();
  }

  @Test
  void anOptionalSetWouldReadAStoredEmptyOneAsAbsent() {
    Plan required = Plans.of(model("", ", Set<String> tags"));

    Plan optional = after(required, model("", ", @Nullable Set<String> tags"));

    assertThat(worst(optional).impact()).isEqualTo(Impact.BREAKING);
  }

  @Test
  void droppingAnEnforcedEdgeSaysWhatBecomesOfItsNodes() {
    String linked =
        model("", "").replace("Box.class", "Box.class, edges = Holds.class")
            + " @Edge(predicate = \"Holds\") record Holds(@From(Box.class) long outer, @To(Box.class) long inner) {}";

    assertThat(worst(after(Plans.of(linked), model("", ""))).consequence())
        .contains("could not be deleted");
  }

  /** Otherwise a merge would give both one revision, and one backfill would pass for both. */
  @Test
  void twoBranchesThatReviseOneTypeWriteDifferentLinesInOnePlace() {
    Plan base = Plans.of(model("", ""));
    Plan indexed = after(base, model(BY_SIZE, ""));
    Plan lookedUp = after(base, model(BY_SIZE.replace(")", ", consistent = true)"), ""));

    assertThat(lineAfterRevision(indexed)).isNotEqualTo(lineAfterRevision(lookedUp));
  }

  @Test
  void anAggregateWaitsForTheRevisionThatGaveItItsFigures() {
    String counted = model("@Aggregate(name = \"total\")", "");
    String summed = counted.replace("\"total\"", "\"total\", sum = \"size\"");
    Plan second = after(Plans.of(model("", "")), counted);
    Plan third = after(second, summed);

    assertThat(List.of(Plans.of(counted), second, third, after(third, counted)))
        .extracting(plan -> plan.lock().text().replaceAll("(?s).*aggregates:", ""))
        .extracting(
            text -> text.lines().filter(line -> line.contains("since")).map(String::strip).toList())
        .containsExactly(List.of(), List.of("since: 2"), List.of("since: 3"), List.of("since: 3"));
  }

  @Test
  void theAggregateOfANewTypeWaitsToo() {
    String source = model("", "");
    String grown =
        source.replace("Box.class", "{Box.class, Sale.class}")
            + " @Entity @Aggregate(name = \"total\") record Sale(@Id long id) {}";

    Plan plan = after(Plans.of(source), grown);

    assertThat(worst(plan).impact()).isEqualTo(Impact.BACKFILL);
    assertThat(after(plan, grown).layout().aggregates())
        .singleElement()
        .satisfies(aggregate -> assertThat(aggregate.backfill()).containsEntry("Sale", 1));
  }

  @Test
  void aSetInAWrapperCouldNotReadAStoredEmptyOne() {
    Plan bare = Plans.of(model("", ", Set<String> tags"));

    Plan wrapped = after(bare, model("", ", Tags tags") + " record Tags(Set<String> all) {}");

    assertThat(worst(wrapped))
        .asString()
        .startsWith("breaking: Box.tags changes from set to wrapped set.");
  }

  @ParameterizedTest
  @CsvSource({"CLERK, C#{clerk}", "clerk, C#{clerk}", "CLERK, {clerk}"})
  void aKeyOnlyFieldDoesNotOutliveItsTemplate(String attribute, String template) {
    String source = adopted(attribute, "CLERK#{clerk}", KEY_ONLY);

    Plan plan = after(Plans.of(source), adopted(attribute, template, KEY_ONLY));

    assertThat(worst(plan)).asString().startsWith("breaking: The keys that hold Box.clerk change.");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          @Keys(index = "Two", partition = "t", sort = "{at:yyyyMMddHHmm}") |                                  | true
          @Keys(index = "Two", partition = "t", sort = "{at:yyyyMM}")       |                                  | false
          @AccessPattern(name = "p", by = "team", sortBy = "at")            |                                  | true
          @AccessPattern(name = "p", by = "team", sortBy = "desc(at)")      |                                  | false
          @AccessPattern(name = "p", by = "team", sortBy = "at") | @AccessPattern(name = "p", by = "id", sortBy = "at")   | false
          @AccessPattern(name = "p", by = "team", sortBy = "at") | @AccessPattern(name = "p", by = "note", sortBy = "at") | true
          @AccessPattern(name = "p", by = "team", sortBy = "at") | @AccessPattern(name = "p", by = "team", sortBy = "at", when = "team = 'a'") | true
          @AccessPattern(name = "p", by = "team", sortBy = "at", when = "team = 'a' and note is present") | @AccessPattern(name = "p", by = "team", sortBy = "at", when = "team = 'a'") | false
          @AccessPattern(name = "p", by = "team", sortBy = "at", when = "note is present") | @AccessPattern(name = "p", by = "note", sortBy = "at") | false
          """)
  void norDoesATimeOutliveTheKeyThatHoldsMostOfIt(String was, String is, boolean breaks) {
    String model =
        """
        @Table(name = "boxes", entities = Box.class, indexes = {
          @Index(name = "One", partitionKey = "G1", sortKey = "G2"),
          @Index(name = "Two", partitionKey = "H1", sortKey = "H2")}) interface Boxes {}
        @Entity @Keys(partition = "b#{id}", sort = "b")
        @Keys(index = "One", partition = "b", sort = "{at:yyyyMMdd}") %s
        record Box(@Id long id, String team, @Nullable String note, @Attribute(keyOnly = true) Instant at) {}
        """;

    Plan plan = after(Plans.of(model.formatted(was)), model.formatted(is == null ? "" : is));

    assertThat(String.valueOf(worst(plan)).startsWith("breaking: The keys that hold Box.at"))
        .as("%s", worst(plan))
        .isEqualTo(breaks);
  }

  @Test
  void aNewKeyOnlyFieldDoesNotTakeAStoredKey() {
    Plan plan =
        after(
            Plans.of(adopted("rank", "r#{size}", "")), adopted("rank", "r#{clerk}", NEW_KEY_ONLY));

    assertThat(worst(plan)).asString().startsWith("breaking: Box.clerk is new, and only in a key");
    assertThat(plan.layout().type("Box").stamp().floor()).isEqualTo(2);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          @AccessPattern(name = "p", by = "size")                    | 1
          @AccessPattern(name = "p", by = "size", consistent = true) | 2
          @History                                                   | 2
          """)
  void aNewKeyOnlyFieldShutsOutCodeThatWouldLeaveItOutOfOtherRows(String rows, int floor) {
    String version = ", @Version long version";
    String source =
        adopted("rank", "r#{clerk}", version + NEW_KEY_ONLY).replace("@Entity", "@Entity " + rows);

    Plan plan = after(Plans.of(model(rows + " " + TABLE_KEYS, version)), source);

    assertThat(worst(plan).impact()).isEqualTo(Impact.BACKFILL);
    assertThat(plan.layout().type("Box").stamp().floor()).isEqualTo(floor);
  }

  @ParameterizedTest
  @CsvSource({"at, 2", "day(at), 1"})
  void aFinerKeyShutsOutCodeThatWouldLeaveItStale(String sortBy, int floor) {
    String source = adopted("day", "{at:yyyyMMdd}", ", @Attribute(keyOnly = true) Instant at");
    String finer =
        source.replace(
            "@Entity",
            "@Entity @AccessPattern(name = \"p\", by = \"size\", sortBy = \"" + sortBy + "\")");

    Plan plan = after(Plans.of(source), finer);

    assertThat(plan.layout().type("Box").stamp().floor()).isEqualTo(floor);
    assertThat(after(plan, finer).lock().changes()).isEmpty();
  }

  @Test
  void aTimeThatIsNamedByItsBucketIsNoChange() {
    String source = adopted("due", "{day:yyyyMMdd}", ", LocalDate day");
    String lock = Plans.of(source).lock().text();
    String named = lock.replace("{day:date", "{day(day):date");

    assertThat(named).isNotEqualTo(lock);
    assertThat(Plans.of(Models.read(source), named).lock().changes()).isEmpty();
  }

  @Test
  void aLeavingKeyThatGoesEarlyMayCutATime() {
    String byTeam = "@AccessPattern(name = \"a\", by = \"team\", sortBy = \"at\") @Entity";
    String source =
        adopted("day", "{at:yyyyMMdd}", ", String team, @Attribute(keyOnly = true) Instant at");
    String moved = source.replace("@Entity", byTeam.replace("team", "size"));
    Plan leaving = after(Plans.of(source.replace("@Entity", byTeam)), moved);

    Plan plan = after(leaving, moved.replace(", String team", ""));

    assertThat(plan.lock().changes())
        .map(Object::toString)
        .anyMatch(change -> change.startsWith("caution: The keys that hold Box.at change."));
  }

  @Test
  void theKeyBesideAKeyOnlyFieldsCanBeBackfilled() {
    String source = adopted("clerk", "CLERK#{clerk}", KEY_ONLY);
    String sorted =
        source
            .replace("partitionKey = \"clerk\"", "partitionKey = \"clerk\", sortKey = \"rank\"")
            .replace("{clerk}\"", "{clerk}\", sort = \"a#{size}\"");

    Plan plan = after(Plans.of(sorted), sorted.replace("a#{size}", "b#{size}"));

    assertThat(worst(plan).impact()).isEqualTo(Impact.BACKFILL);
  }

  @Test
  void aFieldDoesNotTakeTheAttributeOfAKeyThatIsStillStored() {
    Plan indexed = Plans.of(adopted("state", "S#{size}", ""));
    String plain = model(TABLE_KEYS, "");
    String reusing = model(TABLE_KEYS, ", @Nullable Integer state");

    assertThat(List.of(after(indexed, reusing), after(after(indexed, plain), reusing)))
        .allSatisfy(
            plan ->
                assertThat(worst(plan))
                    .asString()
                    .startsWith("breaking: Box.state takes the attribute of an index key."));
  }

  @Test
  void leavingAnIndexThatIsKeyedByAFieldLeavesNothingToClear() {
    Plan indexed = Plans.of(adopted("clerk", "{clerk}", ", String clerk"));

    Plan plan = after(indexed, model(TABLE_KEYS, ", String clerk"));

    assertThat(worst(plan).impact()).isEqualTo(Impact.SAFE);
  }

  @Test
  void rowsDoNotComeToExpireByTheValuesOfARemovedField() {
    Plan without = after(Plans.of(model("", ", long until")), model("", ""));
    String expiring =
        model("", "").replace("Box.class", "{Box.class, Pass.class}, ttlAttribute = \"until\"")
            + " @Entity record Pass(@Id long id, @Ttl Instant until) {}";

    assertThat(worst(after(without, expiring)))
        .asString()
        .startsWith("breaking:")
        .contains("Stored rows of Box may still hold");
  }

  @Test
  void theEndsOfAnEdgeCannotChangePlacesUnderItsHandMadeKeys() {
    String source =
        """
      @Table(name = "ttt", entities = Box.class, edges = Holds.class, indexes = @Index(name = "Back", partitionKey = "SK", sortKey = "PK")) interface T {}
      @Entity @Keys(partition = "b#{id}", sort = "b") record Box(@Id long id) {}
      @Edge @Keys(partition = "b#{outer}", sort = "h#{inner}")
      record Holds(%s(Box.class) long outer, %s(Box.class) long inner) {}
      """;

    Plan plan = after(Plans.of(source.formatted("@From", "@To")), source.formatted("@To", "@From"));

    assertThat(worst(plan)).asString().startsWith("breaking: The ends of Holds change");
  }

  @Test
  void aPatternStaysWithItsLookupRowWhenALaterOneFitsItToo() {
    String older = "@AccessPattern(name = \"bySize\", by = \"size\", consistent = true)";
    String later =
        "@AccessPattern(name = \"byRank\", by = \"size\", sortBy = \"rank\", consistent = true)";
    String both = model(older + later, ", int rank");
    Plan accepted = after(Plans.of(model(older, ", int rank")), both);

    Plan rebuilt = after(accepted, both);

    assertThat(rebuilt.lock().changes()).isEmpty();
    assertThat(rebuilt.layout().pattern("Box.bySize").since()).isEmpty();
  }

  @Test
  void aCollectionStaysWithItsLookupRowThoughTheTableFitsItToo() {
    String source =
        model(
                "@AccessPattern(name = \"bySize\", by = \"id\", sortBy = \"size\", local = true)",
                ", @Id int part, @Id int piece")
            .replace(
                "interface T",
                "@ItemCollection(name = \"parts\", by = {\"id\", \"part\"}, consistent = true, members = @Member(Box.class)) interface T");

    assertThat(after(Plans.of(source), source).lock().changes()).isEmpty();
  }

  @Test
  void anIdInAnotherOrderMovesNoPatternIfItLeavesTheTablesKeys() {
    String patterns = BY_SIZE + "@AccessPattern(name = \"parts\", by = \"id\", sortBy = \"part\")";
    Plan first = Plans.of(model(patterns, ", @Id int part"));

    Plan reordered =
        after(first, model(patterns, "").replace("@Id long id", "@Id int part, @Id long id"));

    assertThat(Plans.keys(reordered)).isEqualTo(Plans.keys(first));
  }

  @Test
  void anIdInAnotherOrderIsBreakingIfThatOrderMadeTheTablesKeys() {
    Plan first = Plans.of(model("", ", @Id int part"));

    Plan reordered =
        after(first, model("", "").replace("@Id long id", "@Id int part, @Id long id"));

    assertThat(worst(reordered)).asString().startsWith("breaking: The id of Box changes");
  }

  @Test
  void aDefaultIsNotSafeWhereLinksHaveCopiedItsAbsence() {
    String source =
        model("", ", @Nullable String label").replace("Box.class", "Box.class, edges = Holds.class")
            + " @Edge(predicate = \"Holds\") record Holds(@From(Box.class) long outer, @To(Box.class) long inner, @Copy(via = \"inner\") Optional<String> label) {}";

    Plan plan = after(Plans.of(source), source.replace("@Nullable", "@Default(\"none\")"));

    assertThat(worst(plan)).asString().startsWith("breaking:").contains("repair()");
  }

  @ParameterizedTest
  @CsvSource({"@Attribute(asString = true) long, SAFE", "long, BREAKING"})
  void aNumberThatIsStoredAsAStringCanWidenIfItStaysOne(String type, Impact impact) {
    Plan narrow = Plans.of(model("", ", @Attribute(asString = true) int rank"));

    assertThat(worst(after(narrow, model("", ", " + type + " rank"))).impact()).isEqualTo(impact);
  }

  @Test
  void aRecursiveFieldCannotTurnToAnotherOfTheTypesAroundIt() {
    String source =
        model("", ", Folder top")
            + " record Folder(String name, List<Note> notes) {} record Note(int size, @Nullable Folder attached) {}";

    Plan plan = after(Plans.of(source), source.replace("Folder attached", "Note attached"));

    assertThat(worst(plan))
        .asString()
        .startsWith(
            "breaking: Box.top.notes[].attached changes from repeat of top to repeat of top.notes[].");
  }

  /** A type with hand-made keys, in one index that is keyed by {@code attribute}. */
  private static String adopted(String attribute, String template, String fields) {
    return model(TABLE_KEYS + " @Keys(index = \"Old\", partition = \"" + template + "\")", fields)
        .replace(
            "Box.class",
            "Box.class, indexes = @Index(name = \"Old\", partitionKey = \"" + attribute + "\")");
  }

  private static String model(String annotations, String fields) {
    return "@Table(name = \"ttt\", entities = Box.class) interface T {} @Entity "
        + annotations
        + " record Box(@Id long id, long size"
        + fields
        + ") {}";
  }

  private static Plan after(Plan before, String source) {
    return Plans.of(Models.read(source), before.lock().text());
  }

  private static LockChange worst(Plan plan) {
    return plan.lock().changes().get(0);
  }

  private static String lineAfterRevision(Plan plan) {
    List<String> lines = plan.lock().text().lines().map(String::strip).toList();
    return lines.get(lines.indexOf("revision: 2") + 1);
  }
}
