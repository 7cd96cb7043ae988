package dev.dynaloom.acceptance.faults;

import dev.dynaloom.AccessPattern;
import dev.dynaloom.Copy;
import dev.dynaloom.Edge;
import dev.dynaloom.Entity;
import dev.dynaloom.From;
import dev.dynaloom.Id;
import dev.dynaloom.References;
import dev.dynaloom.Table;
import dev.dynaloom.To;
import dev.dynaloom.TotalOf;
import dev.dynaloom.Version;
import org.jspecify.annotations.Nullable;

/** A third table, with every form of reference, copy and total. */
@Table(
    name = "company",
    entities = {Company.Team.class, Company.Employee.class, Company.Expense.class},
    edges = {Company.Posting.class, Company.Pairing.class, Company.Bid.class})
public interface Company {
  /** Each of its texts is copied by another set of children and edges. */
  @Entity
  @AccessPattern(name = "largest", by = "name", sortBy = "desc(staff)")
  record Team(
      @Id long id,
      String name,
      String site,
      @Nullable String motto,
      @TotalOf(value = Employee.class, via = "teamId") long staff,
      @TotalOf(value = Employee.class, via = "teamId", sum = "pay", when = "active = true")
          long payroll,
      @TotalOf(value = Pairing.class, via = "sponsorId", sum = "weight") long sponsored,
      @Version long version) {}

  /** A child, a parent and a node at once. It may be its own boss. */
  @Entity
  @AccessPattern(name = "atSite", by = "site")
  record Employee(
      @Id long id,
      String name,
      String title,
      @References(Team.class) long teamId,
      @References(Employee.class) @Nullable Long bossId,
      long pay,
      boolean active,
      @Copy(via = "teamId", eventual = true) String site,
      @Copy(via = "bossId", field = "name") @Nullable String bossName,
      @TotalOf(value = Employee.class, via = "bossId") long reports,
      @TotalOf(value = Expense.class, via = "employeeId", sum = "amount", when = "approved = true")
          long spent) {}

  /** Copies nothing, so its writes need not read its parent. */
  @Entity
  record Expense(
      @Id long id,
      @References(Employee.class) @Nullable Long employeeId,
      long amount,
      boolean approved) {}

  /** Mirrored, with an eventual copy from one end. */
  @Edge(predicate = "Posted", mirrored = true)
  record Posting(
      @From(Employee.class) long employeeId,
      @To(Team.class) long teamId,
      long weight,
      @Copy(via = "employeeId", field = "name") String employeeName,
      @Copy(via = "teamId", eventual = true) @Nullable String motto) {}

  /** Symmetric, and the child of a team. */
  @Edge(predicate = "Paired", mirrored = true)
  record Pairing(
      @From(Employee.class) long employeeId,
      @To(Employee.class) long otherId,
      @References(Team.class) @Nullable Long sponsorId,
      long weight,
      @Copy(via = "employeeId", field = "title") String employeeTitle,
      @Copy(via = "otherId", field = "title") String otherTitle,
      @Copy(via = "sponsorId", field = "name") @Nullable String sponsorName) {}

  /** One row. Its copy of a team shares a token with the eventual one of a posting. */
  @Edge(predicate = "BidFor")
  record Bid(
      @From(Employee.class) long employeeId,
      @To(Team.class) long teamId,
      long weight,
      @Copy(via = "teamId", field = "name") String teamName) {}
}
