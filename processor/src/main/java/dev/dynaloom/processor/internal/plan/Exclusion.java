package dev.dynaloom.processor.internal.plan;

import dev.dynaloom.internal.key.Values;
import dev.dynaloom.internal.layout.Placement;
import dev.dynaloom.internal.layout.When;
import java.util.ArrayList;
import java.util.List;

/** Decides whether no value can meet two conditions. When in doubt, it says that one can. */
public final class Exclusion {
  private Exclusion() {}

  public static boolean between(When left, When right) {
    return refutes(left, right) || refutes(right, left);
  }

  /** A row is at a placement only if it has every attribute that the keys are made of. */
  public static boolean between(Placement left, Placement right) {
    return between(conditionOf(left), conditionOf(right));
  }

  /** Whether every value that meets the first meets the second. When in doubt, it says no. */
  public static boolean implies(When narrow, When wide) {
    List<When> given = tests(narrow);
    return tests(wide).stream()
        .allMatch(test -> given.contains(test) || refutes(narrow, new When.Not(test)));
  }

  private static When conditionOf(Placement keys) {
    List<When> tests = new ArrayList<>(List.of(keys.when()));
    keys.templates()
        .forEach(key -> key.inputs().forEach(name -> tests.add(new When.Present(name))));
    return new When.All(tests);
  }

  /** Whether the first allows an attribute only a few values, and the second fails on each. */
  private static boolean refutes(When narrow, When other) {
    for (When test : tests(narrow)) {
      List<When> rivals =
          tests(other).stream().filter(each -> each.inputs().equals(test.inputs())).toList();
      List<Values> allowed = allowed(test);
      if (test.inputs().size() == 1
          && !allowed.isEmpty()
          && allowed.stream().noneMatch(new When.All(rivals)::holds)) {
        return true;
      }
    }
    return false;
  }

  private static List<When> tests(When condition) {
    return condition instanceof When.All all
        ? all.operands().stream().flatMap(each -> tests(each).stream()).toList()
        : List.of(condition);
  }

  /** All the values that pass a test of one attribute; none if they cannot be listed. */
  private static List<Values> allowed(When test) {
    if (test instanceof When.Not not && not.operand() instanceof When.Present) {
      return List.of(name -> null);
    }
    List<Values> values = new ArrayList<>();
    for (When option : test instanceof When.Any any ? any.operands() : List.of(test)) {
      if (!(option instanceof When.Compare compare) || compare.operator() != When.Operator.EQ) {
        return List.of();
      }
      values.add(name -> compare.constant());
    }
    return values;
  }
}
