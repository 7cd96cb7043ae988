package dev.dynaloom.runtime.internal.schema;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.internal.layout.UpgradeLayout;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

class BoundUpgradeTest {
  /**
   * Revision 2 added the computed field, and revision 3, which is this code's, raised the floor.
   */
  private final BoundUpgrade computed =
      new BoundUpgrade(
          new UpgradeLayout(List.of("label"), List.of(), List.of("floor"), "digest2", 2),
          new NeverConverts(),
          Map.of(),
          false,
          3);

  private final AttributeValue no = AttributeValue.fromBool(false);
  private final BoundUpgrade retyped =
      new BoundUpgrade(
          new UpgradeLayout(List.of("active"), List.of("status"), List.of(), "digest2", 2),
          new NeverConverts(),
          Map.of("active", no),
          true,
          2);

  @ParameterizedTest(name = "{2}")
  @CsvSource({
    "1, true, older code",
    "3/3, true, a reverted lock",
    "4/4, true, a longer reverted lock or a withdrawal",
    "4/3, false, code that has finished the upgrade"
  })
  void theStampTellsWhyARowLacksAComputedField(String stamp, boolean isBehind, String writer) {
    assertThat(computed.isBehind(Map.of("_layout", AttributeValue.fromS(stamp))))
        .as(writer)
        .isEqualTo(isBehind);
  }

  @ParameterizedTest
  @ValueSource(strings = {"3/2", "3/3"})
  void aRowWithOnlyTheOldFormIsBehindWhateverItsStamp(String stamp) {
    AttributeValue layout = AttributeValue.fromS(stamp);

    assertThat(
            retyped.isBehind(
                Map.of("_layout", layout, "active", no, "status", AttributeValue.fromS("OK"))))
        .isTrue();
    assertThat(retyped.isBehind(Map.of("_layout", layout, "active", no))).isFalse();
  }

  @Test
  void theDigestOfAnotherUpgradeDoesNotVouchForTheOldForm() {
    BoundUpgrade upgrade =
        new BoundUpgrade(retyped.layout(), new NeverConverts(), Map.of(), false, 2);
    Map<String, AttributeValue> row = new HashMap<>();
    row.put("_layout", AttributeValue.fromS("2"));
    row.put("status", AttributeValue.fromS("OK"));
    row.put("digest2", AttributeValue.fromS("of another field"));

    assertThat(upgrade.isStale(row)).isTrue();
    upgrade.seal(row);
    assertThat(upgrade.isBehind(row)).isFalse();
  }

  @Test
  void anotherProgramsResultCountsEvenIfItEqualsTheDefault() {
    assertThat(retyped.hasOnlyAForeignNewForm(Map.of("active", no))).isTrue();
    assertThat(retyped.hasOnlyAForeignNewForm(Map.of())).isFalse();
    assertThat(
            retyped.hasOnlyAForeignNewForm(
                Map.of("active", no, "status", AttributeValue.fromS("OK"))))
        .isFalse();
  }

  private static final class NeverConverts implements UpgradeMapping {
    @Override
    public Map<String, AttributeValue> fromStored(Map<String, AttributeValue> row) {
      throw new AssertionError();
    }

    @Override
    public Map<String, AttributeValue> toStored(Map<String, AttributeValue> value) {
      throw new AssertionError();
    }

    @Override
    public Map<String, AttributeValue> rewritten(Map<String, AttributeValue> value) {
      throw new AssertionError();
    }

    @Override
    public Map<String, AttributeValue> defaults() {
      return Map.of();
    }
  }
}
