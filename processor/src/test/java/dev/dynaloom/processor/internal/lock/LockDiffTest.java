package dev.dynaloom.processor.internal.lock;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.internal.layout.PatternLayout;
import dev.dynaloom.internal.layout.Stamp;
import dev.dynaloom.processor.Models;
import dev.dynaloom.processor.internal.diagnostic.Diagnostic;
import dev.dynaloom.processor.internal.diagnostic.Diagnostics;
import dev.dynaloom.processor.internal.lock.LockChange.Impact;
import dev.dynaloom.processor.internal.model.Location;
import dev.dynaloom.processor.internal.model.TableModel;
import dev.dynaloom.processor.internal.plan.Plan;
import dev.dynaloom.processor.internal.plan.Plans;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class LockDiffTest {
  private static final String MODEL =
      """
      @Table(name = "shop", entities = {User.class, Order.class}, edges = Follow.class) interface Shop {}
      enum Status { OPEN, SHIPPED }
      record Address(String street, String city) {}
      sealed interface Payment {}
      record Card(String number, int digits) implements Payment {}
      record Cash() implements Payment {}
      @Entity record User(@Id long id, String name, @Nullable String nick, Address home) {}
      @Entity @AccessPattern(name = "byCustomer", by = "customer", sortBy = "at")
      record Order(@Id int number, long customer, Instant at, Status status, int total, Payment payment) {}
      @Edge(predicate = "Follows", enforced = false)
      record Follow(@From(User.class) long follower, @To(User.class) long followed) {}
      """;
  private static final String PATTERN =
      "@AccessPattern(name = \"byCustomer\", by = \"customer\", sortBy = \"at\")";
  private static final String BY_TOTAL = "@AccessPattern(name = \"byTotal\", by = \"total\")";
  private static final Plan FIRST = Plans.of(MODEL);

  static Stream<Arguments> changes() {
    return Stream.of(
        safe("String name,", "String name, @Nullable String bio,", "User.bio is new. It is absent"),
        safe(
            "String name,",
            "String name, @Default(\"0\") int karma,",
            "Stored rows read as its default"),
        safe("String name,", "String name, Set<String> tags,", "Stored rows read it as empty"),
        safe("String name,", "@Nullable String name,", "User.name becomes optional"),
        safe("@Nullable String nick", "@Default(\"\") String nick", "User.nick becomes required"),
        safe("SHIPPED", "SHIPPED, HELD", "Order.status gains HELD"),
        safe("int total", "long total", "Order.total changes from int to long"),
        safe("@Id int number", "@Id long number", "Order.number changes from int to long"),
        safe(
            "record Cash()",
            "record Gift(String code) implements Payment {} record Cash()",
            "Order.payment gains Gift"),
        safe("\"byCustomer\"", "\"ofCustomer\"", "Pattern Order.ofCustomer is new, and reads GSI1"),
        safe(
            PATTERN,
            PATTERN + "@AccessPattern(name = \"all\", by = \"customer\")",
            "Pattern Order.all is new"),
        Arguments.of(
            Impact.SAFE,
            MODEL.replace("Order.class},", "Order.class, Note.class},")
                + "@Entity @AccessPattern(name = \"p\", by = \"x\") record Note(@Id long id, long x) {}",
            "Type Note is new"),
        backfill(
            PATTERN,
            PATTERN + BY_TOTAL,
            "Order gets the keys Order#byTotal#{total} / Order#{number} in GSI2, for Order.byTotal"),
        safe(PATTERN, "", "Order no longer needs its keys in GSI1"),
        backfill("sortBy = \"at\"", "sortBy = \"at\", shards = 4", "shard(4)"),
        backfill(
            "sortBy = \"at\"", "sortBy = \"at\", consistent = true", "Order gets a lookup row"),
        backfill(
            "String name,",
            "@Unique String name,",
            "User gets a guard row, _unique#User#name#{name}"),
        backfill(
            "String name,",
            "@Unique(when = \"nick is absent\") String name,",
            "_unique where not (nick is present)"),
        backfill(
            "enforced = false",
            "enforced = false, mirrored = true, inverse = \"FollowedBy\"",
            "Follow gets a mirror row"),
        backfill("enforced = false", "enforced = true", "Follow becomes enforced"),
        backfill(
            PATTERN,
            PATTERN + "@Aggregate(name = \"sales\", sum = \"total\")",
            "Order.aggregate.sales is new"),
        breaking(
            "@Id int number, long customer",
            "@Id int number, @Id long customer",
            "The id of Order changes from [number] to [number, customer]"),
        breaking(
            "@Id int number", "@Id String number", "get, update and delete would not find them"),
        breaking(
            "String name,",
            "String fullName,",
            "If it was renamed to fullName, keep its stored name with @Attribute(name = \"name\")"),
        breaking("String city", "String town", "User.home.city is gone"),
        breaking(
            "int digits", "String digits", "Order.payment<Card>.digits changes from int to string"),
        breaking(
            "SHIPPED",
            "SENT",
            "Order.status loses SHIPPED. Stored rows that hold such a value could no longer be read"),
        breaking(
            "record Cash", "record Coins", "A renamed class keeps its stored name with @Variant"),
        breaking(
            "Order",
            "Purchase",
            "If it was renamed to Purchase, keep its stored name with type = \"Order\""),
        breaking("String name,", "String name, int karma,", "User.karma is new and required"),
        breaking("String name,", "String name, @Version long version,", "Give it @Default(\"1\")"),
        breaking("@Nullable String nick", "String nick", "User.nick becomes required"),
        breaking("\"Follows\"", "\"Likes\"", "The key of Follow changes"),
        breaking("enforced = false", "enforced = false, mirrored = true", "to a symmetric edge"),
        breaking("name = \"shop\"", "name = \"shop\", separator = '-'", "The separator changes"),
        breaking(
            "name = \"shop\"",
            "name = \"shop\", enhancedClient = true",
            "enhancedClient becomes true"),
        breaking("name = \"shop\"", "name = \"shop\", sortKey = \"sk\"", "The table's key changes"),
        breaking(
            PATTERN,
            PATTERN
                + "@AccessPattern(name = \"l\", by = \"number\", sortBy = \"total\", local = true)",
            "The local index LSI1 is new"));
  }

  @ParameterizedTest(name = "{0}: {2}")
  @MethodSource
  void changes(Impact impact, String source, String words) {
    List<LockChange> changes = after(FIRST, source).lock().changes();

    assertThat(changes.get(0).impact()).as(changes.toString()).isEqualTo(impact);
    assertThat(changes)
        .anyMatch(change -> change.impact() == impact && change.toString().contains(words));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "SHIPPED | SENT | Order | 2",
        "int total | Status total | Order | 2",
        "int digits | String digits | Order | 2",
        "String name, | String name, int karma, | User | 2",
        "@Nullable String nick | String nick | User | 2",
        "\"shop\" | \"shop\", typeAttribute = \"kind\" | User | 2",
        "String name, | '' | User | 1",
        "SHIPPED | SHIPPED, HELD | Order | 1",
        "int total | long total | Order | 1"
      })
  void aRevisionRisesIfStoredRowsMayNoLongerRead(String was, String is, String type, int revision) {
    String source = MODEL.replace(was, is);
    Plan plan = after(FIRST, source);

    assertThat(plan.layout().type(type).stamp().revision()).isEqualTo(revision);
    assertThat(after(plan, source).lock().changes()).isEmpty();
  }

  @Test
  void twoLayoutsOfOneRevisionHaveDifferentFingerprints() {
    Plan reverted = after(FIRST, MODEL.replace(PATTERN, PATTERN + BY_TOTAL));
    Plan next = finished(reverted, MODEL);
    List<String> first = reverted.layout().type("Order").stamp().fingerprints();

    assertThat(
            finished(FIRST, MODEL.replace(PATTERN, ""))
                .layout()
                .type("Order")
                .stamp()
                .fingerprints())
        .hasSize(1)
        .isNotEqualTo(first);
    assertThat(next.layout().type("Order").stamp().fingerprints())
        .hasSize(2)
        .startsWith(first.get(0));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "@Entity record Page(@Id long id, Part part) {} record Part(int a, int b NEW) {}"
            + "| when it writes part.",
        "@Entity record Page(@Id long id, List<Part> parts) {} record Part(int a, int b NEW) {}"
            + "| when it writes parts, and any older code does in a list element that it changes.",
        "@Entity record Page(@Id long id, Part part) {} record Part(int a, List<Part> b NEW) {}"
            + "| when it writes part, and any older code does in a list element that it changes.",
        "@Entity @History(drafts = true) record Page(@Id long id, @Version long version NEW) {}"
            + "| when it puts or commits a draft."
      })
  void aFieldThatOlderCodeCanEraseIsAllowedButNotCalledSafe(String types, String words) {
    String source = "@Table(name = \"site\", entities = Page.class) interface Site {}" + types;
    LockUpdate update =
        after(Plans.of(source.replace("NEW", "")), source.replace("NEW", ", @Nullable String note"))
            .lock();
    Diagnostics diagnostics = new Diagnostics();

    assertThat(update.changes())
        .singleElement()
        .asString()
        .startsWith("caution:")
        .contains("Code built with Dynaloom 0.1.0 erases it " + words);
    assertThat(update.settle(LockUpdate.Mode.GENERATE, diagnostics)).isPresent();
    assertThat(diagnostics.all()).isEmpty();
  }

  @Test
  void renamesThatKeepTheStoredNameChangeNothing() {
    String renamed =
        MODEL
            .replace("String name,", "@Attribute(name = \"name\") String fullName,")
            .replace("Order", "Purchase")
            .replace("@Entity @AccessPattern", "@Entity(type = \"Order\") @AccessPattern")
            .replace("Address", "Place")
            .replace("int total", "Cents total")
            .concat("record Cents(int value) {}");

    assertThat(after(FIRST, renamed).lock().changes()).isEmpty();
  }

  @Test
  void aNewPatternWaitsForTheRevisionThatAddedIt() {
    Plan second = after(FIRST, MODEL.replace(PATTERN, PATTERN + BY_TOTAL));
    Plan third =
        after(
            second,
            MODEL
                .replace(PATTERN, PATTERN + BY_TOTAL)
                .replace("Status status", "@Unique Status status"));

    assertThat(second.layout().type("Order").stamp()).hasToString("2");
    assertThat(second.layout().type("User").stamp()).isEqualTo(Stamp.FIRST);
    assertThat(third.layout().type("Order").stamp()).hasToString("3/3");
    assertThat(third.layout().pattern("Order.byTotal").since()).isEqualTo(Map.of("Order", 2));
    assertThat(third.layout().pattern("Order.byCustomer").since()).isEmpty();
    assertThat(third.layout().type("Order").row("Order.unique.status").since()).isEqualTo(3);
  }

  @Test
  void anotherConditionOnAGuardOrAnAggregateWaitsForABackfill() {
    String plain =
        MODEL
            .replace("int total", "@Unique(when = \"\") int total")
            .replace(PATTERN, PATTERN + "@Aggregate(name = \"n\", when = \"\")");

    Plan plan = after(Plans.of(plain), plain.replace("when = \"\"", "when = \"status = OPEN\""));

    assertThat(plan.layout().type("Order").stamp()).hasToString("2/2");
    assertThat(plan.layout().type("Order").row("Order.unique.total").since()).isEqualTo(2);
    assertThat(plan.layout().aggregates().get(0).since()).isEqualTo(2);
  }

  @Test
  void aNewSumOfARequiredFieldBreaksGroupsWhoseItemsHaveExpired() {
    String lasting = MODEL.replace(PATTERN, PATTERN + "@Aggregate(name = \"n\")");
    String expiring = lasting.replace("Instant at,", "Instant at, @Ttl Instant until,");
    String optional = expiring.replace("int total", "@Nullable Integer total");

    assertThat(impactsOfANewSum(expiring))
        .containsExactlyInAnyOrder(LockChange.Impact.BACKFILL, LockChange.Impact.BREAKING);
    assertThat(impactsOfANewSum(lasting)).containsExactly(LockChange.Impact.BACKFILL);
    assertThat(impactsOfANewSum(optional)).containsExactly(LockChange.Impact.BACKFILL);
  }

  private static List<LockChange.Impact> impactsOfANewSum(String model) {
    return after(Plans.of(model), model.replace("name = \"n\"", "name = \"n\", sum = \"total\""))
        .lock()
        .changes()
        .stream()
        .map(LockChange::impact)
        .toList();
  }

  @Test
  void aNewCopyShutsOutOldWritersOfTheEdgeAndOfItsNode() {
    String enforced = MODEL.replace("enforced = false", "enforced = true");
    Plan plan =
        after(
            Plans.of(enforced),
            enforced.replace(
                "long followed", "long followed, @Copy(via = \"followed\") @Nullable String name"));

    assertThat(plan.layout().type("Follow").stamp()).hasToString("2/2");
    assertThat(plan.layout().type("User").stamp()).hasToString("2/2");
    assertThat(plan.lock().changes())
        .extracting(LockChange::what)
        .containsExactly(
            "Follow.name now copies User.name.",
            "Follow shuts older code out.",
            "User shuts older code out.");
  }

  @Test
  void aNewRequiredCopyBreaksTheReadsOfStoredLinks() {
    String enforced = MODEL.replace("enforced = false", "enforced = true");
    Plan plan =
        after(
            Plans.of(enforced),
            enforced.replace(
                "long followed",
                "long followed, @Copy(via = \"followed\") @Attribute(name = \"to.name\") String name"));

    assertThat(plan.lock().changes())
        .first()
        .asString()
        .startsWith("breaking:")
        .contains("reading them would fail", "make it optional");
  }

  @Test
  void anEdgeThatBecomesEnforcedRemembersWhen() {
    String enforced = MODEL.replace("enforced = false", "enforced = true");
    Plan plan = after(after(FIRST, enforced), enforced);

    assertThat(plan.lock().changes()).isEmpty();
    assertThat(plan.layout().type("Follow").stamp()).hasToString("2/2");
    assertThat(plan.layout().type("Follow").references().get(0).countedSince()).isEqualTo(2);
  }

  @Test
  void anAddedMirrorTakesOverTheReverseListing() {
    Plan plan =
        after(
            FIRST,
            MODEL.replace(
                "enforced = false", "enforced = false, mirrored = true, inverse = \"FollowedBy\""));

    assertThat(Plans.query(plan, "Follow.to"))
        .isEqualTo("table: User#{followed} / Pred#FollowedBy#User#{follower}");
    assertThat(plan.layout().pattern("Follow.to").since()).isEqualTo(Map.of("Follow", 2));
    assertThat(plan.layout().pattern("Follow.from").since()).isEmpty();
    assertThat(plan.layout().pattern("Follow.to").standIns())
        .extracting(PatternLayout::index)
        .containsExactly("GSI1");
  }

  @Test
  void aDroppedPatternsIndexIsUsedAgainOnlyByALaterChange() {
    String replaced = MODEL.replace(PATTERN, BY_TOTAL);
    Plan dropped = finished(FIRST, MODEL.replace(PATTERN, ""));
    Plan reused = after(dropped, replaced);

    assertThat(Plans.query(after(FIRST, replaced), "Order.byTotal")).startsWith("GSI2");
    assertThat(dropped.layout().type("Order").retired()).containsExactly("GSI1PK", "GSI1SK");
    assertThat(Plans.query(reused, "Order.byTotal")).startsWith("GSI1");
    assertThat(reused.layout().type("Order").retired()).isEmpty();
    assertThat(reused.layout().pattern("Order.byTotal").since()).isEqualTo(Map.of("Order", 3));
    assertThat(reused.lock().changes().get(0).consequence()).contains("a dropped pattern's keys");
  }

  @Test
  void theLockCanCostAnIndexAndSaysSo() {
    String source =
        "@Table(name = \"ttt\", entities = A.class) interface T {} @Entity record A(@Id long p, @Id long q) {}";
    Plan plan =
        after(
            Plans.of(source),
            source.replace("@Entity", "@Entity @AccessPattern(name = \"byP\", by = \"p\")"));

    assertThat(Plans.keys(plan))
        .containsExactly("A: A#{p}#{q} / A#{p}#{q}", "A GSI1: A#byP#{p} / A#{q}");
    assertThat(plan.indexCount().lowerBound()).isZero();
    assertThat(plan.indexCount().explanation())
        .contains("The lock keeps stored keys where they are");
  }

  @Test
  void aNewTypeJoinsALockedPartitionWithoutABackfill() {
    Plan plan =
        after(
            FIRST,
            MODEL
                    .replace("Order.class},", "Order.class, Line.class},")
                    .replace(
                        "interface Shop",
                        "@ItemCollection(name = \"details\", by = \"number\", members = {@Member(Order.class), @Member(Line.class)}) interface Shop")
                + "@Entity record Line(@Id int number, @Id int position) {}");

    assertThat(Plans.keys(plan)).contains("Line: Order#{number} / Order.Line#{position}");
    assertThat(plan.lock().changes()).allMatch(change -> change.impact() == Impact.SAFE);
  }

  @ParameterizedTest
  @CsvSource({
    "GENERATE, same, , false",
    "GENERATE, absent, , true",
    "GENERATE, safe, , true",
    "GENERATE, backfill, DL406, false",
    "GENERATE, breaking, DL407, false",
    "VALIDATE, same, , false",
    "VALIDATE, absent, DL404, false",
    "VALIDATE, safe, DL405, false",
    "VALIDATE, breaking, DL407, false",
    "ACCEPT, same, , false",
    "ACCEPT, backfill, , true",
    "ACCEPT, breaking, , true",
    "FINISH, same, , false",
    "FINISH, safe, , true",
    "FINISH, backfill, DL406, false",
    "FINISH, breaking, DL407, false"
  })
  void eachModeWritesOnlyWhatItMay(
      LockUpdate.Mode mode, String situation, String code, boolean writes) {
    List<LockChange> changes =
        Stream.of(Impact.values())
            .filter(i -> i.label().equals(situation))
            .map(i -> new LockChange(i, "What.", "So.", Location.NONE))
            .toList();
    LockUpdate update =
        new LockUpdate(
            new LockFile("t.lock.yaml", situation.equals("absent") ? null : "old"),
            "new",
            changes,
            List.of());
    Diagnostics diagnostics = new Diagnostics();

    assertThat(update.settle(mode, diagnostics))
        .isEqualTo(writes ? Optional.of("new") : Optional.empty());
    assertThat(diagnostics.all())
        .extracting(Diagnostic::code)
        .isEqualTo(code == null ? List.of() : List.of(code));
  }

  private static Plan after(Plan before, String source) {
    return Plans.of(Models.read(source), before.lock().text());
  }

  private static Plan finished(Plan before, String source) {
    TableModel model = Models.read(source);
    return Plans.finish(model, Plans.of(model, before.lock().text()));
  }

  private static Arguments safe(String from, String to, String words) {
    return Arguments.of(Impact.SAFE, MODEL.replace(from, to), words);
  }

  private static Arguments backfill(String from, String to, String words) {
    return Arguments.of(Impact.BACKFILL, MODEL.replace(from, to), words);
  }

  private static Arguments breaking(String from, String to, String words) {
    return Arguments.of(Impact.BREAKING, MODEL.replace(from, to), words);
  }
}
