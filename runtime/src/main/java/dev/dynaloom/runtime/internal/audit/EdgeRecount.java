package dev.dynaloom.runtime.internal.audit;

import dev.dynaloom.internal.layout.RowKey;
import dev.dynaloom.internal.rows.Bookkeeping;
import dev.dynaloom.runtime.Finding;
import dev.dynaloom.runtime.internal.attribute.AttributeValues;
import dev.dynaloom.runtime.internal.expression.Change;
import dev.dynaloom.runtime.internal.expression.Expr;
import dev.dynaloom.runtime.internal.job.Job;
import dev.dynaloom.runtime.internal.op.Op;
import dev.dynaloom.runtime.internal.read.RowReads;
import dev.dynaloom.runtime.internal.read.TableScan;
import dev.dynaloom.runtime.internal.schema.Session;
import dev.dynaloom.runtime.internal.schema.Tie;
import dev.dynaloom.runtime.internal.write.SingleRow;
import java.math.BigDecimal;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * Counts the edges of suspect nodes with scans of their own, and may correct the nodes.
 *
 * <p>A count that is the same before and after proves nothing, as a link and an unlink may have
 * passed in between. So a correction first puts a fence on the node, which every change of its
 * counts takes down, and is written only if the fence still stands. A scan can also miss a link
 * that is half committed, so a count is wrong only if two scans agree on it.
 */
final class EdgeRecount {
  private static final int ROUNDS = 3;

  private final Job job;
  private final Session session;
  private final String name;
  private final boolean corrects;
  private final Consumer<Finding> wrong;

  private EdgeRecount(Job job, boolean corrects, Consumer<Finding> wrong) {
    this.job = job;
    this.session = job.session();
    this.name = job.name();
    this.corrects = corrects;
    this.wrong = wrong;
  }

  /** Only reports the counts that are wrong. */
  static EdgeRecount checking(Job job, Consumer<Finding> wrong) {
    return new EdgeRecount(job, false, wrong);
  }

  /** Corrects the counts that are wrong, and reports them too. */
  static EdgeRecount correcting(Job job, Consumer<Finding> wrong) {
    return new EdgeRecount(job, true, wrong);
  }

  Op<Op.Nothing> run(Collection<RowKey> suspects) {
    return round(suspects, 1);
  }

  private Op<Op.Nothing> round(Collection<RowKey> suspects, int round) {
    AttributeValue fence = AttributeValues.string(UUID.randomUUID().toString());
    return Op.<RowKey, Boolean>each(
            corrects ? suspects : List.of(), parallelism(), node -> raise(node, fence))
        .then(raised -> read(suspects))
        .then(nodes -> unsettled(nodes, corrects ? fence : null))
        .then(
            moving -> {
              if (!moving.isEmpty() && round < ROUNDS) {
                return round(moving.stream().map(CountedNode::key).toList(), round + 1);
              }
              moving.forEach(
                  node ->
                      wrong.accept(
                          node.finding(
                              Finding.Kind.UNCHECKED_COUNT,
                              "Its edges changed during each of "
                                  + ROUNDS
                                  + " counts. Try again when it is quieter")));
              return Op.NOTHING;
            });
  }

  private Op<Boolean> raise(RowKey node, AttributeValue fence) {
    return SingleRow.write(
        session,
        name,
        node,
        row ->
            row.change(new Change.Assign(Bookkeeping.FENCE, fence))
                .require(Expr.has(session.schema().partitionKey())));
  }

  private Op<List<CountedNode>> read(Collection<RowKey> keys) {
    return inPages(List.copyOf(keys), key -> key, (key, row) -> CountedNode.of(session, row));
  }

