package dev.dynaloom.processor.internal.plan.assemble;

import dev.dynaloom.internal.layout.Reference;
import dev.dynaloom.internal.layout.TypeLayout;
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

  TypeLayout addTo(TypeLayout type) {
    return type.withReferences(
        edge.ends().stream().map(this::end).toList(), edge.symmetric() ? swaps() : List.of());
  }

  private Reference end(EdgeShape.End end) {
    Role role = end.role();
    boolean shared = edge.symmetric() && role != Role.VIA;
    String counter =
        Bookkeeping.COUNTER_PREFIX + item.typeName() + (shared ? "" : "." + role.label());
    boolean listed = role == Role.FROM || (role == Role.TO && edge.reverse() && !edge.symmetric());
    return new Reference(
        Reference.Side.valueOf(role.name()),
        model.item(end.node()).typeName(),
        KeyFields.attributes(end.fields()),
        edge.enforced() ? counter : null,
        listed ? LayoutNames.listing(item, role) : null,
        List.of(),
        copiesAt(role),
        edge.copies().stream().anyMatch(copy -> copy.end() == role && copy.eventual()),
        List.of(),
        Reference.Since.ALWAYS);
  }

  private List<TypeLayout.Swap> swaps() {
    List<TypeLayout.Swap> swaps = new ArrayList<>();
    for (int i = 0; i < edge.from().fields().size(); i++) {
      swaps.add(
          new TypeLayout.Swap(
              edge.from().fields().get(i).attribute(), edge.to().fields().get(i).attribute()));
    }
    // Both ends have the one tenant field.
    swaps.removeIf(swap -> swap.from().equals(swap.to()));
    List<Reference.Copy> unpaired = new ArrayList<>(copiesAt(Role.TO));
    for (Reference.Copy near : copiesAt(Role.FROM)) {
      Reference.Copy far =
          unpaired.stream()
              .filter(copy -> copy.source().equals(near.source()))
              .findFirst()
              .orElseThrow();
      unpaired.remove(far);
      swaps.add(new TypeLayout.Swap(near.attribute(), far.attribute()));
    }
    return swaps;
  }

  private List<Reference.Copy> copiesAt(Role end) {
    return edge.copies().stream()
        .filter(copy -> copy.end() == end)
        .map(copy -> new Reference.Copy(copy.field().attribute(), copy.source().attribute()))
        .toList();
  }
}
