package dev.dynaloom.runtime.internal.write;

import dev.dynaloom.internal.key.KeyException;
import dev.dynaloom.internal.rows.Batching;
import dev.dynaloom.runtime.BatchException;
import dev.dynaloom.runtime.DynaloomException;
import dev.dynaloom.runtime.ItemKey;
import dev.dynaloom.runtime.OutcomeUnknownException;
import dev.dynaloom.runtime.internal.aggregate.Entry;
import dev.dynaloom.runtime.internal.op.Op;
import dev.dynaloom.runtime.internal.request.Failures;
import dev.dynaloom.runtime.internal.schema.Binding;
import dev.dynaloom.runtime.internal.schema.Session;
import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Writes any number of values of one type. BatchWriteItem is not used: it takes no conditions and
 * replaces whole rows, so it would lose edge counts and pass over guards, at no lower price.
 *
 * <p>An encoded value takes many times the memory of the caller's, so each is encoded once to check
 * it and again when its turn comes. An instance runs once.
 *
 * @param <I> the caller's values or keys
 */
public final class BulkWrite<I> {
  /** Up to this many values are encoded before the call begins, and kept so. */
  public static final int ENCODED_AT_ONCE = 10_000;

  /** Links often share a node, and transactions on one item conflict. */
  static final int LINK_PARALLELISM = 2;

  private final Session session;
  private final Binding binding;
  private final String name;
  private final Function<I, Step> stepOf;
  private final List<I> inputs;
  private final AtomicReferenceArray<@Nullable RuntimeException> failures;
  private final AtomicInteger next = new AtomicInteger();

  /** The failure that every further write would meet too. */
  private volatile @Nullable RuntimeException stop;

  public BulkWrite(
      Session session,
      Binding binding,
      String name,
      Collection<? extends I> given,
      Function<I, Step> stepOf) {
    this.session = session;
    this.binding = binding;
    this.name = name;
    this.stepOf = stepOf;
    this.inputs = LastOfEach.key(given, input -> write(input).key());
    this.failures = new AtomicReferenceArray<>(inputs.size());
  }

  public Op<Op.Nothing> run() {
    // Enforced links are transactions anyway, and together they update a shared node only once.
    boolean enforced = !binding.writes().counted().isEmpty();
    int size = enforced ? Batching.valuesPerTransaction(binding.type()) : 1;
    int workers =
        Math.min(
            Math.min(session.options().parallelism(), (inputs.size() + size - 1) / size),
            isItsOwnParent() ? 1 : enforced ? LINK_PARALLELISM : Integer.MAX_VALUE);
    return Op.all(Collections.nCopies(workers, work(size)), workers)
        .then(
            ended -> {
              Left left = new Left();
              if (!left.isEmpty()) {
                throw new BatchException(left);
              }
              return Op.NOTHING;
            });
  }

  /** A value may then need one that comes before it in the same call. */
  private boolean isItsOwnParent() {
    return binding.type().parents().stream()
        .anyMatch(parent -> parent.node().equals(binding.type().name()));
  }

  private Op<Op.Nothing> work(int size) {
    return Op.defer(
        () -> {
          int from = next.getAndAdd(size);
          return from >= inputs.size()
              ? Op.NOTHING
              : commit(from, Math.min(inputs.size(), from + size)).then(done -> work(size));
        });
  }

  private Op<Op.Nothing> commit(int from, int to) {
    RuntimeException stopped = stop;
    if (stopped != null) {
      return leave(from, to, stopped);
    }
    Commit commit = new Commit(session, name);
    inputs.subList(from, to).forEach(input -> commit.add(write(input)));
    return commit.run().recover(failure -> failed(from, to, failure));
  }

  private Op<Op.Nothing> failed(int from, int to, RuntimeException failure) {
    if (Failures.endsTheCall(failure)) {
      stop = failure;
    } else if (to - from > 1
        && (failure instanceof DynaloomException || failure instanceof KeyException)
        && !(failure instanceof OutcomeUnknownException)) {
      // One value's fault must not keep the others out.
      return Op.<Integer, Op.Nothing>each(
              IntStream.range(from, to).boxed().toList(), 1, one -> commit(one, one + 1))
          .discard();
    }
    return leave(from, to, failure);
  }

  private Op<Op.Nothing> leave(int from, int to, RuntimeException reason) {
    for (int i = from; i < to; i++) {
      failures.set(i, reason);
    }
    return Op.NOTHING;
  }

  private ValueWrite write(I input) {
    Step step = stepOf.apply(input);
    ValueWrite write = ValueWrite.of(binding, step.attributes());
    session.guard().requireOwn(write.key());
    return write.with(step);
  }

  /** The failures by key, as a view: the exception copies them, and there may be a million. */
  private final class Left extends AbstractMap<ItemKey<?>, RuntimeException> {
    private final int[] places =
        IntStream.range(0, inputs.size()).filter(i -> failures.get(i) != null).toArray();

    @Override
    public Set<Entry<ItemKey<?>, RuntimeException>> entrySet() {
      return new AbstractSet<>() {
        @Override
        public Iterator<Entry<ItemKey<?>, RuntimeException>> iterator() {
          return Arrays.stream(places).mapToObj(Left.this::entryAt).iterator();
        }

        @Override
        public int size() {
          return places.length;
        }
      };
    }

    private Entry<ItemKey<?>, RuntimeException> entryAt(int place) {
      return Map.entry(
          write(inputs.get(place)).itemKey(), Objects.requireNonNull(failures.get(place)));
    }
  }
}
