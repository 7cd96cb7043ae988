package dev.dynaloom.processor.internal.prove;

import dev.dynaloom.internal.key.Encoding;
import dev.dynaloom.internal.key.KeyPart;
import dev.dynaloom.internal.key.KeyTemplate;
import dev.dynaloom.internal.key.ScalarType;
import dev.dynaloom.internal.layout.AggregateLayout;
import dev.dynaloom.internal.layout.AttributeType;
import dev.dynaloom.internal.layout.IndexLayout;
import dev.dynaloom.internal.layout.Layout;
import dev.dynaloom.internal.layout.Placement;
import dev.dynaloom.internal.layout.RowLayout;
import dev.dynaloom.internal.layout.SystemRow;
import dev.dynaloom.internal.layout.Tenants;
import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.internal.layout.TypedAttribute;
import dev.dynaloom.internal.rows.Bookkeeping;
import dev.dynaloom.processor.internal.model.Field;
import dev.dynaloom.processor.internal.model.FieldType;
import dev.dynaloom.processor.internal.model.HandKeys;
import dev.dynaloom.processor.internal.model.ItemType;
import dev.dynaloom.processor.internal.model.Location;
import dev.dynaloom.processor.internal.model.TableModel;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One kind of row, with every attribute that could be a key of the table or of an index.
 *
 * @param owner the type that it belongs to; null for a row of the catalogue or a {@link SystemRow}
 * @param tenant the attribute that names its tenant; null for a shared row
 * @param role null for a row that no value owns
 */
