package dev.dynaloom.maven;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

class CliMojoTest {
  @Test
  void quotesKeepSpacesAndEmptyArguments() {
    assertThat(CliMojo.split(" get  Shop 'New York' \"it's\" '' --output=\"a b\".json C:\\dump$1 "))
        .containsExactly("get", "Shop", "New York", "it's", "", "--output=a b.json", "C:\\dump$1");
  }

  @Test
  void anOpenQuoteIsRefused() {
    assertThatThrownBy(() -> CliMojo.split("erase-tenant O'Brien"))
        .hasMessageContaining("not closed");
  }
}
