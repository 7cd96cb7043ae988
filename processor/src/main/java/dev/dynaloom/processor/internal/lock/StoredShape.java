package dev.dynaloom.processor.internal.lock;

import dev.dynaloom.internal.key.TextStyle;
import dev.dynaloom.processor.internal.model.ClassRef;
import dev.dynaloom.processor.internal.model.Field;
import dev.dynaloom.processor.internal.model.FieldType;
import dev.dynaloom.processor.internal.model.ItemType;
import dev.dynaloom.processor.internal.model.Structure;
import dev.dynaloom.processor.internal.model.TableModel;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Lists an item's stored values by path: {@code address.city}, {@code tags[]}, {@code
 * payment<Card>.number}. No Java name is in it, so classes can be renamed and wrapped freely.
 */
final class StoredShape {
  /** Types that refer to each other freely have more paths than anyone could read. */
  private static final int MAX_PATHS = 2_000;

  /** Ends the type of a field that is stored only inside keys. */
  static final String IN_KEYS = " in keys";

  static final String SET = "set";

  /** Begins the type of a class inside itself. The path that describes the class follows. */
  static final String REPEAT = "repeat of ";

  private final TableModel model;
  private final SortedMap<String, Lock.Attribute> found = new TreeMap<>();
  private final Deque<Visit> waiting = new ArrayDeque<>();

  /** A value to describe, with the classes that it lies in and their paths. */
  private record Visit(
      String path,
      FieldType type,
      @Nullable Field field,
      boolean optional,
      Map<ClassRef, String> around) {
    Visit(String path, Field field, Map<ClassRef, String> around) {
      this(path, field.type(), field, !field.required(), around);
    }
  }

  private StoredShape(TableModel model) {
    this.model = model;
  }

  static SortedMap<String, Lock.Attribute> of(TableModel model, ItemType item) {
    StoredShape shape = new StoredShape(model);
    shape.enqueue("", item.structure(), Map.of());
    item.sources()
        .forEach(
            source -> shape.waiting.add(new Visit(step(source.attribute()), source, Map.of())));
    while (!shape.waiting.isEmpty()) {
      Visit visit = shape.waiting.remove();
      boolean expiry = item.ttl() != null && visit.path().equals(step(item.ttl().attribute()));
      shape.add(visit, expiry ? "epoch_seconds" : shape.descend(visit));
    }
    return shape.found;
  }

  /** An attribute's name as one step of a path. */
  static String step(String attribute) {
    return attribute.replaceAll("[\\\\.\\[{<]", "\\\\$0");
  }

  /** Whether the path is that of this top-level attribute. */
  static boolean isAt(String path, @Nullable String attribute) {
    return attribute != null && path.equals(step(attribute));
  }

  /** Whether the path leads to something inside the value at {@code parent}. */
  static boolean isInside(String path, String parent) {
    return path.length() > parent.length()
        && path.startsWith(parent)
        && ".[{<".indexOf(path.charAt(parent.length())) >= 0;
  }

  /** Whether the path is that of a top-level attribute, or of something inside it. */
  static boolean belongsTo(String path, String attribute) {
    return isAt(path, attribute) || isInside(path, step(attribute));
  }

  /** What one attribute stores, by paths that leave out its name. */
  static SortedMap<String, Lock.Attribute> under(
      Map<String, Lock.Attribute> attributes, String attribute) {
    SortedMap<String, Lock.Attribute> shape = new TreeMap<>();
    String name = step(attribute);
    attributes.forEach(
        (path, stored) -> {
          if (belongsTo(path, attribute)) {
            shape.put(
                path.substring(name.length()),
                new Lock.Attribute(
                    stored.type().replace(REPEAT + name, REPEAT),
                    stored.optional(),
                    stored.defaultValue(),
                    stored.constants()));
          }
        });
    return shape;
  }

  static boolean isInAList(String path) {
    return path.replaceAll("\\\\.", "").contains("[]");
  }

  private void add(Visit visit, String type) {
    Field field = visit.field();
    FieldType stored = visit.type().stored();
    List<String> constants = List.of();
    if (stored instanceof FieldType.EnumOf values) {
      constants = values.constants();
    } else if (stored instanceof FieldType.Sealed sealed
        && !visit.around().containsKey(sealed.javaClass())) {
      constants = sealed.variants().stream().map(FieldType.Variant::tag).sorted().toList();
    }
    found.put(
        visit.path(),
        field == null
            ? new Lock.Attribute(type, visit.optional(), null, constants)
            : new Lock.Attribute(
                type
                    + (field.numberAsString() ? " as string" : "")
                    + (field.keyOnly() ? IN_KEYS : ""),
                visit.optional(),
                field.defaultValue(),
                constants));
  }

  /** Queues what lies inside a value, and returns the name of its own type. */
  private String descend(Visit visit) {
    FieldType type = visit.type().stored();
    if (type instanceof FieldType.ScalarOf scalar) {
      return scalar.scalar().name().toLowerCase(Locale.ROOT)
          + (scalar.style() == TextStyle.MILLIS ? " in millis" : "");
    } else if (type instanceof FieldType.ListOf list) {
      enqueue(visit, "[]", list.element(), list.holdsNull());
      return "list";
    } else if (type instanceof FieldType.SetOf set) {
      enqueue(visit, "[]", set.element(), false);
      // Only a bare set in a required field is stored as no attribute when it is empty.
      Field field = visit.field();
      return field != null && field.required() && !field.type().equals(set) ? "wrapped set" : SET;
    } else if (type instanceof FieldType.MapOf map) {
      enqueue(visit, "{key}", map.key(), false);
      enqueue(visit, "{value}", map.value(), map.holdsNull());
      return "map";
    } else if (type instanceof FieldType.Nested nested) {
      return enter(visit, "record", nested.javaClass(), Map.of("", nested.javaClass()));
    } else if (type instanceof FieldType.Sealed sealed) {
      Map<String, ClassRef> variants = new TreeMap<>();
      sealed
          .variants()
          .forEach(variant -> variants.put("<" + variant.tag() + ">", variant.javaClass()));
      return enter(visit, "sealed", sealed.javaClass(), variants);
    }
    return "enum";
  }

  /** Returns {@code type}, or for a class inside itself the path at which it is described. */
  private String enter(Visit visit, String type, ClassRef javaClass, Map<String, ClassRef> forms) {
    String outer = visit.around().get(javaClass);
    if (outer != null) {
      return REPEAT + outer;
    }
    if (found.size() + waiting.size() <= MAX_PATHS) {
      Map<ClassRef, String> around = new HashMap<>(visit.around());
      around.put(javaClass, visit.path());
      forms.forEach(
          (suffix, form) -> enqueue(visit.path() + suffix + ".", model.structure(form), around));
    }
    return type;
  }

  private void enqueue(String prefix, Structure structure, Map<ClassRef, String> around) {
    structure.fields().stream()
        .sorted(Comparator.comparing(Field::attribute))
        .forEach(field -> waiting.add(new Visit(prefix + step(field.attribute()), field, around)));
  }

  private void enqueue(Visit parent, String suffix, FieldType type, boolean orNull) {
    waiting.add(new Visit(parent.path() + suffix, type, null, orNull, parent.around()));
  }
}
