package dev.dynaloom.acceptance.mixed;

import java.util.ArrayList;
import java.util.List;

/** An enum, whose plain values are the names of its constants. */
record Level(String javaType, List<String> constants) implements Shape {
  /** Only these are written, since older code cannot read a constant that it lacks. */
  private static final List<String> FIRST = List.of("LOW", "MEDIUM", "HIGH");

  static Level first(Dice dice) {
    return new Level(dice.fresh("Level"), FIRST);
  }

  Level extended(Dice dice) {
    List<String> more = new ArrayList<>(constants);
    more.add(dice.fresh("LATER"));
    return new Level(javaType, more);
  }

  /** The same enum with one constant moved to the front. */
  Level reordered(Dice dice) {
    List<String> moved = new ArrayList<>(constants);
    moved.add(0, moved.remove(1 + dice.below(constants.size() - 1)));
    return new Level(javaType, moved);
  }

  /** Equal for two revisions in which the constants that are written have the same places. */
  List<Integer> places() {
    return FIRST.stream().map(constants::indexOf).toList();
  }

  @Override
  public String declarations() {
    return "enum %s { %s }\n".formatted(javaType, String.join(", ", constants));
  }

  @Override
  public Object random(Dice dice) {
    return dice.pick(FIRST);
  }

  @Override
  public Object toJava(Object value, Build build) {
    return build.load(javaType).getEnumConstants()[constants.indexOf(value)];
  }
}
