package dev.dynaloom.runtime.internal.write;

import dev.dynaloom.internal.layout.RowKey;
import dev.dynaloom.runtime.UnreadableItemException;
import dev.dynaloom.runtime.internal.op.Op;
import dev.dynaloom.runtime.internal.request.Attempts;
import dev.dynaloom.runtime.internal.schema.Binding;
import dev.dynaloom.runtime.internal.schema.LateTotals;
import dev.dynaloom.runtime.internal.schema.Session;
import dev.dynaloom.runtime.internal.schema.TypedBinding;
import java.time.Clock;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Applies some steps all together or not at all. An instance runs once. */
public final class Commit {
  private final Session session;
  private final Attempts attempts;

  /** The session's own table, then any others that a transaction takes in. */
  private final List<TableWrites> tables = new ArrayList<>();

  private boolean leavesCopies;
  private boolean returnsValue;
  private boolean checksValue;

  /** The plans of the last attempt, in the order of the tables. */
  private List<TableWrites.Plan> plans = List.of();

  /** The row that a plain write gave back. */
  private @Nullable Map<String, AttributeValue> answered;

  /** The name is the one that listeners and messages give to the requests. */
  public Commit(Session session, String name) {
    this.session = session;
    this.attempts = new Attempts(session.requests(), name);
    tables.add(new TableWrites(session, name));
  }

  public Commit add(Binding binding, Step step) {
    return add(session, binding, step);
  }

  /** Reads and plans a table's share through this session, unless it has one for that table. */
  void takeIn(Session table) {
    if (tables.stream().noneMatch(each -> each.isFor(table))) {
      tables.add(new TableWrites(table, attempts.name()));
    }
  }

  /** Takes a step in its own table, or one that it has taken in. */
  Commit add(Session table, Binding binding, Step step) {
    ValueWrite value = ValueWrite.of(binding, step.attributes());
    table.guard().requireOwn(value.key());
    boolean isElsewhere = !table.table().equals(session.table());
    tables.get(indexOf(table)).add(isElsewhere ? value.inTable(table.table()) : value, step, table);
    return this;
  }

  public Commit add(RowEdit edit) {
    tables.get(0).add(edit);
    return this;
  }

  /** Takes rows that have just been read consistently, so that they are not read again. */
  Commit knowing(Map<RowKey, Map<String, AttributeValue>> rows) {
    rows.forEach((key, row) -> tables.get(0).learn(key, Optional.of(row)));
    return this;
  }

  Commit add(ValueWrite write) {
    tables.get(0).add(write);
    return this;
  }

  /** Leaves the copies of a changed node to be fixed later, and counts them in the node. */
  Commit leavingCopies() {
    leavesCopies = true;
    return this;
  }

  /** For a first value that comes from stored attributes, which this code may be unable to read. */
  Commit onlyIfReadable() {
    checksValue = true;
    return this;
  }

  public Op<Op.Nothing> run() {
    return Op.defer(this::attempt)
        .recover(
            failure -> {
              throw Binding.explained(failure);
            });
  }

  /**
   * Runs a commit that leaves its first value in existence, and returns that value's attributes.
   */
  public Op<Map<String, AttributeValue>> runForValue() {
    returnsValue = true;
    LateTotals totals = new LateTotals(session, tables.get(0).values().iterator().next().binding());
    return totals
        .beforeReading(attempts.name(), List.of())
        .then(ready -> run())
        .map(
            done ->
                totals.hiddenIn(
                    Objects.requireNonNull(answered != null ? answered : plannedValue())));
  }

  /** After a commit with a {@link Step#getAndDelete}, what the value was before it. */
  public <T> Optional<T> deleted(
      Session table, TypedBinding<T, ?, ?, ?> binding, Map<String, AttributeValue> id) {
    Transition seen = plans.get(indexOf(table)).transitions().get(ValueWrite.of(binding, id).key());
    if (seen != null && seen.before() == null) {
      return Optional.empty();
    }
    // The answer comes first, since another program changes a row without changing its _rev.
    Map<String, AttributeValue> row = answered != null || seen == null ? answered : seen.before();
    try {
      return Optional.of(
          binding
              .mapping()
              .read(binding.asSeenBy(id, binding.complete(Objects.requireNonNull(row)))));
    } catch (RuntimeException e) {
      throw new UnreadableItemException(
          binding.describe(id) + " was deleted, but cannot be read: " + e.getMessage(), e, true);
    }
  }

