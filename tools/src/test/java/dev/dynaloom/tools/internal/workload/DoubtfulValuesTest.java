package dev.dynaloom.tools.internal.workload;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.tools.internal.design.Shop;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * What the first release read without a word is read as before, with a note if it may not be meant.
 */
class DoubtfulValuesTest {
  @Test
  void aPointBetweenThousandsIsStillADecimalOne() {
    String text = "types:\n  Tag:\n    count: 24.000";

    assertThat(Shop.TABLE.under(text).workload().data("Tag").count()).isEqualTo(24);
    assertThat(Shop.TABLE.findings(text))
        .singleElement()
        .asString()
        .isEqualTo(
            "w.yaml:3: [DL540] types/Tag/count is '24.000', and its point is read as a decimal one: 24. For thousands, write 24_000.");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "types: {Tag: {count: 1.234}}",
        "types: {Tag: {size: 1.200 B}}",
        "types: {Tag: {maxSize: 2.048}}",
        "types: {Order: {fields: {customerId: {distinct: 100.000}}}}",
        "operations: {Tag.get: 1.500/s}",
        "operations: {Tag.get: 2.345 per day}",
        "operations: {Tag.get: {rate: 1, peak: 2.000}}",
        "operations: {Tag.getAll: {items: 1.000}}",
        "budget: $2.500",
        "types: {User: {samples: {id: 12.000}}}"
      })
  void warnsOfAPointThatMayPartThousands(String text) {
    assertThat(Shop.TABLE.findings(text)).singleElement().asString().contains("[DL540]");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "deployment:\n  billing:",
        "deployment:\n  region: # later",
        "deployment: {deletionProtection: }",
        "types: {Tag: {count: }}",
        "operations:\n  Tag.get:",
        "operations: {Order.update: {changes: }}",
        "budget:"
      })
  void warnsOfAKeyWithoutItsValue(String text) {
    assertThat(Shop.TABLE.findings(text)).singleElement().asString().contains("[DL541]");
    assertThat(Shop.TABLE.under(text).workload().deployment())
        .isEqualTo(Workload.Deployment.DEFAULT);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "types: {Tag: {count: 1.250M, size: 1.500 KB}}",
        "types: {Tag: {count: 24000.000}}",
        "types: {Tag: {count: 24.0}}",
        "operations: {Tag.get: 1.157/s, User.get: 0.500/s, Order.get: 1.500k/day}",
        "operations: {Tag.getAll: {items: 2.125}}",
        "types: {User: {samples: {id: -12, name: 12.000}}}",
        "prices: {millionWrites: 1.250}",
        "deployment: {utilization: 62.500%}",
        "deployment: {billing: null, region: ~}",
        "types:\n  Tag:\n    fields:\n    samples:\noperations:\nroles:\ndeployment:\nprices:"
      })
  void saysNothingOfWhatIsSound(String text) {
    assertThat(Shop.TABLE.findings(text)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "PROVISIONED, true",
    "Provisioned, true",
    "PAY_PER_REQUEST, false",
    "on-demand, false",
    "On demand, false",
    "ON_DEMAND, false"
  })
  void takesAwsNamesForBilling(String billing, boolean provisioned) {
    assertThat(
            Shop.TABLE
                .under("deployment: {billing: " + billing + "}")
                .workload()
                .deployment()
                .provisioned())
        .isEqualTo(provisioned);
  }

  @Test
  void anUnknownBillingListsTheKnownOnes() {
    assertThat(Shop.TABLE.findings("deployment: {billing: reserved}"))
        .singleElement()
        .asString()
        .contains("[DL503]", "PAY_PER_REQUEST", "'reserved'");
  }
}
