package dev.dynaloom.processor.internal.plan.assemble;

import dev.dynaloom.internal.layout.IndexLayout;
import dev.dynaloom.internal.layout.Layout;
import dev.dynaloom.internal.layout.Placement;
import dev.dynaloom.internal.layout.RowLayout;
import dev.dynaloom.internal.layout.Stamp;
import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.internal.layout.TypedAttribute;
import dev.dynaloom.processor.internal.diagnostic.Diagnostics;
import dev.dynaloom.processor.internal.lock.Lock;
import dev.dynaloom.processor.internal.model.Field;
import dev.dynaloom.processor.internal.model.FieldType;
import dev.dynaloom.processor.internal.model.HandKeys;
import dev.dynaloom.processor.internal.model.ItemType;
import dev.dynaloom.processor.internal.model.Nesting;
import dev.dynaloom.processor.internal.model.Scalar;
import dev.dynaloom.processor.internal.model.TableModel;
import dev.dynaloom.processor.internal.plan.LayoutNames;
import dev.dynaloom.processor.internal.plan.derive.KeyDesign;
import dev.dynaloom.processor.internal.plan.draft.TypeDraft;
import dev.dynaloom.processor.internal.plan.key.Key;
import dev.dynaloom.processor.internal.plan.key.KeyFields;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Puts a design into the form of a {@link Layout}, as yet without revisions. */
public final class Assembly {
  private Assembly() {}

  public static Layout of(KeyDesign design, @Nullable Lock lock, Diagnostics diagnostics) {
    TableModel model = design.model();
    List<IndexLayout> indexes = IndexChoice.of(design, diagnostics);
    boolean expires = model.items().stream().anyMatch(item -> item.ttl() != null);
    PatternLayouts patterns = new PatternLayouts(design, indexes);
    return new Layout(
        model.name(),
        design.indexes().primary(),
        indexes,
        model.schema().typeAttribute(),
        expires ? model.schema().ttlAttribute() : null,
        model.stream(),
        design.drafts().stream().map(draft -> type(model, draft, patterns)).toList(),
        patterns.all(),
        model.items().stream()
            .flatMap(
                item ->
                    item.aggregates().stream()
                        .map(rule -> SideRows.aggregate(model, item, rule, lock)))
            .toList(),
        SideRows.catalogue(model));
  }

  private static TypeLayout type(TableModel model, TypeDraft draft, PatternLayouts patterns) {
    ItemType item = draft.item;
    TypeLayout type =
        new TypeLayout(
            item.typeName(),
            Stamp.FIRST,
            KeyFields.attributes(item.fields()),
            KeyFields.attributes(item.ids()),
            rows(model, draft),
            item.fields().stream()
                .filter(Field::keyOnly)
                .map(field -> new TypedAttribute(field.attribute(), item.attributeTypeOf(field)))
                .toList(),
            List.of(),
            List.of(),
            List.of(),
            List.of(),
            item.retention() == ItemType.Retention.APPEND_ONLY,
            traits(model, item),
            List.of(),
            0);
    return new ParentReferences(model, item, listing -> patterns.listings(draft, listing))
        .addTo(item.edge() == null ? type : new EdgeEnds(model, item, item.edge()).addTo(type));
  }

  /** A trait that no attribute has is left out, as it is in generated code. */
  private static Map<TypeLayout.Trait, List<String>> traits(TableModel model, ItemType item) {
    Map<TypeLayout.Trait, List<String>> traits = new EnumMap<>(TypeLayout.Trait.class);
    traits.put(TypeLayout.Trait.VERSION, attributes(item, field -> field.equals(item.version())));
    traits.put(TypeLayout.Trait.TTL, attributes(item, field -> field.equals(item.ttl())));
    traits.put(
        TypeLayout.Trait.READ_TO_ASSIGN,
        attributes(item, field -> new Nesting(model).hasDeepList(field.type())));
    traits.put(
        TypeLayout.Trait.DEFAULTED,
        attributes(
            item,
            field -> field.defaultValue() != null && !(field.type() instanceof FieldType.SetOf)));
    traits.put(
        TypeLayout.Trait.CREATED_AT, attributes(item, field -> field.equals(item.createdAt())));
    traits.put(
        TypeLayout.Trait.UPDATED_AT, attributes(item, field -> field.equals(item.updatedAt())));
    traits.put(
        TypeLayout.Trait.IN_MILLIS,
        attributes(
            item,
            field ->
                item.timestamps().contains(field) && field.type().storesScalar(Scalar::isNumber)));
    traits.put(
        TypeLayout.Trait.MAY_BE_UNDATED,
        attributes(item, field -> item.timestamps().contains(field) && !field.required()));
    traits.put(
        TypeLayout.Trait.ISO_TIME,
        attributes(item, field -> field.type().storesIsoTime() && !field.equals(item.ttl())));
    traits.put(TypeLayout.Trait.TOTAL, attributes(item, item::isTotal));
    traits.put(TypeLayout.Trait.TENANT, attributes(item, field -> field.equals(item.tenant())));
    if (item.tableKeys().filter(HandKeys::overlapping).isPresent()) {
      traits.put(TypeLayout.Trait.OVERLAPPING, KeyFields.attributes(item.ids()));
    }
    traits.values().removeIf(List::isEmpty);
    return traits;
  }

  private static List<String> attributes(ItemType item, Predicate<Field> wanted) {
    return KeyFields.attributes(item.fields().stream().filter(wanted).toList());
  }

  private static List<RowLayout> rows(TableModel model, TypeDraft draft) {
    ItemType item = draft.item;
    List<RowLayout> rows = new ArrayList<>();
    for (Key key : draft.keys) {
      if (key.index() == null) {
        List<Placement> indexes =
            draft.keys.stream()
                .filter(other -> other.index() != null && other.kind().equals(key.kind()))
                .sorted(
                    Comparator.comparing(
                        other -> Objects.requireNonNull(other.index()), LayoutNames.NUMBERED))
                .map(draft::placementOf)
                .toList();
        rows.add(
            new RowLayout(key.kind(), key.role(), draft.placementOf(key), indexes, key.only(), 0));
      }
    }
    item.uniques().forEach(rule -> rows.add(SideRows.guard(model, item, rule)));
    if (item.retention().keepsHistory()) {
      rows.add(SideRows.history(model, item, Objects.requireNonNull(item.version())));
    }
    rows.sort(Comparator.comparing(RowLayout::role).thenComparing(RowLayout::kind));
    return rows;
  }
}
