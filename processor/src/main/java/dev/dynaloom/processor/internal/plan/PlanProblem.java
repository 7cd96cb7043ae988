package dev.dynaloom.processor.internal.plan;

import dev.dynaloom.processor.internal.diagnostic.Problem;
import dev.dynaloom.processor.internal.diagnostic.Severity;

/** What the planner can find wrong with a model. */
public enum PlanProblem implements Problem {
  NO_KEY("DL201", Severity.ERROR, "No key can serve %s: %s."),
  INDEX_CANNOT_SERVE("DL202", Severity.ERROR, "Index %s cannot serve %s: %s."),
  TOO_MANY_GLOBAL(
      "DL203",
      Severity.ERROR,
      "The table needs %d global indexes, and DynamoDB allows 20. %s Drop patterns, or give them"
          + " leading parts in common so that they share keys."),
  TOO_MANY_LOCAL(
      "DL204",
      Severity.ERROR,
      "The table needs %d local indexes, and DynamoDB allows 5. Use consistent = true in place of"
          + " local for some patterns."),
  PROJECTION_LIMIT("DL205", Severity.ERROR, "%s. Project fewer attributes, or all of them."),
  PROJECTION_WIDENED(
      "DL206",
      Severity.WARNING,
      "%s, so it projects whole items. Return fewer fields to keep the index small."),
  FEW_PARTITIONS(
      "DL207",
      Severity.WARNING,
      "The partition key of %s, %s, %s, and a partition takes about 1,000 writes a second. %s"),
  UNUSED_INDEX(
      "DL208",
      Severity.WARNING,
      "No pattern reads index %s, yet writes pay for it. Declare the pattern that needs it, or %s."),
  RESERVED_NAME(
      "DL209",
      Severity.ERROR,
      "%s is the name of a read that Dynaloom provides. Rename the pattern."),
  TABLE_CANNOT_HOLD(
      "DL210",
      Severity.ERROR,
      "%s needs derived keys, which this table cannot hold: it %s. Do without it in this table."),
  BEYOND_HAND_MADE(
      "DL211",
      Severity.WARNING,
      "No hand-made key serves %s, so it gets %s, which existing rows lack until they are backfilled."
          + " If a declared index should serve it, name that in index = to learn why it cannot."),
  NO_ROOM_TO_MOVE(
      "DL212",
      Severity.ERROR,
      "With the leaving keys in %2$s the table needs %1$d global indexes, and DynamoDB allows 20. Make room first: finish the earlier change, or drop a pattern and finish that. Then delete the index that is free."),
  TOTAL_IN_LOOKUP(
      "DL270",
      Severity.ERROR,
      "%s reads lookup rows, which cannot follow the total '%s'. Leave that out of a record in 'returns', or remove 'consistent'."),
  MEMBERS_OVERLAP(
      "DL235",
      Severity.ERROR,
      "%s is a member of %s as both '%s' and '%s', and one item could belong to both. Give the two"
          + " conditions in 'when' that exclude each other, or list the type once."),
  NO_OWN_INDEX(
      "DL236",
      Severity.ERROR,
      "Pattern '%s' asks for a new global index with 'ownIndex', which does not go with 'scan',"
          + " 'local', 'consistent', 'index' or each(). Remove one of them.");

  @SuppressWarnings("ImmutableEnumChecker") // A record of immutable parts.
  private final Definition definition;

  PlanProblem(String code, Severity severity, String text) {
    definition = new Definition(code, severity, text);
  }

  @Override
  public Definition definition() {
    return definition;
  }
}
