package dev.dynaloom.runtime.internal.write;

import dev.dynaloom.internal.layout.RowKey;
import dev.dynaloom.internal.rows.Batching;
import dev.dynaloom.internal.rows.Write;
import dev.dynaloom.runtime.BackfillIncompleteException;
import dev.dynaloom.runtime.ContentionException;
import dev.dynaloom.runtime.DynaloomException;
import dev.dynaloom.runtime.OutcomeUnknownException;
import dev.dynaloom.runtime.TableLoadOptions;
import dev.dynaloom.runtime.TableLoadResult;
import dev.dynaloom.runtime.internal.op.Op;
import dev.dynaloom.runtime.internal.read.RowReads;
import dev.dynaloom.runtime.internal.request.Failures;
import dev.dynaloom.runtime.internal.schema.Binding;
import dev.dynaloom.runtime.internal.schema.Session;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Stores the values of a load, a page at a time, and counts what became of them. */
public final class LoadWriter {
  private enum Outcome {
    CREATED,
    REPLACED,
    SKIPPED,
    FAILED
  }

  private final Session session;
  private final String name;
  private final TableLoadOptions options;
  private final Map<Outcome, Long> counts = new EnumMap<>(Outcome.class);

  /** What the handler threw, after which it is not called again. */
  private @Nullable RuntimeException stop;

  public LoadWriter(Session session, String name, TableLoadOptions options) {
    this.session = session;
    this.name = name;
    this.options = options;
  }

  /** The result is as if the values had been stored one after another. */
  public Op<Op.Nothing> store(List<LoadedValue> values) {
    if (!values.isEmpty() && !values.get(0).others().isEmpty()) {
      return storeAlone(values.get(0)).then(done -> store(values.subList(1, values.size())));
    }
    Set<RowKey> keys = new LinkedHashSet<>();
    List<LoadedValue> distinct =
        values.stream()
            .takeWhile(value -> value.others().isEmpty() && keys.add(value.key()))
            .toList();
    return distinct.isEmpty()
        ? Op.NOTHING
        : RowReads.consistent(session, name, keys)
            .then(rows -> storeDistinct(distinct, rows))
            .then(done -> store(values.subList(distinct.size(), values.size())));
  }

  public synchronized void fail(Object source, RuntimeException failure) {
    if (stop == null) {
      try {
        options.failureHandler().accept(source, failure);
        count(Outcome.FAILED);
        return;
      } catch (RuntimeException e) {
        stop = e;
      }
    }
    throw stop;
  }

  public synchronized TableLoadResult result() {
    return new TableLoadResult(
        counts.getOrDefault(Outcome.CREATED, 0L), counts.getOrDefault(Outcome.REPLACED, 0L),
        counts.getOrDefault(Outcome.SKIPPED, 0L), counts.getOrDefault(Outcome.FAILED, 0L));
  }

  /**
   * Values that need no other go first. Those that nodes count are transactions anyway, and
   * together they update a shared node only once. What fails is tried again alone and in the
   * stream's order: it may have needed a value, or a unique value, that one beside it was still to
   * store or give up.
   */
  private Op<Op.Nothing> storeDistinct(
      List<LoadedValue> values, Map<RowKey, Map<String, AttributeValue>> rows) {
    List<List<LoadedValue>> free = new ArrayList<>();
    Map<Binding, List<LoadedValue>> counted = new LinkedHashMap<>();
    for (LoadedValue value : values) {
      if (value.binding().writes().counted().isEmpty()) {
        free.add(List.of(value));
      } else {
        counted.computeIfAbsent(value.binding(), type -> new ArrayList<>()).add(value);
      }
    }
    List<List<LoadedValue>> together = new ArrayList<>();
    counted.forEach(
        (type, all) ->
            together.addAll(RowReads.chunks(all, Batching.valuesPerTransaction(type.type()))));
    Set<RowKey> left = ConcurrentHashMap.newKeySet();
    Function<List<LoadedValue>, Op<Op.Nothing>> attempt =
        some ->
            commit(some, rows)
                .recover(
                    failure -> {
                      requireFaultOfAValue(failure);
                      some.forEach(value -> left.add(value.key()));
                      return Op.NOTHING;
                    });
    int parallelism = session.options().parallelism();
    return Op.each(free, parallelism, attempt)
        .then(done -> Op.each(together, Math.min(parallelism, BulkWrite.LINK_PARALLELISM), attempt))
        .then(
            done ->
                Op.each(
                    values.stream().filter(value -> left.contains(value.key())).toList(),
                    1,
                    this::storeAlone))
        .discard();
  }

  private Op<Op.Nothing> storeAlone(LoadedValue value) {
    List<LoadedValue> circle = value.circle();
    return RowReads.consistent(session, name, circle.stream().map(LoadedValue::key).toList())
        .then(rows -> commit(circle, rows))
        .recover(
            failure -> {
              requireFaultOfAValue(failure);
              circle.forEach(member -> fail(member.source(), failure));
              return Op.NOTHING;
            });
  }

  private Op<Op.Nothing> commit(
      List<LoadedValue> values, Map<RowKey, Map<String, AttributeValue>> rows) {
    return Op.defer(
        () -> {
          Commit commit = new Commit(session, name);
          List<Outcome> outcomes = new ArrayList<>();
          for (LoadedValue value : values) {
            Outcome outcome = outcomeOf(value, rows.get(value.key()));
            if (!value.isSecondHalf()) {
              outcomes.add(outcome);
            }
            if (outcome != Outcome.SKIPPED) {
              commit.add(
                  value.binding(),
                  Step.load(
                      outcome == Outcome.CREATED ? Write.Kind.CREATE : Write.Kind.PUT,
                      value.attributes()));
            }
          }
          return commit
              .run()
              .then(
                  done -> {
                    outcomes.forEach(this::count);
                    return Op.NOTHING;
                  });
        });
  }

  private Outcome outcomeOf(LoadedValue value, @Nullable Map<String, AttributeValue> row) {

    if (row == null || !value.binding().owns(row)) {
      return Outcome.CREATED;
    }
    if (value.isDoneIn(row)) {
      return Outcome.SKIPPED;
    }
    if (value.completes(row)) {
      return Outcome.REPLACED;
    }
    if (session.isExpired(row)) {
      return Outcome.CREATED;
    }
    return switch (options.existing()) {
      case SKIP -> Outcome.SKIPPED;
      case REFUSE -> throw value.refusal("withExisting(...) skips or replaces such values");
      case REPLACE -> {
        if (value.binding().type().appendOnly()) {
          throw value.refusal("It is @AppendOnly, so it is not replaced: purge it first");
        }
        yield Outcome.REPLACED;
      }
    };
  }

  /** A handler must not write a value off because the table was busy or out of reach. */
  private static void requireFaultOfAValue(RuntimeException failure) {
    if (Failures.endsTheCall(failure)
        || failure instanceof ContentionException
        || failure instanceof OutcomeUnknownException
        || failure instanceof BackfillIncompleteException
        || !(failure instanceof DynaloomException || failure instanceof IllegalArgumentException)) {
      throw failure;
    }
  }

  private synchronized void count(Outcome outcome) {
    counts.merge(outcome, 1L, Long::sum);
  }
}