record Kind(
    String name,
    @Nullable String owner,
    @Nullable String tenant,
    RowLayout.@Nullable Role role,
    boolean handMade,
    Map<String, PossibleKeys> attributes,
    Location location) {

  /** Lists every kind of row in the table. */
  static List<Kind> all(TableModel model, Layout layout) {

    List<Kind> kinds = new ArrayList<>();
    for (TypeLayout type : layout.types()) {
      ItemType item = model.named(type.name());
      type.rows().forEach(row -> kinds.add(of(model, layout, item, row)));
    }
    for (AggregateLayout aggregate : layout.aggregates()) {
      Map<String, PossibleKeys> attributes = new HashMap<>();
      aggregate
          .indexes()
          .forEach(
              keys ->
                  place(layout, keys, constantsOf(model.named(aggregate.source())), attributes));
      place(layout, aggregate.key(), Map.of(), attributes);
      Location location = model.named(aggregate.source()).location();
      kinds.add(
          new Kind(
              aggregate.name(),
              aggregate.source(),
              layout.type(aggregate.source()).tenant(),
              null,
              false,
              attributes,
              location));
    }
    if (layout.primary().keys().stream().allMatch(key -> key.type() == AttributeType.S)) {
      for (SystemRow row : layout.systemRows()) {
        Map<String, PossibleKeys> attributes = new HashMap<>();
        place(layout, row.placement(List.of("name")), Map.of(), attributes);
        kinds.add(new Kind(row.kind(), null, null, null, false, attributes, model.location()));
        if (row.isPerTenant()) {
          Tenants.templates(layout).stream()
              .limit(1)
              .forEach(prefix -> kinds.add(perTenant(model, layout, row, prefix)));
        }
      }
    }
    for (Layout.CatalogueRow row : layout.catalogue()) {
      Map<String, PossibleKeys> attributes = new HashMap<>();
      PossibleKeys fixed = PossibleKeys.literal(model.separator(), row.partitionKey());
      layout.primary().keys().forEach(key -> attributes.put(key.name(), fixed));
      kinds.add(
          new Kind(
              "predicate " + row.predicate(),
              null,
              null,
              null,
              false,
              attributes,
              model.location()));
    }
    return kinds;
  }

  /**
   * Whether this is a system row, and those keys begin with a value. They meet only if that value
   * is spelled like a system row's key, which no model can rule out and the manual warns of.
   */
  boolean isOnlyImitableBy(List<PossibleKeys> keys) {
    return owner == null && Bookkeeping.isOurs(name) && keys.get(0).lead().isEmpty();
  }

  String ownerOrName() {
    return Objects.requireNonNullElse(owner, name);
  }

  /** The row's keys there, if it has them all: DynamoDB indexes any row that does. */
  Optional<List<PossibleKeys>> keysIn(IndexLayout index) {
    List<PossibleKeys> shapes = new ArrayList<>();
    for (TypedAttribute key : index.keys()) {
      PossibleKeys shape = attributes.get(key.name());
      if (shape == null) {
        return Optional.empty();
      }
      shapes.add(shape);
    }
    return Optional.of(shapes);
  }

  private static Kind perTenant(
      TableModel model, Layout layout, SystemRow row, KeyTemplate prefix) {
    Placement shared = row.placement(List.of("_name"));
    List<KeyPart> parts = new ArrayList<>(prefix.parts());
    parts.addAll(shared.partition().get(0).parts());
    Map<String, PossibleKeys> attributes = new HashMap<>();
    place(
        layout,
        Placement.inTable(new KeyTemplate(prefix.separator(), parts), shared.sort().get(0)),
        Map.of(),
        attributes);
    return new Kind(
        row.kind() + " of a tenant",
        null,
        prefix.fields().get(0).attribute(),
        null,
        false,
        attributes,
        model.location());
  }

  /** The beginning of its partition keys there that is its tenant's alone, if they have one. */
  Optional<KeyTemplate> prefixIn(IndexLayout index) {
    return keysIn(index).map(keys -> Tenants.prefixOf(tenant, List.of(keys.get(0).template())));
  }

  private static Kind of(TableModel model, Layout layout, ItemType item, RowLayout row) {
    Map<String, List<String>> constants = constantsOf(item);
    Map<String, PossibleKeys> attributes = new HashMap<>();
    for (Field field : item.fields()) {
      boolean held =
          row.role() != RowLayout.Role.GUARD
              && (!field.keyOnly()
                  || (row.role() != RowLayout.Role.MAIN && !item.ids().contains(field)))
              && (row.only().isEmpty() || row.only().contains(field.attribute()));
      Optional<ScalarType> type = field.type().keyType();
      if (held && type.isPresent()) {
        KeyPart value = new KeyPart.Field(field.attribute(), type.get(), Encoding.RAW);
        attributes.put(
            field.attribute(),
            PossibleKeys.whole(new KeyTemplate(model.separator(), List.of(value)), constants));
      }
    }
    if (layout.typeAttribute() != null) {
      attributes.put(layout.typeAttribute(), PossibleKeys.literal(model.separator(), row.kind()));
    }
    row.indexes().forEach(placement -> place(layout, placement, constants, attributes));
    place(layout, row.key(), constants, attributes);
    Optional<HandKeys> byHand = item.tableKeys().filter(keys -> row.role() == RowLayout.Role.MAIN);
    return new Kind(
        row.kind(),
        item.typeName(),
        layout.type(item.typeName()).tenant(),
        row.role(),
        byHand.isPresent(),
        attributes,
        byHand.map(HandKeys::location).orElse(item.location()));
  }

  private static Map<String, List<String>> constantsOf(ItemType item) {
    Map<String, List<String>> constants = new HashMap<>();
    for (Field field : item.fields()) {
      if (field.type().stored() instanceof FieldType.EnumOf values) {
        constants.put(field.attribute(), values.declared());
      }
    }
    return constants;
  }

  private static void place(
      Layout layout,
      Placement placement,
      Map<String, List<String>> constants,
      Map<String, PossibleKeys> attributes) {
    List<TypedAttribute> names = layout.index(placement.index()).keys();
    List<KeyTemplate> templates = placement.templates();
    for (int i = 0; i < names.size(); i++) {
      attributes.put(names.get(i).name(), PossibleKeys.whole(templates.get(i), constants));
    }
  }
}
