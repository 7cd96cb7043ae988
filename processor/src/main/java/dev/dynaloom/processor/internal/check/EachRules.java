package dev.dynaloom.processor.internal.check;

import dev.dynaloom.processor.internal.diagnostic.Diagnostics;
import dev.dynaloom.processor.internal.model.AggregateRule;
import dev.dynaloom.processor.internal.model.CollectionPattern;
import dev.dynaloom.processor.internal.model.ItemType;
import dev.dynaloom.processor.internal.model.Location;
import dev.dynaloom.processor.internal.model.Part;
import dev.dynaloom.processor.internal.model.QueryPattern;
import dev.dynaloom.processor.internal.model.TableModel;
import java.util.List;
import java.util.stream.Stream;

/**
 * Where {@code each(set)} may stand: once, in the {@code by} of a pattern that returns a record.
 */
record EachRules(TableModel model, Diagnostics diagnostics) {
  void check() {
    for (ItemType item : model.items()) {
      item.patterns().forEach(this::check);
      for (AggregateRule rule : item.aggregates()) {
        refuse(
            rule.by(),
            "aggregate '" + rule.name() + "'",
            rule.location(),
            "an item is counted in one group. Make each member an item or an edge");
      }
    }
    for (CollectionPattern collection : model.collections()) {
      for (CollectionPattern.Member member : collection.members()) {
        refuse(
            Stream.concat(member.by().stream(), member.sortBy().stream()).toList(),
            "collection '" + collection.name() + "'",
            member.location(),
            "a collection holds an item once. Use an @AccessPattern");
      }
    }
  }

  private void check(QueryPattern pattern) {
    String user = "pattern '" + pattern.name() + "'";
    refuse(
        pattern.sortBy(),
        user,
        pattern.location(),
        "a set has no one place in an order. Move the part to 'by'");
    List<Part> sets = pattern.by().stream().filter(part -> part.has(Part.Function.EACH)).toList();
    String reason = null;
    if (sets.size() > 1) {
      reason = "two sets would need a row for each pair of members. Declare a pattern for each";
    } else if (sets.stream().anyMatch(part -> part.has(Part.Function.PREFIX))) {
      reason = "a row holds its member only in its key, so that must be whole. Remove prefix";
    } else if (pattern.scan() || pattern.local() || pattern.ownIndex() || pattern.index() != null) {
      reason = "each member has a row in the table, so there is no scan or index to choose";
    } else if (pattern.returns() == null) {
      reason =
          "the row of every member repeats the fields. Name a record with the few that are needed in 'returns'";
    }
    if (reason != null) {
      refuse(sets, user, pattern.location(), reason);
    }
  }

  private void refuse(List<Part> parts, String user, Location location, String reason) {
    parts.stream()
        .filter(part -> part.has(Part.Function.EACH))
        .findFirst()
        .ifPresent(
            part -> diagnostics.report(CheckProblem.MISPLACED_PART, location, part, user, reason));
  }
}
