package dev.dynaloom.runtime.internal.expression;

import static org.assertj.core.api.Assertions.assertThat;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromN;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromS;

import java.util.List;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

class PlaceholdersTest {
  private static final List<AttributeValue> VALUES =
      List.of(fromS("1"), fromN("1"), fromS("1"), fromN("1"), fromN("2"));

  @Test
  void aRequestSendsEqualValuesOnceAndKeepsTypesApart() {
    Placeholders request = Placeholders.sharingValues();

    assertThat(VALUES).map(request::value).containsExactly(":v0", ":v1", ":v0", ":v1", ":v2");
    assertThat(request.values())
        .hasSize(3)
        .containsEntry(":v0", fromS("1"))
        .containsEntry(":v1", fromN("1"));
  }

  @Test
  void aRenderingThatIsDigestedSharesNothing() {
    assertThat(VALUES)
        .map(new Placeholders()::value)
        .containsExactly(":v0", ":v1", ":v2", ":v3", ":v4");
  }
}
