package dev.dynaloom.runtime.internal.stream;

import dev.dynaloom.internal.key.KeyException;
import dev.dynaloom.internal.layout.RowKey;
import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.runtime.ChangeConsumer;
import dev.dynaloom.runtime.ChangeEvent;
import dev.dynaloom.runtime.ChangeFailedException;
import dev.dynaloom.runtime.ChangePoller;
import dev.dynaloom.runtime.DynaloomException;
import dev.dynaloom.runtime.OutdatedCodeException;
import dev.dynaloom.runtime.RebuildResult;
import dev.dynaloom.runtime.TableJobOptions;
import dev.dynaloom.runtime.internal.aggregate.Entry;
import dev.dynaloom.runtime.internal.aggregate.Rebuild;
import dev.dynaloom.runtime.internal.aggregate.RowChange;
import dev.dynaloom.runtime.internal.job.Job;
import dev.dynaloom.runtime.internal.op.BlockingLoop;
import dev.dynaloom.runtime.internal.schema.Binding;
import dev.dynaloom.runtime.internal.schema.Session;
import dev.dynaloom.runtime.internal.schema.TypedBinding;
import dev.dynaloom.runtime.internal.write.CopyFixes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.Record;
import software.amazon.awssdk.services.dynamodb.model.StreamViewType;
import software.amazon.awssdk.services.dynamodb.streams.DynamoDbStreamsClient;

/** Takes records in order: a few at a time into the aggregates, then each to its handlers. */
public final class Dispatcher implements ChangeConsumer {
  private final Session session;
  private final BlockingLoop loop;
  private final List<TypedHandler<?>> handlers;
  private final @Nullable BiConsumer<Record, RuntimeException> callback;

  /** A record as far as it could be understood. */
  private record Delivery(
      Record record,
      @Nullable RowChange change,
      @Nullable Entry entry,
      @Nullable RuntimeException fault) {}

  public Dispatcher(Session session, BlockingLoop loop) {
    this(session, loop.untimed(session.options()), List.of(), null);
    session.guard().requireOpen("changeConsumer");
  }

  private Dispatcher(
      Session session,
      BlockingLoop loop,
      List<TypedHandler<?>> handlers,
      @Nullable BiConsumer<Record, RuntimeException> callback) {
    this.session = session;
    this.loop = loop;
    this.handlers = handlers;
    this.callback = callback;
  }

  @Override
  public <T> ChangeConsumer withHandler(Class<T> type, Consumer<ChangeEvent<T>> handler) {
    List<TypedHandler<?>> more = new ArrayList<>(handlers);
    more.add(new TypedHandler<>(bindingOf(type), Objects.requireNonNull(handler, "handler")));
    return new Dispatcher(session, loop, more, callback);
  }

  @Override
  public ChangeConsumer withFailureHandler(BiConsumer<Record, RuntimeException> callback) {
    return new Dispatcher(session, loop, handlers, Objects.requireNonNull(callback, "callback"));
  }

  @Override
  public void handle(String streamArn, List<Record> records) {
    dispatch(streamArn, records);
  }

  @Override
  public ChangePoller poller(DynamoDbStreamsClient streams, String name) {
    return new Poller(session, loop, this, Objects.requireNonNull(streams, "streams"), name);
  }

  @Override
  public RebuildResult rebuildAggregates() {
    return rebuildAggregatesWith(Job.UNBOUNDED);
  }

  @Override
  public RebuildResult rebuildAggregatesWith(TableJobOptions options) {
    return loop.run(Rebuild.run(session, options));
  }

  /** Returns how many of the records were about entities or links. */
  int dispatch(String streamArn, List<Record> records) {
    Objects.requireNonNull(streamArn, "streamArn");
    int most = Entry.perTransaction(session.layout());
    List<Delivery> run = new ArrayList<>();
    int changes = 0;
    for (Record record : records) {
      requireBothImages(record);
      Delivery delivery = understand(streamArn, record);
      if (delivery.change() != null || delivery.fault() != null) {
        run.add(delivery);
        changes++;
      }
      // Nothing after a faulty record may be counted, in case that stops the shard.
      if (run.size() == most || delivery.fault() != null) {
        deliver(run);
        run.clear();
      }
    }
    deliver(run);
    return changes;
  }

