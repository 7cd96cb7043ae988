package dev.dynaloom.runtime.internal.write;

import dev.dynaloom.internal.layout.Placement;
import dev.dynaloom.internal.layout.Reference;
import dev.dynaloom.internal.layout.RowKey;
import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.internal.layout.When;
import dev.dynaloom.internal.rows.Bookkeeping;
import dev.dynaloom.internal.rows.Write;
import dev.dynaloom.runtime.internal.attribute.AttributeValues;
import dev.dynaloom.runtime.internal.attribute.SdkForm;
import dev.dynaloom.runtime.internal.expression.Change;
import dev.dynaloom.runtime.internal.expression.Expr;
import dev.dynaloom.runtime.internal.expression.Path;
import dev.dynaloom.runtime.internal.schema.Binding;
import dev.dynaloom.runtime.internal.schema.Session;
import dev.dynaloom.runtime.internal.schema.Tie;
import dev.dynaloom.runtime.internal.schema.VersionNumbers;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * Writes a value without reading it, where {@link BlindRules} allow that. Each such write requires
 * this code's stamp, which says that the value owns no rows but those that this code knows of.
 */
final class BlindWrite {
  private final Session session;
  private final ValueWrite write;
  private final TypeLayout type;
  private final Binding binding;

  BlindWrite(Session session, ValueWrite write) {
    this.session = session;
    this.write = write;
    this.type = write.type();
    this.binding = write.binding();
  }

  /** Returns the new value where it is known without an answer. */
  @Nullable Map<String, AttributeValue> plan(WriteSet writes, NodeEffects nodes) {
    RowWrite main = writes.row(write.key(), write::describe);
    String ownership = binding.ownershipAttribute();
    if (ownership != null) {
      // The stamp does not say whose it is: two types can be at one revision.
      main.require(
          Expr.lacks(session.schema().partitionKey())
              .or(Expr.is(ownership, AttributeValues.string(type.main().kind()))));
    }
    for (Step step : write.steps()) {
      if (step.condition() != null) {
        main.require(step.condition().sufficient());
        if (step.kind() == Write.Kind.CHECK && type.oldestReadable() > 0) {
          main.require(isAbsentOrOurs());
        }
      }
    }
    Step given = write.onlyChange();
    if (given == null) {
      return null;
    }
    Step step = new Timestamps(type, session.now()).addTo(given);
    main.resend(RowWrite.Resend.LOOK);
    binding.mapping().noUnknownUnder(step.assigned()).forEach(main::require);
    if (step.kind() == Write.Kind.PUT) {
      GroupKeys.check(session.layout(), binding, null, step.attributes());
      return put(step, main, writes.rev());
    }
    requireOursAndAlive(main);
    if (step.kind() == Write.Kind.UPDATE) {
      update(step, main, writes.rev());
      updateMirrors(step, writes);
    } else {
      delete(writes, nodes);
    }
    if (pinsVersion(step)) {
      main.resend(RowWrite.Resend.GUARDED);
    }
    return null;
  }

  /** Such a condition fails once the write has been applied, so the write can be sent again. */
  private boolean pinsVersion(Step step) {
    String version = type.version();
    return version != null
        && step.condition() != null
        && step.condition().sufficient().conjuncts().stream()
            .anyMatch(
                part ->
                    part instanceof Expr.Compare compare
                        && compare.equals(Expr.is(version, compare.value())));
  }

