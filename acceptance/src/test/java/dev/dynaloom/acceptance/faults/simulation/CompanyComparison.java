package dev.dynaloom.acceptance.faults.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.acceptance.faults.Company.Bid;
import dev.dynaloom.acceptance.faults.Company.Employee;
import dev.dynaloom.acceptance.faults.Company.Pairing;
import dev.dynaloom.acceptance.faults.Company.Posting;
import dev.dynaloom.acceptance.faults.Company.Team;
import dev.dynaloom.acceptance.faults.CompanyTable;
import dev.dynaloom.acceptance.faults.EmployeeKey;
import dev.dynaloom.acceptance.faults.TeamKey;
import dev.dynaloom.runtime.QueryResults;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** Asks the company's table every question that the model can answer, once no copy may lag. */
record CompanyComparison(CompanyTable db, Reference model) {
  void assertEqual(int rows) {
    Reckoning expected = new Reckoning(model);
    List<Team> teams = expected.all(Team.class);
    List<Employee> employees = expected.all(Employee.class);
    assertThat(atAll(CompanyWorkload.SITES, site -> db.employee().atSite(site)))
        .containsExactlyInAnyOrderElementsOf(employees);
    for (String name : teams.stream().map(Team::name).toList()) {
      assertThat(db.team().largest(name).list())
          .containsExactlyInAnyOrderElementsOf(
              teams.stream().filter(team -> team.name().equals(name)).toList())
          .isSortedAccordingTo(Comparator.comparing(Team::staff).reversed());
    }
    List<TeamKey> teamKeys = teams.stream().map(TeamKey::of).toList();
    List<EmployeeKey> employeeKeys = employees.stream().map(EmployeeKey::of).toList();
    assertThat(atAll(employeeKeys, db.posting()::from))
        .containsExactlyInAnyOrderElementsOf(expected.all(Posting.class));
    assertThat(atAll(teamKeys, db.posting()::to))
        .containsExactlyInAnyOrderElementsOf(expected.all(Posting.class));
    assertThat(atAll(teamKeys, db.bid()::to))
        .containsExactlyInAnyOrderElementsOf(expected.all(Bid.class));
    List<Pairing> pairings =
        expected.all(Pairing.class).stream()
            .flatMap(p -> Stream.of(p, reversed(p)))
            .distinct()
            .toList();
    assertThat(atAll(employeeKeys, db.pairing()::from))
        .containsExactlyInAnyOrderElementsOf(pairings);

    int mirrors =
        model.all(Posting.class).size() + pairings.size() - model.all(Pairing.class).size();
    assertThat(rows).as("the rows").isEqualTo(expected.values().size() + mirrors);
    assertThat(db.audit().findings()).isEmpty();
  }

  private static <K, T> List<T> atAll(List<K> keys, Function<K, QueryResults<T>> listing) {
    return keys.stream().map(listing).flatMap(QueryResults::stream).toList();
  }

  private static Pairing reversed(Pairing p) {
    return new Pairing(
        /* employeeId= */ p.otherId(),
        /* otherId= */ p.employeeId(),
        p.sponsorId(),
        p.weight(),
        /* employeeTitle= */ p.otherTitle(),
        /* otherTitle= */ p.employeeTitle(),
        p.sponsorName());
  }
}
