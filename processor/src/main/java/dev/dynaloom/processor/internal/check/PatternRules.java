package dev.dynaloom.processor.internal.check;

import dev.dynaloom.processor.internal.diagnostic.Diagnostics;
import dev.dynaloom.processor.internal.model.AggregateRule;
import dev.dynaloom.processor.internal.model.CollectionPattern;
import dev.dynaloom.processor.internal.model.DeclaredIndex;
import dev.dynaloom.processor.internal.model.Field;
import dev.dynaloom.processor.internal.model.ItemType;
import dev.dynaloom.processor.internal.model.Location;
import dev.dynaloom.processor.internal.model.Part;
import dev.dynaloom.processor.internal.model.QueryPattern;
import dev.dynaloom.processor.internal.model.Scalar;
import dev.dynaloom.processor.internal.model.TableModel;
import dev.dynaloom.processor.internal.model.WhenClauses;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Access patterns and item collections. */
record PatternRules(TableModel model, Diagnostics diagnostics) {
  /** Leaves a fifth of a sort key for its label, its other parts and the id. */
  private static final int MAX_PREFIXES = 200;

  void check() {
    for (ItemType item : model.items()) {
      for (QueryPattern pattern : item.patterns()) {
        checkSelection(
            item,
            pattern.name(),
            pattern.by(),
            pattern.sortBy(),
            pattern.when(),
            pattern.scan(),
            pattern.location());
        checkStepsDiffer(pattern);
        whyOptionsConflict(pattern)
            .ifPresent(reason -> contradiction(pattern.name(), pattern.location(), reason));
      }
      item.aggregates()
          .forEach(rule -> rule.patterns().forEach(pattern -> checkGroups(item, rule, pattern)));
    }
    for (CollectionPattern collection : model.collections()) {
      for (CollectionPattern.Member member : collection.members()) {
        ItemType item = model.find(member.item()).orElse(null);
        if (item != null) {
          checkSelection(
              item,
              collection.name(),
              member.by(),
              member.sortBy(),
              member.when(),
              /* isScan= */ false,
              member.location());
        }
      }
      checkMembersAgree(collection);
    }
  }

  private void checkGroups(ItemType item, AggregateRule rule, QueryPattern pattern) {
    // Every group has all its parts, whatever an item may lack.
    WhenClauses present =
        new WhenClauses(
            rule.by().stream()
                .map(
                    part ->
                        new WhenClauses.Clause(
                            part.field(), WhenClauses.Operator.PRESENT, List.of()))
                .toList());
    checkSelection(
        item,
        pattern.name(),
        pattern.by(),
        pattern.sortBy(),
        present,
        pattern.scan(),
        pattern.location());
    checkStepsDiffer(pattern);
    if (pattern.shards() < 1 || (pattern.shards() > 1 && rule.by().isEmpty())) {
      contradiction(
          pattern.name(),
          pattern.location(),
          "it needs at least one shard, and a single group has just one");
    }
    for (Part part : Stream.concat(pattern.by().stream(), pattern.sortBy().stream()).toList()) {
      String reason = null;
      if (AggregateRule.isFigure(part.field())) {
        reason = pattern.by().contains(part) ? "a figure can only be in 'sortBy'" : null;
      } else if (part.has(Part.Function.PREFIX) || part.has(Part.Function.EACH)) {
        reason = "a group's keys hold its parts whole. Write " + part.field();
      } else if (!rule.decides(part)) {
        reason =
            "the items of one group can differ in that. Use one of "
                + rule.by()
                + ", a wider bucket of its time, count or sum(x)";
      }
      if (reason != null) {
        diagnostics.report(
            CheckProblem.NOT_OF_A_GROUP,
            pattern.location(),
            pattern.name(),
            rule.name(),
            part,
            reason);
      }
    }
  }

