package dev.dynaloom.processor.internal.lock;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.processor.Models;
import dev.dynaloom.processor.internal.lock.LockChange.Impact;
import dev.dynaloom.processor.internal.plan.Plan;
import dev.dynaloom.processor.internal.plan.Plans;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OrdinalLockTest {
  private static final String MODEL =
      """
      @Table(name = "abc", entities = {Task.class, Slot.class}) interface Root {}
      enum Level { LOW, HIGH }
      @Entity @AccessPattern(name = "indexed", by = "owner", sortBy = "desc(ordinal(level))")
      @AccessPattern(name = "lookedUp", by = "team", sortBy = "ordinal(level)", consistent = true)
      record Task(@Id long id, long owner, long team, Level level) {}
      @Entity @AccessPattern(name = "inTable", by = "owner", sortBy = "ordinal(level)")
      record Slot(@Id long owner, @Id Level level) {}
      """;
  private static final Plan FIRST = Plans.of(MODEL);

  @Test
  void theLockHoldsTheOrder() {
    assertThat(FIRST.lock().text()).contains("{desc(ordinal(level)):text:sorted:LOW,HIGH}");
    assertThat(FIRST.layout().pattern("Slot.inTable").index()).isNull();
    assertThat(after("LOW, HIGH").lock().changes()).isEmpty();
  }

  @Test
  void aNewConstantAtTheEndIsSafe() {
    Plan next = after("LOW, HIGH, URGENT");

    assertThat(next.lock().changes()).extracting(LockChange::impact).containsOnly(Impact.SAFE);
    assertThat(Plans.keys(next)).isEqualTo(Plans.keys(FIRST));
    assertThat(next.layout().patterns()).allMatch(pattern -> pattern.since().isEmpty());
    assertThat(next.layout().types()).allMatch(type -> type.stamp().revision() == 1);
    assertThat(next.lock().text()).contains("LOW,HIGH,URGENT}").doesNotContain("LOW,HIGH}");
  }

  @ParameterizedTest
  @ValueSource(strings = {"HIGH, LOW", "LOW, MEDIUM, HIGH"})
  void anyOtherOrderGivesEachPatternNewKeysAndMovesNoRow(String constants) {
    Plan next = after(constants);

    assertThat(next.lock().changes())
        .extracting(LockChange::impact)
        .contains(Impact.BACKFILL)
        .doesNotContain(Impact.BREAKING);
    assertThat(next.layout().patterns())
        .hasSize(3)
        .allSatisfy(
            pattern -> {
              assertThat(pattern.since()).containsValue(2);
              assertThat(pattern.sort().toString()).contains(constants.replace(" ", "") + "}");
            });
    assertThat(next.layout().type("Slot").main().key().sort().toString())
        .contains(constants.contains("MEDIUM") ? "LOW,HIGH,MEDIUM}" : "LOW,HIGH}");
  }

  @Test
  void aTableKeyCannotOutliveItsEnum() {
    String text =
        MODEL
            .replace("@Id Level", "@Id String")
            .replace("by = \"owner\", sortBy = \"ordinal(level)\"", "by = \"owner\"");

    assertThat(Plans.of(Models.read(text), FIRST.lock().text()).lock().changes())
        .anyMatch(
            change -> change.impact() == Impact.BREAKING && change.what().contains("key of Slot"));
  }

  private static Plan after(String constants) {
    return Plans.of(Models.read(MODEL.replace("LOW, HIGH", constants)), FIRST.lock().text());
  }
}
