package dev.dynaloom.runtime.internal.write;

import dev.dynaloom.internal.layout.Reference;
import dev.dynaloom.internal.layout.RowKey;
import dev.dynaloom.internal.rows.Bookkeeping;
import dev.dynaloom.internal.rows.WriteModel;
import dev.dynaloom.runtime.internal.attribute.AttributeValues;
import dev.dynaloom.runtime.internal.attribute.SdkForm;
import dev.dynaloom.runtime.internal.schema.Schema;
import dev.dynaloom.runtime.internal.schema.Tie;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * Keeps the values of one commit in step with the nodes that they refer to. Each is compared with
 * what its row records, so that its nodes get the difference in counts, totals and backlogs.
 */
final class Ties {
  private final Schema schema;
  private final KnownRows known;
  private final Map<RowKey, Transition> transitions;
  private final NodeEffects effects;
  private final Map<RowKey, Outdating> outdatings = new HashMap<>();

  /** For each node and counter, the counted values that lose their old copies. */
  private final Map<Map.Entry<RowKey, String>, Set<RowKey>> settled = new HashMap<>();

  /**
   * What one write does to one reference.
   *
   * @param was null if no node counts the stored value
   * @param now null if the new value names none
   */
  private record Move(Transition value, Reference reference, @Nullable Tie was, @Nullable Tie now) {
    static Move of(Schema schema, Transition value, Reference reference) {
      Map<String, AttributeValue> stored = value.stored();
      Map<String, AttributeValue> after = value.after();
      return new Move(
          value,
          reference,
          stored == null ? null : Tie.recorded(schema, reference, value.write().identified(stored)),
          after == null
              ? null
              : Tie.to(schema, reference, reference.isEnd() ? value.write().id() : after));
    }

    boolean stays() {
      return was != null && now != null && was.node().equals(now.node());
    }

    /** Whether the new value takes its copies from its node, rather than keep them. */
    boolean refreshes(Schema schema) {
      ValueWrite write = value.write();
      if (reference.isEnd()) {
        return endsToRead(schema, write, value.stored()).contains(reference);
      }
      return reference.hasCopies()
          && now != null
          && (!stays()
              || !value.isCurrent()
              || write.refreshed().contains(now.node())
              || write.key().equals(now.node()));
    }
  }

  Ties(Schema schema, KnownRows known, Map<RowKey, Transition> transitions, NodeEffects effects) {
    this.schema = schema;
    this.known = known;
    this.transitions = transitions;
    this.effects = effects;
  }

  /** The nodes that a write will copy from, as far as that shows before its steps are applied. */
  static List<RowKey> nodesForeseen(
      Schema schema, ValueWrite write, @Nullable Map<String, AttributeValue> stored) {
    if (write.binding().writes().copying().isEmpty()) {
      return List.of();
    }
    List<RowKey> nodes = new ArrayList<>(write.refreshed());
    endsToRead(schema, write, stored).forEach(end -> nodes.add(schema.nodeKey(end, write.id())));
    for (Step step : write.steps()) {
      for (Reference parent : write.binding().writes().nodesRead(step.shape())) {
        Map<String, AttributeValue> given = new HashMap<>(step.attributes());
        given.putAll(step.assigned());
        Tie tie = parent.isEnd() ? null : Tie.named(schema, parent, given);
        Optional.ofNullable(tie).map(Tie::node).ifPresent(nodes::add);
      }
    }
    return nodes;
  }

  /** The parents that these values copy from, unless the same commit has them. */
  static List<RowKey> parentsCopied(Schema schema, Map<RowKey, Transition> transitions) {
    List<RowKey> parents = new ArrayList<>();
    for (Transition value : transitions.values()) {
      for (Reference reference : value.write().binding().writes().copying()) {
        Move move =
            reference.isEnd() || value.write().onlyChecks()
                ? null
                : Move.of(schema, value, reference);
        if (move != null
            && move.now() != null
            && move.refreshes(schema)
            && !transitions.containsKey(move.now().node())) {
          parents.add(move.now().node());
        }
      }
    }
    return parents;
  }

  /** Gives nodes their new tokens, then fills the values, and last counts what is left to fix. */
  void plan(WriteSet writes, boolean inSteps) {
    List<Transition> written = new ArrayList<>(transitions.values());
    written.removeIf(value -> value.write().onlyChecks());
    written.forEach(node -> renewTokens(node, writes.rev(), inSteps));
    for (Transition value : written) {
      // What a value adds may depend on any of its copies.
      List<Move> moves = new ArrayList<>();
      for (Reference reference : value.write().binding().writes().counted()) {
        moves.add(Move.of(schema, value, reference));
      }
      moves.forEach(this::fill);
      value.copiesAreFilled();
      moves.forEach(this::count);
      if (value.after() == null && value.write().revises() && !value.write().any(Step::isErased)) {
        effects.deleted(value.write());
      }
    }
    outdatings.forEach(
        (key, outdating) ->
            outdating.count(
                writes.row(key, outdating.node().write()::describe),
                counter -> settled.getOrDefault(Map.entry(key, counter), Set.of()).size()));
  }

