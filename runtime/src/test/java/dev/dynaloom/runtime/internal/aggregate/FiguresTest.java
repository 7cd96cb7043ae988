package dev.dynaloom.runtime.internal.aggregate;

import static org.assertj.core.api.Assertions.assertThat;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromN;

import dev.dynaloom.internal.layout.RowKey;
import dev.dynaloom.runtime.internal.codec.Codecs;
import dev.dynaloom.runtime.internal.codec.StoredField;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class FiguresTest {
  private final Figures figures =
      Figures.decode(
          new RowKey("group", "group"),
          Map.of("_count", fromN("2"), "_min.x", fromN("5"), "_max.x", fromN("20")),
          Function.identity());

  @Test
  void extremesAreReadHoweverTheFieldStoresItsNumber() {
    for (StoredField<Long> field :
        List.of(StoredField.of("x", Codecs.LONG), StoredField.of("x", Codecs.LONG.asString()))) {
      assertThat(figures.min(field)).contains(5L);
      assertThat(figures.max(field)).contains(20L);
    }
  }
}
