package dev.dynaloom.acceptance.mixed;

import java.util.LinkedHashSet;
import java.util.List;

/** A set of words, whose plain value is a sorted list. */
enum Tags implements Shape {
  WORDS;

  @Override
  public String javaType() {
    return "java.util.Set<String>";
  }

  @Override
  public List<String> random(Dice dice) {
    return Scalar.WORDS.stream().filter(word -> dice.oneIn(2)).sorted().toList();
  }

  @Override
  public List<?> arguments() {
    return Scalar.WORDS;
  }

  @Override
  public Object toJava(Object value, Build build) {
    return new LinkedHashSet<>((List<?>) value);
  }
}
