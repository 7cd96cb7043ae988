package dev.dynaloom.internal.layout;

import dev.dynaloom.internal.key.Text;

/** An attribute whose scalar type is fixed. */
public record TypedAttribute(String name, AttributeType type) {
  /** The length of the key that has this text, which for bytes is their hex. */
  public int bytesOf(String text) {
    return Text.bytes(text) / (type == AttributeType.B ? 2 : 1);
  }

  public static TypedAttribute string(String name) {
    return new TypedAttribute(name, AttributeType.S);
  }
}
