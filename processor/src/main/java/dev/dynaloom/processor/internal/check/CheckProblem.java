package dev.dynaloom.processor.internal.check;

import dev.dynaloom.processor.internal.diagnostic.Problem;
import dev.dynaloom.processor.internal.diagnostic.Severity;

/** The rules that a model can break. */
enum CheckProblem implements Problem {
  BAD_TABLE("DL140", "The table's declaration is wrong: %s."),
  BAD_INDEX("DL141", "Index '%s' is wrong: %s."),
  BAD_STORED_NAME("DL142", "'%s' cannot be %s: %s. Choose another with %s."),
  DUPLICATE_NAME("DL143", "%s and %s have the same %s, '%s'. Rename one with %s."),
  NOT_A_KEY_TYPE("DL144", "Field '%s' is %s, which cannot be %s. %s."),
  OPTIONAL_ID("DL145", "Field '%s' identifies %s, so it cannot be %s. Remove that."),
  BAD_BUCKET(
      "DL146",
      "%s is not possible, since '%s' is %s. Use a field that is stored as a time that fine, such as a plain Instant."),
  HIDDEN_ITEMS(
      "DL147",
      "'%1$s' sorts by '%2$s', which can be absent, and would silently leave such items out. Make the field required, or add when = \"%2$s is present\"."),
  BAD_PATTERN("DL148", "'%s' contradicts itself: %s."),
  SYMMETRIC_END(
      "DL149",
      "Field '%2$s' cannot be used by %1$s: it belongs to one end of the symmetric edge %3$s, where either node can be at either end. Use other fields, or make the edge directed with 'inverse'."),
  BAD_EDGE("DL150", "Edge %s is wrong: %s."),
  BAD_COPY("DL151", "Field '%s' cannot copy %s: %s."),
  BAD_UNIQUE("DL152", "Field '%s' cannot be @Unique in this way: %s."),
  BAD_VERSION("DL153", "Field '%s' cannot be the @Version: %s."),
  BAD_TIMESTAMP("DL188", "Field '%s' cannot be the %s: %s."),
  BAD_TTL("DL154", "Field '%s' cannot be the @Ttl: %s."),
  TTL_WITH_EDGES(
      "DL155",
      "%s has a @Ttl, but edge %s is enforced, and expiry would bypass its counts. Give the edge 'enforced = false', or remove the @Ttl."),
  BAD_PARENT("DL130", "Field '%s' cannot be a reference: %s."),
  BAD_TOTAL("DL131", "Field '%s' cannot be a total: %s."),
  MISUSED_TOTAL("DL132", "The total '%s' cannot be used by %s: %s."),
  NOT_OF_A_GROUP("DL134", "Pattern '%s' cannot find the groups of '%s' by %s: %s."),
  BAD_AGGREGATE("DL156", "Aggregate '%s' cannot be kept: %s."),
  BAD_STORAGE("DL157", "Field '%s' cannot have %s: %s."),
  BAD_KEYS("DL158", "The hand-made keys of %s are wrong: %s."),
  NEEDS_KEYS("DL159", "%s needs hand-made keys, since %s. Add @Keys(partition = \"…\")."),
  MEMBERS_DIFFER("DL160", "The members of collection '%s' disagree: %s."),
  TOO_LARGE("DL161", "%s has %d %s, and the most is %d. %s."),
  RESTRICTED_IN_KEY(
      "DL162",
      Severity.WARNING,
      "Field '%s' is @Restricted, but %s puts it into a key, where other roles may see it. Use another field, or suppress this warning."),
  AMBIGUOUS_CONSTANT(
      "DL163",
      Severity.WARNING,
      "The constant %s of '%s' contains '%s', which ends a value in the key \"%s\". Such items cannot be written, and their keys cannot be read. Store the field with a Converter to other text, or suppress this warning if no item has that value."),
  BAD_UPGRADE("DL165", "%s cannot upgrade %s: %s."),
  BAD_TENANT("DL166", "%s cannot be kept apart by tenant: %s."),
  NOT_ACROSS_TENANTS("DL167", "%s cannot be 'acrossTenants': %s."),
  BAD_FUNCTION("DL176", "%s is not possible, since '%s' is %s. %s."),
  MISPLACED_PART("DL177", "%s cannot be used by %s: %s."),
  LONG_PREFIXES(
      "DL178",
      "The prefixes of '%s' keep %d code points, and the most is %d: each can take 4 of a sort key's 1,024 bytes. Shorten them; queries still judge the whole value.");

  @SuppressWarnings("ImmutableEnumChecker") // A record of immutable parts.
  private final Definition definition;

  CheckProblem(String code, String text) {
    this(code, Severity.ERROR, text);
  }

  CheckProblem(String code, Severity severity, String text) {
    definition = new Definition(code, severity, text);
  }

  @Override
  public Definition definition() {
    return definition;
  }
}
