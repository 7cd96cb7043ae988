package dev.dynaloom.processor.internal.lock;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.dynaloom.internal.layout.Layout;
import dev.dynaloom.internal.layout.PatternLayout;
import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.internal.layout.TypeLayout.Trait;
import dev.dynaloom.internal.layout.UpgradeLayout;
import dev.dynaloom.internal.rows.UpgradeReads;
import dev.dynaloom.processor.internal.lock.LockUpdate.Mode;
import dev.dynaloom.processor.internal.plan.Plan;
import dev.dynaloom.processor.internal.plan.Plans;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** An upgrade's way through the lock. */
class UpgradeLockTest {
  private static final String BY_NAME = "@AccessPattern(name = \"named\", by = \"name\")";
  private static final String BY_CITY =
      "@AccessPattern(name = \"inCity\", by = \"city\", returns = Card.class)";

  private final Succession project = new Succession();

  @Test
  void aSplitKeepsTheOldFormUntilItIsFinished() {
    project.accept(plain("String name", ""));
    String split = upgraded("String first, String last", "String name", "");

    assertThat(project.errors(Mode.GENERATE, split))
        .contains("DL406", "[name] to [first, last]")
        .doesNotContain("DL407");
    TypeLayout open = project.accept(split).layout().type("Person");
    assertThat(open.upgrades())
        .containsExactly(
            new UpgradeLayout(
                List.of("first", "last"), List.of("name"), List.of(), "digest2_88ec", 2));
    assertThat(open.stamp()).hasToString("2");
    assertThat(project.finish(split).layout().type("Person")).isEqualTo(open);

    String done = plain("String first, String last", "");
    assertThat(project.errors(Mode.ACCEPT, done)).contains("DL408", "-Adynaloom.lock=finish");
    TypeLayout finished = project.finish(done).layout().type("Person");
    assertThat(finished.stamp()).hasToString("3/2");
    assertThat(finished.oldestReadable()).isEqualTo(2);
    assertThat(finished.retired())
        .containsExactly("digest2_88ec", "name")
        .isEqualTo(finished.having(Trait.SUPERSEDED));
    assertThat(
            project.errors(
                Mode.GENERATE, plain("String first, String last, @Nullable String name", "")))
        .contains("Person.name is back");
  }

  @Test
  void anotherMistakeDoesNotMakeARetypedFieldLookWrong() {
    project.accept(plain("int name", ""));
    String mistake = "@AccessPattern(name = \"odd\", by = \"id\", when = \"id > 0\")";

    assertThat(project.errors(Mode.ACCEPT, upgraded("String name", "int name", mistake)))
        .contains("DL113")
        .doesNotContain("DL165");
  }

  @Test
  void aResultNeverTakesAnAttributeThatTheReleaseBeforeRemoves() {
    String split = upgraded("String first, String last", "String name", "");
    project.accept(plain("String name", ""));
    project.accept(split);
    project.accept(plain("String name", ""));

    assertThat(attributes(project.accept(split)))
        .contains("first_v2", "last_v2")
        .doesNotContain("first", "last");
    assertThat(attributes(project.accept(split))).contains("first_v2", "last_v2");

    project.finish(plain("String first, String last", ""));
    assertThat(attributes(project.accept(upgraded("String name", "String first, String last", ""))))
        .contains("name_v2", "first_v2", "last_v2")
        .doesNotContain("name");
  }

  @Test
  void aRetypedFieldKeepsItsNewNameAndCanBeRetypedAgainOrTakenBack() {
    project.accept(plain("String name", BY_NAME));

    Plan retyped = project.accept(upgraded("long name", "String name", BY_NAME));
    assertThat(Plans.query(retyped, "Person.named")).contains("{name_v2}");
    assertThat(retyped.leaving())
        .singleElement()
        .satisfies(each -> assertThat(each.keys().inputs()).contains("name"));
    assertThat(retyped.lock().changes().toString()).contains("Person.named is refused until");
    assertThat(attributes(project.finish(plain("long name", BY_NAME))))
        .containsExactly("id", "city", "name_v2");

    assertThat(attributes(project.accept(upgraded("UUID name", "long name", BY_NAME))))
        .containsExactly("id", "city", "name_v3", "name_v2", "digest4_7fcc");
    assertThat(project.errors(Mode.GENERATE, plain("long name", BY_NAME)))
        .contains("DL406", "goes back")
        .doesNotContain("DL407");
    Plan back = project.accept(plain("long name", BY_NAME));
    assertThat(attributes(back)).containsExactly("id", "city", "name_v2");
    assertThat(back.layout().pattern("Person.named").since()).isEqualTo(Map.of("Person", 2));
    assertThat(back.layout().type("Person").retired()).contains("name_v3", "digest4_7fcc");
  }

