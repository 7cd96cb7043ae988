package dev.dynaloom.acceptance.faults.simulation;

import static dev.dynaloom.acceptance.faults.simulation.Reckoning.employee;
import static dev.dynaloom.acceptance.faults.simulation.Reckoning.pairing;
import static dev.dynaloom.acceptance.faults.simulation.Reckoning.team;

import dev.dynaloom.acceptance.faults.BidChanges;
import dev.dynaloom.acceptance.faults.BidKey;
import dev.dynaloom.acceptance.faults.Company.Bid;
import dev.dynaloom.acceptance.faults.Company.Employee;
import dev.dynaloom.acceptance.faults.Company.Expense;
import dev.dynaloom.acceptance.faults.Company.Pairing;
import dev.dynaloom.acceptance.faults.Company.Posting;
import dev.dynaloom.acceptance.faults.Company.Team;
import dev.dynaloom.acceptance.faults.CompanyTable;
import dev.dynaloom.acceptance.faults.CompanyTransaction;
import dev.dynaloom.acceptance.faults.EmployeeChanges;
import dev.dynaloom.acceptance.faults.EmployeeConditions;
import dev.dynaloom.acceptance.faults.EmployeeKey;
import dev.dynaloom.acceptance.faults.ExpenseChanges;
import dev.dynaloom.acceptance.faults.ExpenseConditions;
import dev.dynaloom.acceptance.faults.ExpenseKey;
import dev.dynaloom.acceptance.faults.NetworkTransaction;
import dev.dynaloom.acceptance.faults.PairingChanges;
import dev.dynaloom.acceptance.faults.PairingKey;
import dev.dynaloom.acceptance.faults.PostingChanges;
import dev.dynaloom.acceptance.faults.PostingKey;
import dev.dynaloom.acceptance.faults.TeamChanges;
import dev.dynaloom.acceptance.faults.TeamConditions;
import dev.dynaloom.acceptance.faults.TeamKey;
import dev.dynaloom.runtime.ConditionFailedException;
import dev.dynaloom.runtime.ItemKey;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** Makes up one client's calls in the third table. */
final class CompanyWorkload {
  static final List<String> SITES = List.of("York", "Hull", "Bath");

  private final Dice dice;
  private final CompanyTable db;
  private final Entities<Team, TeamKey, TeamChanges, TeamConditions> teams;
  private final Entities<Employee, EmployeeKey, EmployeeChanges, EmployeeConditions> employees;
  private final Entities<Expense, ExpenseKey, ExpenseChanges, ExpenseConditions> expenses;
  private final CompanyLinks<Posting, PostingKey, PostingChanges> postings;
  private final CompanyLinks<Pairing, PairingKey, PairingChanges> pairings;
  private final CompanyLinks<Bid, BidKey, BidChanges> bids;

  /** One change, as the library and the model say it. */
  private record Edit<U, T>(String verb, Consumer<U> changes, UnaryOperator<T> change) {}

  CompanyWorkload(
      Dice dice, CompanyTable db, Function<NetworkTransaction, CompanyTransaction> join) {
    this.dice = dice;
    this.db = db;
    teams =
        new Entities<>(
            network -> db.team(),
            tx -> join.apply(tx).team(),
            TeamKey::of,
            (old, t) ->
                team(t.id(), t.name(), t.site(), t.motto(), old == null ? 1 : old.version() + 1));
    employees =
        new Entities<>(network -> db.employee(), tx -> join.apply(tx).employee(), EmployeeKey::of);
    expenses =
        new Entities<>(network -> db.expense(), tx -> join.apply(tx).expense(), ExpenseKey::of);
    postings =
        new CompanyLinks<>(db.posting(), tx -> join.apply(tx).posting(), PostingKey::of, p -> p);
    pairings =
        new CompanyLinks<>(
            db.pairing(),
            tx -> join.apply(tx).pairing(),
            PairingKey::of,
            p ->
                pairing(
                    Math.min(p.employeeId(), p.otherId()),
                    Math.max(p.employeeId(), p.otherId()),
                    p.sponsorId(),
                    p.weight()));
    bids = new CompanyLinks<>(db.bid(), tx -> join.apply(tx).bid(), BidKey::of, b -> b);
  }

  Call next(Reference model) {
    int kind = dice.below(100);
    if (kind < 60) {
      return Call.single(action(model));
    }
    if (kind < 78) {
      return Call.transaction(dice.distinct(() -> action(model), Action::key));
    }
    if (kind < 81) {
      return hireIfThereIsRoom();
    }
    if (kind < 87) {
      return bulk(model);
    }
    return kind < 96
        ? inSteps(model)
        : deleteWithEdges(db, dice.flip() ? TeamKey.of(dice.id()) : EmployeeKey.of(dice.id()));
  }

