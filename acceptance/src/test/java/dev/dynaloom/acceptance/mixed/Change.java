package dev.dynaloom.acceptance.mixed;

import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** The ways in which a revision differs from the one before. A new way is one more constant. */
enum Change {
  ADD_FIELD(1, 5) {
    @Override
    boolean apply(Model model, Type type, Dice dice) {
      return type.fields.add(
          dice.oneIn(4)
              ? Field.optional(dice.fresh("added"), NewTypes.nested(dice, 0))
              : Field.addable(dice));
    }
  },
  ADD_NESTED_FIELD(0, 5) {
    @Override
    boolean apply(Model model, Type type, Dice dice) {
      type.fields.replaceAll(field -> field.grow(dice));
      return true;
    }
  },
  DROP_FIELD(0, 2) {
    @Override
    boolean apply(Model model, Type type, Dice dice) {
      List<Field> spare =
          type.fields(
              field ->
                  field.name().startsWith("added")
                      && type.patterns.stream().noneMatch(pattern -> pattern.uses(field)));
      return !spare.isEmpty() && type.fields.remove(dice.pick(spare));
    }
  },
  ADD_PATTERN(8, 4) {
    @Override
    boolean apply(Model model, Type type, Dice dice) {
      return type.patterns.size() < 3
          && type.patterns.add(Pattern.random(dice.fresh("pattern"), type, dice));
    }
  },
  DROP_PATTERN(0, 3) {
    @Override
    boolean apply(Model model, Type type, Dice dice) {
      return !type.patterns.isEmpty() && type.patterns.remove(dice.pick(type.patterns));
    }
  },
  REPLACE_PATTERN(0, 1) {
    @Override
    boolean apply(Model model, Type type, Dice dice) {
      return changePattern(type, dice, any -> true, old -> Pattern.random(old.name(), type, dice));
    }
  },

  RESHARD(0, 3) {
    @Override
    boolean apply(Model model, Type type, Dice dice) {
      return changePattern(
          type,
          dice,
          old -> !old.place().consistent(),
          old -> old.in(Pattern.Place.sharded(1 + dice.below(3))));
    }
  },

  WIDEN_RETURNS(0, 4) {
    @Override
    boolean apply(Model model, Type type, Dice dice) {
      return changePattern(
          type, dice, old -> !old.returns().isEmpty(), old -> old.widened(type, dice));
    }
  },

  OWN_INDEX(0, 2) {
    @Override
    boolean apply(Model model, Type type, Dice dice) {
      return changePattern(
          type, dice, old -> !old.hasLookupRows(type), old -> old.in(Pattern.Place.OWN_INDEX));
    }
  },

  UPGRADE(0, 4) {
    @Override
    boolean apply(Model model, Type type, Dice dice) {
      List<Upgrade> open =
          type.upgradable.stream().filter(each -> !type.upgraded.contains(each)).toList();
      if (open.isEmpty() || type.since == model.revision()) {
        return false;
      }
      type.upgradeBy(dice.pick(open));
      return true;
    }
  },

  ADD_TIMESTAMPS(1, 1) {
    @Override
    boolean apply(Model model, Type type, Dice dice) {
      return !type.has(Field.Role.TIMESTAMP)
          && type.fields.addAll(List.of(Field.CREATED, Field.UPDATED));
    }
  },

  ADD_CONSTANT(0, 2) {
    @Override
    boolean apply(Model model, Type type, Dice dice) {
      return changeEnum(type, level -> level.extended(dice));
    }
  },
  REORDER_CONSTANTS(0, 2) {
    @Override
    boolean apply(Model model, Type type, Dice dice) {
      return changeEnum(type, level -> level.reordered(dice));
    }
  },
  ADD_UNIQUE(2, 1) {
    @Override
    boolean apply(Model model, Type type, Dice dice) {
      String when =
          type.fields.contains(Field.EMAIL)
                  && dice.oneIn(2)
                  && type.traits.add(Type.Trait.UNIQUE_IF_TITLED)
              ? "(when = \"title is present\")"
              : "";
      return Collections.replaceAll(
              type.fields, Field.EMAIL, Field.EMAIL.as(Field.Role.UNIQUE, "@Unique" + when))
          && shutOutOlderCode(model, type);
    }
  },
  ADD_HISTORY(4, 1) {
    /** Not after an expiry: whether an expired row without a history counts is left open. */
    @Override
    boolean apply(Model model, Type type, Dice dice) {
      if (type.isEdge() || type.has(Field.Role.EXPIRY) || !type.traits.add(Type.Trait.HISTORY)) {
        return false;
      }
      if (!dice.oneIn(4)) {
        type.traits.add(Type.Trait.DRAFTS);
      }
      return type.fields.add(Field.VERSION) && shutOutOlderCode(model, type);
    }
  },
  ADD_EXPIRY(1, 1) {
    @Override
    boolean apply(Model model, Type type, Dice dice) {
      return !type.has(Field.Role.EXPIRY)
          && !type.has(Type.Trait.ENFORCED)
          && !model.hasEnforcedEdgeAt(type)
          && type.parent == null
          && model.childrenOf(type).isEmpty()
          && type.fields.add(Field.EXPIRY);
    }
  },
  ADD_EDGE(4, 2) {
    @Override
    boolean apply(Model model, Type type, Dice dice) {
      if (model.types().stream().anyMatch(Type::isEdge)) {
        return false;
      }
      Type edge = NewTypes.edge("Link", model.type("Left"), model.type("Right"), dice);
      edge.since = model.revision();
      model.types().add(edge);
      for (Change change : List.of(ADD_MIRROR, ENFORCE, ADD_COPY)) {
        if (dice.below(5) < 3) {
          change.apply(model, edge, dice);
        }
      }
      return true;
    }
  },
  ADD_MIRROR(0, 2) {
    @Override
    boolean apply(Model model, Type type, Dice dice) {
      return type.isEdge() && type.traits.add(Type.Trait.MIRRORED);
    }
  },
  ENFORCE(0, 3) {
    @Override
    boolean apply(Model model, Type type, Dice dice) {
      return type.isEdge()
          && model.types().stream().noneMatch(any -> any.has(Field.Role.EXPIRY))
          && type.traits.add(Type.Trait.ENFORCED)
          && shutOutOlderCode(model, type);
    }
  },
  ADD_COPY(2, 3) {
    @Override
    boolean apply(Model model, Type type, Dice dice) {
      if (!type.has(Type.Trait.ENFORCED)) {
        return false;
      }
      Type.End end = dice.pick(type.ends);
      return addCopy(
          model, type, new Derived.Copy(end.field(), end.node(), "title", dice.oneIn(3)));
    }
  },

