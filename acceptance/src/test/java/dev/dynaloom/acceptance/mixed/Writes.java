package dev.dynaloom.acceptance.mixed;

import dev.dynaloom.runtime.AlreadyExistsException;
import dev.dynaloom.runtime.ConditionFailedException;
import dev.dynaloom.runtime.NotFoundException;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** The calls that write a value. */
final class Writes {
  private Writes() {}

  /** The calls that suit the target, each as often as it should be drawn. */
  static List<Function<Target, Call>> suiting(Target target) {
    boolean hasUpsert = target.release().build().toolchain() == Toolchain.CURRENT;
    if (hasUpsert && target.dice().oneIn(8)) {
      return List.of(Writes::upsert);
    }
    if (target.live() == null) {
      return target.dice().oneIn(8)
          ? List.of(Writes::update, Writes::delete)
          : List.of(Writes::create, Writes::create, Writes::put);
    }
    if (!target.dice().oneIn(5)) {
      return !target.release().model().copiersOf(target.type()).isEmpty() && target.dice().oneIn(4)
          ? List.of(Writes::updateInSteps)
          : List.of(Writes::put, Writes::put, Writes::update, Writes::update, Writes::updateIf);
    }
    return target.release().model().hasEnforcedEdgeAt(target.type())
        ? List.of(Writes::create, Writes::delete, Writes::deleteWithEdges)
        : List.of(Writes::create, Writes::delete, Writes::delete);
  }

  static Call create(Target target) {
    Map<String, Object> value = target.nextValue(null);
    Map<String, Object> next = target.overwrite(null, value);
    return call(
        target,
        target.type().isEdge() ? "link" : "create",
        value,
        target.refusalsOfStoring(next).must(target.live() != null, AlreadyExistsException.class),
        next,
        target.release().javaValue(target.type(), value));
  }

  static Call put(Target target) {
    Map<String, Object> value = target.nextValue(target.live());
    Map<String, Object> next = target.overwrite(target.live(), value);
    Object java = target.release().javaValue(target.type(), value);
    return call(target, "put", value, target.refusalsOfStoring(next), next, java);
  }

  static Call update(Target target) {
    return update(target, Edits.random(target, target.live()));
  }

  static Call update(Target target, Edits edits) {
    Refusals refusals =
        target.live() == null
            ? target.refusals().must(true, NotFoundException.class)
            : target.refusalsOfStoring(edits.result());
    return call(
        target, "update", edits, refusals, edits.result(), target.javaKey(), edits.lambda());
  }

  /**
   * An update on condition that a field, if possible of an upgrade, has a value: mostly its own.
   */
  static Call updateIf(Target target) {
    Dice dice = target.dice();
    List<Field> changing = target.type().changing();
    Field field = changing.isEmpty() ? target.type().field("colour") : dice.pick(changing);
    Object held = target.live().get(field.slot());
    Equals condition =
        new Equals(field, held == null || dice.oneIn(4) ? field.shape().random(dice) : held);
    Edits edits = Edits.random(target, target.live());
    return call(
        target,
        "update",
        edits + " if " + condition,
        target
            .refusalsOfStoring(edits.result())
            .must(!condition.value().equals(held), ConditionFailedException.class),
        edits.result(),
        target.javaKey(),
        edits.lambda(),
        condition.lambda(target.release()));
  }

  static Call updateInSteps(Target target) {
    Edits edits = Edits.random(target, target.live());
    return new Call(
        "updateInSteps " + edits,
        target.refusalsOfStoring(edits.result()),
        () -> target.call("updateInSteps", target.javaKey(), edits.lambda()),
        () -> target.store(edits.result()));
  }

  static Call upsert(Target target) {
    Map<String, Object> initial = target.nextValue(null);
    Map<String, Object> live = target.live();
    Edits edits = Edits.random(target, live == null ? target.overwrite(null, initial) : live);
    Map<String, Object> next = target.type().inAllForms(live, edits.result());
    Object java = target.release().javaValue(target.type(), initial);
    return call(
        target,
        "upsert",
        initial + " " + edits,
        target.refusalsOfStoring(next),
        next,
        java,
        edits.lambda());
  }

  static Call delete(Target target) {
    Refusals refusals = new Relatives(target).refusalsOfDeleting(false);
    String method = target.type().isEdge() ? "unlink" : "delete";
    return call(target, method, "", refusals, null, target.javaKey());
  }

  static Call deleteWithEdges(Target target) {
    Reference reference = target.reference();
    List<Type> edges = target.release().model().edgesAt(target.type());
    return new Call(
        "deleteWithEdges",
        new Relatives(target).refusalsOfDeleting(true),
        () -> target.call("deleteWithEdges", target.javaKey()),
        () -> {
          for (Type edge : edges) {
            for (Key link : reference.linksAt(target.key(), edge)) {
              new Target(target.release(), edge, link, reference, target.dice()).store(null);
            }
          }
          return target.store(null);
        });
  }

  /** The call is made on the store, or now and then as the one action of a transaction. */
  private static Call call(
      Target target,
      String method,
      Object detail,
      Refusals refusals,
      Map<String, Object> next,
      Object... arguments) {
    boolean inTransaction = target.dice().oneIn(5);
    return new Call(
        (inTransaction ? "tx." : "") + method + " " + detail,
        refusals,
        () -> {
          if (inTransaction) {
            target.release().transact(target.type().name, method, arguments);
            return null;
          }
          return target.call(method, arguments);
        },
        () -> target.store(next));
  }
}
