package dev.dynaloom.runtime.internal.schema;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.internal.layout.UpgradeLayout;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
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
          new NeverConverts(true),
          Map.of(),
          false,
          3);

  private final AttributeValue no = AttributeValue.fromBool(false);
  private final BoundUpgrade retyped =
      new BoundUpgrade(
          new UpgradeLayout(List.of("active"), List.of("status"), List.of(), "digest2", 2),
          new NeverConverts(true),
          Map.of("active", no),
          true,
          2);

  @ParameterizedTest(name = "{2}")
  @CsvSource({
    "1, true, older code",
    "3/3, true, a reverted lock",
    "4/3, false, code that has finished the upgrade",
    "5/5, false, code that has finished it and raised the floor"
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
  void noStampVouchesForARowThatLacksARequiredResult() {
    BoundUpgrade required =
        new BoundUpgrade(computed.layout(), new NeverConverts(false), Map.of(), false, 3);

    assertThat(required.isStale(Map.of("_layout", AttributeValue.fromS("4/3")))).isTrue();
  }

  @ParameterizedTest(name = "{0} under the stamp {1}")
  @CsvSource({
    "price, 2, false",
    "price currency, 2, false",
    "currency, 2, true",
    "cents, 2, true",
    "cents price, 2, true",
    "price currency, 1, false",
    "currency, 1, true",
    "digest2, 2, true"
  })
  void whatAnotherProgramChangedTellsWhichFormItWrote(String names, String stamp, boolean isStale) {
    BoundUpgrade priced =
        new BoundUpgrade(
            new UpgradeLayout(
                List.of("price"), List.of("cents"), List.of("currency"), "digest2", 2),
            new NeverConverts(true),
            Map.of(),
            true,
            2);
    Map<String, AttributeValue> row = new HashMap<>();
    row.put("_layout", AttributeValue.fromS(stamp));
    Stream.of("price", "cents", "currency").forEach(name -> row.put(name, no));
    priced.seal(row);

    Stream.of(names.split(" ")).forEach(name -> row.put(name, AttributeValue.fromBool(true)));

    assertThat(priced.isStale(row)).isEqualTo(isStale);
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

  private record NeverConverts(boolean resultsAreOptional) implements UpgradeMapping {
    @Override
    public boolean readsNewForm(Map<String, AttributeValue> row) {
      return resultsAreOptional;
    }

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
