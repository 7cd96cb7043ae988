package dev.dynaloom.acceptance.mixed;

import java.util.List;

/** An enum that only an upgrade changes. Its plain values are the names of its constants. */
record Choice(String javaType, List<String> arguments) implements Shape {
  @Override
  public String declarations() {
    return "enum %s { %s }\n".formatted(javaType, String.join(", ", arguments));
  }

  @Override
  public Object random(Dice dice) {
    return dice.pick(arguments);
  }

  @Override
  public Object toJava(Object value, Build build) {
    return Reflect.call(build.load(javaType), "valueOf", value);
  }
}