  private Delivery understand(String streamArn, Record record) {
    try {
      RowChange change = RowChange.of(session, record);
      List<KeyException> uncounted = new ArrayList<>();
      // No retry could count such a value, so without a callback it is only logged.
      Consumer<KeyException> report = callback == null ? Entry::logUncounted : uncounted::add;
      Entry entry = change == null ? null : Entry.of(session, change, streamArn, report);
      return new Delivery(record, change, entry, uncounted.isEmpty() ? null : uncounted.get(0));
    } catch (RuntimeException e) {
      return new Delivery(record, null, null, e);
    }
  }

  private void deliver(List<Delivery> run) {
    try {
      loop.run(
          Entry.post(session, run.stream().map(Delivery::entry).filter(Objects::nonNull).toList()));
    } catch (RuntimeException e) {
      // The record is not at fault, so the callback must not write it off.
      throw stopped(run.get(0).record(), e);
    }
    // One batch of copies serves all the run's records about a node, so it is the last one's.
    Map<RowKey, Delivery> waking = new HashMap<>();
    for (Delivery delivery : run) {
      RowChange change = delivery.change();
      if (change != null
          && change.after() != null
          && CopyFixes.wakesTheConsumer(change.binding(), change.after())) {
        waking.put(change.key(), delivery);
      }
    }
    for (Delivery delivery : run) {
      RuntimeException ofCopies = waking.containsValue(delivery) ? fixCopies(delivery) : null;
      RuntimeException ofHandlers =
          delivery.change() == null ? null : callHandlers(delivery.change());
      RuntimeException fault =
          ofHandlers != null ? ofHandlers : ofCopies != null ? ofCopies : delivery.fault();
      if (fault != null) {
        giveUp(delivery.record(), fault);
      }
    }
  }

  /** Returns a fault that no retry would mend. Any other must not be written off. */
  private @Nullable RuntimeException fixCopies(Delivery delivery) {
    RowChange change = Objects.requireNonNull(delivery.change());
    try {
      loop.run(
          CopyFixes.oneBatch(session, change.binding(), Objects.requireNonNull(change.after())));
      return null;
    } catch (RuntimeException e) {
      // A consumer of a later release can write what this one must not.
      if (!CopyFixes.isForGood(e) || e instanceof OutdatedCodeException) {
        throw stopped(delivery.record(), e);
      }
      return e;
    }
  }

  private @Nullable RuntimeException callHandlers(RowChange change) {
    try {
      handlers.forEach(handler -> handler.accept(session, change));
      return null;
    } catch (RuntimeException e) {
      return e;
    }
  }

  private void giveUp(Record record, RuntimeException fault) {
    if (callback == null) {
      throw stopped(record, fault);
    }
    try {
      callback.accept(record, fault);
    } catch (RuntimeException e) {
      ChangeFailedException stopped = stopped(record, fault);
      stopped.addSuppressed(e);
      throw stopped;
    }
  }

  private ChangeFailedException stopped(Record record, RuntimeException cause) {
    String sequence = record.dynamodb().sequenceNumber();
    return new ChangeFailedException(
        sequence,
        "Stream record %s of table %s, about the row %s, was not handled, and its shard stops there: %s"
            .formatted(
                sequence, session.table(), session.schema().keyOf(record.dynamodb().keys()), cause),
        cause);
  }

  private void requireBothImages(Record record) {
    StreamViewType view = record.dynamodb().streamViewType();
    if (view != null && view != StreamViewType.NEW_AND_OLD_IMAGES) {
      throw new DynaloomException(
          "The stream of table %s has the view type %s, and change handlers need NEW_AND_OLD_IMAGES"
              .formatted(session.table(), view));
    }
  }

  @SuppressWarnings("unchecked") // Its mapping is of that class.
  private <T> TypedBinding<T, ?, ?, ?> bindingOf(Class<T> type) {
    for (TypeLayout layout : session.layout().types()) {
      Binding binding = session.schema().binding(layout.name());
      if (binding.mapping().javaType().equals(type)) {
        return (TypedBinding<T, ?, ?, ?>) binding;
      }
    }
    throw new IllegalArgumentException(
        type.getName() + " is no entity or edge of table " + session.layout().table());
  }
}
