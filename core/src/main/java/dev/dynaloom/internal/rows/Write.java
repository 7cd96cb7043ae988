package dev.dynaloom.internal.rows;

import java.util.Collection;
import java.util.Collections;
import java.util.Set;

/**
 * A write to one value, as far as its rows and reads depend on it.
 *
 * @param assigned the attributes that an update sets or removes
 * @param adjusted those that it adds to or takes from, so that their new values follow from the old
 */
public record Write(Kind kind, Set<String> assigned, Set<String> adjusted) {
  /** What is to be done. */
  public enum Kind {
    CREATE,
    PUT,
    UPDATE,
    DELETE,
    CHECK,
    /** Writes every row of the value anew, without making a new version of it. */
    REWRITE
  }

  public static Write of(Kind kind) {
    return new Write(kind, Set.of(), Set.of());
  }

  Write assigning(Set<String> attributes) {
    return new Write(kind, attributes, adjusted);
  }

  public boolean changesAny(Collection<String> attributes) {
    return !Collections.disjoint(attributes, assigned)
        || !Collections.disjoint(attributes, adjusted);
  }
}
