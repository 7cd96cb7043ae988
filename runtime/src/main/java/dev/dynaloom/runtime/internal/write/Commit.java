package dev.dynaloom.runtime.internal.write;

import dev.dynaloom.internal.layout.Reference;
import dev.dynaloom.internal.layout.RowKey;
import dev.dynaloom.internal.rows.Write;
import dev.dynaloom.runtime.internal.attribute.AttributeValues;
import dev.dynaloom.runtime.internal.op.Op;
import dev.dynaloom.runtime.internal.query.LatestVersions;
import dev.dynaloom.runtime.internal.read.HistoryRows;
import dev.dynaloom.runtime.internal.request.Attempts;
import dev.dynaloom.runtime.internal.schema.Binding;
import dev.dynaloom.runtime.internal.schema.Session;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Applies some steps all together or not at all. An instance runs once. */
public final class Commit {
  private final Session session;
  private final Attempts attempts;
  private final KnownRows known;
  private final Map<RowKey, ValueWrite> writes = new LinkedHashMap<>();
  private final List<RowEdit> edits = new ArrayList<>();
  private final Map<RowKey, Long> lastVersions = new ConcurrentHashMap<>();
  private boolean inSteps;

  /** The value that the caller wants back, and what it has become. */
  private @Nullable RowKey wanted;

  private @Nullable Map<String, AttributeValue> result;

  /** The name is the one that listeners and messages give to the requests. */
  public Commit(Session session, String name) {
    this.session = session;
    this.attempts = new Attempts(session.requests(), name);
    this.known = new KnownRows(session, name);
  }

  public Commit add(Binding binding, Step step) {
    ValueWrite write = ValueWrite.of(binding, step.attributes());
    writes.put(write.key(), writes.getOrDefault(write.key(), write).with(step));
    return this;
  }

  public Commit add(RowEdit edit) {
    edits.add(edit);
    return this;
  }

  Commit add(ValueWrite write) {
    writes.put(write.key(), write);
    return this;
  }

  /** Leaves the copies of a changed node to be fixed later, and counts them in the node. */
  Commit leavingCopies() {
    inSteps = true;
    return this;
  }

  public Op<Op.Nothing> run() {
    return attempt()
        .recover(
            failure -> {
              throw Binding.explained(failure);
            });
  }

  /**
   * Runs a commit that leaves its first value in existence, and returns that value's attributes.
   */
  public Op<Map<String, AttributeValue>> runForValue() {
    wanted = writes.keySet().iterator().next();
    return run().map(done -> Objects.requireNonNull(result));
  }

  private Op<Op.Nothing> attempt() {
    return Op.defer(
            () -> {
              WriteSet.checkValues(writes.size());
              return read(writes);
            })
        .then(read -> readLastVersions())
        .then(
            read -> {
              Map<RowKey, Transition> transitions = transitions(writes);
              Renames renames =
                  new Renames(session, known, inSteps ? List.of() : transitions.values());
              return renames.isEmpty() ? send(writes, transitions) : sendWithEdges(renames);
            });
  }

  private Op<Op.Nothing> sendWithEdges(Renames renames) {
    return renames
        .addEdgesTo(writes)
        .then(
            all -> read(all).then(read -> send(all, transitions(all))),
            failure -> {
              if (!(failure instanceof Renames.Miscount)) {
                throw failure;
              }
              return retry(failure);
            });
  }

  /**
   * Reads until nothing is missing, since which rows are needed can depend on those that are seen.
   */
  private Op<Op.Nothing> read(Map<RowKey, ValueWrite> all) {
    List<RowKey> missing = new ArrayList<>();
    for (RowEdit edit : edits) {
      missing.addAll(edit.reads());
    }
    for (ValueWrite write : all.values()) {
      if (isAssumedAbsent(write)) {
        addCopiedNodes(write, all, missing);
      } else if (!BlindRules.allow(session.schema(), write, known, wanted != null)) {
        missing.add(write.key());
        addCopiedNodes(write, all, missing);
      }
    }
    return known.hasAll(missing) ? Op.NOTHING : known.load(missing).then(loaded -> read(all));
  }

  private void addCopiedNodes(ValueWrite edge, Map<RowKey, ValueWrite> all, List<RowKey> keys) {
    for (Reference end : Copies.endsToRead(session.schema(), edge, known.get(edge.key()))) {
      RowKey key = session.schema().nodeKey(end, edge.id());
      ValueWrite node = all.get(key);
      if (node == null || !isAssumedAbsent(node)) {
        keys.add(key);
      }
    }
  }