  private int indexOf(Session table) {
    int index = 0;
    while (!tables.get(index).isFor(table)) {
      index++;
    }
    return index;
  }

  private @Nullable Map<String, AttributeValue> plannedValue() {
    return plans.get(0).values().get(tables.get(0).values().iterator().next().key());
  }

  private void requireReadable(ValueWrite write) {
    try {
      write.binding().mapping().read(Objects.requireNonNull(plannedValue()));
    } catch (RuntimeException e) {
      throw new UnreadableItemException(
          write.describe()
              + " was not written, since it could not be read afterwards: "
              + e.getMessage(),
          e);
    }
  }

  private Op<Op.Nothing> attempt() {
    int values = 0;
    for (TableWrites table : tables) {
      values += table.values().size();
    }
    WriteSet.checkValues(values);
    TableWrites.Mode mode = new TableWrites.Mode(returnsValue, isOneStep(), leavesCopies);
    return inEachTable(table -> table.read(mode).discard())
        .then(
            read -> {
              // Taken after the reads, so that it is no earlier than the writes that they show.
              Clock moment = Clock.fixed(session.now(), ZoneOffset.UTC);
              return inEachTable(table -> table.plan(moment, mode));
            })
        .then(
            this::send,
            failure -> {
              if (!(failure instanceof Renames.Miscount)) {
                throw failure;
              }
              return retry(failure);
            });
  }

  private boolean isOneStep() {
    return tables.size() == 1 && tables.get(0).isOneStep();
  }

  private <T> Op<List<T>> inEachTable(Function<TableWrites, Op<T>> work) {
    return Op.each(tables, session.options().parallelism(), work);
  }

  private Op<Op.Nothing> send(List<TableWrites.Plan> planned) {
    plans = planned;
    if (checksValue) {
      requireReadable(tables.get(0).values().iterator().next());
    }
    List<RowWrite> rows = new ArrayList<>();
    String rev = null;
    boolean fixesCopies = false;
    for (TableWrites.Plan plan : plans) {
      fixesCopies |= plan.fixesCopies();
      rev = rows.isEmpty() ? plan.rows().rev() : rev;
      rows.addAll(plan.rows().all());
    }
    if (isSettledByReads(rows)) {
      return Op.NOTHING;
    }
    WriteSet.checkTotals(rows, fixesCopies ? Renames.REMEDY : "");
    if (tables.size() > 1) {
      requireDistinct(rows);
    }
    boolean returnRow =
        returnsValue
            ? plannedValue() == null
            : isOneStep() && tables.get(0).values().iterator().next().any(Step::returnsOld);
    return new Sender(session, attempts, rows, Objects.requireNonNull(rev), returnRow)
        .send()
        .then(
            answer -> {
              if (answer instanceof Sender.Refused refused) {
                // A wrong assumption costs no attempt; a row that changed since it was read does.
                return learn(refused) ? attempt() : retry(null);
              }
              answered = returnRow ? ((Sender.Applied) answer).row() : null;
              return Op.NOTHING;
            });
  }

  /** One row that was just read needs no request to check it again. */
  private boolean isSettledByReads(List<RowWrite> rows) {
    return rows.isEmpty()
        || (rows.size() == 1
            && rows.get(0).kind() == RowWrite.Kind.CHECK
            && plans.stream().allMatch(TableWrites.Plan::isRead));
  }

  /** Two models can share a table, but their plans for one row cannot be merged. */
  private static void requireDistinct(List<RowWrite> rows) {
    Set<List<Object>> seen = new HashSet<>();
    for (RowWrite row : rows) {
      if (!seen.add(List.of(row.session().table(), row.key()))) {
        throw new IllegalArgumentException(
            "The transaction reaches a row of "
                + row.owner()
                + " through two models of table "
                + row.session().table()
                + ". Use one of them for all that concerns this value");
      }
    }
  }

  private boolean learn(Sender.Refused refused) {
    boolean allNew = true;
    for (Map.Entry<RowWrite, Optional<Map<String, AttributeValue>>> row :
        refused.rows().entrySet()) {
      allNew &=
          tables.get(indexOf(row.getKey().session())).learn(row.getKey().key(), row.getValue());
    }
    return allNew;
  }

  private Op<Op.Nothing> retry(@Nullable RuntimeException cause) {
    tables.forEach(TableWrites::outdate);
    return attempts.backOffOrGiveUp(cause).then(waited -> attempt());
  }
}
