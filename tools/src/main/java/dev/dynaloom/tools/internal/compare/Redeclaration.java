package dev.dynaloom.tools.internal.compare;

import dev.dynaloom.processor.internal.model.ClassRef;
import dev.dynaloom.processor.internal.model.Field;
import dev.dynaloom.processor.internal.model.ItemType;
import dev.dynaloom.processor.internal.model.QueryPattern;
import dev.dynaloom.processor.internal.model.Structure;
import dev.dynaloom.processor.internal.model.TableModel;
import dev.dynaloom.tools.internal.cost.Estimate;
import dev.dynaloom.tools.internal.design.DesignUnderLoad;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A pattern as it could also be declared. Whether it may be is for the compiler to say. */
record Redeclaration(Alternative.Kind kind, ItemType item, QueryPattern was, QueryPattern pattern) {
  /** A smaller field hardly ever moves an entry over a unit's boundary. */
  private static final int LARGE_FIELD_BYTES = 64;

  static List<Redeclaration> of(
      DesignUnderLoad design, Estimate estimate, ItemType item, QueryPattern was) {
    List<Redeclaration> all = new ArrayList<>();
    if (!was.ownIndex()) {
      all.add(moved(Alternative.Kind.OWN_INDEX, item, was, was.returns()));
    }
    List<Field> kept =
        returned(item, was).stream().filter(field -> isKept(estimate, item, was, field)).toList();
    if (!kept.isEmpty() && kept.size() < returned(item, was).size()) {
      Structure narrower =
          new Structure(recordFor(design.model(), item, was), kept, kept, item.location());
      all.add(moved(Alternative.Kind.NARROWER_RETURNS, item, was, narrower));
    }
    if (!was.consistent() || was.scan() || was.local()) {
      all.add(moved(Alternative.Kind.LOOKUP_ROW, item, was, was.returns()));
    }
    return all;
  }

  /** The fields of a pattern's results. */
  static List<Field> returned(ItemType item, QueryPattern pattern) {
    Structure returns = pattern.returns();
    return item.fields().stream()
        .filter(field -> returns == null || returns.field(field.name()).isPresent())
        .toList();
  }

  TableModel appliedTo(TableModel model) {
    List<QueryPattern> patterns =
        item.patterns().stream().map(each -> each.equals(was) ? pattern : each).toList();
    ItemType changed = item.related(item.parents(), item.totals(), patterns);
    List<ItemType> items =
        model.items().stream()
            .map(each -> each.typeName().equals(item.typeName()) ? changed : each)
            .toList();
    return model.withItems(items);
  }

  /**
   * Locked keys go on serving a narrower {@code returns}, so only an index of its own gives it
   * smaller entries.
   */
  private static Redeclaration moved(
      Alternative.Kind kind, ItemType item, QueryPattern was, @Nullable Structure returns) {
    boolean lookup = kind == Alternative.Kind.LOOKUP_ROW;
    return new Redeclaration(
        kind,
        item,
        was,
        new QueryPattern(
            was.name(),
            was.by(),
            was.sortBy(),
            was.when(),
            /* consistent= */ lookup,
            was.shards(),
            returns,
            /* local= */ false,
            /* ownIndex= */ !lookup,
            /* scan= */ false,
            was.acrossTenants(),
            /* index= */ null,
            was.location()));
  }

  /** A record with a restricted field would take the pattern out of other roles' views. */
  private static boolean isKept(
      Estimate estimate, ItemType item, QueryPattern pattern, Field field) {
    boolean inKeys =
        item.ids().contains(field)
            || Stream.concat(pattern.by().stream(), pattern.sortBy().stream())
                .anyMatch(part -> part.field().equals(field));
    return inKeys
        || (field.restrictedTo().isEmpty()
            && estimate.size(item.typeName(), field.attribute()) < LARGE_FIELD_BYTES);
  }

  /** It is nested in the type, where it can clash with few names. */
  private static ClassRef recordFor(TableModel model, ItemType item, QueryPattern pattern) {
    Set<String> taken = new HashSet<>(item.javaClass().simpleNames());
    Stream.concat(model.structures().stream(), item.patterns().stream().map(QueryPattern::returns))
        .filter(Objects::nonNull)
        .forEach(structure -> taken.add(structure.javaClass().simpleName()));
    String stem =
        pattern.name().substring(0, 1).toUpperCase(Locale.ROOT)
            + pattern.name().substring(1)
            + "Summary";
    String name = stem;
    for (int number = 2; taken.contains(name); number++) {
      name = stem + number;
    }
    ClassRef outer = item.javaClass();
    return new ClassRef(
        outer.packageName(),
        Stream.concat(outer.simpleNames().stream(), Stream.of(name)).toList(),
        outer.exported());
  }
}
