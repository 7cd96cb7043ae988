package dev.dynaloom.processor.internal.plan;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.internal.key.KeyTemplate;
import dev.dynaloom.internal.layout.PatternLayout;
import dev.dynaloom.internal.layout.RowLayout;
import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.processor.Models;
import dev.dynaloom.processor.internal.diagnostic.Diagnostic;
import dev.dynaloom.processor.internal.diagnostic.Diagnostics;
import dev.dynaloom.processor.internal.lock.LockFile;
import dev.dynaloom.processor.internal.lock.LockUpdate;
import dev.dynaloom.processor.internal.model.TableModel;
import dev.dynaloom.processor.internal.prove.Prover;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Plans and proves models for tests, and shows the result as text. */
public final class Plans {
  private Plans() {}

  /** Plans source without a lock, and fails on any error. */
  public static Plan of(String source) {
    return of(Models.read(source), null);
  }

  public static Plan of(TableModel model, String lock) {
    Diagnostics diagnostics = new Diagnostics();
    Optional<Plan> plan = attempt(model, lock, diagnostics);
    assertThat(diagnostics.all()).filteredOn(Diagnostic::isError).isEmpty();
    return plan.orElseThrow();
  }

  /** Finishes a plan's changes, and fails on any error. */
  public static Plan finish(TableModel model, Plan plan) {
    Diagnostics diagnostics = new Diagnostics();
    Optional<Plan> next =
        Planner.finish(model, new LockFile("t.lock.yaml", plan.lock().text()), diagnostics)
            .map(unproved -> Prover.prove(model, unproved, diagnostics));
    next.ifPresent(finished -> finished.lock().settle(LockUpdate.Mode.FINISH, diagnostics));
    assertThat(diagnostics.all()).filteredOn(Diagnostic::isError).isEmpty();
    return next.orElseThrow();
  }

  public static Optional<Plan> attempt(TableModel model, String lock, Diagnostics diagnostics) {
    return Planner.plan(model, new LockFile("t.lock.yaml", lock), diagnostics)
        .map(plan -> Prover.prove(model, plan, diagnostics));
  }

  /** The diagnostics of planning and proving, as a compiler prints them. */
  public static List<String> findings(String source) {
    Diagnostics diagnostics = new Diagnostics();
    attempt(Models.read(source), null, diagnostics);
    return diagnostics.all().stream().map(Diagnostic::text).toList();
  }

  /** Each placement of each kind of row: {@code Order GSI1: Order#byCustomer#{customer} / …}. */
  public static List<String> keys(Plan plan) {
    List<String> keys = new ArrayList<>();
    for (TypeLayout type : plan.layout().types()) {
      for (RowLayout row : type.rows()) {
        keys.add(row.kind() + ": " + show(row.key().templates()));
        row.indexes()
            .forEach(p -> keys.add(row.kind() + " " + p.index() + ": " + show(p.templates())));
      }
    }
    return keys;
  }

  /** Where a pattern reads: {@code GSI1: Order#byCustomer#{customer} / …}. */
  public static String query(Plan plan, String name) {
    PatternLayout pattern = plan.layout().pattern(name);
    return Objects.requireNonNullElse(pattern.index(), "table")
        + ": "
        + show(Stream.concat(pattern.partition().stream(), pattern.sort().stream()).toList());
  }

  public static Access access(Plan plan, String name) {
    return plan.accesses().stream().filter(a -> a.name().equals(name)).findFirst().orElseThrow();
  }

  private static String show(List<KeyTemplate> templates) {
    return templates.stream().map(KeyTemplate::display).collect(Collectors.joining(" / "));
  }
}
