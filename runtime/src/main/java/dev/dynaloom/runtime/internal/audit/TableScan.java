package dev.dynaloom.runtime.internal.audit;

import dev.dynaloom.internal.rows.RowKey;
import dev.dynaloom.runtime.internal.op.Op;
import dev.dynaloom.runtime.internal.request.Api;
import dev.dynaloom.runtime.internal.schema.Session;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.ScanRequest;

/** A strongly consistent scan of every row, a page at a time. */
public final class TableScan {
  /** Each segment's pages fan out into reads of their own, so a few segments are enough. */
  public static final int SEGMENTS = 4;

  /** Small enough for the rows related to a page to fit a few batches. */
  public static final int PAGE_ROWS = 100;

  private final Session session;
  private final String name;

  /** The rows after one key, and the key after which the segment goes on, if it does. */
  public record Page(
      @Nullable RowKey after, List<Map<String, AttributeValue>> rows, @Nullable RowKey next) {}

  /** One of {@code total} parts of the table. */
  public record Segment(int index, int total) {}

  public TableScan(Session session, String name) {
    this.session = session;
    this.name = name;
  }

  /** Visits the pages of all segments in parallel. */
  public Op<Op.Nothing> all(Function<Page, Op<Op.Nothing>> visitor) {
    List<Segment> segments =
        IntStream.range(0, SEGMENTS).mapToObj(index -> new Segment(index, SEGMENTS)).toList();
    return Op.<Segment, Op.Nothing>each(
            segments,
            session.options().parallelism(),
            segment -> from(segment, null, PAGE_ROWS, visitor))
        .discard();
  }

  public Op<Op.Nothing> from(
      Segment segment,
      @Nullable RowKey after,
      int pageRows,
      Function<Page, Op<Op.Nothing>> visitor) {
    ScanRequest request =
        ScanRequest.builder()
            .tableName(session.table())
            .segment(segment.index())
            .totalSegments(segment.total())
            .limit(pageRows)
            .consistentRead(true)
            .exclusiveStartKey(after == null ? null : session.schema().attributesOf(after))
            .returnConsumedCapacity(session.requests().capacity())
            .build();
    return session
        .requests()
        .send(name, Api.SCAN, request)
        .then(
            response -> {
              RowKey next =
                  response.lastEvaluatedKey().isEmpty()
                      ? null
                      : session.schema().keyOf(response.lastEvaluatedKey());
              return visitor
                  .apply(new Page(after, response.items(), next))
                  .then(
                      visited ->
                          next == null ? Op.NOTHING : from(segment, next, pageRows, visitor));
            });
  }
}
