package dev.dynaloom.processor.internal.read;

import dev.dynaloom.processor.internal.diagnostic.Problem;
import dev.dynaloom.processor.internal.diagnostic.Severity;

/** What can keep a declaration from being read. */
enum ReadProblem implements Problem {
  UNRESOLVED(
      "DL101",
      "%s cannot be resolved. Fix the name or its import, or add the dependency that has it. A model cannot use the classes that Dynaloom generates."),
  BAD_ROOT("DL102", "%s cannot be the root of a table: %s."),
  NOT_LISTABLE("DL103", "%s is listed in '%s', but %s."),
  UNUSABLE_CLASS("DL104", "Generated code cannot use %s: %s."),
  NO_ID("DL105", "Entity %s has no id. Put @Id on the field or fields that identify it.%s"),
  ID_ORDER("DL106", "The order of the id fields of %s is unclear. Number them @Id(1) to @Id(%d)."),
  UNSUPPORTED_TYPE("DL107", "Field '%s' cannot be stored as %s: %s."),
  BAD_CONVERTER("DL108", "Converter %s cannot be used: %s."),
  NO_GETTER(
      "DL109",
      "Field '%s' of %s cannot be read. Add a public method '%s %s()', or Lombok's @Getter; or make the field transient if it is not to be stored."),
  NO_CONSTRUCTOR(
      "DL110",
      "%s cannot be built: %s. Give it a public constructor whose parameters have the names and types of its fields, and a public setter for each other field. A static factory with such parameters, or a builder with a method for each field, also serves."),
  UNKNOWN_FIELD("DL111", "%s has no field '%s'.%s"),
  BAD_PART(
      "DL112", "'%s' is not a field's name or a key part such as day(placedAt) or desc(total).%s"),
  BAD_WHEN("DL113", "Cannot read the condition \"%s\": %s"),
  BAD_TEMPLATE("DL114", "Cannot read the key template \"%s\": %s"),
  NOT_IN_TABLE("DL115", "%s is not %s of this table. List it in the @Table annotation of %s."),
  BAD_END("DL116", "The @%s end of %s is wrong: %s."),
  MISPLACED("DL117", "@%s does not belong here: %s."),
  BAD_NAME("DL118", "'%s' cannot be %s in Java. Choose another with %s."),
  BAD_RETURNS("DL119", "Pattern '%s' cannot return %s: %s."),
  UNKNOWN_INDEX("DL120", "The table declares no index '%s' in @Table(indexes).%s"),
  KEY_TEMPLATES("DL121", "The keys of %s in %s are incomplete or at odds: %s."),
  BAD_COPY("DL122", "Field '%s' cannot be a copy: %s."),
  BAD_REFERENCE("DL129", "Field '%s' cannot refer to %s: %s."),
  BAD_GROUP_PATTERN("DL133", "Pattern '%s' cannot read an aggregate in this way: %s."),
  BAD_COLLECTION("DL123", "Collection '%s' cannot be formed: %s."),
  BAD_NULLABLE("DL124", "Field '%s' cannot be @Nullable: %s."),
  BAD_SUPPRESSION(
      "DL125",
      "'%s' is not the code of a warning. Write the code as the compiler prints it, such as DL126."),
  HIDDEN_NULLABILITY(
      "DL126",
      Severity.WARNING,
      "%s was read from a class file, in which this compiler cannot see JSpecify's @Nullable, so such fields would count as required. Mark them with dev.dynaloom.Nullable, or suppress this warning if there are none."),
  UNLISTED(
      "DL127",
      Severity.WARNING,
      "%s is in no table, so nothing is generated for it. Add it to '%s' in the @Table annotation of its table."),
  OTHER_RUNTIME(
      "DL128",
      "dynaloom-processor is version %s, but dynaloom-runtime is version %s. Generated code runs only on the runtime of its own version: give both the same."),
  ENHANCED_OFF(
      "DL135",
      Severity.NOTE,
      "%s has the Enhanced Client's %s, which this table does not read. To store it as that library does, write @Table(enhancedClient = true)."),
  BAD_BEAN("DL136", "%s cannot be shared with the Enhanced Client: %s."),
  NOT_HONOURED("DL137", Severity.WARNING, "@%s on %s has no effect in Dynaloom: %s."),
  INITIAL_VALUE(
      "DL138",
      Severity.NOTE,
      "Where a row lacks property '%s' of %s, conditions, keys and updates do not see the value that its field starts with. Repeat that value in @Default if they should."),
  COMPUTED_KEY(
      "DL139",
      Severity.WARNING,
      "Index key '%s' of %s has no field, so its getter seems to compute it. An update calls no getter, and would leave the key stale. Give its template in @Keys(index = \"%s\")."),
  UNUSUAL_FACTORY(
      "DL168",
      Severity.WARNING,
      "Every read makes %s with %s(), whose name suggests that it does more than keep its arguments. Add a constructor, a builder or a factory called of() that only keeps them, or suppress this warning if this one does."),
  BAD_UPGRADE("DL164", "%s cannot upgrade %s: %s.");

  @SuppressWarnings("ImmutableEnumChecker") // A record of immutable parts.
  private final Definition definition;

  ReadProblem(String code, String text) {
    this(code, Severity.ERROR, text);
  }

  ReadProblem(String code, Severity severity, String text) {
    definition = new Definition(code, severity, text);
  }

  @Override
  public Definition definition() {
    return definition;
  }
}
