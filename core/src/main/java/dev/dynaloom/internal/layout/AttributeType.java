package dev.dynaloom.internal.layout;

import dev.dynaloom.internal.key.ScalarType;

/** DynamoDB's scalar types. A key attribute is never a boolean. */
public enum AttributeType {
  S,
  N,
  B,
  BOOL;

  /** How a value of the type is stored, unless its field says otherwise. */
  public static AttributeType of(ScalarType type) {
    return switch (type) {
      case INT, LONG, DECIMAL -> N;
      case BOOLEAN -> BOOL;
      case BINARY -> B;
      default -> S;
    };
  }
}
