package dev.dynaloom.acceptance.faults.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.acceptance.faults.EmployeeKey;
import dev.dynaloom.acceptance.faults.NetworkTable;
import dev.dynaloom.acceptance.faults.PlaceKey;
import dev.dynaloom.runtime.BatchException;
import dev.dynaloom.runtime.HasEdgesException;
import dev.dynaloom.runtime.ItemKey;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;

/**
 * One call of the library, which moves the model at the moment that the engine applies its write.
 */
final class Call {
  private enum Shape {
    ATOMIC,
    BULK,
    IN_STEPS,
    DELETE_WITH_EDGES,
    CONSUMER
  }

  private final String verb;
  private final Shape shape;
  private final String subject;
  private final Map<ItemKey<?>, Unit> units = new LinkedHashMap<>();
  private final List<String> actionVerbs = new ArrayList<>();
  private final Consumer<NetworkTable> run;

  private Call(String verb, Shape shape, Object subject, Consumer<NetworkTable> run) {
    this.verb = verb;
    this.shape = shape;
    this.subject = subject.toString();
    this.run = run;
  }

  static Call single(Action action) {
    return new Call(action.verb(), Shape.ATOMIC, action.key(), action.alone())
        .with(List.of(action));
  }

  static Call transaction(List<Action> actions) {
    return new Call(
            "transaction",
            Shape.ATOMIC,
            actions,
            db -> db.transaction(tx -> actions.forEach(action -> action.within().accept(tx))))
        .with(actions);
  }

  static Call bulk(String verb, List<Action> actions, Consumer<NetworkTable> run) {
    Call call = new Call(verb, Shape.BULK, actions, run);
    actions.forEach(action -> call.with(List.of(action)));
    return call;
  }

  static Call inSteps(Action update, Consumer<NetworkTable> run) {
    return new Call("updateInSteps", Shape.IN_STEPS, update.key(), run).with(List.of(update));
  }

  static Call deleteWithEdges(ItemKey<?> node, Consumer<NetworkTable> run) {
    Call call = new Call("deleteWithEdges", Shape.DELETE_WITH_EDGES, node, run);
    Consumer<Reference> whole =
        model -> {
          Reference.require(
              !(node instanceof PlaceKey) || model.edgesAt(node) == 0, HasEdgesException.class);
          Reference.require(
              model.dependents(node, Dependence.Kind.PARENT).isEmpty(), HasEdgesException.class);
          model.dependents(node, Dependence.Kind.END).forEach(model.entities()::remove);
          model.weights().keySet().removeIf(link -> link.countedAt().contains(node));
          model.entities().remove(node);
        };
    call.units.put(node, new Unit(List.of(whole)));
    return call;
  }

  /** Its writes must change nothing that the model holds. */
  static Call consumer(Runnable run) {
    return new Call("consumer", Shape.CONSUMER, "of the company", db -> run.run());
  }

  /** The nodes whose copies it may leave stale for a while. */
  Set<ItemKey<?>> changesInSteps() {
    return shape == Shape.IN_STEPS ? units.keySet() : Set.of();
  }

  List<String> actionVerbs() {
    return actionVerbs;
  }

  String verb() {
    return verb;
  }

  /** Returns what the caller was thrown, or null. */
  RuntimeException run(NetworkTable db) {
    try {
      run.accept(db);
      return null;
    } catch (RuntimeException failure) {
      return failure;
    }
  }

  void observe(Reference model) {
    units.values().forEach(unit -> unit.observe(model));
  }

  Reference commit(Reference model, Write write) {
    return switch (shape) {
      case ATOMIC -> units.get(firstKey()).commit(model, write);
      case IN_STEPS -> fixesCopies(write) ? model : units.get(firstKey()).commit(model, write);
      case DELETE_WITH_EDGES -> deleteSome(model, write, firstKey());
      case BULK -> commitSome(model, write);
      case CONSUMER -> model;
    };
  }

  void judge(RuntimeException failure) {
    // Work in steps may give up half way, and says that it must be called again.
    boolean mayStopHalfWay = shape == Shape.IN_STEPS || shape == Shape.DELETE_WITH_EDGES;
    if (mayStopHalfWay
        && failure != null
        && String.valueOf(failure.getMessage()).contains(verb + " again")) {
      return;
    }
    units.forEach(
        (key, unit) ->
            unit.judge(
                failure instanceof BatchException batch ? batch.failures().get(key) : failure));
  }

  @Override
  public String toString() {
    return verb + " " + subject;
  }

  private Call with(List<Action> actions) {
    units.put(
        actions.get(0).key(),
        new Unit(
            actions.stream().map(Action::effect).toList(),
            actions.stream().map(Action::answer).filter(Objects::nonNull).toList()));
    actions.forEach(action -> actionVerbs.add(action.verb()));
    return this;
  }

  private ItemKey<?> firstKey() {
    return units.keySet().iterator().next();
  }

  /** Whether it is a later step. An employee who is their own boss has a copy in their own row. */
  private boolean fixesCopies(Write write) {
    ItemKey<?> node = firstKey();
    return units.get(node).isCommitted()
        && (!write.changesOnly(node) || node instanceof EmployeeKey);
  }

  private Reference commitSome(Reference model, Write write) {
    Reference next = model;
    for (Map.Entry<ItemKey<?>, Unit> unit : units.entrySet()) {
      next = write.changes(unit.getKey()) ? unit.getValue().commit(next, write) : next;
    }
    return next;
  }

  private static Reference deleteSome(Reference model, Write write, ItemKey<?> node) {
    Consumer<Reference> step =
        next -> {
          if (write.deleted().isEmpty()) {
            next.deleting().add(node);
            return;
          }
          assertThat(model.deleting()).as("the nodes that are marked for deletion").contains(node);
          next.weights()
              .keySet()
              .removeIf(link -> link.countedAt().contains(node) && write.deletes(link.key()));
          List<ItemKey<?>> links = model.dependents(node, Dependence.Kind.END);
          next.entities()
              .keySet()
              .removeIf(key -> (key.equals(node) || links.contains(key)) && write.deletes(key));
        };
    return new Unit(List.of(step)).commit(model, write);
  }
}
