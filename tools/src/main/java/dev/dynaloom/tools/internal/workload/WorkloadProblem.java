package dev.dynaloom.tools.internal.workload;

import dev.dynaloom.processor.internal.diagnostic.Problem;
import dev.dynaloom.processor.internal.diagnostic.Severity;

/** What can be wrong with a workload file, or with a design under its workload. */
public enum WorkloadProblem implements Problem {
  UNREADABLE("DL501", Severity.ERROR, "The workload file cannot be read: %s"),
  UNKNOWN_NAME("DL502", Severity.ERROR, "There is no %s '%s'%s.%s"),
  BAD_VALUE("DL503", Severity.ERROR, "%s must be %s, but is %s."),
  REPEATED_KEY("DL504", Severity.ERROR, "'%s' is given twice%s, first on line %d. Keep one."),
  BAD_SAMPLE("DL505", Severity.ERROR, "This sample of %s cannot be stored: %s."),
  ROLE_READS_RESTRICTED(
      "DL506",
      Severity.ERROR,
      "Role '%s' may not read %s, but %s reads whole rows that could hold it. Add the role to @Restricted, or take the operation from it."),
  TOO_MANY("DL507", Severity.ERROR, "The workload file has more than %,d %s. Keep fewer."),
  ROLE_CROSSES_TENANTS(
      "DL508",
      Severity.ERROR,
      "Role '%s' is for one tenant, so it cannot have %s. %s. Give that operation to a role without 'tenant: true'."),
  ROLE_SEES_TENANTS(
      "DL509",
      Severity.WARNING,
      "Role '%s' is for one tenant, but %s reads shared partitions that also hold every tenant's %s rows."
          + " IAM cannot tell the rows of a partition apart. Give that operation to another role, or accept this."),
  HOT_WRITES(
      "DL510",
      Severity.WARNING,
      "The busiest partition %s of %s takes %s write units a second, and the limit is 1,000."
          + " %s shards would do. %s"),
  HOT_READS(
      "DL511",
      Severity.WARNING,
      "The busiest partition %s of %s serves %s read units a second, and the limit is 3,000."
          + " %s shards would do. %s"),
  LARGE_ITEM(
      "DL512",
      Severity.WARNING,
      "A %s can take %s, %s DynamoDB's limit of 400 KB. Move its large fields to items of their"
          + " own, or to S3."),
  LARGE_LOCAL_PARTITION(
      "DL513",
      Severity.WARNING,
      "The largest partition %s holds %s, %s the 10 GB that a table with a local index allows."
          + " Narrow the partition key, or drop 'local = true'."),
  WASTEFUL_FILTER(
      "DL514",
      Severity.WARNING,
      "%s keeps %s of what it reads: a call costs %s read units, where keys could do it for %s."
          + " Declare an access pattern with the condition in 'by' or 'when'."),
  OVER_BUDGET(
      "DL515",
      Severity.WARNING,
      "The table costs %s a month, and the budget is %s. The largest part is %s, at %s."),
  UNKNOWN_ROLE(
      "DL516",
      Severity.WARNING,
      "%s is restricted to role '%s', which the workload file does not list, so it gets no"
          + " policy.%s"),
  LARGE_POLICY(
      "DL517",
      Severity.WARNING,
      "%s has %,d characters, and IAM allows a managed policy 6,144. It is one statement, which cannot"
          + " be split. Attach it inline if it has at most 10,240, or else shorten the attributes' names or divide the role."),
  CONTENDED_ROW(
      "DL518",
      Severity.WARNING,
      "The busiest %s is in %s transactions a second. DynamoDB cancels one that meets another on a"
          + " row, so above %d a second expect calls to fail despite their retries. %s adds most. %s"),
  TOO_MANY_COPIES(
      "DL519",
      Severity.WARNING,
      "%s changes a field that %s copies. The largest %s has %s of them, and a call with more than %d is refused."
          + " Make the copy eventual, call updateInSteps, or list the fields that change under 'changes'."),
  ROLE_FILTERS_BY_RESTRICTED(
      "DL525",
      Severity.WARNING,
      "Role '%s' may not read %s, but the filter of %s tests it, so IAM will deny that scan."
          + " Give the scan to another role, or let this one read the field."),
  GROUPED(
      "DL540",
      Severity.NOTE,
      "%s is '%s', and its point is read as a decimal one: %s. For thousands, write %s."),
  BLANK(
      "DL541",
      Severity.NOTE,
      "%s is empty, so it has its default. Give it a value, or remove the key.");

  @SuppressWarnings("ImmutableEnumChecker") // A record of immutable parts.
  private final Definition definition;

  WorkloadProblem(String code, Severity severity, String text) {
    definition = new Definition(code, severity, text);
  }

  @Override
  public Definition definition() {
    return definition;
  }
}
