package dev.dynaloom.runtime.internal.query;

import dev.dynaloom.internal.layout.When;
import dev.dynaloom.internal.range.KeyCondition;
import dev.dynaloom.runtime.Explanation;
import dev.dynaloom.runtime.internal.expression.ExprText;
import dev.dynaloom.runtime.internal.op.Op;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** The ways to run a selection, each written once for both clients. */
final class Reads {
  private Reads() {}

  static <T> Op<List<T>> list(
      Selection selection, Function<Map<String, AttributeValue>, T> reader) {
    return Op.defer(
        () -> {
          List<T> items = new ArrayList<>();
          return Feed.of(selection)
              .drain(reader, items::add)
              .map(ended -> Collections.unmodifiableList(items));
        });
  }

  static <T> Op<Optional<T>> first(QuerySpec<T, ?> spec) {
    Selection one = spec.selection().with(o -> o.withLimit((int) Math.min(1, o.limit())));
    return list(one, spec.reader()).map(items -> items.stream().findFirst());
  }

  /** Fetches keys rather than ask DynamoDB to count, which would include rows that we hide. */
  static Op<Long> count(QuerySpec<?, ?> spec) {
    return Op.defer(() -> Feed.forCounting(spec.selection()).count(spec.reader()));
  }

  static Explanation explain(Selection selection) {
    Source source = new Source(selection, false);
    Pager pager = Feed.start(source);
    Stream<String> local = Stream.ofNullable(source.sieve().local()).map(ExprText::of);
    Stream<String> when =
        Stream.of(selection.pattern().filter())
            .filter(filter -> !filter.equals(When.ALWAYS))
            .map(When::toString);
    return new Explanation(
        selection.pattern().name(),
        selection.isScan() ? "Scan" : "Query",
        Optional.ofNullable(selection.pattern().index()),
        source.conditions().stream().map(KeyCondition::toString).toList(),
        Optional.ofNullable(source.sieve().remote()).map(ExprText::of),
        Stream.concat(when, local).reduce((left, right) -> left + " AND (" + right + ")"),
        IntStream.range(0, pager.isFinished() ? 0 : source.lanes())
            .mapToObj(lane -> source.firstRequest(lane, pager.firstLimit()))
            .toList());
  }
}
