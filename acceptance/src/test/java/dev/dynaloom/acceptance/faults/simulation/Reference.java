package dev.dynaloom.acceptance.faults.simulation;

import dev.dynaloom.acceptance.faults.Annex.Poll;
import dev.dynaloom.acceptance.faults.Club;
import dev.dynaloom.acceptance.faults.Person;
import dev.dynaloom.runtime.DynaloomException;
import dev.dynaloom.runtime.HasEdgesException;
import dev.dynaloom.runtime.ItemKey;
import dev.dynaloom.runtime.NotFoundException;
import dev.dynaloom.runtime.UniqueViolationException;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;

/**
 * What the table should hold, as plain maps. It knows nothing of rows, counts or copies, and shares
 * no logic with the library.
 *
 * @param weights the links
 * @param deleting the nodes whose {@code deleteWithEdges} has begun
 * @param linking the links and dependences that the transaction in hand asks for as new
 */
record Reference(
    Map<ItemKey<?>, Object> entities,
    Map<Link, Long> weights,
    Set<ItemKey<?>> deleting,
    Set<Object> linking) {
  /** An action breaks a rule. */
  static final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1;
    private final Class<?> exception;

    private Refusal(Class<?> exception) {
      super(null, null, false, false);
      this.exception = exception;
    }
  }

  /** The state after some actions, which counts only if nothing refuses them. */
  record Verdict(Reference next, Set<Class<?>> refusals) {}

  static Reference empty() {
    return new Reference(Map.of(), Map.of(), Set.of(), Set.of());
  }

  static void require(boolean rule, Class<? extends DynaloomException> otherwise) {
    if (!rule) {
      throw new Refusal(otherwise);
    }
  }

  /** Applies the effects as one transaction, to a copy. */
  Verdict after(List<Consumer<Reference>> effects) {
    Reference next =
        new Reference(
            new LinkedHashMap<>(entities),
            new LinkedHashMap<>(weights),
            new LinkedHashSet<>(deleting),
            new HashSet<>());
    Set<Class<?>> refusals = new HashSet<>();
    for (Consumer<Reference> effect : effects) {
      try {
        effect.accept(next);
      } catch (Refusal refusal) {
        refusals.add(refusal.exception);
      }
    }
    next.deleting.retainAll(next.entities.keySet());
    if (hasRepeats(next.emails()) || hasRepeats(next.openCodes())) {
      refusals.add(UniqueViolationException.class);
    }
    for (Link link : next.weights.keySet()) {
      boolean isNew = !weights.containsKey(link) || next.linking.contains(link);
      for (ItemKey<?> node : link.countedAt()) {
        if (!next.entities.containsKey(node) || (isNew && deleting.contains(node))) {
          refusals.add(isNew ? NotFoundException.class : HasEdgesException.class);
        }
      }
    }
    Set<Dependence> before = dependences();
    for (Dependence on : next.dependences()) {
      if (before.contains(on) && !next.linking.contains(on)) {
        if (!next.entities.containsKey(on.node())) {
          refusals.add(HasEdgesException.class);
        }
      } else {
        next.linking.add(on);
      }
    }
    for (Object asked : next.linking) {
      if (asked instanceof Dependence on
          && (!next.entities.containsKey(on.node()) || deleting.contains(on.node()))) {
        refusals.add(NotFoundException.class);
      }
    }
    next.linking.clear();
    return new Verdict(next, refusals);
  }

  /** Returns null if there is no such entity. */
  @SuppressWarnings("unchecked") // Each value is stored under its own key.
  <T> T get(ItemKey<T> key) {
    return (T) entities.get(key);
  }

  <T> List<T> all(Class<T> type) {
    return entities.values().stream().filter(type::isInstance).map(type::cast).toList();
  }

  Set<Dependence> dependences() {
    Set<Dependence> all = new HashSet<>();
    entities.forEach((key, value) -> all.addAll(Dependence.of(key, value)));
    return all;
  }

  /** The company's values that need the node in this way, other than the node itself. */
  List<ItemKey<?>> dependents(ItemKey<?> node, Dependence.Kind kind) {
    return dependences().stream()
        .filter(on -> on.node().equals(node) && on.kind() == kind && !on.value().equals(node))
        .<ItemKey<?>>map(Dependence::value)
        .toList();
  }

  List<String> emails() {
    return all(Person.class).stream().map(Person::email).filter(Objects::nonNull).toList();
  }

  List<String> openCodes() {
    return all(Poll.class).stream().filter(Poll::open).map(Poll::code).toList();
  }

  private static boolean hasRepeats(List<String> values) {
    return new HashSet<>(values).size() < values.size();
  }

  /** What edges copy from a person or a club. */
  String nameOf(ItemKey<?> node) {
    return entities.get(node) instanceof Person person
        ? person.name()
        : ((Club) entities.get(node)).title();
  }

  long edgesAt(ItemKey<?> node) {
    return weights.keySet().stream()
        .flatMap(link -> link.countedAt().stream())
        .filter(node::equals)
        .count();
  }
}
