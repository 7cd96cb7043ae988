package dev.dynaloom.runtime.internal.expression;

import dev.dynaloom.runtime.Condition;

/** The conditions that are about no field. */
public final class Operands {
  private Operands() {}

  /** The value exists; every row has its partition key. */
  public static Condition exists(String partitionKey) {
    return Expr.has(partitionKey);
  }
}
