package dev.dynaloom.runtime;

/** A query's read budget, or a traversal's request budget, ran out before its answer was whole. */
public final class BudgetExceededException extends DynaloomException {
  private static final long serialVersionUID = 1;

  public BudgetExceededException(String message) {
    super(message);
  }
}
