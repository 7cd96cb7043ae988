package dev.dynaloom.internal.rows;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ItemSizeTest {
  @ParameterizedTest
  @CsvSource({
    "0, 1",
    "0.00, 1",
    "7, 2",
    "12, 2",
    "123, 3",
    "1200, 2",
    "120, 3",
    "1.5, 3",
    "0.15, 2",
    "0.015, 3",
    "-12.50, 4",
    "1.5E1, 2"
  })
  void aNumberTakesAByteForEachPairOfDigitsAroundThePoint(String number, int bytes) {
    assertThat(ItemSize.ofNumber(number)).isEqualTo(bytes);
  }
}
