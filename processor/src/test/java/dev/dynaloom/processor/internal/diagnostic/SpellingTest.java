package dev.dynaloom.processor.internal.diagnostic;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpellingTest {
  private static final List<String> NAMES = List.of("customerId", "status", "id");

  @ParameterizedTest
  @CsvSource({
    "custmerId,customerId",
    "customer_id,customerId",
    "stauts,status",
    "STATUS,status",
    "di,id"
  })
  void findsTheNameThatWasMeant(String written, String meant) {
    assertThat(Spelling.nearest(written, NAMES)).contains(meant);
  }

  @Test
  void listsTheNamesWhenNoneIsNear() {
    assertThat(Spelling.hint("weight", NAMES)).isEqualTo(" Choose from: customerId, id, status.");
  }

  @Test
  void saysNothingWithoutCandidates() {
    assertThat(Spelling.hint("weight", List.of())).isEmpty();
  }
}