  /** Reads a few rows at a time, and keeps only what is made of those that exist. */
  private <T> Op<List<CountedNode>> inPages(
      List<T> nodes,
      Function<T, RowKey> keyOf,
      BiFunction<T, Map<String, AttributeValue>, Optional<CountedNode>> keep) {
    return Op.<List<T>, List<CountedNode>>each(
            RowReads.chunks(nodes, TableScan.PAGE_ROWS),
            Math.min(parallelism(), TableScan.SEGMENTS),
            page ->
                RowReads.consistent(session, name, page.stream().map(keyOf).toList())
                    .map(
                        rows ->
                            page.stream()
                                .flatMap(
                                    node ->
                                        Optional.ofNullable(rows.get(keyOf.apply(node)))
                                            .flatMap(row -> keep.apply(node, row))
                                            .stream())
                                .toList()))
        .map(pages -> pages.stream().flatMap(List::stream).toList());
  }

  /** Counts, settles what it can, and returns the nodes whose edges did not stand still. */
  private Op<List<CountedNode>> unsettled(List<CountedNode> nodes, @Nullable AttributeValue fence) {
    return count(nodes)
        .then(
            first ->
                standing(
                        nodes.stream().filter(node -> !node.corrections(first).isEmpty()).toList(),
                        fence)
                    .then(this::count)
                    .then(
                        second ->
                            Op.<CountedNode, Boolean>each(
                                nodes, parallelism(), node -> settle(node, first, second, fence))))
        .map(
            settled ->
                IntStream.range(0, nodes.size())
                    .filter(i -> !settled.get(i))
                    .mapToObj(nodes::get)
                    .toList());
  }

  private Op<List<CountedNode>> standing(List<CountedNode> nodes, @Nullable AttributeValue fence) {
    return inPages(
        nodes,
        CountedNode::key,
        (node, now) -> node.unmoved(fence).test(now) ? Optional.of(node) : Optional.empty());
  }

  private Op<Map<EdgeTally.Counter, BigDecimal>> count(List<CountedNode> nodes) {
    Map<EdgeTally.Counter, BigDecimal> counts = new ConcurrentHashMap<>();
    Map<RowKey, CountedNode> byKey =
        nodes.stream().collect(Collectors.toMap(CountedNode::key, node -> node));
    Consumer<Map<String, AttributeValue>> add =
        row -> {
          for (Tie tie : EdgeTally.tiesOf(session, row)) {
            CountedNode node = byKey.get(tie.node());
            if (node != null) {
              node.sharesOf(tie)
                  .forEach((counter, share) -> counts.merge(counter, share, BigDecimal::add));
            }
          }
        };
    return nodes.isEmpty()
        ? Op.done(counts)
        : job.everyPage(
                page -> {
                  page.rows().forEach(add);
                  return Op.NOTHING;
                })
            .map(done -> counts);
  }

  private Op<Boolean> settle(
      CountedNode node,
      Map<EdgeTally.Counter, BigDecimal> first,
      Map<EdgeTally.Counter, BigDecimal> second,
      @Nullable AttributeValue fence) {
    Map<String, BigDecimal> found = node.corrections(first);
    boolean agreed = found.isEmpty() || found.equals(node.corrections(second));
    Map<String, BigDecimal> corrections = agreed ? found : Map.of();
    Op<Boolean> stood =
        corrects
            ? correct(node, corrections, fence)
            : standing(List.of(node), null).map(still -> !still.isEmpty());
    return stood.map(
        still -> {
          if (still && !corrections.isEmpty()) {
            wrong.accept(node.wrongCount(corrections));
          }
          return still && agreed;
        });
  }

  private Op<Boolean> correct(
      CountedNode node, Map<String, BigDecimal> counts, @Nullable AttributeValue fence) {
    return SingleRow.write(
        session,
        name,
        node.key(),
        row -> {
          row.change(new Change.Assign(Bookkeeping.FENCE, null)).require(node.unmoved(fence));
          counts.forEach(
              (counter, count) ->
                  row.change(
                      new Change.Assign(counter, AttributeValues.number(count.toPlainString()))));
        });
  }

  private int parallelism() {
    return session.options().parallelism();
  }
}
