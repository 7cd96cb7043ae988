package dev.dynaloom.runtime.internal.write;

import dev.dynaloom.internal.layout.Relation;
import dev.dynaloom.internal.layout.RowKey;
import dev.dynaloom.internal.rows.Write;
import dev.dynaloom.runtime.internal.attribute.AttributeValues;
import dev.dynaloom.runtime.internal.op.Op;
import dev.dynaloom.runtime.internal.query.LatestVersions;
import dev.dynaloom.runtime.internal.read.HistoryRows;
import dev.dynaloom.runtime.internal.schema.LateTotals;
import dev.dynaloom.runtime.internal.schema.Session;
import java.time.Clock;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** One table's share of a commit: what is to be done there, and the rows that it has seen. */
final class TableWrites {
  private final Session session;
  private final String name;
  private final KnownRows known;
  private final Map<RowKey, ValueWrite> writes = new LinkedHashMap<>();
  private final Map<RowKey, Session> authors = new HashMap<>();
  private final List<RowEdit> edits = new ArrayList<>();
  private final Map<RowKey, Long> lastVersions = new ConcurrentHashMap<>();
  private boolean upserts;

  /**
   * What one attempt sends to the table.
   *
   * @param values what each value becomes, where that is known without an answer
   * @param transitions those of the values that are not written blind
   * @param isRead whether every value has been seen
   * @param fixesCopies whether it takes in edges for the sake of their copies
   */
  record Plan(
      WriteSet rows,
      Map<RowKey, Map<String, AttributeValue>> values,
      Map<RowKey, Transition> transitions,
      boolean isRead,
      boolean fixesCopies) {}

  /** What the commit as a whole asks of each table. */
  record Mode(boolean returnsValue, boolean isOneStep, boolean leavesCopies) {}

  TableWrites(Session session, String name) {
    this.session = session;
    this.name = name;
    this.known = new KnownRows(session, name);
  }

  /** Whether the session is for the same table, and the same model of it. */
  boolean isFor(Session other) {
    return session.schema().equals(other.schema()) && session.table().equals(other.table());
  }

  void add(ValueWrite write) {
    upserts |= write.upserts();
    writes.put(write.key(), write);
  }

  /** The session names the author of any version that the step makes. */
  void add(ValueWrite value, Step step, Session by) {
    ValueWrite earlier = writes.getOrDefault(value.key(), value);
    if (!earlier.type().name().equals(value.type().name())) {
      throw new IllegalArgumentException(
          earlier.describe()
              + " and "
              + value.describe()
              + " have the same key, "
              + value.key()
              + ", so one transaction cannot name both");
    }
    add(earlier.with(step));
    if (by.author() != null && step.kind() != Write.Kind.CHECK) {
      authors.put(value.key(), by);
    }
  }

  void add(RowEdit edit) {
    edits.add(edit);
  }

  Collection<ValueWrite> values() {
    return writes.values();
  }

  boolean isOneStep() {
    return edits.isEmpty() && writes.size() == 1 && values().iterator().next().steps().size() == 1;
  }

  Op<?> read(Mode mode) {
    return requireChildrenCounted()
        .then(counted -> read(() -> resolved(session), mode))
        .then(read -> readLastVersions());
  }

  /** Until stored children are counted, neither a count of 0 nor a total can be relied on. */
  private Op<Op.Nothing> requireChildrenCounted() {
    Map<String, Integer> since = new HashMap<>();
    for (ValueWrite write : values()) {
      for (Relation at : write.binding().writes().children()) {
        if (!at.reference().isEnd()
            && at.reference().countedSince() > 0
            && write.any(step -> step.kind() == Write.Kind.DELETE && !step.isErased())) {
          since.merge(at.child().name(), at.reference().countedSince(), Math::max);
        }
      }
    }
    Op<Op.Nothing> all = session.backfills().require(name, since);
    for (ValueWrite write :
        session.schema().withLateTotals().isEmpty() ? List.<ValueWrite>of() : values()) {
      for (Step step : write.steps()) {
        all =
            all.then(
                done ->
                    new LateTotals(session, write.binding()).beforeTesting(name, step.condition()));
      }
    }
    return all;
  }

