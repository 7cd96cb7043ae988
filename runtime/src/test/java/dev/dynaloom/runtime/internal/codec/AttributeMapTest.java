package dev.dynaloom.runtime.internal.codec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.runtime.internal.attribute.AttributeValues;
import java.util.Map;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

class AttributeMapTest {
  @Test
  void isAReadOnlyMapOfWhatWasAdded() {
    Map<String, AttributeValue> expected =
        Map.of("a", AttributeValue.fromS("x"), "b", AttributeValue.fromN("1"));
    AttributeMap map = new AttributeMap(3, 0);
    expected.forEach(map::add);

    assertThat(map).isEqualTo(expected).hasSameHashCodeAs(expected).doesNotContainKey("c");
    assertThat(expected).isEqualTo(map);
    assertThat(AttributeValues.map(map)).isEqualTo(AttributeValue.fromM(expected));
    assertThatThrownBy(() -> map.remove("a")).isInstanceOf(UnsupportedOperationException.class);
  }
}
