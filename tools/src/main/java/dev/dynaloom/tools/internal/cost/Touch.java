package dev.dynaloom.tools.internal.cost;

import dev.dynaloom.internal.layout.Placement;
import org.jspecify.annotations.Nullable;

/**
 * What one call does to rows of one kind, in the table or in one index.
 *
 * @param type the type whose attributes the placement's templates name
 * @param what the rows, for a person to read
 * @param bytes the size of one row or entry
 * @param rows how many, on average
 * @param units for all of them
 */
public record Touch(
    Action action,
    String type,
    Placement placement,
    String what,
    int bytes,
    double rows,
    double units) {

  public static final String FROM_THE_STREAM = ", from the stream";

  /** How {@code what} begins for the rows that repeat a changed field. */
  static final String COPY_ON = "copy on ";

  // How it ends for the numbers that a node keeps about the values that refer to it.
  static final String COUNTER = " counter";
  static final String TOTAL = " total";
  static final String BACKLOG = " backlog";

  /** What is done. */
  public enum Action {
    READ("read"),
    PUT("put"),
    UPDATE("update"),
    DELETE("delete"),
    CHECK("check"),
    ENTER("add entry"),
    MOVE("move entry"),
    REWRITE("rewrite entry"),
    LEAVE("remove entry");

    private final String label;

    Action(String label) {
      this.label = label;
    }

    public String label() {
      return label;
    }
  }

  public boolean isWrite() {
    return action != Action.READ;
  }

  /** Null for the table. */
  public @Nullable String index() {
    return placement.index();
  }

  Touch keyedBy(String otherType, Placement otherPlacement) {
    return new Touch(action, otherType, otherPlacement, what, bytes, rows, units);
  }

  public boolean isFromTheStream() {
    return what.endsWith(FROM_THE_STREAM);
  }

  public boolean isCopy() {
    return what.startsWith(COPY_ON);
  }

  public boolean isCounter() {
    return endsWith(COUNTER);
  }

  public boolean isTotal() {
    return endsWith(TOTAL);
  }

  public boolean isBacklog() {
    return endsWith(BACKLOG);
  }

  /** Whether it is to a node's row, for the sake of a value that refers to it. */
  boolean isOnNode() {
    return action == Action.CHECK || isCounter() || isTotal() || isBacklog();
  }

  private boolean endsWith(String words) {
    return what.endsWith(words) || what.endsWith(words + FROM_THE_STREAM);
  }

  /** The same, as the work of the stream's consumer. */
  Touch fromTheStream() {
    return isFromTheStream()
        ? this
        : new Touch(action, type, placement, what + FROM_THE_STREAM, bytes, rows, units);
  }

  Touch times(double factor) {
    return new Touch(action, type, placement, what, bytes, rows * factor, units * factor);
  }
}
