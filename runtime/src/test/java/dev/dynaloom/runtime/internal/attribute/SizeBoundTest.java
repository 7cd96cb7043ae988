package dev.dynaloom.runtime.internal.attribute;

import static org.assertj.core.api.Assertions.assertThat;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromL;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromM;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromN;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromS;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromSs;

import dev.dynaloom.internal.rows.ItemSize;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

class SizeBoundTest {
  @Test
  void theQuickBoundHoldsForTheDensestValues() {
    AttributeValue text = fromS("語".repeat(50));
    AttributeValue number = fromN("-1." + "1".repeat(37));

    for (AttributeValue value :
        List.of(
            text,
            number,
            fromSs(List.of("語")),
            fromL(Collections.nCopies(9, text)),
            fromM(Map.of("語", number, "名", fromL(List.of()))))) {
      Map<String, AttributeValue> row = Map.of("名前", value);
      assertThat(SdkForm.sizeAtMost(row))
          .isGreaterThanOrEqualTo(ItemSize.of(row, SdkForm.INSTANCE));
    }
  }
}
