package dev.dynaloom.acceptance.mixed;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The kinds of changed field. Each is written twice: as the source of a converter, and on plain
 * values for the reference. Most lose something in one direction.
 */
enum Upgrade {
  SPLIT(
      "String[] words = (it.name() + \" \").split(\" \", 2); return new Now(words[0], words[1].trim());",
      "return new Before(it.first() + \" \" + it.last());") {
    @Override
    List<Field> before(String type) {
      return List.of(Field.required("name", Scalar.PHRASE));
    }

    @Override
    List<Field> now(String type) {
      return List.of(Field.required("first", Scalar.PHRASE), Field.required("last", Scalar.NOTE));
    }

    @Override
    List<?> up(List<?> before) {
      String[] words = (before.get(0) + " ").split(" ", 2);
      return List.of(words[0], words[1].trim());
    }

    @Override
    List<?> down(List<?> now) {
      return List.of(now.get(0) + " " + now.get(1));
    }
  },

  MERGE(
      "return new Now(it.city() == null ? it.street() : it.street() + \", \" + it.city());",
      "String[] parts = it.address().split(\", \", 2); return new Before(parts[0], parts.length > 1 ? parts[1] : null);") {
    @Override
    List<Field> before(String type) {
      return List.of(Field.required("street", Scalar.PHRASE), Field.optional("city", Scalar.NOTE));
    }

    @Override
    List<Field> now(String type) {
      return List.of(Field.required("address", Scalar.PHRASE));
    }

    @Override
    List<?> up(List<?> before) {
      return List.of(before.get(1) == null ? before.get(0) : before.get(0) + ", " + before.get(1));
    }

    @Override
    List<?> down(List<?> now) {
      return Arrays.asList(Arrays.copyOf(((String) now.get(0)).split(", ", 2), 2));
    }
  },

  TO_ENUM(
      "return new Now($Tone.valueOf(it.tone().toUpperCase(java.util.Locale.ROOT)));",
      "return new Before(it.tone().name().toLowerCase(java.util.Locale.ROOT));") {
    @Override
    List<Field> before(String type) {
      return List.of(Field.required("tone", Scalar.WORD));
    }

    @Override
    List<Field> now(String type) {
      return List.of(
          before(type).get(0).retyped(new Choice(type + "Tone", List.of("RED", "REST"))));
    }

    @Override
    List<?> up(List<?> before) {
      return List.of(((String) before.get(0)).toUpperCase(Locale.ROOT));
    }

    @Override
    List<?> down(List<?> now) {
      return List.of(((String) now.get(0)).toLowerCase(Locale.ROOT));
    }
  },

  MERGE_CONSTANTS(
      "return new Now(it.state() == $State.DONE ? $Stage.DONE : $Stage.OPEN);",
      "return new Before($State.valueOf(it.state().name()));") {
    @Override
    List<Field> before(String type) {
      return List.of(
          Field.required("state", new Choice(type + "State", List.of("OPEN", "HELD", "DONE"))));
    }

    @Override
    List<Field> now(String type) {
      return List.of(
          before(type).get(0).retyped(new Choice(type + "Stage", List.of("OPEN", "DONE"))));
    }

    @Override
    List<?> up(List<?> before) {
      return List.of(before.get(0).equals("DONE") ? "DONE" : "OPEN");
    }

    @Override
    List<?> down(List<?> now) {
      return now;
    }
  },

  COMPUTE(
      "return new Now(it.price(), it.quantity(), it.price() * it.quantity());",
      "return new Before(it.price(), it.quantity());") {
    @Override
    List<Field> before(String type) {
      return List.of(
          Field.required("price", Scalar.AMOUNT), Field.required("quantity", Scalar.AMOUNT));
    }

    @Override
    List<Field> now(String type) {
      return Stream.concat(before(type).stream(), Stream.of(Field.required("cost", Scalar.AMOUNT)))
          .toList();
    }

    @Override
    List<?> up(List<?> before) {
      return List.of(before.get(0), before.get(1), (Long) before.get(0) * (Long) before.get(1));
    }

    @Override
    List<?> down(List<?> now) {
      return now.subList(0, 2);
    }
  };

  private final String fromStored;
  private final String toStored;

  /** In the bodies of the converter's methods, {@code $} stands for the name of the type. */
  Upgrade(String fromStored, String toStored) {
    this.fromStored = fromStored;
    this.toStored = toStored;
  }

  abstract List<Field> before(String type);

  abstract List<Field> now(String type);

  abstract List<?> up(List<?> before);

  abstract List<?> down(List<?> now);

  /**
   * Completes a value that was written in one form. The other form stays as it was stored, if it
   * still says the same.
   */
  void complete(Type writer, Map<String, Object> stored, Map<String, Object> written) {
    List<Field> before = before(writer.name);
    List<Field> now = now(writer.name);
    if (writer.upgraded.contains(this)) {
      if (stored == null || !up(get(before, written)).equals(get(now, written))) {
        set(before, written, down(get(now, written)));
      }
    } else if (stored == null || !get(before, stored).equals(get(before, written))) {
      set(now, written, up(get(before, written)));
    }
  }

  private static List<?> get(List<Field> fields, Map<String, Object> value) {
    return fields.stream().map(field -> value.get(field.slot())).toList();
  }

  private static void set(List<Field> fields, Map<String, Object> value, List<?> parts) {
    for (Field field : fields) {
      value.compute(field.slot(), (slot, old) -> parts.get(fields.indexOf(field)));
    }
  }

  String className(String type) {
    return type + "_" + name();
  }

  String source(String type) {
    return """
        final class %1$s implements Converter<%1$s.Now, %1$s.Before> {
          %2$s  %3$s  public Now fromStored(Before it) { %4$s }
          public Before toStored(Now it) { %5$s }
        }
        """
            .formatted(
                className(type),
                new Struct("Now", now(type)).declaration(""),
                new Struct("Before", before(type)).declaration(""),
                fromStored,
                toStored)
            .replace("$", type)
        + before(type).stream().map(field -> field.shape().declarations()).collect(joining());
  }
}
