package dev.dynaloom.runtime.internal.read;

import dev.dynaloom.internal.layout.RowKey;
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

  /**
   * The session for the work on a page. Segments run side by side, so each has its share of the
   * requests that may be in flight.
   */
  public Session withinASegment() {
    return limited(session, Math.max(1, session.options().parallelism() / SEGMENTS));
  }

  public static Session limited(Session session, int parallelism) {
    return session.with(session.options().withParallelism(parallelism));
  }

  /** Visits the pages of all segments in parallel. */
  public Op<Op.Nothing> all(Function<Page, Op<Op.Nothing>> visitor) {
    return eachSegment(segment -> from(segment, null, PAGE_ROWS, visitor));
  }

  public Op<Op.Nothing> firstPages(Function<Page, Op<Op.Nothing>> visitor) {
    return eachSegment(segment -> page(segment, null, PAGE_ROWS).then(visitor));
  }

  private Op<Op.Nothing> eachSegment(Function<Segment, Op<Op.Nothing>> work) {
    List<Segment> segments =
        IntStream.range(0, SEGMENTS).mapToObj(index -> new Segment(index, SEGMENTS)).toList();
    return Op.<Segment, Op.Nothing>each(segments, session.options().parallelism(), work).discard();
  }

  public Op<Op.Nothing> from(
      Segment segment,
      @Nullable RowKey after,
      int pageRows,
      Function<Page, Op<Op.Nothing>> visitor) {
    return page(segment, after, pageRows)
        .then(
            page ->
                visitor
                    .apply(page)
                    .then(
                        visited ->
                            page.next() == null
                                ? Op.NOTHING
                                : from(segment, page.next(), pageRows, visitor)));
  }

  private Op<Page> page(Segment segment, @Nullable RowKey after, int pageRows) {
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
        .map(
            response -> {
              RowKey next =
                  response.lastEvaluatedKey().isEmpty()
                      ? null
                      : session.schema().keyOf(response.lastEvaluatedKey());
              return new Page(after, response.items(), next);
            });
  }
}
