package dev.dynaloom.acceptance.mixed;

import dev.dynaloom.runtime.AlreadyExistsException;
import dev.dynaloom.runtime.BackfillIncompleteException;
import dev.dynaloom.runtime.HasEdgesException;
import dev.dynaloom.runtime.NotFoundException;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** The calls that write a value. */
final class Writes {
  private Writes() {}

  /** The calls that suit the target, each as often as it should be drawn. */
  static List<Function<Target, Call>> suiting(Target target) {
    if (target.live() == null) {
      return target.dice().oneIn(8)
          ? List.of(Writes::update, Writes::delete)
          : List.of(Writes::create, Writes::create, Writes::put);
    }
    if (!target.dice().oneIn(5)) {
      return List.of(Writes::put, Writes::put, Writes::update, Writes::update);
    }
    return target.release().model().hasEnforcedEdgeAt(target.type())
        ? List.of(Writes::create, Writes::delete, Writes::deleteWithEdges)
        : List.of(Writes::create, Writes::delete, Writes::delete);
  }

  static Call create(Target target) {
    Map<String, Object> value = target.nextValue(null);
    String method = target.type().isEdge() ? "link" : "create";
    return call(
        target,
        method,
        value,
        target.refusalsOfStoring(value).must(target.live() != null, AlreadyExistsException.class),
        value,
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

  static Call delete(Target target) {
    Refusals refusals = target.refusals();
    for (Type edge : target.reference().types()) {
      refuseIfCounted(target, edge, refusals);
    }
    String method = target.type().isEdge() ? "unlink" : "delete";
    return call(target, method, "", refusals, null, target.javaKey());
  }

  static Call deleteWithEdges(Target target) {
    Reference reference = target.reference();
    List<Type> edges = target.release().model().edgesAt(target.type());
    Refusals refusals = target.refusals();
    target.allowForLinks(refusals);
    for (Type edge : edges) {
      refusals.may(
          !reference.writersAgree(edge.name, its -> its.has(Type.Trait.ENFORCED)),
          BackfillIncompleteException.class);
    }
    return new Call(
        "deleteWithEdges",
        refusals,
        () -> target.call("deleteWithEdges", target.javaKey()),
        () -> {
          for (Type edge : edges) {
            for (Key link : reference.linksAt(target.key(), edge)) {
              reference.item(link).write(edge, reference.live(link), null);
            }
          }
          return target.store(null);
        });
  }

  /** Links count also if the caller does not know them, but not if no enforcing code wrote them. */
  private static void refuseIfCounted(Target target, Type edge, Refusals refusals) {
    Reference reference = target.reference();
    if (edge.has(Type.Trait.ENFORCED)
        && target.live() != null
        && !reference.linksAt(target.key(), edge).isEmpty()) {
      refusals
          .must(
              reference.writersAgree(edge.name, its -> its.has(Type.Trait.ENFORCED)),
              HasEdgesException.class)
          .may(true, HasEdgesException.class);
    }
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
