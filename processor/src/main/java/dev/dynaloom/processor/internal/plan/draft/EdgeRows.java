package dev.dynaloom.processor.internal.plan.draft;

import dev.dynaloom.internal.key.Encoding;
import dev.dynaloom.internal.key.KeyBuilder;
import dev.dynaloom.internal.key.KeyPart;
import dev.dynaloom.internal.layout.Placement;
import dev.dynaloom.internal.layout.RowLayout;
import dev.dynaloom.internal.layout.When;
import dev.dynaloom.processor.internal.lock.Lock;
import dev.dynaloom.processor.internal.model.EdgeShape;
import dev.dynaloom.processor.internal.model.EdgeShape.End;
import dev.dynaloom.processor.internal.model.EdgeShape.Role;
import dev.dynaloom.processor.internal.model.ItemType;
import dev.dynaloom.processor.internal.model.TableModel;
import dev.dynaloom.processor.internal.plan.LayoutNames;
import dev.dynaloom.processor.internal.plan.key.Indexes;
import dev.dynaloom.processor.internal.plan.key.Key;
import dev.dynaloom.processor.internal.plan.key.KeyFields;
import dev.dynaloom.processor.internal.plan.key.KeySuitability;
import dev.dynaloom.processor.internal.plan.key.Need;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The rows of one link, whose keys follow from the edge's declaration. */
public record EdgeRows(TableModel model, ItemType item, EdgeShape edge) {
  public static final String PREDICATE = "Pred";
  private static final String VIA = "_via";

  /** The kinds of row that repeat a link at an end that already has it. */
  static boolean isSecondOrder(ItemType item, String kind) {
    return kind.equals(LayoutNames.edgeRow(item, Role.FROM, true))
        || kind.equals(LayoutNames.edgeRow(item, Role.TO, true));
  }

  /** The questions that the edge's store offers. */
  List<Need> listings() {
    List<Need> listings = new ArrayList<>();
    boolean backwards = edge.reverse() && !edge.symmetric();
    for (Role near : backwards ? List.of(Role.FROM, Role.TO) : List.of(Role.FROM)) {
      listings.add(Need.listing(item, edge, near));
      if (edge.via() != null) {
        listings.add(Need.listing(item, edge, near, opposite(near)));
        listings.add(Need.listing(item, edge, near, Role.VIA));
      }
    }
    return listings;
  }

  /**
   * Returns the main row, then the mirrors. A far id is sorted where a need gains from it, unless
   * the row is locked as it is.
   */
  public List<Key> rows(List<Need> needs, Lock.@Nullable Type locked, Indexes indexes) {
    List<Key> rows = new ArrayList<>();
    boolean bothEnds = edge.mirrored() && !edge.symmetric();
    for (Role near : bothEnds ? List.of(Role.FROM, Role.TO) : List.of(Role.FROM)) {
      for (boolean viaFirst : edge.via() == null ? List.of(false) : List.of(false, true)) {
        Lock.Row pinned =
            locked == null ? null : locked.rows().get(LayoutNames.edgeRow(item, near, viaFirst));
        Key allSorted = row(near, viaFirst, Set.copyOf(KeyFields.attributes(item.ids())));
        Stream<KeyPart.Field> sorted =
            pinned == null
                ? needs.stream()
                    .filter(
                        need ->
                            !need.isMembership() && KeySuitability.serves(allSorted, need, indexes))
                    .flatMap(need -> need.sortBy.stream())
                : pinned.key().sort().stream()
                    .flatMap(template -> template.fields().stream())
                    .filter(field -> field.encoding() == Encoding.SORTED);
        rows.add(
            row(near, viaFirst, sorted.map(KeyPart.Field::attribute).collect(Collectors.toSet())));
      }
    }
    return rows;
  }

  /** The keys of a link's row with its ends exchanged, for reading it backwards in an index. */
  public Placement reversed(String index) {
    Placement mirror = row(Role.TO, false, Set.of()).placement();
    return new Placement(index, mirror.partition(), mirror.sort(), When.ALWAYS);
  }

  private Key row(Role near, boolean viaFirst, Set<String> sorted) {
    KeyBuilder sort = new KeyBuilder(model.separator());
    String predicate =
        near == Role.TO && edge.inverse() != null ? edge.inverse() : edge.predicate();
    if (predicate != null) {
      sort.label(PREDICATE).label(predicate);
    }
    End far = edge.end(opposite(near));
    End via = edge.via();
    List<End> beyond =
        via == null ? List.of(far) : viaFirst ? List.of(via, far) : List.of(far, via);
    if (via != null && viaFirst) {
      // The qualifier's type alone would not set these rows apart from other links.
      if (predicate == null) {
        sort.label(VIA).label(item.typeName());
      } else if (via.node().equals(far.node())) {
        sort.label(VIA);
      }
    }
    List<KeyPart.Field> node = KeyFields.fields(item, edge.end(near).fields());
    // The keys name the tenant once. At a shared node that is in the sort key.
    boolean hasTenant = KeyFields.beginWithTenant(item, node);
    for (End end : beyond) {
      List<KeyPart.Field> id = KeyFields.fields(item, end.fields());
      sort.label(nameOf(end));
      for (KeyPart.Field field : hasTenant ? KeyFields.withinTenant(item, id) : id) {
        sort.add(sorted.contains(field.attribute()) ? KeyFields.sorted(field) : field);
      }
      hasTenant |= KeyFields.beginWithTenant(item, id);
    }
    if (!hasTenant && item.tenant() != null) {
      sort.fields(KeyFields.fields(item, List.of(item.tenant())));
    }
    KeyBuilder partition =
        KeyFields.partition(model.separator(), item, node, nameOf(edge.end(near)));
    return Key.of(
        LayoutNames.edgeRow(item, near, viaFirst),
        near == Role.FROM && !viaFirst ? RowLayout.Role.MAIN : RowLayout.Role.MIRROR,
        Placement.inTable(partition.build(), sort.build()));
  }

  private String nameOf(End end) {
    return model.item(end.node()).typeName();
  }

  private static Role opposite(Role end) {
    return end == Role.FROM ? Role.TO : Role.FROM;
  }
}
