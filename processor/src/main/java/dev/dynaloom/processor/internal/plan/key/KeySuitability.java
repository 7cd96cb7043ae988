package dev.dynaloom.processor.internal.plan.key;

import dev.dynaloom.internal.key.Encoding;
import dev.dynaloom.internal.key.KeyPart;
import dev.dynaloom.internal.layout.IndexLayout;
import dev.dynaloom.internal.layout.RowLayout;
import dev.dynaloom.internal.layout.Tenants;
import dev.dynaloom.internal.layout.When;
import dev.dynaloom.processor.internal.model.EdgeShape;
import dev.dynaloom.processor.internal.model.Field;
import dev.dynaloom.processor.internal.model.ItemType;
import dev.dynaloom.processor.internal.plan.Access;
import dev.dynaloom.processor.internal.plan.Exclusion;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** Tells whether keys that already exist can serve a need. */
public final class KeySuitability {
  private KeySuitability() {}

  public static boolean serves(Key key, Need need, Indexes indexes) {
    return obstacle(key, need, indexes).isEmpty() && sorts(key, need);
  }

  /** Returns why the key cannot find the need's values, in whatever order, if it cannot. */
  public static Optional<String> obstacle(Key key, Need need, Indexes indexes) {
    IndexLayout index = indexes.get(key.index());
    if (!isAllowed(key, index, need)) {
      return Optional.of(
          need.fallback() == Slot.Kind.GLOBAL
              ? "only a consistent or local pattern may use these keys"
              : "a global index is neither local nor strongly consistent");
    }
    if (!Collections.disjoint(
        key.placement().inputs(), KeyFields.attributes(need.item.sources()))) {
      return Optional.of("it is made of a field that an upgrade replaces");
    }
    if (key.shards() != need.options.shards()) {
      return Optional.of("its partition key does not have " + need.options.shards() + " shards");
    }
    return reach(key, need, indexes)
        .or(() -> membership(key, need))
        .or(() -> content(key, index, need));
  }

  /**
   * Whether the key finds each of the need's values once and in order, so that it can answer until
   * better keys are complete. It may have other shards, hold more values, and hold less of each.
   *
   * @param when the key's condition
   */
  public static boolean canStandIn(Key key, When when, Need need, Indexes indexes) {
    return need.isRanking == indexes.isRanking(key.index())
        && reach(key, need, indexes).isEmpty()
        && sorts(key, need)
        && absence(key, need).isEmpty()
        && Exclusion.implies(need.coverage.beyond(key.placement().inputs()), when);
  }

  /** Whether the key puts values of a tenant's type among other tenants'. */
  public static boolean crossesTenants(Key key, ItemType item) {
    return item.tenant() != null
        && Tenants.prefixOf(item.tenant().attribute(), key.placement().partition()) == null;
  }

  private static Optional<String> reach(Key key, Need need, Indexes indexes) {
    if (!need.crossesTenants() && crossesTenants(key, need.item)) {
      return Optional.of("its partition key does not begin with the tenant");
    }
    KeyPart.Field each = key.placement().each();
    if (each != null && !need.bound().contains(each.name())) {
      return Optional.of("it has a row for " + each.source() + ", which is not in by");
    }
    EdgeShape edge = need.item.edge();
    if (edge != null
        && edge.symmetric()
        && need.kind != Access.Kind.LISTING
        && key.role() == RowLayout.Role.MAIN
        && indexes.takesCopies(key.index(), need.item)) {
      return Optional.of(
          "both rows of a symmetric link have these keys, so each link would be found twice");
    }
    return binding(key, need);
  }

  /**
   * Whether the need's {@code sortBy} parts come next in the sort key, once {@code by} is bound.
   */
  public static boolean sorts(Key key, Need need) {
    List<KeyPart.Field> fields = key.sortFields();
    int next = boundLength(key, need);
    for (KeyPart.Field wanted : need.sortBy) {
      if (next == fields.size()
          || !fields.get(next).name().equals(wanted.name())
          || !fields.get(next).modifiers().equals(wanted.modifiers())
          || !keepsOrder(key, fields.get(next))) {
        return false;
      }
      next++;
    }
    return true;
  }

  /** Whether the partition key is made of exactly the need's {@code by}. */
  public static boolean fillsPartition(Key key, Need need) {
    return Set.copyOf(KeyFields.names(key.partitionFields())).equals(need.bound());
  }

  private static boolean isAllowed(Key key, IndexLayout index, Need need) {
    return switch (index.kind()) {
      case TABLE -> key.role() != RowLayout.Role.LOOKUP || need.fallback() == Slot.Kind.LOOKUP;
      case LOCAL -> key.handMade() || need.fallback() == Slot.Kind.LOCAL;
      case GLOBAL -> need.fallback() == Slot.Kind.GLOBAL;
    };
  }

  private static Optional<String> binding(Key key, Need need) {
    Set<String> unused = new TreeSet<>(need.bound());
    for (KeyPart.Field field : key.partitionFields()) {
      if (!need.bound().contains(field.name())) {
        return Optional.of("its partition key needs " + field.name() + ", which is not in by");
      }
      unused.remove(field.name());
    }
    KeyFields.names(key.sortFields().subList(0, boundLength(key, need))).forEach(unused::remove);
    return unused.stream()
        .findFirst()
        .map(name -> name + " is neither in its partition key nor at the start of its sort key");
  }

  private static Optional<String> absence(Key key, Need need) {
    for (String input : key.placement().inputs()) {
      boolean required = KeyFields.field(need.item, input).map(Field::required).orElse(false);
      if (!required && !need.coverage.requires(input)) {
        return Optional.of(
            "it leaves out items without " + input + "; say when = \"" + input + " is present\"");
      }
    }
    return Optional.empty();
  }

  private static Optional<String> membership(Key key, Need need) {
    When wanted = need.coverage.beyond(key.placement().inputs());
    return absence(key, need)
        .or(
            () ->
                wanted.toString().equals(key.when())
                    ? Optional.empty()
                    : Optional.of("it also holds items for which '" + wanted + "' is false"));
  }

  private static Optional<String> content(Key key, IndexLayout index, Need need) {
    if (!key.only().isEmpty()) {
      return need.isNarrow() && key.only().containsAll(need.readsInLookup())
          ? Optional.empty()
          : Optional.of("its rows do not hold every attribute");
    }
    Set<String> missing = Indexes.unprojected(index, need);
    return KeyFields.attributes(need.item.ids()).stream()
        .filter(missing::contains)
        .map(id -> "it does not project " + id + ", which every result needs; use another index")
        .findFirst()
        .or(
            () ->
                missing.stream()
                    .findFirst()
                    .map(
                        name ->
                            "it does not project " + name + "; name a smaller record in returns"));
  }

  private static int boundLength(Key key, Need need) {
    return (int) key.sortFields().stream().takeWhile(f -> need.bound().contains(f.name())).count();
  }

  /** The order of hand-made keys is for the prover to judge. */
  private static boolean keepsOrder(Key key, KeyPart.Field field) {
    if (field.encoding() != Encoding.NATURAL) {
      return true;
    }
    // Only numbers have a sorted form of their own; the rest just need the separator after them.
    List<KeyPart> parts = key.placement().sort().get(0).parts();
    return !field.type().isNumber() && !parts.get(parts.size() - 1).equals(field);
  }
}
