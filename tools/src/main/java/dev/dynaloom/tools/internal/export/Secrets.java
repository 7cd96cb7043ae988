package dev.dynaloom.tools.internal.export;

import dev.dynaloom.internal.layout.IndexLayout;
import dev.dynaloom.internal.layout.Layout;
import dev.dynaloom.internal.layout.RowLayout;
import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.internal.layout.TypedAttribute;
import dev.dynaloom.processor.internal.model.Field;
import dev.dynaloom.processor.internal.model.ItemType;
import dev.dynaloom.processor.internal.plan.Access;
import dev.dynaloom.tools.internal.cost.Capacity;
import dev.dynaloom.tools.internal.design.DesignUnderLoad;
import dev.dynaloom.tools.internal.operation.ApiOperation;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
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
    Set<String> attributes = new TreeSet<>(layout.type(operation.type()).attributes());
    attributes.removeAll(of(operation.item()));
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

  private boolean isTotal(String attribute) {
    return layout.types().stream()
        .anyMatch(type -> type.having(TypeLayout.Trait.TOTAL).contains(attribute));
  }

  private List<String> of(ItemType item) {
    return item.fields().stream()
        .filter(field -> !field.restrictedTo().isEmpty() && !field.restrictedTo().contains(role))
        .map(Field::attribute)
        .toList();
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
    String prefix = Grant.prefixOf(row.key().partition());
    return (prefix.startsWith(grant.prefix()) || grant.prefix().startsWith(prefix))
        && layout.index(grant.index()).keys().stream()
            .allMatch(key -> attributes.contains(key.name()));
  }
}