  static Call deleteWithEdges(CompanyTable db, ItemKey<?> node) {
    return Call.deleteWithEdges(
        node,
        network -> {
          if (node instanceof TeamKey team) {
            db.team().deleteWithEdges(team);
          } else {
            db.employee().deleteWithEdges((EmployeeKey) node);
          }
        });
  }

  private Action action(Reference model) {
    Team team = anyTeam(model, dice.id());
    Employee employee = anyEmployee();
    // Without their parents, nearly all writes would be refused.
    if (model.get(TeamKey.of(team)) == null && dice.flip()) {
      return teams.create(team);
    }
    if (model.get(EmployeeKey.of(employee)) == null && dice.flip()) {
      return employees.create(employee);
    }
    return switch (dice.below(16)) {
      case 0, 1, 2, 3 -> on(teams, team, edit(team));
      case 4, 5, 6, 7, 8 -> on(employees, employee, edit(employee));
      case 9, 10 -> onExpense(anyExpense());
      case 11, 12 ->
          on(
              postings,
              anyPosting(),
              new Edit<>(
                  "update",
                  c -> c.addWeight(1),
                  p -> Reckoning.posting(p.employeeId(), p.teamId(), p.weight() + 1)));
      case 13, 14 -> on(pairings, anyPairing(), editOfAPairing());
      default ->
          on(
              bids,
              anyBid(),
              new Edit<>(
                  "update",
                  c -> c.addWeight(1),
                  b -> Reckoning.bid(b.employeeId(), b.teamId(), b.weight() + 1)));
    };
  }

  private Action onExpense(Expense expense) {
    return on(expenses, expense, edit(expense));
  }

  private <T, K extends ItemKey<T>, U> Action on(
      Entities<T, K, U, ?> type, T value, Edit<U, T> edit) {
    K key = type.key().apply(value);
    return switch (dice.below(14)) {
      case 0 -> type.create(value);
      case 1, 2 -> type.put(value);
      case 3, 4 -> type.upsert(value, edit.changes(), edit.change());
      case 5 -> type.delete(key);
      case 6 -> type.getAndDelete(key);
      default -> type.update(key, edit.changes(), edit.change()).named(edit.verb());
    };
  }

  private <T, U> Action on(CompanyLinks<T, ?, U> type, T edge, Edit<U, T> edit) {
    return switch (dice.below(8)) {
      case 0, 1 -> type.link(edge);
      case 2, 3 -> type.put(edge);
      case 4, 5 -> type.update(edge, edit.changes(), edit.change()).named(edit.verb());
      default -> type.unlink(edge);
    };
  }

  private Edit<TeamChanges, Team> edit(Team to) {
    Consumer<TeamChanges> motto =
        to.motto() == null ? TeamChanges::removeMotto : c -> c.motto(to.motto());
    return switch (dice.below(5)) {
      case 0 ->
          new Edit<>(
              "change of a copied field",
              c -> c.name(to.name()),
              t -> team(t.id(), to.name(), t.site(), t.motto(), 0));
      case 1, 2 ->
          new Edit<>(
              "eventual change for children",
              c -> c.site(to.site()),
              t -> team(t.id(), t.name(), to.site(), t.motto(), 0));
      case 3 ->
          new Edit<>(
              "eventual change for edges",
              motto,
              t -> team(t.id(), t.name(), t.site(), to.motto(), 0));
      default ->
          new Edit<>(
              "change of all copied fields",
              motto.andThen(c -> c.name(to.name()).site(to.site())),
              t -> to);
    };
  }

  private Edit<EmployeeChanges, Employee> edit(Employee to) {
    return switch (dice.below(7)) {
      case 0 ->
          new Edit<>(
              "change of a copied field",
              c -> c.name(to.name()),
              e ->
                  employee(
                      e.id(), to.name(), e.title(), e.teamId(), e.bossId(), e.pay(), e.active()));
      case 1 ->
          new Edit<>(
              "change of a copied field",
              c -> c.title(to.title()),
              e ->
                  employee(
                      e.id(), e.name(), to.title(), e.teamId(), e.bossId(), e.pay(), e.active()));
      case 2 ->
          new Edit<>(
              "change of all copied fields",
              c -> c.name(to.name()).title(to.title()),
              e ->
                  employee(
                      e.id(), to.name(), to.title(), e.teamId(), e.bossId(), e.pay(), e.active()));
      case 3 ->
          new Edit<>(
              "move",
              c -> c.teamId(to.teamId()),
              e ->
                  employee(
                      e.id(), e.name(), e.title(), to.teamId(), e.bossId(), e.pay(), e.active()));
      case 4 ->
          new Edit<>(
              "move",
              to.bossId() == null ? EmployeeChanges::removeBossId : c -> c.bossId(to.bossId()),
              e ->
                  employee(
                      e.id(), e.name(), e.title(), e.teamId(), to.bossId(), e.pay(), e.active()));
      case 5 ->
          new Edit<>(
              "change of an amount",
              c -> c.addPay(5),
              e ->
                  employee(
                      e.id(),
                      e.name(),
                      e.title(),
                      e.teamId(),
                      e.bossId(),
                      e.pay() + 5,
                      e.active()));
      default ->
          new Edit<>(
              "change of an amount",
              c -> c.active(to.active()),
              e ->
                  employee(
                      e.id(), e.name(), e.title(), e.teamId(), e.bossId(), e.pay(), to.active()));
    };
  }

