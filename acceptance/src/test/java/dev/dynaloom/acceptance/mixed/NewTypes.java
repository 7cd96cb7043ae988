package dev.dynaloom.acceptance.mixed;

import java.util.List;

/** Types as they begin. {@link Change}s give them the rest. */
final class NewTypes {
  private NewTypes() {}

  static Type entity(String name, Dice dice) {
    Type type = changeable(plainEntity(name, dice), dice);
    if (dice.oneIn(3)) {
      type.traits.add(Type.Trait.HAND_MADE);
      type.patterns.add(Pattern.of(Type.HAND_MADE_PATTERN, "colour", "rank"));
      if (dice.oneIn(2)) {
        type.fields.set(0, Field.id("id", "@Id @Attribute(keyOnly = true)"));
      }
    }
    return type;
  }

  static Type edge(String name, Type from, Type to, Dice dice) {
    return changeable(plainEdge(name, from, to, dice), dice);
  }

  static Type plainEntity(String name, Dice dice) {
    Type type = new Type(name, List.of());
    type.fields.add(Field.id("id", "@Id"));
    addCommonFields(type, dice);
    type.fields.addAll(List.of(Field.TITLE, Field.EMAIL));
    return type;
  }

  static Type plainEdge(String name, Type from, Type to, Dice dice) {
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
    type.fields.add(Field.required("tags", Tags.WORDS));
    type.fields.add(Field.required("body", nested(dice, 1)));
  }

  /** Adds fields for later upgrades, and mostly an owner for a later reference. */
  private static Type changeable(Type type, Dice dice) {
    // The first type can always be stored, or two types could wait for each other.
    if (!type.name.equals("Left") && dice.oneIn(4)) {
      type.fields.add(Field.required(Field.OWNER, Scalar.OWNER));
    } else if (!dice.oneIn(4)) {
      type.fields.add(Field.optional(Field.OWNER, Scalar.OWNER));
    }
    type.prepareFor(dice.pick(List.of(Upgrade.values())));
    type.prepareFor(dice.pick(List.of(Upgrade.values())));
    return type;
  }
}
