package dev.dynaloom.internal.rows;

import dev.dynaloom.internal.layout.Relation;
import java.util.List;

/**
 * A number on a node: how many values of these relations have copies that are still to be fixed.
 * Where that concerns all its edges they share {@link Bookkeeping#STALE}, which release 0.1.0 keeps
 * too. Otherwise each relation has its own.
 */
public record Backlog(String attribute, List<Relation> relations) {
  public static Backlog of(Relation relation) {
    return new Backlog(Bookkeeping.staleOf(relation.reference()), List.of(relation));
  }

  /** The attribute of the token that tells a stale copy from a fresh one. */
  public String token() {
    return Bookkeeping.tokenOf(relations.get(0).reference());
  }

  public boolean isShared() {
    return attribute.equals(Bookkeeping.STALE);
  }
}
