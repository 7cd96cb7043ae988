package dev.dynaloom.acceptance.mixed;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The changes of one update, for the generated API and for the reference alike. */
final class Edits {
  private final Target target;
  private final List<String> texts = new ArrayList<>();
  private Consumer<Object> lambda = changes -> {};
  private final Map<String, Object> stored;
  private final Map<String, Object> result;

  private Edits(Target target, Map<String, Object> stored) {
    this.target = target;
    this.stored = stored;
    this.result = new TreeMap<>(stored == null ? Map.of() : stored);
  }

  /** Changes one or two fields of a value, which is null if the update will find none. */
  static Edits random(Target target, Map<String, Object> stored) {
    Edits edits = new Edits(target, stored);
    Dice dice = target.dice();
    List<Field> settable = target.type().fields(Field::settable);
    Stream.of(dice.pick(settable), dice.pick(settable)).distinct().forEach(edits::change);
    return edits;
  }

  static Edits removing(Field field, Target target) {
    Edits edits = new Edits(target, target.live());
    edits.remove(field);
    return edits;
  }

  Consumer<Object> lambda() {
    return lambda;
  }

  Map<String, Object> result() {
    return stored == null ? result : target.type().inAllForms(stored, result);
  }

  private void change(Field field) {
    Dice dice = target.dice();
    Shape shape = field.shape();
    Object old = result.get(field.slot());
    if (shape instanceof ListOf list && old instanceof List<?> elements && dice.oneIn(3)) {
      List<Object> more = list.random(dice);
      add(field.after("appendTo"), shape, more);
      result.put(field.slot(), Stream.concat(elements.stream(), more.stream()).toList());
      return;
    }
    if (shape == Tags.WORDS && old instanceof List<?> members && dice.oneIn(2)) {
      String word = dice.pick(Scalar.WORDS);
      Set<Object> toggled = new TreeSet<>(members);
      boolean added = !toggled.remove(word) && toggled.add(word);
      add(field.after(added ? "addTo" : "removeFrom"), shape, List.of(word));
      result.put(field.slot(), List.copyOf(toggled));
      return;
    }
    Object next = target.dated(field.edit(old == null ? null : shape.view(old), dice));
    if (next == null) {
      remove(field);
    } else {
      add(field.name(), shape, next);
      result.put(field.slot(), old == null ? next : shape.overwrite(old, next));
    }
  }

  private void remove(Field field) {
    texts.add(field.after("remove") + "()");
    lambda = lambda.andThen(changes -> Reflect.call(changes, field.after("remove")));
    result.remove(field.slot());
  }

  private void add(String method, Shape shape, Object argument) {
    Object java = shape.toJava(argument, target.release().build());
    texts.add(method + "(" + argument + ")");
    lambda = lambda.andThen(changes -> Reflect.call(changes, method, java));
  }

  @Override
  public String toString() {
    return String.join(".", texts);
  }
}
