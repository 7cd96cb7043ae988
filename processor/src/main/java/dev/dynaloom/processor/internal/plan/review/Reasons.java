package dev.dynaloom.processor.internal.plan.review;

import dev.dynaloom.internal.key.KeyPart;
import dev.dynaloom.internal.layout.Layout;
import dev.dynaloom.internal.layout.RowLayout;
import dev.dynaloom.processor.internal.model.AggregateRule;
import dev.dynaloom.processor.internal.model.ItemType;
import dev.dynaloom.processor.internal.model.Location;
import dev.dynaloom.processor.internal.model.QueryPattern;
import dev.dynaloom.processor.internal.model.UniqueRule;
import dev.dynaloom.processor.internal.naming.GeneratedNames;
import dev.dynaloom.processor.internal.plan.Access;
import dev.dynaloom.processor.internal.plan.LayoutNames;
import dev.dynaloom.processor.internal.plan.assemble.PatternLayouts;
import dev.dynaloom.processor.internal.plan.derive.KeyDesign;
import dev.dynaloom.processor.internal.plan.draft.CollectionDraft;
import dev.dynaloom.processor.internal.plan.draft.TypeDraft;
import dev.dynaloom.processor.internal.plan.key.Key;
import dev.dynaloom.processor.internal.plan.key.Need;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Says why each access is where it is. It looks only at the finished design, so that the words do
 * not depend on whether the keys were just chosen or came from the lock.
 */
public final class Reasons {
  private static final String NO_INDEX = ", so it needs no index.";

  private final KeyDesign design;
  private final Layout layout;
  private final List<Access> accesses = new ArrayList<>();

  private Reasons(KeyDesign design, Layout layout) {
    this.design = design;
    this.layout = layout;
  }

  public static List<Access> accesses(KeyDesign design, Layout layout) {
    Reasons reasons = new Reasons(design, layout);
    design.drafts().forEach(reasons::addType);
    design.collections().forEach(reasons::addCollection);
    return reasons.accesses;
  }

  private void addType(TypeDraft draft) {
    ItemType item = draft.item;
    Location location = item.location();
    add(
        item,
        LayoutNames.get(item),
        Access.Kind.GET,
        item.typeName(),
        "The table's keys are made of the id.",
        location);
    addUniques(item);
    draft.needs.stream().filter(need -> !need.isMembership()).forEach(need -> addNeed(draft, need));
    addScans(item);
    if (design.nodes().containsKey(draft)) {
      add(
          item,
          LayoutNames.withEdges(item),
          Access.Kind.NODE_WITH_EDGES,
          null,
          "Links are stored in their node's partition" + NO_INDEX,
          location);
    }
    if (item.retention().keepsHistory()) {
      add(
          item,
          LayoutNames.history(item),
          Access.Kind.HISTORY,
          null,
          "The versions of one value have a partition of their own, in order of their number.",
          location);
    }
    addAggregates(item);
  }

  private void addUniques(ItemType item) {
    for (UniqueRule rule : item.uniques()) {
      add(
          item,
          LayoutNames.pattern(item, GeneratedNames.getBy(rule)),
          Access.Kind.UNIQUE,
          LayoutNames.guard(item, rule),
          "The guard that keeps " + rule.field() + " unique holds its owner's key" + NO_INDEX,
          rule.location());
    }
  }

  private void addScans(ItemType item) {
    for (QueryPattern pattern : item.patterns()) {
      if (pattern.scan()) {
        add(
            item,
            LayoutNames.pattern(item, pattern.name()),
            Access.Kind.PATTERN,
            null,
            "It is declared as a scan, which reads the whole table.",
            pattern.location());
      }
    }
  }

  private void addAggregates(ItemType item) {
    for (AggregateRule rule : item.aggregates()) {
      add(
          item,
          LayoutNames.pattern(item, rule.name()),
          Access.Kind.AGGREGATE,
          LayoutNames.aggregate(item, rule),
          "Each group has one row, which is kept from the table's stream.",
          rule.location());
      for (QueryPattern pattern : rule.patterns()) {
        String name = LayoutNames.pattern(item, pattern.name());
        add(
            item,
            name,
            Access.Kind.GROUPS,
            LayoutNames.aggregate(item, rule),
            "Each group has a partition of the table to itself, so the stream's consumer also gives it keys in the global index "
                + layout.pattern(name).index()
                + ".",
            pattern.location());
      }
    }
  }

  private void add(
      ItemType item,
      String name,
      Access.Kind kind,
      @Nullable String row,
      String reason,
      Location location) {
    accesses.add(new Access(name, kind, item.typeName(), row, reason, List.of(), null, location));
  }

  private void addNeed(TypeDraft draft, Need need) {
    Key key = draft.keyOf(need);
    Key passedOver = draft.passedOver.get(need);
    accesses.add(
        new Access(
            need.name(),
            need.kind,
            draft.item.typeName(),
            null,
            place(draft, need, key)
                + sharing(draft.servedBy(key), need)
                + alternatives(draft, key)
                + details(need, key),
            List.of(),
            passedOver == null ? null : PatternLayouts.plainQuery(need, passedOver),
            need.location));
  }

