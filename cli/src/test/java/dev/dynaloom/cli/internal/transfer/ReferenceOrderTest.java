package dev.dynaloom.cli.internal.transfer;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

class ReferenceOrderTest {
  @Test
  void eachComesAfterWhatItRefersToAndCirclesStayTogether() {
    Map<String, Collection<String>> references =
        Map.of(
            "leaf",
            List.of("a", "self"),
            "a",
            List.of("b"),
            "b",
            List.of("c", "root"),
            "c",
            List.of("a"),
            "root",
            List.of(),
            "self",
            List.of("self", "c"));

    List<List<String>> order =
        ReferenceOrder.of(List.of("leaf", "self", "root", "c", "b", "a"), references::get);

    assertThat(order)
        .map(Set::copyOf)
        .containsExactly(Set.of("root"), Set.of("a", "b", "c"), Set.of("self"), Set.of("leaf"));
  }

  @Test
  void aLongChainNeedsNoStack() {
    List<List<Integer>> order =
        ReferenceOrder.of(List.of(200_000), n -> n == 0 ? List.of() : List.of(n - 1));

    assertThat(order).hasSize(200_001).startsWith(List.of(0), List.of(1));
  }
}
