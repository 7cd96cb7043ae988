package dev.dynaloom.processor.internal.plan;

import dev.dynaloom.processor.internal.model.AggregateRule;
import dev.dynaloom.processor.internal.model.EdgeShape.Role;
import dev.dynaloom.processor.internal.model.ItemType;
import dev.dynaloom.processor.internal.model.UniqueRule;
import dev.dynaloom.processor.internal.naming.GeneratedNames;
import java.util.Comparator;

/** The names of patterns, and of the kinds of row. The kinds are stored, so they never change. */
public final class LayoutNames {
  /** Puts {@code GSI2} before {@code GSI10}. */
  public static final Comparator<String> NUMBERED =
      Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder());

  private LayoutNames() {}

  public static String get(ItemType item) {
    return pattern(item, "get");
  }

  /** The kind of a link's row at one of its ends. */
  public static String edgeRow(ItemType edge, Role near, boolean viaFirst) {
    if (near == Role.FROM) {
      return viaFirst ? pattern(edge, "via") : edge.typeName();
    }
    return pattern(edge, viaFirst ? "mirror.via" : "mirror");
  }

  public static String pattern(ItemType item, String name) {
    return item.typeName() + "." + name;
  }

  /** {@code Meeting.from}, {@code Meeting.fromVia}. */
  public static String listing(ItemType edge, Role... ends) {
    return pattern(edge, listingLabel(ends));
  }

  public static String listingLabel(Role... ends) {
    return ends[0].label() + (ends.length == 1 ? "" : GeneratedNames.capitalised(ends[1].label()));
  }

  public static String withEdges(ItemType node) {
    return pattern(node, "withEdges");
  }

  /** Both the pattern and its kind of row. */
  public static String history(ItemType item) {
    return pattern(item, "history");
  }

  public static String guard(ItemType item, UniqueRule rule) {
    return pattern(item, "unique." + rule.field().attribute());
  }

  public static String lookup(ItemType item, String label) {
    return pattern(item, "lookup." + label);
  }

  public static String aggregate(ItemType item, AggregateRule rule) {
    return pattern(item, "aggregate." + rule.name());
  }
}
