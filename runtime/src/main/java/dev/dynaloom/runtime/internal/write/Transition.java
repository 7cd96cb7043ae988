package dev.dynaloom.runtime.internal.write;

import dev.dynaloom.internal.layout.RowLayout;
import dev.dynaloom.internal.layout.When;
import dev.dynaloom.internal.rows.Bookkeeping;
import dev.dynaloom.internal.rows.Write;
import dev.dynaloom.runtime.AlreadyExistsException;
import dev.dynaloom.runtime.ConditionFailedException;
import dev.dynaloom.runtime.DynaloomException;
import dev.dynaloom.runtime.HasEdgesException;
import dev.dynaloom.runtime.NotFoundException;
import dev.dynaloom.runtime.VersionConflictException;
import dev.dynaloom.runtime.internal.attribute.AttributeValues;
import dev.dynaloom.runtime.internal.attribute.Comparisons;
import dev.dynaloom.runtime.internal.expression.Change;
import dev.dynaloom.runtime.internal.expression.Expr;
import dev.dynaloom.runtime.internal.expression.ExprText;
import dev.dynaloom.runtime.internal.schema.Session;
import dev.dynaloom.runtime.internal.schema.VersionNumbers;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** One value before and after its steps, worked out from the row that is stored. */
final class Transition {
  private final ValueWrite write;
  private final @Nullable Map<String, AttributeValue> stored;
  private final @Nullable Map<String, AttributeValue> before;
  private @Nullable Map<String, AttributeValue> after;
  private boolean shared;
  private boolean isNew;
  private long version;

  /**
   * Applies the steps, throwing if one of them breaks a rule.
   *
   * @param lastVersion the highest in the value's history, or 0 where that was not read
   */
  Transition(
      Session session,
      ValueWrite write,
      @Nullable Map<String, AttributeValue> stored,
      long lastVersion) {
    this.write = write;
    this.stored = stored;
    if (stored != null) {
      requireWritable(stored);
    }
    Map<String, AttributeValue> last =
        stored == null ? null : StartingValue.of(session, write, stored);
    this.before = last == null || session.isExpired(last) ? null : last;
    this.after = before == null ? null : new HashMap<>(before);
    if (before != null && write.any(Step::returnsOld)) {
      // A value that could not be returned stays.
      Object unused = write.binding().read(before, write.binding().mapping()::read);
    }
    for (Step step : write.steps()) {
      apply(step);
    }
    if (write.type().hasTimestamps() && write.revises()) {
      date(new Timestamps(write.type(), session.now()));
    }
    String attribute = write.type().version();
    if (attribute != null && write.revises()) {
      VersionNumbers numbers = write.binding().mapping().versions();
      long latest = numbers.of(last, attribute);
      version = numbers.after(lastVersion == 0 ? latest : Math.max(lastVersion, latest));
      for (Step step : write.steps()) {
        if (step.isLoaded()) {
          version = Math.max(version, numbers.of(step.attributes(), attribute));
        }
      }
      set(attribute, AttributeValues.number(version));
    }
    if (write.revises()) {
      cutTimes(write.binding()::copies);
    }
  }

  ValueWrite write() {
    return write;
  }

  /** The main row, even if it has expired. */
  @Nullable Map<String, AttributeValue> stored() {
    return stored;
  }

  /** The value with its bookkeeping; null if it was absent or had expired. */
  @Nullable Map<String, AttributeValue> before() {
    return before;
  }

  @Nullable Map<String, AttributeValue> after() {
    return after;
  }

  /** The number of the version that the steps make, a deletion included. */
  long version() {
    return version;
  }

  /** Sets or removes an attribute of the new value, if there is one. */
  void set(String attribute, @Nullable AttributeValue value) {
    if (after != null) {
      changeable().compute(attribute, (name, old) -> value);
    }
  }

  /** A copy that an edge turns out to lack can leave out the one key that held all of a time. */
  void copiesAreFilled() {
    cutTimes(Set::of);
  }

  /** Whether the stored rows are those that this code would have written. */
  boolean isCurrent() {
    return stored != null
        && write.binding().stamp().equals(stored.get(Bookkeeping.LAYOUT))
        && !write.has(Write.Kind.REWRITE);
  }

  /**
   * Whether the stored value had this unique value already, and for as long. A rewrite is there to
   * take the guard, so it inherits none unless it yields.
   */
  boolean inherits(RowLayout guard) {
    String ttl = write.type().ttl();
    return before != null
        && !write.any(Step::insistsOnGuards)
        && !changesAny(guard.key().inputs())
        && (ttl == null || !changesAny(List.of(ttl)));
  }

  boolean changesAny(Collection<String> attributes) {
    if (before == null || after == null) {
      return false;
    }
    for (String attribute : attributes) {
      if (!Comparisons.same(before.get(attribute), after.get(attribute))) {
        return true;
      }
    }
    return false;
  }

