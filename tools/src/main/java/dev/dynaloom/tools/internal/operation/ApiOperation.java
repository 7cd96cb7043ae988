package dev.dynaloom.tools.internal.operation;

import dev.dynaloom.internal.layout.AggregateLayout;
import dev.dynaloom.internal.layout.PatternLayout;
import dev.dynaloom.internal.layout.RowLayout;
import dev.dynaloom.internal.rows.Write;
import dev.dynaloom.processor.internal.model.ItemType;
import dev.dynaloom.processor.internal.model.Location;
import dev.dynaloom.processor.internal.plan.Access;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One call of the generated code.
 *
 * @param name {@code Order.byCustomer}, {@code Marriage.link}
 * @param item its type; for a collection, that of the first member
 * @param call how Java code makes it
 * @param access the planner's account of it, if it is one of the table's access patterns
 * @param row the guard or history row that it gets
 */
public record ApiOperation(
    String name,
    Kind kind,
    ItemType item,
    String call,
    @Nullable Access access,
    @Nullable PatternLayout pattern,
    @Nullable RowLayout row,
    @Nullable AggregateLayout aggregate,
    boolean canBeConsistent) {

  /** What a call does. An edge's link is a create, and its unlink a delete. */
  public enum Kind {
    GET,
    GET_ALL,
    GET_BY_UNIQUE,
    GET_AGGREGATE,
    LIST_PREDICATES,
    QUERY,
    SCAN,
    CREATE,
    PUT,
    UPDATE,
    UPSERT,
    PUT_IF,
    GET_AND_DELETE,
    DELETE,
    UPDATE_IN_STEPS,
    // The rest have no cost of their own, and are named only in roles.
    CHECK,
    DELETE_WITH_EDGES,
    DRAFTS,
    TRANSACTION,
    STREAM,
    ADMINISTER;

    public boolean isRead() {
      return compareTo(SCAN) <= 0;
    }

    /** Whether it can be part of a transaction. */
    public boolean isAction() {
      return !isRead() && compareTo(CHECK) <= 0 && this != UPDATE_IN_STEPS;
    }

    /** Whether it is a form of a plainer write, or rare, and so is priced only on request. */
    public boolean isPricedOnRequest() {
      return this == UPSERT
          || this == PUT_IF
          || this == GET_AND_DELETE
          || this == UPDATE_IN_STEPS
          || this == LIST_PREDICATES;
    }

    /** What a write with a cost does to a value that exists. */
    public Write.Kind write() {
      return switch (this) {
        case CREATE -> Write.Kind.CREATE;
        case PUT, PUT_IF -> Write.Kind.PUT;
        case UPDATE, UPSERT, UPDATE_IN_STEPS -> Write.Kind.UPDATE;
        case DELETE, GET_AND_DELETE -> Write.Kind.DELETE;
        default -> throw new IllegalStateException(this + " is no single write");
      };
    }

    public boolean hasCost() {
      return compareTo(UPDATE_IN_STEPS) <= 0;
    }
  }

  /**
   * A get by a unique field, of a version, of edge counts or of the predicates has no eventually
   * consistent form.
   */
  public boolean isAlwaysConsistent() {
    return kind == Kind.GET_BY_UNIQUE
        || kind == Kind.LIST_PREDICATES
        || (kind == Kind.GET && access == null);
  }

  /** The stored name of its type. */
  public String type() {
    return item.typeName();
  }

  public Location location() {
    return access == null ? item.location() : access.location();
  }

  /** The index that it reads, or null for the table. */
  public @Nullable String index() {
    return pattern == null ? null : pattern.index();
  }

  /** Whether it finds rows of that kind by their keys in that index. */
  public boolean queries(String rowKind, @Nullable String index) {
    return kind == Kind.QUERY
        && pattern != null
        && pattern.kinds().contains(rowKind)
        && Objects.equals(pattern.index(), index);
  }
}
