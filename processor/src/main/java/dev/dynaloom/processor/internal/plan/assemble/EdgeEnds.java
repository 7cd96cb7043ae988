package dev.dynaloom.processor.internal.plan.assemble;

import dev.dynaloom.internal.layout.EdgeLayout;
import dev.dynaloom.internal.rows.Bookkeeping;
import dev.dynaloom.processor.internal.model.EdgeShape;
import dev.dynaloom.processor.internal.model.EdgeShape.Role;
import dev.dynaloom.processor.internal.model.ItemType;
import dev.dynaloom.processor.internal.model.TableModel;
import dev.dynaloom.processor.internal.plan.LayoutNames;
import dev.dynaloom.processor.internal.plan.key.KeyFields;
import java.util.ArrayList;
import java.util.List;

/** Works out an edge's counters, copies and swaps. */
record EdgeEnds(TableModel model, ItemType item, EdgeShape edge) {

  EdgeLayout layout() {
    return new EdgeLayout(
        edge.ends().stream().map(this::end).toList(), edge.symmetric() ? swaps() : List.of());
  }

  private EdgeLayout.End end(EdgeShape.End end) {
    Role role = end.role();
    boolean shared = edge.symmetric() && role != Role.VIA;
    String counter =
        Bookkeeping.COUNTER_PREFIX + item.typeName() + (shared ? "" : "." + role.label());
    boolean listed = role == Role.FROM || (role == Role.TO && edge.reverse() && !edge.symmetric());
    return new EdgeLayout.End(
        EdgeLayout.Side.valueOf(role.name()),
        model.item(end.node()).typeName(),
        KeyFields.attributes(end.fields()),
        edge.enforced() ? counter : null,
        listed ? LayoutNames.listing(item, role) : null,
        copiesAt(role));
  }

  private List<EdgeLayout.Swap> swaps() {
    List<EdgeLayout.Swap> swaps = new ArrayList<>();
    for (int i = 0; i < edge.from().fields().size(); i++) {
      swaps.add(
          new EdgeLayout.Swap(
              edge.from().fields().get(i).attribute(), edge.to().fields().get(i).attribute()));
    }
    List<EdgeLayout.Copy> unpaired = new ArrayList<>(copiesAt(Role.TO));
    for (EdgeLayout.Copy near : copiesAt(Role.FROM)) {
      EdgeLayout.Copy far =
          unpaired.stream()
              .filter(copy -> copy.source().equals(near.source()))
              .findFirst()
              .orElseThrow();
      unpaired.remove(far);
      swaps.add(new EdgeLayout.Swap(near.attribute(), far.attribute()));
    }
    return swaps;
  }

  private List<EdgeLayout.Copy> copiesAt(Role end) {
    return edge.copies().stream()
        .filter(copy -> copy.end() == end)
        .map(copy -> new EdgeLayout.Copy(copy.field().attribute(), copy.source().attribute()))
        .toList();
  }
}