  @Test
  void aNarrowPatternThatReturnsAnUpgradedFieldGetsNewKeysAndFetchesMeanwhile() {
    project.accept(plain("String name", BY_CITY) + "record Card(String name) {}");

    Layout layout =
        project
            .accept(upgraded("long name", "String name", BY_CITY) + "record Card(long name) {}")
            .layout();

    assertThat(layout.index(layout.pattern("Person.inCity").index()).included())
        .contains("name_v2");
    assertThat(layout.pattern("Person.inCity").standIns())
        .extracting(PatternLayout::index, PatternLayout::fetches)
        .containsExactly(tuple("GSI1", true));
  }

  @Test
  void anIndexThatProjectsTheNewFieldForAnotherTypeIsNotTrustedWithIt() {
    String pets =
        "@Entity @AccessPattern(name = \"inCity\", by = \"city\", returns = Tag.class) record Pet(@Id long id, String city, String first) {} record Tag(String first) {}";
    UnaryOperator<String> withPets =
        source -> source.replace("= Person.class", "= {Person.class, Pet.class}") + pets;
    project.accept(withPets.apply(plain("String name", BY_CITY)) + "record Card(long id) {}");

    PatternLayout pattern =
        project
            .accept(
                withPets.apply(upgraded("String first", "String name", BY_CITY))
                    + "record Card(String first) {}")
            .layout()
            .pattern("Person.inCity");

    assertThat(pattern.since()).isEqualTo(Map.of("Person", 2));
    assertThat(pattern.standIns())
        .extracting(PatternLayout::index, PatternLayout::fetches)
        .containsExactly(tuple(pattern.index(), true));
  }

  @Test
  void keysThatAreMadeOfAnOldFieldLeaveThoughTheyCouldStillServe() {
    String inCity = "@AccessPattern(name = \"inCity\", by = \"city\"%s)";
    project.accept(plain("String name", inCity.formatted(", sortBy = \"name\"")));

    Plan plan = project.accept(upgraded("String first", "String name", inCity.formatted("")));

    assertThat(plan.layout().pattern("Person.inCity").standIns()).hasSize(1);
    assertThat(project.finish(plain("String first", inCity.formatted(""))).layout().indexes())
        .hasSize(1);
  }

