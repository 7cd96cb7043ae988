package dev.dynaloom.runtime.internal.write;

import dev.dynaloom.internal.layout.EdgeLayout;
import dev.dynaloom.internal.layout.Placement;
import dev.dynaloom.internal.layout.RowLayout;
import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.internal.layout.When;
import dev.dynaloom.internal.rows.Bookkeeping;
import dev.dynaloom.internal.rows.RowKey;
import dev.dynaloom.runtime.internal.attribute.AttributeValues;
import dev.dynaloom.runtime.internal.attribute.SdkForm;
import dev.dynaloom.runtime.internal.expression.Change;
import dev.dynaloom.runtime.internal.expression.Expr;
import dev.dynaloom.runtime.internal.schema.Binding;
import dev.dynaloom.runtime.internal.schema.Ends;
import dev.dynaloom.runtime.internal.schema.Session;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * Writes a value without reading it, where a condition can prove that the old value does not
 * matter. Each such write requires this code's stamp, which says that the value owns no rows but
 * those that this code knows of.
 */
final class BlindWrite {
  private final Session session;
  private final ValueWrite write;
  private final TypeLayout type;
  private final Binding<?, ?, ?, ?> binding;

  BlindWrite(Session session, ValueWrite write) {
    this.session = session;
    this.write = write;
    this.type = write.type();
    this.binding = write.binding();
  }

  /**
   * Whether the value need not be read. Once a condition has failed on any row that the write rests
   * on, it must be.
   *
   * @param needsValue whether the caller wants the new value, which a transaction does not return
   */
  boolean isPossible(Predicate<RowKey> seen, boolean needsValue) {
    return fitsItsSteps(needsValue)
        && !seen.test(write.key())
        && (type.edge() == null
            || Stream.concat(
                    binding.rows().keysFromId(write.id()).stream(),
                    copiedNodes().map(end -> Ends.nodeKey(session.schema(), end, write.id())))
                .noneMatch(seen));
  }

  private boolean fitsItsSteps(boolean needsValue) {
    if (!write.refreshed().isEmpty() || !type.keyOnly().isEmpty() || !conditionsFitTheRow()) {
      return false;
    }
    Step step = onlyChange();
    if (step == null) {
      return type.ttl() == null
          && write.steps().stream().allMatch(check -> check.kind() == Step.Kind.CHECK);
    }
    return switch (step.kind()) {
      case PUT ->
          ownsOnly(RowLayout.Role.MAIN)
              && !isLinked()
              && binding.rows().copiedAttributes().isEmpty()
              && write.steps().size() == 1
              && (type.version() == null
                  || AttributeValues.count(step.attributes(), type.version()) > 0);
      case UPDATE -> canUpdate(step) && !(needsValue && binding.rows().copiesPerValue() > 1);
      case DELETE -> ownsOnly(RowLayout.Role.MIRROR);
      default -> false;
    };
  }

  /** Returns the new value where it is known without an answer. */
  @Nullable Map<String, AttributeValue> plan(WriteSet writes, NodeEffects nodes) {
    RowWrite main = writes.row(write.key(), write::describe);
    for (Step step : write.steps()) {
      if (step.condition() != null) {
        main.require(step.condition());
      }
    }
    Step step = onlyChange();
    if (step == null) {
      return null;
    }
    main.resend(RowWrite.Resend.LOOK);
    if (step.kind() == Step.Kind.PUT) {
      return put(step, main, writes.rev());
    }
    requireOursAndAlive(main);
    if (step.kind() == Step.Kind.UPDATE) {
      update(step, main, writes.rev());
      updateMirrors(step, writes);
    } else {
      delete(writes, nodes);
    }
    return null;
  }

  private Map<String, AttributeValue> put(Step step, RowWrite main, String rev) {
    Map<String, AttributeValue> value = step.attributes();
    if (type.version() == null) {
      main.require(
              Expr.lacks(session.schema().partitionKey())
                  .or(Expr.is(Bookkeeping.LAYOUT, binding.stamp())))
          .require(notYetApplied(rev));
    } else {
      requireOursAndAlive(main);
      main.require(Expr.is(type.version(), value.get(type.version())))
          .resend(RowWrite.Resend.GUARDED);
      value = new HashMap<>(value);
      value.put(
          type.version(), AttributeValues.number(AttributeValues.count(value, type.version()) + 1));
    }
    Map<String, AttributeValue> row = binding.rows().of(value, rev).get(0).item();
    // An update rather than a put, which would lose edge counts and attributes of newer code.
    row.forEach((name, attribute) -> assign(main, name, attribute));
    for (Collection<String> managed :
        List.of(type.attributes(), binding.rows().derivedAttributes())) {
      for (String name : managed) {
        if (!row.containsKey(name) && !name.equals(Bookkeeping.OWN)) {
          assign(main, name, null);
        }
      }
    }
    main.willHold(row);
    return value;
  }