  /** Plans at one moment, from what has been read. It can fail with a {@link Renames.Miscount}. */
  Op<Plan> plan(Clock moment, Mode mode) {
    Session now = session.with(session.options().withClock(moment));
    Map<RowKey, ValueWrite> own = resolved(now);
    Map<RowKey, Transition> transitions = transitions(now, own);
    Renames renames =
        new Renames(session, name, known, mode.leavesCopies() ? List.of() : transitions.values());
    return renames.isEmpty()
        ? planWithParents(now, own, transitions, mode)
        : renames
            .addEdgesTo(own)
            .then(
                listed ->
                    read(() -> resolvedAmong(now, listed), mode)
                        .map(read -> resolvedAmong(now, listed))
                        .then(all -> planWithParents(now, all, transitions(now, all), mode)));
  }

  /** Listing a node's edges can show that the value of an upsert is absent. */
  private Map<RowKey, ValueWrite> resolvedAmong(Session now, Map<RowKey, ValueWrite> listed) {
    Map<RowKey, ValueWrite> all = new LinkedHashMap<>(listed);
    resolved(now)
        .forEach((key, own) -> all.computeIfPresent(key, (same, write) -> write.withStepsOf(own)));
    return all;
  }

  /** Only a value's steps tell for sure which parent it copies from. */
  private Op<Plan> planWithParents(
      Session now, Map<RowKey, ValueWrite> all, Map<RowKey, Transition> transitions, Mode mode) {
    List<RowKey> parents = Ties.parentsCopied(session.schema(), transitions);
    return parents.stream().allMatch(known::has)
        ? Op.done(plan(now, all, transitions, mode))
        : known
            .load(parents)
            .then(loaded -> read(mode))
            .then(read -> plan(now.options().clock(), mode));
  }

  /** Takes a row whose condition failed, and returns whether it had not been seen before. */
  boolean learn(RowKey key, Optional<Map<String, AttributeValue>> row) {
    return known.learn(key, row);
  }

  /** An upsert that lost the race to create is a plain update again, which rivals cannot fail. */
  void outdate() {
    values().stream().filter(ValueWrite::upserts).map(ValueWrite::key).forEach(known::forget);
    known.outdate();
  }

  /** An upsert is an update until its value is known to be absent. */
  private Map<RowKey, ValueWrite> resolved(Session now) {
    if (!upserts) {
      return writes;
    }
    Map<RowKey, ValueWrite> resolved = new LinkedHashMap<>(writes);
    resolved.replaceAll(
        (key, write) -> {
          Map<String, AttributeValue> stored = known.get(key);
          return isSeenOrAssumed(write)
              ? write.creatingFirst(stored != null && !now.isExpired(stored))
              : write;
        });
    return resolved;
  }

  private boolean isSeenOrAssumed(ValueWrite write) {
    return known.has(write.key()) || write.isAssumedAbsent();
  }

  /**
   * Reads until nothing is missing, since which rows are needed can depend on those that are seen.
   */
  private Op<Op.Nothing> read(Supplier<Map<RowKey, ValueWrite>> current, Mode mode) {
    Map<RowKey, ValueWrite> all = current.get();
    List<RowKey> missing = new ArrayList<>();
    for (RowEdit edit : edits) {
      missing.addAll(edit.reads());
    }
    for (ValueWrite write : all.values()) {
      if (write.isAssumedAbsent()) {
        addCopiedNodes(write, all, missing);
      } else if (!goesUnread(write, mode)) {
        missing.add(write.key());
        addCopiedNodes(write, all, missing);
      }
    }
    return known.hasAll(missing)
        ? Op.NOTHING
        : known.load(missing).then(loaded -> read(current, mode));
  }

