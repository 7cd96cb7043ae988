package dev.dynaloom.tools.internal.export;

import dev.dynaloom.internal.layout.IndexLayout;
import dev.dynaloom.internal.layout.Layout;
import dev.dynaloom.internal.layout.Placement;
import dev.dynaloom.internal.layout.RowLayout;
import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.processor.internal.model.Field;
import dev.dynaloom.processor.internal.model.ItemType;
import dev.dynaloom.processor.internal.plan.Access;
import dev.dynaloom.tools.internal.cost.Capacity;
import dev.dynaloom.tools.internal.design.DesignUnderLoad;
import dev.dynaloom.tools.internal.operation.ApiOperation;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The attributes that one role may not read, and where in the table they are. */
final class Secrets {
  private final DesignUnderLoad design;
  private final String role;

  Secrets(DesignUnderLoad design, String role) {
    this.design = design;
    this.role = role;
  }

  /** The hidden attributes that a request under this grant could bring back. */
  Set<String> within(Grant grant) {
    Set<String> found = new TreeSet<>();
    Layout layout = design.layout();
    for (TypeLayout type : layout.types()) {
      for (RowLayout row : type.rows()) {
        IndexLayout place = row.role() == RowLayout.Role.GUARD ? null : placeOf(row, grant);
        if (place != null) {
          of(design.item(type.name())).stream()
              .filter(name -> row.only().isEmpty() || row.only().contains(name))
              .filter(name -> Capacity.projects(layout, place, name))
              .forEach(found::add);
        }
      }
    }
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
    Layout layout = design.layout();
    Set<String> attributes = new TreeSet<>(layout.type(operation.type()).attributes());
    attributes.removeAll(of(operation.item()));
    design.indexes().forEach(index -> index.keys().forEach(key -> attributes.add(key.name())));
    Stream.of(layout.typeAttribute(), layout.ttlAttribute())
        .filter(Objects::nonNull)
        .forEach(attributes::add);
    return List.copyOf(attributes);
  }

  private List<String> of(ItemType item) {
    return item.fields().stream()
        .filter(field -> !field.restrictedTo().isEmpty() && !field.restrictedTo().contains(role))
        .map(Field::attribute)
        .toList();
  }

  /** Where the grant reaches rows of this kind, or null if it does not. */
  private @Nullable IndexLayout placeOf(RowLayout row, Grant grant) {
    for (Placement keys : row.indexes()) {
      if (grant.resource().equals("/index/" + keys.index())) {
        return design.layout().index(keys.index());
      }
    }
    String prefix = Grant.prefixOf(row.key().partition());
    boolean reached =
        !grant.resource().startsWith("/index/")
            && (prefix.startsWith(grant.prefix()) || grant.prefix().startsWith(prefix));
    return reached ? design.layout().primary() : null;
  }
}
