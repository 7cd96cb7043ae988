package dev.dynaloom.tools.internal.report;

import dev.dynaloom.tools.internal.compare.BaseBranch;
import dev.dynaloom.tools.internal.compare.Choices;
import dev.dynaloom.tools.internal.design.Compiled;
import dev.dynaloom.tools.internal.workload.WorkloadFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * A design with findings, changes that its lock lacks, a passed budget and a hot partition. It has
 * every section of a report.
 */
final class Unsound {
  private static final String BEFORE =
      """
      @Table(name = "work", entities = {Org.class, Issue.class, Note.class, User.class}, edges = Seat.class, stream = true)
      interface Work {}
      @Entity record Org(@TenantField String org, String name, @TotalOf(value = Issue.class, via = "org") long issues) {}
      @Entity @AccessPattern(name = "ofOrg", by = "org") @AccessPattern(name = "ofProject", by = "project")
      record Issue(@TenantField @References(Org.class) String org, @Id long id, String project,
          @Copy(via = "org", field = "name") String orgName,
          @TotalOf(value = Note.class, via = "issue", sum = "minutes") long minutes) {}
      @Entity @Aggregate(name = "perDay", by = "day")
      record Note(@TenantField String org, @Id long id, @References(Issue.class) long issue, int day, int minutes) {}
      @Entity record User(@Id long id, String name) {}
      @Edge(mirrored = true) record Seat(@From(User.class) long user, @TenantField @To(Org.class) String org) {}
      """;

  static final String WORKLOAD =
      """
      tenants: {count: 100, largest: 20%}
      types: {Issue: {count: 1M, size: 924, fields: {project: {distinct: 10}}}, Note: {count: 5M}}
      operations:
        Issue.ofProject: 1000/s
        Issue.getAll: 1/s
        Issue.create: {rate: 100/s, peak: 4000/s}
        Org.update: 100/day
        User.getByName: 50/s
      budget: 500
      """;

  static final Compiled LOCKED = Compiled.of(BEFORE);

  static final Compiled TABLE =
      Compiled.of(
          BEFORE
              .replace("by = \"project\"", "by = \"project\", shards = 2")
              .replace("long id, String name", "long id, @Unique String name"),
          LOCKED.plan().lock().text());

  private Unsound() {}

  /** The page, compared with the report of the locked design, which it writes into the folder. */
  static String page(Path scratch) throws IOException {
    Path base = scratch.resolve("report.json");
    Files.writeString(
        base, LOCKED.reports(WORKLOAD.replace("User.getByName", "User.get")).get("report.json"));
    return Reports.render(
            TABLE.model(),
            TABLE.plan(),
            TABLE.warnings(),
            new WorkloadFile("work.workload.yaml", WORKLOAD),
            BaseBranch.read(base, List.of(TABLE.model())),
            Choices.Patience.BUILD)
        .files()
        .get("report.html");
  }
}
