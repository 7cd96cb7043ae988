package dev.dynaloom.runtime.internal.write;

import dev.dynaloom.internal.layout.Relation;
import dev.dynaloom.internal.rows.Backlog;
import dev.dynaloom.internal.rows.Bookkeeping;
import dev.dynaloom.runtime.internal.attribute.AttributeValues;
import dev.dynaloom.runtime.internal.expression.Expr;
import dev.dynaloom.runtime.internal.schema.Binding;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * The copies that one write of a node outdates.
 *
 * @param tokens the node's tokens that change
 * @param atOnce the relations whose copies are fixed in the same transaction
 * @param later those that are counted in a backlog instead. A new token also starts over the
 *     backlog of another relation that shares it
 */
record Outdating(
    Transition node,
    Set<String> tokens,
    List<Relation> atOnce,
    List<Relation> later,
    boolean inSteps) {

  /** Returns null if nothing that is copied changes. */
  static @Nullable Outdating of(Transition node, boolean inSteps) {
    Binding binding = node.write().binding();
    if (!node.changesAny(binding.writes().copied())) {
      return null;
    }
    List<Relation> changed =
        binding.copiers().stream().filter(at -> node.changesAny(at.reference().sources())).toList();
    Set<String> tokens =
        changed.stream().map(at -> Bookkeeping.tokenOf(at.reference())).collect(Collectors.toSet());
    List<Relation> atOnce =
        changed.stream().filter(at -> !inSteps && !at.reference().eventual()).toList();
    List<Relation> waiting = Backlogs.waitingAt(binding, Objects.requireNonNull(node.stored()));
    List<Relation> later =
        binding.copiers().stream()
            .filter(at -> tokens.contains(Bookkeeping.tokenOf(at.reference())))
            .filter(at -> !atOnce.contains(at) && (changed.contains(at) || waiting.contains(at)))
            .toList();
    return new Outdating(node, tokens, atOnce, later, inSteps);
  }

  /**
   * Sets the backlogs. The counts of all but the stream's relations must stand still: they say that
   * the values fixed at once are all there are, or that all were rehearsed.
   *
   * @param settled by counter, the counted values that this commit fixes or takes away
   */
  void count(RowWrite row, ToLongFunction<String> settled) {
    Map<String, AttributeValue> stored = Objects.requireNonNull(node.stored());
    Stream.concat(atOnce.stream(), later.stream().filter(at -> !isLeftToTheStream(at)))
        .forEach(at -> row.require(Expr.is(at.counter(), stored.get(at.counter()))));
    List<Backlog> backlogs =
        node.write().binding().writes().backlogs().stream()
            .filter(backlog -> tokens.contains(backlog.token()))
            .toList();
    boolean share =
        backlogs.stream()
            .filter(Backlog::isShared)
            .anyMatch(
                all ->
                    all.relations().stream()
                        .allMatch(at -> later.contains(at) && !at.reference().eventual()));
    for (Backlog backlog : backlogs) {
      Relation first = backlog.relations().get(0);
      boolean used =
          backlog.isShared()
              ? share
              : later.contains(first) && !(share && first.reference().isEnd());
      if (used && isLeftToTheStream(first)) {
        Backlogs.leaveToTheStream(row, first, settled.applyAsLong(first.counter()));
        continue;
      }
      long left =
          !used
              ? 0
              : backlog.relations().stream()
                  .mapToLong(
                      at ->
                          AttributeValues.count(stored, at.counter())
                              - settled.applyAsLong(at.counter()))
                  .sum();
      // The row is changed only where it differs from what was read.
      if (backlog.isShared() || stored.containsKey(backlog.attribute())) {
        row.require(Expr.is(backlog.attribute(), stored.get(backlog.attribute())));
      }
      node.set(backlog.attribute(), left > 0 ? AttributeValues.number(left) : null);
    }
  }

  private boolean isLeftToTheStream(Relation at) {
    return !inSteps && at.reference().eventual();
  }
}
