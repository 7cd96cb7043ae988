package dev.dynaloom.acceptance.mixed;

import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiFunction;

/** A map with text for keys. */
record MapOf(Shape values) implements Shape {
  @Override
  public String javaType() {
    return "java.util.Map<String, " + values.javaType() + ">";
  }

  @Override
  public String declarations() {
    return values.declarations();
  }

  @Override
  public Object random(Dice dice) {
    return Map.of(dice.pick(Scalar.WORDS), values.random(dice));
  }

  @Override
  public Object edit(Object seen, Dice dice) {
    Map<String, Object> map = new TreeMap<>(Struct.entries(seen));
    map.compute(dice.pick(Scalar.WORDS), (key, old) -> Field.optional(key, values).edit(old, dice));
    return map;
  }

  @Override
  public Object view(Object stored) {
    return replacing(stored, (key, value) -> values.view(value));
  }

  @Override
  public Object overwrite(Object stored, Object written) {
    Map<String, Object> old = Struct.entries(stored);
    return replacing(
        written,
        (key, value) -> old.containsKey(key) ? values.overwrite(old.get(key), value) : value);
  }

  @Override
  public Shape grow(Dice dice) {
    return new MapOf(values.grow(dice));
  }

  @Override
  public Object toJava(Object value, Build build) {
    return replacing(value, (key, each) -> values.toJava(each, build));
  }

  private static Object replacing(Object map, BiFunction<String, Object, Object> replacement) {
    Map<String, Object> copy = new TreeMap<>(Struct.entries(map));
    copy.replaceAll(replacement);
    return copy;
  }
}