  private Map<String, AttributeValue> put(Step step, RowWrite main, String rev) {
    Map<String, AttributeValue> value = step.attributes();
    if (type.version() == null) {
      main.require(isAbsentOrOurs()).require(notYetApplied(rev));
      if (type.ttl() != null) {
        // An expired value is absent: to the caller's condition, and with what this code does not
        // know of it.
        main.require(session.surelyAlive(type));
      }
    } else {
      requireOursAndAlive(main);
      main.require(Expr.is(type.version(), value.get(type.version())))
          .resend(RowWrite.Resend.GUARDED);
      value = new HashMap<>(value);
      value.put(
          type.version(),
          AttributeValues.number(
              binding.mapping().versions().after(AttributeValues.count(value, type.version()))));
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
    for (Change change : step.changes()) {
      change(main, change);
      if (!change.overwrites()) {
        main.resend(RowWrite.Resend.NEVER);
      }
    }
    Map<String, AttributeValue> least = leastAfter(step);
    Write shape = step.shape();
    GroupKeys.roomFor(session.layout(), binding, least, shape).forEach(main::require);
    // Placements in one index have the same attributes, which at most one of them fills.
    Set<String> moved = new LinkedHashSet<>();
    Map<String, AttributeValue> keys = new HashMap<>();
    for (Placement placement : type.main().indexes()) {
      if (shape.changesAny(placement.inputs())) {
        moved.addAll(binding.writes().indexAttributes(placement));
        keys.putAll(binding.rows().indexKeys(placement, SdkForm.INSTANCE.values(least)));
      }
    }
    moved.forEach(name -> assign(main, name, keys.get(name)));
    if (shape.changesAny(binding.writes().copied())) {
      Backlogs.outdateUnread(main, binding, step, rev);
    }
    if (type.version() != null) {
      VersionNumbers versions = binding.mapping().versions();
      main.change(new Change.Add(type.version(), versions.step())).resend(RowWrite.Resend.NEVER);
      if (versions.start() != 0) {
        // DynamoDB would count a missing version from 0.
        main.require(Expr.has(type.version()));
      }
    }
    main.change(new Change.Assign(Bookkeeping.REV, AttributeValues.string(rev)))
        .require(notYetApplied(rev))
        .willHold(least);
  }

  /** The id, the assigned attributes as they will be, and what is added to the others. */
  private Map<String, AttributeValue> leastAfter(Step update) {
    Map<String, AttributeValue> least = new HashMap<>(write.id());
    for (Change change : update.changes()) {
      least.compute(change.attribute(), (name, old) -> change.apply(null));
    }
    return least;
  }

  private void updateMirrors(Step step, WriteSet writes) {
    if (binding.writes().copiesPerValue() > 1) {
      binding.rows().keysFromId(write.id()).stream()
          .skip(1)
          .forEach(
              key -> {
                RowWrite mirror =
                    writes
                        .row(key, write::describe)
                        .require(Expr.has(session.schema().partitionKey()));
                step.changes().forEach(change -> change(mirror, change));
                mirror.willHold(leastAfter(step));
              });
    }
  }

  private void delete(WriteSet writes, NodeEffects nodes) {
    for (RowKey key : binding.rows().keysFromId(write.id())) {
      writes.row(key, write::describe).delete();
    }
    for (Reference end : binding.writes().counted()) {
      Tie tie = Objects.requireNonNull(Tie.to(session.schema(), end, write.id()));
      nodes.leave(write, tie);
      if (end.hasCopies()) {
        nodes.assumeNoBacklog(tie);
      }
    }
    nodes.deleted(write);
  }

  /**
   * Each row has the premises, as DynamoDB reports a change that it cannot make before a refusal.
   */
  private void change(RowWrite row, Change change) {
    AttributeValue.Type usual = binding.mapping().usualTypes().get(change.attribute());
    if (!change.overwrites() && usual != null) {
      row.require(Expr.hasAnotherType(Path.of(change.attribute()), usual).negate());
    }
    change.premises().forEach(row.change(change)::require);
    if (!change.overwrites() && binding.mapping().defaults().containsKey(change.attribute())) {
      row.require(Expr.has(change.attribute()));
    }
  }

  private Expr isAbsentOrOurs() {
    return Expr.lacks(session.schema().partitionKey())
        .or(Expr.is(Bookkeeping.LAYOUT, binding.stamp()));
  }

  private void requireOursAndAlive(RowWrite main) {
    main.require(Expr.is(Bookkeeping.LAYOUT, binding.stamp()));
    // A reverted layout may have had the same stamp.
    type.upgrades().forEach(upgrade -> main.require(Expr.has(upgrade.digest())));
    if (type.ttl() != null) {
      main.require(session.surelyAlive(type));
    }
  }

  private void assign(RowWrite main, String name, @Nullable AttributeValue value) {
    if (!session.schema().isKey(name)) {
      main.change(new Change.Assign(name, value));
    }
  }

  private static Expr notYetApplied(String rev) {
    return Expr.compare(Bookkeeping.REV, When.Operator.NE, AttributeValues.string(rev));
  }
}