  private void apply(Step step) {
    boolean needsValue =
        step.kind() == Write.Kind.UPDATE
            || (step.kind() == Write.Kind.DELETE && step.condition() != null);
    if (needsValue && after == null) {
      throw new NotFoundException(write.itemKey(), write.describe() + " does not exist");
    }
    if (step.condition() != null) {
      requireCondition(step, step.condition());
    }
    switch (step.kind()) {
      case CREATE -> {
        if (after != null) {
          throw new AlreadyExistsException(write.itemKey(), write.describe() + " already exists");
        }
        replace(step);
      }
      case PUT -> {
        if (!step.isLoaded()) {
          requireVersionOf(step.attributes());
        }
        replace(step);
      }
      case UPDATE, REWRITE -> step.changes().forEach(this::change);
      case DELETE -> after = null;
      case CHECK -> {}
    }
  }

  private void date(Timestamps times) {
    List<Change> changes =
        write.any(Step::isLoaded)
            ? times.ofLoad(
                write.steps().get(0).attributes(), before, write.binding().mapping().defaults())
            : write.any(Step::replacesValue)
                ? times.ofPut(isNew ? null : before)
                : times.ofUpdate();
    changes.forEach(change -> set(change.attribute(), change.apply(null)));
  }

  /** Guards, lookup rows and copies must be made of the value that a read will give. */
  private void cutTimes(Supplier<Set<String>> pending) {
    if (after != null && write.binding().mayCutTimes()) {
      write.binding().cutTimes(after, pending.get()).forEach(this::set);
    }
  }

  private void change(Change change) {
    write.binding().change(changeable(), change, write.place());
  }

  /** Keeps the bookkeeping, and attributes that this code does not know. */
  private void replace(Step step) {
    isNew |= after == null;
    if (isNew
        && before != null
        && before.containsKey(Bookkeeping.DELETING)
        && AttributeValues.count(before, Bookkeeping.EDGES) > 0) {
      throw new HasEdgesException(
          write.itemKey(),
          write.describe()
              + " still has links of an unfinished deleteWithEdges. Call that again first");
    }
    after = write.binding().oriented(step.attributes());
    shared = true;
    if (before != null) {
      after = write.binding().mapping().keepUnknown(isNew ? outlasting(before) : before, after);
      shared = false;
    }
    step.changes().forEach(change -> set(change.attribute(), change.apply(null)));
  }

  /** What a row keeps when its value is deleted and another is created in one transaction. */
  private static Map<String, AttributeValue> outlasting(Map<String, AttributeValue> deleted) {
    Map<String, AttributeValue> kept = new HashMap<>(deleted);
    kept.keySet()
        .removeIf(
            name ->
                !Bookkeeping.isOurs(name)
                    || name.equals(Bookkeeping.DELETING)
                    || name.equals(Bookkeeping.TTL));
    return kept;
  }

  /** Copies the caller's map only once it must change: most new values are stored as they come. */
  private Map<String, AttributeValue> changeable() {
    Map<String, AttributeValue> value = Objects.requireNonNull(after);
    after = shared ? new HashMap<>(value) : value;
    shared = false;
    return after;
  }

  private void requireCondition(Step step, Expr condition) {
    Map<String, AttributeValue> seen =
        before == null ? Map.of() : write.binding().asSeenBy(step.attributes(), before);
    for (Expr part : condition.conjuncts()) {
      if (part.test(seen)) {
        continue;
      }
      if (part.sufficient() instanceof Expr.Compare compare
          && compare.operator() == When.Operator.EQ
          && compare.path().attribute().equals(write.type().version())) {
        requireVersionOf(Map.of(compare.path().attribute(), compare.value()));
      }
      throw new ConditionFailedException(
          write.itemKey(),
          write.describe()
              + (before == null ? " does not exist, so it" : "")
              + " does not meet the condition "
              + ExprText.of(part));
    }
  }

  private void requireVersionOf(Map<String, AttributeValue> value) {
    String attribute = write.type().version();
    if (attribute == null) {
      return;
    }
    VersionNumbers numbers = write.binding().mapping().versions();
    long expected = numbers.of(value, attribute);
    long actual = numbers.of(before, attribute);
    if (expected != actual) {
      throw new VersionConflictException(
          write.itemKey(),
          write.describe()
              + (before == null ? " does not exist" : " is at version " + actual)
              + ", but the write is based on version "
              + expected);
    }
  }

  private void requireWritable(Map<String, AttributeValue> row) {
    if (!write.binding().owns(row)) {
      throw new DynaloomException(
          "The key of "
              + write.describe()
              + ", "
              + write.key()
              + ", is taken by a row of another type");
    }
    if (!write.onlyChecks()) {
      write.requireFloorReached(row);
    }
  }
}
