package dev.dynaloom.runtime.internal.write;

import dev.dynaloom.internal.rows.Bookkeeping;
import dev.dynaloom.internal.rows.RowKey;
import dev.dynaloom.runtime.ConditionFailedException;
import dev.dynaloom.runtime.DynaloomException;
import dev.dynaloom.runtime.HasEdgesException;
import dev.dynaloom.runtime.NotFoundException;
import dev.dynaloom.runtime.TooLargeException;
import dev.dynaloom.runtime.internal.attribute.AttributeValues;
import dev.dynaloom.runtime.internal.attribute.Comparisons;
import dev.dynaloom.runtime.internal.expression.Change;
import dev.dynaloom.runtime.internal.expression.Expr;
import dev.dynaloom.runtime.internal.op.Op;
import dev.dynaloom.runtime.internal.read.RowReads;
import dev.dynaloom.runtime.internal.request.Attempts;
import dev.dynaloom.runtime.internal.schema.Binding;
import dev.dynaloom.runtime.internal.schema.Ends;
import dev.dynaloom.runtime.internal.schema.Session;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.UnaryOperator;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** The work on a node that takes more than one transaction, and can be resumed. */
public final class NodeWork {
  private static final int EDGES_PER_ROUND = 1000;

  private final Session session;
  private final Binding<?, ?, ?, ?> binding;
  private final ValueWrite node;
  private final String name;
  private final Attempts idleRounds;

  public NodeWork(
      Session session, Binding<?, ?, ?, ?> binding, Map<String, AttributeValue> id, String name) {
    this.session = session;
    this.binding = binding;
    this.node = ValueWrite.of(binding, id);
    this.name = name;
    this.idleRounds = new Attempts(session.requests(), name);
  }

  public Op<Map<String, AttributeValue>> updateInSteps(List<Change> changes) {
    return new Commit(session, name)
        .add(binding, Step.update(node.id(), changes))
        .leavingCopies()
        .runForValue()
        .then(
            value ->
                AttributeValues.count(value, Bookkeeping.STALE) > 0
                    ? fixCopies().map(done -> value)
                    : Op.done(value));
  }

  /** Brings stale copies up to date until the node counts none. */
  public Op<Op.Nothing> fixCopies() {
    return read()
        .then(
            stored -> {
              if (stored.isEmpty() || AttributeValues.count(stored.get(), Bookkeeping.STALE) <= 0) {
                return Op.NOTHING;
              }
              return Op.<Ends.Incidence, List<ValueWrite>>each(
                      Copies.copiers(session.layout(), binding.type()),
                      1,
                      copier -> staleEdges(copier, stored.get()))
                  .then(
                      stale ->
                          commitInChunks(
                              stale, edge -> edge.refreshing(node.key()), (known, writes) -> {}))
                  .then(
                      progress ->
                          progress ? Op.NOTHING : idle(" counts stale copies that cannot be found"))
                  .then(next -> fixCopies());
            });
  }

  public Op<Op.Nothing> deleteWithEdges() {
    return session
        .backfills()
        .requireCounted(name, binding.type())
        .then(counted -> new Commit(session, name).add(new MarkDeleting()).run())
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
              if (AttributeValues.count(stored.get(), Bookkeeping.EDGES) <= 0) {
                return deleteMarked();
              }
              List<Ends.Incidence> counted =
                  Ends.at(session.layout(), binding.type()).stream()
                      .filter(
                          at ->
                              at.end().listing() != null
                                  && AttributeValues.count(stored.get(), at.counter()) > 0)
                      .toList();
              return Op.<Ends.Incidence, List<ValueWrite>>each(
                      counted, 1, at -> existingEdges(at, EDGES_PER_ROUND, (edge, row) -> true))
                  .then(
                      edges ->
                          commitInChunks(
                              edges,
                              edge -> edge.with(Step.of(Step.Kind.DELETE, edge.id())),
                              this::requireMarked))
                  .then(
                      progress ->
                          progress ? Op.NOTHING : idle(" counts edges that cannot be found"))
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
    Step delete = Step.of(Step.Kind.DELETE, node.id()).onlyIf(Expr.has(Bookkeeping.DELETING));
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

  private Op<List<ValueWrite>> staleEdges(
      Ends.Incidence copier, Map<String, AttributeValue> stored) {
    return existingEdges(
        copier,
        Integer.MAX_VALUE,
        (edge, row) ->
            Copies.endsToRead(session.schema(), edge.refreshing(node.key()), null).stream()
                .anyMatch(
                    end ->
                        !Comparisons.same(
                            stored.get(Bookkeeping.COPY),
                            row.get(Bookkeeping.copyOf(end.side())))));
  }

  /** Checks a listing against the main rows, so that what an index still shows is no progress. */
  private Op<List<ValueWrite>> existingEdges(
      Ends.Incidence at, int limit, BiPredicate<ValueWrite, Map<String, AttributeValue>> wanted) {
    return EdgeListing.of(session, at, node.id(), limit)
        .then(
            edges ->
                RowReads.consistent(session, name, edges.stream().map(ValueWrite::key).toList())
                    .map(
                        rows ->
                            edges.stream()
                                .filter(
                                    edge ->
                                        rows.containsKey(edge.key())
                                            && wanted.test(edge, rows.get(edge.key())))
                                .toList()));
  }

  /** One after another, since they all write to this node. Returns whether there were any. */
  private Op<Boolean> commitInChunks(
      List<List<ValueWrite>> edgesByType, UnaryOperator<ValueWrite> work, RowEdit premise) {
    List<List<ValueWrite>> chunks = new ArrayList<>();
    for (List<ValueWrite> edges : edgesByType) {
      if (!edges.isEmpty()) {
        chunks.addAll(
            RowReads.chunks(edges, BulkWrite.valuesPerTransaction(edges.get(0).binding())));
      }
    }
    return Op.<List<ValueWrite>, Op.Nothing>each(chunks, 1, chunk -> commit(chunk, work, premise))
        .map(done -> !chunks.isEmpty());
  }

  private Op<Op.Nothing> commit(
      List<ValueWrite> edges, UnaryOperator<ValueWrite> work, RowEdit premise) {
    Commit commit = new Commit(session, name).add(premise);
    edges.forEach(edge -> commit.add(work.apply(edge)));
    return commit
        .run()
        .recover(
            failure -> {
              if (!(failure instanceof TooLargeException) || edges.size() == 1) {
                throw failure;
              }
              return Op.<ValueWrite, Op.Nothing>each(
                      edges, 1, edge -> commit(List.of(edge), work, premise))
                  .discard();
            });
  }

  private Op<Op.Nothing> idle(String problem) {
    if (!idleRounds.mayRetry()) {
      throw new DynaloomException(
          node.describe()
              + problem
              + ". An index may be lagging: call "
              + name
              + " again. If that does not help, run repair()");
    }
    return idleRounds.backOff();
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
      new Transition(session, node.with(Step.of(Step.Kind.DELETE, node.id())), stored, 0);
      RowWrite row =
          writes.row(node.key(), node::describe).require(Expr.has(session.schema().partitionKey()));
      long unknown = AttributeValues.count(stored, Bookkeeping.EDGES);
      for (Ends.Incidence at : Ends.at(session.layout(), binding.type())) {
        long count = AttributeValues.count(stored, at.counter());
        unknown -= count;
        if (at.end().listing() == null) {
          refuseIfAny(
              count,
              at.edge().name() + " edges, which cannot be listed from its end. Unlink those first");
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
