package dev.dynaloom.tools.internal.operation;

import dev.dynaloom.internal.layout.EdgeLayout;
import dev.dynaloom.internal.layout.Layout;
import dev.dynaloom.internal.layout.TypeLayout;
import java.util.List;

/** Finds the edges that refer to a node. */
public final class Edges {
  private Edges() {}

  /** One end of one type of edge. */
  public record End(TypeLayout edge, EdgeLayout.End end) {
    public boolean isCounted() {
      return end.counter() != null;
    }
  }

  public static List<End> at(Layout layout, String node) {
    return layout.types().stream()
        .flatMap(type -> endsOf(type).stream().map(end -> new End(type, end)))
        .filter(each -> each.end().node().equals(node))
        .toList();
  }

  /** Empty for an entity. */
  public static List<EdgeLayout.End> endsOf(TypeLayout type) {
    return type.edge() == null ? List.of() : type.edge().ends();
  }
}
