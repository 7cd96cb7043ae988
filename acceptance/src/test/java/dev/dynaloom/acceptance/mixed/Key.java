package dev.dynaloom.acceptance.mixed;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Names an entity by its id, or a link by the ids of its ends. */
record Key(String type, List<Long> id) {
  static final List<Long> IDS = List.of(1L, 2L, 3L);

  static Key of(Type type, Map<String, Object> value) {
    return new Key(
        type.name, type.ids().stream().map(field -> (Long) value.get(field.name())).toList());
  }

  static Key of(String type, Long... id) {
    return new Key(type, List.of(id));
  }

  /** Every key that a value of the type can have. */
  static List<Key> all(Type type) {

    Stream<List<Long>> all =
        type.isEdge()
            ? IDS.stream().flatMap(from -> Stream.of(List.of(from, 1L), List.of(from, 2L)))
            : IDS.stream().map(List::of);
    return all.map(id -> new Key(type.name, id)).toList();
  }

  Key node(Type edge, Type.End end) {
    return new Key(end.node(), List.of(id.get(edge.ends.indexOf(end))));
  }

  List<Key> nodes(Type edge) {
    return edge.ends.stream().map(end -> node(edge, end)).toList();
  }

  @Override
  public String toString() {
    return type + id;
  }
}
