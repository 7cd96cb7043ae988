package dev.dynaloom.processor.internal.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One stored property of a {@link Structure}.
 *
 * @param name its name in Java
 * @param attribute its name in DynamoDB; for an item's {@code @Ttl} field, the table's TTL
 *     attribute
 * @param type its type, without the {@code Optional} around it
 * @param keyOnly whether it is stored only inside hand-made keys
 * @param numberAsString whether it is a number that is stored with type S
 * @param defaultValue what a missing attribute reads as, or null. It is valid text for the {@link
 *     FieldType#stored stored} type: an enum constant, or what the scalar's own {@code parse},
 *     {@code valueOf} or constructor takes. For a list, set or map it is empty.
 * @param restrictedTo the roles that may read it, sorted; empty if all may
 */
public record Field(
    String name,
    String attribute,
    FieldType type,
    Presence presence,
    Access getter,
    boolean keyOnly,
    boolean numberAsString,
    @Nullable String defaultValue,
    List<String> restrictedTo,
    Location location) {
  public Field {
    restrictedTo = List.copyOf(restrictedTo);
  }

  /** Whether, and how, a value can be absent. */
  public enum Presence {
    REQUIRED,
    NULLABLE,
    OPTIONAL
  }

  /**
   * A method or field through which generated code reaches the value. It takes or gives an {@code
   * Optional} if the presence is {@link Presence#OPTIONAL}.
   *
   * @param wrapsNull whether it is the getter of a nullable field, yet gives an {@code Optional}
   * @param through the getters that lead to the flattened value which has it; each may give null
   */
  public record Access(String name, boolean method, boolean wrapsNull, List<String> through) {
    public Access {
      through = List.copyOf(through);
    }

    public Access(String name, boolean method) {
      this(name, method, false, List.of());
    }
  }

  /** This field as if it held one of its members; itself if it is no set. */
  public Field member() {
    return type instanceof FieldType.SetOf set
        ? new Field(
            name,
            attribute,
            set.element(),
            presence,
            getter,
            keyOnly,
            numberAsString,
            defaultValue,
            restrictedTo,
            location)
        : this;
  }

  /** Whether it is declared as {@code OptionalInt} or one of its siblings. */
  public boolean isOptionalPrimitive() {
    return presence == Presence.OPTIONAL && type.javaType() instanceof JavaType.Primitive;
  }

  public boolean required() {
    return presence == Presence.REQUIRED;
  }

  @Override
  public String toString() {
    return name;
  }
}