  private Edit<ExpenseChanges, Expense> edit(Expense to) {
    return switch (dice.below(3)) {
      case 0 ->
          new Edit<>(
              "move",
              to.employeeId() == null
                  ? ExpenseChanges::removeEmployeeId
                  : c -> c.employeeId(to.employeeId()),
              x -> new Expense(x.id(), to.employeeId(), x.amount(), x.approved()));
      case 1 ->
          new Edit<>(
              "change of an amount",
              c -> c.addAmount(-300),
              x -> new Expense(x.id(), x.employeeId(), x.amount() - 300, x.approved()));
      default ->
          new Edit<>(
              "change of an amount",
              c -> c.approved(to.approved()),
              x -> new Expense(x.id(), x.employeeId(), x.amount(), to.approved()));
    };
  }

  private Edit<PairingChanges, Pairing> editOfAPairing() {
    Long sponsor = dice.idOrNull();
    return dice.flip()
        ? new Edit<>(
            "move",
            sponsor == null ? PairingChanges::removeSponsorId : c -> c.sponsorId(sponsor),
            p -> pairing(p.employeeId(), p.otherId(), sponsor, p.weight()))
        : new Edit<>(
            "change of an amount",
            c -> c.addWeight(1),
            p -> pairing(p.employeeId(), p.otherId(), p.sponsorId(), p.weight() + 1));
  }

  /** The check comes first, so that the model too tests the total that is stored. */
  private Call hireIfThereIsRoom() {
    Employee hired = anyEmployee();
    Action check = teams.check(TeamKey.of(hired.teamId()), c -> c.staff().below(2L), team -> true);
    Consumer<Reference> hasRoom =
        model ->
            Reference.require(
                new Reckoning(model).staffOf(hired.teamId()) < 2, ConditionFailedException.class);
    return Call.transaction(
        List.of(
            new Action(
                "check of a total",
                check.key(),
                check.alone(),
                check.within(),
                check.effect().andThen(hasRoom)),
            employees.put(hired)));
  }

  /**
   * Leaves out employees: a write to one's row would not tell whether it is its own or a report's.
   */
  private Call bulk(Reference model) {
    return switch (dice.below(7)) {
      case 0 -> teams.putAll(dice.distinct(() -> anyTeam(model, dice.id()), Team::id));
      case 1 -> expenses.putAll(dice.distinct(this::anyExpense, Expense::id));
      case 2 -> expenses.deleteAll(dice.distinct(() -> ExpenseKey.of(dice.id()), key -> key));
      case 3 -> postings.putAll(dice.distinct(this::anyPosting, postings::id));
      case 4 -> postings.unlinkAll(dice.distinct(this::anyPosting, postings::id));
      case 5 -> pairings.putAll(dice.distinct(this::anyPairing, pairings::id));
      default -> pairings.unlinkAll(dice.distinct(this::anyPairing, pairings::id));
    };
  }

  private Call inSteps(Reference model) {
    if (dice.flip()) {
      TeamKey key = TeamKey.of(dice.id());
      Edit<TeamChanges, Team> edit = edit(anyTeam(model, key.id()));
      return Call.inSteps(
          teams.update(key, edit.changes(), edit.change()),
          network -> db.team().updateInSteps(key, edit.changes()));
    }
    EmployeeKey key = EmployeeKey.of(dice.id());
    Edit<EmployeeChanges, Employee> edit = edit(anyEmployee());
    return Call.inSteps(
        employees.update(key, edit.changes(), edit.change()),
        network -> db.employee().updateInSteps(key, edit.changes()));
  }

  /** At the version that a caller would have read just now. */
  private Team anyTeam(Reference model, long id) {
    Team current = model.get(TeamKey.of(id));
    return team(
        id,
        dice.name(),
        dice.pick(SITES),
        dice.below(4) == 0 ? null : dice.name(),
        current == null ? 0 : current.version());
  }

  private Employee anyEmployee() {
    return employee(
        dice.id(),
        dice.name(),
        dice.name(),
        dice.id(),
        dice.idOrNull(),
        dice.amount(),
        dice.flip());
  }

  private Expense anyExpense() {
    return new Expense(dice.id(), dice.idOrNull(), dice.amount(), dice.flip());
  }

  private Posting anyPosting() {
    return Reckoning.posting(dice.id(), dice.id(), dice.amount());
  }

  private Pairing anyPairing() {
    return pairing(dice.id(), dice.id(), dice.idOrNull(), dice.amount());
  }

  private Bid anyBid() {
    return Reckoning.bid(dice.id(), dice.id(), dice.amount());
  }
}
