package dev.dynaloom.processor.internal.prove;

import dev.dynaloom.processor.internal.diagnostic.Problem;
import dev.dynaloom.processor.internal.diagnostic.Severity;

/** The promises that keys can break. What loses data or cannot be queried is an error. */
public enum ProofProblem implements Problem {
  COLLISION(
      "DL301",
      Severity.ERROR,
      "%1$s and %2$s can collide: a row of the first with the key %3$s would overwrite a row of the"
          + " second with the key %3$s. %4$s."),
  AMBIGUOUS(
      "DL302",
      Severity.ERROR,
      "Two values of %s can collide: %s and %s both give the key %s. Put a separator after %s, or pad it."),
  FOREIGN_ROWS(
      "DL303",
      Severity.WARNING,
      "%s reads the keys %s, which also take in rows of %s, such as %s. They are paid for and"
          + " skipped. Give the kinds different prefixes, or read them together in a collection."),
  TEXT_ORDER(
      "DL304",
      Severity.WARNING,
      "%s sorts by %s, but the key %s does not keep its order: \"%s\" comes before \"%s\". %s."),
  WRONG_ORDER(
      "DL305",
      Severity.ERROR,
      "%s sorts by %s, but in %s %s. Change sortBy, or remove index = to derive keys that sort so."),
  PASSED_OVER(
      "DL306",
      Severity.WARNING,
      "%s sorts by %s, and cannot use its hand-made keys because in %s %s. Change sortBy, or suppress"
          + " this warning to keep the derived keys."),
  COARSE_KEY(
      "DL307",
      Severity.WARNING,
      "%s asks by %s, but its key cannot tell %s from %s: both give \"%s\". Ask by a time bucket that"
          + " matches the format, such as day(…), or write the whole time in one placeholder."),
  PARTIAL_MATCH(
      "DL308",
      Severity.WARNING,
      "%s asks for one %s, but its %s key %s does not show where that ends: the value in \"%s\" also"
          + " matches \"%s\". Put a separator after it, or pad it."),
  RESERVED_KEY(
      "DL309",
      Severity.WARNING,
      "%s can collide with Dynaloom's own row %s, at the key %s. Begin the partition key with fixed"
          + " text, or suppress this warning if no value begins with an underscore."),
  UNPROVED(
      "DL310",
      Severity.WARNING,
      "The keys of %s and %s were not shown to differ: both have the form of %s, though no values"
          + " were found that give it. Give them different fixed text, or suppress this warning."),
  MISSED_ROWS(
      "DL311",
      Severity.ERROR,
      "%s reads the keys %s, and would miss rows of %s such as \"%s\". If the lock was edited,"
          + " restore it."),
  UNDER_A_PREFIX(
      "DL312",
      Severity.WARNING,
      "A row of %s can have the partition key %s, which lies under a tenant's prefix %s. That tenant's role could read it. Begin the key with fixed text that no tenant's id can be, or suppress this warning if no value is spelled so."),
  OTHER_TENANTS(
      "DL313",
      Severity.ERROR,
      "%s reads the partitions %s, which do not keep tenants apart. If the lock was edited, restore it."),
  BAD_OVERLAP("DL314", Severity.ERROR, "The keys of %s cannot be overlapping: %s."),
  SHORTENED_TIME(
      "DL316",
      Severity.NOTE,
      "%1$s sorts by %2$s to the %3$s only. The Enhanced Client leaves out digits that are 0, so within one %3$s the order is that of the text, in which a time with fewer digits comes later. Ranges are exact."),
  TIME_NOT_READ_BACK(
      "DL317",
      Severity.WARNING,
      "'%s' is keyOnly, but cannot always be read back from its keys. An item is then unreadable, or is read with a time that has other keys. Put a format such as yyyy-MM-dd'T'HH:mm in a key that every item has, or store the field as an attribute."),
  TIME_CUT_LATER(
      "DL318",
      Severity.NOTE,
      "'%s' is keyOnly, and the key that holds most of it depends on %s. A write that takes an item out of that index cuts the time further. To prevent that, store the field as an attribute."),
  TIME_CUT_BY_PARENT(
      "DL319",
      Severity.ERROR,
      "'%s' is keyOnly, and the key that holds most of it depends on the copy %s, so a change of the parent would cut its children's times. Store the field as an attribute, or put as much of it in a key that every item has."),
  UNTYPED_INDEX(
      "DL315",
      Severity.ERROR,
      "%s reads the index %s, which lacks the type attribute '%s'. Only that tells a row of %s from one of %s. Read an index that projects it.");

  @SuppressWarnings("ImmutableEnumChecker") // A record of immutable parts.
  private final Definition definition;

  ProofProblem(String code, Severity severity, String text) {
    definition = new Definition(code, severity, text);
  }

  @Override
  public Definition definition() {
    return definition;
  }
}
