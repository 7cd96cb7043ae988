package dev.dynaloom.acceptance.mixed;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.Stream;

/**
 * A component of a record.
 *
 * @param fallback its {@code @Default}, or null
 */
record Field(
    String name, Shape shape, Role role, String annotation, boolean nullable, Object fallback) {
  static final Field VERSION = new Field("version", Scalar.ID, Role.VERSION, "@Version", false, 1L);
  static final Field EXPIRY = optional("expires", Scalar.EXPIRY).as(Role.EXPIRY, "@Ttl");

  /** The field of every entity that edges may copy. */
  static final Field TITLE = optional("title", Scalar.NOTE);

  /** The field of every entity that may be unique. */
  static final Field EMAIL = optional("email", Scalar.ADDRESS);

  enum Role {
    ID,
    PLAIN,
    UNIQUE,
    VERSION,
    EXPIRY,
    COPY
  }

  static Field required(String name, Shape shape) {
    return new Field(name, shape, Role.PLAIN, "", false, null);
  }

  static Field optional(String name, Shape shape) {
    return new Field(name, shape, Role.PLAIN, "", true, null);
  }

  static Field id(String name, String annotation) {
    return required(name, Scalar.ID).as(Role.ID, annotation);
  }

  /** A scalar that stored rows may lack. */
  static Field addable(Dice dice) {
    Scalar shape = dice.pick(List.of(Scalar.NOTE, Scalar.NOTE, Scalar.WORD, Scalar.NUMBER));
    String name = dice.fresh("added");
    return dice.oneIn(3)
        ? new Field(name, shape, Role.PLAIN, "", false, shape.random(dice))
        : optional(name, shape);
  }

  Field as(Role newRole, String newAnnotation) {
    return new Field(name, shape, newRole, newAnnotation, nullable, fallback);
  }

  Field grow(Dice dice) {
    return new Field(name, shape.grow(dice), role, annotation, nullable, fallback);
  }

  /** Whether the application chooses its value, and may change it. */
  boolean settable() {
    return role != Role.ID && role != Role.VERSION && role != Role.COPY;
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
    return verb + Character.toUpperCase(name.charAt(0)) + name.substring(1);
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
