package dev.dynaloom.runtime.internal.write;

import dev.dynaloom.internal.layout.Relation;
import dev.dynaloom.runtime.DynaloomException;
import dev.dynaloom.runtime.internal.attribute.AttributeValues;
import dev.dynaloom.runtime.internal.attribute.Comparisons;
import dev.dynaloom.runtime.internal.expression.Change;
import dev.dynaloom.runtime.internal.expression.Expr;
import dev.dynaloom.runtime.internal.op.Op;
import dev.dynaloom.runtime.internal.schema.Session;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * Updates a node, and then its copies. The fixes are rehearsed first, so that a value which an edge
 * cannot take is refused. No condition can hold all the edges still, so if one has changed since
 * and cannot take the value, the update is undone. An instance runs once.
 */
final class SteppedUpdate {
  /** A node that is linked faster than its edges can be read must still get its update. */
  private static final int MAX_OUTDATED_REHEARSALS = 2;

  private final Session session;
  private final String name;
  private final ValueWrite node;
  private final List<Change> changes;
  private final NodeWork work;

  private final IdleRounds idle;

  /** The node's row as the latest plan of the update saw it. */
  private Map<String, AttributeValue> stored = Map.of();

  /** The same when the latest rehearsal began, and whether that found every edge. */
  private @Nullable Map<String, AttributeValue> rehearsed;

  /** The relations that the latest plan would leave to be fixed. */
  private List<Relation> copiers = List.of();

  private boolean foundAll;
  private int outdated;

  /** Ends the commit of an update whose fixes have not been rehearsed. */
  private static final class Unrehearsed extends RuntimeException {
    private static final long serialVersionUID = 1;

    Unrehearsed() {
      super(null, null, false, false);
    }
  }

  SteppedUpdate(Session session, String name, ValueWrite node, List<Change> changes) {
    this.session = session;
    this.name = name;
    this.node = node;
    this.changes = changes;
    this.work = new NodeWork(session, node.binding(), node.id(), name);

    this.idle = new IdleRounds(session, name, node);
  }

  Op<Map<String, AttributeValue>> run() {
    ValueWrite update = node.with(Step.update(node.id(), changes));
    return new Commit(session, name)
        .add(update)
        .add(RowEdit.reading(List.of(node.key()), this::requireRehearsed))
        .leavingCopies()
        .runForValue()
        .then(
            this::fixCopies,
            failure -> {
              if (!(failure instanceof Unrehearsed)) {
                throw failure;
              }
              return rehearse(update).then(done -> run());
            });
  }

  /** The commit itself requires that the counts and the token stay as they are seen here. */
  private void requireRehearsed(KnownRows known, WriteSet writes) {
    stored = Objects.requireNonNull(known.get(node.key()));
    Map<String, AttributeValue> next = writes.row(node.key(), node::describe).item();
    copiers = Backlogs.waitingAt(node.binding(), next);
    if (copiers.isEmpty()) {
      return;
    }
    boolean current = rehearsed != null && hasSameEdges(rehearsed);
    outdated += rehearsed != null && !current ? 1 : 0;
    if (!(current && foundAll) && outdated <= MAX_OUTDATED_REHEARSALS) {
      throw new Unrehearsed();
    }
  }

  private boolean hasSameEdges(Map<String, AttributeValue> earlier) {
    return Stream.concat(
            node.binding().writes().tokens().stream(), copiers.stream().map(Relation::counter))
        .allMatch(attribute -> Comparisons.same(earlier.get(attribute), stored.get(attribute)));
  }

  private Op<Op.Nothing> rehearse(ValueWrite update) {
    rehearsed = stored;
    long counted =
        copiers.stream().mapToLong(at -> AttributeValues.count(stored, at.counter())).sum();
    return new CopyRehearsal(session, name, update)
        .run(copiers)
        .then(
            found -> {
              foundAll = found >= counted;
              return idle.after(foundAll, "edges");
            });
  }

  private Op<Map<String, AttributeValue>> fixCopies(Map<String, AttributeValue> value) {
    if (Backlogs.openAt(node.binding(), value).isEmpty()) {
      return Op.done(value);
    }
    return work.fixCopies()
        .then(
            row -> Op.done(withTotalsOf(row, value)),
            failure -> {
              if (changes.isEmpty() || !CopyFixes.isForGood(failure)) {
                throw failure;
              }
              return undo(value, failure);
            });
  }

  /** A total may add up a copy that has just been fixed. */
  private Map<String, AttributeValue> withTotalsOf(
      Map<String, AttributeValue> row, Map<String, AttributeValue> value) {
    Map<String, AttributeValue> current = new HashMap<>(value);
    node.binding()
        .writes()
        .totals()
        .forEach(total -> current.computeIfPresent(total.attribute(), row::getOrDefault));
    return current;
  }

  /** Puts the fields back, unless another writer has changed them since, and fails either way. */
  private <T> Op<T> undo(Map<String, AttributeValue> value, RuntimeException refusal) {
    Map<String, AttributeValue> before = node.binding().complete(stored);
    List<Change> back = new ArrayList<>();
    List<Expr> stillOurs = new ArrayList<>();
    for (String attribute : changes.stream().map(Change::attribute).distinct().toList()) {
      back.add(new Change.Assign(attribute, before.get(attribute)));
      stillOurs.add(Expr.is(attribute, value.get(attribute)));
    }
    Step step = Step.update(node.id(), back).onlyIf(Objects.requireNonNull(Expr.allOf(stillOurs)));
    return new Commit(session, name)
        .add(node.with(step))
        .leavingCopies()
        .run()
        .then(undone -> work.fixCopies())
        .then(
            fixed -> {
              throw refusal;
            },
            failure -> {
              DynaloomException stuck =
                  new DynaloomException(
                      "%s was changed, but one of its copies cannot follow (%s), and undoing the change did not finish (%s). Call %s with a value that fits"
                          .formatted(
                              node.describe(), refusal.getMessage(), failure.getMessage(), name),
                      refusal);
              stuck.addSuppressed(failure);
              throw stuck;
            });
  }
}