  /**
   * Only a plain delete gives back the row, and only a lone update can count its own stale copies.
   */
  private boolean goesUnread(ValueWrite write, Mode mode) {
    boolean returnsOld = write.any(Step::returnsOld);
    Set<String> copied = write.binding().writes().copied();
    boolean renames = !copied.isEmpty() && write.any(step -> step.shape().changesAny(copied));
    return !write.any(step -> step.manner() != Step.Manner.PLAIN)
        && ((!returnsOld && !renames) || mode.isOneStep())
        && BlindRules.allow(session.schema(), write, known, returnsOld || mode.returnsValue());
  }

  private void addCopiedNodes(ValueWrite edge, Map<RowKey, ValueWrite> all, List<RowKey> keys) {
    for (RowKey key : Ties.nodesForeseen(session.schema(), edge, known.get(edge.key()))) {
      ValueWrite node = all.get(key);
      if (node == null || !node.isAssumedAbsent()) {
        keys.add(key);
      }
    }
  }

  private Op<?> readLastVersions() {
    List<ValueWrite> behind = new ArrayList<>();
    for (ValueWrite write : resolved(session).values()) {
      if (write.type().keepsHistory() && write.revises() && isBehindItsHistory(write)) {
        behind.add(write);
      }
    }
    return behind.isEmpty()
        ? Op.NOTHING
        : Op.<ValueWrite, Op.Nothing>each(
            behind,
            session.options().parallelism(),
            write ->
                LatestVersions.lastVersion(session, write.binding(), write.id())
                    .then(
                        version -> {
                          lastVersions.put(write.key(), version);
                          return Op.NOTHING;
                        }));
  }

  /**
   * A value that was deleted and is created again carries on from its history. If code that keeps
   * no history created it, a write finds its next version taken.
   */
  private boolean isBehindItsHistory(ValueWrite write) {
    Map<String, AttributeValue> stored = known.get(write.key());
    if (stored == null) {
      return true;
    }
    String version = Objects.requireNonNull(write.type().version());
    long next = 1 + AttributeValues.count(write.binding().completeNarrow(stored), version);
    return known.get(HistoryRows.key(write.binding(), write.id(), next)) != null;
  }

  /** One for each value whose stored row is known or assumed. The others are written blind. */
  private Map<RowKey, Transition> transitions(Session now, Map<RowKey, ValueWrite> all) {
    Map<RowKey, Transition> transitions = new LinkedHashMap<>();
    all.forEach(
        (key, write) -> {
          if (isSeenOrAssumed(write)) {
            transitions.put(
                key,
                new Transition(now, write, known.get(key), lastVersions.getOrDefault(key, 0L)));
          }
        });
    return transitions;
  }

  private Plan plan(
      Session now, Map<RowKey, ValueWrite> all, Map<RowKey, Transition> transitions, Mode mode) {
    WriteSet rows = new WriteSet(session);
    NodeEffects nodes = new NodeEffects(now, known);
    Claims claims = new Claims(now, known);

    Map<RowKey, Map<String, AttributeValue>> values = new HashMap<>();

    new Ties(session.schema(), known, transitions, nodes).plan(rows, mode.leavesCopies());
    for (ValueWrite write : all.values()) {
      Transition transition = transitions.get(write.key());
      if (transition != null) {
        ParentRow.keepTotals(transition, rows);
        Session author = authors.get(write.key());
        new RowDiff(author == null ? now : author.with(now.options()), transition, rows)
            .plan(claims);
      }
      Map<String, AttributeValue> value =
          transition != null ? transition.after() : new BlindWrite(now, write).plan(rows, nodes);
      if (value != null) {
        values.put(write.key(), value);
      }
      if (write.any(Step::mustNotRepeat)) {
        rows.row(write.key(), write::describe).neverRepeat();
      }
      if (write.any(Step::returnsOld)) {
        rows.row(write.key(), write::describe).handOver();
      }
    }
    claims.settle(rows);
    nodes.settle(rows, transitions);
    edits.forEach(edit -> edit.plan(known, rows));
    rows.checkEachRow();
    return new Plan(
        rows,
        values,
        transitions,
        all.keySet().stream().allMatch(known::has),
        all.size() > writes.size());
  }
}
