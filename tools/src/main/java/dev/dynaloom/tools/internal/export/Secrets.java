package dev.dynaloom.tools.internal.export;

import dev.dynaloom.internal.layout.IndexLayout;
import dev.dynaloom.internal.layout.Layout;
import dev.dynaloom.internal.layout.RowLayout;
import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.internal.layout.TypedAttribute;
import dev.dynaloom.internal.layout.UpgradeLayout;
import dev.dynaloom.internal.rows.Bookkeeping;
import dev.dynaloom.internal.rows.UpgradeReads;
import dev.dynaloom.processor.internal.model.Field;
import dev.dynaloom.processor.internal.model.ItemType;
import dev.dynaloom.processor.internal.plan.Access;
import dev.dynaloom.tools.internal.cost.Capacity;
import dev.dynaloom.tools.internal.design.DesignUnderLoad;
import dev.dynaloom.tools.internal.operation.ApiOperation;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The attributes that one role may not read, and where in the table they are. */
final class Secrets {
  private final DesignUnderLoad design;
  private final Layout layout;
  private final String role;

  Secrets(DesignUnderLoad design, String role) {
    this.design = design;
    this.layout = design.layout();
    this.role = role;
  }

  /** The hidden attributes that come back when a request under this grant names none. */
  Set<String> within(Grant grant) {
    Set<String> found = inRowsReached(grant);
    found.removeIf(name -> !Capacity.projects(layout, layout.index(grant.index()), name));
    return found;
  }

  /**
   * Those that a local index does not hold, but fetches from the table if a query asks for them.
   */
  Set<String> fetchedThrough(Grant grant) {
    if (layout.index(grant.index()).kind() != IndexLayout.Kind.LOCAL) {
      return Set.of();
    }
    Set<String> found = inRowsReached(grant);
    found.removeAll(within(grant));
    return found;
  }

  /**
   * The attributes that the operation asks for when it is called through the role's view of its
   * type, or null if there is no such call.
   */
  @Nullable List<String> askedFor(ApiOperation operation) {
    boolean inView =
        operation.access() == null
            ? operation.kind() == ApiOperation.Kind.GET_ALL
            : Set.of(Access.Kind.GET, Access.Kind.PATTERN, Access.Kind.LISTING)
                .contains(operation.access().kind());
    if (!inView || of(operation.item()).isEmpty()) {
      return null;
    }
    TypeLayout type = layout.type(operation.type());
    Set<String> attributes = new TreeSet<>(type.attributes());
    attributes.removeAll(of(operation.item()));
    attributes.addAll(UpgradeReads.neededFor(type, attributes));
    if (operation.pattern() != null) {
      // Older keys hold more items, which a test of the pattern's condition tells apart.
      operation.pattern().standIns().forEach(old -> attributes.addAll(old.filter().inputs()));
    }
    if (fetchesForLookupRows(operation)) {
      // The list of a value's other rows tells the keys of its guards, which hold unique values.
      if (type.rows(RowLayout.Role.GUARD).stream()
          .anyMatch(guard -> !Collections.disjoint(guard.key().inputs(), of(operation.item())))) {
        return null;
      }
      attributes.add(Bookkeeping.OWN);
    }
    for (IndexLayout index : layout.places()) {
      for (TypedAttribute key : index.keys()) {
        // A ranking's key is the total itself, which only a query of that index must show.
        if (Objects.equals(index.name(), operation.index()) || !isTotal(key.name())) {
          attributes.add(key.name());
        }
      }
    }
    attributes.addAll(layout.statusAttributes());
    return List.copyOf(attributes);
  }

  /** The hidden attributes that a scan names in its filter. A query has them in its keys. */
  Set<String> testedBy(ApiOperation operation) {
    Set<String> tested = new TreeSet<>();
    if (operation.kind() == ApiOperation.Kind.SCAN && operation.pattern() != null) {
      tested.addAll(operation.pattern().filter().inputs());
      operation.item().patterns().stream()
          .filter(pattern -> operation.name().equals(operation.type() + "." + pattern.name()))
          .flatMap(pattern -> pattern.by().stream())
          .forEach(part -> tested.add(part.field().attribute()));
      tested.retainAll(of(operation.item()));
    }
    return tested;
  }

  private boolean isTotal(String attribute) {
    return layout.types().stream()
        .anyMatch(type -> type.having(TypeLayout.Trait.TOTAL).contains(attribute));
  }

  private static boolean fetchesForLookupRows(ApiOperation operation) {
    return operation.pattern() != null
        && operation.pattern().standIns().stream()
            .anyMatch(old -> old.fetches() && old.index() == null);
  }

  /** The old form of a hidden field is hidden with it, and so is a digest of anything hidden. */
  private Set<String> of(ItemType item) {
    Set<String> hidden =
        Stream.concat(item.fields().stream(), item.sources().stream())
            .filter(
                field -> !field.restrictedTo().isEmpty() && !field.restrictedTo().contains(role))
            .map(Field::attribute)
            .collect(Collectors.toCollection(HashSet::new));
    for (UpgradeLayout upgrade : layout.type(item.typeName()).upgrades()) {
      if (!Collections.disjoint(upgrade.results(), hidden)) {
        hidden.addAll(upgrade.sources());
      }
      if (!Collections.disjoint(upgrade.before(), hidden)
          || !Collections.disjoint(upgrade.results(), hidden)) {
        hidden.add(upgrade.digest());
      }
    }
    return hidden;
  }

  private Set<String> inRowsReached(Grant grant) {
    Set<String> found = new TreeSet<>();
    for (TypeLayout type : layout.types()) {
      for (RowLayout row : type.rows()) {
        if (row.role() != RowLayout.Role.GUARD && reaches(grant, type, row)) {
          of(design.item(type.name())).stream()
              .filter(name -> row.only().isEmpty() || row.only().contains(name))
              .forEach(found::add);
        }
      }
    }
    return found;
  }

  /**
   * An index holds every row that has its key attributes, whether or not a pattern put it there.
   */
  private boolean reaches(Grant grant, TypeLayout type, RowLayout row) {
    Set<String> attributes = new HashSet<>(row.only().isEmpty() ? type.attributes() : row.only());
    type.keyOnly().forEach(field -> attributes.remove(field.name()));
    Stream.ofNullable(layout.typeAttribute()).forEach(attributes::add);
    row.placements().stream()
        .flatMap(keys -> layout.index(keys.index()).keys().stream())
        .forEach(key -> attributes.add(key.name()));
    boolean global = layout.index(grant.index()).kind() == IndexLayout.Kind.GLOBAL;
    return (global || grant.overlaps(Grant.prefixOf(layout, row.key().partition())))
        && layout.index(grant.index()).keys().stream()
            .allMatch(key -> attributes.contains(key.name()));
  }
}
