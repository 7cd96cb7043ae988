package dev.dynaloom.acceptance.mixed;

import java.util.List;

/** Types as they begin. {@link Change}s give them the rest. */
final class NewTypes {
  private NewTypes() {}

  static Type entity(String name, Dice dice) {
    Type type = new Type(name, List.of());
    boolean handMade = dice.oneIn(3);
    type.fields.add(
        Field.id("id", handMade && dice.oneIn(2) ? "@Id @Attribute(keyOnly = true)" : "@Id"));
    addCommonFields(type, dice);
    type.fields.addAll(List.of(Field.TITLE, Field.EMAIL));
    if (handMade) {
      type.traits.add(Type.Trait.HAND_MADE);
      type.patterns.add(
          new Pattern(dice.fresh("pattern"), Part.of("colour"), Part.of("rank"), null, ""));
    }
    return type;
  }

  static Type edge(String name, Type from, Type to, Dice dice) {
    Type type =
        new Type(
            name,
            List.of(
                new Type.End("source", "from", from.name), new Type.End("target", "to", to.name)));
    type.fields.add(Field.id("source", "@From(" + from.name + ".class)"));
    type.fields.add(Field.id("target", "@To(" + to.name + ".class)"));
    addCommonFields(type, dice);
    return type;
  }

  /** A record, alone or in a sealed type, a list or a map, with up to this many more inside it. */
  static Shape nested(Dice dice, int depth) {
    Struct record =
        Struct.nested(dice, depth > 0 && dice.oneIn(2) ? nested(dice, depth - 1) : Scalar.NOTE);
    return switch (dice.below(4)) {
      case 0 -> new Sealed(dice.fresh("Kind"), List.of(record, Struct.nested(dice, Scalar.NOTE)));
      case 1 -> new ListOf(record);
      case 2 -> new MapOf(record);
      default -> record;
    };
  }

  private static void addCommonFields(Type type, Dice dice) {
    type.fields.add(Field.required("colour", Scalar.WORD));
    type.fields.add(Field.required("rank", Scalar.NUMBER));
    type.fields.add(Field.required("level", Level.first(dice)));
    type.fields.add(Field.required("due", Scalar.DAY));
    type.fields.add(Field.required("body", nested(dice, 1)));
  }
}