  ADD_REFERENCE(5, 4) {
    @Override
    boolean apply(Model model, Type type, Dice dice) {
      Type parent = model.type(dice.pick(List.of("Left", "Right")));
      Field owner =
          type.fields(field -> field.name().equals(Field.OWNER)).stream()
              .findFirst()
              .orElse(Field.optional(Field.OWNER, Scalar.OWNER));
      if (type.parent != null
          || type.has(Field.Role.EXPIRY)
          || parent.has(Field.Role.EXPIRY)
          || (parent == type && !owner.nullable())) {
        return false;
      }
      type.parent = parent.name;
      type.fields.remove(owner);
      type.fields.add(owner.as(Field.Role.PLAIN, "@References(" + parent.name + ".class)"));
      shutOutOlderCode(model, type);
      for (Change change : List.of(COPY_FROM_PARENT, ADD_TOTAL)) {
        if (dice.oneIn(2)) {
          change.apply(model, type, dice);
        }
      }
      return true;
    }
  },

  COPY_FROM_PARENT(3, 4) {
    @Override
    boolean apply(Model model, Type type, Dice dice) {
      return type.parent != null
          && addCopy(
              model, type, new Derived.Copy(Field.OWNER, type.parent, "colour", dice.oneIn(2)));
    }
  },

  ADD_TOTAL(3, 4) {
    @Override
    boolean apply(Model model, Type type, Dice dice) {
      if (type.parent == null) {
        return false;
      }
      Type parent = model.type(type.parent);
      Derived.Total total = new Derived.Total(type.name, dice.oneIn(2), dice.oneIn(2));
      return parent.patterns.stream()
              .noneMatch(pattern -> pattern.hasLookupRows(parent) && pattern.returns().isEmpty())
          && parent.derive(
              total.field(dice.fresh("total"), model.revision() > type.since || dice.oneIn(4)),
              total)
          && shutOutOlderCode(model, type)
          && shutOutOlderCode(model, parent);
    }
  };

  private final int weightAtFirst;
  private final int weightLater;

  /** Rules that shut out older code mostly come first, or old code would seldom get to write. */
  Change(int weightAtFirst, int weightLater) {
    this.weightAtFirst = weightAtFirst;
    this.weightLater = weightLater;
  }

  private int weightIn(Model model) {
    return model.revision() == 1 ? weightAtFirst : weightLater;
  }

  /** Returns false, with nothing changed, if the change does not suit the type. */
  abstract boolean apply(Model model, Type type, Dice dice);

  static void applySome(Model model, int count, Dice dice) {
    List<Change> weighted =
        Stream.of(values())
            .flatMap(change -> Collections.nCopies(change.weightIn(model), change).stream())
            .toList();
    for (int made = 0; made < count; ) {
      if (dice.pick(weighted).apply(model, dice.pick(model.types()), dice)) {
        made++;
      }
    }
  }

  private static boolean changePattern(
      Type type, Dice dice, Predicate<Pattern> suitable, UnaryOperator<Pattern> change) {
    List<Pattern> planned =
        type.patterns.stream()
            .filter(pattern -> !pattern.name().equals(Type.HAND_MADE_PATTERN))
            .filter(suitable)
            .toList();
    if (planned.isEmpty()) {
      return false;
    }
    Pattern old = dice.pick(planned);
    Pattern changed = change.apply(old);
    return !changed.equals(old)
        && changed.suits(type)
        && Collections.replaceAll(type.patterns, old, changed);
  }

  private static boolean addCopy(Model model, Type type, Derived.Copy copy) {
    Type original = model.type(copy.original());
    return type.derive(copy.field(original.field(copy.source()).shape()), copy)
        && shutOutOlderCode(model, type)
        && shutOutOlderCode(model, original);
  }

  private static boolean changeEnum(Type type, UnaryOperator<Level> change) {
    type.fields.replaceAll(
        field ->
            field.shape() instanceof Level level
                ? Field.required(field.name(), change.apply(level))
                : field);
    return true;
  }

  private static boolean shutOutOlderCode(Model model, Type type) {
    type.floor = model.revision();
    return true;
  }
}