  @Test
  void adoptedRowsAreBehindAnUpgradeThatTheFirstLockHas() {
    TypeLayout type =
        project
            .accept(
                upgraded("long name", "String name", "@Keys(partition = \"p#{id}\", sort = \"p\")"))
            .layout()
            .type("Person");

    assertThat(type.upgrades())
        .extracting(UpgradeLayout::since)
        .containsExactly(type.stamp().revision())
        .containsExactly(2);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "String first | String nick | DL409 | Person.nick it has a required string, and the lock has nothing",
        "String first | long name | DL409 | it has a required long, and the lock has a required string",
        "String first | @Nullable String name | DL409 | it has an optional string",
        "int rank | String name | DL410 | Person.rank"
      })
  void anUpgradeMustFitWhatIsStored(String now, String before, String code, String words) {
    project.accept(plain("String name, int rank", ""));

    assertThat(project.errors(Mode.ACCEPT, upgraded(now, before, ""))).contains(code, words);
  }

  @Test
  void anOpenUpgradeCannotChangeWhatItReads() {
    project.accept(plain("String name", ""));
    project.accept(upgraded("String first", "String name", ""));
    String wider =
        upgraded("String first", "String name, String city", "")
            .replace("Now(String first", "Now(String city, String first");

    assertThat(project.errors(Mode.ACCEPT, wider)).contains("DL411");
  }

  @Test
  void anUpgradeWaitsForTheCopyThatItReads() {
    String town = "@Entity record Town(@Id String id, String zone) {}";
    UnaryOperator<String> inTown =
        source ->
            source
                    .replace("= Person.class", "= {Person.class, Town.class}")
                    .replace("String city,", "@References(Town.class) String city,")
                + town;
    project.accept(inTown.apply(plain("String name", "")));
    String both =
        inTown
            .apply(upgraded("String label, @Nullable String zone", "@Nullable String zone", ""))
            .replace(
                "city, String label, @Nullable",
                "city, String name, String label, @Copy(via = \"city\") @Nullable");

    assertThat(project.errors(Mode.ACCEPT, both)).contains("DL413", "Person.zone");
  }

  @Test
  void twoUpgradesOfOneFieldInOneRevisionHaveDifferentDigests() {
    Succession reverted = new Succession();
    project.accept(plain("String name", ""));
    reverted.accept(plain("String name", ""));

    assertThat(attributes(project.accept(upgraded("long name", "String name", ""))))
        .hasSize(5)
        .isNotEqualTo(attributes(reverted.accept(upgraded("UUID name", "String name", ""))));
  }

  @Test
  void theBuildSaysWhatAnotherProgramsUpdateOfAnInputDoes() {
    String handMade = "@Keys(partition = \"P#{id}\", sort = \"P\")";
    String computed = upgraded("String town, String label", "String town", "%s");
    Succession shared = new Succession();
    shared.accept(plain("String town", handMade));
    project.accept(plain("String town", ""));

    assertThat(shared.errors(Mode.GENERATE, computed.formatted(handMade)))
        .contains("another program updates [town] and leaves [label] as stored");
    assertThat(project.errors(Mode.GENERATE, computed.formatted("")))
        .contains("DL406")
        .doesNotContain("another program");
    shared.accept(computed.formatted(handMade));
    assertThat(shared.finish(plain("String town, String label", handMade)).lock().finished())
        .singleElement()
        .asString()
        .contains("run repair()");
  }

  @Test
  void finishingMakesNoPatternAwaitABackfill() {
    UnaryOperator<String> indexed =
        source ->
            source.replace(
                    "name = \"ttt\"",
                    "name = \"ttt\", indexes = @Index(name = \"ByCity\", partitionKey = \"city\", include = {\"name\", \"first\"})")
                + " record Brief(String city) {}";
    String keys =
        "@Keys(partition = \"P#{id}\", sort = \"P\") @AccessPattern(name = \"inCity\", by = \"city\", returns = Brief.class)";
    project.accept(indexed.apply(plain("String name", keys)));
    project.accept(indexed.apply(upgraded("String first", "String name", keys)));

    Plan finished = project.finish(indexed.apply(plain("String first", keys)));

    assertThat(finished.layout().pattern("Person.inCity").since()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "@Restricted(to = \"hr\")"})
  void aReadAsksForAFinishedUpgradesSourceUnlessThatMayBeASecret(String restriction) {
    String keys = "@Keys(partition = \"P#{id}\", sort = \"P\")";
    String before = restriction + " String ssn";
    String now = restriction + " String taxId";
    project.accept(plain(before, keys));
    project.accept(upgraded(now, before, keys));

    TypeLayout finished = project.finish(plain(now, keys)).layout().type("Person");

    assertThat(UpgradeReads.neededFor(finished, List.of("city")).contains("ssn"))
        .isEqualTo(restriction.isEmpty());
  }

  @Test
  void aDefaultCannotComeBetweenARowAndItsDigest() {
    String optional = "@Nullable String tone";
    String defaulted = "@Default(\"low\") String tone";
    project.accept(plain(optional, ""));
    project.accept(upgraded(optional + ", String label", optional, ""));

    assertThat(project.errors(Mode.GENERATE, upgraded(defaulted + ", String label", defaulted, "")))
        .contains("DL407", "Person.tone becomes required", "Finish the upgrade first");
  }

  private static String plain(String fields, String annotations) {
    return "@Table(name = \"ttt\", entities = Person.class) interface T {} @Entity %s record Person(@Id long id, String city, %s) {}"
        .formatted(annotations, fields);
  }

  private static String upgraded(String now, String before, String annotations) {
    return plain(now, annotations + " @UpgradedBy(Up.class)")
        + """
        final class Up implements Converter<Up.Now, Up.Before> {
          record Now(%s) {} record Before(%s) {}
          public Before toStored(Now now) { return null; }
          public Now fromStored(Before before) { return null; }
        }
        """
            .formatted(now, before);
  }

  private static List<String> attributes(Plan plan) {
    return plan.layout().type("Person").attributes();
  }
}
