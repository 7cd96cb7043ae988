package dev.dynaloom.cli.internal.json;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.cli.internal.shell.Visible;
import dev.dynaloom.runtime.internal.attribute.Comparisons;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.core.SdkBytes;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

class PlainJsonTest {
  @Property(tries = 300, seed = "1", edgeCases = EdgeCasesMode.NONE)
  void everyAttributeValueComesBackThroughATerminalsEscapes(
      @ForAll("values") AttributeValue value) {
    AttributeValue back = PlainJson.parse(Visible.of(PlainJson.of(value).toString()));

    assertThat(Comparisons.canonical(back)).isEqualTo(Comparisons.canonical(value));
  }

  @Provide
  Arbitrary<AttributeValue> values() {
    Arbitrary<String> numbers =
        Arbitraries.of("0", "-1.50", "1E-130", "9.9E+125", "184467440737095516160", "9".repeat(38));
    Arbitrary<SdkBytes> bytes =
        Arbitraries.bytes().array(byte[].class).ofMaxSize(5).map(SdkBytes::fromByteArray);
    Arbitrary<String> texts = Arbitraries.strings().ofMaxLength(6);
    Arbitrary<AttributeValue> leaves =
        Arbitraries.oneOf(
            List.of(
                texts.map(AttributeValue::fromS),
                numbers.map(AttributeValue::fromN),
                bytes.map(AttributeValue::fromB),
                Arbitraries.of(AttributeValue.fromBool(true), AttributeValue.fromNul(true)),
                texts.list().ofSize(2).uniqueElements().map(AttributeValue::fromSs),
                numbers.list().ofSize(2).uniqueElements().map(AttributeValue::fromNs),
                bytes.list().ofSize(1).map(AttributeValue::fromBs)));
    return Arbitraries.recursive(
        () -> leaves,
        inner ->
            Arbitraries.oneOf(
                inner.list().ofMaxSize(2).map(AttributeValue::fromL),
                Arbitraries.maps(Arbitraries.of("$bytes", "$set", "$map", "a"), inner)
                    .ofMaxSize(2)
                    .map(AttributeValue::fromM)),
        0,
        4);
  }

  @Test
  void aLongWholeNumberHasNoZerosAtItsEnd() {
    assertThat(PlainJson.of(AttributeValue.fromN("1" + "0".repeat(65)))).hasToString("1E+65");
    assertThat(PlainJson.of(AttributeValue.fromN("1000"))).hasToString("1000");
  }
}
