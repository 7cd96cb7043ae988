package dev.dynaloom.runtime.internal.write;

import dev.dynaloom.internal.rows.Write;
import dev.dynaloom.runtime.internal.expression.Change;
import dev.dynaloom.runtime.internal.expression.Expr;
import dev.dynaloom.runtime.internal.schema.Binding;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * One thing that a caller wants done to a value.
 *
 * @param attributes the new value of a create or put; otherwise its id
 * @param changes of an update. A put may have assignments, which overrule what it would keep. Those
 *     of a rewrite store the same value in another form
 * @param initial of an upsert, which is an update that first creates this value if there is none
 * @param returnsOld whether it is a delete whose caller wants the value
 */
public record Step(
    Write.Kind kind,
    Map<String, AttributeValue> attributes,
    List<Change> changes,
    @Nullable Expr condition,
    @Nullable Map<String, AttributeValue> initial,
    boolean returnsOld,
    Manner manner) {
  /** The rules that administration passes over. */
  public enum Manner {
    PLAIN,
    /** A create or put of a value that brings its own version and times. */
    LOADED,
    /** A delete that leaves no version, and whose caller answers for what refers to the value. */
    ERASED,
    /** A rewrite that leaves a guard with the other value that holds it. */
    YIELDING
  }

  public Step(
      Write.Kind kind,
      Map<String, AttributeValue> attributes,
      List<Change> changes,
      @Nullable Expr condition) {
    this(kind, attributes, changes, condition, null, false, Manner.PLAIN);
  }

  public static Step of(Write.Kind kind, Map<String, AttributeValue> attributes) {
    return new Step(kind, attributes, List.of(), null);
  }

  public static Step update(Map<String, AttributeValue> id, List<Change> changes) {
    return new Step(Write.Kind.UPDATE, id, changes, null);
  }

  public static Step upsert(
      Binding binding, Map<String, AttributeValue> initial, List<Change> changes) {
    return new Step(
        Write.Kind.UPDATE,
        binding.mapping().idOf(initial),
        changes,
        null,
        initial,
        false,
        Manner.PLAIN);
  }

  public static Step getAndDelete(Map<String, AttributeValue> id) {
    return new Step(Write.Kind.DELETE, id, List.of(), null, null, true, Manner.PLAIN);
  }

  public static Step load(Write.Kind kind, Map<String, AttributeValue> value) {
    return new Step(kind, value, List.of(), null, null, false, Manner.LOADED);
  }

  public static Step erase(Map<String, AttributeValue> id) {
    return new Step(Write.Kind.DELETE, id, List.of(), null, null, false, Manner.ERASED);
  }

  public Step yielding() {
    return new Step(kind, attributes, changes, condition, initial, returnsOld, Manner.YIELDING);
  }

  boolean insistsOnGuards() {
    return kind == Write.Kind.REWRITE && manner != Manner.YIELDING;
  }

  boolean isLoaded() {
    return manner == Manner.LOADED;
  }

  boolean isErased() {
    return manner == Manner.ERASED;
  }

  public Step onlyIf(Expr condition) {
    return new Step(kind, attributes, changes, condition, initial, returnsOld, manner);
  }

  Step with(Map<String, AttributeValue> attributes, List<Change> changes) {
    return new Step(kind, attributes, changes, condition, initial, returnsOld, manner);
  }

  /** Callers build counters, locks and queues on these, so not even the same values go twice. */
  boolean mustNotRepeat() {
    return initial != null || returnsOld || (kind == Write.Kind.PUT && condition != null);
  }

  Write shape() {
    if (changes.isEmpty()) {
      return Write.of(kind);
    }
    Write write = new Write(kind, new HashSet<>(), new HashSet<>());
    for (Change change : changes) {
      (change instanceof Change.Assign ? write.assigned() : write.adjusted())
          .add(change.attribute());
    }
    return write;
  }

  /** The attributes to which this gives a whole new value. */
  Map<String, AttributeValue> assigned() {
    if (replacesValue()) {
      return attributes;
    }
    Map<String, AttributeValue> assigned = new HashMap<>();
    for (Change change : changes) {
      if (change instanceof Change.Assign assign && assign.value() != null) {
        assigned.put(assign.attribute(), assign.value());
      }
    }
    return assigned;
  }

  boolean replacesValue() {
    return kind == Write.Kind.CREATE || kind == Write.Kind.PUT;
  }

  /** Whether this makes a new version. */
  boolean revises() {
    return replacesValue()
        || kind == Write.Kind.DELETE
        || (kind != Write.Kind.REWRITE && !changes.isEmpty());
  }
}
