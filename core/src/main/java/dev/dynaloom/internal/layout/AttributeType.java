package dev.dynaloom.internal.layout;

/** DynamoDB's scalar types. A key attribute is never a boolean. */
public enum AttributeType {
  S,
  N,
  B,
  BOOL
}
