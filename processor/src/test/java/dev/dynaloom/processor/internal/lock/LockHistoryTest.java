package dev.dynaloom.processor.internal.lock;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.internal.layout.Stamp;
import dev.dynaloom.processor.Models;
import dev.dynaloom.processor.internal.lock.Change.Impact;
import dev.dynaloom.processor.internal.plan.Plan;
import dev.dynaloom.processor.internal.plan.Plans;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Changes that look harmless on their own, and are not, given what is stored. */
class LockHistoryTest {
  private static final String BY_SIZE = "@AccessPattern(name = \"bySize\", by = \"size\")";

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

    assertThat(back.layout().type("Box").stamp()).isEqualTo(new Stamp(3, 3));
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

  private static Change worst(Plan plan) {
    return plan.lock().changes().get(0);
  }

  private static String lineAfterRevision(Plan plan) {
    List<String> lines = plan.lock().text().lines().map(String::strip).toList();
    return lines.get(lines.indexOf("revision: 2") + 1);
  }
}
