package dev.dynaloom.acceptance.mixed;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * One revision of a model.
 *
 * @param finishes whether it is built with {@code finish}, which drops the old forms
 */
record Model(int revision, List<Type> types, boolean finishes) {
  static final String PACKAGE = "mixed";

  static Model first(Type... types) {
    return new Model(1, new ArrayList<>(List.of(types)), false);
  }

  /** A first revision and two sets of random changes, each of which may be finished. */
  static List<Model> revisions(Dice dice) {
    Model model = first(NewTypes.entity("Left", dice), NewTypes.entity("Right", dice));
    Change.applySome(model, 8, dice);
    List<Model> revisions = new ArrayList<>(List.of(model));
    for (int i = 0; i < 2; i++) {
      model = model.next();
      Change.applySome(model, 6, dice);
      revisions.add(model);
      if (dice.oneIn(3)) {
        model = model.finished();
        revisions.add(model);
      }
    }
    return revisions;
  }

  /** A copy to change. */
  Model next() {
    return new Model(revision + 1, new ArrayList<>(types.stream().map(Type::copy).toList()), false);
  }

  Model finished() {
    Model next = next();
    next.types.forEach(type -> type.declared.clear());
    return new Model(next.revision, next.types, true);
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

  List<Type> childrenOf(Type parent) {
    return types.stream().filter(type -> parent.name.equals(type.parent)).toList();
  }

  /** The types that copy from this one, through an edge's end or a reference. */
  List<Type> copiersOf(Type original) {
    return types.stream()
        .filter(type -> type.copies().anyMatch(copy -> copy.original().equals(original.name)))
        .toList();
  }

  boolean hasEventualCopy() {
    return types.stream().flatMap(Type::copies).anyMatch(Derived.Copy::eventual);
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
