package dev.dynaloom.acceptance.fastreads;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.runtime.DynaloomInterceptor;
import dev.dynaloom.runtime.TableOptions;
import dev.dynaloom.runtime.internal.op.BlockingLoop;
import dev.dynaloom.runtime.internal.query.Selection;
import dev.dynaloom.runtime.internal.schema.Session;
import dev.dynaloom.runtime.internal.wire.WireRow;
import dev.dynaloom.testsupport.JsonBodies;
import dev.dynaloom.testsupport.MemoryHttp;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.QueryResponse;

/** A collection keeps its rows until its last response, and a row may keep its response's bytes. */
class KeptRowsTest {
  private static final Session SESSION = Session.of(JotterLayout.SCHEMA, TableOptions.defaults());

  @Test
  void onlyResultsThatAreMostOfAResponseKeepIt() {
    assertThat(rowsBeside(1)).isEqualTo(Jottings.ROWS).allMatch(WireRow.class::isInstance);
    assertThat(rowsBeside(100)).isEqualTo(Jottings.ROWS).noneMatch(WireRow.class::isInstance);
  }

  @Test
  void finishedSegmentsLetGoOfTheirResponses() {
    List<Map<String, AttributeValue>> rows =
        read(
            Selection.of(SESSION, "Jotting.all").with(options -> options.withSegments(20)),
            Jottings.PAGE);

    // A segment keeps its last row, to know its place.
    assertThat(rows)
        .hasSize(20 * Jottings.ROWS.size())
        .filteredOn(Jottings.ROWS.get(Jottings.ROWS.size() - 1)::equals)
        .hasSize(20)
        .filteredOn(WireRow.class::isInstance)
        .hasSize(1);
  }

  private static List<Map<String, AttributeValue>> rowsBeside(int foreign) {
    List<Map<String, AttributeValue>> rows = new ArrayList<>(Jottings.ROWS);
    rows.addAll(Collections.nCopies(foreign, Map.of("_type", AttributeValue.fromS("Other"))));
    byte[] body = JsonBodies.plain(QueryResponse.builder().items(rows).build());
    return read(Selection.of(SESSION, "Jotting.on", AttributeValue.fromN("1")), body);
  }

  private static List<Map<String, AttributeValue>> read(Selection selection, byte[] body) {
    return new BlockingLoop(
            new MemoryHttp(request -> MemoryHttp.Reply.of(body))
                .client(List.of(DynaloomInterceptor.create())))
        .run(selection.rows());
  }
}