  private void update(Step step, RowWrite main, String rev) {
    Map<String, AttributeValue> known = new HashMap<>(write.id());
    for (Change change : step.changes()) {
      main.change(change);
      if (change instanceof Change.Assign assign) {
        known.compute(change.attribute(), (name, old) -> assign.value());
      } else {
        main.resend(RowWrite.Resend.NEVER);
        requireApplicable(change, main);
      }
    }
    Set<String> changed = changed(step);
    Map<String, @Nullable AttributeValue> derived = new LinkedHashMap<>();
    for (Placement placement : type.main().indexes()) {
      if (!Collections.disjoint(placement.inputs(), changed)) {
        Map<String, AttributeValue> keys =
            binding.rows().indexKeys(placement, SdkForm.INSTANCE.values(known));
        session
            .layout()
            .index(placement.index())
            .keys()
            .forEach(key -> derived.put(key.name(), keys.get(key.name())));
      }
    }
    if (type.ttl() != null && changed.contains(type.ttl())) {
      derived.put(Objects.requireNonNull(session.layout().ttlAttribute()), known.get(type.ttl()));
    }
    derived.keySet().retainAll(binding.rows().derivedAttributes());
    derived.forEach((name, value) -> assign(main, name, value));
    if (type.version() != null) {
      main.change(new Change.Add(type.version(), 1)).resend(RowWrite.Resend.NEVER);
    }
    main.change(new Change.Assign(Bookkeeping.REV, AttributeValues.string(rev)))
        .require(notYetApplied(rev))
        .willHold(known);
  }

  private void updateMirrors(Step step, WriteSet writes) {
    if (binding.rows().copiesPerValue() > 1) {
      binding.rows().keysFromId(write.id()).stream()
          .skip(1)
          .forEach(
              key -> {
                RowWrite mirror =
                    writes
                        .row(key, write::describe)
                        .require(Expr.has(session.schema().partitionKey()));
                step.changes().forEach(mirror::change);
              });
    }
  }

  private Stream<EdgeLayout.End> copiedNodes() {
    return write.ends().stream().filter(end -> !end.copies().isEmpty());
  }

  private void delete(WriteSet writes, NodeEffects nodes) {
    for (RowKey key : binding.rows().keysFromId(write.id())) {
      writes.row(key, write::describe).delete();
    }
    copiedNodes().forEach(end -> nodes.assumeNoStaleCopies(write, end));
    nodes.count(write, -1);
    nodes.deleted(write);
  }

  private void requireApplicable(Change change, RowWrite main) {
    Expr room = change instanceof Change.Add add ? add.room() : null;
    if (room != null) {
      main.require(room);
    }
    if (binding.mapping().defaults().containsKey(change.attribute())) {
      main.require(Expr.has(change.attribute()));
    }
  }

  private void requireOursAndAlive(RowWrite main) {
    main.require(Expr.is(Bookkeeping.LAYOUT, binding.stamp()));
    if (type.ttl() != null) {
      main.require(session.expired().negate());
    }
  }

  private void assign(RowWrite main, String name, @Nullable AttributeValue value) {
    if (!session.schema().isKey(name)) {
      main.change(new Change.Assign(name, value));
    }
  }

  private boolean canUpdate(Step step) {
    Set<String> changed = changed(step);
    if (!(binding.rows().copiesPerValue() == 1
            ? ownsOnly(RowLayout.Role.GUARD)
            : mirrorsTakeChangesAsTheyAre())
        || changed.isEmpty()
        || changed.size() < step.changes().size()
        || !Collections.disjoint(changed, binding.rows().copiedAttributes())) {
      return false;
    }
    Set<String> known = new HashSet<>(type.id());
    step.changes().stream()
        .filter(Change.Assign.class::isInstance)
        .forEach(change -> known.add(change.attribute()));
    if (type.version() != null) {
      changed.add(type.version());
    }
    for (RowLayout guard : type.rows(RowLayout.Role.GUARD)) {
      if (!Collections.disjoint(guard.key().inputs(), changed) || changed.contains(type.ttl())) {
        return false;
      }
    }
    return type.main().indexes().stream()
        .allMatch(
            placement ->
                Collections.disjoint(placement.inputs(), changed)
                    || known.containsAll(placement.inputs()));
  }

  private boolean mirrorsTakeChangesAsTheyAre() {
    return ownsOnly(RowLayout.Role.MIRROR)
        && type.version() == null
        && type.ttl() == null
        && binding.mapping().defaults().isEmpty()
        && type.rows(RowLayout.Role.MIRROR).stream().allMatch(mirror -> mirror.indexes().isEmpty());
  }

  /** A condition is about the value, which may have defaults or be turned round. */
  private boolean conditionsFitTheRow() {
    for (Step step : write.steps()) {
      if (step.condition() != null && !binding.canTestStored(step.attributes(), step.condition())) {
        return false;
      }
    }
    return true;
  }

  /** The step that is not a check, if there is exactly one. */
  private @Nullable Step onlyChange() {
    Step found = null;
    for (Step step : write.steps()) {
      if (step.kind() != Step.Kind.CHECK) {
        if (found != null) {
          return null;
        }
        found = step;
      }
    }
    return found;
  }

  private boolean ownsOnly(RowLayout.Role besidesMain) {
    for (RowLayout row : type.rows()) {
      if (row.role() != RowLayout.Role.MAIN && row.role() != besidesMain) {
        return false;
      }
    }
    return true;
  }

  private boolean isLinked() {
    return type.edge() != null
        && (binding.rows().isSymmetric()
            || write.ends().stream().anyMatch(end -> end.counter() != null));
  }

  private static Set<String> changed(Step step) {
    Set<String> changed = new HashSet<>();
    step.changes().forEach(change -> changed.add(change.attribute()));
    return changed;
  }

  private static Expr notYetApplied(String rev) {
    return Expr.compare(Bookkeeping.REV, When.Operator.NE, AttributeValues.string(rev));
  }
}
