package dev.dynaloom.processor.internal.yaml;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import org.junit.jupiter.api.Test;

class YamlNodeTest {
  @Test
  void valuesStayTheTextThatWasWritten() throws UnreadableYaml {
    assertThat(YamlNode.parse("[no, 007, 1e3, ~, 'null']", 5, 0).elements())
        .extracting(node -> node.text() + (node.isNull() ? " is null" : ""))
        .containsExactly("no", "007", "1e3", "~ is null", "null");
  }

  @Test
  void refusesALongLineBeforeScanningIt() {
    assertThatExceptionOfType(UnreadableYaml.class)
        .isThrownBy(() -> YamlNode.parse("a: 1\r\n#" + "x".repeat(1_000_000), 5, 0))
        .withMessageContaining("more than 1,000,000 characters")
        .matches(e -> e.kind == UnreadableYaml.Kind.SIZE && e.line == 2);
  }

  @Test
  void refusesMoreNodesThanASmallHeapHolds() {
    assertThatExceptionOfType(UnreadableYaml.class)
        .isThrownBy(() -> YamlNode.parse("-\n".repeat(500_000), 5, 0))
        .withMessageContaining("more than 500,000 keys and values")
        .matches(e -> e.kind == UnreadableYaml.Kind.SIZE);
  }
}
