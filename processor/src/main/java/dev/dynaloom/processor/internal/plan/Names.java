package dev.dynaloom.processor.internal.plan;

import dev.dynaloom.processor.internal.model.AggregateRule;
import dev.dynaloom.processor.internal.model.EdgeShape.Role;
import dev.dynaloom.processor.internal.model.ItemType;
import dev.dynaloom.processor.internal.model.UniqueRule;
import java.util.Locale;

/** The names of patterns, and of the kinds of row. The kinds are stored, so they never change. */
final class Names {
  private Names() {}

  static String pattern(ItemType item, String name) {
    return item.typeName() + "." + name;
  }

  /** {@code Meeting.from}, {@code Meeting.fromVia}. */
  static String listing(ItemType edge, Role... ends) {
    StringBuilder name = new StringBuilder();
    for (Role end : ends) {
      name.append(name.isEmpty() ? label(end) : capitalised(label(end)));
    }
    return pattern(edge, name.toString());
  }

  static String withEdges(ItemType node) {
    return pattern(node, "withEdges");
  }

  /** Both the pattern and its kind of row. */
  static String history(ItemType item) {
    return pattern(item, "history");
  }

  static String guard(ItemType item, UniqueRule rule) {
    return pattern(item, "unique." + rule.field().attribute());
  }

  static String lookup(ItemType item, String label) {
    return pattern(item, "lookup." + label);
  }

  static String aggregate(ItemType item, AggregateRule rule) {
    return pattern(item, "aggregate." + rule.name());
  }

  static String label(Role end) {
    return end.name().toLowerCase(Locale.ROOT);
  }

  static String capitalised(String name) {
    return name.substring(0, 1).toUpperCase(Locale.ROOT) + name.substring(1);
  }
}