  private void checkSelection(
      ItemType item,
      String name,
      List<Part> by,
      List<Part> sortBy,
      @Nullable WhenClauses when,
      boolean isScan,
      Location location) {
    KeyParts keyParts = new KeyParts(item, diagnostics);
    String user = "pattern '" + name + "'";
    List<Part> parts = Stream.concat(by.stream(), sortBy.stream()).toList();
    Set<Part> seen = new HashSet<>();
    for (Part part : parts) {
      if (isScan) {
        keyParts.checkComparable(part, user, location);
      } else {
        keyParts.check(part, user, location);
      }
      if (seen.contains(Part.of(part.field())) || !seen.add(part.asked())) {
        contradiction(name, location, "an earlier part already fixes " + part + ". Remove one");
      }
    }
    by.forEach(part -> keyParts.checkUnordered(part, user, location));
    long prefixes = parts.stream().mapToLong(Part::prefix).sum();
    if (prefixes > MAX_PREFIXES) {
      diagnostics.report(CheckProblem.LONG_PREFIXES, location, name, prefixes, MAX_PREFIXES);
    }
    for (Part part : sortBy) {
      Field field = part.field();
      if (!field.required()
          && !item.isTotal(field)
          && (when == null || !when.requires(field))
          && by.stream().noneMatch(other -> other.field().equals(field))) {
        diagnostics.report(CheckProblem.HIDDEN_ITEMS, location, name, field);
      }
      if (field.type().storesScalar(scalar -> scalar == Scalar.ZONE_OFFSET)) {
        diagnostics.report(
            CheckProblem.NOT_A_KEY_TYPE,
            location,
            field,
            field.type().javaType(),
            "sorted by",
            "Store its total seconds");
      }
    }
    for (WhenClauses.Clause clause :
        when == null ? List.<WhenClauses.Clause>of() : when.clauses()) {
      keyParts.checkNotOneSided(clause.field(), user, location);
      if (clause.operator() == WhenClauses.Operator.ABSENT
          && by.stream().anyMatch(part -> part.field().equals(clause.field().member()))) {
        contradiction(
            name,
            location,
            "it asks for a value of '" + clause.field() + "', which 'when' says is absent");
      }
    }
  }

  /** A step under {@code ignoreCase} is named after its field, as the field's own step would be. */
  private void checkStepsDiffer(QueryPattern pattern) {
    Set<Field> folded = new HashSet<>();
    for (Part part : pattern.sortBy()) {
      if (part.has(Part.Function.IGNORE_CASE)) {
        folded.add(part.field());
      } else if (folded.contains(part.field())) {
        diagnostics.report(
            CheckProblem.MISPLACED_PART,
            pattern.location(),
            part,
            "pattern '" + pattern.name() + "'",
            "its query would have two steps called " + part.field() + ". Remove one");
      }
    }
  }

  private Optional<String> whyOptionsConflict(QueryPattern pattern) {
    boolean sharded = pattern.shards() > 1;
    String index = pattern.index();
    String reason = null;
    if (pattern.shards() < 1) {
      reason = "it needs at least one shard";
    } else if (pattern.scan()
        && (!pattern.sortBy().isEmpty() || sharded || pattern.local() || index != null)) {
      reason = "a scan has no order, shards or index. Remove 'scan', or those options";
    } else if (pattern.local() && sharded) {
      reason = "a local index shares the table's partitions, so it cannot be sharded";
    } else if (index != null && sharded) {
      reason = "hand-made keys have no shards. Remove 'shards' or 'index'";
    } else if (index != null
        && (pattern.consistent() || pattern.local())
        && model.schema().index(index).filter(DeclaredIndex::local).isEmpty()) {
      reason = "index " + index + " is global, so it is neither local nor strongly consistent";
    }
    return Optional.ofNullable(reason);
  }

  private void checkMembersAgree(CollectionPattern collection) {
    Consumer<String> refuse =
        reason ->
            diagnostics.report(
                CheckProblem.MEMBERS_DIFFER, collection.location(), collection.name(), reason);
    CollectionPattern.Member first = collection.members().get(0);
    for (CollectionPattern.Member member : collection.members()) {
      for (int i = 0; i < first.by().size(); i++) {
        Part expected = first.by().get(i);
        Part found = member.by().get(i);
        if (!expected.calls().equals(found.calls())
            || !expected.field().type().matches(found.field().type())) {
          refuse.accept(
              describe(first, expected)
                  + ", but "
                  + describe(member, found)
                  + (expected.calls().equals(found.calls())
                      ? ". Give them one type"
                      : ". Write the same functions around both"));
        } else if (isTtl(first, expected) != isTtl(member, found)) {
          refuse.accept(
              "only one of "
                  + expected
                  + " in "
                  + first.item()
                  + " and "
                  + found
                  + " in "
                  + member.item()
                  + " is a @Ttl, which is stored as a number of seconds. Use other fields");
        }
      }
    }
  }

  private boolean isTtl(CollectionPattern.Member member, Part part) {
    return model.find(member.item()).map(ItemType::ttl).equals(Optional.of(part.field()));
  }

  private static String describe(CollectionPattern.Member member, Part part) {
    return part + " in " + member.item() + " is " + part.field().type().javaType();
  }

  private void contradiction(String name, Location location, String reason) {
    diagnostics.report(CheckProblem.BAD_PATTERN, location, name, reason);
  }
}
