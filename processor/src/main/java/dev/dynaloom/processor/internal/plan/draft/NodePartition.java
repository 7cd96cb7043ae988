package dev.dynaloom.processor.internal.plan.draft;

import dev.dynaloom.internal.key.KeyTemplate;
import dev.dynaloom.internal.layout.PatternLayout;
import dev.dynaloom.internal.layout.Placement;
import dev.dynaloom.internal.layout.When;
import dev.dynaloom.processor.internal.model.ItemType;
import dev.dynaloom.processor.internal.plan.LayoutNames;
import dev.dynaloom.processor.internal.plan.key.Key;
import dev.dynaloom.processor.internal.plan.key.KeyFields;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A node's partition, with the edges' rows that lie in it.
 *
 * @param kinds the node's, then one for each way that an edge is stored there
 */
public record NodePartition(Key main, List<String> kinds) {

  /** Finds the nodes that have edges beside them. */
  public static Map<TypeDraft, NodePartition> of(Collection<TypeDraft> drafts) {
    Map<Key.Partition, List<String>> edgeRows = new HashMap<>();
    for (TypeDraft draft : drafts) {
      for (Key key : draft.item.edge() == null ? List.<Key>of() : draft.keys) {
        if (!key.handMade()
            && !key.isOptional()
            && !EdgeRows.isSecondOrder(draft.item, key.kind())) {
          edgeRows.computeIfAbsent(key.partition(), unused -> new ArrayList<>()).add(key.kind());
        }
      }
    }
    Map<TypeDraft, NodePartition> found = new LinkedHashMap<>();
    for (TypeDraft draft : drafts) {
      Key main = draft.main();
      List<String> edges = main == null ? null : edgeRows.get(main.partition());
      // A locked member of a collection may lie in a node's partition without being that node.
      if (main != null
          && edges != null
          && draft.item.edge() == null
          && main.placement().partition().equals(List.of(ownPartition(draft, main)))) {
        found.put(
            draft,
            new NodePartition(
                main, Stream.concat(Stream.of(main.kind()), edges.stream()).toList()));
      }
    }
    return found;
  }

  public PatternLayout pattern(ItemType node) {
    Placement whole = new Placement(null, main.placement().partition(), List.of(), When.ALWAYS);
    return PatternLayout.query(
        LayoutNames.withEdges(node), kinds, whole, KeyFields.attributes(node.ids()), List.of());
  }

  private static KeyTemplate ownPartition(TypeDraft draft, Key main) {
    char separator = main.placement().partition().get(0).separator();
    return KeyFields.node(separator, draft.item).partition().get(0);
  }
}
