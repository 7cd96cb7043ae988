package dev.dynaloom.internal.layout;

/** An attribute whose scalar type is fixed. */
public record TypedAttribute(String name, AttributeType type) {
  public static TypedAttribute string(String name) {
    return new TypedAttribute(name, AttributeType.S);
  }
}
