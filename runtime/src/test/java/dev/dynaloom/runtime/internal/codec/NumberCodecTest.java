package dev.dynaloom.runtime.internal.codec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.time.Instant;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

class NumberCodecTest {
  @Test
  void everyDoubleInRangeAndEveryFiniteFloatComesBackTheSame() {
    Random random = new Random(1);
    for (int i = 0; i < 20_000; i++) {
      double wide =
          Math.scalb(1 + random.nextDouble(), random.nextInt(-400, 400)) * (i % 2 == 0 ? 1 : -1);
      float narrow =
          Float.intBitsToFloat(random.nextInt(Float.floatToIntBits(Float.POSITIVE_INFINITY)));

      assertThat(Codecs.DOUBLE.decode(Codecs.DOUBLE.encode(wide, 0))).isEqualTo(wide);
      assertThat(Codecs.FLOAT.decode(Codecs.FLOAT.encode(narrow, 0))).isEqualTo(narrow);
    }
  }

  /** JDK 17 prints 2e23 as 1.9999999999999998E23, and later ones as 2.0E23. */
  @ParameterizedTest
  @CsvSource({
    "2e23, 200000000000000000000000",
    "0.1, 0.1",
    "100, 100",
    "-0.0, 0",
    "0.30000000000000004, 0.30000000000000004"
  })
  void aDoublesDigitsDoNotDependOnTheJdk(double value, String digits) {
    assertThat(Codecs.DOUBLE.encode(value, 0).n()).isEqualTo(digits);
  }

  @Test
  void readsOtherSpellingsOfAWholeNumber() {
    assertThat(Codecs.LONG.decode(AttributeValue.fromN("1E+3"))).isEqualTo(1000);
    assertThat(Codecs.BYTE.decode(AttributeValue.fromN("7.0"))).isEqualTo((byte) 7);
    assertThat(Codecs.EPOCH_SECONDS.decode(AttributeValue.fromN("10.9")))
        .isEqualTo(Instant.ofEpochSecond(10));
  }

  @ParameterizedTest
  @ValueSource(strings = {"2147483648", "1.5", "1E+999999999", "", "NaN"})
  void neverRoundsOrWrapsWhatDoesNotFit(String digits) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Codecs.INT.asString().decode(AttributeValue.fromS(digits)))
        .withMessage(
            "expected a string with a whole number that fits an int, but found the string \"%s\"",
            digits);
  }

  @Test
  void refusesANumberThatWouldBeAnInfiniteFloat() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Codecs.FLOAT.decode(AttributeValue.fromN("1E+39")))
        .withMessageContaining("fits a float");
  }
}
