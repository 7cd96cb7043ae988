package dev.dynaloom.runtime.internal.write;

import dev.dynaloom.internal.key.KeyException;
import dev.dynaloom.internal.layout.Reference;
import dev.dynaloom.internal.layout.Relation;
import dev.dynaloom.internal.layout.RowKey;
import dev.dynaloom.internal.rows.Backlog;
import dev.dynaloom.internal.rows.Bookkeeping;
import dev.dynaloom.runtime.BackfillIncompleteException;
import dev.dynaloom.runtime.CallTimeoutException;
import dev.dynaloom.runtime.ContentionException;
import dev.dynaloom.runtime.DynaloomException;
import dev.dynaloom.runtime.InvalidCursorException;
import dev.dynaloom.runtime.OutdatedCodeException;
import dev.dynaloom.runtime.TooLargeException;
import dev.dynaloom.runtime.UniqueViolationException;
import dev.dynaloom.runtime.UnreadableItemException;
import dev.dynaloom.runtime.internal.attribute.AttributeValues;
import dev.dynaloom.runtime.internal.attribute.SdkForm;
import dev.dynaloom.runtime.internal.expression.Change;
import dev.dynaloom.runtime.internal.expression.Expr;
import dev.dynaloom.runtime.internal.op.Op;
import dev.dynaloom.runtime.internal.read.RowReads;
import dev.dynaloom.runtime.internal.schema.Binding;
import dev.dynaloom.runtime.internal.schema.Session;
import dev.dynaloom.runtime.internal.schema.Tie;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Brings a node's stale copies up to date. Only an empty backlog ends that work. */
public final class CopyFixes {
  private static final String BY_CONSUMER = "copies";

  private final Session session;
  private final String name;
  private final ValueWrite node;
  private final EdgeListing listing;
  private final IdleRounds idle;

  /** Why the last value that was passed over cannot take its copies. */
  private @Nullable RuntimeException refusal;

  private final Map<Relation, Set<RowKey>> refused = new HashMap<>();

  CopyFixes(Session session, String name, ValueWrite node) {
    this.session = session;
    this.name = name;
    this.node = node;
    this.listing = new EdgeListing(session, name, node);
    this.idle = new IdleRounds(session, name, node);
  }

  /** Whether a node's row asks the stream's consumer to work. */
  public static boolean wakesTheConsumer(Binding binding, Map<String, AttributeValue> row) {
    return !eventual(binding, row).isEmpty() || !Backlogs.withASpentCursor(binding, row).isEmpty();
  }

  /**
   * Fixes one batch for the node as it is now. That writes the node, whose record asks for the
   * next. It fails if copies are waiting and none can be fixed, so that the record comes again.
   */
  public static Op<Op.Nothing> oneBatch(
      Session session, Binding binding, Map<String, AttributeValue> row) {
    return Op.defer(
        () ->
            new CopyFixes(
                    session,
                    binding.type().name() + "." + BY_CONSUMER,
                    ValueWrite.of(binding, binding.idOf(row)))
                .oneBatch());
  }

  /** Whether trying again cannot help, until the value or its node is changed. */
  public static boolean isForGood(RuntimeException failure) {
    return failure instanceof TooLargeException
        || failure instanceof KeyException
        || failure instanceof OutdatedCodeException
        || failure instanceof UniqueViolationException
        || failure instanceof UnreadableItemException;
  }

  /** Returns the node's row as it is afterwards. */
  Op<Map<String, AttributeValue>> all(Predicate<Backlog> wanted) {
    return read()
        .then(
            stored -> {
              List<Relation> waiting = Backlogs.waitingAt(node.binding(), stored, wanted);
              if (waiting.isEmpty()) {
                return Op.done(stored);
              }
              return listing
                  .visit(
                      waiting,
                      found ->
                          listing.inTransactions(
                              stale(found, stored),
                              some -> fix(some, Map.of(), (known, writes) -> {})))
                  .then(fixed -> idle.after(fixed > 0, "stale copies"))
                  .then(next -> all(wanted));
            });
  }

  private Op<Op.Nothing> oneBatch() {
    return read()
        .then(
            stored -> {
              List<Relation> waiting = eventual(node.binding(), stored);
              return Op.<Reference, Boolean>each(
                      Backlogs.withASpentCursor(node.binding(), stored), 1, this::dropCursor)
                  .then(dropped -> firstOf(waiting, stored))
                  .then(
                      fixed ->
                          fixed || waiting.isEmpty()
                              ? Op.NOTHING
                              : read().then(this::requireNoneWaiting));
            });
  }

  /** It holds a value's key, which an erasure must not leave behind. */
  private Op<Boolean> dropCursor(Reference reference) {
    String cursor = Bookkeeping.cursorOf(reference);
    return SingleRow.write(
        session,
        name,
        node.key(),
        write ->
            write
                .change(new Change.Assign(cursor, null))
                .require(Expr.has(cursor))
                .require(Backlogs.isEmpty(Bookkeeping.staleOf(reference))));
  }

  /**
   * A listing that is being backfilled is short, or its index is not there yet. That must not stop
   * the stream, so the final pass ends by fixing these copies.
   */
  private Op<Op.Nothing> leaveToTheMigration(Relation at, RuntimeException failure) {
    return listing
        .requireBackfilled(at)
        .then(
            whole -> {
              throw failure;
            },
            incomplete -> {
              if (!(incomplete instanceof BackfillIncompleteException)
                  || isForGood(failure)
                  || failure instanceof CallTimeoutException
                  || failure instanceof ContentionException) {
                throw failure;
              }
              return Op.NOTHING;
            });
  }

