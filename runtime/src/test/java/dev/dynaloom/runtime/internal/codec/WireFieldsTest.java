package dev.dynaloom.runtime.internal.codec;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.runtime.DynaloomInterceptor;
import dev.dynaloom.runtime.internal.read.PageApi;
import dev.dynaloom.runtime.internal.wire.WireRow;
import dev.dynaloom.testsupport.JsonBodies;
import dev.dynaloom.testsupport.MemoryHttp;
import dev.dynaloom.testsupport.RandomValues;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.QueryRequest;
import software.amazon.awssdk.services.dynamodb.model.QueryResponse;

class WireFieldsTest {
  @Test
  void eachShortCutAgreesWithItsCodecAtTheEdges() {
    List<String> texts = new ArrayList<>(RandomValues.NUMBERS);
    texts.addAll(
        List.of(
            "2024-02-29T23:59:59.999999999Z",
            "2023-02-29T00:00:00.000000000Z",
            "2024-01-01T24:00:00.000000000Z",
            "2024-05-20T07:05:29Z"));
    List<Map<String, AttributeValue>> rows = new ArrayList<>();
    for (String text : texts) {
      rows.add(Map.of("a", AttributeValue.fromN(text)));
      rows.add(Map.of("a", AttributeValue.fromS(text)));
    }
    List<Map<String, AttributeValue>> wire = overTheWire(rows);

    assertThat(wire).allMatch(WireRow.class::isInstance);
    for (Codec<?> codec :
        List.of(Codecs.STRING, Codecs.INT, Codecs.LONG, Codecs.BIG_DECIMAL, Codecs.INSTANT)) {
      assertThat(read(codec, wire)).isEqualTo(read(codec, rows));
    }
  }

  private static List<Object> read(Codec<?> codec, List<Map<String, AttributeValue>> rows) {
    List<Object> outcomes = new ArrayList<>();
    for (Map<String, AttributeValue> row : rows) {
      try {
        outcomes.add(StoredField.of("a", codec).read(row));
      } catch (CodecException e) {
        outcomes.add(e.getMessage());
      }
    }
    return outcomes;
  }

  private static List<Map<String, AttributeValue>> overTheWire(
      List<Map<String, AttributeValue>> rows) {
    byte[] body = JsonBodies.plain(QueryResponse.builder().items(rows).build());
    MemoryHttp http = new MemoryHttp(request -> MemoryHttp.Reply.of(body));
    return PageApi.QUERY
        .blocking()
        .apply(
            http.client(List.of(DynaloomInterceptor.create())),
            QueryRequest.builder().tableName("t").build())
        .rows();
  }
}
