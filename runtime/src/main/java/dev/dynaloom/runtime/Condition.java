package dev.dynaloom.runtime;

/** A test of a stored value. A table accepts only those made from a type's generated conditions. */
public interface Condition {
  /** Both hold. */
  Condition and(Condition other);

  /** At least one holds. */
  Condition or(Condition other);

  /** This does not hold. */
  Condition negate();
}