  private String place(TypeDraft draft, Need need, Key key) {
    if (key.handMade()) {
      return "The hand-made keys of "
          + Objects.requireNonNullElse(key.index(), "the table")
          + " serve it.";
    }
    if (need.isRanking) {
      return "Only a number that is the sort key itself can follow a total" + fallback(need, key);
    }
    if (design.indexes().givesOwnIndex(need)) {
      return "It asks for an index of its own" + fallback(need, key);
    }
    if (key.isOptional()) {
      return obstacle(draft, need).orElse("The table's keys are laid out for another purpose")
          + fallback(need, key);
    }
    if (key.role() == RowLayout.Role.MIRROR) {
      return "A mirror row stores each link under these keys" + NO_INDEX;
    }
    return draft.item.edge() == null
        ? "All its parts belong to the id, so the table's own keys serve it."
        : "Each link's own row has these keys" + NO_INDEX;
  }

  private static String fallback(Need need, Key key) {
    return switch (need.fallback()) {
      case GLOBAL -> ", so it is in the global index " + key.index() + ".";
      case LOCAL -> ", so it is in the local index " + key.index() + ", as declared.";
      case LOOKUP ->
          key.placement().each() != null
              ? ", and an index holds an item only once, so each member of the set has a lookup row."
              : ", and it must be strongly consistent, so each item has a lookup row.";
      case TABLE -> throw new AssertionError("The table is no fallback");
    };
  }

  /** Why the table's own keys do not serve the need, if the reason lies with this type. */
  private Optional<String> obstacle(TypeDraft draft, Need need) {
    String type = draft.item.typeName();
    if (need.kind == Access.Kind.LISTING && draft.item.tableKeys().isEmpty()) {
      return Optional.of("The edge is not mirrored");
    }
    for (KeyPart.Field part : need.parts()) {
      if (!draft.isId(part)) {
        return Optional.of(
            "The table's keys hold only the id, and "
                + part.attribute()
                + " is not in that of "
                + type);
      }
    }
    if (!need.coverage.isAll()) {
      return Optional.of("It covers only some items of " + type + ", and the table holds them all");
    }
    if (draft.item.tableKeys().isPresent()) {
      return Optional.of("No hand-made key of " + type + " serves it");
    }
    if (design.model().isNode(draft.item) || draft.item.edge() != null) {
      return Optional.of(
          "The table keeps " + type + " in a partition that is for one node and its links");
    }
    return draft.servedBy(Objects.requireNonNull(draft.main())).stream()
        .filter(other -> !other.name().equals(need.name()))
        .findFirst()
        .map(
            other ->
                "The table's keys of "
                    + type
                    + " serve "
                    + other.name()
                    + ", which it cannot share");
  }

  private static String sharing(List<Need> group, Need need) {
    List<String> others =
        group.stream().map(Need::name).filter(name -> !name.equals(need.name())).toList();
    return others.isEmpty() ? "" : " It shares its keys with " + String.join(", ", others) + ".";
  }

  private static String alternatives(TypeDraft draft, Key key) {
    List<String> others =
        draft.needs.stream()
            .filter(
                other ->
                    key.index() != null
                        && key.index().equals(draft.keyOf(other).index())
                        && !key.equals(draft.keyOf(other)))
            .map(Need::name)
            .distinct()
            .toList();
    return others.isEmpty()
        ? ""
        : " No item is also in " + String.join(" or ", others) + ", so one index serves them.";
  }

  private static String details(Need need, Key key) {
    String sparse =
        need.coverage.isAll()
            ? ""
            : " The keys exist only where " + need.coverage.beyond(Set.of()) + ".";
    return sparse
        + (key.shards() == 1
            ? ""
            : " Writes are spread over " + key.shards() + " shards, which a query merges.");
  }

  private void addCollection(CollectionDraft collection) {
    Key key = collection.firstKey();
    String reason;
    if (key.handMade()) {
      reason = place(collection.members.get(0).draft(), collection.first(), key);
    } else if (key.isOptional()) {
      reason =
          collection.members.stream()
                  .flatMap(member -> obstacle(member.draft(), member.need()).stream())
                  .findFirst()
                  .orElse("The members' keys in the table are laid out for another purpose")
              + fallback(collection.first(), key);
    } else {
      reason =
          "Its parts belong to every member's id, so the members share a partition of the table.";
    }
    if (design.spanOf(collection.match()) != null) {
      reason +=
          " It reads "
              + (collection.isBackwards() ? "backwards" : "onwards")
              + " from its parent, which leaves the other side to another collection.";
    }
    accesses.add(
        new Access(
            collection.name(),
            Access.Kind.COLLECTION,
            null,
            null,
            reason,
            List.of(),
            null,
            collection.declared.location()));
  }
}
