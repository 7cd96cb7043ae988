package dev.dynaloom.acceptance.faults.simulation;

import dev.dynaloom.acceptance.faults.Company;
import dev.dynaloom.acceptance.faults.Company.Bid;
import dev.dynaloom.acceptance.faults.Company.Employee;
import dev.dynaloom.acceptance.faults.Company.Expense;
import dev.dynaloom.acceptance.faults.Company.Pairing;
import dev.dynaloom.acceptance.faults.Company.Posting;
import dev.dynaloom.acceptance.faults.Company.Team;
import dev.dynaloom.acceptance.faults.EmployeeKey;
import dev.dynaloom.acceptance.faults.TeamKey;
import dev.dynaloom.runtime.ItemKey;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToLongFunction;

/** Works out the company's copies and totals from nothing, each time that they are asked for. */
record Reckoning(Reference model) {
  private static final String NOT_COPIED = "not yet copied";
  private static final long NOT_ADDED_UP = 77;

  // Values as callers give them and the model holds them. The library must replace the rest.

  static Team team(long id, String name, String site, String motto, long version) {
    return new Team(id, name, site, motto, NOT_ADDED_UP, NOT_ADDED_UP, NOT_ADDED_UP, version);
  }

  static Employee employee(
      long id, String name, String title, long teamId, Long bossId, long pay, boolean active) {
    return new Employee(
        id,
        name,
        title,
        teamId,
        bossId,
        pay,
        active,
        NOT_COPIED,
        NOT_COPIED,
        NOT_ADDED_UP,
        NOT_ADDED_UP);
  }

  static Posting posting(long employeeId, long teamId, long weight) {
    return new Posting(employeeId, teamId, weight, NOT_COPIED, NOT_COPIED);
  }

  static Pairing pairing(long employeeId, long otherId, Long sponsorId, long weight) {
    return new Pairing(employeeId, otherId, sponsorId, weight, NOT_COPIED, NOT_COPIED, NOT_COPIED);
  }

  static Bid bid(long employeeId, long teamId, long weight) {
    return new Bid(employeeId, teamId, weight, NOT_COPIED);
  }

  /** A value that the library gave, as the model would hold it. Any other is returned as it is. */
  static Object ownFields(Object value) {
    if (value instanceof Team t) {
      return team(t.id(), t.name(), t.site(), t.motto(), t.version());
    }
    return value instanceof Employee e
        ? employee(e.id(), e.name(), e.title(), e.teamId(), e.bossId(), e.pay(), e.active())
        : value;
  }

  /** Each of the company's values, as it should be read. */
  Map<ItemKey<?>, Object> values() {
    Map<ItemKey<?>, Object> values = new LinkedHashMap<>();
    model
        .entities()
        .forEach(
            (key, value) -> {
              if (value.getClass().getEnclosingClass() == Company.class) {
                values.put(key, complete(value));
              }
            });
    return values;
  }

  <T> List<T> all(Class<T> type) {
    return model.all(type).stream().map(this::complete).map(type::cast).toList();
  }

  long staffOf(long teamId) {
    return sum(Employee.class, e -> e.teamId() == teamId ? 1 : 0);
  }

  private Object complete(Object value) {
    if (value instanceof Team t) {
      return new Team(
          t.id(),
          t.name(),
          t.site(),
          t.motto(),
          staffOf(t.id()),
          sum(Employee.class, e -> e.teamId() == t.id() && e.active() ? e.pay() : 0),
          sum(Pairing.class, p -> Objects.equals(p.sponsorId(), t.id()) ? p.weight() : 0),
          t.version());
    }
    if (value instanceof Employee e) {
      return new Employee(
          e.id(),
          e.name(),
          e.title(),
          e.teamId(),
          e.bossId(),
          e.pay(),
          e.active(),
          teamAt(e.teamId()).site(),
          e.bossId() == null ? null : employeeAt(e.bossId()).name(),
          sum(Employee.class, other -> Objects.equals(other.bossId(), e.id()) ? 1 : 0),
          sum(
              Expense.class,
              x -> Objects.equals(x.employeeId(), e.id()) && x.approved() ? x.amount() : 0));
    }
    if (value instanceof Posting p) {
      return new Posting(
          p.employeeId(),
          p.teamId(),
          p.weight(),
          employeeAt(p.employeeId()).name(),
          teamAt(p.teamId()).motto());
    }
    if (value instanceof Pairing p) {
      return new Pairing(
          p.employeeId(),
          p.otherId(),
          p.sponsorId(),
          p.weight(),
          employeeAt(p.employeeId()).title(),
          employeeAt(p.otherId()).title(),
          p.sponsorId() == null ? null : teamAt(p.sponsorId()).name());
    }
    return value instanceof Bid b
        ? new Bid(b.employeeId(), b.teamId(), b.weight(), teamAt(b.teamId()).name())
        : value;
  }

  private <T> long sum(Class<T> type, ToLongFunction<T> amount) {
    return model.all(type).stream().mapToLong(amount).sum();
  }

  private Team teamAt(long id) {
    return model.get(TeamKey.of(id));
  }

  private Employee employeeAt(long id) {
    return model.get(EmployeeKey.of(id));
  }
}
