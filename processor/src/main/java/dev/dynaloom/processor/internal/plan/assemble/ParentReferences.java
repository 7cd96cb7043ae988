package dev.dynaloom.processor.internal.plan.assemble;

import dev.dynaloom.internal.layout.PatternLayout;
import dev.dynaloom.internal.layout.Reference;
import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.internal.rows.Bookkeeping;
import dev.dynaloom.processor.internal.model.ItemType;
import dev.dynaloom.processor.internal.model.ParentLink;
import dev.dynaloom.processor.internal.model.QueryPattern;
import dev.dynaloom.processor.internal.model.Scalar;
import dev.dynaloom.processor.internal.model.TableModel;
import dev.dynaloom.processor.internal.model.TotalRule;
import dev.dynaloom.processor.internal.plan.LayoutNames;
import dev.dynaloom.processor.internal.plan.key.Coverage;
import dev.dynaloom.processor.internal.plan.key.KeyFields;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Works out a type's references to parents, with their counters, copies and totals. */
record ParentReferences(
    TableModel model, ItemType item, Function<QueryPattern, List<PatternLayout>> listingsBeside) {

  TypeLayout addTo(TypeLayout type) {
    return type.withReferences(
        Stream.concat(type.references().stream(), item.parents().stream().map(this::reference))
            .toList(),
        type.swaps());
  }

  private Reference reference(ParentLink link) {
    ItemType parent = model.item(link.parent());
    Optional<QueryPattern> listing =
        item.patterns().stream()
            .filter(link::isListedBy)
            .min(
                Comparator.comparing((QueryPattern pattern) -> !pattern.consistent())
                    .thenComparing(pattern -> pattern.returns() == null));
    return new Reference(
        Reference.Side.PARENT,
        parent.typeName(),
        KeyFields.attributes(link.fields()),
        Bookkeeping.COUNTER_PREFIX + item.typeName() + "." + link.field().attribute(),
        listing.map(pattern -> LayoutNames.pattern(item, pattern.name())).orElse(null),
        listing.filter(pattern -> !link.copies().isEmpty()).map(listingsBeside).orElse(List.of()),
        link.copies().stream()
            .map(copy -> new Reference.Copy(copy.field().attribute(), copy.source().attribute()))
            .toList(),
        link.isEventual(),
        parent.totals().stream()
            .filter(
                total -> total.child().equals(item.javaClass()) && total.via().equals(link.field()))
            .map(this::total)
            .toList(),
        Reference.Since.ALWAYS);
  }

  private Reference.Total total(TotalRule total) {
    return new Reference.Total(
        total.field().attribute(),
        total.sum() == null ? null : total.sum().attribute(),
        Coverage.of(item, total.when(), List.of()).beyond(Set.of()),
        total.sum() != null && total.field().type().storesScalar(Scalar.LONG::equals),
        0,
        0);
  }
}
