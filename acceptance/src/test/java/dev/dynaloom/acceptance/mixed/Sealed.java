package dev.dynaloom.acceptance.mixed;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;

/** A sealed interface. Its values name their variant in an entry. */
record Sealed(String javaType, List<Struct> variants) implements Shape {
  static final String VARIANT = "_variant";

  @Override
  public String declarations() {
    return "sealed interface "
        + javaType
        + " {}\n"
        + variants.stream()
            .map(variant -> variant.declarations(" implements " + javaType))
            .collect(joining());
  }

  @Override
  public Object random(Dice dice) {
    Struct variant = dice.pick(variants);
    return named(variant, variant.random(dice));
  }

  @Override
  public Object edit(Object seen, Dice dice) {
    return dice.oneIn(4) ? random(dice) : variantOf(seen).edit(seen, dice);
  }

  @Override
  public Object view(Object stored) {
    return named(variantOf(stored), variantOf(stored).view(stored));
  }

  /** Nothing is left of a variant that another replaces. */
  @Override
  public Object overwrite(Object stored, Object written) {
    Struct variant = variantOf(written);
    return variant.equals(variantOf(stored)) ? variant.overwrite(stored, written) : written;
  }

  @Override
  public Shape grow(Dice dice) {
    return new Sealed(javaType, variants.stream().map(variant -> variant.grow(dice)).toList());
  }

  @Override
  public Object toJava(Object value, Build build) {
    return variantOf(value).toJava(value, build);
  }

  private Struct variantOf(Object value) {
    return variants.stream()
        .filter(variant -> variant.javaType().equals(Struct.entries(value).get(VARIANT)))
        .findFirst()
        .orElseThrow();
  }

  private static Object named(Struct variant, Map<String, Object> value) {
    value.put(VARIANT, variant.javaType());
    return value;
  }
}