  private Op<?> readLastVersions() {
    List<ValueWrite> behind = new ArrayList<>();
    for (ValueWrite write : writes.values()) {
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
    long next = 1 + AttributeValues.count(write.binding().complete(stored), version);
    return known.get(HistoryRows.key(write.binding(), write.id(), next)) != null;
  }

  /** One for each value whose stored row is known or assumed. The others are written blind. */
  private Map<RowKey, Transition> transitions(Map<RowKey, ValueWrite> all) {
    Map<RowKey, Transition> transitions = new LinkedHashMap<>();
    all.forEach(
        (key, write) -> {
          if (known.has(key) || isAssumedAbsent(write)) {
            transitions.put(
                key,
                new Transition(session, write, known.get(key), lastVersions.getOrDefault(key, 0L)));
          }
        });
    return transitions;
  }

  private Op<Op.Nothing> send(Map<RowKey, ValueWrite> all, Map<RowKey, Transition> transitions) {
    WriteSet rows = plan(all, transitions);
    if (rows.onlyChecks() && isSettledByReads(all, rows)) {
      return Op.NOTHING;
    }
    rows.checkLimits(session.layout(), all.size() > writes.size() ? Renames.REMEDY : "");
    return new Sender(session, attempts, rows, wanted != null && result == null)
        .send()
        .then(
            answer -> {
              if (answer instanceof Sender.Refused refused) {
                // A wrong assumption costs no attempt; a row that changed since it was read does.
                return known.learn(refused.rows()) ? attempt() : retry(null);
              }
              result = result != null ? result : ((Sender.Applied) answer).row();
              return Op.NOTHING;
            });
  }

  /** One row that was just read needs no request to check it again. */
  private boolean isSettledByReads(Map<RowKey, ValueWrite> all, WriteSet rows) {
    return rows.all().isEmpty()
        || (rows.all().size() == 1 && all.keySet().stream().allMatch(known::has));
  }

  private WriteSet plan(Map<RowKey, ValueWrite> all, Map<RowKey, Transition> transitions) {
    WriteSet rows = new WriteSet();
    NodeEffects nodes = new NodeEffects(session, known);
    Claims claims = new Claims(session, known);
    Copies copies = new Copies(session, known, transitions);
    transitions.values().forEach(transition -> copies.markNode(transition, rows, inSteps));
    for (ValueWrite write : all.values()) {
      Transition transition = transitions.get(write.key());
      if (transition != null) {
        copies.fillEdge(transition, nodes);
        count(transition, nodes);
        new RowDiff(session, transition, rows).plan(claims);
      }
      Map<String, AttributeValue> value =
          transition != null
              ? transition.after()
              : new BlindWrite(session, write).plan(rows, nodes);
      if (write.key().equals(wanted)) {
        result = value;
      }
    }
    claims.settle(rows);
    nodes.settle(rows);
    edits.forEach(edit -> edit.plan(known, rows));
    return rows;
  }

  private static void count(Transition transition, NodeEffects nodes) {
    if (transition.write().onlyChecks()) {
      return;
    }
    Map<String, AttributeValue> stored = transition.stored();
    boolean wasCounted = stored != null && transition.write().binding().isCounted(stored);
    boolean exists = transition.after() != null;
    if (wasCounted != exists) {
      nodes.count(transition.write(), exists ? 1 : -1);
    }
    if (!exists && transition.write().revises()) {
      nodes.deleted(transition.write());
    }
  }

  private Op<Op.Nothing> retry(@Nullable RuntimeException cause) {
    known.outdate();
    return attempts.backOffOrGiveUp(cause).then(waited -> attempt());
  }

  /**
   * A create, or a put of version 0, expects no value, so it need not look first. A condition on
   * the same value must not be judged by that guess.
   */
  private static boolean isAssumedAbsent(ValueWrite write) {
    List<Step> steps = write.steps();
    if (steps.isEmpty()
        || (steps.size() > 1 && steps.stream().anyMatch(step -> step.condition() != null))) {
      return false;
    }
    Step first = steps.get(0);
    String version = write.type().version();
    return first.kind() == Write.Kind.CREATE
        || (first.kind() == Write.Kind.PUT
            && version != null
            && AttributeValues.count(first.attributes(), version) == 0);
  }
}
