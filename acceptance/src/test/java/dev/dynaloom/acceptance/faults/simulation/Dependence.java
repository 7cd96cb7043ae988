package dev.dynaloom.acceptance.faults.simulation;

import dev.dynaloom.acceptance.faults.Company.Bid;
import dev.dynaloom.acceptance.faults.Company.Employee;
import dev.dynaloom.acceptance.faults.Company.Expense;
import dev.dynaloom.acceptance.faults.Company.Pairing;
import dev.dynaloom.acceptance.faults.Company.Posting;
import dev.dynaloom.acceptance.faults.EmployeeKey;
import dev.dynaloom.acceptance.faults.TeamKey;
import dev.dynaloom.runtime.ItemKey;
import java.util.ArrayList;
import java.util.List;

/**
 * That one of the company's values needs a node to exist.
 *
 * @param copy the value's field that is copied from the node, or null
 */
record Dependence(ItemKey<?> value, ItemKey<?> node, Kind kind, String copy, boolean isEventual) {
  enum Kind {
    END,
    PARENT
  }

  static List<Dependence> of(ItemKey<?> key, Object value) {
    List<Dependence> all = new ArrayList<>();
    if (value instanceof Employee e) {
      all.add(new Dependence(key, TeamKey.of(e.teamId()), Kind.PARENT, "site", true));
      if (e.bossId() != null) {
        all.add(new Dependence(key, EmployeeKey.of(e.bossId()), Kind.PARENT, "bossName", false));
      }
    } else if (value instanceof Expense e && e.employeeId() != null) {
      all.add(new Dependence(key, EmployeeKey.of(e.employeeId()), Kind.PARENT, null, false));
    } else if (value instanceof Posting p) {
      all.add(new Dependence(key, EmployeeKey.of(p.employeeId()), Kind.END, "employeeName", false));
      all.add(new Dependence(key, TeamKey.of(p.teamId()), Kind.END, "motto", true));
    } else if (value instanceof Pairing p) {
      all.add(
          new Dependence(key, EmployeeKey.of(p.employeeId()), Kind.END, "employeeTitle", false));
      all.add(new Dependence(key, EmployeeKey.of(p.otherId()), Kind.END, "otherTitle", false));
      if (p.sponsorId() != null) {
        all.add(new Dependence(key, TeamKey.of(p.sponsorId()), Kind.PARENT, "sponsorName", false));
      }
    } else if (value instanceof Bid b) {
      all.add(new Dependence(key, EmployeeKey.of(b.employeeId()), Kind.END, null, false));
      all.add(new Dependence(key, TeamKey.of(b.teamId()), Kind.END, "teamName", false));
    }
    return all;
  }
}