  private Op<Boolean> firstOf(List<Relation> relations, Map<String, AttributeValue> stored) {
    if (relations.isEmpty()) {
      return Op.done(false);
    }
    Relation at = relations.get(0);
    String cursor = SdkForm.INSTANCE.values(stored).text(Bookkeeping.cursorOf(at.reference()));
    Op<Boolean> fromTheCursor =
        cursor == null
            ? Op.done(false)
            : onwards(at, stored, cursor)
                .recover(
                    failure -> {
                      // A consumer of another release may have listed them in another way.
                      if (!(failure instanceof InvalidCursorException)) {
                        throw failure;
                      }
                      return Op.done(false);
                    });
    return fromTheCursor
        .then(fixed -> fixed ? Op.done(true) : onwards(at, stored, null))
        .recover(failure -> leaveToTheMigration(at, failure).map(left -> false))
        .then(
            fixed ->
                fixed ? Op.done(true) : firstOf(relations.subList(1, relations.size()), stored));
  }

  /** Goes to the first page on which something can be fixed, and gives whether there was one. */
  private Op<Boolean> onwards(
      Relation at, Map<String, AttributeValue> stored, @Nullable String cursor) {
    return listing
        .page(at, cursor)
        .then(
            page -> {
              Optional<String> next = page.getValue();
              RowEdit keepPlace =
                  (known, writes) -> {
                    if (known.get(node.key()) != null) {
                      writes
                          .row(node.key(), node::describe)
                          .require(Expr.has(session.schema().partitionKey()))
                          .changeUnlessNamed(
                              new Change.Assign(
                                  Bookkeeping.cursorOf(at.reference()),
                                  next.map(AttributeValues::string).orElse(null)));
                    }
                  };
              return fixThoseThatCan(
                      stale(page.getKey(), stored), Map.of(node.key(), stored), keepPlace)
                  .then(
                      fixed ->
                          fixed > 0 || next.isEmpty()
                              ? Op.done(fixed > 0)
                              : onwards(at, stored, next.get()));
            });
  }

  /** One value that cannot take the change must not keep it from the others. */
  private Op<Long> fixThoseThatCan(
      EdgeListing.Found stale, Map<RowKey, Map<String, AttributeValue>> seen, RowEdit keepPlace) {
    if (stale.values().isEmpty()) {
      return Op.done(0L);
    }
    return fix(stale, seen, keepPlace)
        .recover(
            failure -> {
              if (!isForGood(failure)) {
                throw failure;
              }
              if (stale.values().size() > 1) {
                return EdgeListing.sum(
                    stale.values(),
                    value -> fixThoseThatCan(stale.only(List.of(value)), Map.of(), keepPlace));
              }
              noteRefusal(stale, failure);
              return Op.done(0L);
            });
  }

  private void noteRefusal(EdgeListing.Found one, RuntimeException failure) {
    // A later release can fix that value, so its record must come again.
    if (!(refusal instanceof OutdatedCodeException)) {
      refusal = failure;
    }
    if (one.counted() > 0) {
      refused.computeIfAbsent(one.at(), at -> new HashSet<>()).add(one.values().get(0).key());
    }
  }

  /** A refusal may end the record's deliveries, so it must be all that is left. */
  private Op<Op.Nothing> requireNoneWaiting(Map<String, AttributeValue> stored) {
    List<Relation> unseen =
        eventual(node.binding(), stored).stream()
            .filter(
                at ->
                    refusal == null
                        || refused.getOrDefault(at, Set.of()).size()
                            < AttributeValues.count(stored, Bookkeeping.staleOf(at.reference())))
            .toList();
    return Op.<Relation, Op.Nothing>each(unseen, 1, at -> leaveToTheMigration(at, lagging()))
        .then(
            left -> {
              if (refusal != null && !eventual(node.binding(), stored).isEmpty()) {
                throw refusal;
              }
              return Op.NOTHING;
            });
  }

  private DynaloomException lagging() {
    return new DynaloomException(
        node.describe()
            + " counts stale copies that cannot be found. An index may be lagging. If this lasts, run repair()");
  }

  private static List<Relation> eventual(Binding binding, Map<String, AttributeValue> row) {
    return Backlogs.waitingAt(binding, row).stream()
        .filter(at -> at.reference().eventual())
        .toList();
  }

  private EdgeListing.Found stale(EdgeListing.Found found, Map<String, AttributeValue> stored) {
    return found.only(
        found.values().stream()
            .filter(value -> isStale(found.at(), value, found.rowOf(value), stored))
            .toList());
  }

  /** The node may be at either end of a symmetric edge's main row. */
  private boolean isStale(
      Relation at,
      ValueWrite value,
      Map<String, AttributeValue> row,
      Map<String, AttributeValue> stored) {
    return value.binding().writes().copying().stream()
        .filter(reference -> at.counter().equals(reference.counter()))
        .map(reference -> Tie.recorded(session.schema(), reference, value.identified(row)))
        .anyMatch(tie -> tie == null || (tie.node().equals(node.key()) && tie.isStaleAt(stored)));
  }

  /** Takes the node's row if no fix has been written since it was read. */
  private Op<Long> fix(
      EdgeListing.Found stale, Map<RowKey, Map<String, AttributeValue>> seen, RowEdit edit) {
    Commit commit = new Commit(session, name).add(edit).knowing(seen).knowing(stale.rows());
    stale.values().forEach(value -> commit.add(value.refreshing(node.key())));
    return commit.run().map(done -> (long) stale.values().size());
  }

  private Op<Map<String, AttributeValue>> read() {
    return RowReads.one(session, name, node.key(), true).map(row -> row.orElse(Map.of()));
  }
}
