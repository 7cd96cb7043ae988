package dev.dynaloom.runtime.internal.write;

import dev.dynaloom.internal.layout.Relation;
import dev.dynaloom.internal.layout.RowKey;
import dev.dynaloom.internal.rows.Backlog;
import dev.dynaloom.internal.rows.Bookkeeping;
import dev.dynaloom.internal.rows.Write;
import dev.dynaloom.runtime.ConditionFailedException;
import dev.dynaloom.runtime.HasEdgesException;
import dev.dynaloom.runtime.NotFoundException;
import dev.dynaloom.runtime.internal.attribute.AttributeValues;
import dev.dynaloom.runtime.internal.expression.Change;
import dev.dynaloom.runtime.internal.expression.Expr;
import dev.dynaloom.runtime.internal.op.Op;
import dev.dynaloom.runtime.internal.read.RowReads;
import dev.dynaloom.runtime.internal.schema.Binding;
import dev.dynaloom.runtime.internal.schema.Session;
import dev.dynaloom.runtime.internal.schema.Tie;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** The work on a node that takes more than one transaction, and can be resumed. */
public final class NodeWork {
  private final Session session;
  private final Binding binding;
  private final ValueWrite node;
  private final String name;
  private final boolean purges;
  private final IdleRounds idle;

  public NodeWork(Session session, Binding binding, Map<String, AttributeValue> id, String name) {
    this(session, ValueWrite.of(binding, id), name, false);
  }

  private NodeWork(Session session, ValueWrite node, String name, boolean purges) {
    this.session = session;
    this.binding = node.binding();
    this.node = node;
    this.name = name;
    this.purges = purges;
    this.idle = new IdleRounds(session, name, node);
  }

  /** The same work, where a deletion takes {@code @AppendOnly} links too. */
  public NodeWork purging() {
    return new NodeWork(session, node, name, true);
  }

  public Op<Map<String, AttributeValue>> updateInSteps(List<Change> changes) {
    return Op.defer(() -> new SteppedUpdate(session, name, node, changes).run());
  }

  /** Brings stale copies up to date until the node counts none. */
  public Op<Map<String, AttributeValue>> fixCopies() {
    return fixCopies(backlog -> true);
  }

  /** The same for some of its backlogs. */
  public Op<Map<String, AttributeValue>> fixCopies(Predicate<Backlog> wanted) {
    return new CopyFixes(session, name, node).all(wanted);
  }

  public Op<Op.Nothing> deleteWithEdges() {
    return session
        .backfills()
        .requireCounted(name, binding.type())
        .then(counted -> read())
        .map(stored -> stored.orElse(Map.of()))
        .then(
            stored ->
                stored.containsKey(Bookkeeping.DELETING)
                    ? Op.NOTHING
                    : new UnlinkCheck(session, name, node, stored).run(at -> !stays(at)).discard())
        .then(checked -> new Commit(session, name).add(new MarkDeleting()).run())
        .then(marked -> finishDeleting());
  }

  /** Goes on only while the node is marked: one without the mark has been created since. */
  public Op<Op.Nothing> finishDeleting() {
    return read()
        .then(
            stored -> {
              if (stored.isEmpty() || !stored.get().containsKey(Bookkeeping.DELETING)) {
                return Op.NOTHING;
              }
              long own =
                  binding.counters().stream()
                      .mapToLong(
                          at ->
                              AttributeValues.count(stored.get(), at.counter())
                                  - others(at, stored.get()))
                      .sum();
              if (AttributeValues.count(stored.get(), Bookkeeping.EDGES) <= own) {
                return deleteMarked();
              }
              List<Relation> counted =
                  binding.counters().stream()
                      .filter(
                          at ->
                              (at.reference().listing() != null || stays(at))
                                  && others(at, stored.get()) > 0)
                      .toList();
              return unlink(counted)
                  .then(
                      next -> finishDeleting(),
                      failure -> {
                        if (failure instanceof AlreadyDeleted) {
                          return Op.NOTHING;
                        }
                        throw failure;
                      });
            });
  }

  /** Whether the relation's values are never deleted for their node's sake. */
  private boolean stays(Relation at) {
    return (at.child().appendOnly() && !purges) || !at.reference().isEnd();
  }

  private Op<Op.Nothing> unlink(List<Relation> ends) {
    if (ends.stream().anyMatch(this::stays)) {
      return abandonDeleting();
    }
    EdgeListing listing = new EdgeListing(session, name, node);
    return listing
        .visit(ends, found -> listing.inTransactions(found, this::unlink))
        .then(unlinked -> idle.after(unlinked > 0, "edges"));
  }

