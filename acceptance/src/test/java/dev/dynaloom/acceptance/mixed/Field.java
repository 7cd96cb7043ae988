package dev.dynaloom.acceptance.mixed;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.Stream;

/**
 * A component of a record.
 *
 * @param slot where the reference keeps it, which is not under its name once its type has changed
 * @param fallback its {@code @Default}, or null
 */
record Field(
    String name,
    String slot,
    Shape shape,
    Role role,
    String annotation,
    boolean nullable,
    Object fallback) {
  static final Field VERSION =
      required("version", Scalar.ID).orElse(1L).as(Role.VERSION, "@Version");
  static final Field CREATED = optional("created", Scalar.TIME).as(Role.TIMESTAMP, "@CreatedAt");
  static final Field UPDATED = optional("updated", Scalar.TIME).as(Role.TIMESTAMP, "@UpdatedAt");
  static final Field EXPIRY = optional("expires", Scalar.EXPIRY).as(Role.EXPIRY, "@Ttl");

  /** The field of every entity that edges may copy. */
  static final Field TITLE = optional("title", Scalar.NOTE);

  /** The field of every entity that may be unique. */
  static final Field EMAIL = optional("email", Scalar.ADDRESS);

  /** The field of every type that may refer to a parent. */
  static final String OWNER = "owner";

  enum Role {
    ID,
    PLAIN,
    UNIQUE,
    VERSION,
    EXPIRY,
    TIMESTAMP,
    DERIVED
  }

  static Field required(String name, Shape shape) {
    return new Field(name, name, shape, Role.PLAIN, "", false, null);
  }

  static Field optional(String name, Shape shape) {
    return new Field(name, name, shape, Role.PLAIN, "", true, null);
  }

  static Field id(String name, String annotation) {
    return required(name, Scalar.ID).as(Role.ID, annotation);
  }

  /** A scalar that stored rows may lack. */
  static Field addable(Dice dice) {
    Scalar shape = dice.pick(List.of(Scalar.NOTE, Scalar.NOTE, Scalar.WORD, Scalar.NUMBER));
    String name = dice.fresh("added");
    return dice.oneIn(3) ? required(name, shape).orElse(shape.random(dice)) : optional(name, shape);
  }

  Field as(Role newRole, String newAnnotation) {
    return new Field(name, slot, shape, newRole, newAnnotation, nullable, fallback);
  }

  Field orElse(Object newFallback) {
    return new Field(name, slot, shape, role, annotation, nullable, newFallback);
  }

  Field retyped(Shape newShape) {
    return new Field(name, "retyped " + name, newShape, role, annotation, nullable, fallback);
  }

  Field grow(Dice dice) {
    return new Field(name, slot, shape.grow(dice), role, annotation, nullable, fallback);
  }

  /** This field in a record that only repeats it. */
  Field bare() {
    return as(role, "").orElse(null);
  }

  /** Whether the application chooses its value, and may change it. */
  boolean settable() {
    return role == Role.PLAIN || role == Role.UNIQUE || role == Role.EXPIRY;
  }

  /** A next value, or null for none. */
  Object edit(Object seen, Dice dice) {
    if (nullable && dice.oneIn(5)) {
      return null;
    }
    return seen == null ? shape.random(dice) : shape.edit(seen, dice);
  }

  /** Its name after a verb, as in {@code removeTitle}. */
  String after(String verb) {
    return named(verb, name);
  }

  static String named(String first, String second) {
    return first + Character.toUpperCase(second.charAt(0)) + second.substring(1);
  }

  String source() {
    return Stream.of(
            annotation,
            nullable ? "@Nullable" : "",
            fallback == null ? "" : "@Default(\"" + fallback + "\")",
            shape.javaType(),
            name)
        .filter(part -> !part.isEmpty())
        .collect(joining(" "));
  }
}
