package dev.dynaloom.processor.internal.plan;

import static dev.dynaloom.processor.internal.plan.Reflect.call;

import dev.dynaloom.processor.internal.plan.Sketch.Item;
import java.lang.reflect.ParameterizedType;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writes random values through a generated table, and keeps what it should then hold in memory. */
final class Population {
  private static final int WRITES_PER_TYPE = 12;

  private final Sketch sketch;
  private final ClassLoader classes;
  private final Object table;
  private final Random random;
  private final AwkwardValues values;
  private final Map<String, Map<Object, Object>> stored = new HashMap<>();
  private int serial;

  Population(Sketch sketch, ClassLoader classes, Object table, Random random) {
    this.sketch = sketch;
    this.classes = classes;
    this.table = table;
    this.random = random;
    this.values = new AwkwardValues(random);
  }

  /** Ids repeat, so some writes replace a value and move its index keys. */
  void write() {
    for (Item type : sketch.types()) {
      Map<Object, Object> items = new LinkedHashMap<>();
      stored.put(type.name(), items);
      for (int i = 0; i < WRITES_PER_TYPE; i++) {
        Object item = make(type);
        call(store(type), "put", item);
        items.put(identity(type, item), item);
      }
      if (items.size() > 2) {
        Object gone = items.remove(items.keySet().iterator().next());
        call(store(type), type.link() == null ? "delete" : "unlink", key(type, gone));
      }
    }
  }

  List<Object> items(Item type) {
    return List.copyOf(stored.get(type.name()).values());
  }

  Object anyItem(Item type) {
    List<Object> items = items(type);
    return items.get(random.nextInt(items.size()));
  }

  Object anyValue(Class<?> type) {
    return random.nextBoolean() ? values.common(type) : values.any(type);
  }

  Object store(Item type) {
    return call(table, accessor(type.name()));
  }

  Object key(Item type, Object item) {
    return call(load(type.name() + "Key"), "of", item);
  }

  static String accessor(String type) {
    return Character.toLowerCase(type.charAt(0)) + type.substring(1);
  }

  List<Object> id(Item type, Object item) {
    return type.ids().stream().map(field -> call(item, field)).toList();
  }

  /** The id of the node at an edge's from (0), to (1) or via (2) end. */
  List<Object> end(Item edge, Object link, int end) {
    int start =
        (edge.hasTenant() ? 1 : 0) + IntStream.range(0, end).map(i -> ownIds(node(edge, i))).sum();
    List<Object> id =
        new ArrayList<>(id(edge, link).subList(start, start + ownIds(node(edge, end))));
    if (node(edge, end).hasTenant()) {
      id.add(0, call(link, Sketch.TENANT));
    }
    return id;
  }

  private static int ownIds(Item node) {
    return node.ids().size() - (node.hasTenant() ? 1 : 0);
  }

  Item node(Item edge, int end) {
    return sketch.type(edge.link().nodes().get(end));
  }

  private Object identity(Item type, Object item) {
    if (type.link() == null || !type.link().symmetric()) {
      return id(type, item);
    }
    Object via = type.link().nodes().size() > 2 ? end(type, item, 2) : "";
    return List.of(
        new HashSet<>(List.of(end(type, item, 0), end(type, item, 1))),
        via,
        type.hasTenant() ? call(item, Sketch.TENANT) : "");
  }

  /** An id for a link, whose nodes are shared or of its tenant; none for an entity. */
  private Deque<Object> linkId(Item type) {
    Deque<Object> id = new ArrayDeque<>();
    if (type.link() == null) {
      return id;
    }
    if (type.hasTenant()) {
      id.add(anyTenant());
    }
    for (int end = 0; end < type.link().nodes().size(); end++) {
      Item node = node(type, end);
      List<Object> own = id(node, anyItem(node));
      if (node.hasTenant() && !own.get(0).equals(id.getFirst())) {
        return linkId(type);
      }
      id.addAll(own.subList(node.hasTenant() ? 1 : 0, own.size()));
    }
    return id;
  }

  private Object make(Item type) {
    Deque<Object> ends = linkId(type);
    return Reflect.record(
        load(type.name()),
        component -> {
          if (!ends.isEmpty()) {
            return ends.remove();
          } else if (component.getName().equals(Sketch.TENANT)) {
            return anyTenant();
          } else if (component.getName().equals("serial")) {
            return ++serial;
          } else if (component.getName().equals(Sketch.TAGS)) {
            Class<?> member =
                (Class<?>)
                    ((ParameterizedType) component.getGenericType()).getActualTypeArguments()[0];
            return Set.copyOf(
                Stream.generate(() -> values.common(member)).limit(random.nextInt(4)).toList());
          }
          return type.column(component.getName()).nullable() && random.nextInt(4) == 0
              ? null
              : values.common(component.getType());
        });
  }

  /** One begins another, and one is the name of a type. */
  private String anyTenant() {
    return List.of("Task", "TaskList", "é").get(random.nextInt(3));
  }

  private Class<?> load(String name) {
    try {
      return classes.loadClass(sketch.name() + "." + name);
    } catch (ClassNotFoundException e) {
      throw new AssertionError(e);
    }
  }
}
