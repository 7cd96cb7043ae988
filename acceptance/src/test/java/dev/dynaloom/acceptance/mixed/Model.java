package dev.dynaloom.acceptance.mixed;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** One revision of a model. */
record Model(int revision, List<Type> types) {
  static final String PACKAGE = "mixed";

  /** Three revisions, each a few random changes after the one before. */
  static List<Model> revisions(Dice dice) {
    Model first = new Model(1, new ArrayList<>());
    first.types.add(NewTypes.entity("Left", dice));
    first.types.add(NewTypes.entity("Right", dice));
    Change.applySome(first, 6, dice);
    Model second = first.next(dice);
    return List.of(first, second, second.next(dice));
  }

  private Model next(Dice dice) {
    Model next = new Model(revision + 1, new ArrayList<>(types.stream().map(Type::copy).toList()));
    Change.applySome(next, 6, dice);
    return next;
  }

  Optional<Type> find(String name) {
    return types.stream().filter(type -> type.name.equals(name)).findFirst();
  }

  Type type(String name) {
    return find(name).orElseThrow();
  }

  List<Type> edgesAt(Type node) {
    return types.stream()
        .filter(edge -> edge.ends.stream().anyMatch(end -> end.node().equals(node.name)))
        .toList();
  }

  boolean hasEnforcedEdgeAt(Type node) {
    return edgesAt(node).stream().anyMatch(edge -> edge.has(Type.Trait.ENFORCED));
  }

  String source() {
    String indexes =
        types.stream().anyMatch(type -> type.has(Type.Trait.HAND_MADE))
            ? ", indexes = @Index(name = \"Own\", partitionKey = \"OwnPK\", sortKey = \"OwnSK\")"
            : "";
    return """
        package %s;
        import dev.dynaloom.*;
        @Table(name = "mixed", entities = {%s}, edges = {%s}%s)
        interface Root {}
        %s"""
        .formatted(
            PACKAGE,
            classes(false),
            classes(true),
            indexes,
            types.stream().map(Type::source).collect(joining()));
  }

  private String classes(boolean edges) {
    return types.stream()
        .filter(type -> type.isEdge() == edges)
        .map(type -> type.name + ".class")
        .collect(joining(", "));
  }
}
