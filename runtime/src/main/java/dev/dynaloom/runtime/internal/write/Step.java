package dev.dynaloom.runtime.internal.write;

import dev.dynaloom.runtime.internal.expression.Change;
import dev.dynaloom.runtime.internal.expression.Expr;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * One thing that a caller wants done to a value.
 *
 * @param attributes the new value of a create or put; otherwise its id
 * @param changes of an update. A put may have assignments, which overrule what it would keep
 */
public record Step(
    Kind kind,
    Map<String, AttributeValue> attributes,
    List<Change> changes,
    @Nullable Expr condition) {

  /** What is to be done. */
  public enum Kind {
    CREATE,
    PUT,
    UPDATE,
    DELETE,
    CHECK,
    /**
     * Writes every row of the value anew, without making a new version of it. Its changes only
     * store the same value in another form.
     */
    REWRITE
  }

  public static Step of(Kind kind, Map<String, AttributeValue> attributes) {
    return new Step(kind, attributes, List.of(), null);
  }

  public static Step update(Map<String, AttributeValue> id, List<Change> changes) {
    return new Step(Kind.UPDATE, id, changes, null);
  }

  public Step onlyIf(Expr condition) {
    return new Step(kind, attributes, changes, condition);
  }

  /** A new set, which the caller may change. */
  Set<String> changedAttributes() {
    Set<String> changed = new HashSet<>();
    changes.forEach(change -> changed.add(change.attribute()));
    return changed;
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
    return kind == Kind.CREATE || kind == Kind.PUT;
  }

  /** Whether this makes a new version. */
  boolean revises() {
    return replacesValue() || kind == Kind.DELETE || (kind != Kind.REWRITE && !changes.isEmpty());
  }
}
