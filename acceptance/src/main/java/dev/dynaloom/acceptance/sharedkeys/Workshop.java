package dev.dynaloom.acceptance.sharedkeys;

import dev.dynaloom.AccessPattern;
import dev.dynaloom.Entity;
import dev.dynaloom.Id;
import dev.dynaloom.ItemCollection;
import dev.dynaloom.Member;
import dev.dynaloom.Table;

/** Collections that share a partition, and keys that share an index. */
@Table(
    name = "shared-keys",
    entities = {
      Workshop.Job.class,
      Workshop.Charge.class,
      Workshop.Entry.class,
      Workshop.Chore.class,
      Workshop.Call.class,
      Workshop.Rate.class,
      Workshop.Bay.class
    })
@ItemCollection(
    name = "invoice",
    by = "job",
    members = {
      @Member(Workshop.Job.class),
      @Member(value = Workshop.Charge.class, name = "charges", sortBy = "line")
    })
@ItemCollection(
    name = "diary",
    by = "job",
    members = {
      @Member(Workshop.Job.class),
      @Member(value = Workshop.Entry.class, name = "entries", sortBy = "desc(day)")
    })
@ItemCollection(
    name = "board",
    by = "job",
    members = {
      @Member(value = Workshop.Chore.class, name = "open", when = "done = false", sortBy = "rank"),
      @Member(
          value = Workshop.Chore.class,
          name = "finished",
          when = "done = true",
          sortBy = "desc(rank)")
    })
@ItemCollection(
    name = "setup",
    suppress = "DL207",
    members = {
      @Member(value = Workshop.Rate.class, name = "rates"),
      @Member(value = Workshop.Bay.class, name = "bays")
    })
public interface Workshop {
  @Entity
  record Job(@Id long job) {}

  @Entity
  record Charge(@Id long job, @Id int line) {}

  @Entity
  record Entry(@Id long job, @Id int day) {}

  @Entity
  record Chore(@Id long id, long job, int rank, boolean done) {}

  @Entity
  @AccessPattern(
      name = "waiting",
      by = "desk",
      sortBy = "id",
      when = "line = 1 and answered = false")
  @AccessPattern(name = "taken", by = "agent", when = "answered = true")
  record Call(@Id long id, @Id int line, String desk, String agent, boolean answered) {}

  @Entity
  record Rate(@Id String name) {}

  @Entity
  record Bay(@Id int number) {}
}
