package dev.dynaloom.runtime.internal.expression;

import dev.dynaloom.internal.key.Numbers;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Collects what a generated update names. Several changes to one attribute apply in order. */
public final class Changes {
  private final List<Change> changes = new ArrayList<>();

  /** Null removes the attribute. */
  public void set(String attribute, @Nullable AttributeValue value) {
    changes.add(new Change.Assign(attribute, value));
  }

  public void remove(String attribute) {
    set(attribute, null);
  }

  /** Adds to a field whose Java type holds {@code min} to {@code max}. */
  public void add(String attribute, long amount, long min, long max) {
    changes.add(new Change.Add(attribute, BigDecimal.valueOf(amount), new Change.Bounds(min, max)));
  }

  public void add(String attribute, BigDecimal amount) {
    changes.add(new Change.Add(attribute, Numbers.storable(amount), null));
  }

  /** Takes a string, number or binary set, or null for an empty one. */
  public void addToSet(String attribute, @Nullable AttributeValue members) {
    if (members != null) {
      changes.add(new Change.Members(attribute, members, true));
    }
  }

  /** Takes a string, number or binary set, or null for an empty one. */
  public void removeFromSet(String attribute, @Nullable AttributeValue members) {
    if (members != null) {
      changes.add(new Change.Members(attribute, members, false));
    }
  }

  public void append(String attribute, AttributeValue list) {
    changes.add(new Change.Append(attribute, list));
  }

  public List<Change> list() {
    return List.copyOf(changes);
  }
}
