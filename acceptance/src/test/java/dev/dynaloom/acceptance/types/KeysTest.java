package dev.dynaloom.acceptance.types;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;

import dev.dynaloom.acceptance.types.Types.Color;
import dev.dynaloom.acceptance.types.Types.Sku;
import java.math.BigDecimal;
import java.time.Instant;
import org.junit.jupiter.api.Test;

class KeysTest {
  @Test
  void showsItsStoredStrings() {
    ScalarsKey key = ScalarsKey.of("a#b");

    assertThat(key.partitionKey()).isEqualTo("Scalars#a$23b");
    assertThat(key.sortKey()).isEqualTo("Scalars#a$23b");
  }

  @Test
  void parsesEveryKindOfPartBack() {
    CompoundKey key =
        CompoundKey.of(
            Color.GREEN, Instant.MIN, Examples.SOME_UUID, "", -5, true, new BigDecimal("-0.25"));

    assertThat(CompoundKey.parse(key.partitionKey(), key.sortKey())).isEqualTo(key);
    assertThat(NestingKey.parse("Nesting#s", "Nesting#s")).isEqualTo(NestingKey.of(new Sku("s")));
  }

  @Test
  void refusesAnotherTypesKeyAndAMissingId() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> LegacyKey.parse("Times#1", "Times#1"))
        .withMessageContaining("is not a key of Legacy");
    assertThatNullPointerException().isThrownBy(() -> new ScalarsKey(null)).withMessage("id");
  }

  @Test
  void comparesBytesByContent() {
    BlobKey key = BlobKey.of(new byte[] {1, -1});

    assertThat(key)
        .isEqualTo(BlobKey.of(new byte[] {1, -1}))
        .hasSameHashCodeAs(BlobKey.of(new byte[] {1, -1}))
        .isNotEqualTo(BlobKey.of(new byte[] {1}))
        .hasToString("Blob(digest=01ff)");
    assertThat(BlobKey.parse(key.partitionKey(), key.sortKey())).isEqualTo(key);
  }
}
