package dev.dynaloom.processor.internal.plan.key;

import dev.dynaloom.internal.key.ScalarType;
import dev.dynaloom.internal.layout.When;
import dev.dynaloom.processor.internal.model.ItemType;
import dev.dynaloom.processor.internal.model.Part;
import dev.dynaloom.processor.internal.model.WhenClauses;
import dev.dynaloom.processor.internal.plan.Exclusion;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The values that a pattern covers: its {@code when}, and the presence of its optional {@code by}
 * fields. Patterns can share keys only if their coverages are equal.
 *
 * @param tests by attribute
 */
public record Coverage(SortedMap<String, When> tests) {

  public static Coverage of(ItemType item, @Nullable WhenClauses when, List<Part> by) {
    SortedMap<String, When> tests = new TreeMap<>();
    for (Part part : by) {
      if (!part.field().required()) {
        tests.put(part.field().attribute(), new When.Present(part.field().attribute()));
      }
    }
    for (WhenClauses.Clause clause :
        when == null ? List.<WhenClauses.Clause>of() : when.clauses()) {
      if (clause.operator() != WhenClauses.Operator.PRESENT || !clause.field().required()) {
        tests.put(clause.field().attribute(), test(item, clause));
      }
    }
    return new Coverage(tests);
  }

  public boolean isAll() {
    return tests.isEmpty();
  }

  /** Whether no value is covered by both, so that a row needs at most one of their keys. */
  public boolean excludes(Coverage other) {
    return !isAll()
        && !other.isAll()
        && Exclusion.between(beyond(Set.of()), other.beyond(Set.of()));
  }

  /** Whether every selected value has the attribute. */
  boolean requires(String attribute) {
    When test = tests.get(attribute);
    return test != null && !(test instanceof When.Not);
  }

  /** The condition for keys made of {@code inputs}, which leave out a value that lacks one. */
  public When beyond(Set<String> inputs) {
    List<When> needed =
        tests.values().stream()
            .filter(test -> !(test instanceof When.Present p && inputs.contains(p.attribute())))
            .toList();
    return needed.size() == 1 ? needed.get(0) : new When.All(needed);
  }

  private static When test(ItemType item, WhenClauses.Clause clause) {
    When present = new When.Present(clause.field().attribute());
    return switch (clause.operator()) {
      case PRESENT -> present;
      case ABSENT -> new When.Not(present);
      case IN -> join(comparisons(item, clause, When.Operator.EQ), When.Any::new);
      case NOT_IN -> join(comparisons(item, clause, When.Operator.NE), When.All::new);
    };
  }

  private static List<When> comparisons(
      ItemType item, WhenClauses.Clause clause, When.Operator operator) {
    ScalarType type = item.keyTypeOf(clause.field());
    return clause.values().stream()
        .<When>map(value -> new When.Compare(clause.field().attribute(), type, operator, value))
        .toList();
  }

  private static When join(List<When> operands, Function<List<When>, When> joiner) {
    return operands.size() == 1 ? operands.get(0) : joiner.apply(operands);
  }
}
