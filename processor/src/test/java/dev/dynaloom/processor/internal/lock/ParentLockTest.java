package dev.dynaloom.processor.internal.lock;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.internal.layout.AggregateLayout;
import dev.dynaloom.processor.internal.lock.LockUpdate.Mode;
import dev.dynaloom.processor.internal.plan.Plan;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Changes to what is counted or copied, which no key shows. */
class ParentLockTest {
  private static final String TOTAL =
      "@TotalOf(value = Visit.class, via = \"clinic\", sum = \"fee\", when = \"paid = true\")";
  private static final String AGGREGATE = "@Aggregate(name = \"per\", by = \"room\")";
  private static final String MODEL =
      """
      @Table(name = "care", entities = {Clinic.class, Visit.class}) interface Care {}
      @Entity @AccessPattern(name = "best", by = "city", sortBy = "desc(stars)")
      record Clinic(@Id long id, String city, long stars, %s long fees) {}
      @Entity %s
      record Visit(@Id long id, @References(Clinic.class) @Nullable Long clinic, int room, int floor,
          @Nullable Long fee, @Nullable Boolean paid, @Copy(via = "clinic") @Nullable String city) {}
      """
          .formatted(TOTAL, AGGREGATE);

  private final Succession project = new Succession();

  @BeforeEach
  void lock() {
    project.build(Mode.GENERATE, MODEL);
  }

  @ParameterizedTest
  @CsvSource({
    "@Nullable Long fee, @Default(\"10\") long fee",
    "@Nullable Boolean paid, @Default(\"true\") boolean paid",
    "@Nullable Long clinic, @Default(\"1\") long clinic"
  })
  void aDefaultForWhatAParentCountsIsBreaking(String before, String after) {
    assertThat(project.errors(Mode.GENERATE, MODEL.replace(before, after)))
        .contains("would not be found or counted by that value");
  }

  @Test
  void aCopyThatBecomesEventualNeedsAFinalPass() {
    String eventual = MODEL.replace("@Copy(via", "@Copy(eventual = true, via");

    assertThat(project.errors(Mode.GENERATE, eventual)).contains("Visit.city becomes eventual");
    project.accept(eventual);
    assertThat(project.errors(Mode.GENERATE, MODEL)).contains("Visit.city is no longer eventual");
  }

  @Test
  void aTotalThatGoesShutsOlderCodeOutOfTheChildren() {
    String without = MODEL.replace(TOTAL, "");

    assertThat(project.errors(Mode.GENERATE, without)).contains("Clinic.fees is no longer a total");
    assertThat(project.accept(without).layout().type("Visit").stamp().floor()).isEqualTo(2);
  }

  @Test
  void aNewTypeThatRaisesItsParentsFloorMustBeAccepted() {
    String more =
        MODEL.replace("Visit.class})", "Visit.class, Room.class})")
            + """
            @Entity record Room(@Id long id, @References(Clinic.class) long clinic,
                @Copy(via = "clinic") String city) {}
            """;

    assertThat(project.errors(Mode.GENERATE, more)).contains("Clinic gets children of type Room");
  }

  @Test
  void keysMadeOfWhatBecomesATotalCannotGoOnAsLeavingKeys() {
    Plan plan =
        project.accept(
            MODEL.replace(
                "long stars", "@TotalOf(value = Visit.class, via = \"clinic\") long stars"));

    assertThat(plan.leaving()).isEmpty();
    assertThat(plan.layout().type("Clinic").main().indexes()).hasSize(1);
  }

  @Test
  void eachWayOfGroupingKeepsItsGenerationAlsoWhileTheAggregateIsGone() {
    String byFloor = MODEL.replace("by = \"room\"", "by = \"floor\"");

    project.accept(MODEL.replace(AGGREGATE, ""));

    assertThat(generationAfter(byFloor)).isEqualTo(2);
    assertThat(generationAfter(byFloor.replace("\"floor\"", "\"floor\", when = \"room = 1\"")))
        .isEqualTo(2);
    assertThat(generationAfter(MODEL)).isEqualTo(1);
    assertThat(generationAfter(byFloor)).isEqualTo(2);
  }

  @Test
  void extremesThatNoRecountCouldCorrectStartAGeneration() {
    String appendOnly =
        MODEL.replace(AGGREGATE, "@AppendOnly " + AGGREGATE).replace("@Copy(via = \"clinic\")", "");
    String least = appendOnly.replace("by = \"room\"", "by = \"room\", min = \"floor\"");

    assertThat(generationAfter(least)).isEqualTo(2);
    assertThat(generationAfter(least.replace("min =", "when = \"floor = 1\", min ="))).isEqualTo(3);
    assertThat(generationAfter(appendOnly)).isEqualTo(3);
    assertThat(generationAfter(least)).isEqualTo(2);
  }

  @Test
  void everyRiseOfAFloorIsReported() {
    Plan plan =
        project.accept(
            MODEL.replace("long stars,", "long stars, @Version @Default(\"1\") long v,"));

    assertThat(plan.lock().changes().toString()).contains("Clinic shuts older code out");
  }

  @Test
  void aConverterOnACopiedEnumMigratesTheParent() {
    String kinds =
        MODEL
                .replace("long stars,", "long stars, @Nullable Kind kind,")
                .replace("int room,", "int room, @Copy(via = \"clinic\") @Nullable Kind kind,")
            + "enum Kind { A, B }";
    int revision = project.accept(kinds).layout().type("Clinic").stamp().revision();

    Plan plan =
        project.accept(
            kinds.replace("Visit.class})", "Visit.class}, converters = Names.class)")
                + """
                final class Names implements Converter<Kind, String> {
                  public String toStored(Kind kind) { return kind.name(); }
                  public Kind fromStored(String name) { return Kind.A; }
                }
                """);

    assertThat(plan.layout().type("Clinic").stamp().revision()).isEqualTo(revision + 1);
  }

  private int generationAfter(String model) {
    AggregateLayout aggregate = project.accept(model).layout().aggregates().get(0);
    return aggregate.generation();
  }
}
