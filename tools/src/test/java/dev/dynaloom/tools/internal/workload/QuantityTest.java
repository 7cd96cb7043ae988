package dev.dynaloom.tools.internal.workload;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class QuantityTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          COUNT   | 1_000        | 1000
          COUNT   | 1,250,000    | 1250000
          COUNT   | 1 000        | 1000
          COUNT   | 010          | 10
          COUNT   | 1.5M         | 1500000
          COUNT   | 2e3          | 2000
          SIZE    | 1.5 KB       | 1536
          SIZE    | 600B         | 600
          RATE    | 20           | 20
          RATE    | 120 / min    | 2
          RATE    | 7.2k/h       | 2
          RATE    | 864 per day  | 0.01
          SHARE   | 5%           | 0.05
          SHARE   | .25          | 0.25
          DOLLARS | $1,200.50    | 1200.5
          """)
  void readsAsMeant(Quantity quantity, String text, double meant) {
    assertThat(quantity.parse(text)).isCloseTo(meant, within(1e-9));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          COUNT   | 1,5
          COUNT   | 0,125
          COUNT   | 1.000.000
          COUNT   | -3
          COUNT   | 0x10
          COUNT   | .inf
          COUNT   | 1e99
          COUNT   | 5m
          RATE    | 5/m
          SIZE    | 2 GB
          SHARE   | 5
          SHARE   | 0%
          DOLLARS | 20 EUR
          """)
  void refusesWhatIsUnclear(Quantity quantity, String text) {
    assertThatThrownBy(() -> quantity.parse(text)).isInstanceOf(IllegalArgumentException.class);
  }
}