  /** The edges of a node that has been deleted and created again are not ours to remove. */
  private void requireMarked(KnownRows known, WriteSet writes) {
    Expr marked = Expr.has(Bookkeeping.DELETING);
    if (known.has(node.key())
        && !marked.test(Objects.requireNonNullElse(known.get(node.key()), Map.of()))) {
      throw new AlreadyDeleted();
    }
    writes.row(node.key(), node::describe).require(marked);
  }

  private Op<Op.Nothing> deleteMarked() {
    Step delete = Step.of(Write.Kind.DELETE, node.id()).onlyIf(Expr.has(Bookkeeping.DELETING));
    return new Commit(session, name)
        .add(binding, delete)
        .run()
        .recover(
            failure -> {
              if (failure instanceof NotFoundException
                  || failure instanceof ConditionFailedException) {
                return Op.NOTHING;
              }
              throw failure;
            });
  }

  /**
   * Older code marks a node in spite of its append-only links, or of children that it does not
   * know. That deletion can never finish, and the mark would refuse new links for good.
   */
  private Op<Op.Nothing> abandonDeleting() {
    RowEdit unmark =
        (known, writes) -> {
          requireMarked(known, writes);
          writes
              .row(node.key(), node::describe)
              .change(new Change.Assign(Bookkeeping.DELETING, null));
        };
    return new Commit(session, name)
        .add(unmark)
        .run()
        .then(
            done -> {
              throw new HasEdgesException(
                  node.itemKey(),
                  node.describe()
                      + " has @AppendOnly edges or children, so its deletion was given up");
            });
  }

  private Op<Long> unlink(EdgeListing.Found edges) {
    Commit commit = new Commit(session, name).add(this::requireMarked).knowing(edges.rows());
    edges.values().forEach(edge -> commit.add(edge.with(Step.of(Write.Kind.DELETE, edge.id()))));
    return commit.run().map(done -> (long) edges.values().size());
  }

  /** The children of a relation, other than the node itself. */
  private long others(Relation at, Map<String, AttributeValue> stored) {
    Tie own =
        at.reference().isEnd() || !at.child().name().equals(binding.type().name())
            ? null
            : Tie.recorded(session.schema(), at.reference(), node.identified(stored));
    return AttributeValues.count(stored, at.counter())
        - (own != null && own.node().equals(node.key()) ? 1 : 0);
  }

  private Op<Optional<Map<String, AttributeValue>>> read() {
    return RowReads.one(session, name, node.key(), true);
  }

  /** Another call has finished the deletion. */
  private static final class AlreadyDeleted extends RuntimeException {
    private static final long serialVersionUID = 1;
  }

  /** Refuses first if the work could not be finished, so that no node stays marked for good. */
  private final class MarkDeleting implements RowEdit {
    @Override
    public List<RowKey> reads() {
      return List.of(node.key());
    }

    @Override
    public void plan(KnownRows known, WriteSet writes) {
      Map<String, AttributeValue> stored = known.get(node.key());
      if (stored == null) {
        return;
      }
      // The delete at the end would be refused for the same reasons as this one.
      new Transition(session, node.with(Step.of(Write.Kind.DELETE, node.id())), stored, 0);
      RowWrite row =
          writes.row(node.key(), node::describe).require(Expr.has(session.schema().partitionKey()));
      ParentRow.requireNoChildren(node, at -> others(at, stored));
      long unknown = AttributeValues.count(stored, Bookkeeping.EDGES);
      for (Relation at : binding.counters()) {
        long count = AttributeValues.count(stored, at.counter());
        unknown -= count;
        if (stays(at) || at.reference().listing() == null) {
          refuseIfAny(
              others(at, stored),
              at.child().name()
                  + (stays(at)
                      ? " edges, which are @AppendOnly and so are never deleted"
                      : " edges, which cannot be listed from its end. Unlink those first"));
          row.require(Expr.is(at.counter(), stored.get(at.counter())));
        }
      }
      refuseIfAny(unknown, "edges of types that this code does not know");
      row.change(new Change.Assign(Bookkeeping.DELETING, AttributeValue.fromBool(true)));
    }

    private void refuseIfAny(long count, String edges) {
      if (count > 0) {
        throw new HasEdgesException(
            node.itemKey(), node.describe() + " has " + count + " " + edges);
      }
    }
  }
}
