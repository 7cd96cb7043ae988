package dev.dynaloom.processor.internal.plan;

import dev.dynaloom.processor.internal.plan.Sketch.Ask;
import dev.dynaloom.processor.internal.plan.Sketch.Column;
import dev.dynaloom.processor.internal.plan.Sketch.Group;
import dev.dynaloom.processor.internal.plan.Sketch.Item;
import dev.dynaloom.processor.internal.plan.Sketch.Term;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;

/** Other versions of a random model. */
final class Variations {
  private static final Term ORG = new Term(Sketch.TENANT, null);

  private Variations() {}

  /** Gives a tenant to most entities, and to their edges. Some patterns and edges then cross. */
  static Sketch withTenants(Sketch sketch, Random random) {
    Set<String> owned = new HashSet<>();
    List<Item> types = new ArrayList<>();
    for (Item type : sketch.types()) {
      boolean hasTenant =
          random.nextInt(4) > 0
              || (type.link() != null && !Collections.disjoint(owned, type.link().nodes()));
      if (hasTenant) {
        owned.add(type.name());
      }
      types.add(hasTenant ? withTenant(type, random) : type);
    }
    List<Group> groups = new ArrayList<>();
    for (Group group : sketch.collections()) {
      Map<String, Ask> members = new LinkedHashMap<>(group.members());
      if (members.keySet().stream().anyMatch(owned::contains)) {
        members.keySet().retainAll(owned);
        members.replaceAll((type, ask) -> inTenant(ask));
      }
      groups.add(new Group(group.name(), group.consistent(), members));
    }
    return new Sketch(sketch.name(), sketch.separator(), sketch.enhancedClient(), types, groups);
  }

  /**
   * An earlier version whose keys can answer every pattern: with other shards, more items, less of
   * each.
   */
  static Sketch answerableBy(Sketch sketch, Random random) {
    return new Sketch(
        sketch.name(),
        sketch.separator(),
        sketch.enhancedClient(),
        sketch.types().stream()
            .map(
                type ->
                    type.withPatterns(
                        type.patterns().stream().map(ask -> loosened(ask, random)).toList()))
            .toList(),
        sketch.collections());
  }

  private static Ask loosened(Ask ask, Random random) {
    if (ask.options().contains("local = true")) {
      return ask;
    }
    Set<String> options = new HashSet<>(ask.options());
    if (random.nextBoolean() && !options.removeIf(option -> option.startsWith("shards"))) {
      options.add("shards = 4");
    }
    if (random.nextBoolean()) {
      options.add("returns");
    }
    if (random.nextInt(4) == 0) {
      options.add("consistent = true");
    }
    List<String> when =
        ask.when().stream()
            .filter(clause -> !clause.startsWith("state") || random.nextInt(3) == 0)
            .toList();
    return new Ask(ask.name(), ask.by(), ask.sortBy(), when, options);
  }

  private static Item withTenant(Item type, Random random) {
    return new Item(
        type.name(),
        after(new Column(Sketch.TENANT, "String", false, "@TenantField"), type.columns()),
        after(Sketch.TENANT, type.ids()),
        type.link(),
        type.patterns().stream()
            .map(
                ask ->
                    ask.options().contains("local = true") || random.nextInt(4) > 0
                        ? inTenant(ask)
                        : acrossTenants(ask))
            .toList());
  }

  private static Ask inTenant(Ask ask) {
    return new Ask(ask.name(), after(ORG, ask.by()), ask.sortBy(), ask.when(), ask.options());
  }

  private static Ask acrossTenants(Ask ask) {
    Set<String> options = new HashSet<>(ask.options());
    options.add("acrossTenants = true");
    return new Ask(ask.name(), ask.by(), ask.sortBy(), ask.when(), options);
  }

  private static <T> List<T> after(T first, List<T> rest) {
    return Stream.concat(Stream.of(first), rest.stream()).toList();
  }
}
