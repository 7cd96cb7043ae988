package dev.dynaloom.runtime.internal.schema;

import dev.dynaloom.internal.layout.EdgeLayout;
import dev.dynaloom.internal.layout.Layout;
import dev.dynaloom.internal.layout.Stamp;
import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.internal.rows.RowKey;
import dev.dynaloom.runtime.UnreadableItemException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Finds the way between edges and their nodes. */
public final class Ends {
  private Ends() {}

  /** One end of one type of edge. */
  public record Incidence(TypeLayout edge, EdgeLayout.End end, String counter) {}

  /** The ends of an edge; an entity has none. */
  public static List<EdgeLayout.End> of(TypeLayout type) {
    return type.edge() == null ? List.of() : type.edge().ends();
  }

  /** The enforced ends at which a node of this type can stand, one for each of its counters. */
  public static List<Incidence> at(Layout layout, TypeLayout node) {
    Map<String, Incidence> byCounter = new LinkedHashMap<>();
    for (TypeLayout edge : layout.types()) {
      for (EdgeLayout.End end : of(edge)) {
        if (end.counter() != null && end.node().equals(node.name())) {
          byCounter.putIfAbsent(end.counter(), new Incidence(edge, end, end.counter()));
        }
      }
    }
    return List.copyOf(byCounter.values());
  }

  /** The id of the node at one end of an edge. */
  public static Map<String, AttributeValue> nodeId(
      Schema schema, EdgeLayout.End end, Map<String, AttributeValue> edge) {
    return renamed(edge, end.attributes(), schema.binding(end.node()).type().id());
  }

  public static RowKey nodeKey(
      Schema schema, EdgeLayout.End end, Map<String, AttributeValue> edge) {
    return schema.binding(end.node()).rowKeyOf(nodeId(schema, end, edge));
  }

  /** A node's id, under the names that an edge has for it at one end. */
  public static Map<String, AttributeValue> asEnd(
      Schema schema, EdgeLayout.End end, Map<String, AttributeValue> node) {
    return renamed(node, schema.binding(end.node()).type().id(), end.attributes());
  }

  /** An edge from another program, or from before it was enforced, is counted once we write it. */
  public static boolean isCounted(TypeLayout type, Map<String, AttributeValue> mainRow) {
    Stamp stamp = Binding.stampOf(mainRow);
    return stamp != null && type.edge() != null && stamp.revision() >= type.edge().countedSince();
  }

  private static Map<String, AttributeValue> renamed(
      Map<String, AttributeValue> value, List<String> from, List<String> to) {
    Map<String, AttributeValue> renamed = new HashMap<>();
    for (int i = 0; i < from.size(); i++) {
      AttributeValue attribute = value.get(from.get(i));
      if (attribute == null) {
        throw new UnreadableItemException("A row lacks its id attribute " + from.get(i));
      }
      renamed.put(to.get(i), attribute);
    }
    return renamed;
  }
}