  private void renewTokens(Transition node, String rev, boolean inSteps) {
    Outdating outdating = Outdating.of(node, inSteps);
    if (outdating != null) {
      outdatings.put(node.write().key(), outdating);
    }
    Map<String, AttributeValue> after = node.after();
    for (String token : node.write().binding().writes().tokens()) {
      if (after != null
          && (!after.containsKey(token)
              || (outdating != null && outdating.tokens().contains(token)))) {
        node.set(token, AttributeValues.string(rev));
      }
    }
  }

  private void fill(Move move) {
    Transition value = move.value();
    Map<String, AttributeValue> node =
        move.now() != null && move.refreshes(schema) ? newValueOf(move.now()) : null;
    Map<String, AttributeValue> before = value.before();
    for (Reference.Copy copy : move.reference().copies()) {
      if (node != null) {
        value.set(
            copy.attribute(), schema.copyOf(value.write().binding(), move.reference(), copy, node));
      } else if (!move.reference().isEnd()) {
        value.set(
            copy.attribute(),
            move.now() == null || before == null ? null : before.get(copy.attribute()));
      }
    }
  }

  private void count(Move move) {
    Transition value = move.value();
    ValueWrite write = value.write();
    Reference reference = move.reference();
    Tie was = move.was();
    boolean refreshes = move.refreshes(schema);
    Tie now =
        move.now() == null || isOrphan(move, move.now())
            ? null
            : filled(move, move.now(), refreshes);
    if (!reference.isEnd() || (refreshes && now != null && newValueOf(now) != null)) {
      value.set(Bookkeeping.receiptOf(reference), now == null ? null : now.receipt());
    }
    if (move.stays()) {
      effects.adjust(Objects.requireNonNull(was), Objects.requireNonNull(now));
    } else {
      Optional.ofNullable(was).ifPresent(tie -> effects.leave(write, tie));
      Optional.ofNullable(now).ifPresent(tie -> effects.join(write, tie));
    }
    if (was != null && (refreshes || (!move.stays() && !reference.isEnd()))) {
      settle(write, was);
    }
    if (now != null && refreshes) {
      effects.restOnToken(now);
    } else if (now != null && !move.stays() && !reference.isEnd()) {
      // Newer code may copy through this reference, and must then get to this value too.
      effects.shiftBacklog(now, 1);
    }
  }

  private Tie filled(Move move, Tie now, boolean refreshes) {
    Map<String, AttributeValue> node = refreshes ? newValueOf(now) : null;
    AttributeValue kept = move.stays() ? Objects.requireNonNull(move.was()).token() : null;
    return now.with(
        node == null ? kept : node.get(Bookkeeping.tokenOf(now.reference())),
        now.reference()
            .amountsOf(SdkForm.INSTANCE.values(Objects.requireNonNull(move.value().after()))));
  }

  /** A child that was stored without its parent, before that was a rule, can still be changed. */
  private boolean isOrphan(Move move, Tie now) {
    Map<String, AttributeValue> before = move.value().before();
    Tie named =
        before == null || move.stays() || now.reference().isEnd()
            ? null
            : Tie.named(schema, now.reference(), before);
    boolean orphan =
        named != null
            && named.node().equals(now.node())
            && known.has(now.node())
            && newValueOf(now) == null
            && known.get(now.node()) == null;
    if (orphan) {
      effects.restOnToken(now);
    }
    return orphan;
  }

  private void settle(ValueWrite write, Tie was) {
    // A symmetric link from a node to itself is one row, and counts once.
    boolean isFirst =
        settled
            .computeIfAbsent(Map.entry(was.node(), was.counter()), absent -> new HashSet<>())
            .add(write.key());
    Outdating outdating = outdatings.get(was.node());
    if (isFirst
        && (outdating == null
            || !outdating.tokens().contains(Bookkeeping.tokenOf(was.reference())))) {
      effects.shiftBacklog(was, -1);
    }
  }

  /** The ends whose nodes a write of this edge must read. A plain update keeps its copies. */
  private static List<Reference> endsToRead(
      Schema schema, ValueWrite edge, @Nullable Map<String, AttributeValue> stored) {
    WriteModel writes = edge.binding().writes();
    if (!edge.type().isEdge() || writes.copying().isEmpty() || edge.onlyChecks()) {
      return List.of();
    }
    boolean all =
        edge.any(step -> writes.nodesRead(step.shape()).stream().anyMatch(Reference::isEnd))
            || (stored != null && !edge.binding().stamp().equals(stored.get(Bookkeeping.LAYOUT)));
    return writes.copying().stream()
        .filter(
            end ->
                end.isEnd() && (all || edge.refreshed().contains(schema.nodeKey(end, edge.id()))))
        .toList();
  }

  private @Nullable Map<String, AttributeValue> newValueOf(Tie tie) {
    Transition written = transitions.get(tie.node());
    if (written != null) {
      return written.after();
    }
    Map<String, AttributeValue> stored = known.get(tie.node());
    return stored == null ? null : schema.binding(tie.reference().node()).completeNarrow(stored);
  }
}
